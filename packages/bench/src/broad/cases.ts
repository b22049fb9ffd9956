import type { Inputs, Sizes } from './inputs.js';

/** A command in which one size, `n`, grows. One with no size is run once. */
export interface Case {
  /** What `n` counts, and its smaller value. */
  readonly grows?: readonly [what: string, small: number];
  readonly command: (n: number, inputs: Inputs) => Promise<string[]>;
}

type Value = string | number | Promise<string>;

/** Splits a template into words at its own spaces, and not at those in a path. */
async function words(texts: TemplateStringsArray, ...values: Value[]): Promise<string[]> {
  const parts = texts.map((text) => text.replaceAll(' ', '\0'));
  return String.raw({ raw: parts }, ...(await Promise.all(values.map(async (value) => value)))).split('\0');
}

const once = (command: Case['command']): Case => ({ command });
const growing = (what: string, small: number, command: Case['command']): Case => ({ grows: [what, small], command });

/** On wasm, so that the seconds of the C compiler do not hide the growth. */
const fit = (what: Exclude<keyof Sizes, 'mesh'>, small: number, rest: Sizes = {}): Case =>
  growing(what, small, (n, { runs }) => words`pnode fit ${runs({ ...rest, [what]: n })} --steps 100 --device wasm`);

const read = (format: string, cells: number): Case =>
  growing('cells', cells, (n, { run }) => words`call readRun ${run(format, { cells: n, times: 131 })}`);

/** The sizes are odd ones, to which nothing was tuned. The job is in proportion to each, or less. */
export const CASES: Readonly<Record<string, Case>> = {
  help: once(() => words`pnode --help`),
  devices: once(() => words`pnode devices`),
  'simulate/run': growing('cells', 311, (n) => words`pnode simulate burgers --set nx=${n} --out run.npz`),
  'simulate/sweep': growing('runs', 7, (n) => words`pnode simulate burgers --set nx=83 --hypercube ${n} --out runs`),
  'inspect/runs': growing('runs', 71, (n, { runs }) => words`pnode inspect ${runs({ runs: n })}`),
  'inspect/cells': growing('cells', 1709, (n, { runs }) => words`pnode inspect ${runs({ cells: n })}`),
  'fit/cells': fit('cells', 211),
  'fit/mesh': fit('cells', 1709, { mesh: true }),
  'fit/times': fit('times', 433),
  'fit/runs': fit('runs', 71),
  'fit/channels': fit('channels', 3),
  'fit/parameters': fit('parameters', 3, { runs: 71 }),
  'fit/trials': once((_, { runs }) => words`pnode fit ${runs()} --steps 3000`),
  'cross-validate': growing(
    'runs',
    13,
    (n, { runs }) => words`pnode cross-validate ${runs({ runs: n })} --folds 3 --steps 100 --device wasm`,
  ),
  suggest: growing('points', 23, (n, { model }) => words`pnode suggest ${model()} --count ${n}`),
  'predict/cells': growing(
    'cells',
    311,
    (n, { model }) => words`pnode predict ${model({ cells: n })} --set p0=1.5 p1=1.5 --band --out run.npz`,
  ),
  'predict/times': growing(
    'times',
    5003,
    (n, { model }) => words`pnode predict ${model()} --set p0=1.5 p1=1.5 --times 0:0.9:${n} --out run.npz`,
  ),
  'predict/table': growing(
    'rows',
    53,
    (n, { model, table }) => words`pnode predict ${model()} --params ${table(n)} --out runs`,
  ),
  'predict/probes': growing(
    'rows',
    211,
    (n, { model, table }) =>
      words`pnode predict ${model()} --params ${table(n)} --probe 0.3 0.6 --integral --derivatives --out table.csv`,
  ),
  'predict/field': growing(
    'times',
    10_007,
    (n, { field }) => words`pnode predict ${field('tuned')} --times 0:${n / 100}:${n} --out run.csv`,
  ),
  calibrate: growing(
    'cells',
    311,
    (n, { model, run }) => words`pnode calibrate ${model({ cells: n })} ${run('npz', { cells: n })}`,
  ),
  view: growing('cells', 311, (n, { model }) => words`pnode view ${model({ cells: n })} --out page.html`),
  'learn/series': growing('time', 23, (n, { series }) => words`pnode learn ${series('lorenz', n)} --out field.pnode`),
  'learn/grid': growing('time', 37, (n, { series }) => words`pnode learn ${series('kuramoto', n)} --out field.pnode`),
  'analyze/trajectory': growing(
    'samples',
    10_007,
    (n) => words`pnode analyze trajectory lorenz --samples ${n} --csv path.csv --figure path.svg`,
  ),
  'analyze/fixed-points': growing('tries', 311, (n) => words`pnode analyze fixed-points lorenz --tries ${n}`),
  'analyze/lyapunov': growing(
    'time',
    131,
    (n, { field }) => words`pnode analyze lyapunov ${field('tuned')} --duration ${n}`,
  ),
  'analyze/lyapunov-relu': growing(
    'time',
    3,
    (n, { field }) => words`pnode analyze lyapunov ${field('paper')} --transient 1 --duration ${n}`,
  ),
  'analyze/lyapunov-kuramoto': growing(
    'exponents',
    2,
    (n) => words`pnode analyze lyapunov kuramoto --transient 7 --duration 53 --count ${n}`,
  ),
  'analyze/section': growing('time', 311, (n) => words`pnode analyze section lorenz --plane z=27 --duration ${n}`),
  'analyze/spectrum': growing('samples', 30_011, (n) => words`pnode analyze spectrum lorenz --samples ${n}`),
  'analyze/response': growing(
    'values',
    7,
    (n) => words`pnode analyze response oscillator --set F=0.01 --vary omega=0.5:1.5:${n}`,
  ),
  'analyze/orbit-diagram': growing(
    'values',
    23,
    (n) => words`pnode analyze orbit-diagram rossler --vary c=3:6:${n} --figure orbits.svg`,
  ),
  'analyze/bifurcations': growing('steps', 211, (n) => words`pnode analyze bifurcations lorenz --vary rho=0:30:${n}`),
  'analyze/doublings': once(() => words`pnode analyze doublings duffing --vary gamma=0.2:0.3`),
  'analyze/basins': growing('columns', 7, (n) => words`pnode analyze basins duffing --box x=-2:2:${n} y=-2:2:23`),
  reproduce: growing('cells', 53, (n) => words`pnode reproduce burgers-1 --set nx=${n} nt=71 --steps 100`),
  'solve/states': growing('states', 311, (n) => words`call solve ${n} 23`),
  'solve/time': growing('time', 311, (n) => words`call solve 13 ${n}`),
  'odeint/batch': growing('rows', 1709, (n) => words`call odeint ${n} 13`),
  'odeint/times': growing('times', 433, (n) => words`call odeint 13 ${n}`),
  'fom/flame': growing('columns', 13, (n) => words`call simulate flame nx=${n} ny=11 nt=37`),
  'fom/nozzle': growing('steps', 71, (n) => words`call simulate nozzle nx=83 nt=${n}`),
  'readRun/npz': read('npz', 7001),
  'readRun/npy': read('npy', 7001),
  'readRun/h5': read('h5', 1709),
  'readRun/pvd': read('pvd', 1709),
  'readRun/csv': read('csv', 433),
  loadModel: growing('predictions', 211, (n, { model }) => words`call predict ${model()} ${n}`),
};
