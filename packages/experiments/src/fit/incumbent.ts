import { existsSync, statSync } from 'node:fs';
import { sameShape } from '@pnode/engine';
import { readBytes } from '@pnode/io/node';
import { loadModel, ModelFileError, type Model, type SurrogateInfo } from '@pnode/model';
import { errorOn, overall, type RunSource } from '@pnode/train';

/** Root-mean-square errors over the training and validation runs of a new fit. */
export interface Contest {
  readonly existing: number;
  readonly fitted: number;
}

/** Two fits that differ by less than this factor are equally good. */
const MARGIN = 1.1;
const TIMES_TO_COMPARE = 64;

const namesOf = ({ parameters }: SurrogateInfo): string => JSON.stringify(parameters.map(({ name }) => name).sort());

/** Their errors, if `path` holds a model of the same kind of runs that does better on `runs` than the `fitted` one. */
export async function betterModelAt(
  path: string,
  fitted: Model,
  runs: readonly RunSource[],
): Promise<Contest | undefined> {
  if (!existsSync(path) || !statSync(path).isFile()) return undefined;
  const model = await loadModel(await readBytes(path)).catch((error: unknown) =>
    error instanceof ModelFileError ? undefined : Promise.reject(error),
  );
  const { info } = fitted;
  if (model?.kind !== 'surrogate' || !sameShape(model.info.shape, info.shape) || namesOf(model.info) !== namesOf(info))
    return undefined;
  async function errorOf(own: Model): Promise<number> {
    const errors: number[] = [];
    for (const run of runs) if (run.split !== 'test') errors.push(await errorOn(own, run, TIMES_TO_COMPARE));
    own.dispose();
    return overall(errors);
  }
  const contest = { existing: await errorOf(model), fitted: await errorOf(fitted) };
  return MARGIN * contest.existing < contest.fitted ? contest : undefined;
}
