// What is used of tfjs-core past its public API. It was written against the source of 4.22.0.
import * as tf from '@tensorflow/tfjs-core';

/** The inputs of a kernel by name, or by position if it takes a list. Optional ones may be missing. */
export type KernelInputs = Readonly<Record<string, tf.Tensor | undefined>>;

interface CustomCall {
  readonly inputs: KernelInputs;
  forwardFunc(backend?: unknown, save?: (tensors: tf.Tensor[]) => void): tf.Tensor | tf.Tensor[];
  backwardsFunc(dy: tf.Tensor | tf.Tensor[]): Record<string, () => tf.Tensor>;
}

/** The methods of the tfjs engine that every op goes through. */
interface Hooks {
  runKernel(name: string, inputs: KernelInputs, attrs?: object): tf.Tensor | tf.Tensor[];
  /** Also reached directly, by `tf.customGrad`. */
  runKernelFunc(call: CustomCall): tf.Tensor | tf.Tensor[];
  makeTensor(values: tf.TypedArray, shape: number[], dtype?: tf.DataType): tf.Tensor;
  makeVariable(): never;
  disposeTensor(tensor: tf.Tensor): void;
  gradients(f: () => tf.Tensor, xs: tf.Tensor[], dy?: tf.Tensor | null): { value: tf.Tensor; grads: tf.Tensor[] };
  endScope(result?: unknown): void;
}

const hooks = (): Hooks => tf.engine() as unknown as Hooks;

/** Replaces some methods of the engine, and gives the function that puts them back. */
function override(replacements: Partial<Hooks>): () => void {
  const engine = hooks();
  const originals = Object.keys(replacements).map((name) => [name, Reflect.get(engine, name) as unknown]);
  Object.assign(engine, replacements);
  return () => Object.assign(engine, Object.fromEntries(originals));
}

/** What stands in for the backend during `intercept`. `op` names the tf function that the user's code called. */
export interface Interceptor {
  kernel(name: string, inputs: KernelInputs, attrs: object, op: () => string): tf.Tensor | tf.Tensor[];
  literal(values: tf.TypedArray, shape: number[], dtype: tf.DataType): tf.Tensor;
  gradients(f: () => tf.Tensor, xs: tf.Tensor[], dy?: tf.Tensor | null): { value: tf.Tensor; grads: tf.Tensor[] };
  /** Called before anything has been changed. */
  refuse(attempt: 'random' | 'customGrad' | 'assign' | 'variable', op: string): never;
}

/** Each op runs in a scope of its own name and this suffix, which is the only trace that some of them leave. */
const OP_SUFFIX = tf.OP_SCOPE_SUFFIX;

const RANDOM_OP = /^(rand|random[A-Z]\w*|truncatedNormal)__op$/;

/** Ops of tfjs itself that use `customGrad`, but only for the gradient that their kernels have anyway. */
const PLAIN_CUSTOM_OP = /^(fused(MatMul|Conv2d|DepthwiseConv2d)|logSigmoid|logSoftmax|softmaxCrossEntropy)__op$/;

/** Runs `body` with every op sent to `interceptor`. No backend is touched, and nothing reaches a gradient tape. */
export function intercept<T>(interceptor: Interceptor, body: () => T): T {
  const { state } = tf.engine();
  const depth = state.scopeStack.length;
  const innermost = (): string => state.activeScope?.name ?? '';
  const calledOp = (fallback: string): string =>
    state.scopeStack.find(({ name }, i) => i >= depth && name.endsWith(OP_SUFFIX))?.name.replace(OP_SUFFIX, '') ??
    fallback;
  const disposeTensor = hooks().disposeTensor.bind(hooks());
  const restore = override({
    runKernel: (name, inputs, attrs) => interceptor.kernel(name, inputs, attrs ?? {}, () => calledOp(name)),
    runKernelFunc: (call) =>
      PLAIN_CUSTOM_OP.test(innermost())
        ? call.forwardFunc(undefined, () => {})
        : interceptor.refuse('customGrad', 'customGrad'),
    makeTensor: (values, shape, dtype) =>
      RANDOM_OP.test(innermost())
        ? interceptor.refuse('random', calledOp('random'))
        : interceptor.literal(values, shape, dtype ?? 'float32'),
    makeVariable: () => interceptor.refuse('variable', 'variable'),
    // The first thing that `assign` does is to release the old value.
    disposeTensor: (tensor) =>
      tensor instanceof tf.Variable ? interceptor.refuse('assign', 'Variable.assign') : disposeTensor(tensor),
    gradients: (f, xs, dy) => interceptor.gradients(f, xs, dy),
  });
  try {
    return body();
  } finally {
    restore();
  }
}

