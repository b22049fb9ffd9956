import type { Rhs } from '@pnode/ode/float64';
import { storeCell, type CellValue } from '../cell-value.js';
import { checkPositive } from '../checks.js';
import type { DiscreteSystem, RunContext, Values } from '../equation.js';
import { axesOf, forRun, type Axis } from '../grid.js';
import { alongLine } from '../stencil.js';
import { godunov } from './godunov.js';
import type { ConservationLaw, End, NumericalFlux } from './terms.js';

type Law = ConservationLaw<Values, CellValue>;

/** A run's cells, with the areas of their faces and their volumes. */
interface Duct extends Axis {
  readonly areas: Float64Array;
  readonly volumes: Float64Array;
}

const CALLER = 'conservationLaw';

/** The discrete system of a conservation law for one run. */
export function finiteVolumes(law: Law, { grid, channels: { length: channels }, mu }: RunContext): DiscreteSystem {
  const axes = axesOf(grid);
  if (axes.length !== 1) {
    throw new RangeError(`${CALLER}: the grid has ${axes.length} axes; expected x alone. Use { rhs } for others.`);
  }
  if (axes[0].margins[0] !== 0.5) throw new RangeError(`${CALLER}: finite volumes need cells. Remove grid.x.nodes.`);
  if (channels > 1 && !law.numericalFlux) {
    throw new TypeError(
      `${CALLER}: Godunov's flux is for one channel, not ${channels}. Give a numericalFlux, such as rusanov(speed).`,
    );
  }
  const duct = ductOf(law, axes[0], mu);
  return { rhs: slopes(law, duct, channels, mu), volumes: duct.volumes, ...alongLine(grid, channels, law.periodic) };
}

function ductOf({ area = () => 1, periodic }: Law, axis: Axis, mu: Values): Duct {
  const { from, cells, spacing, centres } = axis;
  const areaAt = (x: number) => {
    const value = area(x, mu);
    checkPositive(CALLER, `the area at x = ${x}`, value);
    return value;
  };
  const areas = Float64Array.from({ length: cells + 1 }, (_, face) => areaAt(from + face * spacing));
  // The two ends of a ring are one face.
  if (periodic) areas[cells] = areas[0];
  return { ...axis, areas, volumes: centres.map((x) => areaAt(x) * spacing) };
}

function slopes(law: Law, { cells, centres, areas, volumes }: Duct, channels: number, mu: Values): Rhs {
  const { flux, source, reaction, wallFlux, left = 'outflow', right = 'outflow', periodic } = law;
  const numericalFlux = law.numericalFlux ?? (godunov as NumericalFlux<CellValue>);
  const throughFace = numericalFlux((w) => flux(w, mu), mu);
  const unit = forRun(law.timeUnit ?? 1, mu);
  checkPositive(CALLER, 'timeUnit', unit);
  // For each component, the weights of the fluxes through its cell's two faces.
  const [entrances, exits] = [0, 1].map((side) =>
    Float64Array.from({ length: cells * channels }, (_, i) => {
      const cell = Math.floor(i / channels);
      return (unit * areas[cell + side]) / volumes[cell];
    }),
  );
  const stateAt = channels === 1 ? (u: Float64Array, cell: number) => u[cell] : arrayAt(channels, cells);
  const ghostAt = channels === 1 ? stateAt : arrayAt(channels, 2);
  const ghosts = new Float64Array(2 * channels);
  const faces = new Float64Array((cells + 1) * channels);
  const [sources, reactions, walls] = [0, 1, 2].map(() => new Float64Array(cells * channels));
  let sourcesTime = NaN;

  const ghost = (end: End<CellValue>, t: number, inside: CellValue) =>
    end === 'outflow' ? inside : end(t, mu, inside);

  return (t, u, du) => {
    const first = stateAt(u, 0);
    const last = stateAt(u, cells - 1);
    storeCell('conservationLaw: left', periodic ? last : ghost(left, t, first), ghosts, 0, channels);
    storeCell('conservationLaw: right', periodic ? first : ghost(right, t, last), ghosts, 1, channels);
    let before = ghostAt(ghosts, 0);
    for (let i = 0; i < cells; i++) {
      const w = stateAt(u, i);
      storeCell('conservationLaw: the flux', throughFace(before, w), faces, i, channels);
      if (reaction) storeCell('conservationLaw: reaction', reaction(w, centres[i], t, mu), reactions, i, channels);
      if (wallFlux) storeCell('conservationLaw: wallFlux', wallFlux(w, mu), walls, i, channels);
      before = w;
    }
    storeCell('conservationLaw: the flux', throughFace(before, ghostAt(ghosts, 1)), faces, cells, channels);
    if (source && t !== sourcesTime) {
      for (let i = 0; i < cells; i++)
        storeCell('conservationLaw: source', source(centres[i], t, mu), sources, i, channels);
      sourcesTime = t;
    }
    for (let i = 0; i < du.length; i++) {
      const gain = entrances[i] * (faces[i] - walls[i]) - exits[i] * (faces[i + channels] - walls[i]);
      du[i] = gain + unit * (sources[i] + reactions[i]);
    }
  };
}

/** Reads cells into arrays, one for each cell, which are made once. */
function arrayAt(channels: number, cells: number): (u: Float64Array, cell: number) => number[] {
  const states = Array.from({ length: cells }, () => Array.from({ length: channels }, () => NaN));
  return (u, cell) => {
    const state = states[cell];
    for (let c = 0; c < channels; c++) state[c] = u[cell * channels + c];
    return state;
  };
}
