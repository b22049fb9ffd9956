import type { Interval } from '../axis.js';

/** The part of the plane that an image covers. */
export interface Window {
  readonly x: Interval;
  readonly y: Interval;
}

/**
 * Each pixel of an image as a weighted sum of `taps` values. It depends on the geometry alone, so it is worked out
 * once, and a new field then costs one pass over the pixels. Rows go from the top down.
 */
export interface Sampling {
  readonly columns: number;
  readonly rows: number;
  readonly taps: number;
  readonly index: Int32Array;
  readonly weight: Float32Array;
  /** 0 outside the geometry, and a little below 255 where a node or an edge shows. */
  readonly alpha: Uint8Array;
}

const LONGEST_SIDE = 720;
const [SOLID, EDGE, NODE] = [255, 215, 150];
/** With more than this, edges and nodes would hide the field. */
const MOST_OUTLINED = 4000;

const blank = (columns: number, rows: number, taps: number): Sampling => ({
  columns,
  rows,
  taps,
  index: new Int32Array(columns * rows * taps),
  weight: new Float32Array(columns * rows * taps),
  alpha: new Uint8Array(columns * rows),
});

export interface GridSide {
  /** In any order. */
  readonly positions: ArrayLike<number>;
  /** How far apart neighbours along this side are in the values. */
  readonly stride: number;
}

/** For each pixel along a side: the offsets of the values on either hand, and the share of the second. */
function neighbours({ positions, stride }: GridSide, [from, to]: Interval): [number, number, number][] {
  const order = Array.from(positions, (_, i) => i).sort((a, b) => positions[a] - positions[b]);
  const pixels = Math.min(LONGEST_SIDE, Math.max(256, 3 * order.length));
  let k = 0;
  return Array.from({ length: pixels }, (_, pixel) => {
    const at = from + ((pixel + 0.5) * (to - from)) / pixels;
    while (k + 2 < order.length && positions[order[k + 1]] < at) k++;
    const [low, high] = [order[k], order[k + 1] ?? order[k]];
    const share = (at - positions[low]) / (positions[high] - positions[low]);
    return [low * stride, high * stride, Math.max(0, Math.min(1, share || 0))];
  });
}

/** Bilinear interpolation on a grid, even or not, whose first value is at `offset`. */
export function sampleGrid(x: GridSide, y: GridSide, window: Window, offset = 0): Sampling {
  const [across, down] = [neighbours(x, window.x), neighbours(y, window.y).reverse()];
  const sampling = blank(across.length, down.length, 4);
  const { index, weight } = sampling;
  sampling.alpha.fill(SOLID);
  let at = 0;
  for (const row of down) {
    for (const column of across) {
      for (let tap = 0; tap < 4; tap++, at++) {
        index[at] = offset + column[tap & 1] + row[tap >> 1];
        weight[at] = (tap & 1 ? column[2] : 1 - column[2]) * (tap >> 1 ? row[2] : 1 - row[2]);
      }
    }
  }
  return sampling;
}

/** An empty image of a window with nearly square pixels, and points in its pixel coordinates. */
function sheet(x: ArrayLike<number>, y: ArrayLike<number>, window: Window, taps: number) {
  const [width, height] = [window.x[1] - window.x[0], window.y[1] - window.y[0]];
  const perUnit = LONGEST_SIDE / Math.max(width, height);
  const [columns, rows] = [width, height].map((side) => Math.max(LONGEST_SIDE / 4, Math.round(side * perUnit)));
  return {
    sampling: blank(columns, rows, taps),
    perUnit,
    px: Float64Array.from(x, (value) => ((value - window.x[0]) * columns) / width - 0.5),
    py: Float64Array.from(y, (value) => ((window.y[1] - value) * rows) / height - 0.5),
  };
}

/**
 * Each pixel takes the value of the nearest node within `reach`, so that holes stay open. In a slice through a volume,
 * `depth` is each node's distance from the plane.
 */