let lastPlaceholderId = 0;

/** A tensor with no storage. tfjs does not count it, so it cannot leak. Every way to read it calls `read`. */
export class Placeholder extends tf.Tensor {
  constructor(shape: readonly number[], dtype: tf.DataType, read: () => tf.TypedArray) {
    super([...shape], dtype, {}, --lastPlaceholderId);
    const holder = { readSync: read, read, readToGPU: read, refCount: () => 1, disposeData: () => true };
    const backend = holder as unknown as tf.KernelBackend;
    tf.engine().state.tensorInfo.set(this.dataId, { backend, dtype, shape: this.shape, bytes: 0 });
  }

  override dispose(): void {}

  /** `Tensor` answers `instanceof` by looking for a few methods, and its subclasses would inherit that. */
  static override [Symbol.hasInstance] = Function.prototype[Symbol.hasInstance];
}

/** Runs a kernel for which tfjs has no public op. */
export const runKernel = (name: string, inputs: KernelInputs, attrs: object): tf.Tensor =>
  hooks().runKernel(name, inputs, attrs) as tf.Tensor;

/** Whether ops are being noted for `tf.grad` or one of its kin. */
export const isTaping = (): boolean => tf.engine().isTapeOn();

/**
 * Runs `forward` as one op, unseen by the gradient tape. Unlike `tf.customGrad`, it may have several results, and
 * it saves no tensors. `backward` maps the results' cotangents to a maker of each input's gradient.
 */
export function customOperation(
  inputs: readonly tf.Tensor[],
  forward: () => tf.Tensor[],
  backward: (cotangents: tf.Tensor[]) => (() => tf.Tensor)[],
): tf.Tensor[] {
  const call: CustomCall = {
    inputs: Object.fromEntries(inputs.entries()),
    forwardFunc: forward,
    backwardsFunc: (dy) => Object.fromEntries(backward([dy].flat()).entries()),
  };
  // tfjs would give the op the rule of any kernel that has the name of the current scope.
  return tf.tidy('pnode', () => hooks().runKernelFunc(call) as tf.Tensor[]);
}

/** Keeps the cpu backend from advertising tfjs-node, as it does on its first use. The backend is not started. */
export function quietCpuBackend(): void {
  const registered = tf.engine().registryFactory.cpu;
  const { factory } = registered;
  registered.factory = () => Object.assign(factory(), { firstUse: false });
}

/** tfjs leaks what its tape has saved when the function under `tf.grad` throws. This frees it, if that happens. */
export function freeTapeIfAbandoned(): void {
  const { state } = tf.engine();
  if (state.gradientDepth !== 1) return;
  const forward = state.scopeStack.findLast(({ name }) => name === 'forward');
  const endScope = hooks().endScope.bind(hooks());
  const restore = override({
    endScope(result) {
      if (state.activeScope === forward) {
        restore();
        if (result === undefined) tf.dispose(state.activeTape.map(({ saved }) => saved ?? []));
      }
      endScope(result);
    },
  });
}

/** A handle on the present values of `tensor` that lives as long as the tape of the `tf.grad` in progress, if any. */
export function keepForGradient(tensor: tf.Tensor): tf.Tensor {
  const [handle] = customOperation(
    [],
    () => [tf.clone(tensor)],
    () => [],
  );
  if (isTaping()) tf.engine().state.activeTape.at(-1)?.saved?.push(tf.keep(handle));
  return handle;
}
