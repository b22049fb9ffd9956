import type { Node } from '../graph/node.js';
import { rosenbrockStep } from './rosenbrock.js';
import { rungeKuttaStep, type Field, type Step } from './step.js';
import { withEndStage, type RosenbrockTableau, type Tableau } from './tableau.js';

export type GraphMethod = Tableau | RosenbrockTableau;

/** What the loop of a solve needs of a method. */
export interface Scheme {
  /** The order of the embedded solution, if there is one. */
  readonly errorOrder: number | undefined;
  /** Whether a step ends with the slope that the next one begins with. */
  readonly reusesSlope: boolean;
  step(field: Field, t: Node, h: Node, y: Node, slope?: Node): Step;
}

export function schemeOf(method: GraphMethod): Scheme {
  if ('gamma' in method) {
    return {
      errorOrder: method.order - 1,
      reusesSlope: false,
      step: (field, t, h, y) => rosenbrockStep(field, method, t, h, y),
    };
  }
  const tableau = withEndStage(method);
  return {
    errorOrder: method.error?.order,
    reusesSlope: true,
    step: (field, t, h, y, slope = field(t, y)) => rungeKuttaStep(field, tableau, t, h, y, slope),
  };
}
