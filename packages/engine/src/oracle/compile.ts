import type { Node, NodeOf } from '../graph/node.js';
import { multiplyAdds } from '../graph/products.js';
import { sizeOf } from '../graph/shape.js';
import { ancestry } from '../graph/walk.js';
import { layerStep } from './layer.js';
import { applyOperation, contractionOffsets } from './operations.js';
import { SCALARS } from './scalars.js';

/** A graph that is ready to be evaluated many times. It is not re-entrant. */
export interface Float64Program {
  /** One array for each input, to be filled before `run`. */
  readonly inputs: readonly Float64Array[];
  /** Writes the output, in row-major order, into `out`. */
  run(out: Float64Array): void;
}

type Step = (memory: Float64Array) => void;

/** Every value has an address in one array. These two are shared, so that terms with them can be left out. */
const [ZERO, ONE] = [0, 1];
/** A larger product goes through the oracle, which needs no table of its terms. */
const MOST_TERMS = 2 ** 22;
/** With fewer results than this, a row times a matrix gains nothing from a step of its own. */
const FEWEST_IN_LAYER = 8;

function mapStep({ fn }: NodeOf<'map'>, to: number, [a, b = a, c = a]: readonly Int32Array[]): Step {
  const count = a.length;
  // A call through the table costs more than any of these.
  if (fn === 'add')
    return (m) => {
      for (let i = 0; i < count; i++) m[to + i] = m[a[i]] + m[b[i]];
    };
  if (fn === 'sub')
    return (m) => {
      for (let i = 0; i < count; i++) m[to + i] = m[a[i]] - m[b[i]];
    };
  if (fn === 'mul')
    return (m) => {
      for (let i = 0; i < count; i++) m[to + i] = m[a[i]] * m[b[i]];
    };
  if (fn === 'max')
    return (m) => {
      for (let i = 0; i < count; i++) m[to + i] = m[a[i]] > m[b[i]] ? m[a[i]] : m[b[i]];
    };
  if (fn === 'select')
    return (m) => {
      for (let i = 0; i < count; i++) m[to + i] = m[m[a[i]] === 0 ? c[i] : b[i]];
    };
  const scalar = SCALARS[fn];
  return (m) => {
    for (let i = 0; i < count; i++) m[to + i] = scalar(m[a[i]], m[b[i]], m[c[i]]);
  };
}

function contractStep(
  node: NodeOf<'contract'>,
  to: number,
  [a, b]: readonly Int32Array[],
  matrix?: Float64Array,
): Step {
  const [[aOuter, aInner], [bOuter, bInner]] = contractionOffsets(node);
  const isRow = aOuter.length >= FEWEST_IN_LAYER && aOuter.every((offset) => offset === aOuter[0]);
  if (isRow && !a.includes(ZERO) && matrix?.every((value) => value !== 0 && Number.isFinite(value))) {
    const from = Int32Array.from(aInner, (offset) => a[aOuter[0] + offset]);
    return layerStep(from, (k, i) => matrix[bOuter[i] + bInner[k]], to, aOuter.length);
  }
  const [pairs, ends] = [new Int32Array(2 * aOuter.length * aInner.length), new Int32Array(aOuter.length)];
  let used = 0;
  for (let i = 0; i < ends.length; i++) {
    for (let k = 0; k < aInner.length; k++) {
      pairs[used] = a[aOuter[i] + aInner[k]];
      pairs[used + 1] = b[bOuter[i] + bInner[k]];
      if (pairs[used] !== ZERO && pairs[used + 1] !== ZERO) used += 2;
    }
    ends[i] = used;
  }
  return (m) => {
    for (let i = 0, k = 0; i < ends.length; i++) {
      // Two sums, so that an addition need not wait for the one before.
      let even = 0;
      let odd = 0;
      const end = ends[i];
      for (; k + 2 < end; k += 4) {
        even += m[pairs[k]] * m[pairs[k + 1]];
        odd += m[pairs[k + 2]] * m[pairs[k + 3]];
      }
      if (k < end) even += m[pairs[k]] * m[pairs[k + 1]];
      m[to + i] = even + odd;
      k = end;
    }
  };
}

/** `second` holds the values of the second operand, if they are constant. */
function stepOf(node: Node, to: number, sources: readonly Int32Array[], second?: Float64Array): Step {
  if (node.op === 'map') return mapStep(node, to, sources);
  if (node.op === 'contract' && multiplyAdds(node) <= MOST_TERMS) return contractStep(node, to, sources, second);
  const operands = sources.map(({ length }) => new Float64Array(length));
  return (m) => {
    sources.forEach((own, k) => own.forEach((address, i) => (operands[k][i] = m[address])));
    m.set(applyOperation(node, operands), to);
  };
}

/**
 * Prepares a graph without loops for float64 evaluation at a small cost for each call. What does not depend on
 * `inputs` is worked out now, re-indexing costs nothing, and products skip constant zeros. No source is generated.
 * Results are those of `evaluate` to rounding, except that a constant zero times an infinity or NaN counts as zero in a product.
 */
export function compileFloat64(inputs: readonly Node[], output: Node): Float64Program {
  const [known, addresses] = [new Map<Node, Float64Array>(), new Map<Node, Int32Array>()];
  const [steps, presets]: [Step[], [Int32Array, Float64Array][]] = [[], []];
  let size = ONE + 1;
  const fresh = ({ shape }: Node): Int32Array => new Int32Array(sizeOf(shape)).map(() => size++);

  function addressesOf(node: Node): Int32Array {
    const values = known.get(node);
    if (values && !addresses.has(node)) {
      const own = Int32Array.from(values, (value) => (value === 0 ? ZERO : value === 1 ? ONE : size++));
      addresses.set(node, own);
      presets.push([own, values]);
    }
    return addresses.get(node)!;
  }

  for (const input of inputs) addresses.set(input, fresh(input));
  for (const node of ancestry([output]).filter((own) => !inputs.includes(own))) {
    const values = node.inputs.map((input) => known.get(input));
    if (values.every((own) => own !== undefined)) known.set(node, applyOperation(node, values));
    else if (['view', 'reshape', 'place'].includes(node.op) || (node.op === 'gather' && values[1])) {
      // The oracle moves addresses as it would move values.
      const moved = node.inputs.map((input, i) =>
        node.op === 'gather' && i === 1 ? values[1]! : Float64Array.from(addressesOf(input)),
      );
      addresses.set(node, Int32Array.from(applyOperation(node, moved)));
    } else {
      const sources = node.inputs.map(addressesOf);
      steps.push(stepOf(node, size, sources, values[1]));
      addresses.set(node, fresh(node));
    }
  }

  const results = addressesOf(output);
  const memory = new Float64Array(size);
  for (const [own, values] of presets) own.forEach((address, i) => (memory[address] = values[i]));
  return {
    inputs: inputs.map(addressesOf).map((own) => memory.subarray(own[0], own[0] + own.length)),
    run(out) {
      for (let i = 0; i < steps.length; i++) steps[i](memory);
      for (let i = 0; i < results.length; i++) out[i] = memory[results[i]];
    },
  };
}
