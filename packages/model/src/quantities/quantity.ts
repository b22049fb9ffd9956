import { checkOptions, showShape, sizeOf, type Shape } from '@pnode/engine';
import { firstNotFinite } from '../finite.js';
import type { Geometry } from '../geometry.js';
import { integrateGrid, interpolateGrid, type GridRule } from './grid.js';
import { integrateMesh, interpolateMesh } from './mesh.js';
import { interpolateScattered, joinScattered } from './scattered.js';
import { everyEntry, singleEntry, type Stencil } from './stencil.js';

/** A number that is read off a snapshot: the sum of `weights[k] · snapshot[indices[k]]`, in physical units. */
export interface Quantity extends Stencil {
  readonly name: string;
}

/** What a quantity needs to know of snapshots. A model's `info` will do. */
export interface Layout {
  readonly shape: Shape;
  readonly channels: readonly { readonly name: string }[];
  readonly geometry?: Geometry;
}

export interface ProbeOptions {
  /** It may be left out if there is only one. */
  readonly channel?: string;
  /** Coordinates, x first. */
  readonly at?: readonly number[];
  /** In place of `at`, a position in the snapshot's array, from 0 and without the channel: [iy, ix], or [node]. */
  readonly index?: readonly number[];
}

export interface IntegralOptions {
  readonly channel?: string;
  /** For a grid. Default `trapezoid`; `midpoint` suits the centres of cells, and periodic grids. */
  readonly rule?: GridRule;
  /** The length, area or volume that each place stands for. Default: from the geometry. */
  readonly weights?: ArrayLike<number>;
}

/** A stencil over places, as one over a channel of the snapshot. */
function inChannel(
  { channels }: Layout,
  channel: string | undefined,
  places: Stencil,
  nameOf: (channel: string) => string,
): Quantity {
  const names = channels.map(({ name }) => name);
  const position = channel === undefined && names.length === 1 ? 0 : names.findIndex((name) => name === channel);
  if (position < 0) {
    const found = channel === undefined ? 'No channel is named' : `The model has no channel "${channel}"`;
    throw new RangeError(`${found}. Choose from ${names.join(', ')}.`);
  }
  const indices = Int32Array.from(places.indices).map((place) => place * names.length + position);
  return { name: nameOf(names[position]), indices, weights: places.weights };
}

function interpolate({ geometry }: Layout, point: readonly number[]): Stencil {
  if (!geometry) throw new RangeError('The training runs had no coordinates. Probe by index.');
  const dimension = geometry.kind === 'grid' ? geometry.axes.length : geometry.dimension;
  if (point.length !== dimension || firstNotFinite(point) >= 0)
    throw new RangeError(
      `The point (${point.join(', ')}) is not in the model's ${dimension}D space. Give ${dimension} finite coordinates.`,
    );
  if (geometry.kind === 'grid') return interpolateGrid(geometry, point);
  const stencil = geometry.cells
    ? interpolateMesh(geometry, geometry.cells, point)
    : interpolateScattered(geometry, point);
  if (!stencil) throw new RangeError(`The point (${point.join(', ')}) is off the mesh. Give one inside it.`);
  return stencil;
}

function entryAt({ shape }: Layout, index: readonly number[]): Stencil {
  const extents = shape.slice(0, -1);
  if (index.length !== extents.length || !index.every((i, axis) => Number.isInteger(i) && i >= 0 && i < extents[axis]))
    throw new RangeError(
      `${showShape(index)} is no index among ${showShape(extents)} places. Give a whole number, from 0, for each axis.`,
    );
  return singleEntry(index.reduce((flat, i, axis) => flat * extents[axis] + i, 0));
}

/**
 * The value of a channel at a point: multilinear on a grid, linear in the cells of a mesh, and a local spline among
 * scattered nodes. It is named `channel@x:y`, or `channel#i:j` by index.
 */
export function probe(layout: Layout, options: ProbeOptions = {}): Quantity {
  checkOptions('probe', options, ['channel', 'at', 'index']);
  const { channel, at, index = [] } = options;
  if (at && options.index) throw new TypeError('probe: received both "at" and "index". Give one.');
  const place = at ? `@${at.join(':')}` : index.length > 0 ? `#${index.join(':')}` : '';
  return inChannel(layout, channel, at ? interpolate(layout, at) : entryAt(layout, index), (name) => name + place);
}

function quadrature({ shape, geometry }: Layout, { rule = 'trapezoid', weights }: IntegralOptions): Stencil {
  if (!['trapezoid', 'midpoint'].includes(rule))
    throw new RangeError(`There is no rule "${rule}". Choose trapezoid or midpoint.`);
  if (weights) {
    const count = sizeOf(shape.slice(0, -1));
    if (weights.length === count && firstNotFinite(weights) < 0) return everyEntry(Float64Array.from(weights));
    throw new RangeError(`Received ${weights.length} weights; expected ${count} finite numbers, one for each place.`);
  }
  if (!geometry) throw new RangeError('The training runs had no coordinates to integrate over. Take the mean.');
  return geometry.kind === 'grid'
    ? integrateGrid(geometry, rule)
    : integrateMesh(geometry, geometry.cells ?? joinScattered(geometry));
}

/** The integral of a channel over a grid, a mesh, or the convex hull of scattered nodes. It is named `integral(channel)`. */
export function integral(layout: Layout, options: IntegralOptions = {}): Quantity {
  checkOptions('integral', options, ['channel', 'rule', 'weights']);
  return inChannel(layout, options.channel, quadrature(layout, options), (name) => `integral(${name})`);
}

/** The integral over the size of the domain, or without coordinates the plain average. It is named `mean(channel)`. */
export function mean(layout: Layout, options: IntegralOptions = {}): Quantity {
  checkOptions('mean', options, ['channel', 'rule', 'weights']);
  const alike = layout.geometry ? undefined : new Float64Array(sizeOf(layout.shape.slice(0, -1))).fill(1);
  const { indices, weights } = quadrature(layout, { ...options, weights: options.weights ?? alike });
  const shares = Float64Array.from(weights);
  const total = shares.reduce((sum, own) => sum + own, 0);
  if (total === 0) throw new RangeError('The domain has no size, so there is no mean over it. Give weights.');
  return inChannel(
    layout,
    options.channel,
    { indices, weights: shares.map((own) => own / total) },
    (name) => `mean(${name})`,
  );
}

/** The quantity that has a name: `u@0.5:0.2`, `u#3:7`, `integral(u)` or `mean(u)`. Commas may stand for the colons. */
export function quantityNamed(layout: Layout, name: string): Quantity {
  if (layout.shape.length === 1 && layout.channels.some((own) => own.name === name))
    return probe(layout, { channel: name });
  const [, kind, within] = /^(integral|mean)\((.*)\)$/.exec(name) ?? [];
  if (kind) return (kind === 'mean' ? mean : integral)(layout, { channel: within });
  const [, channel, mark, place] = /^(.*)([@#])([^@#]+)$/.exec(name) ?? [];
  if (!mark)
    throw new RangeError(
      `"${name}" is no quantity. Write channel@x:y, channel#i:j, integral(channel) or mean(channel).`,
    );
  const numbers = place.split(/[:,]/).map((text) => (text.trim() === '' ? NaN : Number(text)));
  return probe(layout, { channel: channel || undefined, [mark === '@' ? 'at' : 'index']: numbers });
}
