import { type Color, extent, type LiveSeries, type Scene } from '@pnode/plot/live';
import { choice } from '../controls/choice.js';
import { nearestIndex } from '../controls/time.js';
import { h } from '../dom.js';
import { labelOf, showNumber, withUnit } from '../labels.js';
import type { Shell } from '../shell.js';
import { nearestNode, type Space } from './space.js';
import type { Snapshots, Subject } from './subject.js';
import type { Scales } from './survey.js';
import { bandAround, colorScale, lineView, type LineView, planeView, roomy, strided } from './views.js';

/** What the charts are drawn from. */
export interface Shown {
  readonly subject: Subject;
  readonly scales?: Scales;
  /** The snapshot at the sliders. */
  readonly frame?: Snapshots;
  /** The run through time. While a slider moves, it may be that of a moment ago. */
  readonly overview?: Snapshots;
}

export interface Pictures {
  draw(shown: Shown): void;
  /** Whether the snapshot is drawn with its band. */
  needsBand(): boolean;
  probe(): number;
}

interface Hooks {
  /** Something was chosen, and the charts are out of date. */
  readonly redraw: () => void;
  readonly seek: (t: number) => void;
}

const dot = (x: number, y: number, color: Color = 'blue'): LiveSeries => ({
  x: [x],
  y: [y],
  line: 'none',
  size: 4.5,
  color,
});

const LATENT_COLORS: readonly Color[] = ['blue', 'red', 'green', 'purple', 'orange', 'sky'];

/** The latent coordinates against time. Of many, those that vary most. */
function latentScene(latent: Scales['latent'], frame: Snapshots, overview: Snapshots, time: Scene['x']): Scene {
  const width = (k: number): number => latent[k][1] - latent[k][0];
  const widest = [...latent.keys()].sort((a, b) => width(b) - width(a)).slice(0, LATENT_COLORS.length);
  const shown = widest.sort((a, b) => a - b);
  const series = [
    ...shown.map((k, i) => ({
      x: overview.t,
      y: strided(overview.z!, k, latent.length),
      color: LATENT_COLORS[i],
      size: 1.5,
    })),
    ...shown.map((k, i) => ({ ...dot(frame.t[0], frame.z![k], LATENT_COLORS[i]), size: 3.5 })),
  ];
  return { x: time, y: roomy('z', extent(shown.map((k) => latent[k]))), series, cursor: { x: frame.t[0] } };
}

