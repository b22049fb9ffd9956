// Times `tf.grads` over `odeint` against torchdiffeq on the spiral at equal achieved error, and prints a table.
// PNODE_PYTHON names an interpreter that has torchdiffeq.
import { execFileSync } from 'node:child_process';
import { range, wasmDevice } from '@pnode/engine';
import { odeint } from '@pnode/ode';
import * as tf from '@tensorflow/tfjs-core';
import { peerScript } from '../child.js';
import { JOBS, type Job } from './job.js';

/** Of the gradient, relative, in the Euclidean norm. */
const ERRORS = [1e-2, 1e-4];
/** Two to a decade, from 1e-1 to 1e-6. */
const TOLERANCES = range(11).map((i) => Number((10 ** (-1 - i / 2)).toPrecision(3)));

/** The time of one method at the loosest setting that meets an error. */
interface Timing {
  readonly method: string;
  readonly adaptive: boolean;
  readonly error: number;
  readonly ms: number;
}

interface PeerResult {
  /** The gradient, from a float64 solve at a tolerance of 1e-10. */
  readonly reference: number[];
  readonly timings: Timing[];
}

function runPeer(job: Job): PeerResult {
  const [python, script] = peerScript('spiral_peer.py');
  const input = JSON.stringify({ ...job, errors: ERRORS, tolerances: TOLERANCES });
  return JSON.parse(execFileSync(python, [script], { input, encoding: 'utf8', stdio: ['pipe', 'pipe', 'inherit'] }));
}

const device = wasmDevice({ threads: 1 });

/** What a user's loop does in each step: the field is recorded again, and the gradients are read. */
function prepare(job: Job, rtol: number): () => Float32Array[] {
  const [targets, y0, ...weights] = [job.targets, job.targets[0], ...job.weights].map((own) => tf.tensor(own));
  const gradients = tf.grads((w1, b1, w2, b2) => {
    const field = (_: tf.Tensor, y: tf.Tensor): tf.Tensor =>
      tf.add(tf.matMul(tf.tanh(tf.add(tf.matMul(tf.pow(y, 3), w1), b1)), w2), b2);
    return tf.mean(tf.squaredDifference(odeint(field, y0, job.times, { rtol, atol: rtol / 100, device }), targets));
  });
  return () => {
    const tensors = gradients(weights);
    const values = tensors.map((own) => own.dataSync<'float32'>());
    tf.dispose(tensors);
    return values;
  };
}

/** The quickest call, as for the peer. V8 takes some thousands to optimise what a training loop runs. */
function bestTime(run: () => unknown): number {
  let best = Infinity;
  for (let call = 0; call < 5000; call++) {
    const began = performance.now();
    run();
    best = Math.min(best, performance.now() - began);
  }
  return best;
}

function printRows(job: Job): void {
  const { reference, timings } = runPeer(job);
  const achieved = TOLERANCES.map((rtol) => {
    const gradient = prepare(job, rtol)().flatMap((own) => [...own]);
    return Math.hypot(...gradient.map((value, i) => value - reference[i])) / Math.hypot(...reference);
  });
  for (const error of ERRORS) {
    // A tolerance counts only if the tighter ones meet the error too, so that neither side gains by luck.
    const rtol = TOLERANCES[achieved.findLastIndex((own) => !(own <= error)) + 1];
    const ours = rtol === undefined ? NaN : bestTime(prepare(job, rtol));
    const peers = [true, false].map((adaptive) => {
      const [peer] = timings
        .filter((own) => own.error === error && own.adaptive === adaptive)
        .sort((a, b) => a.ms - b.ms);
      return peer ? `${Number(peer.ms.toPrecision(3))} (${(peer.ms / ours).toFixed(0)}×) ${peer.method}` : 'fails';
    });
    console.log(`| ${[job.name, error.toExponential(), ours.toPrecision(3), ...peers].join(' | ')} |`);
  }
}

console.log('| Work | Error | `odeint`, ms | torchdiffeq, adaptive, ms | torchdiffeq, a step for each time, ms |');
console.log('|---|---|---|---|---|');
JOBS.forEach(printRows);
