import { execFileSync } from 'node:child_process';

const FLAGS = `--enable-unsafe-webgpu --disable-gpu --disable-quic --no-first-run --disable-background-networking
  --disable-component-update --disable-sync`;

/** Playwright's options for the system's Chromium, with WebGPU in software and no traffic of its own. */
export const chromiumOptions = (): { executablePath: string; args: string[] } => ({
  executablePath: execFileSync('sh', ['-c', 'command -v chromium'], { encoding: 'utf8' }).trim(),
  args: FLAGS.split(/\s+/),
});
