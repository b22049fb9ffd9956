import type { Expression, Local, Primitive, Type } from './expression.js';
import type { Statement } from './routine.js';

/** Spells an operation, given the text of its operands. */
export type Spelling = (args: readonly string[], x: Extract<Expression, { kind: 'apply' }>) => string;

export const infix =
  (sign: string): Spelling =>
  ([a, b]) =>
    `(${a} ${sign} ${b})`;

export const named =
  (name: string): Spelling =>
  (args) =>
    `${name}(${args.join(', ')})`;

/** What tells one language with braces from another. */
export interface Dialect {
  /** By primitive; an entry that adds the first operand's type, such as `'less f32'`, goes first. */
  readonly operations: Partial<Record<Primitive | `${Primitive} ${Type['scalar']}`, Spelling>>;
  literal(value: number, type: Type): string;
  /** The memory at `offset` from `pointer`, to be read or assigned to. */
  element(pointer: Expression, offset: number, type: Type, print: (x: Expression) => string): string;
  /** Needed only by languages with vectors. */
  shuffle?(x: Extract<Expression, { kind: 'shuffle' }>, args: readonly string[]): string;
  /** The left side of a local's first assignment. */
  declare(local: Local, isConstant: boolean): string;
  repeat?(body: string, condition: string): string;
}

const OPERATORS: Dialect['operations'] = {
  add: infix('+'),
  sub: infix('-'),
  mul: infix('*'),
  div: infix('/'),
  and: infix('&'),
  xor: infix('^'),
  shiftLeft: infix('<<'),
  less: infix('<'),
  lessEqual: infix('<='),
  equal: infix('=='),
  advance: infix('+'),
};

function countAssignments(statements: readonly Statement[], counts = new Map<Local, number>()): Map<Local, number> {
  for (const own of statements) {
    if (own.kind === 'assign') counts.set(own.target, 1 + (counts.get(own.target) ?? 0));
    else if ('body' in own) countAssignments(own.body, counts);
  }
  return counts;
}

/** The text between the braces of a routine. */
export function renderBody(body: readonly Statement[], dialect: Dialect): string {
  const operations = { ...OPERATORS, ...dialect.operations };
  const undeclared = countAssignments(body);

  function print(x: Expression): string {
    if (x.kind === 'local') return x.name;
    if (x.kind === 'literal') return dialect.literal(x.value, x.type);
    if (x.kind === 'load') return dialect.element(x.pointer, x.offset, x.type, print);
    const args = x.args.map(print);
    const text =
      x.kind === 'shuffle'
        ? dialect.shuffle?.(x, args)
        : (operations[`${x.op} ${x.args[0]?.type.scalar}`] ?? operations[x.op])?.(args, x);
    if (text === undefined) throw new Error(`This language has no ${x.kind === 'apply' ? x.op : x.kind}.`);
    return text;
  }

  function line(statement: Statement, indent: string): string {
    switch (statement.kind) {
      case 'assign': {
        const { target, value } = statement;
        const isConstant = undeclared.get(target) === 1;
        return `${undeclared.delete(target) ? dialect.declare(target, isConstant) : target.name} = ${print(value)};`;
      }
      case 'store': {
        const { pointer, offset, value } = statement;
        return `${dialect.element(pointer, offset, value.type, print)} = ${print(value)};`;
      }
      case 'if':
        return `if (${print(statement.condition)}) {${block(statement.body, indent)}}`;
      case 'repeat': {
        const [inner, condition] = [block(statement.body, indent), print(statement.condition)];
        return dialect.repeat?.(inner, condition) ?? `do {${inner}} while (${condition});`;
      }
      case 'call':
        return `${statement.name}(${statement.args.map(print).join(', ')});`;
    }
  }

  function block(statements: readonly Statement[], indent: string): string {
    const inner = `${indent}  `;
    return `${statements.map((statement) => `\n${inner}${line(statement, inner)}`).join('')}\n${indent}`;
  }
  return block(body, '');
}
