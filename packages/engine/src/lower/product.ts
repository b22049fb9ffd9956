import { convRoles } from '../graph/check.js';
import { CONV_FORMS, type ConvForm, type NodeOf } from '../graph/node.js';
import { multiplyAdds } from '../graph/products.js';
import { describeNode } from '../graph/show.js';
import type { Call, Place, Product, ProductAxis } from './kernel.js';

type Nest = Pick<Product, 'axes' | 'bounds'> & { readonly shifts: readonly number[] };

function contractionNest(node: NodeOf<'contract'>, places: readonly Place[]): Nest {
  const extents = [...node.inputs, node].flatMap(({ shape }) => shape);
  const all = node.labels.flat();
  const axes = [...new Set(all)].map((label): ProductAxis => {
    const [a, b, result] = node.labels.map((own, i) => places[i].strides[own.indexOf(label)] ?? 0);
    return { extent: extents[all.indexOf(label)], strides: [a, b, result], moves: [] };
  });
  return { axes, bounds: [], shifts: [0, 0, 0] };
}

/** How far one step along an axis of the nest moves in each array, along one of that array's own axes. */
type Steps = Partial<Record<ConvForm, number>>;

/** With fewer channels than this, a value that is loaded is used too few times. */
const FEW_CHANNELS = 3;

function convolutionNest(node: NodeOf<'conv'>, places: readonly Place[]): Nest {
  const arrays = convRoles(node.form, node.inputs, node);
  const slots = convRoles(node.form, [0, 1], 2);
  const rank = node.strides.length;
  const axes: ProductAxis[] = [];
  const bounds: Product['bounds'][number][] = [];
  const shifts = [0, 0, 0];

  /** Adds axes that all move along the given axis of each array, from `starts`, and must stay inside it. */
  function addAxes(along: Steps, starts: Steps, group: readonly (readonly [extent: number, Steps])[]): void {
    const stride = (role: ConvForm): number => places[slots[role]].strides[along[role] ?? -1] ?? 0;
    const roles = CONV_FORMS.filter((role) => role in along);
    const earlier = bounds.map(() => 0);
    for (const role of roles) {
      bounds.push({ start: starts[role] ?? 0, extent: arrays[role].shape[along[role] ?? -1] });
      shifts[slots[role]] += (starts[role] ?? 0) * stride(role);
    }
    for (const [extent, steps] of group) {
      const strides: [number, number, number] = [0, 0, 0];
      for (const role of roles) strides[slots[role]] = (steps[role] ?? 0) * stride(role);
      axes.push({ extent, strides, moves: [...earlier, ...roles.map((role) => steps[role] ?? 0)] });
    }
  }

  const [rows, fineChannels, coarseChannels] = [arrays.fine.shape[0], ...arrays.filter.shape.slice(rank)];
  addAxes({ fine: 0, coarse: 0 }, {}, [[rows, { fine: 1, coarse: 1 }]]);
  node.strides.forEach((stride, i) => {
    const along = { fine: i + 1, coarse: i + 1, filter: i };
    const [padding, taps] = [node.padding[i], arrays.filter.shape[i]];
    const points = arrays.fine.shape[i + 1];
    if (node.form === 'filter' && fineChannels < FEW_CHANNELS && points % stride === 0) {
      // The phases of a cell of fine points meet the same coarse point, so they can stand in for channels.
      const lead = Math.ceil(padding / stride);
      const firstTap = padding - lead * stride;
      addAxes(along, { coarse: lead, filter: firstTap }, [
        [points / stride, { fine: stride, coarse: 1 }],
        [stride, { fine: 1, filter: 1 }],
        [Math.ceil((taps - firstTap) / stride), { coarse: -1, filter: stride }],
      ]);
      return;
    }
    if (node.form !== 'fine') {
      addAxes(along, { fine: -padding }, [
        [arrays.coarse.shape[i + 1], { fine: stride, coarse: 1 }],
        [taps, { fine: 1, filter: 1 }],
      ]);
      return;
    }
    // The sub-pixel form: each cell of `stride` fine points reads the same coarse ones, with its own taps for each phase.
    const firstCell = Math.floor(padding / stride);
    addAxes(along, { fine: firstCell * stride - padding, coarse: firstCell }, [
      [Math.ceil((points + padding) / stride) - firstCell, { fine: stride, coarse: 1 }],
      [stride, { fine: 1, filter: 1 }],
      [Math.ceil(taps / stride), { coarse: -1, filter: stride }],
    ]);
  });
  addAxes({ fine: rank + 1, filter: rank }, {}, [[fineChannels, { fine: 1, filter: 1 }]]);
  addAxes({ coarse: rank + 1, filter: rank + 1 }, {}, [[coarseChannels, { coarse: 1, filter: 1 }]]);
  return { axes, bounds, shifts };
}

/** Drops the bounds that always hold, and the axes of extent 1 that no bound needs. */
function tidy({ axes, bounds }: Nest): Pick<Product, 'axes' | 'bounds'> {
  const binding = bounds.flatMap(({ start, extent }, i) => {
    const reach = (pick: (a: number, b: number) => number): number =>
      axes.reduce((total, axis) => total + pick(0, (axis.moves[i] ?? 0) * (axis.extent - 1)), start);
    return reach(Math.min) >= 0 && reach(Math.max) < extent ? [] : [i];
  });
  return {
    axes: axes
      .map((axis) => ({ ...axis, moves: binding.map((i) => axis.moves[i] ?? 0) }))
      .filter((axis) => axis.extent > 1 || axis.moves.some((move) => move !== 0)),
    bounds: binding.map((i) => bounds[i]),
  };
}

/** The call that computes a product or a convolution. `places` holds its two inputs and its result. */
export function productCall(node: NodeOf<'contract' | 'conv'>, places: readonly Place[], accumulate: boolean): Call {
  const nest = node.op === 'conv' ? convolutionNest(node, places) : contractionNest(node, places);
  return {
    kind: 'call',
    name: `${describeNode(node)} ${node.inputs.map(({ shape }) => shape.join('×')).join(' by ')}`,
    kernel: { family: 'product', ...tidy(nest), accumulate },
    operands: places.map((place, i) => ({ ...place, offset: place.offset + nest.shifts[i] })),
    flops: 2 * multiplyAdds(node),
  };
}
