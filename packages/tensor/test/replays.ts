import { evaluate, graph, type Device } from '@pnode/engine';
import * as tf from '@tensorflow/tfjs-core';
import { makeCase, probe } from '../../engine/test/cases.js';
import { compute } from '../../engine/test/conformance.js';
import type { CASES } from './cases.js';
import { expectClose, forRandomDraws, recordWith } from './support.js';

/** Records each case and its gradients for `draws` random inputs, then opens a device and checks it on them. */
export async function expectReplaysToMatch(
  open: () => Promise<Device>,
  cases: typeof CASES,
  draws: number,
): Promise<void> {
  await tf.setBackend('cpu');
  const checks: ((device: Device) => Promise<void>)[] = [];
  for (const [, make] of cases) {
    forRandomDraws(draws, (draw) => {
      const [fn, ...tensors] = make(draw);
      const { inputs, outputs, feeds } = recordWith(fn, tensors);
      const all = [...outputs, ...graph.vjp(outputs, outputs, inputs)];
      checks.push(async (device) => {
        const actual = await compute(device, all, new Map(feeds));
        evaluate(all, feeds).forEach((expected, i) => expectClose(actual[i], expected, 1e-4));
      });
    });
  }
  const device = await open();
  for (const check of checks) await check(device);
}

/** Selects, broadcasts, slices backwards, pads and reduces on six axes, and checks the gradients too. */
export async function expectSixAxesToMatch(device: Device): Promise<void> {
  const build = ({ input }) => {
    const larger = graph.maximum(input([2, 3, 1, 2, 5, 3]), input([3, 2, 1, 5, 1]));
    const part = graph.slice(larger, [1, 0, 0, 0, 4, 1], [2, 2, 2, 2, 3, 2], [-1, 2, 1, 1, -2, 1]);
    const margins = part.shape.map((_, axis): [number, number] => [axis % 2, Number(axis < 2)]);
    return graph.add(graph.pad(part, margins), graph.sum(graph.max(larger, [0, 3])));
  };
  const { output, feeds } = makeCase(build, 1, 0);
  const all = [output, ...graph.gradients(probe(output), [...feeds.keys()])];
  const actual = await compute(device, all, feeds);
  evaluate(all, feeds).forEach((expected, i) => expectClose(actual[i], expected, 1e-4));
}
