import { convRoles } from './check.js';
import { DERIVATIVES } from './derivatives.js';
import { add, div, equal, lessEqual, mul, sub } from './elementwise.js';
import { broadcast, entryOf, gather, place, reshape, scatter, spread, view } from './layout.js';
import { loop, loopResult, selectRows } from './loop.js';
import { CONV_FORMS, type Node, type NodeOf } from './node.js';
import { contract, conv, sum } from './products.js';
import { otherAxes, range, sizeOf } from './shape.js';
import { pin, sourceAxis } from './view.js';
import { ancestry, substitute, usersOf, zipMap } from './walk.js';

/** Sums `g` over the axes that a view broadcast, and puts what remains back where it came from. */
function unview(node: NodeOf<'view'>, g: Node): Node {
  const { shape } = node.inputs[0];
  const kept = range(g.shape.length).filter((axis) => sourceAxis(node.view, axis) >= 0);
  const repeated = range(g.shape.length).filter((axis) => !kept.includes(axis) && g.shape[axis] > 1);
  const total = reshape(
    sum(g, repeated),
    kept.map((axis) => g.shape[axis]),
  );
  const where = node.view.map((v) => (v.step === 0 ? v : { ...v, axis: kept.indexOf(v.axis) }));
  if (sizeOf(total.shape) < sizeOf(shape)) return place([total], [where], shape);
  const inverse = kept.map((_, axis) => {
    const source = sourceAxis(where, axis);
    return shape[source] === 1 && where[source].step !== 1 ? pin(0) : { ...where[source], axis: source };
  });
  return view(total, inverse, shape);
}

function unreduce(node: NodeOf<'reduce'>, g: Node): Node {
  const [x] = node.inputs;
  const kept = otherAxes(x.shape, node.axes);
  if (node.fn === 'sum') return spread(g, x.shape, kept);
  const winners = equal(x, spread(node, x.shape, kept));
  return mul(winners, spread(div(g, sum(winners, node.axes)), x.shape, kept));
}

/** The cotangent of input number `slot` of `node`, whose own cotangent is `g`. */
function pullBack(node: Node, slot: number, g: Node): Node | undefined {
  const { shape } = node.inputs[slot];
  switch (node.op) {
    case 'map':
      return DERIVATIVES[node.fn][slot]?.(g, node, ...node.inputs);
    case 'view':
      return unview(node, g);
    case 'reshape':
      return reshape(g, shape);
    case 'place':
      return view(g, node.views[slot], shape);
    case 'reduce':
      return unreduce(node, g);
    case 'contract': {
      const [a, b, result] = node.labels;
      return slot === 0 ? contract(g, node.inputs[1], [result, b, a]) : contract(node.inputs[0], g, [a, result, b]);
    }
    case 'conv': {
      const roles = convRoles(node.form, node.inputs, g);
      const form = CONV_FORMS.filter((own) => own !== node.form)[slot];
      const [a, b] = CONV_FORMS.filter((own) => own !== form).map((own) => roles[own]);
      return conv(form, a, b, node, shape);
    }
    case 'gather':
      return scatter(g, node.inputs[1], node.axis, shape[node.axis]);
    case 'scatter':
      return gather(g, node.inputs[1], node.axis);
    default:
      return undefined;
  }
}

/** Whether a change in input number `slot` changes `node` smoothly. */
function isDifferentiable(node: Node, slot: number): boolean {
  switch (node.op) {
    case 'map':
      return DERIVATIVES[node.fn][slot] !== undefined;
    case 'gather':
    case 'scatter':
      return slot === 0;
    case 'loop':
      return slot < node.body.carried || slot >= node.body.state.length;
    case 'result': {
      const { carried } = (node.inputs[0] as NodeOf<'loop'>).body;
      return node.kind === 'record' || node.kind === 'sum' || (node.kind !== 'count' && node.index < carried);
    }
    default:
      return true;
  }
}

/**
 * The adjoint of a loop is a loop over its kept passes, last first. Each pass reads the state from the history,
 * recomputes the body and pulls the cotangents back through it, so nothing inside a pass is stored.
 */