export function sampleNodes(
  x: ArrayLike<number>,
  y: ArrayLike<number>,
  window: Window,
  reach: number,
  depth?: ArrayLike<number>,
): Sampling {
  const { sampling, perUnit, px, py } = sheet(x, y, window, 1);
  const { columns, rows, index, alpha } = sampling;
  sampling.weight.fill(1);
  const radius = Math.max(1.5, reach * perUnit);
  const nearest = new Float32Array(columns * rows).fill(radius ** 2);
  const dot = !depth && px.length <= MOST_OUTLINED ? 1 : -1;
  for (let node = 0; node < px.length; node++) {
    const away = depth ? (depth[node] * perUnit) ** 2 : 0;
    const half = Math.sqrt(radius ** 2 - away);
    for (let j = Math.max(0, Math.ceil(py[node] - half)); j <= Math.min(rows - 1, py[node] + half); j++) {
      for (let i = Math.max(0, Math.ceil(px[node] - half)); i <= Math.min(columns - 1, px[node] + half); i++) {
        const [at, distance] = [j * columns + i, (i - px[node]) ** 2 + (j - py[node]) ** 2 + away];
        if (distance >= nearest[at]) continue;
        nearest[at] = distance;
        index[at] = node;
        alpha[at] = distance < dot ? NODE : SOLID;
      }
    }
  }
  return sampling;
}

/** Convex polygons, each a list of points in order. Values at `points` are interpolated, and those at `cells` are flat. */
export function samplePolygons(
  x: ArrayLike<number>,
  y: ArrayLike<number>,
  window: Window,
  polygons: readonly ArrayLike<number>[],
  valuesAt: 'points' | 'cells',
): Sampling {
  const { sampling, px, py } = sheet(x, y, window, 3);
  const { columns, rows, index, weight, alpha } = sampling;
  const outline = polygons.length <= MOST_OUTLINED ? 0.5 : -1;
  const shares = [0, 0, 0];

  /** `isEdge` says, for each corner, whether the side opposite is one of the polygon's own. */
  function fill(cell: number, corners: readonly number[], isEdge: readonly boolean[]): void {
    const [xs, ys] = [corners.map((point) => px[point]), corners.map((point) => py[point])];
    const area = (xs[1] - xs[0]) * (ys[2] - ys[0]) - (xs[2] - xs[0]) * (ys[1] - ys[0]);
    if (area === 0) return;
    const heights = corners.map(
      (_, k) => Math.abs(area) / Math.hypot(xs[(k + 1) % 3] - xs[(k + 2) % 3], ys[(k + 1) % 3] - ys[(k + 2) % 3]),
    );
    const [left, right] = [Math.max(0, Math.ceil(Math.min(...xs))), Math.min(columns - 1, Math.max(...xs))];
    const [top, bottom] = [Math.max(0, Math.ceil(Math.min(...ys))), Math.min(rows - 1, Math.max(...ys))];
    for (let j = top; j <= bottom; j++) {
      for (let i = left; i <= right; i++) {
        shares[0] = ((xs[1] - i) * (ys[2] - j) - (xs[2] - i) * (ys[1] - j)) / area;
        shares[1] = ((xs[2] - i) * (ys[0] - j) - (xs[0] - i) * (ys[2] - j)) / area;
        shares[2] = 1 - shares[0] - shares[1];
        if (Math.min(shares[0], shares[1], shares[2]) < -1e-9) continue;
        const at = j * columns + i;
        alpha[at] = SOLID;
        for (let k = 0; k < 3; k++) {
          index[3 * at + k] = valuesAt === 'cells' ? cell : corners[k];
          weight[3 * at + k] = shares[k];
          if (isEdge[k] && shares[k] * heights[k] < outline) alpha[at] = EDGE;
        }
      }
    }
  }

  polygons.forEach((points, cell) => {
    for (let k = 2; k < points.length; k++) {
      fill(cell, [points[0], points[k - 1], points[k]], [true, k === points.length - 1, k === 2]);
    }
  });
  return sampling;
}
