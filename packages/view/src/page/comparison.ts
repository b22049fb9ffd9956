import { extent, type Interval, liveChart, type LiveChart, type LiveSeries } from '@pnode/plot/live';
import { choice } from '../controls/choice.js';
import { timeControl, type TimeControl } from '../controls/time.js';
import { h } from '../dom.js';
import { labelOf } from '../labels.js';
import { spaceOf } from '../runs/space.js';
import { colorScale, lineView, planeView, roomy } from '../runs/views.js';
import { type Comparison, unsketch } from './sketch.js';

const TRUTH = { label: 'truth', color: 'grey', size: 3.5 } as const;
const PREDICTION = { label: 'prediction', color: 'blue', size: 1.75 } as const;
const TITLES = ['Truth', 'Prediction', 'Prediction − truth'];

/** Draws predictions beside the truth, with a choice of run, channel and time. */
export function mountComparison(parent: Element, { shape, geometry, channels, timeUnit, runs }: Comparison): void {
  const space = spaceOf(shape, geometry);
  const [rank, { nodes }] = [space.directions.length, space];
  const plane = rank > 1 ? planeView(space, draw) : undefined;
  const line = rank === 1 ? lineView(space, unsketch(runs[0].truth[0])) : undefined;
  const timeLabel = labelOf({ name: 't', unit: timeUnit });
  let [run, channel, index] = [runs[0], 0, runs[0].t.length >> 1];
  let fields: Float64Array[] = [];
  let [values, reach, usual]: [Interval, number, number] = [[0, 1], 1, 1];
  let clock: TimeControl | undefined;

  const [caption, time] = [h('span', 'pn-muted'), h('div')];
  const pickers = [
    choice(
      'Run',
      runs.map(({ label }) => label),
      (k) => select(runs[k], channel),
    ) ?? h('b', {}, run.label),
    choice(
      'Channel',
      channels.map(({ name }) => name),
      (k) => select(run, k),
    ),
  ];
  const tools = h('div', 'pn-tools', h('div', 'pn-tools pn-flush', pickers[0], caption), pickers[1]);
  const card = parent.appendChild(h('div', 'pn-card pn-padded', tools));
  function row(titles: readonly string[]): LiveChart[] {
    const cells = card.appendChild(h('div', 'pn-row'));
    return titles.map((title) =>
      liveChart(cells.appendChild(h('div', {}, h('h3', 'pn-heading', title))), { height: plane ? 300 : 220 }),
    );
  }
  const curves = plane ? [] : row(['Truth and prediction', TITLES[2]]);
  const maps = rank > 0 ? row(TITLES) : [];
  card.append(plane?.controls ?? '', time);

  function select(nextRun: typeof run, nextChannel: number): void {
    const isNewRun = !clock || nextRun !== run;
    [run, channel, index] = [nextRun, nextChannel, Math.min(index, nextRun.t.length - 1)];
    const [truth, error] = [run.truth[channel], run.error[channel]].map(unsketch);
    fields = [truth, truth.map((value, i) => value + error[i]), error];
    values = extent(fields.slice(0, 2));
    const sizes = error.map(Math.abs).sort();
    reach = sizes.at(-1)! || 1;
    // A few large errors would leave the rest of the map blank.
    usual = Math.min(reach, 4 * sizes[Math.floor(0.9 * sizes.length)]) || reach;
    caption.textContent = run.caption;
    if (isNewRun && rank > 0) {
      clock?.stop();
      clock = timeControl(run.t, timeUnit, index, (next) => {
        index = next;
        draw();
      });
      time.replaceChildren(clock.element);
    }
    draw();
  }

  function draw(): void {
    const label = labelOf(channels[channel]);
    const errorLabel = usual < reach ? `${label}, clipped` : label;
    const colors = [colorScale(label, values), colorScale(label, values), colorScale(errorLabel, [-usual, usual])];
    const now = fields.map((field) => field.subarray(index * nodes, (index + 1) * nodes));
    maps.forEach((chart, k) =>
      chart.draw(
        plane?.scene(now[k], colors[k]) ?? {
          ...line!.history(run.t, timeLabel, fields[k], colors[k]),
          cursor: { y: run.t[index] },
        },
      ),
    );
    if (plane) return;
    const [truth, predicted, error] = fields.map(
      (field, k): LiveSeries => line?.series(now[k]) ?? { x: run.t, y: field },
    );
    const x = line?.x ?? { label: timeLabel, domain: extent([run.t]) };
    curves[0].draw({
      x,
      y: roomy(label, values),
      series: [
        { ...truth, ...TRUTH, opacity: 0.55 },
        { ...predicted, ...PREDICTION },
      ],
    });
    curves[1].draw({ x, y: roomy(label, [-reach, reach]), series: [{ ...error, color: 'red', size: 1.5 }] });
  }

  select(run, channel);
}
