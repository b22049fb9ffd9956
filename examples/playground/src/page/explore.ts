import { loadModel, type FieldModel, type Model } from '@pnode/model';
import { mountViewer, type Viewer } from '@pnode/view';
import type { Witness } from '../protocol.js';
import { showPercent } from './comparison.js';
import { byId, say, sayEach, textElement } from './dom.js';
import { showCount } from './monitor.js';

let shown: { readonly model: Model | FieldModel; readonly viewer: Viewer } | undefined;

/** The surrogate's error on held-out runs, and those of the baselines that it has to beat. */
function figuresOf(model: Model | FieldModel): HTMLElement[] {
  const comparison = model.kind === 'surrogate' ? model.info.report?.comparison : undefined;
  if (!comparison) return [];
  const { split, surrogate, baselines } = comparison;
  const errors: [string, number][] = [
    [`Error on the ${split === 'val' ? 'validation' : 'test'} runs`, surrogate],
    ...Object.entries(baselines).map(([name, error]): [string, number] => [`Baseline: ${name}`, error]),
  ];
  return errors.map(([label, error]) => {
    const tile = Object.assign(document.createElement('div'), { className: 'pn-card' });
    tile.append(textElement('dt', label), textElement('dd', showPercent(error)));
    return tile;
  });
}

function offer(link: HTMLAnchorElement, name: string, contents: BlobPart): void {
  URL.revokeObjectURL(link.href);
  Object.assign(link, { href: URL.createObjectURL(new Blob([contents])), download: name, hidden: false });
}

/** Opens a model file in the viewer, and offers it for saving. The last model stays if this one cannot be opened. */
export async function explore(bytes: Uint8Array, name: string, witness?: Witness): Promise<Model | FieldModel> {
  const model = await loadModel(bytes, { name });
  const needsStart = model.kind === 'surrogate' && !model.parts.graphs.initial;
  const initial = needsStart ? witness?.u.subarray(0, witness.u.length / witness.t.length) : undefined;
  shown?.viewer.dispose();
  shown?.model.dispose();
  shown = { model, viewer: mountViewer(byId('viewer'), model, { mu: witness?.mu, initial }) };

  byId('no-model').hidden = true;
  say('about-model', `${name}, ${showCount(Math.ceil(bytes.length / 1000))} kB`);
  byId('figures').replaceChildren(...figuresOf(model));
  sayEach('model-notes', 'li', model.kind === 'field' ? model.info.notes : (model.info.report?.findings ?? []));
  offer(byId('save-model'), name, bytes as Uint8Array<ArrayBuffer>);
  return model;
}
