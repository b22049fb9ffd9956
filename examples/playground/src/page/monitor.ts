import { lossChart, showNumber, type LossPoint } from '@pnode/view';
import type { Update } from '../protocol.js';
import { byId, say, sayEach } from './dom.js';

/** The loss chart, the progress bar and the line of status. */
export interface Monitor {
  /** Without `done`, the bar only shows that work goes on. */
  status(text: string, done?: number): void;
  step(update: Extract<Update, { type: 'step' }>): void;
  device(description: string): void;
  /** For a field that least squares found, which has equations and no loss curve. */
  equations(lines: readonly string[]): void;
  /** Forgets the last fit. `hint` stands in the empty chart. */
  reset(hint: string): void;
}

export const showCount = (count: number): string => count.toLocaleString('en');

/** What would make this device faster, if that is in the user's hands. */
function adviceOn(description: string): string {
  if (description.includes('(software)')) return ': far slower than Wasm';
  return description.startsWith('WebAssembly') && !crossOriginIsolated ? ', as the page is not isolated' : '';
}

export function mountMonitor(): Monitor {
  const chart = lossChart(byId('loss'), { height: 260 });
  const bar = byId<HTMLProgressElement>('progress');
  let curve: LossPoint[] = [];
  let lastScore: number | undefined;

  function status(text: string, done?: number): void {
    say('status', text[0].toUpperCase() + text.slice(1));
    if (done === undefined) bar.removeAttribute('value');
    else bar.value = done;
  }

  function equations(lines: readonly string[]): void {
    sayEach('equations', 'p', lines);
    say('loss-title', lines.length > 0 ? 'Learned equations' : 'Loss');
    [byId('equations').hidden, byId('loss').hidden] = [lines.length === 0, lines.length > 0];
  }

  return {
    status,
    equations,
    device: (description) => say('device', description + adviceOn(description)),
    step({ stage, step, steps, loss, score }) {
      // Each stage counts its own steps.
      if (step <= (curve.at(-1)?.step ?? 0)) curve = [];
      // A score is repeated until the next is measured.
      curve.push({ step, loss, score: score === lastScore ? undefined : score });
      lastScore = score;
      delete byId('loss').dataset.empty;
      chart.update(curve, steps);
      status(`${stage}…`, step / steps);
      say('steps', `${showCount(step)} of ${showCount(steps)} steps`);
      say('latest-loss', showNumber(loss, 2));
      byId<HTMLDataElement>('latest-loss').value = `${loss}`;
    },
    reset(hint) {
      equations([]);
      lastScore = undefined;
      byId('onward').hidden = true;
      chart.update((curve = []), 1000);
      byId('loss').dataset.empty = hint;
      for (const id of ['steps', 'latest-loss', 'device']) say(id);
    },
  };
}
