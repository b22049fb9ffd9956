import type { FieldModel } from '@pnode/model';
import * as phase from '@pnode/phase';
import type { Figure } from '@pnode/plot';
import type { Context } from '../context.js';
import { portrait } from '../portrait.js';
import { brief, type Plot, type Report } from '../report.js';

const COLORS = ['blue', 'sky', 'green', 'grey', 'purple', 'orange', 'red'] as const;

/** An x–t map of the first channel of each walk, decoded. A walk that stops early is blank from there. */
function decodedMaps(
  plot: Plot,
  { info, decode }: FieldModel,
  walks: readonly phase.Walk[],
  t: readonly number[],
): Figure {
  const [cells, channels] = info.shape;
  const panels = walks.map(({ shift, states }) => {
    const values = new Float64Array(t.length * cells).fill(NaN);
    states.forEach((state, k) =>
      values.set(
        decode(state).filter((_, i) => i % channels === 0),
        k * cells,
      ),
    );
    return { title: `shift ${shift}`, values };
  });
  const axes = { x: { label: 'cell' }, y: { label: 't', domain: [0, t[t.length - 1]] as const } };
  return plot.maps({
    ...axes,
    panels,
    shape: [t.length, cells],
    color: { label: info.channels[0].name },
    width: 150,
    height: 150,
    columns: 4,
  });
}

export function latent({ system, subject: { model }, options }: Context): Report {
  const { start, tolerance, shifts, samples = 1001, duration = model?.info.time.duration } = options;
  const path = phase.trajectory(system, { start, tolerance, samples, duration });
  const components = phase.principalComponents(path.states);
  const walks = phase.principalWalks(system, components, {
    start,
    tolerance,
    samples,
    shifts,
    duration: path.t.at(-1),
  });
  const names = components.axes.map((_, k) => `component ${k + 1}`);
  const projected = (states: readonly number[][]): number[][] =>
    states.map((state) => phase.project(components, state));
  return {
    result: { components, walks },
    summary: {
      columns: ['component', 'deviation', 'share of variance'],
      rows: components.deviations.map((size, k) => [k + 1, size, components.shares[k]]),
    },
    data: {
      columns: ['shift', 't', ...system.states, ...names],
      rows: walks.flatMap(({ shift, t, states }) =>
        projected(states).map((row, k) => [shift, t[k], ...states[k], ...row]),
      ),
    },
    notes: walks.map(({ shift, failure }) => failure && `The walk with the shift ${shift} stops early: ${failure}`),
    extrapolated: walks.some(({ extrapolated }) => extrapolated),
    draw(plot) {
      const labels = names.map((name, k) => `${name} (${brief(100 * components.shares[k], 3)}% of the variance)`);
      const plane = [...labels.keys()].slice(0, 2);
      const moved = walks.map(({ shift, t, states }, k) => ({
        label: `${shift}`,
        color: COLORS[k % COLORS.length],
        t,
        states: projected(states),
        size: 1,
      }));
      const paths = plot.grid([
        portrait(
          plot,
          'The path',
          labels,
          [{ label: 'from the start', t: path.t, states: projected(path.states), color: 'grey', size: 1 }],
          plane,
        ),
        portrait(plot, 'Walks, by shift in standard deviations', labels, moved, plane),
      ]);
      return model?.info.shape.length === 2 && walks.length > 0
        ? plot.grid([paths, decodedMaps(plot, model, walks, path.t)], { columns: 1 })
        : paths;
    },
  };
}
