// Times a flame and a nozzle run against the same schemes in SciPy, and prints a table of CPU seconds.
// PNODE_PYTHON names an interpreter that has SciPy.
import { jsonOnOneThread, ownScript, peerScript } from '../child.js';

interface Timings {
  readonly seconds: readonly number[];
  /** Of each channel of the last snapshot. */
  readonly norms: readonly number[];
}

const REPEATS = '12';
/** Of the polynomial that SciPy's steps start from. The first is the last state itself. */
const DEGREES = [0, 3, 5, 7];

console.log('| Problem | pnode | pnode, first run | SciPy | SciPy with extrapolated starts |');
console.log('|---|---|---|---|---|');
for (const name of ['flame', 'nozzle']) {
  const ours = jsonOnOneThread<Timings>([...ownScript('fom/time.js'), name, REPEATS]);
  const [plain, ...extrapolated] = DEGREES.map((degree) => {
    const { seconds, norms } = jsonOnOneThread<Timings>([...peerScript('scipy_fom.py'), name, REPEATS, String(degree)]);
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
