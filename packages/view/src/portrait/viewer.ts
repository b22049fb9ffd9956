import type { FieldModel } from '@pnode/model';
import { type Color, extent, type LiveSeries } from '@pnode/plot/live';
import { labelledChoice } from '../controls/choice.js';
import { type Column, toCsv } from '../controls/download.js';
import { parameterControls } from '../controls/parameters.js';
import { timeControl } from '../controls/time.js';
import { h } from '../dom.js';
import { showNumber } from '../labels.js';
import { fieldTimes } from '../runs/subject.js';
import { roomy, strided } from '../runs/views.js';
import { mountShell } from '../shell.js';
import type { Values, Viewer, ViewerOptions } from '../types.js';
import { coalesce, pacer } from '../work.js';
import { arrows, beginPath, extendPath, type Path } from './paths.js';

/** A further trajectory replaces the oldest. */
const COLORS: readonly Color[] = ['blue', 'red', 'green', 'purple', 'orange'];
/** How many times the bright tail of a moving point covers. */
const TAIL = 60;
const PLAY_MS = 20_000;

/** The viewer of a vector field in its own states: a phase portrait, in which a click starts a trajectory. */
export function mountPortrait(parent: Element, first: FieldModel, start: Values, options: ViewerOptions): Viewer {
  const { states, parameters } = first.info;
  const [times, count, names] = [fieldTimes(first.info, 2000), states.length, states.map(({ name }) => name)];
  const home = Array.from(options.initial ?? first.info.start.state);
  const domains = states.map(({ range }) => extent([range], false, 0.2));
  const shown = count === 1 ? [0] : [0, count === 3 ? 2 : 1];
  let [model, mu, index, isDisposed] = [first, start, Math.round(0.1 * times.length), false];
  let tracks = [{ color: COLORS[0], path: beginPath(home, mu, times.length) }];
  let field: LiveSeries | undefined;
  let aim: { x: number; y: number } | undefined;

  const time = { label: 't', domain: extent([times]) };
  const axisOf = (k: number) => ({ label: names[k], domain: domains[k] });
  const courseOf = (path: Path, k: number): Float64Array => strided(path.states, k, count);
  const latest = (): Path => tracks.at(-1)!.path;

  /** Each trajectory, with its start, its point at the time on show, and a tail behind that. */
  function curves(across: (path: Path) => Float64Array, up: number): LiveSeries[] {
    return tracks.flatMap(({ path, color }): LiveSeries[] => {
      const [x, y] = [across(path), courseOf(path, up)];
      const part = (from: number, to: number) => ({ x: x.subarray(from, to), y: y.subarray(from, to), color });
      return [
        { x, y, color, size: 1.25, opacity: 0.75 },
        { ...part(Math.max(0, index - TAIL), index + 1), size: 2.75 },
        { ...part(0, 1), line: 'none', marker: 'diamond', size: 4 },
        { ...part(index, index + 1), line: 'none', size: 5 },
      ];
    });
  }

  function draw(): void {
    const [i, j] = shown;
    if (count === 1) main.draw({ x: time, y: axisOf(0), series: curves(() => times, 0), cursor: aim });
    else {
      // With more states, arrows in one plane would not be those that the trajectories follow.
      if (count === 2) field ??= arrows(model, mu, domains);
      const series = [...(field ? [field] : []), ...curves((path) => courseOf(path, i), j)];
      main.draw({ x: axisOf(i), y: axisOf(j), series, cursor: aim });
    }
    const y = roomy(names[i], states[i].range);
    course?.draw({ x: time, y, series: curves(() => times, i), cursor: { x: times[index] } });
    course?.caption(`${names[i]} = ${showNumber(latest().states[index * count + i])}`);
    for (const { chart, scene, parameter } of diagrams) chart.draw({ ...scene, cursor: { x: mu[parameter] } });
    shell.notify(latest().warnings);
  }

  const follow = coalesce(async () => {
    const pause = pacer();
    shell.setBusy(true);
    // Each trajectory is redone aside and swapped in whole, so that none flickers while a slider moves.
    for (const track of tracks.toReversed()) {
      if (track.path.isOver && track.path.mu === mu) continue;
      const [path, following] = [beginPath(track.path.start, mu, times.length), model];
      while (!path.isOver) {
        await pause();
        if (isDisposed) return;
        await extendPath(following, path, times);
      }
      track.path = path;
      draw();
    }
    shell.setBusy(false);
  });

  function rebuild(): Promise<void> {
    field = undefined;
    draw();
    return follow();
  }

  function launch(x: number, y: number): void {
    const state = count === 1 ? [y] : home.with(shown[0], x).with(shown[1], y);
    const color = COLORS[(COLORS.indexOf(tracks.at(-1)!.color) + 1) % COLORS.length];
    tracks = [...tracks.slice(1 - COLORS.length), { color, path: beginPath(state, mu, times.length) }];
    aim = undefined;
    void rebuild();
  }

  const sliders = parameterControls(parameters, mu, [], (name, value) => {
    if (mu[name] !== value) mu = { ...mu, [name]: value };
    void rebuild();
  });
  const shell = mountShell(parent, sliders);
  const main = shell.chart({
    description: 'The phase portrait. The arrow keys choose a point, and Enter starts a trajectory there.',
    height: 420,
    onPoint(x, y) {
      aim = { x, y };
      draw();
    },
    onPick: launch,
  });
  const pickers = (count > 2 ? ['Across', 'Up'] : []).map((label, k) => {
    const choose = (state: number): void => {
      shown[k] = state;
      void rebuild();
    };
    return labelledChoice(label, names, choose, shown[k])!;
  });
  const clear = (): void => {
    tracks = [{ color: COLORS[0], path: beginPath(home, mu, times.length) }];
    void rebuild();
  };
  const title = h('h3', 'pn-heading', count === 1 ? 'Trajectories' : 'Phase portrait');
  shell.tools.append(
    title,
    ...pickers,
    h('button', { type: 'button', className: 'pn-button', onclick: clear }, 'Reset'),
  );
  const seek = (next: number): void => {
    index = next;
    draw();
  };
  const clock = timeControl(times, undefined, index, seek, PLAY_MS);
  const unseen = count > 2 ? ' The states that are not shown start at their initial values.' : '';
  shell.stage.append(clock.element, h('p', 'pn-hint', `Click to start a trajectory.${unseen}`));

  const course = count > 1 ? shell.panel('Time series', { height: 220, onPoint: (t) => clock.seek(t) }) : undefined;
  const diagrams = (options.diagrams ?? []).map((own) => ({ ...own, chart: shell.panel(own.title, { height: 220 }) }));
  async function trajectory(): Promise<string> {
    await follow();
    const path = latest();
    return toCsv([['t', times.subarray(0, path.filled)], ...names.map((name, k): Column => [name, courseOf(path, k)])]);
  }
  shell.offer([{ label: 'Last trajectory .csv', file: 'trajectory.csv', make: trajectory }]);

  return {
    ready: rebuild(),
    update(next) {
      [model, mu] = [next as FieldModel, { ...mu }];
      return rebuild();
    },
    dispose() {
      isDisposed = true;
      clock.stop();
      shell.dispose();
    },
  };
}
