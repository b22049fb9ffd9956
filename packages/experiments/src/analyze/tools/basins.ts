import * as phase from '@pnode/phase';
import type { Context } from '../context.js';
import { component } from '../portrait.js';
import { brief, cleaned, type Report } from '../report.js';

/** As many as there are colours. */
const MOST_LISTED = 7;

export async function basins(context: Context): Promise<Report> {
  const { system } = context;
  const box = context.options.box!;
  if (box.length !== 2)
    throw new RangeError(
      `the box has ${box.length} ranges. Give the two states of a plane, as in --box x=-2:2 y=-2:2.`,
    );
  const [x, y] = box.map(({ name, from, to, count }) => ({
    state: context.stateIndex(name),
    range: [from, to] as const,
    cells: count,
  }));
  const options = { ...context.following, x, y };
  const plan = phase.planBasins(system, options);
  const rows = Array.from({ length: plan.rows }, (_, row) => ({ ...options, ...plan.spans, row }));
  await context.sweep('basinRow', rows, (tails) => tails.forEach(plan.add));
  const result = plan.finish();
  const { labels, attractors } = result;
  const escaped = labels.filter((label) => label < 0).length / labels.length;
  const corners = [0, 1].map((end) =>
    (options.start ?? system.start ?? system.states.map(() => 0))
      .with(x.state, x.range[end])
      .with(y.state, y.range[end]),
  );
  return {
    result,
    summary: {
      columns: ['attractor', 'share', ...system.states.map((name) => `mean ${name}`)],
      rows: [
        ...attractors.map(({ share, centre }, k) => [k, share, ...cleaned(centre, system.scale)]),
        ...(escaped > 0 ? [['escapes', escaped, ...system.states.map(() => undefined)]] : []),
      ],
    },
    data: {
      columns: [box[0].name, box[1].name, 'attractor'],
      rows: labels.map((label, at) => [
        result.x[at % result.x.length],
        result.y[Math.floor(at / result.x.length)],
        label,
      ]),
    },
    extrapolated: phase.leavesSupport(system, system.parameters, [
      ...corners,
      ...attractors.flatMap(({ states }) => states),
    ]),
    draw: (plot) =>
      plot.regions({
        title: `Basins of attraction${escaped > 0 ? ' (blank: escapes)' : ''}`,
        x: { label: box[0].name, domain: x.range },
        y: { label: box[1].name, domain: y.range },
        labels,
        shape: [result.y.length, result.x.length],
        classes: attractors.map(({ states, share }, k) => ({
          label: k < MOST_LISTED ? `attractor ${k}: ${brief(100 * share, 3)}%` : undefined,
          marks: { x: component(states, x.state), y: component(states, y.state) },
        })),
      }),
  };
}
