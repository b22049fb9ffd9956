import { describe, expect, test } from '@jest/globals';
import { decodeParameterTable, encodeParameterTable, LIMITS, type ParameterRow } from '@pnode/io';
import fc from 'fast-check';

const withoutLines = (bytes: Uint8Array) =>
  decodeParameterTable(bytes, 'p.csv').map(({ file, mu, split }) => ({ file, mu, split }));
const read = (text: string) => withoutLines(Buffer.from(text));
const write = (rows: ParameterRow[]) => Buffer.from(encodeParameterTable(rows, 'p.csv')).toString();

const CLEAN = 'file,A,e,split\nin/a.npz,4.389,0.015,train\nin/b.npz,-1,2.5e12,val\n';
const ROWS: ParameterRow[] = [
  { file: 'in/a.npz', mu: { A: 4.389, e: 0.015 }, split: 'train' },
  { file: 'in/b.npz', mu: { A: -1, e: 2.5e12 }, split: 'val' },
];
const semicolons = CLEAN.replaceAll(',', ';');

describe('reading', () => {
  test.each(
    Object.entries({
      'nothing unusual': CLEAN,
      semicolons,
      tabs: CLEAN.replaceAll(',', '\t'),
      'decimal commas': semicolons.replace(/(\d)\./g, '$1,'),
      'quoted decimal commas': CLEAN.replace(/(\d)\.(\w+)/g, '"$1,$2"'),
      'a BOM and CRLF': `\uFEFF${CLEAN.replaceAll('\n', '\r\n')}`,
      'CR alone': CLEAN.replaceAll('\n', '\r'),
      comments: `# a; b; 3,"open\n"# saved, by Excel",,,\n${CLEAN}  # in/c.npz,1,2,test`,
      titles: `sep=;\nSweep 3, March, final, really, yes\nRuns;2\nFile;sweep.xlsx\n\n${semicolons}`,
      'blank rows': `\n,,,\n${CLEAN.replaceAll('\n', '\n  \n,,,\n')}`,
      'other letter case': CLEAN.replace('file', 'FILE').replace('split', 'Split').replace('train', 'TRAIN'),
      'long split names': CLEAN.replace('val', 'Validation').replace('train', 'training'),
      padding: CLEAN.replaceAll(',', ' ,\t'),
      'padded quotes': CLEAN.replace(/[^,\n]+/g, ' "$& " '),
      backslashes: CLEAN.replaceAll('/', '\\'),
      'an index': CLEAN.replace('file', ',file').replace('in/a', '0,in/a').replace('in/b', '1,in/b'),
      'an empty first column': CLEAN.replaceAll(',', '\t').replace(/^(?=.)/gm, '\t'),
      'a trailing delimiter': CLEAN.replaceAll('\n', ',\n'),
      notes: CLEAN.replace('split', 'split,Notes').replace('train', 'train,"two; or\nthree, lines"'),
      "Fortran's exponent and a typeset minus": CLEAN.replace('e12', 'D+12').replace('-', '−'),
    }),
  )('a table with %s reads as the clean one', (_, text) => {
    expect(read(text)).toEqual(ROWS);
  });

  test.each([
    ['a,b\n1,200\n', { a: 1, b: 200 }],
    ['a;b\n1,5;2,5\n', { a: 1.5, b: 2.5 }],
    ['a\n4,25\n', { a: 4.25 }],
    ['a;b\n4.125;3\n', { a: 4.125, b: 3 }],
    ['Sweep\n\na\n4.25\n', { a: 4.25 }],
    ['Sweep\nRuns,1\n,a,A\n0,1,2\n', { a: 1, A: 2 }],
    ['__proto__,constructor\n1,2\n', JSON.parse('{"__proto__": 1, "constructor": 2}')],
  ])('%j needs no file or split', (text, mu) => {
    expect(read(text)).toEqual([{ mu }]);
  });

  test.each([
    ['# c\r\n\r\nfile,a\r\nx,1\r\n\r\ny,fast', 'p.csv: line 6, column "a": "fast" is not a number'],
    ['a\nn/a\n4', 'line 2, column "a": "n/a" is not a number'],
    ['a,b\n1,2\n#N/A,3', 'line 3, column "a": "#N/A" is not a number'],
    ['a,b\n1,NaN', '"NaN" is not a number'],
    ['a,b\n1,0x10', '"0x10" is not a number'],
    ['a,b\n1,1e999', 'too large'],
    ['a,b\n1,\n2,3', 'line 2, column "b": "" is empty'],
    ['a,b\nm/s,K\n2,3', 'line 2, column "a": "m/s" is not a number'],
    ['file,a,solver\nx,1,fast', 'name it "notes"'],
    ['a;b\n1,200;3', '"1,200" could mean 1.200 or 1200'],
    ['a;b\n1.200;3,5', '"1.200" could mean 1.200 or 1200'],
    ['a;b\n1.200,5;3', '"1.200,5" is not a number'],
    ['file,a\nx,4,25', 'line 2 has "25" in column 3, which has no name'],
    [',a\n0.5,1', 'line 2 has "0.5" in column 1, which has no name'],
    ['file,a,a\nx,1,2', 'duplicate column "a" (columns 2 and 3)'],
    ['file,a,File\nx,1,y', 'duplicate column "file"'],
    ['file,a\nx,1\n.\\x,2', 'is listed twice, first on line 2'],
    ['file,a\n,1', "Every row needs its run's file"],
    ['file,a,split\nx,1,dev', '"dev" is not a split'],
    ['file,a\nx,1\nfile,a\ny,2', 'line 2 looks like data'],
    ['# a,b\n1,2\n3,4', 'line 2 holds "1", "2" where a row of column names is expected'],
    ['a,b\n1,2\n3,"4\n5,6', 'line 3 has a quotation mark'],
    ['file,a\n', 'no rows under'],
    ['\n', 'the table is empty'],
  ])('%j is refused with its cause', (text, message) => {
    expect(() => read(text)).toThrow(message);
  });

  test("a column's own cells settle its decimal mark first", () => {
    expect(read('a;b\n4,25;0.5\n4,389;1.125')[1]).toEqual({ mu: { a: 4.389, b: 1.125 } });
  });

  test('other encodings and tables past the limits are refused', () => {
    expect(() => withoutLines(Buffer.from(`\uFEFF${CLEAN}`, 'utf16le'))).toThrow('not UTF-8');
    expect(() => withoutLines(new Uint8Array(LIMITS.tableBytes + 1))).toThrow('over the limit');
    expect(() => read(`a\n${'1\n'.repeat(LIMITS.tableLines)}`)).toThrow('over the limit');
  });
});

