import { graph, showShape, sizeOf, type Device, type Executable, type Node, type Programs } from '@pnode/engine';
import * as tf from '@tensorflow/tfjs-core';
import { activeBackend } from '../backend.js';
import { activeWebgpuBackend, watchOps } from '../webgpu/internals.js';
import { elementwise } from './layout.js';
import { finish, finishSync, Replay, type Work } from './replay.js';

/** Values that were written and not yet sent to the backend, with a 1 in `mask` for each. */
interface Staged {
  readonly values: Float32Array;
  readonly mask: Uint8Array;
}

/** The variables of an executable. Writes gather on the host, so that filling one piece by piece costs one upload. */
class Store {
  private readonly tensors = new Map<Node, tf.Tensor>();
  private readonly staged = new Map<Node, Staged>();

  write(variable: Node, values: Float32Array, offset: number): void {
    const size = sizeOf(variable.shape);
    const staged = this.staged.get(variable) ?? { values: new Float32Array(size), mask: new Uint8Array(size) };
    staged.values.set(values, offset);
    staged.mask.fill(1, offset, offset + values.length);
    this.staged.set(variable, staged);
  }

  get(variable: Node): tf.Tensor {
    const [old, staged] = [this.tensors.get(variable), this.staged.get(variable)];
    if (old && !staged) return old;
    const shape = [...variable.shape];
    const merged = tf.tidy(() => {
      const fresh = staged ? tf.tensor(staged.values, shape) : tf.zeros(shape);
      return old && staged?.mask.includes(0)
        ? elementwise(tf.where, tf.tensor(staged.mask, shape, 'bool'), fresh, old)
        : fresh;
    });
    this.set(variable, tf.keep(merged));
    return merged;
  }

  set(variable: Node, tensor: tf.Tensor): void {
    this.tensors.get(variable)?.dispose();
    this.tensors.set(variable, tensor);
    this.staged.delete(variable);
  }

  dispose(): void {
    tf.dispose([...this.tensors.values()]);
    this.tensors.clear();
    this.staged.clear();
  }
}

function prepare<Name extends string>(programs: Programs<Name>): Executable<Name> {
  const store = new Store();
  const variablesOf = (nodes: Node[]): Node[] => graph.ancestry(nodes).filter((node) => node.op === 'variable');
  const mentioned = new Set(variablesOf(Object.values<Programs[string]>(programs).flat(2)));

  function* run(program: Name, times: number): Work<void> {
    const outputs = programs[program].map(([, value]) => value);
    const variables = variablesOf(outputs);
    const replay = new Replay(outputs, variables);
    for (let i = 0; i < times; i++) {
      const made = yield* replay.run(new Map(variables.map((variable) => [variable, store.get(variable)])));
      programs[program].forEach(([target], at) => store.set(target, made[at]));
    }
  }

  function* read(variable: Node): Work<Float32Array> {
    if (!mentioned.has(variable)) throw new Error('Cannot read a variable that no program mentions.');
    return Float32Array.from(yield store.get(variable));
  }

  // On a backend that cannot wait, calls take turns in a queue, and a failed run is reported by every later read.
  const backend = activeWebgpuBackend();
  const watch = backend && watchOps(backend);
  let queue: Promise<unknown> = Promise.resolve();
  const enqueue = (task: () => unknown): void => {
    queue = queue.then(task);
    queue.catch(() => {});
  };
  const perform = (task: () => void): void => (watch ? enqueue(task) : task());

  return {
    write(variable, values, offset = 0) {
      if (!mentioned.has(variable)) return;
      if (offset < 0 || offset + values.length > sizeOf(variable.shape)) {
        const shape = showShape(variable.shape);
        throw new RangeError(
          `Cannot write ${values.length} values from ${offset} on into a variable of shape ${shape}.`,
        );
      }
      const copy = Float32Array.from(values);
      perform(() => store.write(variable, copy, offset));
    },
    run: (program, times = 1) =>
      watch ? enqueue(() => finish(run(program, times), watch)) : finishSync(run(program, times)),
    async read(variable) {
      if (!watch) return finishSync(read(variable));
      const earlier = queue;
      const values = earlier.then(() => finish(read(variable), watch));
      queue = values.catch(() => earlier);
      queue.catch(() => {});
      return values;
    },
    ...(!watch && { readSync: (variable: Node) => finishSync(read(variable)) }),
    dispose() {
      const free = (): void => store.dispose();
      if (watch) queue = queue.then(free, free);
      else free();
    },
  };
}

/**
 * The device that replays a graph op by op on the active tfjs backend, which is `cpu` if no other is registered. It
 * is far slower than generated kernels on the same hardware, but runs wherever tfjs does. Choose the backend before
 * compiling. On `webgpu` there is no `readSync`, and `run` only queues its work.
 */
export const tfjsDevice = (): Device => ({
  name: 'tfjs',
  description: `TensorFlow.js, op by op on its ${activeBackend()} backend`,
  compile: prepare,
});
