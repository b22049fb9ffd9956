import { adamsBashforth, adamsMoulton, bdf, type Multistep } from '@pnode/ode/float64';
import { paperField, tunedField, weakForm, type FieldRecipe, type TunedFieldOptions } from '@pnode/train';
import { choose } from '../choose.js';

const FORMULAS = { bdf, 'adams-moulton': adamsMoulton, 'adams-bashforth': adamsBashforth, weak: weakForm };

/** A formula from its family and its steps, as in `bdf6`, `adams-moulton3` or `weak40`. */
export function formulaNamed(name: string): Multistep {
  const [, family, steps] = /^(.*?)-?(\d*)$/s.exec(name)!;
  const make = choose('loss', FORMULAS, family);
  if (steps === '') throw new RangeError(`The loss "${name}" needs its number of steps, as in ${family}4.`);
  return make(Number(steps));
}

export const RECIPES = { tuned: tunedField, paper: paperField };

export function recipeNamed(name: string, { delays, ...shared }: TunedFieldOptions): FieldRecipe {
  const make = choose('recipe', RECIPES, name);
  if (delays === undefined) return make(shared);
  if (make === tunedField) return tunedField({ ...shared, delays });
  throw new RangeError("The paper's recipe has no delay embedding. Leave out --delays, or use the tuned recipe.");
}
