import { graph, noise, range, sizeOf, type Node, type PlainLoop, type Watch } from '@pnode/engine';
import * as tf from '@tensorflow/tfjs-core';
import { expand, reshape } from './layout.js';
import { applyOperation } from './operations.js';

/** Work that yields each tensor whose values it needs, so that the same code serves backends that cannot wait. */
export type Work<T> = Generator<tf.Tensor, T, tf.TypedArray>;

export function finishSync<T>(work: Work<T>): T {
  let step = work.next();
  try {
    while (!step.done) step = work.next(step.value.dataSync());
  } catch (error) {
    work.throw(error);
  }
  return step.value as T;
}

export async function finish<T>(work: Work<T>, watch: Watch): Promise<T> {
  let step = watch.watched(() => work.next());
  try {
    while (!step.done) {
      const reading = step.value.data();
      const values = await watch.check(reading).then(() => reading);
      step = watch.watched(() => work.next(values));
    }
  } catch (error) {
    work.throw(error);
  }
  return step.value as T;
}

/** Owns tensors across yields, which a `tf.tidy` cannot. */
class Holdings {
  private readonly held = new Set<tf.Tensor>();

  /** Takes a handle of its own on the result of `make`, and disposes all else that it made. */
  make(make: () => tf.Tensor): tf.Tensor {
    return this.adopt(tf.keep(tf.tidy(() => tf.clone(make()))));
  }

  adopt(tensor: tf.Tensor): tf.Tensor {
    this.held.add(tensor);
    return tensor;
  }

  /** Disposes those of `tensors` that are held here. */
  release(tensors: Iterable<tf.Tensor> = this.held): void {
    for (const tensor of tensors) if (this.held.delete(tensor)) tensor.dispose();
  }

  /** Hands a tensor over to the caller. */
  giveUp(tensor: tf.Tensor): tf.Tensor {
    this.held.delete(tensor);
    return tensor;
  }
}

type Feeds = ReadonlyMap<Node, tf.Tensor>;

/** tfjs has no shifts or exclusive or, so the hash runs on the host. */
function* drawNoise(node: Node, operands: tf.Tensor[], holdings: Holdings): Work<tf.Tensor> {
  const both = holdings.make(() => tf.stack(operands.map((operand) => expand(operand, node.shape))));
  const values = yield both;
  holdings.release([both]);
  const size = sizeOf(node.shape);
  const drawn = Float32Array.from(range(size), (i) => noise(values[i], values[size + i]));
  return holdings.make(() => tf.tensor(drawn, [...node.shape]));
}

/** A tape from the value of each pass. `counts` holds the slot that each row wrote to in each pass. */
function assembleTape(tape: Node, passes: tf.Tensor[], counts: tf.TypedArray[]): tf.Tensor {
  const [slots, rows] = tape.shape;
  const sources = new Int32Array(slots * rows).fill(passes.length * rows);
  counts.forEach((count, pass) => range(rows).forEach((row) => (sources[count[row] * rows + row] = pass * rows + row)));
  const written = tf.concat([...passes, tf.zeros(tape.shape.slice(1).with(0, 1))]);
  return reshape(tf.gather(written, tf.tensor1d(sources, 'int32')), tape.shape);
}

function* runLoop(loop: PlainLoop, inputs: Feeds): Work<tf.Tensor[]> {
  const { state, outputs } = loop;
  const holdings = new Holdings();
  const captured = [...loop.captured].map(
    ([placeholder, source]) => [placeholder, inputs.get(source) as tf.Tensor] as const,
  );
  const gathered = outputs.filter(({ kind }) => kind !== 'final');
  const body = new Replay([...gathered.map(({ value }) => value), ...loop.next], [...state, ...loop.captured.keys()]);
  try {
    let current = (yield* replay(loop.initial, inputs)).map((tensor) => holdings.adopt(tensor));
    const terms = gathered.map((): tf.Tensor[] => []);
    const counts: tf.TypedArray[] = [];
    const taped = gathered.some(({ kind }) => kind === 'tape');
    do {
      if (taped) counts.push(yield current[state.indexOf(loop.count)]);
      const made = yield* body.run(new Map([...state.map((own, i) => [own, current[i]] as const), ...captured]));
      made.forEach((tensor) => holdings.adopt(tensor));
      holdings.release(current);
      current = made.slice(gathered.length);
      gathered.forEach(({ kind }, i) => {
        terms[i].push(made[i]);
        if (kind === 'tape' || terms[i].length === 1) return;
        const total = holdings.make(() => tf.add(terms[i][0], terms[i][1]));
        holdings.release(terms[i].splice(0, 2, total));
      });
    } while ((yield current[state.indexOf(loop.active)]).some((flag: number) => flag !== 0));

    const results = outputs.map((output) =>
      holdings.make(() => {
        if (output.kind === 'final') return current[state.indexOf(output.value)];
        const own = terms[gathered.indexOf(output)];
        return output.kind === 'sum' ? own[0] : assembleTape(output.result, own, counts);
      }),
    );
    return results.map((tensor) => holdings.giveUp(tensor));
  } finally {
    holdings.release();
  }
}

/** The order in which to compute `outputs` from the `given` nodes, worked out once for any number of runs. */
export class Replay {
  private readonly nodes: Node[];
  private readonly users: Map<Node, Node[]>;
  private readonly wanted: Set<Node>;

  constructor(
    private readonly outputs: readonly Node[],
    given: Iterable<Node>,
  ) {
    const leaves = new Set(given);
    this.nodes = graph.ancestry(outputs, (node) => leaves.has(node)).filter((node) => !leaves.has(node));
    this.users = graph.usersOf(this.nodes);
    this.wanted = new Set(outputs);
  }

  /** Gives new tensors of the outputs' full shapes, which no `tf.tidy` will dispose. `feeds` are only read. */
  *run(feeds: Feeds): Work<tf.Tensor[]> {
    const values = new Map(feeds);
    const valueOf = (node: Node): tf.Tensor => values.get(node) as tf.Tensor;
    const holdings = new Holdings();
    try {
      for (const node of this.nodes) {
        if (node.op === 'result') continue;
        const inputs = node.inputs.map(valueOf);
        if (node.op === 'loop') {
          const loop = graph.plainLoop(node, this.users.get(node) ?? []);
          const made = yield* runLoop(loop, new Map(node.inputs.map((input, i) => [input, inputs[i]])));
          loop.outputs.forEach(({ result }, i) => values.set(result, holdings.adopt(made[i])));
        } else if (node.op === 'map' && node.fn === 'noise') values.set(node, yield* drawNoise(node, inputs, holdings));
        else
          values.set(
            node,
            holdings.make(() => applyOperation(node, inputs)),
          );
        holdings.release(node.inputs.filter((input) => this.diesAt(input, node)).map(valueOf));
      }
      const results = this.outputs.map((output) => holdings.make(() => expand(valueOf(output), output.shape)));
      return results.map((tensor) => holdings.giveUp(tensor));
    } finally {
      holdings.release();
    }
  }

  private diesAt(input: Node, user: Node): boolean {
    return !this.wanted.has(input) && this.users.get(input)?.at(-1) === user;
  }
}

/** Computes `outputs` once, op by op, on the active backend. */
export const replay = (outputs: readonly Node[], feeds: Feeds): Work<tf.Tensor[]> =>
  new Replay(outputs, feeds.keys()).run(feeds);
