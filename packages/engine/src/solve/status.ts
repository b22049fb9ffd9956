/** How the solve of a trajectory ended. One that can go on has `tooManySteps`, for it has only run out of room. */
export const SolveStatus = { ok: 0, tooManySteps: 1, stepTooSmall: 2, notFinite: 3 } as const;