/** Fills a shell with the charts that suit a space: a curve or a map, the probe, and the latent path. */
export function mountPictures(shell: Shell, space: Space, first: Subject, hasLatent: boolean, hooks: Hooks): Pictures {
  const { redraw, seek } = hooks;
  const { nodes, directions, coordinate } = space;
  const [rank, count] = [directions.length, first.channels.length];
  const time = { label: labelOf({ name: 't', unit: first.timeUnit }), domain: extent([first.times]) };
  const middle = directions.map(({ domain }) => (domain[0] + domain[1]) / 2);
  const plane = rank > 1 ? planeView(space, () => probeAt(place)) : undefined;
  const nodeAt = (point: readonly number[]): number => nearestNode(space, plane?.project(point) ?? point);
  let place: readonly number[] = middle;
  let [channel, showsBand, probe] = [0, false, nodeAt(place)];
  let line: LineView | undefined;
  let widestBand: { subject: Subject; byChannel: number[] } | undefined;

  function probeAt(point: readonly number[]): void {
    probe = nodeAt((place = point));
    redraw();
  }
  const main = shell.chart({
    description: rank > 0 ? 'The prediction. The arrow keys move the probe.' : 'The prediction through time.',
    onPoint: (x, y) => (rank === 0 ? seek(x) : probeAt(plane?.pointAt(x, y) ?? [x])),
  });
  const names = first.channels.map(({ name }) => name);
  const layers = choice('Layer', ['Value', 'Error band'], (index) => {
    showsBand = index === 1;
    redraw();
  })!;
  const picker = choice('Channel', names, (index) => {
    channel = index;
    redraw();
  });
  shell.tools.append(h('h3', 'pn-heading', 'Prediction'), ...(plane ? [layers] : []), ...(picker ? [picker] : []));
  layers.hidden = first.level === undefined;
  if (plane?.controls) shell.stage.append(plane.controls);

  function followHistory(x: number, t: number): void {
    seek(t);
    probeAt([x]);
  }
  const history = rank === 1 ? shell.panel('Space and time', { onPoint: followHistory }) : undefined;
  const series = rank > 0 ? shell.panel('Probe', { onPoint: seek }) : undefined;
  const phase = rank === 0 && count > 1 ? shell.panel('Phase plane') : undefined;
  const path = hasLatent ? shell.panel('Latent path', { onPoint: seek }) : undefined;
  let lastHistory: { run: Snapshots; channel: number; values: Float64Array } | undefined;

  function draw(shown: Shown): void {
    const { subject, scales, frame, overview } = shown;
    if (!scales) return;
    layers.hidden = subject.level === undefined;
    const { unit } = subject.channels[channel];
    const label = labelOf(subject.channels[channel]);
    const [y, color] = [roomy(label, scales.channels[channel]), colorScale(label, scales.channels[channel])];
    const bandLabel = subject.level === undefined ? undefined : `with its ${Math.round(100 * subject.level)}% band`;
    const [values, half] = [frame?.u, frame?.band].map((own) => own && strided(own, channel, count));

    if (plane && values && showsBand && half) {
      if (widestBand?.subject !== subject)
        widestBand = {
          subject,
          byChannel: names.map((_, c) => extent([strided(overview?.band ?? frame!.band!, c, count), [0]])[1]),
        };
      const scale = { label: `± ${label}`, domain: [0, widestBand.byChannel[channel]], scheme: 'magma' } as const;
      main.draw(plane.scene(half, scale, probe));
    } else if (plane) main.draw(plane.scene(values ?? new Float64Array(nodes).fill(NaN), color, probe));
    else if (rank === 1 && (line ??= values && lineView(space, values))) {
      const curve = values ? [{ ...line.series(values, half), label: bandLabel }] : [];
      const probed = values ? [dot(coordinate(probe, 0), values[probe])] : [];
      main.draw({ x: line.x, y, series: [...curve, ...probed], cursor: { x: coordinate(probe, 0) } });
    }
    if (!frame || !overview || !values) {
      for (const chart of [series ?? main, history, phase, path]) chart?.draw({ x: time, y: { ticks: [] } });
      series?.caption('');
      return;
    }

    const [now, value] = [frame.t[0], values[probe]];
    const [course, widths] = [overview.u, overview.band].map(
      (own) => own && strided(own, probe * count + channel, nodes * count),
    );
    const curve = {
      x: overview.t,
      y: course!,
      band: bandAround(course!, widths),
      label: rank === 0 ? bandLabel : undefined,
    };
    const width = half?.[probe] ?? widths?.[nearestIndex(overview.t, now)];
    const reading = withUnit(showNumber(value) + (width === undefined ? '' : ` ± ${showNumber(width, 2)}`), unit);
    const where = directions.map(({ name }, k) => `${name} = ${showNumber(coordinate(probe, k), 3)}`).join(', ');
    const through = { ...y, label: where ? `${label} at ${where}` : label };
    (series ?? main).draw({ x: time, y: through, series: [curve, dot(now, value)], cursor: { x: now } });
    series?.caption(reading);

    if (history && line) {
      if (lastHistory?.run !== overview || lastHistory.channel !== channel)
        lastHistory = { run: overview, channel, values: strided(overview.u, channel, count) };
      const map = line.history(overview.t, time.label, lastHistory.values, { ...color, label: '' });
      history.draw({ ...map, cursor: { x: coordinate(probe, 0), y: now } });
    }
    if (phase) {
      const other = (channel + 1) % count;
      const up = roomy(labelOf(subject.channels[other]), scales.channels[other]);
      phase.draw({
        x: y,
        y: up,
        series: [{ x: course!, y: strided(overview.u, other, count) }, dot(value, frame.u[other])],
      });
    }
    if (
      frame.z &&
      overview.z?.length === overview.t.length * scales.latent.length &&
      frame.z.length === scales.latent.length
    ) {
      const { length } = scales.latent;
      path?.draw(latentScene(scales.latent, frame, overview, time));
      path?.caption(
        `${length > LATENT_COLORS.length ? `${LATENT_COLORS.length} of ` : ''}${length} coordinate${length > 1 ? 's' : ''}`,
      );
    }
  }

  return { draw, needsBand: () => !plane || showsBand, probe: () => probe };
}
