// Times one JavaScript solver on one problem, in a process of its own so that no other has shaped its compiled code.
import type { Job, Timings } from './job.js';
import { PROBLEMS } from './problems.js';
import { SOLVERS } from './solvers.js';

const job: Job = JSON.parse(process.argv[2]);
const [problem] = PROBLEMS.filter(({ name }) => name === job.problem);
const prepare = (tolerance: number): (() => readonly number[]) => SOLVERS[job.solver](problem, tolerance);

function cpuMilliseconds(run: () => unknown, repeats: number): number {
  const before = process.cpuUsage();
  for (let i = 0; i < repeats; i++) run();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

/** The best of several batches of at least 20 ms. The early ones warm the compiler up. */
function bestTime(run: () => unknown): number {
  let repeats = 1;
  let spent = 0;
  let best = Infinity;
  for (let batches = 0; batches < 3 || spent < 500; batches++) {
    const elapsed = cpuMilliseconds(run, repeats);
    spent += elapsed;
    if (elapsed < 20) repeats *= 2;
    else best = Math.min(best, elapsed / repeats);
  }
  return best;
}

function errorAt(tolerance: number): number {
  try {
    const y = prepare(tolerance)();
    return Math.max(...job.reference.map((value, i) => Math.abs(y[i] - value) / (Math.abs(value) + job.floor)));
  } catch {
    return NaN;
  }
}

const achieved: number[] = [];
const meets = (error: number, i: number): boolean => (achieved[i] ??= errorAt(job.tolerances[i])) <= error;
const timings: Timings = job.errors.map((error) => {
  const tolerance = job.tolerances.slice(0, -2).find((_, i) => [i, i + 1, i + 2].every((k) => meets(error, k)));
  return tolerance === undefined ? null : bestTime(prepare(tolerance));
});
console.log(JSON.stringify(timings));
