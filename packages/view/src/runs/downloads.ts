import { range } from '@pnode/engine';
import { encodeRun } from '@pnode/io';
import { type Column, type Download, toCsv } from '../controls/download.js';
import { labelOf } from '../labels.js';
import type { Named, Values } from '../types.js';
import type { Space } from './space.js';
import type { Snapshots, Subject } from './subject.js';
import { strided } from './views.js';

/** What is on show when a button is pressed. */
interface Shown {
  readonly subject: Subject;
  readonly mu: Values;
  readonly t: Float64Array;
  readonly probe: number;
  /** The run as the small charts have it. */
  readonly overview: () => Promise<Snapshots>;
}

/** A column for each channel and its band, from every `stride`-th node that starts at `node`. */
function channelColumns(channels: readonly Named[], { u, band }: Snapshots, node: number, stride: number): Column[] {
  return channels.flatMap((channel, c): Column[] => {
    const pick = (values: Float64Array): Float64Array =>
      strided(values, node * channels.length + c, stride * channels.length);
    const own: Column = [labelOf(channel), pick(u)];
    return band ? [own, [labelOf({ ...channel, name: `${channel.name} band` }), pick(band)]] : [own];
  });
}

export function runDownloads({ nodes, directions, coordinate }: Space, shown: () => Shown): Download[] {
  const snapshot: Download = {
    label: 'Snapshot .csv',
    file: 'snapshot.csv',
    async make() {
      const { subject, mu, t } = shown();
      const places = directions.map((own, k): Column => [
        labelOf(own),
        range(nodes).map((node) => coordinate(node, k)),
      ]);
      return toCsv([...places, ...channelColumns(subject.channels, await subject.predict(mu, t, true), 0, 1)]);
    },
  };
  const series: Download = {
    label: directions.length > 0 ? 'Probe .csv' : 'Series .csv',
    file: directions.length > 0 ? 'probe.csv' : 'series.csv',
    async make() {
      const { subject, probe, overview } = shown();
      const run = await overview();
      const time = labelOf({ name: 't', unit: subject.timeUnit });
      return toCsv([[time, run.t], ...channelColumns(subject.channels, run, probe, nodes)]);
    },
  };
  const whole: Download = {
    label: 'Whole run .npz',
    file: 'run.npz',
    make: async () => encodeRun(await shown().subject.whole(shown().mu)),
  };
  return directions.length > 0 ? [snapshot, series, whole] : [series, whole];
}
