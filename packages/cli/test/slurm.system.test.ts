import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { privateSlurm, until } from './slurm-cluster.js';
import { outcomeOf, workplace } from './support.js';

const { env, slurm, ports } = privateSlurm();
const { at, start, pnode, succeed, json } = workplace();

/** Every file in a folder, hidden ones too, by name. */
const contentsOf = (folder: string) =>
  Object.fromEntries(
    readdirSync(at(folder), { recursive: true, encoding: 'utf8' })
      .map((name) => [name, at(join(folder, name))])
      .map(([name, path]) => [name, statSync(path).isFile() && readFileSync(path, 'base64')]),
  );

const jobIn = (stderr: string): string => /Submitted Slurm job (\d+)/.exec(stderr)![1];
const tasksIn = (state: string, ...filter: string[]): string[] =>
  slurm('squeue', '--noheader', '--array', `--states=${state}`, '--format=%i', ...filter)
    .split('\n')
    .filter(Boolean);

/** Starts the command, and ends it with the signal once it has submitted. Gives the job's number. */
async function interrupt(line: string, signal: NodeJS.Signals): Promise<string> {
  const child = start(line, env);
  child.stderr.once('readable', () => child.kill(signal));
  return jobIn((await outcomeOf(child)).stderr);
}

// In a task, a run obeys a file that is named for it: hang-2 holds k = 2 while it exists, and crash-2 kills its process.
const DECAY = `import { existsSync, writeFileSync } from 'node:fs';
import { defineProblem } from '@pnode/fom';
export default defineProblem({
  parameters: { k: { range: [1, 4] } },
  channels: ['u'],
  initial({ k }) {
    if (!process.env.SLURM_JOB_ID) return 1;
    if (existsSync('crash-' + k)) {
      console.error('solver error: no licence');
      process.kill(process.pid, 'SIGKILL');
    }
    if (existsSync('hang-' + k)) writeFileSync('hanging-' + k, '');
    while (existsSync('hang-' + k)) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 100);
    return 1;
  },
  equation: { rhs: (t, u, du, { k }) => du.set([k > 4 ? k * u[0] ** 2 : -k * u[0]]) },
  time: { dt: 0.25, T: 1 },
});`;
writeFileSync(at('decay.ts'), DECAY);

test('the cluster listens on 127.0.0.1 alone', () => {
  const sockets = ['tcp', 'tcp6'].map((name) => `/proc/net/${name}`).filter(existsSync);
  const listening = sockets.flatMap((file) => [...readFileSync(file, 'utf8').matchAll(/ (\w+):(\w+) \w+:0000 0A /g)]);
  const own = listening.filter(([, , port]) => ports.includes(parseInt(port, 16)));
  expect(own.map(([, address]) => address)).toEqual(['0100007F', '0100007F']);
});

test('a sweep gives the files of the local command, whatever its paths hold, within the limits given', async () => {
  const odd = `%j%a"$(touch\${IFS}made)"\`x\`;'$HOME`;
  writeFileSync(at(`${odd}.ts`), DECAY);
  writeFileSync(at('table.csv'), "file,k\na b/$x %A's,1\nb,2\nc,3\nd,3.5\ne,4\n");
  const sweep = `simulate ${odd}.ts --params table.csv`;
  await succeed(`${sweep} --out local --threads 1`);
  const options = `--slurm --max-tasks 2 --max-running 1 --threads 2 --sbatch partition=urgent comment=${odd} --sbatch=--time=7`;
  const { stderr } = await succeed(`${sweep} --out ${odd} ${options}`, env);
  expect(contentsOf(odd)).toEqual(contentsOf('local'));
  expect(existsSync(at('made'))).toBe(false);

  const job = `--job=${jobIn(stderr)}`;
  expect(tasksIn('COMPLETED', job)).toHaveLength(2);
  expect(slurm('squeue', '-h', '-t', 'all', `${job}_0`, '--format=%P %l %C %k')).toBe(`urgent 7:00 2 ${odd}`);
  expect(slurm('scontrol', 'show', 'job', jobIn(stderr))).toContain('ArrayTaskThrottle=1');

  const again = await succeed(`${sweep} --out ${odd} --slurm`, env);
  expect([again.stdout, again.stderr]).toEqual([
    expect.stringContaining('5 already'),
    expect.not.stringContaining('job'),
  ]);
});

test('after Ctrl-C, what is queued is waited for, what was lost is redone, and different work is refused', async () => {
  const sweep = 'simulate decay.ts --grid k=1,2,3 --slurm --sbatch hold --out';
  const job = await interrupt(`${sweep} held`, 'SIGINT');
  expect(await pnode('simulate decay.ts --grid k=4,3 --slurm --out held', env)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining(`scancel ${job}`),
  });
  slurm('scancel', `${job}_1`);

  // A user's settings for squeue hide nothing.
  const second = outcomeOf(start(`${sweep} ./held/`, { ...env, SQUEUE_PARTITION: 'urgent' }));
  await until('the lost task', () => tasksIn('PENDING').length === 3);
  slurm('scontrol', 'release', tasksIn('PENDING').join());
  const { status, stdout, stderr } = await second;
  expect(stderr).toContain(`Waiting for Slurm job ${job}, with 2 tasks.`);
  expect(stderr).toMatch(/Submitted Slurm job \d+, with 1 task\./);
  expect([status, stdout]).toEqual([0, expect.stringContaining('Saved 3 runs,')]);
});

