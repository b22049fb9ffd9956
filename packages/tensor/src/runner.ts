import { graph, wasmDevice, type Assignment, type Device, type Executable, type Node } from '@pnode/engine';
import type * as tf from '@tensorflow/tfjs-core';
import type { TensorBridge } from './bridge.js';
import { isTensor, type HostArray } from './host.js';
import type { Job } from './job.js';
import { Recent } from './recent.js';

/** A graph from the variables `inputs` to `outputs`, and perhaps a reverse pass that also reads `cotangents`. */
export interface Passes {
  readonly inputs: readonly Node[];
  readonly outputs: readonly Node[];
  readonly reverse?: { readonly cotangents: readonly Node[]; readonly gradients: readonly Node[] };
}

type Direction = 'forward' | 'backward';

/** A tensor can be given only across a bridge. */
type Given = HostArray | tf.Tensor;

interface Compiled {
  readonly executable: Executable;
  /** The inputs, then the cotangents; and what each of them was last given. */
  readonly variables: readonly Node[];
  readonly held: (Given | undefined)[];
  readonly results: Readonly<Record<Direction, readonly Node[]>>;
}

const MOST_COMPILED = 24;

const compiled = new Recent<Compiled>(MOST_COMPILED, ({ executable }) => executable.dispose());
const deviceNumbers = new WeakMap<Device, number>();
let deviceCount = 0;
let defaultDevice: Device | undefined;

/** Frees all that `applyGraph`, `compile` and `odeint` keep compiled. Later calls compile again. */
export const clearCompiled = (): void => compiled.clear();

const assign = (values: readonly Node[]): Assignment[] => values.map((value) => [graph.variable(value.shape), value]);

/** The forward pass leaves on the device what the reverse pass reads of its loops, so that they run only once. */
function compilePasses(device: Device, { inputs, outputs, reverse }: Passes): Compiled {
  const { cotangents = [], gradients = [] } = reverse ?? {};
  const ahead = new Set(graph.ancestry(outputs));
  const isResidual = (node: Node): boolean => node.op === 'result' && ahead.has(node.inputs[0]);
  const saved = assign(graph.ancestry(gradients, isResidual).filter(isResidual));
  const forward = assign(outputs);
  const backward = assign(graph.substitute(gradients, new Map(saved.map(([target, value]) => [value, target]))));
  return {
    executable: device.compile<string>({ forward: [...forward, ...saved], ...(reverse && { backward }) }),
    variables: [...inputs, ...cotangents],
    held: [],
    results: { forward: forward.map(([target]) => target), backward: backward.map(([target]) => target) },
  };
}

/**
 * Runs `Passes` on a device (default: wasm). They are built and compiled only if nothing is kept under `key`, which
 * must determine them. An array that the device already holds, as the same object, is not written again.
 */
export class Runner {
  private readonly device: Device;
  private readonly key: string;

  constructor(
    device: Device | undefined,
    key: string,
    private readonly build: () => Passes,
  ) {
    this.device = device ?? (defaultDevice ??= wasmDevice());
    if (!deviceNumbers.has(this.device)) deviceNumbers.set(this.device, deviceCount++);
    this.key = `${deviceNumbers.get(this.device)} ${key}`;
  }

  /** The outputs; or, given `cotangents`, the gradients. */
  *run(inputs: readonly HostArray[], cotangents?: readonly HostArray[]): Job<HostArray[]> {
    const [executable, variables] = this.launch(inputs, cotangents);
    const values = yield { device: this.device, executable, variables };
    return variables.map(({ shape }, i) => ({ shape, values: values[i] }));
  }

  /** As `run`, with no wait: the results are new tensors whose values are yet to come. */
  runAcross(bridge: TensorBridge, inputs: readonly Given[], cotangents?: readonly Given[]): tf.Tensor[] {
    const [executable, variables] = this.launch(inputs, cotangents, bridge);
    return variables.map((variable) => bridge.read(executable, variable));
  }

  private launch(
    inputs: readonly Given[],
    cotangents: readonly Given[] | undefined,
    bridge?: TensorBridge,
  ): [Executable, readonly Node[]] {
    const make = (): Compiled => compilePasses(this.device, this.build());
    const { executable, variables, held, results } = compiled.obtain(this.key, make);
    // The forward pass is repeated for a reverse one only if another call has used the executable in between.
    const isStale = !cotangents || inputs.some((input, i) => input !== held[i]);
    const [before, given] = [held.splice(0), [...inputs, ...(cotangents ?? [])]];
    given.forEach((own, i) => {
      if (own === before[i]) return;
      if (isTensor(own)) bridge?.write(executable, variables[i], own);
      else executable.write(variables[i], own.values);
    });
    if (isStale) executable.run('forward');
    if (cotangents) executable.run('backward');
    held.push(...given);
    return [executable, results[cotangents ? 'backward' : 'forward']];
  }
}
