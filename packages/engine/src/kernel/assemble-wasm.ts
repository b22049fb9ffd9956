/** Seven bits at a time, lowest first. */
function unsigned(value: number, bytes: number[] = []): number[] {
  for (; value >= 128; value = Math.floor(value / 128)) bytes.push((value % 128) + 128);
  bytes.push(value);
  return bytes;
}

function signed(value: number, bytes: number[]): void {
  for (; value < -64 || value >= 64; value >>= 7) bytes.push((value & 127) + 128);
  bytes.push(value & 127);
}

/** Opcodes of the WebAssembly 2.0 binary format, by prefix byte, for the instructions that `printWasm` uses. */
const OPCODES: readonly (readonly [prefix: readonly number[], list: string])[] = [
  [
    [],
    `loop 3 then 4 br_if 13 call 16 select 27 local.get 32 local.set 33 i32.load 40 f32.load 42 i32.store 54 f32.store 56
    i32.const 65 f32.const 67 f64.const 68 i32.eq 70 i32.lt_s 72 i32.gt_s 74 i32.le_s 76 f32.eq 91 f32.lt 93 f32.le 95
    i32.add 106 i32.sub 107 i32.mul 108 i32.div_u 110 i32.and 113 i32.xor 115 i32.shl 116 i32.shr_u 118 f32.sqrt 145
    f32.add 146 f32.sub 147 f32.mul 148 f32.div 149 f64.mul 162 i32.wrap_i64 167 f32.convert_i32_s 178
    i32.reinterpret_f32 188 f32.reinterpret_i32 190`,
  ],
  [[0xfc], 'i32.trunc_sat_f32_s 0 i64.trunc_sat_f64_s 6'],
  [
    [0xfd],
    `v128.load 0 v128.load32_splat 9 v128.store 11 v128.const 12 i8x16.shuffle 13 i32x4.splat 17 f32x4.splat 19
    f32x4.extract_lane 31 f32x4.replace_lane 32 i32x4.eq 55 i32x4.lt_s 57 i32x4.le_s 61 f32x4.eq 65 f32x4.lt 67
    f32x4.le 69 v128.and 78 v128.xor 81 v128.bitselect 82 i32x4.shl 171 i32x4.shr_u 173 i32x4.add 174 i32x4.sub 177
    i32x4.mul 181 f32x4.sqrt 227 f32x4.add 228 f32x4.sub 229 f32x4.mul 230 f32x4.div 231 f32x4.pmin 234 f32x4.pmax 235
    i32x4.trunc_sat_f32x4_s 248 f32x4.convert_i32x4_s 250 f32x4.relaxed_madd 261`,
  ],
];

export const opcodes = (): Map<string, readonly number[]> =>
  new Map(
    OPCODES.flatMap(([prefix, list]) =>
      [...list.matchAll(/(\S+) (\d+)/g)].map(
        ([, name, code]) => [name, prefix.length > 0 ? unsigned(Number(code), [...prefix]) : [Number(code)]] as const,
      ),
    ),
  );

const VALUE_TYPES: Readonly<Record<string, number>> = { i32: 0x7f, f32: 0x7d, f64: 0x7c, v128: 0x7b };
const [NO_RESULT, END] = [0x40, 0x0b];

/** A list in brackets. Its first item is a word. */
type Form = readonly (string | Form)[];

function parse(text: string): Form {
  const open: (string | Form)[][] = [[]];
  for (const token of text.match(/[()]|[^\s()]+/g) ?? []) {
    if (token === '(') open.push([]);
    else {
      const item = token === ')' ? open.pop()! : token;
      open[open.length - 1].push(item);
    }
  }
  return open[0][0] as Form;
}

const formsOf = (form: Form, kind: string): Form[] =>
  form.filter((item): item is Form => typeof item !== 'string' && item[0] === kind);

/** The types of a function's parameters, results or locals. */
const typesOf = (func: Form, kind: string): number[] =>
  formsOf(func, kind).map((own) => VALUE_TYPES[own.at(-1) as string]);

const sized = (bytes: readonly number[]): number[] => unsigned(bytes.length).concat(bytes);
const vector = (items: readonly number[][]): number[] => unsigned(items.length).concat(...items);
const nameOf = (quoted: string | Form): number[] => sized([...new TextEncoder().encode(quoted.slice(1, -1) as string)]);
const toFloat = (word: string): number => Number(word.replace('inf', 'Infinity'));

