import { burgers, flame, nozzle, type Values } from '@pnode/fom';
import type { Experiment } from './experiment.js';
import { burgersPictures, flamePictures, nozzlePictures } from './pictures.js';

/** Points written as "k,l" or "k", on one of the paper's grids of parameters. */
const onGrid = (at: (k: number, l: number) => Values) => (points: string) =>
  points.split(' ').map((point) => {
    const [k, l = 0] = point.split(',').map(Number);
    return at(k, l);
  });

// Counting in whole numbers keeps the decimals exact.
const burgersAt = onGrid((k, l) => ({ mu1: (4250 + 139 * k) / 1000, mu2: (15 + 2 * l) / 1000 }));
const flameAt = onGrid((k, l) => ({ A: (23375 + 5946 * k) * 1e8, E: 5625.5 + 482 * l }));
const nozzleAt = onGrid((k) => ({ mu: (130 + 5 * k) / 1000 }));

const onBurgers = { problem: burgers, conserves: true, pictures: burgersPictures };

const scenario2: Experiment = {
  ...onBurgers,
  description: 'Burgers, scenario 2: the inflow and the source vary',
  train: burgersAt('0,0 0,2 2,0 2,2'),
  val: burgersAt('1,0 0,1 2,1 1,2'),
  test: burgersAt('1,1 3,2 2,3 3,3'),
  published: {
    pnode: [3.2672e-3, 7.7303e-3, 8.565e-3, 1.0735e-2],
    node: [1.7422e-2, 1.0713e-1, 8.9229e-2, 1.2377e-1],
  },
};

const set2: Experiment = {
  ...scenario2,
  description: 'Burgers, set 2: scenario 2 with six training runs',
  caveat: 'The paper gives only the number of added runs. Where they lie is our choice.',
  train: [...scenario2.train, ...burgersAt('0,4 2,4')],
  val: [...scenario2.val, ...burgersAt('1,4')],
  published: { pnode: [3.3368e-3, 6.6086e-3, 3.7136e-3, 6.5199e-3] },
};

/** The experiments of Lee and Parish, "Parameterized Neural Ordinary Differential Equations", by name. */
export const experiments: Readonly<Record<string, Experiment>> = {
  'burgers-1': {
    ...onBurgers,
    description: 'Burgers, scenario 1: the inflow varies',
    train: burgersAt('0 2 4 6'),
    val: burgersAt('1 5'),
    test: burgersAt('3 7'),
    published: { pnode: [3.6547e-3, 5.69e-3], node: [4.3057e-2, 1.574e-1] },
  },
  'burgers-2': scenario2,
  'burgers-set2': set2,
  'burgers-set3': {
    ...set2,
    description: 'Burgers, set 3: scenario 2 with eight training runs',
    train: [...set2.train, ...burgersAt('4,2 4,4')],
    val: [...set2.val, ...burgersAt('4,3')],
    published: { pnode: [3.3348e-3, 3.4409e-3, 3.1278e-3, 3.1217e-3] },
  },
  'burgers-latent': { ...scenario2, description: 'Burgers, scenario 2 at each latent size', sweepsLatent: true },
  'burgers-reconstruction': {
    ...onBurgers,
    description: 'Burgers, reconstruction: one run is both trained on and tested',
    train: burgersAt('0'),
    val: burgersAt('0'),
    test: burgersAt('0'),
    published: { pnode: [2.6788e-3], node: [2.6648e-3] },
    paper: { steps: 20_000 },
  },
  flame: {
    description: 'A hydrogen–air flame: the rate constant and the activation energy vary',
    caveat: 'The paper leaves the domain and the differences open, so our data are close to its own but not the same.',
    problem: flame,
    train: flameAt('0,0 0,2 0,4 2,0 2,2 2,4'),
    val: flameAt('0,1 1,0 1,4 2,3'),
    test: flameAt('1,1 1,2 1,3 0,3 2,1 3,0 3,1 4,0'),
    published: {
      pnode: [4.2993e-3, 4.6429e-3, 5.0617e-3, 5.6011e-3, 4.4133e-3, 1.2935e-2, 1.1785e-2, 2.466e-2],
      node: [9.2823e-3, 3.345e-3, 4.1516e-3, 4.0835e-2, 3.4767e-2, 5.941e-2, 5.4553e-2, 7.4881e-2],
    },
    paper: { units: { A: 1e13, E: 1e4 } },
    units: { length: 'cm', time: 's', channels: { T: 'K' } },
    pictures: flamePictures,
  },
  nozzle: {
    description: 'A shock in a nozzle: the throat area varies',
    caveat: 'Not comparable with the paper, which gives neither its boundary conditions nor any error.',
    problem: nozzle,
    train: nozzleAt('0 3 6 9'),
    val: nozzleAt('1 4 7'),
    test: nozzleAt('2 5 8 10'),
    published: {},
    conserves: true,
    pictures: nozzlePictures,
    alsoDrawn: nozzleAt('4'),
  },
};
