import { DIVERGED, latentSizeOf, membersOf, type FieldModel, type Model, type SurrogateInfo } from '@pnode/model';
import { showNumber, startOf, type Block, type Section, type ViewerOptions } from '@pnode/view/node';

export const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`;

/** A relative error, always with three digits. A fit records the largest number there is for a run that diverges. */
export function showError(error: number | null | undefined): string {
  if (error === null || error === undefined) return '–';
  if (error === DIVERGED) return 'diverged';
  const percent = 100 * error;
  return `${percent >= 1e-4 && percent < 999 ? percent.toPrecision(3) : showNumber(percent, 3)}%`;
}

function describeSnapshot({ shape, geometry }: Pick<SurrogateInfo, 'shape' | 'geometry'>): string {
  if (shape.length === 1) return counted(shape[0], 'state');
  const sides = shape.slice(0, -1).reverse().join(' × ');
  const isMesh = geometry?.kind === 'mesh';
  const place = isMesh ? `${sides} ${geometry.at === 'cells' ? 'cells' : 'nodes'}` : `${sides} points`;
  return `${counted(shape.at(-1)!, 'channel')} on ${place}`;
}

/** One sentence on what a model is. */
export function describeModel(model: Model | FieldModel): string {
  const snapshot = describeSnapshot(model.info);
  if (model.kind === 'field') {
    const latent = model.isLatent ? `, through ${counted(model.info.states.length, 'latent state')}` : '';
    return `A learned vector field of ${snapshot}${latent}.`;
  }
  const members = membersOf(model.parts).length;
  const kind = members > 1 ? `An ensemble of ${members} surrogates` : 'A surrogate';
  return `${kind} of ${snapshot}, through ${counted(latentSizeOf(model.parts), 'latent state')}.`;
}

/** The live viewer, with a field's bifurcation diagrams. */
export async function viewerBlock(
  model: Model | FieldModel,
  { mu: given, initial }: ViewerOptions = {},
): Promise<Block> {
  const mu = startOf(model, given);
  const diagrams = model.kind === 'field' ? (await import('./diagrams.js')).bifurcationDiagrams(model, mu) : undefined;
  return {
    kind: 'viewer',
    model: model.toBytes(),
    options: { mu, initial: initial && Float64Array.from(initial), diagrams },
  };
}

/** A field's equations, if it is a polynomial, and what was chosen for it. */
export const fieldSections = ({ info: { equations, notes } }: FieldModel): Section[] =>
  equations.length + notes.length === 0
    ? []
    : [
        {
          heading: 'What was learned',
          blocks: [
            { kind: 'list', isCode: true, items: equations },
            { kind: 'list', items: notes },
          ],
        },
      ];
