import * as phase from '@pnode/phase';
import type { Axis, Series } from '@pnode/plot';
import { about } from '../../about.js';
import type { Context } from '../context.js';
import { inTime, type Report } from '../report.js';
import { loadSubject } from '../subject.js';

const TERMS = ['local', 'natural', 'stability'] as const;

const norms = (vectors: readonly number[][]): number[] => vectors.map((vector) => Math.hypot(...vector));

/** At most seven decades, as a term that is only rounding error would flatten the others. */
function logAxis(curves: readonly Pick<Series, 'y'>[]): Axis {
  const sorted = curves
    .flatMap(({ y }) => Array.from(y))
    .filter((value) => value > 0)
    .sort((a, b) => a - b);
  const top = sorted[sorted.length - 1];
  return { log: true, domain: [Math.max(sorted[0], 1e-7 * top) / 1.5, 1.5 * top] };
}

export async function errors({ system, subject, options }: Context): Promise<Report> {
  const { truthSet = {}, start = system.start, duration, samples, tolerance } = options;
  if (subject.model?.isLatent)
    throw new TypeError("its states are latent ones, so its field cannot be compared with a true system's.");
  const source = options.truth!;
  const [loaded] = (await about(source, () => loadSubject(source, { set: truthSet }))).members;
  const shared = Object.entries(system.parameters).filter(
    ([name]) => Object.hasOwn(loaded.parameters, name) && !Object.hasOwn(truthSet, name),
  );
  if (loaded.states.length !== system.states.length) {
    throw new RangeError(
      `it has the states ${system.states.join(', ')}, but ${source} has ${loaded.states.join(', ')}. Give the system that it was learned from.`,
    );
  }
  const result = phase.errorTerms(loaded, system, {
    mu: Object.fromEntries(shared),
    start,
    duration,
    samples,
    tolerance,
  });
  const { t } = result;
  const terms = TERMS.map((label) => ({ label, y: result[label].norm }));
  const integrals = TERMS.map((label) => ({ label: `${label}, integrated`, y: norms(result[label].integral) }));
  const totals = (['predicted', 'measured'] as const).map((label) => ({
    label: `${label} error`,
    y: norms(result[label]),
  }));
  const growth = { label: 'largest Re of an eigenvalue of ∇ε', y: result.eigenvalues.map(([{ re }]) => re) };
  const all = [...terms, ...integrals, ...totals, growth];
  return {
    result,
    summary: {
      columns: ['', 'mean', `at t = ${Number(t[t.length - 1].toPrecision(4))}`],
      rows: all.map(({ label, y }) => [label, y.reduce((sum, value) => sum + value) / y.length, y.at(-1)]),
    },
    data: inTime(
      all.map(({ label }) => label),
      t,
      t.map((_, k) => all.map(({ y }) => y[k])),
    ),
    extrapolated: result.extrapolated,
    draw(plot) {
      const panel = (title: string, curves: readonly Omit<Series, 'x'>[], log: boolean) =>
        plot.lines({
          title,
          x: { label: 't' },
          y: log ? logAxis(curves) : {},
          width: 400,
          height: 220,
          series: curves.map((curve) => ({ ...curve, x: t, size: 1.4 })),
        });
      const differs = terms[0].y.some((value) => value > 0);
      return plot.grid([
        panel('Norms of the terms', terms, differs),
        panel(
          'Norms of their integrals',
          integrals.map(({ y }, k) => ({ label: TERMS[k], y })),
          differs,
        ),
        panel(
          'Error of the trajectory',
          [
            { ...totals[1], color: 'grey' },
            { ...totals[0], color: 'purple', line: 'dashed' },
          ],
          differs,
        ),
        panel('Growth that the error adds', [growth], false),
      ]);
    },
  };
}
