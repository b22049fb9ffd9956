import { add, int, less, type Expression, type Local, type Type, type Value } from './expression.js';

export type Statement =
  | { readonly kind: 'assign'; readonly target: Local; readonly value: Expression }
  | { readonly kind: 'store'; readonly pointer: Expression; readonly offset: number; readonly value: Expression }
  | { readonly kind: 'if'; readonly condition: Expression; readonly body: readonly Statement[] }
  /** Runs `body`, and again for as long as `condition` holds afterwards. */
  | { readonly kind: 'repeat'; readonly body: readonly Statement[]; readonly condition: Expression }
  | { readonly kind: 'call'; readonly name: string; readonly args: readonly Expression[] };

/** A function of the kernel language. All its names are generated, so no text of a user's reaches a compiler. */
export interface Routine {
  readonly name: string;
  readonly parameters: readonly Local[];
  readonly locals: readonly Local[];
  readonly body: readonly Statement[];
}

/** Appends statements to the routine being written. */
export interface Code {
  /** A new local that starts as `value`. */
  variable(value: Expression): Local;
  /** `value`, computed here once so that it can be used many times. */
  hold(value: Expression): Expression;
  assign(target: Local, value: Expression): void;
  store(pointer: Expression, offset: number, value: Expression): void;
  when(condition: Expression, body: () => void): void;
  /** Runs `body`, and again for as long as the condition that it returns holds. */
  repeat(body: () => Expression): void;
  /** Runs `body` for `index = from, from + step, …` below `to`. A single pass gets its index as a number. */
  loop(from: Value, to: Value, body: (index: Value) => void, step?: number): void;
  call(name: string, args: readonly Value[]): void;
  /** Marks this place. The function that it returns adds statements here, after those that it added before. */
  bookmark(): <T>(write: () => T) => T;
}

export function routine(
  name: string,
  types: readonly Type[],
  write: (code: Code, parameters: readonly Local[]) => void,
): Routine {
  const parameters = types.map((type, i): Local => ({ kind: 'local', type, name: `p${i}` }));
  const locals: Local[] = [];
  let statements: Statement[] = [];

  function nested<T>(body: () => T): [Statement[], T] {
    const outer = statements;
    const inner = (statements = []);
    const result = body();
    statements = outer;
    return [inner, result];
  }

  const code: Code = {
    variable(value) {
      const target: Local = { kind: 'local', type: value.type, name: `v${locals.length}` };
      locals.push(target);
      code.assign(target, value);
      return target;
    },
    hold: (value) => (value.kind === 'local' || value.kind === 'literal' ? value : code.variable(value)),
    assign: (target, value) => statements.push({ kind: 'assign', target, value }),
    store: (pointer, offset, value) => statements.push({ kind: 'store', pointer, offset, value }),
    when(condition, body) {
      const [inner] = nested(body);
      statements.push({ kind: 'if', condition, body: inner });
    },
    repeat(body) {
      const [inner, condition] = nested(body);
      statements.push({ kind: 'repeat', body: inner, condition });
    },
    loop(from, to, body, step = 1) {
      const known = typeof from === 'number' && typeof to === 'number';
      if (known && from >= to) return;
      if (known && from + step >= to) return body(from);
      const [index, end] = [code.variable(int(from)), code.hold(int(to))];
      const passes = (): void =>
        code.repeat(() => {
          body(index);
          code.assign(index, add(index, step));
          return less(index, end);
        });
      if (known) passes();
      else code.when(less(index, end), passes);
    },
    call: (callee, args) => statements.push({ kind: 'call', name: callee, args: args.map(int) }),
    bookmark() {
      const marked = statements;
      let position = marked.length;
      return (writeThere) => {
        const [added, result] = nested(writeThere);
        marked.splice(position, 0, ...added);
        position += added.length;
        return result;
      };
    },
  };
  write(code, parameters);
  return { name, parameters, locals, body: statements };
}
