// Times one built-in problem in a process of its own, with the arguments and the output of peers/scipy_fom.py.
import { problems, simulate } from '@pnode/fom';

const [name, repeats] = process.argv.slice(2);
let norms: number[] = [];
const seconds = Array.from({ length: Number(repeats) }, () => {
  const before = process.cpuUsage();
  const { t, u, channels } = simulate(problems[name]);
  const { user, system } = process.cpuUsage(before);
  const last = u.subarray(-u.length / t.length);
  norms = channels.map((_, c) => Math.hypot(...last.filter((_value, i) => i % channels.length === c)));
  return (user + system) / 1e6;
});
console.log(JSON.stringify({ seconds, norms }));
