import { beforeAll, describe, test } from '@jest/globals';
import { graph, noise, oracleDevice, range, type Device } from '@pnode/engine';
import { adam, adamax, cosineDecay, createTrainer, soap } from '@pnode/train';
import type { FittedModel, Objective, Optimizer } from '@pnode/train';
import { expectAgreement, expectProgress, wasm } from './expectations.js';
import { predictOn, shortFit } from './short-fit.js';

const weight = graph.variable([3, 3]);
const target = graph.constant([2, 0.5, 0, -0.3, -1, 0.4, 0.2, 0.1, 1.5], [3, 3]);
const misfit = graph.square(graph.sub(weight, target));

/** Each step weighs the entries at random, so the devices must also draw the same numbers. */
const objective: Objective = {
  weights: [{ name: 'w', variable: weight, frozen: false, initial: () => range(9).map((i) => 0.1 * noise(i, 1)) }],
  upload() {},
  loss: (draw) => graph.sum(graph.mul(misfit, graph.reshape(graph.add(draw(9), 1), [3, 3]))),
  score: () => graph.sum(misfit),
};

async function descend(device: Device, optimizer: Optimizer): Promise<ArrayLike<number>> {
  const trainer = createTrainer(objective, { optimizer, schedule: cosineDecay(0.2), steps: 6, device });
  trainer.step(5);
  const weights = await trainer.weights('current');
  trainer.dispose();
  return weights.get('w')!.values;
}

/** What every device must do beyond the engine's ops, gradients and solves. */
export function describeTraining(name: string, open: () => Promise<Device>): void {
  describe(`training on ${name}`, () => {
    let device: Device;
    let model: FittedModel;
    beforeAll(async () => {
      device = await open();
      model = await shortFit(device);
    });

    test.each(Object.entries({ adam, adamax, soap }))('%s keeps step with the oracle', async (_, make) => {
      expectAgreement(await descend(device, make()), await descend(oracleDevice, make()));
    });

    test('a short fit lowers the loss', () => expectProgress(model.training.score));

    test('a model fitted on it predicts the same on wasm and in float64', async () => {
      const own = await predictOn(device, model.toBytes());
      for (const other of [wasm, oracleDevice]) expectAgreement(own, await predictOn(other, model.toBytes()));
    });

    test('a model fitted on wasm predicts the same on it', async () => {
      const bytes = (await shortFit(wasm)).toBytes();
      expectAgreement(await predictOn(device, bytes), await predictOn(wasm, bytes));
    });
  });
}
