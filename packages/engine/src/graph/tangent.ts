import { broadcast } from './layout.js';
import { variable } from './leaves.js';
import type { Node } from './node.js';
import { vjp } from './reverse.js';
import { substitute } from './walk.js';

/** The change in `output` as `inputs` move along `directions`. The reverse pass is linear, so its own reverse gives it. */
export function changeOf(output: Node, inputs: readonly Node[], directions: readonly Node[]): Node {
  const cotangent = variable(output.shape);
  const change = vjp(vjp([output], [cotangent], inputs), directions, [cotangent]);
  return substitute(change, new Map([[cotangent, broadcast(0, output.shape)]]))[0];
}
