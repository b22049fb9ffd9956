import { checkOptions } from '@pnode/engine';
import type { Model } from '@pnode/model';
import { snapshotOf, type RunSource } from '@pnode/train';
import { renderPage, type Block, type Section } from '@pnode/view/node';
import { parameterCharts, sourceCharts, timeCharts, trainingCharts } from './report/charts.js';
import { comparisonBlock, runsToCompare } from './report/comparison.js';
import { measuredRuns, type Measured } from './report/measured.js';
import { baselineTable, channelTable, factsOf, runTable } from './report/tables.js';
import { describeModel, viewerBlock } from './view/blocks.js';

export { saveReport } from './report/file.js';

export interface ReportOptions {
  /** Default: "Fit report". */
  readonly title?: string;
  /** A sentence to go before the one that describes the model. */
  readonly summary?: string;
  /** Sections of your own, which follow the viewer. */
  readonly sections?: readonly Section[];
}

/** A larger model would make the report slow to write and to open. */
const MOST_WEIGHT_BYTES = 2 ** 24;

const charts = (list: Extract<Block, { kind: 'charts' }>['charts']): Block[] =>
  list.length > 0 ? [{ kind: 'charts', charts: list }] : [];

const list = (items: readonly string[] = []): Block[] => (items.length > 0 ? [{ kind: 'list', items }] : []);

/** If the parameters do not determine the initial state, the viewer starts from that of `example`. */
async function liveSection(model: Model, example?: [Measured, RunSource]): Promise<Section> {
  const heading = 'Explore';
  const { graphs, weights, others = [] } = model.parts;
  const arrays = [weights, ...others.map((member) => member.weights)].flatMap((own) => [...own.values()]);
  if (arrays.reduce((sum, { values }) => sum + values.byteLength, 0) > MOST_WEIGHT_BYTES) {
    const text = 'The model is too large to go into the report. "pnode view" makes a page of it.';
    return { heading, blocks: [{ kind: 'text', text }] };
  }
  const lead = 'The model runs in this page. Move a slider, or click the picture to probe it.';
  if (graphs.initial) return { heading, lead, blocks: [await viewerBlock(model)] };
  if (!example) return { blocks: [] };
  const [{ label }, run] = example;
  const viewer = await viewerBlock(model, { mu: run.mu, initial: snapshotOf(run, 0) });
  return { heading, lead: `${lead} It starts from the initial state of ${label}.`, blocks: [viewer] };
}

/**
 * The text of one offline HTML file that says how good a fitted surrogate is, and holds its viewer. The numbers come
 * from `model.info`. Of `runs`, which are those that `fit` was given, it reads a few dozen snapshots of at most four.
 */
export async function reportPage(
  model: Model,
  runs: readonly RunSource[],
  options: ReportOptions = {},
): Promise<string> {
  checkOptions('reportPage', options, ['title', 'summary', 'sections']);
  const { title = 'Fit report', summary, sections: own = [] } = options;
  const { info } = model;
  const measured = measuredRuns(info);
  const compared = runsToCompare(measured, runs);
  const sections: Section[] = [
    { blocks: list(info.report?.findings) },
    await liveSection(model, compared[0]),
    ...own,
    {
      heading: 'Prediction against truth',
      lead: 'The runs with the largest errors, each predicted from its initial state.',
      blocks: await comparisonBlock(model, compared),
    },
    {
      heading: 'Where the error lies',
      lead:
        'Errors are relative, in the Euclidean norm over a whole run. Compression is the part that the decoder leaves ' +
        'at its best latent states, and dynamics is what the latent ODE adds by missing them.',
      blocks: [
        ...charts([...parameterCharts(info, measured), ...timeCharts(info, measured), ...sourceCharts(measured)]),
        ...channelTable(info, measured),
      ],
    },
    {
      heading: 'Baselines',
      lead: 'Simpler methods, built from the same training runs. A surrogate is worth having if it beats them.',
      blocks: baselineTable(info),
    },
    { heading: 'Training', blocks: [...charts(trainingCharts(info)), ...list(info.training?.choices)] },
    { heading: 'All runs', blocks: runTable(info, measured) },
  ];
  return renderPage({
    title,
    summary: [summary, describeModel(model)].filter((sentence) => sentence !== undefined).join(' '),
    facts: factsOf(info, measured),
    sections,
  });
}
