import { uniformValue } from '../graph/leaves.js';
import type { Node, NodeOf } from '../graph/node.js';
import { otherAxes, sizeOf, stridesOf, type Shape } from '../graph/shape.js';
import { composeViews, follow, viewStrides, type View } from '../graph/view.js';
import { ancestry, usersOf } from '../graph/walk.js';
import { read, readsOf, samePlace, type Formula, type Store, type Target } from './formula.js';
import type { Buffer, Call, Place } from './kernel.js';
import { productCall } from './product.js';
import { stepList, type Composite, type StepList } from './steps.js';

/**
 * What to do with a value: `assign` it to a variable after everything else has read the old one, `write` it at once,
 * or `add` it to what is there.
 */
export interface Sink {
  readonly mode: 'assign' | 'write' | 'add';
  readonly value: Node;
  readonly place: Place;
  /** For a write to a tape: which entry, for each row, and the distance between entries and their number. */
  readonly slot?: { readonly position: Node; readonly stride: number; readonly extent: number };
}

/** Nodes that a device runs as one step. */
export interface Group<C extends Composite> {
  /** Adds the steps, and gives the places of the members that other nodes read. */
  lower(placeOf: (node: Node) => Place, steps: StepList<C>): ReadonlyMap<Node, Place>;
}

/** Where a graph is lowered: in a whole program, or in a tile of a batch. */
export interface Scope<C extends Composite> {
  readonly life: Buffer['life'];
  /** The place of a variable or a constant. */
  leaf(node: Node): Place;
  groupOf?(node: Node): Group<C> | undefined;
  /** In a tile, the axis of a node that holds the rows. It is laid out innermost, so that rows are vector lanes. */
  rowAxisOf?(node: Node): number | undefined;
  /** In a tile that may have rows to spare: 1 for each real row, else 0. */
  readonly valid?: Place;
}

/** A new buffer for `shape`, in row-major order but for an optional innermost axis. */
export function newPlace(shape: Shape, life: Buffer['life'], innermost?: number): Place {
  const strides =
    innermost === undefined
      ? stridesOf(shape)
      : stridesOf(shape.with(innermost, 1))
          .map((stride) => stride * shape[innermost])
          .with(innermost, 1);
  return { buffer: { size: sizeOf(shape), life }, offset: 0, strides };
}

export const viewPlace = (place: Place, view: View, shape: Shape): Place => ({
  ...place,
  ...viewStrides(place, view, shape),
});

export const ZERO: Formula = { kind: 'number', value: 0 };

const identity = (shape: Shape): View => shape.map((_, axis) => follow(axis));

/** The nodes whose values are read more than once for each element, and so are worth keeping in memory. */
function reusedNodes(nodes: readonly Node[], roots: readonly Node[]): Set<Node> {
  const users = usersOf(nodes);
  const reused = new Set<Node>();
  for (const node of nodes.toReversed()) {
    const own = [...new Set(users.get(node))];
    const repeats = (user: Node): boolean =>
      user.op === 'view' && (reused.has(user) || sizeOf(user.shape) > sizeOf(node.shape));
    if (own.length + roots.filter((root) => root === node).length > 1 || own.some(repeats)) reused.add(node);
  }
  return reused;
}

