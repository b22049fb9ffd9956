import { sizeOf } from '@pnode/engine';
import type { FieldModel, Model } from '@pnode/model';
import { parameterControls } from '../controls/parameters.js';
import { timeControl } from '../controls/time.js';
import { messageOf, mountShell } from '../shell.js';
import type { Values, Viewer } from '../types.js';
import { coalesce } from '../work.js';
import { runDownloads } from './downloads.js';
import { mountPictures } from './pictures.js';
import { spaceOf } from './space.js';
import { type Snapshots, subjectOf } from './subject.js';
import { predictInPieces, type Scales, scalesOf, spread, steadied, survey, widened } from './survey.js';

/** The run behind the small charts has about this many values, unless that is too few times to draw a curve. */
const [OVERVIEW_VALUES, LEAST_TIMES, MOST_VALUES] = [2 ** 15, 64, 2 ** 23];
/** The first snapshot is often blank, so the viewer opens at this share of the run. */
const OPENING = 0.3;

/** The viewer of a model that predicts runs. A slider move costs one snapshot; the rest follows in the background. */
export function mountRuns(
  parent: Element,
  model: Model | FieldModel,
  start: Values,
  initial?: ArrayLike<number>,
): Viewer {
  let subject = subjectOf(model, initial);
  const { times, shape, channels } = subject;
  const [space, size] = [spaceOf(shape, subject.geometry), sizeOf(shape)];
  const coarse = spread(
    times,
    Math.ceil(Math.max(2, OVERVIEW_VALUES / size, Math.min(LEAST_TIMES, MOST_VALUES / size))),
  );
  let [mu, index] = [start, Math.round(OPENING * (times.length - 1))];
  let [isHeld, isDisposed] = [false, false];
  let [base, scales]: (Scales | undefined)[] = [];
  let [frame, overview]: (Snapshots | undefined)[] = [];
  let overviewOf: { subject: unknown; mu: Values } | undefined;
  const now = (): Float64Array => times.subarray(index, index + 1);

  const isWanted = (): boolean => !isDisposed;

  const showFrame = coalesce(async () => {
    if (isDisposed) return;
    try {
      frame = await subject.predict(mu, now(), pictures.needsBand());
      shell.notify(frame.outside);
    } catch (error) {
      frame = undefined;
      shell.notify([messageOf(error)]);
    }
    pictures.draw({ subject, scales, frame, overview });
  });

  const showOverview = coalesce(async () => {
    const asked = { subject, mu };
    if (overviewOf?.subject !== subject || overviewOf.mu !== mu) {
      shell.setBusy(true);
      // A run that diverges leaves the small charts empty, and `showFrame` says why.
      overview = await predictInPieces(subject, mu, coarse, true, isWanted).catch(() => undefined);
      overviewOf = asked;
      if (isDisposed) return;
    }
    // Scales never change under a held slider.
    if (overview && !isHeld) {
      const own = scalesOf(channels.length, [overview]);
      scales = widened((base ??= own), own);
    }
    pictures.draw({ subject, scales, frame, overview });
    shell.setBusy(mu !== asked.mu || subject !== asked.subject);
  });

  const trained =
    model.kind === 'field' ? [] : model.info.errors.filter(({ split }) => split === 'train').map((run) => run.mu);
  const sliders = parameterControls(subject.parameters, mu, trained, (name, value, isFinal) => {
    if (mu[name] !== value) mu = { ...mu, [name]: value };
    isHeld = !isFinal;
    void showFrame();
    void showOverview();
  });
  const shell = mountShell(parent, sliders);
  const clock = timeControl(times, subject.timeUnit, index, (next) => {
    index = next;
    void showFrame();
  });
  const hasLatent = model.kind === 'surrogate' || (model.isLatent && model.info.window === 1);
  const pictures = mountPictures(shell, space, subject, hasLatent, {
    redraw: () => void showFrame(),
    seek: (t) => clock.seek(t),
  });
  shell.stage.append(clock.element);
  const wholeOverview = async (): Promise<Snapshots> => (await predictInPieces(subject, mu, coarse, true, () => true))!;
  shell.offer(runDownloads(space, () => ({ subject, mu, t: now(), probe: pictures.probe(), overview: wholeOverview })));

  const load = coalesce(async () => {
    shell.setBusy(true);
    const runs = await survey(subject, mu, isWanted);
    if (runs.length > 0) scales = base = steadied(base, scalesOf(channels.length, runs));
    await showFrame();
    void showOverview();
  });

  return {
    ready: load(),
    update(next) {
      subject = subjectOf(next, initial);
      return load();
    },
    dispose() {
      isDisposed = true;
      clock.stop();
      shell.dispose();
    },
  };
}
