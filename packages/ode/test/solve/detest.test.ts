// The 25 non-stiff problems of Hull, Enright, Fellen and Sedgwick (1972), from t = 0 to 20. End values are closed
// forms; where given as digits, they come from SciPy's DOP853 at a tolerance of 1e-13.
import { describe, test } from '@jest/globals';
import {
  automatic,
  bogackiShampine,
  dormandPrince,
  princeDormand8,
  rodas5p,
  solve,
  tsitouras,
  type Rhs,
} from '../../src/float64.js';
import { expectClose, scalar, system } from './problems.js';

const { cos, sin, exp, log, sqrt, hypot, PI } = Math;
const T = 20;

type Detest = readonly [rhs: Rhs, y0: number[], end: number[]];

const list = (count: number, value: (i: number) => number): number[] =>
  Array.from({ length: count }, (_, i) => value(i));
const sum = (values: number[]): number => values.reduce((a, b) => a + b, 0);
const first = (size: number): number[] => list(size, (i) => Number(i === 0));
const secondOrder = (f: (x: number, v: number, t: number) => number): Rhs => system(([x, v], t) => [v, f(x, v, t)]);

/** Ten stages of decay, of which the last keeps all that it gets. */
function chain(rate: (i: number) => number, amount: (i: number) => number): Detest {
  const flow = (y: Float64Array, i: number): number => (i < 0 || i === 9 ? 0 : rate(i) * y[i]);
  const decaying = list(9, amount);
  return [system((y) => list(10, (i) => flow(y, i - 1) - flow(y, i))), first(10), [...decaying, 1 - sum(decaying)]];
}

function heat(size: number): Detest {
  const angles = list(size, (k) => ((k + 1) * PI) / (size + 1));
  const end = list(
    size,
    (i) => (2 / (size + 1)) * sum(angles.map((a) => sin(a) * sin((i + 1) * a) * exp((2 * cos(a) - 2) * T))),
  );
  return [system((y) => list(size, (i) => (y[i - 1] ?? 0) - 2 * y[i] + (y[i + 1] ?? 0))), first(size), end];
}

function kepler(e: number): Detest {
  let anomaly = T;
  for (let i = 0; i < 1000; i++) anomaly = T + e * sin(anomaly);
  const state = (u: number): number[] => {
    const [minor, radius] = [sqrt(1 - e * e), 1 - e * cos(u)];
    return [cos(u) - e, minor * sin(u), -sin(u) / radius, (minor * cos(u)) / radius];
  };
  return [system(([x, y, u, v]) => [u, v, -x / hypot(x, y) ** 3, -y / hypot(x, y) ** 3]), state(0), state(anomaly)];
}

const MASSES = [0.000954786104043, 0.000285583733151, 4.37273164546e-5, 5.17759138449e-5, 2.77777777778e-6];
const planets = system((y) => {
  const position = (j: number): number[] => list(3, (axis) => y[3 * j + axis]);
  const pull = (r: number[], axis: number): number => r[axis] / hypot(...r) ** 3;
  const acceleration = (j: number, axis: number): number => {
    const others = MASSES.map((mass, k) =>
      k === j
        ? 0
        : mass *
          (pull(
            position(k).map((x, a) => x - y[3 * j + a]),
            axis,
          ) -
            pull(position(k), axis)),
    );
    return 2.95912208286 * (sum(others) - (1.00000597682 + MASSES[j]) * pull(position(j), axis));
  };
  return [...y.slice(15), ...list(15, (i) => acceleration(Math.floor(i / 3), i % 3))];
});

const bessel = (x: number): number[] => [sin(x), cos(x) - sin(x) / (2 * x)].map((value) => value * sqrt(2 / (PI * x)));
const fall = sqrt(0.032 * 0.4) * T;