/** Turns a graph into kernels. Views become strides, and elementwise nodes join the sweep that reads them. */
export function lower<C extends Composite>(sinks: readonly Sink[], scope: Scope<C>): (Call | C)[] {
  const roots = sinks.flatMap(({ value, slot }) => (slot ? [value, slot.position] : [value]));
  const nodes = ancestry(roots);
  const reused = reusedNodes(nodes, roots);
  const steps = stepList<C>();
  const places = new Map<Node, Place>();
  const made = new Set<Buffer>();

  function fresh(node: Node, innermost = scope.rowAxisOf?.(node)): Place {
    const place = newPlace(node.shape, scope.life, innermost);
    made.add(place.buffer);
    return place;
  }

  /** The value of `node`, seen through `view`, at each index of `shape`. */
  function formulaOf(node: Node, view = identity(node.shape), shape = node.shape): Formula {
    const value = uniformValue(node);
    if (value !== undefined) return { kind: 'number', value };
    if (places.has(node) || scope.groupOf?.(node)) return read(viewPlace(placeOf(node), view, shape));
    if (node.op === 'view') return formulaOf(node.inputs[0], composeViews(node.view, view), shape);
    return isInline(node) ? compute(node, view, shape) : read(viewPlace(placeOf(node), view, shape));
  }

  /** Whether a node reads memory outside its tile, which the spare rows must not do. */
  const leavesTile = ({ inputs: [source] }: Node): boolean =>
    source.op === 'variable' && scope.leaf(source).perRow !== undefined;

  const isInline = (node: Node): boolean =>
    node.op === 'iota' || ((node.op === 'map' || node.op === 'gather') && !reused.has(node) && !leavesTile(node));

  function compute(node: Node, view = identity(node.shape), shape = node.shape): Formula {
    switch (node.op) {
      case 'iota':
        return { kind: 'index', ...viewStrides({ offset: 0, strides: [1] }, view, shape) };
      case 'map': {
        // An operand that is given twice is followed once, or a chain of squares would take exponential time.
        const operands = new Map([...new Set(node.inputs)].map((input) => [input, formulaOf(input, view, shape)]));
        return { kind: 'apply', fn: node.fn, args: node.inputs.map((input) => operands.get(input)!) };
      }
      case 'gather':
        return { kind: 'read', ...lookUp(placeOf(node.inputs[0]), node.inputs[0].shape, node, view, shape) };
      default:
        return formulaOf(node, view, shape);
    }
  }

  function lookUp(table: Place, extents: Shape, node: NodeOf<'gather' | 'scatter'>, view: View, shape: Shape): Target {
    const { axis } = node;
    return {
      place: viewPlace({ ...table, strides: table.strides.with(axis, 0) }, view, shape),
      lookup: { position: formulaOf(node.inputs[1], view, shape), stride: table.strides[axis], extent: extents[axis] },
    };
  }

  /** The axis at which a store over the shape of `node` must stop short, if it touches memory outside the tile. */
  function shortAxis(node: Node, store: Store): number | undefined {
    const outside = [store, ...readsOf([store])].some(({ place }) => place.perRow !== undefined);
    return scope.valid && outside ? scope.rowAxisOf?.(node) : undefined;
  }

  function sweep(node: Node, store: Store): void {
    steps.add({ kind: 'draft', shape: node.shape, stores: [store], rowAxis: shortAxis(node, store) });
  }

  function copy(node: Node, value: Formula, place = fresh(node)): Place {
    const store = { place, value };
    if (readsOf([store]).some((own) => own.place.perRow !== undefined)) sweep(node, store);
    else steps.addFused(node.shape, store);
    return place;
  }

  /** `value` in the real rows of `node`, and 0 in the spare ones; undefined if there is no such distinction. */
  function masked(node: Node, value: Formula): Formula | undefined {
    const axis = scope.rowAxisOf?.(node);
    if (!scope.valid || axis === undefined) return undefined;
    return {
      kind: 'apply',
      fn: 'select',
      args: [read(viewPlace(scope.valid, [follow(axis)], node.shape)), value, ZERO],
    };
  }

  function reduceInto(node: NodeOf<'reduce'>, place: Place, accumulate: boolean): void {
    const [source] = node.inputs;
    const kept = otherAxes(source.shape, node.axes);
    const plain = formulaOf(source);
    const value = (scope.rowAxisOf?.(node) === undefined && masked(source, plain)) || plain;
    const spread = viewPlace(
      place,
      kept.map((axis) => follow(axis)),
      source.shape,
    );
    steps.add({ kind: 'draft', shape: source.shape, stores: [{ place: spread, value, accumulate }], reduce: node.fn });
  }

  /** A factor of a product. It is copied if no axis would otherwise run through memory in step with the others. */
  function factor(node: NodeOf<'contract' | 'conv'>, slot: number): Place {
    const input = node.inputs[slot];
    const place = placeOf(input);
    if (node.op === 'conv' || scope.rowAxisOf) return place;
    const last = node.labels[2].findLast((_, axis) => node.shape[axis] > 1);
    const axis = node.labels[slot].indexOf(last ?? -1);
    const unitLabels = node.inputs.map((own, i) =>
      node.labels[i].find((_, at) => own.shape[at] > 1 && placeOf(own).strides[at] === 1),
    );
    const isDot =
      unitLabels[0] !== undefined && unitLabels[0] === unitLabels[1] && !node.labels[2].includes(unitLabels[0]);
    return axis < 0 || isDot || [0, 1].includes(place.strides[axis])
      ? place
      : copy(input, read(place), fresh(input, axis));
  }

  function multiplyInto(node: NodeOf<'contract' | 'conv'>, place: Place, accumulate: boolean): void {
    const factors = [factor(node, 0), factor(node, 1)];
    if (scope.rowAxisOf?.(node) === undefined) {
      // The product sums over rows. The spare ones may hold anything, even NaN, so both factors are cleared there.
      node.inputs.forEach((input, i) => {
        const value = masked(input, read(factors[i]));
        if (value)
          steps.add({ kind: 'draft', shape: input.shape, stores: [{ place: factors[i], value }], whenShort: true });
      });
    }
    steps.add(productCall(node, [...factors, place], accumulate));
  }

  const isSum = (node: Node): node is NodeOf<'reduce' | 'contract' | 'conv'> =>
    node.op === 'contract' || node.op === 'conv' || node.op === 'reduce';

  function sumInto(node: NodeOf<'reduce' | 'contract' | 'conv'>, place: Place, accumulate: boolean): void {
    if (node.op === 'reduce') reduceInto(node, place, accumulate);
    else multiplyInto(node, place, accumulate);
  }

  function materialise(node: Node): Place {
    const [source] = node.inputs;
    if (node.op === 'variable' || node.op === 'constant') return scope.leaf(node);
    if (node.op === 'view') return viewPlace(placeOf(source), node.view, node.shape);
    const place = fresh(node);
    if (node.op === 'reshape') {
      const [actual, dense] = [placeOf(source), fresh(source)];
      const inOrder = samePlace(actual, { ...actual, strides: dense.strides }, source.shape);
      return { ...(inOrder ? actual : copy(source, read(actual), dense)), strides: place.strides };
    }
    if (isSum(node)) sumInto(node, place, false);
    else if (node.op === 'place') {
      const covered = node.inputs.reduce((total, { shape }) => total + sizeOf(shape), 0);
      if (covered < sizeOf(node.shape)) sweep(node, { place, value: ZERO });
      node.inputs.forEach((piece, i) => {
        sweep(piece, { place: viewPlace(place, node.views[i], piece.shape), value: formulaOf(piece) });
      });
    } else if (node.op === 'scatter') {
      const target = lookUp(place, node.shape, node, identity(source.shape), source.shape);
      sweep(node, { place, value: ZERO });
      sweep(source, { ...target, value: formulaOf(source), accumulate: true });
    } else copy(node, compute(node), place);
    return place;
  }

  function placeOf(node: Node): Place {
    const group = places.has(node) ? undefined : scope.groupOf?.(node);
    for (const [member, place] of group?.lower(placeOf, steps) ?? []) {
      places.set(member, place);
      made.add(place.buffer);
    }
    const place = places.get(node) ?? materialise(node);
    places.set(node, place);
    return place;
  }

  const addsDirectly = ({ mode, value }: Sink): boolean =>
    mode === 'add' && isSum(value) && !reused.has(value) && !(value.op === 'reduce' && value.fn === 'max');

  function drain(sink: Sink): void {
    const { mode, value, place, slot } = sink;
    if (isSum(value) && addsDirectly(sink)) return sumInto(value, place, true);
    const rows = slot && formulaOf(slot.position, [follow(0)], value.shape);
    const lookup = slot && rows && { ...slot, position: rows };
    // A value is worked out in the tile's own layout, with vectors, and only then moved out one element at a time.
    const formula = place.perRow !== undefined && value.op === 'map' ? read(placeOf(value)) : formulaOf(value);
    sweep(value, { place, lookup, value: formula, accumulate: mode === 'add' });
  }

  /** The value of an assignment in a buffer of its own, laid out as its variable is. */
  function staged({ value, place }: Sink): Place {
    const found = uniformValue(value) === undefined && value.op !== 'view' ? placeOf(value) : undefined;
    const whole = found && made.has(found.buffer) && found.buffer.size === place.buffer.size;
    if (whole && samePlace(found, { ...place, buffer: found.buffer }, value.shape)) return found;
    return copy(value, formulaOf(value), { ...fresh(value), strides: place.strides });
  }

  const sinksOf = new Map(nodes.map((node) => [node, [] as Sink[]]));
  for (const sink of sinks) sinksOf.get(sink.value)?.push(sink);
  const assigned: [Sink, Place][] = [];
  for (const [node, own] of sinksOf) {
    const deferred = scope.groupOf?.(node) || own.some(addsDirectly) || uniformValue(node) !== undefined;
    if (!deferred && node.op !== 'view' && !isInline(node)) placeOf(node);
    for (const sink of own) {
      if (sink.mode === 'assign') assigned.push([sink, staged(sink)]);
      else drain(sink);
    }
  }
  for (const [{ place, value }, source] of assigned) steps.assign(place, source, value.shape);
  return steps.finish();
}
