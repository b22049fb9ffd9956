import type { Node } from '../graph/node.js';
import { multiplyAdds } from '../graph/products.js';
import type { RowRule } from '../graph/rows.js';
import { sizeOf } from '../graph/shape.js';
import type { CpuTarget } from './target.js';

/** How the rows of a batch are divided: into tiles, and the tiles among tasks that threads take in turn. */
export interface Tiling {
  readonly rows: number;
  readonly tileRows: number;
  readonly tasks: number;
}

/** What a tile's arrays should fit in: half of a common second-level cache, in floats. */
const CACHE_FLOATS = 128 * 1024;
/** Work, in vector operations, below which handing it to another thread costs more than it saves. */
export const WORTH_A_THREAD = 20_000;
/** Work for which a task's own partial sums are a small cost. More tasks than threads even out a busy core. */
const WORTH_A_TASK = 2_000_000;
const MOST_TASKS_A_THREAD = 8;

/** Chooses tiles as large as the cache allows, in a number that the threads share evenly. */
export function chooseTiling(
  rows: number,
  rules: ReadonlyMap<Node, RowRule>,
  passes: number,
  target: CpuTarget,
): Tiling {
  const width = target.widths.findLast((own) => own >= rows) ?? target.widths[0];
  let [floats, work] = [0, 0];
  for (const [node, rule] of rules) {
    const own = multiplyAdds(node);
    work += (passes * (own + sizeOf(node.shape))) / width;
    if (rule.result >= 0 && (own > 0 || node.op === 'variable')) floats += sizeOf(node.shape) / rows;
  }
  const vectors = Math.ceil(rows / width);
  const threads = Math.max(1, Math.min(target.threads, vectors, Math.floor(work / WORTH_A_THREAD)));
  // With fewer than two vectors to a tile, each weight that is loaded would be used only once.
  const fitting = Math.max(2, Math.min(32, 2 * Math.floor(CACHE_FLOATS / floats / width / 2)));
  // A loop's tile waits for its slowest row, so it is small unless there are sums over rows to spread the cost of.
  const sumsRows = [...rules].some(([node, rule]) => rule.result < 0 && multiplyAdds(node) > 0);
  const most = passes > 1 && !sumsRows ? 3 : fitting;
  const tileVectors = Math.ceil(vectors / (threads * Math.ceil(vectors / threads / most)));
  const each = threads === 1 ? 1 : Math.min(MOST_TASKS_A_THREAD, Math.ceil(work / threads / WORTH_A_TASK));
  return { rows, tileRows: tileVectors * width, tasks: Math.min(threads * each, Math.ceil(vectors / tileVectors)) };
}
