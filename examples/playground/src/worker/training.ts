import { openDevice, type Device } from '@pnode/engine';
import type { FieldModel, Model } from '@pnode/model';
import { fit, learn, recipes, tunedField, type FitProgress, type LearnProgress } from '@pnode/train';
import type { Notify, Settings, Trained, Witness } from '../protocol.js';
import type { Data } from './data.js';
import { attempt } from './witness.js';

export interface Job {
  readonly data: Data;
  readonly witness: Witness;
  readonly settings: Settings;
  readonly notify: Notify;
  readonly signal: AbortSignal;
}

/** The share of the time that previews may take from training. */
const PREVIEW_SHARE = 0.2;

/** Each is opened once, as a GPU is slow to open. */
const devices: Partial<Record<Settings['device'], Device>> = {};
const deviceFor = async ({ device }: Settings): Promise<Device> => (devices[device] ??= await openDevice(device));

async function fitSurrogate({ data, witness, settings, notify, signal }: Job): Promise<Model> {
  const device = await deviceFor(settings);
  notify({ type: 'device', description: device.description });
  let [due, shownScore, showing] = [0, NaN, Promise.resolve()];

  async function show(progress: FitProgress): Promise<void> {
    [due, shownScore] = [Infinity, progress.bestScore];
    const draft = await progress.preview();
    // Only the compiling is timed, as training goes on during each wait.
    const [began, pending, ended] = [performance.now(), attempt(draft, witness), performance.now()];
    const found = await pending;
    draft.dispose();
    if (found) notify({ type: 'attempt', attempt: found });
    due = began + (ended - began) / PREVIEW_SHARE;
  }

  function onProgress(progress: FitProgress): void {
    const { stage, step, steps, loss, score } = progress;
    notify({ type: 'step', stage, step, steps, loss, score });
    if (step === steps || signal.aborted) notify({ type: 'status', text: 'Measuring the model…' });
    else if (performance.now() >= due && progress.bestScore !== shownScore) showing = show(progress);
  }

  const { steps, latent } = settings;
  const model = await fit(data.runs, { recipe: recipes[settings.recipe], steps, latent, device, onProgress, signal });
  await showing;
  return model;
}

async function learnField({ data, settings, notify, signal }: Job): Promise<FieldModel> {
  const device = await deviceFor(settings);
  notify({ type: 'device', description: 'Least squares, in float64 on the CPU' });

  function onProgress({ stage, step, steps, loss }: LearnProgress): void {
    if (step === undefined || steps === undefined || loss === undefined) {
      return notify({ type: 'status', text: `${stage}…` });
    }
    // Only a network uses the device.
    notify({ type: 'device', description: device.description });
    notify({ type: 'step', stage, step, steps, loss });
  }

  const recipe = tunedField(settings.field === 'network' ? { hidden: [48, 48] } : {});
  return learn(data.runs, { recipe, device, onProgress, signal });
}

/** The same calls as a program in Node makes. */
export async function trainModel(job: Job): Promise<Trained> {
  const model = await (job.data.kind === 'surrogate' ? fitSurrogate(job) : learnField(job));
  const trained = { bytes: model.toBytes(), attempt: await attempt(model, job.witness) };
  model.dispose();
  return trained;
}
