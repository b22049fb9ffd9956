import { checkOptions, showShape } from '@pnode/engine';
import type { FieldModel, Model } from '@pnode/model';
import { withinRange } from './controls/reach.js';
import { mountPortrait } from './portrait/viewer.js';
import { mountRuns } from './runs/viewer.js';
import type { Values, Viewer, ViewerOptions } from './types.js';

/** Whether a model is shown as a phase portrait, and not as runs. */
export const hasPortrait = (model: Model | FieldModel): model is FieldModel =>
  model.kind === 'field' && !model.isLatent && model.info.shape.length === 1;

/** What two models must share for one to take the other's place. */
function outlineOf(model: Model | FieldModel): string {
  const names = model.info.parameters.map(({ name }) => name).join(', ');
  const kind = model.kind === 'field' && model.isLatent ? 'latent field' : model.kind;
  return `a ${kind} with the parameters (${names}) and snapshots of the shape ${showShape(model.info.shape)}`;
}

function startOf(model: Model | FieldModel, given: Values = {}): Values {
  const { parameters } = model.info;
  const names = parameters.map(({ name }) => name);
  checkOptions('mountViewer: mu', given, names);
  const usual =
    model.kind === 'field'
      ? model.info.start.mu
      : Object.fromEntries(parameters.map((parameter) => [parameter.name, withinRange(parameter, 0.5)]));
  return { ...usual, ...given };
}

/**
 * Adds an interactive view of a model to `element`, as wide as that: sliders, time and a probe for a surrogate or a
 * latent field, and a phase portrait for a vector field in its own states.
 */
export function mountViewer(element: Element, model: Model | FieldModel, options: ViewerOptions = {}): Viewer {
  checkOptions('mountViewer', options, ['mu', 'initial', 'diagrams']);
  const mu = startOf(model, options.mu);
  const viewer = hasPortrait(model)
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
