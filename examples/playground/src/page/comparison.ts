import { range } from '@pnode/engine';
import { liveChart, type LiveChart } from '@pnode/plot/live';
import { labelOf, showNumber, thin } from '@pnode/view';
import type { Attempt, Witness } from '../protocol.js';
import { byId, say, textElement } from './dom.js';
import { picturesOf } from './scenes.js';

export interface Comparison {
  /** Draws a prediction against the data, or the data alone. */
  show(attempt?: Attempt): void;
  dispose(): void;
}

const ROLES = { train: 'A training run', val: 'A validation run', test: 'A run that the model never sees' };

export const showPercent = (fraction: number): string => `${showNumber(100 * fraction, 2)}%`;

/** Shows one run, and over it the latest prediction of it. */
export function mountComparison(witness: Witness): Comparison {
  const { name, mu, t, u, split, units } = witness;
  const [count, size] = [witness.shape.at(-1)!, u.length / t.length];
  // However large the run is, a picture has only a few thousand of its nodes.
  const { nodes, shape, geometry } = thin(witness.shape.slice(1), witness.geometry);
  const pick = (all: ArrayLike<number>, channel: number): Float64Array =>
    new Float64Array(t.length * nodes.length).map(
      (_, i) => all[Math.floor(i / nodes.length) * size + nodes[i % nodes.length] * count + channel],
    );
  const pictures = picturesOf({ ...witness, shape: [t.length, ...shape], geometry }, pick(u, 0));
  const values = Object.entries(mu).map(([key, value]) => `${key} = ${showNumber(value)}`);
  const parts = [split ? ROLES[split] : name, values.length > 0 && `with ${values.join(', ')}`, pictures.when];
  say('about-witness', `${parts.filter(Boolean).join(', ')}.`);

  const names = witness.channels ?? range(count).map((c) => `u${c}`);
  const picker = byId<HTMLSelectElement>('channel');
  picker.replaceChildren(...names.map((own) => textElement('option', own)));
  picker.hidden = count === 1;
  const charts: LiveChart[] = [];
  let latest: Attempt | undefined;

  function show(attempt?: Attempt): void {
    latest = attempt;
    const channel = picker.selectedIndex;
    const label = labelOf({ name: names[channel], unit: units?.channels?.[names[channel]] });
    const scenes = pictures.scenes(label, pick(u, channel), attempt && pick(attempt.u, channel));
    scenes.forEach((scene, i) => (charts[i] ??= liveChart(byId('comparison'), { height: 260 })).draw(scene));
    say('comparison-title', attempt ? 'Prediction' : 'Data');
    say('error', attempt && `${showPercent(attempt.error)} off here`);
  }
  picker.onchange = () => show(latest);
  show();
  return { show, dispose: () => charts.forEach((chart) => chart.dispose()) };
}
