export { mapRows } from './batch.js';
export * from './elementwise.js';
export * from './layout.js';
export { asNode, constant, iota, makeNode, uniformValue, variable } from './leaves.js';
export { loop, plainLoop, selectRows } from './loop.js';
export * from './products.js';
export { gradients, vjp } from './reverse.js';
export { ancestry, dependents, substitute, usersOf } from './walk.js';
export { orthonormalRows } from './orthonormal.js';
