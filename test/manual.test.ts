import { existsSync } from 'node:fs';
import { join, posix } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { createProgram } from '../packages/cli/src/program.js';
import { root } from '../scripts/packages.js';
import { blocksIn, FENCED } from './examples.js';
import { pages, textOf } from './manual.js';

const proseOf = (page: string): string => textOf(page).replace(FENCED, '');

/** The anchors that GitHub gives a page's headings. */
const anchorsOf = (page: string): string[] =>
  [...proseOf(page).matchAll(/^#+ (.*)$/gm)].map(([, title]) =>
    title
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, '')
      .replaceAll(' ', '-'),
  );

/** A page's links and images within the repository, as paths from the root. */
const linksOf = (page: string): { path: string; anchor?: string }[] =>
  [
    ...proseOf(page)
      .replace(/`[^`]*`/g, '')
      .matchAll(/(?:\]\(|src=")([^)"\s]+)/g),
  ]
    .filter(([, target]) => !/^\w+:/.test(target))
    .map(([, target]) => target.split('#'))
    .map(([file, anchor]) => ({ path: file ? posix.join(posix.dirname(page), file) : page, anchor }));

describe('links', () => {
  test('every file and heading that a page links to exists', () => {
    const links = pages.flatMap((page) => linksOf(page).map((link) => ({ page, ...link })));
    const broken = links.filter(
      ({ path, anchor }) => !existsSync(join(root, path)) || (anchor && !anchorsOf(path).includes(anchor)),
    );
    expect(links.filter(({ anchor }) => anchor).length).toBeGreaterThan(0);
    expect(broken).toEqual([]);
  });

  test('the README lists every page of docs/', () => {
    const listed = linksOf('README.md').map(({ path }) => path);
    expect(pages.filter((page) => page.startsWith('docs/') && !listed.includes(page))).toEqual([]);
  });
});

describe('commands', () => {
  type Command = ReturnType<typeof createProgram>;

  function disarm(command: Command): Command {
    command.exitOverride().commands.forEach(disarm);
    return command.commands.length > 0 ? command : command.action(() => {});
  }

  /** What the command's own parser has against some arguments. Nothing is run. */
  function mistakesIn(words: string[]): string[] {
    const mistakes: string[] = [];
    try {
      disarm(createProgram((message) => mistakes.push(message))).parse(words, { from: 'user' });
    } catch (error) {
      if (mistakes.length === 0) throw error;
    }
    return mistakes;
  }

  /** The arguments of each `pnode` in a script, up to a comment, a pipe or the like. */
  const callsIn = (script: string): string[][] =>
    [...script.replaceAll('\\\n', ' ').matchAll(/(?:^|&&) *(?:npx )?pnode (.*?)(?= [#|>&]|$)/gm)].map(([, rest]) =>
      rest.match(/'[^']*'|"[^"]*"|\S+/g)!.map((word) => word.replace(/^['"]|['"]$/g, '')),
    );

  test('every call in a shell block is one that the command accepts', () => {
    const calls = pages.flatMap((page) =>
      blocksIn(textOf(page))
        .filter(({ language }) => language === 'sh')
        .flatMap(({ line, code }) => callsIn(code).map((words) => ({ place: `${page}:${line}`, words }))),
    );
    expect(calls.length).toBeGreaterThan(0);
    expect(calls.flatMap(({ place, words }) => mistakesIn(words).map((text) => `${place}: ${text}`))).toEqual([]);
  });

  test.each(['pnode train runs', 'npx pnode fit runs --epochs 3 # more', 'cd a && pnode analyze lyapunov'])(
    '"%s" would be caught',
    (script) => expect(callsIn(script).flatMap(mistakesIn)).toHaveLength(1),
  );

  test('docs/cli.md has a section for every command', () => {
    const names = createProgram(() => {}).commands.map((command) => command.name());
    expect(anchorsOf('docs/cli.md')).toEqual(expect.arrayContaining(names));
  });
});
