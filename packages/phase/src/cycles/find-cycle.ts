import { maxima, strobe, type Returns } from '../motion/returns.js';
import { deviation, transpose } from '../numeric/vectors.js';
import { scaledDistance } from '../system/field.js';
import { advance, evenTimes, follow, type Flow } from '../system/flow.js';
import type { Spans } from '../system/time-scale.js';
import { closesEarly, shoot, type Cycle } from './shooting.js';

const MOST_TURNS = 32;
const ATTEMPTS = 4;

/** One return for each turn: a period of the forcing, or from one maximum of the liveliest state to the next. */
function turnsOf(flow: Flow, { transient, duration }: Spans): Returns {
  if (flow.period !== undefined) return strobe(flow, { transient, duration });
  const start = advance(flow, flow.start, 0, transient);
  const sizes = transpose(follow(flow, start, evenTimes(0, duration / 997, 100)).y).map(
    (values, i) => deviation(values) / flow.scale[i],
  );
  return maxima({ ...flow, start }, sizes.indexOf(Math.max(...sizes)), { transient: 0, duration });
}

/** The orbit of `turns` turns, from the places where the trajectory came nearest to closing after that many. */
function closeAfter(flow: Flow, { t, states }: Returns, turns: number): Cycle | undefined {
  const misses = states.slice(turns).map((state, k) => ({ k, miss: scaledDistance(flow, state, states[k]) }));
  for (const { k } of misses.sort((a, b) => a.miss - b.miss).slice(0, ATTEMPTS)) {
    const cycle = shoot(flow, states[k], flow.period === undefined ? t[k + turns] - t[k] : turns * flow.period);
    const divisors = evenTimes(2, 1, turns - 1).filter((parts) => turns % parts === 0);
    if (cycle && !divisors.some((parts) => closesEarly(flow, cycle, parts))) return cycle;
  }
  return undefined;
}

/** The orbit that the trajectory from the flow's start settles on, if it does. */
export function attractingCycle(flow: Flow, spans: Spans, returns = turnsOf(flow, spans)): Cycle | undefined {
  const { states } = returns;
  const last = states.at(-1) ?? [];
  const reach = 0.02 * Math.max(0.1, ...last.map((value, i) => Math.abs(value) / flow.scale[i]));
  for (let turns = 1, tried = 0; turns <= Math.min(MOST_TURNS, states.length - 1) && tried < ATTEMPTS; turns++) {
    if (scaledDistance(flow, last, states[states.length - 1 - turns]) > reach) continue;
    const cycle = closeAfter(
      flow,
      { ...returns, t: returns.t.slice(-turns - 1), states: states.slice(-turns - 1) },
      turns,
    );
    if (cycle?.stable) return cycle;
    tried++;
  }
  return undefined;
}

/** The orbit of so many turns; or by default the attracting one, and failing that the shortest that is found. */
export function findCycle(flow: Flow, spans: Spans, turns?: number): Cycle | undefined {
  const returns = turnsOf(flow, spans);
  if (turns !== undefined) return closeAfter(flow, returns, turns);
  let cycle = attractingCycle(flow, spans, returns);
  for (let count = 1; count <= 8; count++) cycle ??= closeAfter(flow, returns, count);
  return cycle;
}
