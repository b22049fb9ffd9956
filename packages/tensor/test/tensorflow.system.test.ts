import { expect, test } from '@jest/globals';
import { describeConformance } from '../../engine/test/conformance.js';
import { openDevice } from '../src/index.js';
import { CASES } from './cases.js';
import { printedBy } from './in-new-process.js';
import { expectReplaysToMatch, expectSixAxesToMatch } from './replays.js';

const open = () => openDevice('tfjs:tensorflow');

describeConformance('tfjs:tensorflow', open, [3, 7]);

test('replays a graph of six axes', async () => expectSixAxesToMatch(await open()));

test.each(CASES)('replays a recording of %s', (name, make) => expectReplaysToMatch(open, [[name, make]], 1));

test('the backend runs on a Node whose util lacks the old type checks', () => {
  const script = `
    import util from 'node:util';
    delete util.isNullOrUndefined;
    delete util.isArray;
    await pnode.useBackend('tensorflow');
    console.log(tf.getBackend(), tf.sum(tf.concat([tf.range(0, 3), tf.range(3, 5)])).arraySync());`;
  expect(printedBy(script)).toBe('tensorflow 10\n');
});
