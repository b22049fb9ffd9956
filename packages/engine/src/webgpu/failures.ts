/**
 * WebGPU reports a failure later, and meanwhile skips the work and leaves old numbers in place. A watch keeps the
 * first failure of one executable, after which nothing of it can be read.
 */
export interface Watch {
  /** Makes calls to the device, and notes what comes of them. Throws if something has failed already. */
  readonly watched: <T>(calls: () => T) => T;
  /** Waits for `work` and for word of all earlier calls, and rejects if anything failed. */
  readonly check: (work: Promise<unknown>) => Promise<void>;
}

const REMEDIES: Record<GPUErrorFilter, string> = {
  validation: 'WebGPU refused a call',
  internal: 'The GPU driver could not build a kernel. Use another device',
  'out-of-memory': 'The GPU is out of memory. Dispose of what you no longer need, or use fewer runs or times at once',
};

const FILTERS = Object.keys(REMEDIES) as GPUErrorFilter[];

/** One record for each device, as a promise keeps all that waits on it. */
const losses = new WeakMap<GPUDevice, { error?: Error }>();

function lossOf(gpu: GPUDevice): { error?: Error } {
  const known = losses.get(gpu);
  if (known) return known;
  const loss: { error?: Error } = {};
  losses.set(gpu, loss);
  void gpu.lost.then(({ message }) => {
    loss.error = new Error(`The WebGPU device was lost, and its results with it. Open a new one. (${message})`);
  });
  return loss;
}

export function watch(gpu: GPUDevice): Watch {
  const loss = lossOf(gpu);
  let failure: Error | undefined;
  let reports: Promise<unknown> = Promise.resolve();

  function throwIfFailed(): void {
    const error = loss.error ?? failure;
    if (error) throw error;
  }

  async function report(filter: GPUErrorFilter): Promise<void> {
    const error = await gpu.popErrorScope().catch((cause: unknown) => ({ message: String(cause) }));
    if (error) failure ??= new Error(`${REMEDIES[filter]}. (${error.message.trim()})`);
  }

  return {
    watched(calls) {
      throwIfFailed();
      for (const filter of FILTERS) gpu.pushErrorScope(filter);
      try {
        return calls();
      } finally {
        reports = Promise.all([reports, ...FILTERS.toReversed().map(report)]).then(() => {});
      }
    },
    async check(work) {
      const [outcome] = await Promise.allSettled([work, reports]);
      throwIfFailed();
      if (outcome.status === 'rejected') {
        const message = 'The WebGPU device did not finish its work, and may have been lost. Open a new one.';
        throw new Error(message, { cause: outcome.reason });
      }
    },
  };
}
