/** The document that Observable Plot draws in. Bundlers pick this file, and so leave linkedom out. */
export const drawingDocument = (): Document => document;
