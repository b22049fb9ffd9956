import { convRoles } from '../graph/check.js';
import type { Node, NodeOf } from '../graph/node.js';
import { otherAxes, range, sizeOf, stridesOf, type Shape } from '../graph/shape.js';
import { viewStrides, type View } from '../graph/view.js';
import { SCALARS } from './scalars.js';

/** For each index of `shape` in row-major order, `offset + Σ index · strides`. */
function offsets(shape: Shape, strides: readonly number[], offset = 0): Int32Array {
  const all = new Int32Array(sizeOf(shape));
  all[0] = offset;
  let filled = 1;
  for (let axis = shape.length - 1; axis >= 0; axis--) {
    const end = filled * shape[axis];
    for (let i = filled; i < end; i++) all[i] = all[i - filled] + strides[axis];
    filled = end;
  }
  return all;
}

function viewOffsets(source: Shape, view: View, shape: Shape): Int32Array {
  const { offset, strides } = viewStrides({ offset: 0, strides: stridesOf(source) }, view, shape);
  return offsets(shape, strides, offset);
}

/** Where in an array of shape `table` each of `positions` points. */
function tableOffsets(table: Shape, axis: number, shape: Shape, positions: Float64Array): Int32Array {
  const strides = stridesOf(table);
  const clamp = (position: number): number => (position > 0 ? Math.floor(Math.min(position, table[axis] - 1)) : 0);
  return offsets(shape, strides.with(axis, 0)).map((offset, i) => offset + strides[axis] * clamp(positions[i]));
}

/** For each input of a contraction, where each result begins in it, and where each term lies from there. */
export function contractionOffsets(node: NodeOf<'contract'>): Int32Array[][] {
  const [left, right, kept] = node.labels;
  const summed = left.filter((label) => !kept.includes(label));
  const summedShape = summed.map((label) => node.inputs[0].shape[left.indexOf(label)]);
  return [left, right].map((own, i) => {
    const strides = stridesOf(node.inputs[i].shape);
    const along = (labels: Shape): number[] => labels.map((label) => strides[own.indexOf(label)] ?? 0);
    return [offsets(node.shape, along(kept)), offsets(summedShape, along(summed))];
  });
}

function contract(node: NodeOf<'contract'>, a: Float64Array, b: Float64Array, out: Float64Array): void {
  const [[aOuter, aInner], [bOuter, bInner]] = contractionOffsets(node);
  for (let i = 0; i < out.length; i++) {
    for (let k = 0; k < aInner.length; k++) out[i] += a[aOuter[i] + aInner[k]] * b[bOuter[i] + bInner[k]];
  }
}

function convolve(node: NodeOf<'conv'>, inputs: readonly Float64Array[], out: Float64Array): void {
  const shapes = convRoles(node.form, node.inputs, node);
  const { fine, coarse, filter } = convRoles(node.form, inputs, out);
  const [space, points, taps] = [
    shapes.fine.shape.slice(1, -1),
    shapes.coarse.shape.slice(1, -1),
    shapes.filter.shape.slice(0, -2),
  ];
  const [fineChannels, coarseChannels] = shapes.filter.shape.slice(-2);
  const coordinates = (shape: Shape): number[][] =>
    range(sizeOf(shape)).map((flat) => stridesOf(shape).map((stride, i) => Math.floor(flat / stride) % shape[i]));
  const tapCoordinates = coordinates(taps);

  coordinates(points).forEach((point, p) => {
    tapCoordinates.forEach((tap, k) => {
      const at = point.map((own, i) => own * node.strides[i] + tap[i] - node.padding[i]);
      if (at.some((own, i) => own < 0 || own >= space[i])) return;
      const q = at.reduce((flat, own, i) => flat * space[i] + own, 0);
      for (let row = 0; row < shapes.fine.shape[0]; row++) {
        const [fineAt, coarseAt] = [
          (row * sizeOf(space) + q) * fineChannels,
          (row * sizeOf(points) + p) * coarseChannels,
        ];
        for (let f = 0; f < fineChannels; f++) {
          for (let c = 0; c < coarseChannels; c++) {
            const filterAt = (k * fineChannels + f) * coarseChannels + c;
            if (node.form === 'fine') fine[fineAt + f] += coarse[coarseAt + c] * filter[filterAt];
            else if (node.form === 'coarse') coarse[coarseAt + c] += fine[fineAt + f] * filter[filterAt];
            else filter[filterAt] += fine[fineAt + f] * coarse[coarseAt + c];
          }
        }
      }
    });
  });
}

/** The value of one node, other than a variable or a loop, from the values of its inputs. */
export function applyOperation(node: Node, inputs: readonly Float64Array[]): Float64Array {
  if (node.op === 'constant') return node.values;
  if (node.op === 'reshape') return inputs[0];
  const out = new Float64Array(sizeOf(node.shape));
  const [a, b = a, c = a] = inputs;
  const source = node.inputs[0]?.shape;
  switch (node.op) {
    case 'iota':
      return out.map((_, i) => i);
    case 'map': {
      const fn = SCALARS[node.fn];
      for (let i = 0; i < out.length; i++) out[i] = fn(a[i], b[i], c[i]);
      return out;
    }
    case 'view':
      viewOffsets(source, node.view, node.shape).forEach((at, i) => (out[i] = a[at]));
      return out;
    case 'place':
      node.inputs.forEach(({ shape }, piece) => {
        viewOffsets(node.shape, node.views[piece], shape).forEach((at, i) => (out[at] = inputs[piece][i]));
      });
      return out;
    case 'reduce': {
      const kept = otherAxes(source, node.axes);
      const strides = source.map((_, axis) => stridesOf(node.shape)[kept.indexOf(axis)] ?? 0);
      const combine = SCALARS[node.fn === 'sum' ? 'add' : 'max'];
      if (node.fn === 'max') out.fill(-Infinity);
      offsets(source, strides).forEach((at, i) => (out[at] = combine(a[i], out[at], 0)));
      return out;
    }
    case 'contract':
      contract(node, a, b, out);
      return out;
    case 'conv':
      convolve(node, inputs, out);
      return out;
    case 'gather':
      tableOffsets(source, node.axis, node.shape, b).forEach((at, i) => (out[i] = a[at]));
      return out;
    case 'scatter':
      tableOffsets(node.shape, node.axis, source, b).forEach((at, i) => (out[at] += a[i]));
      return out;
    default:
      throw new Error(`No value was given for a ${node.op} that the graph reads.`);
  }
}
