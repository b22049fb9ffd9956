import { execFile } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { promisify } from 'node:util';
import { afterAll, expect, test } from '@jest/globals';
import { root } from '../scripts/packages.js';
import { blocksIn } from './examples.js';
import { textOf } from './manual.js';

const scratch = mkdtempSync(join(tmpdir(), 'pnode-tutorial-'));
afterAll(() => rmSync(scratch, { recursive: true }));

const [bin, cwd] = ['bin', 'work'].map((name) => join(scratch, name));
for (const folder of [bin, cwd]) mkdirSync(folder);
symlinkSync(join(root, 'bin/pnode.js'), join(bin, 'pnode'));
const env = { ...process.env, PATH: `${bin}${delimiter}${process.env.PATH}` };

/** The last digits depend on the device and the threads, so lines are compared by their words. */
const wordsOf = (text: string): string[] =>
  text
    .split('\n')
    .map((line) =>
      line
        .replace(/-?\b\d[\d.]*(e[+-]\d+)?/g, '0')
        .replace(/\s+/g, ' ')
        .trim(),
    )
    .filter((line) => line !== '' && line !== '…');

const blocks = blocksIn(textOf('docs/tutorial.md'));
const steps = blocks.flatMap(({ language, line, code }, i) =>
  language === 'sh' ? [{ line, code, shown: blocks[i + 1]?.language === 'text' ? blocks[i + 1].code : '' }] : [],
);
let transcript = '';

// In order and in one folder, as a reader goes through them.
test.each(steps)('the commands at line $line run, and print what the page shows', async ({ code, shown }) => {
  const { stdout } = await promisify(execFile)('bash', ['-ec', `exec 2>&1\n${code}`], { cwd, env }).catch(
    (error: Error & { stdout: string }) => Promise.reject(new Error(`${error.message}\n${error.stdout}`)),
  );
  transcript += stdout;
  expect(wordsOf(stdout)).toEqual(expect.arrayContaining(wordsOf(shown)));
});

test('the reader finds the true parameters, equations and exponent', () => {
  const printed = (label: string): number => Number(new RegExp(`^${label} +([\\d.]+) `, 'm').exec(transcript)?.[1]);
  expect(printed('mu1')).toBeCloseTo(5.2, 1);
  expect(Math.abs(printed('mu2') - 0.025)).toBeLessThan(0.001);
  expect(transcript).toContain('dy/dt = 28 x - y - x z');
  expect(printed('exponent 1')).toBeCloseTo(0.906, 1);
});

test('the folder ends with the first twelve runs and the three suggested', () => {
  expect(readFileSync(join(cwd, 'runs/params.csv'), 'utf8').match(/\.npz/g)).toHaveLength(15);
});