function constantOf(type: string, words: readonly string[]): Uint8Array {
  const Values = type.startsWith('i') ? Int32Array : type === 'f64' ? Float64Array : Float32Array;
  return new Uint8Array(new Values(words.map(toFloat)).buffer);
}

function bodyOf(func: Form, functions: ReadonlyMap<unknown, number>, codes: ReturnType<typeof opcodes>): number[] {
  const declared = [...formsOf(func, 'param'), ...formsOf(func, 'local')];
  const locals = new Map(declared.map((own, i) => [own[1], i]));
  const runs: [count: number, type: number][] = [];
  for (const type of typesOf(func, 'local')) {
    if (runs.at(-1)?.[1] === type) runs[runs.length - 1][0]++;
    else runs.push([1, type]);
  }
  const bytes = vector(runs.map(([count, type]) => [...unsigned(count), type]));

  function emit(form: Form): void {
    const [name, first] = [form[0] as string, form[1] as string];
    const isBlock = name === 'loop' || name === 'then';
    if (isBlock) bytes.push(...codes.get(name)!, NO_RESULT);
    for (let i = 1; i < form.length; i++) if (typeof form[i] !== 'string') emit(form[i] as Form);
    if (isBlock) bytes.push(END);
    if (isBlock || name === 'if') return;

    const code = codes.get(name);
    if (!code) throw new Error(`There is no opcode for ${name}. This is a fault in pnode.`);
    for (let i = 0; i < code.length; i++) bytes.push(code[i]);
    if (name === 'local.get' || name === 'local.set') unsigned(locals.get(first)!, bytes);
    else if (name === 'call') unsigned(functions.get(first)!, bytes);
    else if (name === 'i32.const') signed(Number(first), bytes);
    else if (name === 'v128.const') bytes.push(...constantOf(first, form.slice(2) as string[]));
    else if (name.endsWith('.const')) bytes.push(...constantOf(name.slice(0, 3), [first]));
    else if (name.includes('.load') || name.includes('.store')) {
      bytes.push(name === 'v128.load' || name === 'v128.store' ? 4 : 2);
      unsigned(typeof first === 'string' ? Number(first.slice('offset='.length)) : 0, bytes);
    } else for (let i = 1; typeof form[i] === 'string'; i++) bytes.push(Number(form[i]));
  }
  for (const statement of func.slice(2 + declared.length)) emit(statement as Form);
  bytes.push(END);
  return sized(bytes);
}

/**
 * The binary of a module in the folded text that `printWasm` writes. A general assembler would be a quarter of what a
 * page downloads to predict, and a third of the time to its first prediction; the tests hold this one to the same bytes.
 */
export function assembleWasm(text: string): Uint8Array<ArrayBuffer> {
  const module = parse(text);
  const [imports, defined] = [formsOf(module, 'import'), formsOf(module, 'func')];
  const all = [...imports.flatMap((own) => formsOf(own, 'func')), ...defined];
  const functions = new Map(all.map((func, i) => [func[1], i]));
  const signatureOf = (func: Form): number[] => [
    0x60,
    ...sized(typesOf(func, 'param')),
    ...sized(typesOf(func, 'result')),
  ];
  const types = new Map(all.map((func) => [signatureOf(func).join(), signatureOf(func)]));
  const typeOf = (func: Form): number[] => unsigned([...types.keys()].indexOf(signatureOf(func).join()));
  const describe = (own: Form): number[] =>
    own[0] === 'func'
      ? [0, ...typeOf(own)]
      : [2, own[3] ? 3 : 1, ...unsigned(Number(own[1])), ...unsigned(Number(own[2]))];

  const codes = opcodes();
  const sections: [id: number, items: number[][]][] = [
    [1, [...types.values()]],
    [2, imports.map(([, from, name, what]) => [...nameOf(from), ...nameOf(name), ...describe(what as Form)])],
    [3, defined.map(typeOf)],
    [7, formsOf(module, 'export').map(([, name, func]) => [...nameOf(name), 0, ...unsigned(functions.get(func[1])!)])],
    [10, defined.map((func) => bodyOf(func, functions, codes))],
  ];
  const contents = sections.flatMap(([id, items]) => (items.length > 0 ? [[id], sized(vector(items))] : []));
  return new Uint8Array([0, 0x61, 0x73, 0x6d, 1, 0, 0, 0].concat(...contents));
}
