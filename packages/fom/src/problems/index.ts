import type { Problem } from '../problem.js';
import { burgers } from './burgers.js';

export { burgers };

/** The built-in problems by name. It has no prototype, so any other name gives undefined. */
export const problems: Readonly<Record<string, Problem>> = Object.assign(Object.create(null), { burgers });