function pullBackLoop(
  node: NodeOf<'loop'>,
  seeds: readonly (readonly [NodeOf<'result'>, Node])[],
  wanted: readonly boolean[],
): (Node | undefined)[] {
  const { body } = node;
  const carried = body.state.slice(0, body.carried);
  const outside = node.inputs.slice(body.state.length);
  const captured = body.captured.filter((_, i) => wanted[body.state.length + i]);
  const atEnd = carried.map(({ shape }, i) =>
    seeds.reduce(
      (g, [{ kind, index }, own]) => (kind === 'final' && index === i ? add(g, own) : g),
      broadcast(0, shape),
    ),
  );

  const start = { carry: atEnd, steer: [sub(loopResult(node, 'count'), 1)], limit: body.limit };
  const adjoint = loop(start, (ahead, [position]) => {
    const live = lessEqual(0, position);
    const read = (tape: Node): Node => entryOf(tape, position);
    // The cotangent of a sum cannot be masked by row, so a finished row is shown its final state, where it adds nothing.
    const state = body.state.map((_, i) => {
      const past = read(loopResult(node, 'history', i));
      return seeds.some(([{ kind }]) => kind === 'sum') ? selectRows(live, past, loopResult(node, 'final', i)) : past;
    });
    const pairs = ahead.map((g, i) => [body.next[i], selectRows(live, g, 0)]);
    for (const [{ kind, index }, g] of seeds) {
      if (kind === 'sum') pairs.push([body.sums[index], g]);
      else if (kind !== 'final') {
        pairs.push([(kind === 'record' ? body.records : body.state)[index], selectRows(live, read(g), 0)]);
      }
    }
    const [outputs, cotangents] = [0, 1].map((side) => pairs.map((pair) => pair[side]));
    const open = vjp(outputs, cotangents, [...carried, ...captured]);
    const closed = substitute(open, zipMap([...body.state, ...body.captured], [...state, ...outside]));
    return {
      carry: closed.slice(0, body.carried),
      sums: closed.slice(body.carried),
      steer: [sub(position, 1)],
      keep: live,
      more: lessEqual(1, position),
    };
  });
  const sums = zipMap(captured, adjoint.sums);
  return [...body.state.map((_, i) => adjoint.carry[i]), ...body.captured.map((own) => sums.get(own))];
}

/**
 * The reverse pass: `Σ cotangents[i] · ∂outputs[i]/∂x` for each `x` of `inputs`, and zeros where there is no path.
 * The results are graphs like any other, so they can be differentiated again.
 */
export function vjp(outputs: readonly Node[], cotangents: readonly Node[], inputs: readonly Node[]): Node[] {
  const nodes = ancestry(outputs);
  const users = usersOf(nodes);
  const moving = new Set(inputs);
  const moves = (node: Node): boolean[] => node.inputs.map((x, slot) => moving.has(x) && isDifferentiable(node, slot));
  for (const node of nodes) if (moves(node).includes(true)) moving.add(node);

  const totals = new Map<Node, Node>();
  const accumulate = (node: Node, g: Node | undefined): void => {
    const earlier = totals.get(node);
    if (g && moving.has(node)) totals.set(node, earlier ? add(earlier, g) : g);
  };
  outputs.forEach((output, i) => accumulate(output, broadcast(cotangents[i], output.shape)));

  for (const node of nodes.toReversed()) {
    const [g, wanted] = [totals.get(node), moves(node)];
    if (node.op === 'loop' && wanted.includes(true)) {
      const seeds = (users.get(node) as NodeOf<'result'>[]).flatMap((result) => {
        const seed = totals.get(result);
        return seed ? [[result, seed] as const] : [];
      });
      if (seeds.length > 0) pullBackLoop(node, seeds, wanted).forEach((own, i) => accumulate(node.inputs[i], own));
    } else if (g) {
      // Weights tend to come second. Taking them first lets the cotangent die sooner, while it is still in cache.
      for (const slot of range(wanted.length).reverse()) {
        if (wanted[slot]) accumulate(node.inputs[slot], pullBack(node, slot, g));
      }
    }
  }
  return inputs.map((input) => totals.get(input) ?? broadcast(0, input.shape));
}

/** The gradient of the sum of `loss` with respect to each of `inputs`. */
export const gradients = (loss: Node, inputs: readonly Node[]): Node[] =>
  vjp([loss], [broadcast(1, loss.shape)], inputs);
