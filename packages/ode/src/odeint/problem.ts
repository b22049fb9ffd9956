import { graph, sameShape, showShape, type Device, type Node, type Shape, type solver } from '@pnode/engine';
import { closureOf, Recent, record, type Argument, type Closure } from '@pnode/tensor';
import * as tf from '@tensorflow/tfjs-core';
import { checkResolution, clockOf, clockValues, spanOf, timingOf, type Clock } from './clock.js';
import { forcingAt, forcingValues, sampleTimesOf } from './forcing.js';
import { methodKey, methodOf } from './method.js';
import { checkArguments, pacingOf, type OdeintOptions, type TensorField } from './options.js';
import { describeValue, finiteList, refuse } from './refuse.js';
import { listsOf, type Times } from './times.js';

/** The arguments of a call, checked and split into structure and values. */
export interface Problem {
  /** Two problems with the same key differ only in `sources`, and share compiled code. */
  readonly key: string;
  /** y0, then the first step of each list of times as a fraction of its span (0 to estimate it), then the rest. */
  readonly sources: readonly Argument[];
  /** The position among them of the forcing's samples, if there are any. */
  readonly samples: number | undefined;
  /** The course of the whole batch, from nodes for `sources`. */
  readonly courseOf: (sources: readonly Node[]) => solver.Course;
  readonly batch: number;
  readonly states: number;
  readonly clock: Clock;
  readonly method: solver.GraphMethod;
  readonly pacing: solver.Pacing;
  readonly device: Device | undefined;
}

/** A key is looked up several times in each call, so a short one stands for the whole structure. */
const shortKeys = new Recent<string>(256);
let keyCount = 0;

/** Runs the user's field once. Its parameters are t, y, mu and u, of which it is shown those that have a shape. */
function recordField(field: TensorField, shapes: readonly (Shape | undefined)[]): Closure & { readsTime: boolean } {
  const parameters = shapes.map((shape) => graph.variable(shape ?? []));
  const expected = parameters[1].shape;
  const recording = record((...all) => {
    const slope = field(...(all.map((own, i) => shapes[i] && own) as Parameters<TensorField>));
    if (slope instanceof tf.Tensor && sameShape(slope.shape, expected)) return slope;
    return refuse("the field's result", describeValue(slope), `a tensor of the shape of y0, ${showShape(expected)}`);
  }, parameters);
  return { ...closureOf(recording, parameters), readsTime: graph.ancestry(recording.outputs).includes(parameters[0]) };
}

/** Cuts `items` into runs of the given lengths. */
function split<T>(items: readonly T[], lengths: readonly number[]): T[][] {
  const rest = [...items];
  return lengths.map((length) => rest.splice(0, length));
}

/** `usualMost` is the default of `maxSteps`. */
export function problemOf(
  field: TensorField,
  y0: tf.Tensor,
  times: Times,
  options: OdeintOptions,
  usualMost: number,
): Problem {
  checkArguments(field, y0, options);
  const { mu, forcing, firstStep = 0, device } = options;
  const [batch, states] = y0.shape;
  const method = methodOf(states, options.method);
  const pacing = pacingOf(options, method, states, usualMost);
  const sampleTimes = forcing ? sampleTimesOf(forcing, batch) : [];
  const jumps = [...finiteList('jumps', options.jumps ?? [], 0), ...sampleTimes];
  const clock = clockOf(listsOf(times, batch), jumps);
  const channels = forcing?.values.shape.at(-1);
  const closure = recordField(field, [[batch, 1], y0.shape, mu?.shape, channels ? [batch, channels] : undefined]);
  if (closure.readsTime) checkResolution(clock);

  const groups = [
    [y0, graph.constant(clock.lists.map((list) => Math.min(1, firstStep / Math.abs(spanOf(list) || 1))))],
    clockValues(clock, jumps),
    forcing ? [forcing.values, ...forcingValues(clock, sampleTimes, forcing.hold)] : [],
    mu ? [mu] : [],
    closure.values,
  ];
  const [sources, lengths] = [groups.flat(), groups.map(({ length }) => length)];
  const kinds = sources.map((source) => `${source instanceof tf.Tensor ? 't' : 'c'}${source.shape.join()}`);

  function courseOf(nodes: readonly Node[]): solver.Course {
    const [, ticks, input, parameters, captured] = split(nodes, lengths);
    const timing = timingOf(ticks, batch);
    const absent = graph.asNode(0);
    const scaled: solver.Course['field'] = (fraction, y, piece) => {
      const t = graph.reshape(timing.timeAt(fraction, piece), [batch, 1]);
      const u = input.length > 0 ? forcingAt(input, fraction, piece) : absent;
      const [slope] = closure.call([t, y, parameters[0] ?? absent, u], captured);
      return graph.mul(graph.spread(timing.span, y.shape), slope);
    };
    return { field: scaled, times: timing.times, edges: timing.edges, method, pacing };
  }

  const structure = `${methodKey(method)} ${JSON.stringify(pacing)} ${lengths.join()} ${kinds.join()} ${closure.key}`;
  const key = shortKeys.obtain(structure, () => `#${keyCount++}`);
  const samples = forcing && lengths[0] + lengths[1];
  return { key, sources, samples, courseOf, batch, states, clock, method, pacing, device };
}
