import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { expect, test } from '@jest/globals';
import { evaluate, graph as g, noise, openDevice } from '../src/index.js';
import { relativeError } from './conformance.js';

/** A network with enough work to be shared: a batch of tiles, sums over rows, and a large plain product. */
function sharedWork() {
  const [x, a, b] = [
    [1001, 40],
    [40, 200],
    [200, 200],
  ].map((shape) => g.variable(shape));
  const loss = g.mean(g.square(g.matmul(g.map('tanh', g.matmul(x, a)), b)));
  const outputs = [loss, ...g.gradients(loss, [a, b]), g.map('sin', g.matmul(g.exp(b), g.transpose(b)))];
  const fill = ({ shape: [rows, columns] }, seed) =>
    new Float32Array(rows * columns).map((_, i) => (noise(i, seed) - 0.5) / 4);
  return { outputs, feeds: new Map([x, a, b].map((node, i) => [node, fill(node, i)])) };
}

/** Runs a script on the built engine, in a process of its own, and gives what it prints. */
export async function runScript(script, env = {}) {
  const engine = new URL('../dist/index.js', import.meta.url).href;
  const args = ['--input-type=module', '-e', `import { graph as g, openDevice } from '${engine}';\n${script}`];
  return (await promisify(execFile)(process.execPath, args, { env: { ...process.env, ...env }, timeout: 60_000 }))
    .stdout;
}

export const BUSY_SCRIPT = (name) => `
  const [x, y] = [g.variable([300, 300]), g.variable([300, 300])];
  const executable = (await openDevice('${name}', { threads: 3 })).compile({ main: [[y, g.matmul(x, x)]] });
  executable.write(x, new Float32Array(90000).fill(1));
  executable.run('main', 30);
  console.log(executable.readSync(y)[0]);`;

export function describeThreads(name) {
  test('gives the same bits whether or not the helpers have joined, and they are right', async () => {
    const { outputs, feeds } = sharedWork();
    const targets = outputs.map(({ shape }) => g.variable(shape));
    const executable = (await openDevice(name, { threads: 5 })).compile({
      main: targets.map((own, i) => [own, outputs[i]]),
    });
    for (const [node, values] of feeds) executable.write(node, values);
    const results = () => {
      executable.run('main');
      return targets.map((own) => executable.readSync!(own));
    };
    const alone = results();
    evaluate(outputs, feeds).forEach((own, i) => expect(relativeError(alone[i], own)).toBeLessThan(1e-4));
    const bytes = (arrays) => Buffer.concat(arrays.map((own) => new Uint8Array(own.buffer)));
    for (let round = 0; round < 60; round++) {
      await new Promise((resume) => setTimeout(resume, round % 10 === 0 ? 50 : 0));
      expect(bytes(results()).equals(bytes(alone))).toBe(true);
    }
    executable.dispose();
  });

  test.each(['', 'process.exit(0)', 'executable.dispose()'])('a process ends cleanly after "%s"', async (ending) => {
    expect(await runScript(`${BUSY_SCRIPT(name)}\n${ending}`)).toBe('300\n');
  });

  test('idle helpers sleep', async () => {
    const idle = `
      const pause = () => new Promise((resume) => setTimeout(resume, 700));
      await pause();
      const before = process.cpuUsage();
      await pause();
      executable.run('main', 0);
      console.log(process.cpuUsage(before).user);`;
    expect(Number((await runScript(BUSY_SCRIPT(name) + idle)).split('\n')[1])).toBeLessThan(150_000);
  });

  test('a profile counts the products, and the source can be printed', async () => {
    const { outputs } = sharedWork();
    const executable = (await openDevice(name, { threads: 1 })).compile({
      main: [[g.variable([200, 200]), outputs[3]]],
    });
    const kernels = executable.profile!('main', 2);
    expect(kernels.reduce((total, kernel) => total + kernel.flops, 0)).toBe(2 * 200 ** 3);
    expect(kernels.map((kernel) => kernel.name)).toContain('map 200×200 sin');
    expect(executable.source!()).toMatch(/product\d/);
  });
}
