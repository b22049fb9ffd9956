import { advectionDiffusion, bdf2, defineProblem } from '@pnode/fom';

const { PI, cos, exp, sin } = Math;

/** A patch of algae that grows logistically while one eddy stirs it round a square pond. */
export default defineProblem({
  name: 'bloom',
  parameters: { stirring: { range: [0.5, 1.5] }, growth: { range: [1, 3] } },
  channels: ['algae'],
  grid: { x: { from: 0, to: 1, cells: 32 }, y: { from: 0, to: 1, cells: 32 } },
  initial: (x, y) => exp(-40 * ((x - 0.5) ** 2 + (y - 0.25) ** 2)),
  equation: advectionDiffusion({
    diffusion: 0.01,
    velocity: (x, y, { stirring }) => [stirring * sin(PI * x) * cos(PI * y), -stirring * cos(PI * x) * sin(PI * y)],
    reaction(w, out, { growth }) {
      out[0] = growth * w[0] * (1 - w[0]);
    },
  }),
  time: { dt: 0.01, T: 1, every: 2, method: bdf2 },
});
