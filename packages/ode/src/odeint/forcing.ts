import { checkOptions, graph, solver, type Node } from '@pnode/engine';
import * as tf from '@tensorflow/tfjs-core';
import { entryFor, fractionOf, spanOf, tableOf, type Clock } from './clock.js';
import { describeValue, finiteList, refuse } from './refuse.js';

/** An input that is known at some times. Each of them counts as a jump, so no step passes over a sample. */
export interface Forcing {
  /** Rising times. Before the first and after the last, the nearest sample holds. */
  readonly times: ArrayLike<number>;
  /** [samples, channels] for the whole batch, or [samples, batch, channels]. Gradients reach it. */
  readonly values: tf.Tensor;
  /** Whether each sample holds until the next. By default they are joined by straight lines. */
  readonly hold?: boolean;
}

/** Checks `forcing`, and gives its times. */
export function sampleTimesOf(forcing: Forcing, batch: number): number[] {
  checkOptions('odeint: forcing', forcing, ['times', 'values', 'hold']);
  const times = finiteList('forcing.times', forcing.times, 1);
  const turn = times.findIndex((time, i) => i > 0 && time <= times[i - 1]);
  if (turn > 0) refuse(`forcing.times[${turn}]`, `${times[turn]}, after ${times[turn - 1]}`, 'times that rise');
  const { values } = forcing;
  const fits = values instanceof tf.Tensor && (values.rank === 2 || (values.rank === 3 && values.shape[1] === batch));
  if (!fits || values.shape[0] !== times.length) {
    const expected = `a tensor of shape [${times.length}, channels] or [${times.length}, ${batch}, channels]`;
    refuse('forcing.values', describeValue(values), expected);
  }
  return times;
}

/** The last of the rising `times` that is not after `time`, or −1. */
function sampleBefore(times: readonly number[], time: number): number {
  let [low, high] = [-1, times.length];
  while (high - low > 1) {
    const middle = (low + high) >> 1;
    if (times[middle] <= time) low = middle;
    else high = middle;
  }
  return low;
}

/** For each piece: its sample, that sample's time as a fraction, and how fast the next one is blended in. */
export function forcingValues(clock: Clock, times: readonly number[], hold = false): Node[] {
  const { lists, pieces } = clock;
  const samples = pieces.map((own) => own.map(({ from, to }) => sampleBefore(times, (from + to) / 2)));
  const rateOf = (list: number, sample: number): number =>
    hold || sample < 0 || sample === times.length - 1 ? 0 : spanOf(lists[list]) / (times[sample + 1] - times[sample]);
  const columns = [
    (_: number, sample: number): number => Math.max(0, sample),
    (list: number, sample: number): number => fractionOf(lists[list], times[Math.max(0, sample)]),
    rateOf,
  ];
  return columns.map((value) => tableOf(clock, pieces[0].length, (list, piece) => value(list, samples[list][piece])));
}

/** The forcing [batch, channels], from the samples and the tables of `forcingValues`. */
export function forcingAt([values, ...tables]: readonly Node[], fraction: Node, piece: Node): Node {
  const [sample, origin, rate] = tables.map((table) => entryFor(table, piece));
  const shape = [values.shape[0], piece.shape[0], values.shape[values.shape.length - 1]];
  const byRow = values.shape.length === 3 ? values : graph.spread(values, shape, [0, 2]);
  const [before, after] = [sample, graph.add(sample, graph.not(graph.equal(rate, 0)))].map((own) =>
    solver.entryOf(byRow, own),
  );
  const blend = graph.spread(graph.mul(rate, graph.sub(fraction, origin)), before.shape);
  return graph.add(before, graph.mul(blend, graph.sub(after, before)));
}
