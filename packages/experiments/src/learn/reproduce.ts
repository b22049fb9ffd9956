import { checkOptions } from '@pnode/engine';
import type { Values } from '@pnode/fom';
import { writeBytes } from '@pnode/io/node';
import { learn, paperField, tunedField, type LearnOptions } from '@pnode/train';
import { choose } from '../choose.js';
import { openNamedDevice } from '../devices.js';
import { checkFigureFolder, writeFigures } from '../figures.js';
import { checkOutput } from '../output.js';
import { claimsPage } from '../report/claims.js';
import { saveReport } from '../report/file.js';
import { TRAINING_KEYS, type FitChoices } from '../training.js';
import { RECIPES } from './choices.js';
import type { Claim } from './studies/claims.js';
import { duffingStudy, resonanceStudy } from './studies/forced.js';
import { bifurcationStudy } from './studies/lorenz-bifurcations.js';
import { capacityStudy, farStartStudy, lorenzStudy } from './studies/lorenz.js';
import { kuramotoStudy } from './studies/kuramoto.js';
import { schemeStudy } from './studies/schemes.js';
import type { Bench, Study } from './studies/study.js';
import { burgersStudy, solitonStudy, solitonsStudy } from './studies/waves.js';

/** The experiments of Lopez Garcia and Rivero Jimenez, "Phase space learning with neural networks", by name. */
export const studies: Readonly<Record<string, Study>> = {
  schemes: schemeStudy,
  resonance: resonanceStudy,
  duffing: duffingStudy,
  lorenz: lorenzStudy,
  'lorenz-capacity': capacityStudy,
  'lorenz-far-starts': farStartStudy,
  'lorenz-bifurcations': bifurcationStudy,
  'viscous-burgers': burgersStudy,
  'kdv-single': solitonStudy,
  'kdv-multi': solitonsStudy,
  kuramoto: kuramotoStudy,
};

export interface StudyOptions extends FitChoices, Pick<LearnOptions, 'onProgress' | 'signal'> {
  /** Where the main model is saved. Default `<name>.pnode`. */
  readonly out?: string;
  /** A folder for the figures as SVG files. They are in the report page in any case. */
  readonly figures?: string;
  readonly set?: Values;
}

export interface ClaimReport {
  readonly claims: readonly Claim[];
  /** For everything: simulating, learning and measuring. */
  readonly seconds: number;
  readonly description: string;
  /** The main model's file, and what was chosen for it. */
  readonly file: string;
  readonly notes: readonly string[];
  readonly equations: readonly string[];
  /** The report page, beside the model. */
  readonly page?: string;
  /** The files written. */
  readonly figures: readonly string[];
}

/** Simulates an experiment's data, learns from them with the ordinary `learn`, and measures each of the paper's claims. */
export async function reproduceClaims(name: string, options: StudyOptions = {}): Promise<ClaimReport> {
  checkOptions('reproduceClaims', options, [...TRAINING_KEYS, 'figures', 'set']);
  const study = choose('experiment', studies, name);
  const started = performance.now();
  const { recipe = 'tuned', out = `${name}.pnode`, figures: folder, seed, latent, signal, onProgress } = options;
  const unused = (['model', 'steps', 'set', ...(study.isLatent ? [] : (['latent'] as const))] as const).find(
    (key) => options[key] !== undefined,
  );
  if (unused) throw new RangeError(`--${unused} does not apply to the experiment ${name}. Leave it out.`);
  const isPaper = choose('recipe', RECIPES, recipe) === paperField;
  const device = await openNamedDevice(options);
  await checkOutput(out);
  if (folder !== undefined) await checkFigureFolder(folder);

  const bench: Bench = {
    isPaper,
    latent,
    seed: seed ?? 0,
    report(stage) {
      signal?.throwIfAborted();
      onProgress?.({ stage });
    },
    learn: (runs, { paper, both, latent: size } = {}) =>
      learn(runs, {
        recipe: isPaper ? paperField({ ...paper, ...both }) : tunedField(both),
        latent: size,
        seed,
        device,
        signal,
        onProgress,
      }),
  };
  const findings = await study.run(bench);
  const { model, claims } = findings;
  await writeBytes(out, model.toBytes());
  const drawn = findings.draw();
  const figures = folder === undefined ? [] : await writeFigures(folder, name, drawn);
  const page = await saveReport(out, await claimsPage(name, study.description, findings, drawn));
  const { notes, equations } = model.info;
  return {
    claims,
    seconds: (performance.now() - started) / 1000,
    description: study.description,
    file: out,
    notes,
    equations,
    page,
    figures,
  };
}
