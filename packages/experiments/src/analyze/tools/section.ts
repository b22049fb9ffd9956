import * as phase from '@pnode/phase';
import type { Context } from '../context.js';
import { portrait } from '../portrait.js';
import { inTime, oneRow, type Report } from '../report.js';

export function section(context: Context): Report {
  const { system, following } = context;
  const { plane, direction, phase: share } = context.options;
  if (plane ? share !== undefined : direction !== undefined) {
    throw new TypeError('--direction belongs to a section by a --plane, and --phase to one without. Remove it.');
  }
  if (!plane && system.period === undefined) {
    throw new TypeError(
      `the system has no forcing period, so a section needs a plane, as in --plane ${system.states[0]}=0.`,
    );
  }
  const result = plane
    ? phase.poincareSection(system, { ...following, plane, direction })
    : phase.stroboscopicSection(system, { ...following, phase: share });
  const { t, states, extrapolated } = result;
  const free = [...system.states.keys()].filter((i) => system.states[i] !== plane?.state);
  const title = plane ? `Poincaré section at ${plane.state} = ${plane.value}` : 'Stroboscopic section';
  return {
    result,
    summary: oneRow({ points: t.length, 'first at': t[0], 'last at': t.at(-1) }),
    data: inTime(system.states, t, states),
    extrapolated,
    draw: (plot) =>
      portrait(
        plot,
        title,
        system.states,
        [{ states, t, line: 'none', size: t.length > 1000 ? 0.9 : undefined }],
        free.length > 0 ? free : [0],
      ),
  };
}
