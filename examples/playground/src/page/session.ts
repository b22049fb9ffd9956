import { showNumber } from '@pnode/view';
import type { DataSummary, Notify, Settings, Source } from '../protocol.js';
import { mountComparison, type Comparison } from './comparison.js';
import { byId, say, sayEach } from './dom.js';
import { explore } from './explore.js';
import { markSource } from './forms.js';
import { openLab, type OpenLab } from './lab.js';
import { mountMonitor, showCount } from './monitor.js';

type Phase = 'empty' | 'opening' | 'ready' | 'training' | 'stopping';

/** The data that is open, and what is being done with it. */
export interface Session {
  phase(): Phase;
  /** The data that was open stays so if this fails. */
  open(source: Source): Promise<void>;
  train(settings: Settings): Promise<void>;
  stop(): Promise<void>;
}

interface Opened {
  readonly source: Source;
  readonly lab: OpenLab;
  readonly summary: DataSummary;
  readonly comparison: Comparison;
}

const counted = (count: number, noun: string): string => `${showCount(count)} ${noun}${count === 1 ? '' : 's'}`;

function describeData({ kind, name, runs, shape }: DataSummary): void {
  const [times, space, channels] = [shape[0], shape.slice(1, -1).reverse(), shape.at(-1)!];
  const size =
    space.length > 0 ? `${counted(channels, 'channel')} at ${space.join(' × ')} points` : counted(channels, 'state');
  const aim = kind === 'field' ? 'A vector field' : 'A surrogate';
  say('about-data', `${aim} of “${name}”: ${counted(runs, 'run')}, ${counted(times, 'time')}, ${size}`);
  for (const field of document.querySelectorAll<HTMLElement>('[data-kind]')) {
    // A hidden control that is not disabled would still hold the form up if its value were bad.
    field.hidden = field.querySelector<HTMLInputElement>('[name]')!.disabled = field.dataset.kind !== kind;
  }
}

export function startSession(): Session {
  const monitor = mountMonitor();
  let phase: Phase = 'empty';
  let opened: Opened | undefined;
  let opening: OpenLab | undefined;

  function enter(next: Phase): void {
    phase = next;
    const [button, isRunning] = [byId('go'), next === 'training' || next === 'stopping'];
    // One button that is never truly disabled keeps the keyboard's focus throughout.
    button.textContent = isRunning ? 'Stop' : 'Train';
    button.ariaDisabled = `${next !== 'ready' && next !== 'training'}`;
    button.toggleAttribute('data-stops', isRunning);
    for (const id of ['data', 'reader', 'settings']) byId<HTMLFieldSetElement>(id).disabled = isRunning;
  }

  const notify: Notify = (update) => {
    if (update.type === 'status') monitor.status(update.text, update.done);
    else if (update.type === 'device') monitor.device(update.description);
    else if (update.type === 'step') monitor.step(update);
    else opened?.comparison.show(update.attempt);
  };

  function rest(status: string): void {
    enter(opened ? 'ready' : 'empty');
    monitor.status(opened ? status : 'No data is open.', 0);
  }

  async function open(source: Source): Promise<void> {
    opening?.close();
    const lab = (opening = openLab(source, notify));
    enter('opening');
    monitor.status('problem' in source ? 'Simulating…' : 'Reading the files…');
    try {
      const summary = await lab.summary;
      opened?.lab.close();
      opened?.comparison.dispose();
      opened = { source, lab, summary, comparison: mountComparison(summary.witness) };
      describeData(summary);
      sayEach('data-notes', 'li', summary.notes);
      monitor.reset('Press Train, and watch the loss fall.');
    } catch (error) {
      lab.close();
      throw error;
    } finally {
      opening = undefined;
      if (opened) markSource(opened.source);
      rest('Ready to train.');
    }
  }

  async function train(settings: Settings): Promise<void> {
    const [{ lab, summary, comparison }, began] = [opened!, performance.now()];
    enter('training');
    comparison.show();
    monitor.reset(summary.kind === 'field' ? 'Only a network has a loss to draw.' : 'The loss appears here.');
    monitor.status('Generating kernels…');
    let outcome = 'Training failed.';
    try {
      const { bytes, attempt } = await lab.train(settings);
      outcome = `${phase === 'stopping' ? 'Stopped after' : 'Trained in'} ${showNumber((performance.now() - began) / 1000, 2)} s.`;
      comparison.show(attempt);
      const model = await explore(bytes, `${summary.name}.pnode`, summary.witness);
      byId('onward').hidden = false;
      if (model.kind === 'field') monitor.equations(model.info.equations);
    } finally {
      rest(outcome);
    }
  }

  async function stop(): Promise<void> {
    const { source, lab, summary } = opened!;
    if (summary.kind === 'surrogate') {
      enter('stopping');
      monitor.status('Stopping…');
      return lab.stop();
    }
    // Least squares never pauses to hear a request, so its worker is replaced.
    lab.close();
    await open(source);
    rest('Stopped. A vector field has no model until its search ends.');
  }

  return { phase: () => phase, open, train, stop };
}
