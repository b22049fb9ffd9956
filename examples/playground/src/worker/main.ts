import { expose } from 'comlink';
import type { DataSummary, Notify, Settings, Source, Trained, Witness } from '../protocol.js';
import type { Data } from './data.js';
import { chooseRun, witnessOf } from './witness.js';

let held: { readonly data: Data; readonly witness: Witness };
let running: AbortController | undefined;

/** Updates share the port of the replies, so they reach the page before the reply that they lead up to. */
const notify: Notify = (update) => postMessage({ update });

/** The heavy parts load when they are first needed, so that the first picture does not wait for TensorFlow.js. */
const lab = {
  async open(source: Source): Promise<DataSummary> {
    const data =
      'problem' in source
        ? (await import('./problems.js')).simulateStudy(source.problem, source.detail, notify)
        : await (await import('./files.js')).readFiles(source.files, source.options);
    const { kind, name, runs, notes } = data;
    const run = chooseRun(data);
    held = { data, witness: witnessOf(run, kind) };
    return { kind, name, notes, runs: runs.length, shape: run.shape, witness: held.witness };
  },

  async train(settings: Settings): Promise<Trained> {
    const { signal } = (running = new AbortController());
    return (await import('./training.js')).trainModel({ ...held, settings, notify, signal });
  },

  stop: (): void => running?.abort(),
};

export type Lab = typeof lab;

expose(lab);
