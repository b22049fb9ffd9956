// Builds every package with turbo, with its telemetry off, and shows its report only if the build fails.
// Arguments go to turbo, as in --filter=@pnode/ode.
import { spawnSync } from 'node:child_process';
import { createRequire } from 'node:module';

const turbo = createRequire(import.meta.url).resolve('turbo');
const env = { ...process.env, TURBO_TELEMETRY_DISABLED: '1', TURBO_TELEMETRY_MESSAGE_DISABLED: '1' };

console.error('Building…');
const args = [turbo, 'run', 'build', '--output-logs=errors-only', ...process.argv.slice(2)];
const { status, stdout, stderr } = spawnSync(process.execPath, args, { env, encoding: 'utf8' });
if (status !== 0) {
  console.error(stdout + stderr);
  process.exitCode = status ?? 1;
}
