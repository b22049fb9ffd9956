import type { FieldModel } from '@pnode/model';
import { continueEquilibria, withParameters, type Values } from '@pnode/phase';
import { hasPortrait, reachOf, showNumber, type Diagram } from '@pnode/view/node';
import { systemsOfModel } from '../analyze/systems.js';
import { equilibriumDiagram } from '../analyze/tools/bifurcations.js';
import { attempt } from '../learn/studies/claims.js';

/** Continuation is dense in the states, and a page should not take long to write. */
const [MOST_STATES, MOST_DIAGRAMS] = [8, 3];

/** The equilibria along each parameter that varied in training, as far as its slider reaches, with the others at `mu`. */
export function bifurcationDiagrams(model: FieldModel, mu: Values): Diagram[] {
  const { states, parameters } = model.info;
  if (!hasPortrait(model) || states.length > MOST_STATES) return [];
  const system = withParameters(systemsOfModel(model)[0], mu);
  const varied = parameters.filter(({ range: [low, high] }) => low < high);
  return varied.slice(0, MOST_DIAGRAMS).flatMap((parameter) => {
    const { name } = parameter;
    const { positions, valueAt } = reachOf(parameter);
    const [from, to] = positions.map(valueAt);
    const found = attempt(() => continueEquilibria(system, { parameter: name, range: [from, to] }));
    if (!found?.branches.length) return [];
    const { x = {}, y = {}, ...rest } = equilibriumDiagram(system, { name, from, to }, 0, found);
    const held = varied
      .filter((other) => other !== parameter)
      .map((own) => `${own.name} = ${showNumber(mu[own.name])}`);
    const title = `Bifurcation diagram${held.length > 0 ? ` at ${held.join(', ')}` : ''}`;
    return { title, parameter: name, scene: { x, y, ...rest } };
  });
}
