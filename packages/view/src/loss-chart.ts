import { liveChart, type Scene } from '@pnode/plot/live';

export interface LossPoint {
  readonly step: number;
  readonly loss: number;
  /** The validation loss, at the steps where it was measured. */
  readonly score?: number;
}

export interface LossChart {
  /** Draws the curve so far. `steps` is where it will end, which keeps the axis still. */
  update(curve: readonly LossPoint[], steps?: number): void;
  dispose(): void;
}

/** Whole decades, so that the axis of a growing curve seldom changes. */
function decades(values: readonly number[]): [number, number] {
  const powers = values.map(Math.log10).filter(Number.isFinite);
  if (powers.length === 0) return [1e-3, 1];
  const low = Math.floor(powers.reduce((a, b) => Math.min(a, b)));
  return [10 ** low, 10 ** Math.ceil(powers.reduce((a, b) => Math.max(a, b), low + 1))];
}

export function lossScene(curve: readonly LossPoint[], steps = curve.at(-1)?.step ?? 1): Scene {
  const scored = curve.filter(({ score }) => Number.isFinite(score));
  const [losses, scores] = [curve.map(({ loss }) => loss), scored.map(({ score }) => score!)];
  return {
    x: { label: 'step', domain: [0, Math.max(1, steps)] },
    y: { label: 'loss', log: true, domain: decades([...losses, ...scores]) },
    series: [
      { label: 'training', x: curve.map(({ step }) => step), y: losses, color: 'blue' },
      { label: scored[0] && 'validation', x: scored.map(({ step }) => step), y: scores, color: 'orange' },
    ],
  };
}

/** Adds a chart of the training and validation loss to `element`. It is cheap enough to update at every frame. */
export function lossChart(element: Element, { height = 220 }: { readonly height?: number } = {}): LossChart {
  const chart = liveChart(element, { height, description: 'The loss against the training step' });
  chart.draw(lossScene([]));
  return { update: (curve, steps) => chart.draw(lossScene(curve, steps)), dispose: () => chart.dispose() };
}
