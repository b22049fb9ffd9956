export type Values = Readonly<Record<string, number>>;

/** A parameter or a state over a range, at `count` evenly spaced values where the tool samples it. */
export interface NamedSpan {
  readonly name: string;
  readonly from: number;
  readonly to: number;
  readonly count?: number;
}

/** What turns a source into a system. */
export interface SubjectOptions {
  /** Parameters, and a problem's settings. */
  readonly set?: Values;
  /** A state to whose equation `force·cos(frequency·t)` is added. */
  readonly force?: string;
  /** The period of a problem's own forcing, or the parameter that is its angular frequency. */
  readonly period?: number;
  readonly frequency?: string;
}

/** Each tool takes some of these, as `TOOLS` lists. Their defaults are those of @pnode/phase. */
export interface ToolOptions {
  readonly start?: readonly number[];
  readonly transient?: number;
  readonly duration?: number;
  readonly tolerance?: number;
  readonly samples?: number;
  /** The state to measure or draw. Default: the first. */
  readonly state?: string;
  readonly vary?: NamedSpan;
  /** Ranges of states. */
  readonly box?: readonly NamedSpan[];
  /** How many exponents, pairs or doublings. */
  readonly count?: number;
  readonly tries?: number;
  readonly imperfection?: number;
  readonly plane?: { readonly state: string; readonly value: number };
  readonly direction?: 'rising' | 'falling' | 'both';
  readonly phase?: number;
  readonly inherit?: boolean;
  readonly turns?: number;
  /** The true system, and what is set in it. */
  readonly truth?: string;
  readonly truthSet?: Values;
  readonly shifts?: readonly number[];
}

export interface AnalyzeOptions extends SubjectOptions, ToolOptions {
  /** Where to write the numbers, and the figure as SVG. */
  readonly csv?: string;
  readonly figure?: string;
  /** For sweeps and ensembles. Default: one for each core. */
  readonly threads?: number;
  readonly onProgress?: (done: number, total: number) => void;
}

export type ToolOption = keyof (SubjectOptions & ToolOptions);

export interface ToolEntry {
  readonly description: string;
  /** Besides `set`, which all take. */
  readonly options: readonly ToolOption[];
  readonly required?: readonly ToolOption[];
}

const FOLLOWING = ['start', 'transient', 'duration', 'tolerance', 'force', 'period', 'frequency'] as const;

/** This module imports nothing, so that the command can list the tools without loading them. */
export const TOOLS = {
  trajectory: { description: 'one trajectory', options: ['samples', ...FOLLOWING] },
  'fixed-points': { description: 'equilibria and their stability', options: ['box', 'tries'] },
  lyapunov: { description: 'Lyapunov exponents and the Kaplan–Yorke dimension', options: ['count', ...FOLLOWING] },
  separation: { description: 'the largest exponent, from pairs that start close', options: ['count', ...FOLLOWING] },
  section: {
    description: 'a Poincaré section, or without a plane a stroboscopic one',
    options: ['plane', 'direction', 'phase', ...FOLLOWING],
  },
  'return-map': { description: 'each maximum of a state against the one before', options: ['state', ...FOLLOWING] },
  spectrum: { description: 'the power spectrum of a state', options: ['state', 'samples', ...FOLLOWING] },
  response: {
    description: 'the steady amplitude under a forcing, and its peak',
    required: ['vary'],
    options: ['state', ...FOLLOWING],
  },
  'orbit-diagram': {
    description: 'the long-term motion along a parameter',
    required: ['vary'],
    options: ['state', 'inherit', ...FOLLOWING],
  },
  bifurcations: {
    description: 'equilibria along a parameter, with folds, branch points and Hopf points',
    required: ['vary'],
    options: ['state', 'box', 'tries', 'imperfection'],
  },
  'periodic-orbit': { description: 'a periodic orbit and its Floquet multipliers', options: ['turns', ...FOLLOWING] },
  doublings: {
    description: 'period doublings along a parameter',
    required: ['vary'],
    options: ['count', ...FOLLOWING],
  },
  basins: { description: 'which attractor each start in a plane reaches', required: ['box'], options: FOLLOWING },
  errors: {
    description: "a model's local, natural and stability errors against the true system",
    required: ['truth'],
    options: ['truthSet', 'start', 'duration', 'samples', 'tolerance'],
  },
  latent: {
    description: 'principal components of a path, and walks along the first',
    options: ['shifts', 'start', 'duration', 'samples', 'tolerance'],
  },
} as const satisfies Record<string, ToolEntry>;

export type ToolName = keyof typeof TOOLS;
