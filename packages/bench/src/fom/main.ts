// Times a flame and a nozzle run against the same schemes in SciPy, and prints a table of CPU seconds.
// PNODE_PYTHON names an interpreter that has SciPy.
import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

interface Timings {
  readonly seconds: readonly number[];
  /** Of each channel of the last snapshot. */
  readonly norms: readonly number[];
}

const REPEATS = '12';
/** Of the polynomial that SciPy's steps start from. The first is the last state itself. */
const DEGREES = [0, 3, 5, 7];

const pathOf = (relative: string): string => fileURLToPath(new URL(relative, import.meta.url));

function time(program: string, args: readonly string[]): Timings {
  const env = { ...process.env, OMP_NUM_THREADS: '1', OPENBLAS_NUM_THREADS: '1' };
  return JSON.parse(execFileSync(program, args, { env, encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] }));
}

console.log('| Problem | pnode | pnode, first run | SciPy | SciPy with extrapolated starts |');
console.log('|---|---|---|---|---|');
for (const name of ['flame', 'nozzle']) {
  const ours = time(process.execPath, [...process.execArgv, pathOf('./time.js'), name, REPEATS]);
  const [plain, ...extrapolated] = DEGREES.map((degree) => {
    const args = [pathOf('../../peers/scipy_fom.py'), name, REPEATS, String(degree)];
    const { seconds, norms } = time(process.env.PNODE_PYTHON ?? 'python3', args);
    if (!norms.every((norm, c) => Math.abs(norm / ours.norms[c] - 1) < 1e-9)) {
      throw new Error(
        `The ${name} ends with the norms ${norms.join(', ')} in SciPy, but ${ours.norms.join(', ')} here.`,
      );
    }
    return Math.min(...seconds);
  });
  const cells = [Math.min(...ours.seconds), ours.seconds[0], plain, Math.min(...extrapolated)];
  console.log(`| ${[name, ...cells.map((seconds) => seconds.toFixed(3))].join(' | ')} |`);
}
