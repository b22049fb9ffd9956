import { ARITY, CONV_FORMS, type ConvForm, type Operation } from './node.js';
import { otherAxes, sameShape, showShape, sizeOf, type Shape } from './shape.js';
import type { View } from './view.js';

/** Kernels index with 32 bits, four bytes to an element. */
const MAX_ELEMENTS = 2 ** 30;

const isAxis = (axis: number, shape: Shape): boolean => Number.isInteger(axis) && axis >= 0 && axis < shape.length;

const distinct = (values: readonly number[]): boolean => new Set(values).size === values.length;

const sameApartFrom = (axis: number, a: Shape, b: Shape): boolean =>
  isAxis(axis, a) && isAxis(axis, b) && sameShape(a.with(axis, 0), b.with(axis, 0));

function viewFits(view: View, source: Shape, shape: Shape): boolean {
  const inside = (index: number, axis: number): boolean => index >= 0 && index < source[axis];
  return (
    view.length === source.length &&
    distinct(view.filter((v) => v.step !== 0).map((v) => v.axis)) &&
    view.every(
      ({ start, step, axis }, i) =>
        Number.isInteger(start) &&
        Number.isInteger(step) &&
        inside(start, i) &&
        (step === 0 || (isAxis(axis, shape) && inside(start + step * (shape[axis] - 1), i))),
    )
  );
}

/** Sorts the inputs and the result of a convolution into their roles. */
export function convRoles<T>(form: ConvForm, inputs: readonly T[], result: T): Record<ConvForm, T> {
  const [fine, coarse, filter] = inputs.toSpliced(CONV_FORMS.indexOf(form), 0, result);
  return { fine, coarse, filter };
}

function convFits({ fine, coarse, filter }: Record<ConvForm, Shape>, strides: Shape, padding: Shape): boolean {
  const rank = strides.length;
  return (
    padding.length === rank &&
    [fine, coarse, filter].every((shape) => shape.length === rank + 2) &&
    fine[0] === coarse[0] &&
    filter[rank] === fine[rank + 1] &&
    filter[rank + 1] === coarse[rank + 1] &&
    strides.every((stride, i) => Number.isInteger(stride) && stride >= 1 && stride * coarse[i + 1] < MAX_ELEMENTS) &&
    padding.every((before) => Number.isInteger(before) && before >= 0 && before < MAX_ELEMENTS)
  );
}

/** Every label has one extent and stands in at least two of the three arrays, once in each. */
function contractionFits(labels: readonly Shape[], shapes: readonly Shape[]): boolean {
  const [all, extents] = [labels.flat(), shapes.flat()];
  return (
    labels.every((own, i) => own.length === shapes[i].length && distinct(own)) &&
    all.every((label, i) => all.indexOf(label) !== all.lastIndexOf(label) && extents[i] === extents[all.indexOf(label)])
  );
}

function fits(operation: Operation, inputs: readonly Shape[], shape: Shape): boolean {
  const [a, b] = inputs;
  const takes = (count: number): boolean => inputs.length === count;
  switch (operation.op) {
    case 'variable':
      return takes(0);
    case 'constant':
      return takes(0) && operation.values.length === sizeOf(shape);
    case 'iota':
      return takes(0) && shape.length === 1;
    case 'map':
      return takes(ARITY[operation.fn]) && inputs.every((input) => sameShape(input, shape));
    case 'view':
      return takes(1) && viewFits(operation.view, a, shape);
    case 'reshape':
      return takes(1) && sizeOf(a) === sizeOf(shape);
    case 'place':
      return (
        takes(operation.views.length) &&
        operation.views.every(
          (view, i) => viewFits(view, shape, inputs[i]) && view.filter((v) => v.step !== 0).length === inputs[i].length,
        )
      );
    case 'reduce': {
      if (!takes(1) || !operation.axes.every((axis) => isAxis(axis, a))) return false;
      const kept = otherAxes(a, operation.axes);
      return sameShape(
        kept.map((axis) => a[axis]),
        shape,
      );
    }
    case 'contract':
      return takes(2) && contractionFits(operation.labels, [a, b, shape]);
    case 'conv':
      return takes(2) && convFits(convRoles(operation.form, inputs, shape), operation.strides, operation.padding);
    case 'gather':
      return takes(2) && sameShape(b, shape) && sameApartFrom(operation.axis, a, shape);
    case 'scatter':
      return takes(2) && sameShape(a, b) && sameApartFrom(operation.axis, a, shape);
    case 'loop': {
      const placeholders = [...operation.body.state, ...operation.body.captured];
      return takes(placeholders.length) && placeholders.every((own, i) => sameShape(own.shape, inputs[i]));
    }
    case 'result':
      return takes(1);
  }
}

/** Throws unless the operation is well formed. A graph whose nodes all pass cannot index outside its arrays. */
export function checkOperation(operation: Operation, inputs: readonly Shape[], shape: Shape): void {
  if (!shape.every((extent) => Number.isInteger(extent) && extent >= 1)) {
    throw new Error(`The shape ${showShape(shape)} must hold positive whole numbers.`);
  }
  if (sizeOf(shape) > MAX_ELEMENTS) {
    throw new Error(`An array of shape ${showShape(shape)} is past the limit of 2^30 elements. Use smaller batches.`);
  }
  if (!fits(operation, inputs, shape)) {
    const from = inputs.map(showShape).join(' and ') || 'no inputs';
    throw new Error(`This ${operation.op} cannot make the shape ${showShape(shape)} from ${from}.`);
  }
}