test('a sweep that ends after a logout is merged without a new job', async () => {
  const sweep = 'simulate decay.ts --grid k=1,2 --slurm --out away';
  await interrupt(sweep, 'SIGHUP');
  await until('the job', () => tasksIn('PENDING,RUNNING,COMPLETING').length === 0);
  expect((await succeed(sweep, env)).stderr).not.toContain('job');
  expect(readdirSync(at('away'))).toEqual(['.finished', 'params.csv', 'run-0.npz', 'run-1.npz']);
});

test('each failure is named with its cause and log, and only what failed is done again', async () => {
  for (const name of ['crash-2', 'hang-3']) writeFileSync(at(name), '');
  const sweep = "simulate decay.ts --grid k=1,2,3,9 --slurm --out 100%a's";
  const first = pnode(`${sweep} --json`, env);
  const isLast = () => tasksIn('PENDING,RUNNING,COMPLETING').length === 1;
  await until('the other tasks', () => existsSync(at('hanging-3')) && isLast());
  slurm('sbatch', '--partition=urgent', '--cpus-per-task=4', '--output=/dev/null', '--wrap=true');

  const { status, stdout } = await first;
  const messages: string[] = JSON.parse(stdout).failures.map(({ message }: Error) => message);
  expect([status, ...messages]).toEqual([
    1,
    expect.stringMatching(/^run-1\.npz: Slurm task \d+_1 ended early \(FAILED\), saying "solver error: no licence"/),
    expect.stringMatching(/^run-2\.npz: Slurm task \d+_2 was preempted/),
    expect.stringMatching(/^run-3\.npz: .*k = 9: .* at t = 0\.1/),
  ]);
  const logs = messages.map((message) => readFileSync(message.split(' log is ')[1], 'utf8'));
  expect(logs).toEqual(['no licence', 'PREEMPTION', 'k = 9'].map((words) => expect.stringContaining(words)));

  for (const name of ['crash-2', 'hang-3']) rmSync(at(name));
  const { stdout: merged, stderr } = await succeed(sweep.replace(',9', ''), env);
  expect([merged, stderr]).toEqual([expect.stringContaining('3 runs (1 already'), expect.stringContaining('2 tasks')]);
});

test('a task that reaches its time limit says so', async () => {
  writeFileSync(at('hang-1.5'), '');
  const outcome = pnode('simulate decay.ts --grid k=1.5,1 --slurm --out slow', env);
  await until('the task', () => existsSync(at('hanging-1.5')));
  slurm('scontrol', 'update', `JobId=${tasksIn('RUNNING').find((id) => id.endsWith('_0'))}`, 'EndTime=now+1');
  expect((await outcome).stderr).toMatch(/1 of 2 runs failed.*run-0\.npz: .* reached its time limit.*--sbatch time=/);
});

test('a problem that is edited while its runs are queued is not taken for the old one', async () => {
  writeFileSync(at('edited.ts'), DECAY);
  const outcome = pnode('simulate edited.ts --grid k=1,2 --slurm --max-tasks 1 --sbatch hold --out edited', env);
  await until('the job', () => tasksIn('PENDING').length === 1);
  writeFileSync(at('edited.ts'), DECAY.replace('-k *', '-2 * k *'));
  slurm('scontrol', 'release', tasksIn('PENDING').join());
  expect((await outcome).stderr).toMatch(/2 of 2 runs failed.*edited\.ts changed while the run was queued/);
  expect(readdirSync(at('edited'))).toEqual(['.slurm']);
});

test('an ensemble that loses a member redoes only that one, and ends as the local model', async () => {
  await succeed('simulate decay.ts --grid k=6 --threads 1 --out runs');
  const fit = 'fit runs --ensemble 3 --steps 100 --latent 2 --device wasm --threads 1 --out';
  const local = await json(`${fit} local.pnode`);

  const first = pnode(`${fit} merged.pnode --slurm --sbatch hold`, env);
  await until('the job', () => tasksIn('PENDING').length === 3);
  slurm('scancel', tasksIn('PENDING').filter((id) => id.endsWith('_1'))[0]);
  slurm('scontrol', 'release', tasksIn('PENDING').join());
  expect((await first).stderr).toMatch(/1 of 3 members failed.*Member 2: Slurm task \d+_1 was cancelled/);
  expect(existsSync(at('merged.pnode'))).toBe(false);

  const { stdout, stderr } = await succeed(`${fit} merged.pnode --slurm --json`, env);
  expect(stderr).toContain('with 1 task.');
  expect(JSON.parse(stdout).runs).toEqual(local.runs);
  const named = (stem: string) =>
    readdirSync(at('.')).flatMap((name) => (name.startsWith(stem) ? name.slice(stem.length) : []));
  expect(named('merged.')).toEqual(named('local.'));
  expect(readFileSync(at('merged.pnode')).equals(readFileSync(at('local.pnode')))).toBe(true);
});

test.each([
  ['--grid k=2 --sbatch partition=nowhere', /sbatch failed: invalid partition specified: nowhere/],
  ['--grid k=9', /Invalid job array specification.*--max-tasks/],
])("sbatch's refusal of %s is passed on", async (options, message) => {
  const outcome = await pnode(`simulate decay.ts --slurm --out refused ${options}`, env);
  expect(outcome).toMatchObject({ status: 1, stderr: expect.stringMatching(message) });
});
