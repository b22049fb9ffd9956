import { PhaseError } from '../error.js';
import { columnMeans, type Vector } from '../numeric/vectors.js';
import { scaledDistance } from '../system/field.js';

/** The late states of one trajectory, or undefined if it escaped. */
export type Tail = readonly Vector[] | undefined;

export interface Attractor {
  /** States on it, and their mean. A fixed point has one. */
  readonly states: Vector[];
  readonly centre: number[];
  /** The share of the starts that reach it. */
  readonly share: number;
}

const MOST_CLOUDS = 200;
const MOST_STATES = 500;

/** Sorts tails into attractors: two tails are on the same one if they come within `reach` of each other. */
export class Attractors {
  /** A cloud that has been joined to another is left empty. */
  private readonly clouds: Vector[][] = [];
  private readonly joinedTo: number[] = [];
  private readonly labels: number[] = [];

  constructor(
    private readonly caller: string,
    /** For each state. */
    private readonly reach: readonly number[],
  ) {}

  add(tail: Tail): void {
    if (!tail) return void this.labels.push(-1);
    const { clouds } = this;
    const metric = { scale: this.reach };
    const touches = (cloud: Vector[], x: Vector, share: number): boolean =>
      cloud.some((y) => scaledDistance(metric, x, y) < share);
    const [label = clouds.length, ...others] = [...clouds.keys()].filter((k) =>
      tail.some((x) => touches(clouds[k], x, 1)),
    );
    if (label === clouds.length) {
      if (clouds.filter((cloud) => cloud.length > 0).length === MOST_CLOUDS) {
        throw new PhaseError(
          'notFound',
          this.caller,
          `the trajectories end in more than ${MOST_CLOUDS} places, so they have not settled. Give a longer transient.`,
        );
      }
      clouds.push([]);
      this.joinedTo.push(label);
    }
    const cloud = clouds[label];
    for (const other of others) {
      cloud.push(...clouds[other].splice(0));
      this.joinedTo[other] = label;
    }
    for (const x of tail.toReversed()) if (cloud.length < MOST_STATES && !touches(cloud, x, 0.5)) cloud.push(x);
    this.labels.push(label);
  }

  /** The attractors in order of their centres, and each tail's position among them, or −1. */
  finish(): { labels: number[]; attractors: Attractor[] } {
    const root = (k: number): number => (k < 0 || this.joinedTo[k] === k ? k : root(this.joinedTo[k]));
    const roots = this.labels.map(root);
    const found = this.clouds
      .flatMap((states, k) => (states.length > 0 ? [{ k, states, centre: columnMeans(states) }] : []))
      .sort((a, b) => a.centre[0] - b.centre[0]);
    const order = found.map(({ k }) => k);
    return {
      labels: roots.map((k) => order.indexOf(k)),
      attractors: found.map(({ k, states, centre }) => ({
        states,
        centre,
        share: roots.filter((own) => own === k).length / roots.length,
      })),
    };
  }
}
