import vm from 'node:vm';
import { TestEnvironment } from 'jest-environment-node';

const BINARY_TYPES = [
  'ArrayBuffer',
  'SharedArrayBuffer',
  'Float32Array',
  'Float64Array',
  'Int32Array',
  'Uint32Array',
  'Uint8Array',
];

/** Jest's sandbox, made fit for numerical code. */
export default class NumericalEnvironment extends TestEnvironment {
  constructor(config, context) {
    super(config, context);
    // Arrays made by Node itself must pass `instanceof`.
    for (const name of BINARY_TYPES) this.global[name] = globalThis[name];
    // Looking up a global is some seventy times slower in the sandbox; a lexical binding is not.
    vm.runInContext('const Math = globalThis.Math;', this.context);
  }
}
