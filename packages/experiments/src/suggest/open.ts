import { DataError } from '@pnode/io';
import { readBytes } from '@pnode/io/node';
import { loadModel, type Model } from '@pnode/model';

export async function openSurrogate(path: string): Promise<Model> {
  const model = await loadModel(await readBytes(path), { name: path });
  if (model.kind === 'surrogate') return model;
  throw new DataError(path, 'is a vector field, which has no runs to add to. Give a model from "pnode fit".');
}
