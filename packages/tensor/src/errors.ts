/** A function did something that cannot be recorded. The message names the op and the remedy. */
export class RecordingError extends Error {
  override name = 'RecordingError';
}

const BUILD_FIRST = 'If a layer is making its weights here, build it first: apply it once, or put it in a model.';

/** Why each attempt is refused, and what to do instead. */
export const REFUSALS = {
  random:
    'its numbers would be drawn once and then repeat for ever. Draw them outside the function, and pass the tensor ' +
    `in or close over it. ${BUILD_FIRST}`,
  customGrad:
    'its gradFunc would be ignored, as gradients come from the recorded ops. Write it with ordinary ops, and ' +
    'stopGradient from @pnode/tensor where no gradient should flow.',
  assign:
    'the function runs only once, on tensors that have no values. Assign or dispose variables, and run optimisers, ' +
    'outside it.',
  variable: `the function has no values to fill it with. Make the variable outside the function. ${BUILD_FIRST}`,
} as const;
