import { toSvg, type Figure } from '@pnode/plot';
import { renderPage, showNumber, type Cell } from '@pnode/view/node';
import type { Findings } from '../learn/studies/study.js';
import { describeModel, fieldSections, viewerBlock } from '../view/blocks.js';

/** The report of an experiment that measures claims: those, its figures, and the viewer of its main model. */
export async function claimsPage(
  title: string,
  description: string,
  { model, claims }: Findings,
  figures: Readonly<Record<string, Figure>>,
): Promise<string> {
  const rows = claims.map(({ name, test, learned, true: truth, holds }): Cell[] => [
    name,
    test,
    learned === null ? 'none' : showNumber(learned),
    showNumber(truth),
    holds ? { text: 'yes', tone: 'good' } : { text: 'no', tone: 'bad' },
  ]);
  const pictures = Object.entries(figures).map(([name, figure]) => ({
    title: name[0].toUpperCase() + name.slice(1).replaceAll('-', ' '),
    svg: toSvg(figure),
    width: figure.width,
    description: figure.description,
  }));
  return renderPage({
    title,
    summary: `${description}. ${describeModel(model)}`,
    sections: [
      {
        heading: `${claims.filter(({ holds }) => holds).length} of ${claims.length} claims hold`,
        lead: 'Each compares a number of the learned system with the same number of the true one.',
        blocks: [{ kind: 'table', columns: ['claim', 'test', 'learned', 'true', 'holds'], rows, wordColumns: 2 }],
      },
      { heading: 'Explore', lead: 'The model runs in this page.', blocks: [await viewerBlock(model)] },
      { heading: 'Figures', blocks: pictures.length > 0 ? [{ kind: 'figures', figures: pictures }] : [] },
      ...fieldSections(model),
    ],
  });
}
