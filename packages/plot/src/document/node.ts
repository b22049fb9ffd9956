import { parseHTML } from 'linkedom';

/** The document that Observable Plot draws in. */
export const drawingDocument = (): Document => parseHTML('<!doctype html><html><body></body></html>').document;