const PROBLEMS: Record<string, Detest> = {
  A1: [scalar((y) => -y), [1], [exp(-T)]],
  A2: [scalar((y) => -(y ** 3) / 2), [1], [1 / sqrt(1 + T)]],
  A3: [scalar((y, t) => y * cos(t)), [1], [exp(sin(T))]],
  A4: [scalar((y) => (y / 4) * (1 - y / 20)), [1], [20 / (1 + 19 * exp(-T / 4))]],
  A5: [scalar((y, t) => (y - t) / (y + t)), [4], [-0.7887826689]],
  B1: [system(([a, b]) => [2 * (a - a * b), a * b - b]), [1, 3], [0.6761876009, 0.18608161]],
  B2: [system(([a, b, c]) => [b - a, a - 2 * b + c, b - c]), [2, 0, 1], [1 + exp(-T) / 2, 1, 1 - exp(-T) / 2]],
  B3: [system(([a, b]) => [-a, a - b * b, b * b]), [1, 0, 0], [2.06115391e-9, 0.05257228022, 0.9474277177]],
  B4: [
    system(([a, b, c]) => [-b - (a * c) / hypot(a, b), a - (b * c) / hypot(a, b), a / hypot(a, b)]),
    [3, 0, 0],
    [(2 + cos(T)) * cos(T), (2 + cos(T)) * sin(T), sin(T)],
  ],
  B5: [system(([a, b, c]) => [b * c, -a * c, -0.51 * a * b]), [0, 1, 1], [-0.9396570799, -0.3421177754, 0.7414126596]],
  C1: chain(
    () => 1,
    (i) => list(i, (k) => T / (k + 1)).reduce((a, b) => a * b, exp(-T)),
  ),
  C2: chain(
    (i) => i + 1,
    (i) => exp(-T) * (1 - exp(-T)) ** i,
  ),
  C3: heat(10),
  C4: heat(51),
  C5: [
    planets,
    [
      3.42947415189, 3.35386959711, 1.35494901715, 6.6414554255, 5.97156957878, 2.18231499728, 11.2630437207,
      14.6952576794, 6.27960525067, -30.1552268759, 1.65699966404, 1.43785752721, -21.123835338, 28.4465098142,
      15.3882659679, -0.557160570446, 0.505696783289, 0.230578543901, -0.415570776342, 0.365682722812, 0.169143213293,
      -0.325325669158, 0.189706021964, 0.087726532278, -0.024047625417, -0.287659532608, -0.117219543175,
      -0.176860753121, -0.216393453025, -0.014864789309,
    ],
    [
      -4.792730224, -2.420550725, -0.9212509306, -4.217310404, 7.356202947, 3.223785985, 4.035559443, 17.19865529,
      7.478910794, -29.98759326, -4.107310938, -0.9277008322, -24.42125303, 23.81459046, 14.92096307, 0.3499208963,
      -0.5748487688, -0.2551694021, -0.5237040979, -0.2493000464, -0.08045341642, -0.3875289237, 0.05648603289,
      0.03023606472, 0.04133856547, -0.286239303, -0.1183032405, -0.1511986457, -0.2460068894, -0.03189687411,
    ],
  ],
  D1: kepler(0.1),
  D2: kepler(0.3),
  D3: kepler(0.5),
  D4: kepler(0.7),
  D5: kepler(0.9),
  E1: [secondOrder((x, v, t) => -v / (t + 1) - (1 - 0.25 / (t + 1) ** 2) * x), bessel(1), bessel(1 + T)],
  E2: [secondOrder((x, v) => (1 - x * x) * v - x), [2, 0], [2.008149762, -0.04250887527]],
  E3: [secondOrder((x, _, t) => x ** 3 / 6 - x + 2 * sin(2.78535 * t)), [0, 0], [-0.1004178859, 0.2411400132]],
  E4: [
    secondOrder((_, v) => 0.032 - 0.4 * v * v),
    [30, 0],
    [30 + log(Math.cosh(fall)) / 0.4, sqrt(0.08) * Math.tanh(fall)],
  ],
  E5: [secondOrder((_, v, t) => hypot(1, v) / (25 - t)), [0, 0], [12.5 * log(5) - 6, 2.4]],
};

describe.each([automatic, bogackiShampine, dormandPrince, tsitouras, princeDormand8, rodas5p])('$name', (method) => {
  test.each(Object.keys(PROBLEMS))('solves %s', (name) => {
    const [rhs, y0, end] = PROBLEMS[name];
    expectClose(solve(rhs, y0, [0, T], { method, rtol: 1e-9, atol: 1e-9 }).y[1], end, 1e-6, 1);
  });
});
