/** Lets the browser handle input and paint. A message is not slowed as nested timers are. */
const nextTask = (): Promise<void> =>
  new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(undefined);
  });

const SLICE_MS = 4;

/** Gives a function to await between the pieces of a long job. It hands the thread back every few milliseconds. */
export function pacer(): () => Promise<void> {
  let since = -Infinity;
  return async () => {
    if (performance.now() - since < SLICE_MS) return;
    await nextTask();
    since = performance.now();
  };
}

/** Runs `job` one call at a time. However many requests come while it runs, one more call follows, and settles them. */
export function coalesce(job: () => Promise<void>): () => Promise<void> {
  let running: Promise<void> | undefined;
  let isWanted = false;
  async function drain(): Promise<void> {
    try {
      while (isWanted) {
        isWanted = false;
        await job();
      }
    } finally {
      running = undefined;
    }
  }
  return () => {
    isWanted = true;
    return (running ??= drain());
  };
}
