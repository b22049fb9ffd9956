import { expect, test } from '@jest/globals';
import { decode } from 'fast-png';
import { regions } from '../src/index.js';

const axes = { x: { domain: [0, 3] }, y: { domain: [0, 2] }, width: 300, height: 200 } as const;

test('regions puts the first row at the bottom, leaves other labels blank, and marks points', () => {
  const classes = [{ label: 'left' }, { marks: { x: [1], y: [0.5] } }];
  const { markup } = regions({ ...axes, labels: [0, 0, 1, -1, 1, 2], shape: [2, 3], classes });
  const { data } = decode(Buffer.from(/base64,([^"]*)/.exec(markup)![1], 'base64'));
  expect([...data]).toEqual([0, 2, 0, 1, 1, 2]);
  expect(markup).toContain('>left<');
  expect(markup).toMatch(/<circle(?=[^>]*cx="100")(?=[^>]*cy="150")/);
});

test('regions refuses labels of another shape', () => {
  expect(() => regions({ ...axes, labels: [0], shape: [2, 3], classes: [] })).toThrow(/its shape is \[2, 3\]/);
});
