import { wrap } from 'comlink';
import type { DataSummary, Notify, Settings, Source, Trained, Update } from '../protocol.js';
import type { Lab } from '../worker/main.js';

/** A worker that holds one set of runs. */
export interface OpenLab {
  readonly summary: Promise<DataSummary>;
  train(settings: Settings): Promise<Trained>;
  /** Asks a fit to end with its best weights so far. */
  stop(): void;
  /** Ends the worker at once. What it still owes never settles, so nothing that waits on it goes on. */
  close(): void;
}

export function openLab(source: Source, notify: Notify): OpenLab {
  const worker = new Worker(new URL('../worker/main.ts', import.meta.url), { type: 'module' });
  const remote = wrap<Lab>(worker);
  worker.addEventListener('message', ({ data }: MessageEvent<{ update?: Update }>) => {
    if (data.update) notify(data.update);
  });
  const crash = new Promise<never>((_, reject) => {
    worker.onerror = ({ message }) =>
      reject(new Error(`The worker stopped: ${message ?? 'it did not load'}. Reload the page.`));
  });
  return {
    summary: Promise.race([remote.open(source), crash]),
    train: (settings) => Promise.race([remote.train(settings), crash]),
    stop: () => void remote.stop(),
    close: () => worker.terminate(),
  };
}
