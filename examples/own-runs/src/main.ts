import { parseArgs } from 'node:util';
import { SIMULATORS, study } from './study.js';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { steps: { type: 'string' }, seed: { type: 'string' }, ensemble: { type: 'string' } },
});
const options = Object.fromEntries(Object.entries(values).map(([name, value]) => [name, Number(value)]));

for (const name of positionals.length > 0 ? positionals : Object.keys(SIMULATORS)) {
  console.error(`Simulating and fitting the ${name}…`);
  const { error, median, worst, baselines, coverage, seconds, page } = await study(name, 'out', options);
  const rivals = Object.entries(baselines).map(([rival, own]) => `${rival} ${own.toExponential(1)}`);
  console.log(
    `${name}: ${error.toExponential(1)} on fresh runs, median ${median.toExponential(1)}, at worst ${worst.toExponential(1)} (${rivals.join(', ')}).`,
  );
  console.log(
    `  The band covers ${(100 * coverage).toFixed(0)}% of their values. ${seconds.toFixed(0)} s. See ${page}.`,
  );
}
