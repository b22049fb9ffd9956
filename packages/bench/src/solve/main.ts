// Times the float64 `solve` against SciPy and other JavaScript solvers at equal achieved error, and prints a table.
// Arguments, if any, name the problems to run. PNODE_PYTHON names an interpreter that has SciPy.
import { solve } from '@pnode/ode/float64';
import { jsonOnOneThread, ownScript, peerScript } from '../child.js';
import type { Job, Timings } from './job.js';
import { PROBLEMS, type BenchProblem } from './problems.js';

const ERRORS = [1e-3, 1e-5, 1e-7];
/** Four to a decade, from 1e-2 to 1e-13. */
const TOLERANCES = Array.from({ length: 45 }, (_, i) => 10 ** (-2 - i / 4));

const node = ownScript('solve/time.js');
const python = peerScript('scipy_peer.py');

interface Best {
  readonly solver: string;
  readonly ms: number;
}

/** For each error, the quickest of `solvers` and its time. */
function fastest(command: string[], solvers: string[], job: Omit<Job, 'solver'>): Best[] {
  const all = solvers.map((solver) => jsonOnOneThread<Timings>([...command, JSON.stringify({ ...job, solver })]));
  return ERRORS.map((_, i) =>
    solvers.map((solver, k) => ({ solver, ms: all[k][i] ?? Infinity })).reduce((a, b) => (b.ms < a.ms ? b : a)),
  );
}

function printRows({ name, stiff, rhs, y0, end, floor }: BenchProblem): void {
  // SciPy's reaching the same values, which it must in order to be timed, is the check on them.
  const reference = solve(rhs, y0, [0, end], { rtol: 1e-14, atol: 1e-14 * floor }).y[1];
  const job = { problem: name, y0, end, floor, reference, tolerances: TOLERANCES, errors: ERRORS };
  const ours = fastest(node, ['pnode'], job);
  const scipy = fastest(python, stiff ? ['LSODA', 'Radau', 'BDF'] : ['LSODA', 'RK45', 'DOP853'], job);
  const [odex, cashKarp] = ['odex', 'ode45-cash-karp'].map((solver) => fastest(node, [solver], job));
  ERRORS.forEach((error, i) => {
    const compare = ({ ms }: Best): string =>
      ms === Infinity
        ? 'fails'
        : `${Number(ms.toPrecision(3))} (${(ms / ours[i].ms).toFixed(ms < 10 * ours[i].ms ? 1 : 0)}×)`;
    const cells = [
      name,
      error.toExponential(),
      ours[i].ms.toPrecision(3),
      `${compare(scipy[i])} ${scipy[i].solver}`,
      compare(odex[i]),
      compare(cashKarp[i]),
    ];
    console.log(`| ${cells.join(' | ')} |`);
  });
}

const names = process.argv.slice(2);
const known = PROBLEMS.map(({ name }) => name);
const unknown = names.find((name) => !known.includes(name));
if (unknown !== undefined) throw new Error(`There is no problem "${unknown}". The problems are ${known.join(', ')}.`);

console.log('| Problem | Error | `solve`, ms | Fastest SciPy, ms | odex, ms | ode45-cash-karp, ms |');
console.log('|---|---|---|---|---|---|');
PROBLEMS.filter(({ name }) => names.length === 0 || names.includes(name)).forEach(printRows);
