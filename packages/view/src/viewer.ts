import { checkOptions, showShape } from '@pnode/engine';
import { completeParameters, type FieldModel, type Model } from '@pnode/model';
import { withinRange } from './controls/reach.js';
import { mountPortrait } from './portrait/viewer.js';
import { mountRuns } from './runs/viewer.js';
import type { Values, Viewer, ViewerOptions } from './types.js';

/** Whether a model is shown as a phase portrait, and not as runs. */
export const hasPortrait = (model: Model | FieldModel): boolean =>
  model.kind === 'field' && !model.isLatent && model.info.shape.length === 1;

/** What two models must share for one to take the other's place. */
function outlineOf(model: Model | FieldModel): string {
  const names = model.info.parameters.map(({ name }) => name).join(', ');
  const kind = model.kind === 'field' && model.isLatent ? 'latent field' : model.kind;
  return `a ${kind} with the parameters (${names}) and snapshots of the shape ${showShape(model.info.shape)}`;
}

/** Where the sliders start. A latent field keeps the parameters of the run whose initial state it has. */
export function startOf(model: Model | FieldModel, given: Values = {}): Values {
  const { parameters } = model.info;
  const usual =
    model.kind === 'field' && model.isLatent
      ? model.info.start.mu
      : Object.fromEntries(parameters.map((parameter) => [parameter.name, withinRange(parameter, 0.5)]));
  return completeParameters(model.info, { ...usual, ...given });
}

/**
 * Adds an interactive view of a model to `element`, as wide as that: sliders, time and a probe for a surrogate or a
 * latent field, and a phase portrait for a vector field in its own states.
 */
export function mountViewer(element: Element, model: Model | FieldModel, options: ViewerOptions = {}): Viewer {
  checkOptions('mountViewer', options, ['mu', 'initial', 'diagrams']);
  const mu = startOf(model, options.mu);
  const viewer =
    model.kind === 'field' && hasPortrait(model)
      ? mountPortrait(element, model, mu, options)
      : mountRuns(element, model, mu, options.initial);
  const outline = outlineOf(model);
  return {
    ...viewer,
    async update(next) {
      if (outlineOf(next) === outline) return viewer.update(next);
      throw new RangeError(`update: received ${outlineOf(next)}; expected ${outline}. Mount a new viewer for it.`);
    },
  };
}
