import type { Device, Executable, Programs } from '../device.js';
import type { Node } from '../graph/node.js';
import { sizeOf } from '../graph/shape.js';
import { ancestry } from '../graph/walk.js';
import { evaluate } from './evaluate.js';

function interpret<Name extends string>(programs: Programs<Name>): Executable<Name> {
  const mentioned = ancestry(Object.values<Programs[string]>(programs).flat(2));
  const variables = mentioned.filter((node) => node.op === 'variable');
  const values = new Map<Node, Float64Array>(variables.map((node) => [node, new Float64Array(sizeOf(node.shape))]));
  const readSync = (variable: Node): Float32Array => Float32Array.from(evaluate([variable], values)[0]);
  return {
    write: (variable, given, offset) => values.get(variable)?.set(given, offset),
    run(program, times = 1) {
      const outputs = programs[program].map(([, value]) => value);
      for (let i = 0; i < times; i++) {
        evaluate(outputs, values).forEach((value, at) => values.set(programs[program][at][0], value));
      }
    },
    read: (variable) => Promise.resolve(readSync(variable)),
    readSync,
    dispose: () => values.clear(),
  };
}

/** The float64 oracle behind the interface of a device, to compare whole programs with. Only reads are rounded. */
export const oracleDevice: Device = { name: 'oracle', description: 'a float64 interpreter', compile: interpret };
