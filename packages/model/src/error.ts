/** A model file is damaged, or is not one. */
export class ModelFileError extends Error {
  override name = 'ModelFileError';
}
