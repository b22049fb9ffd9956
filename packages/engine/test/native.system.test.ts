import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, test } from '@jest/globals';
import { openDevice } from '../src/index.js';
import { describeConformance } from './conformance.js';
import { BUSY_SCRIPT, describeThreads, runScript } from './threads.js';

describeConformance('native', () => openDevice('native', { threads: 3 }));
describeThreads('native');

/** Opens the device with another compiler command. */
async function openWith(command) {
  const usual = process.env.CC;
  process.env.CC = command;
  try {
    return await openDevice('native', { threads: 2 });
  } finally {
    process.env.CC = usual ?? '';
  }
}

if (process.arch === 'x64') describeConformance('native, without AVX-512,', () => openWith('cc -mno-avx512f'), [21]);
describeConformance('native, with Clang,', () => openWith('clang'), [21]);

describe('the cache and the compiler', () => {
  const folder = mkdtempSync(join(tmpdir(), 'pnode-test-'));
  afterAll(() => rmSync(folder, { recursive: true }));
  const auto = 'console.log((await openDevice()).name)';

  test('processes that start together share one build, and leave nothing else', async () => {
    const env = { XDG_CACHE_HOME: join(folder, 'shared') };
    expect(await Promise.all([0, 1, 2, 3].map(() => runScript(BUSY_SCRIPT('native'), env)))).toEqual(
      Array(4).fill('300\n'),
    );
    // One library is the probe that opening the device builds.
    expect(readdirSync(join(env.XDG_CACHE_HOME, 'pnode', 'kernels')).map((name) => name.split('.')[1])).toEqual([
      'so',
      'so',
    ]);
  });

  test('without a compiler, auto takes wasm and native says what to install', async () => {
    expect(await runScript(auto, { CC: 'no-such-compiler' })).toBe('wasm\n');
    await expect(openWith('no-such-compiler')).rejects.toThrow(
      /"no-such-compiler" was not found\. Install GCC or Clang/,
    );
  });

  test('with a cache that cannot be written, auto takes wasm', async () => {
    writeFileSync(join(folder, 'file'), '');
    expect(await runScript(auto, { XDG_CACHE_HOME: join(folder, 'file') })).toBe('wasm\n');
  });
});
