import { basename } from 'node:path';
import { checkOptions } from '@pnode/engine';
import { writeBytes } from '@pnode/io/node';
import type { FieldModel, Model } from '@pnode/model';
import { renderPage, startOf, type ViewerOptions } from '@pnode/view/node';
import { about } from './about.js';
import { checkOutput } from './output.js';
import { withModel, type SessionOptions } from './predict/session.js';
import { describeModel, fieldSections, showError, viewerBlock } from './view/blocks.js';

export interface ViewPageOptions extends Pick<ViewerOptions, 'mu' | 'initial'> {
  readonly title?: string;
}

function describeAccuracy(model: Model | FieldModel): string {
  const comparison = model.kind === 'surrogate' ? model.info.report?.comparison : undefined;
  if (!comparison) return '';
  const runs = comparison.split === 'test' ? 'test' : 'validation';
  return ` Its relative error on the ${runs} runs is ${showError(comparison.surrogate)}.`;
}

/** The text of one HTML file that holds a model and its viewer, and works offline. */
export async function viewPage(model: Model | FieldModel, options: ViewPageOptions = {}): Promise<string> {
  checkOptions('viewPage', options, ['title', 'mu', 'initial']);
  const { title = 'pnode model', mu, initial } = options;
  const start = model.kind === 'field' ? model.info.time.first : model.info.time.offset;
  // What would stop the page from showing anything is better said now.
  await model.predict(startOf(model, mu), { initial, times: [start] });
  return renderPage({
    title,
    summary: describeModel(model) + describeAccuracy(model),
    sections: [
      { blocks: [await viewerBlock(model, { mu, initial })] },
      ...(model.kind === 'field' ? fieldSections(model) : []),
    ],
  });
}

/** `set` is where the sliders start. */
export interface ViewFileOptions extends Pick<SessionOptions, 'set' | 'initial' | 'read'> {
  readonly out: string;
  /** Default: the model's file name. */
  readonly title?: string;
}

export interface WrittenPage {
  readonly file: string;
  readonly bytes: number;
}

/** Writes `viewPage` of a model file. */
export async function viewToFile(path: string, options: ViewFileOptions): Promise<WrittenPage> {
  checkOptions('viewToFile', options, ['out', 'set', 'initial', 'read', 'title']);
  const { out, set: mu, title = basename(path, '.pnode') } = options;
  return withModel(path, { ...options, threads: 1 }, async (model, initial) => {
    await checkOutput(out, [path, options.initial ?? path]);
    const page = await about(path, async () => {
      if (model.kind === 'field' || model.parts.graphs.initial || initial)
        return viewPage(model, { title, mu, initial });
      throw new RangeError(
        'its parameters do not determine the initial state. Name a run to start from with --initial.',
      );
    });
    const bytes = Buffer.from(page);
    await writeBytes(out, bytes);
    return { file: out, bytes: bytes.length };
  });
}