describe('writing', () => {
  test('a table is plain CSV', () => {
    expect(write(ROWS)).toBe(CLEAN.replace('2.5e12', '2500000000000'));
  });

  test('text stays text in a spreadsheet, and numbers stay numbers', () => {
    const rows = ['=1+1', '@a,b', '001', "'=x", '#1'].map((file) => ({ file, mu: { '-a': -2 } }));
    expect(write(rows)).toBe(`file,'-a\n'=1+1,-2\n"'@a,b",-2\n'001,-2\n''=x,-2\n'#1,-2\n`);
    expect(read(write(rows))).toEqual(rows);
  });

  test('any names and numbers round-trip', () => {
    const unit = fc.constantFrom(...'ab1.,;"\'=+-#@ μ'.split(''));
    const names = fc.uniqueArray(
      fc.string({ unit, minLength: 1, maxLength: 5 }).filter((text) => text === text.trim()),
      { minLength: 1, maxLength: 3 },
    );
    const number = fc.oneof(
      fc.double({ noNaN: true, noDefaultInfinity: true }).map((x) => x + 0),
      fc.nat(2000),
    );
    const numbers = fc.array(number, { minLength: 9, maxLength: 9 });
    const property = fc.property(names, names, numbers, fc.boolean(), (files, titles, values, withFiles) => {
      const rows = files.map((file, i) => ({
        ...(withFiles && { file }),
        mu: Object.fromEntries(titles.map((title, k) => [title, values[3 * i + k]])),
      }));
      expect(read(write(rows))).toEqual(rows);
    });
    fc.assert(property, { seed: 1, numRuns: 300 });
  });

  test.each<[ParameterRow[], string]>([
    [[{ mu: { Split: 1 } }], 'cannot be called "Split"'],
    [[{ mu: { a: 1 } }, { mu: { b: 1 } }], 'row 2 has the parameters "b", but row 1 has "a"'],
    [[{ mu: { a: NaN } }], '"NaN" is not a number'],
    [[{ mu: { 'a ': 1 } }], 'a space at one end'],
    [[ROWS[0], ROWS[0]], 'listed twice'],
  ])('bad table %# is not written', (rows, message) => {
    expect(() => write(rows)).toThrow(message);
  });
});
