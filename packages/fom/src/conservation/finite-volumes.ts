import type { Rhs } from '@pnode/ode/float64';
import { storeCell, type CellValue } from '../cell-value.js';
import { bandOf, type DiscreteSystem, type RunContext, type Values } from '../equation.js';
import { axesOf, type Axis } from '../grid.js';
import { godunov } from './godunov.js';
import type { ConservationLaw, End, NumericalFlux } from './terms.js';

type Law = ConservationLaw<Values, CellValue>;

/** The discrete system of a conservation law for one run. */
export function finiteVolumes(law: Law, { grid, channels: { length: channels }, mu }: RunContext): DiscreteSystem {
  const axes = axesOf(grid);
  if (axes.length !== 1) {
    throw new RangeError(
      `conservationLaw: the grid has ${axes.length} axes; expected x alone. Use { rhs } for others.`,
    );
  }
  if (channels > 1 && !law.numericalFlux) {
    throw new TypeError(`conservationLaw: Godunov's flux is for one channel, not ${channels}. Give a numericalFlux.`);
  }
  const rhs = slopes(law, axes[0], channels, mu);
  if (!law.periodic) return { rhs, band: bandOf(grid, channels, 1) };
  return { rhs, band: bandOf(grid, channels, 2), order: foldedRing(axes[0].cells, channels) };
}

function slopes(law: Law, { cells, spacing, centres }: Axis, channels: number, mu: Values): Rhs {
  const { flux, source, reaction, left = 'outflow', right = 'outflow', periodic } = law;
  const numericalFlux = law.numericalFlux ?? (godunov as NumericalFlux<CellValue>);
  const throughFace = numericalFlux((w) => flux(w, mu), mu);
  const stateAt = channels === 1 ? (u: Float64Array, cell: number) => u[cell] : arrayAt(channels);
  const ghosts = new Float64Array(2 * channels);
  const faces = new Float64Array((cells + 1) * channels);
  const sources = new Float64Array(cells * channels);
  const reactions = new Float64Array(cells * channels);
  const perLength = 1 / spacing;
  let sourcesTime = NaN;

  const ghost = (end: End<CellValue>, t: number, inside: CellValue) =>
    end === 'outflow' ? inside : end(t, mu, inside);

  return (t, u, du) => {
    const first = stateAt(u, 0);
    const last = stateAt(u, cells - 1);
    storeCell('conservationLaw: left', periodic ? last : ghost(left, t, first), ghosts, 0, channels);
    storeCell('conservationLaw: right', periodic ? first : ghost(right, t, last), ghosts, 1, channels);
    let before = stateAt(ghosts, 0);
    for (let face = 0; face <= cells; face++) {
      const after = face < cells ? stateAt(u, face) : stateAt(ghosts, 1);
      storeCell('conservationLaw: the flux', throughFace(before, after), faces, face, channels);
      before = after;
    }
    if (source && t !== sourcesTime) {
      for (let i = 0; i < cells; i++)
        storeCell('conservationLaw: source', source(centres[i], t, mu), sources, i, channels);
      sourcesTime = t;
    }
    if (reaction) {
      for (let i = 0; i < cells; i++) {
        storeCell('conservationLaw: reaction', reaction(stateAt(u, i), centres[i], t, mu), reactions, i, channels);
      }
    }
    for (let i = 0; i < du.length; i++)
      du[i] = (faces[i] - faces[i + channels]) * perLength + sources[i] + reactions[i];
  };
}

function arrayAt(channels: number): (u: Float64Array, cell: number) => number[] {
  return (u, cell) => {
    const state = [];
    for (let c = 0; c < channels; c++) state.push(u[cell * channels + c]);
    return state;
  };
}

/** The cells in the order 0, n−1, 1, n−2, …, in which neighbours on a ring are at most two apart. */
function foldedRing(cells: number, channels: number): Int32Array {
  return Int32Array.from({ length: cells * channels }, (_, i) => {
    const place = Math.floor(i / channels);
    const cell = place % 2 === 0 ? place / 2 : cells - (place + 1) / 2;
    return cell * channels + (i % channels);
  });
}
