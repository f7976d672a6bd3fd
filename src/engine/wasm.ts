/**
 * The few WebAssembly instructions that the samplers' loops need, as functions that give their bytes. Every value is a
 * 32-bit integer. An assembler that reads text would cost each run more than its loops take to compile.
 */

/** Instructions that leave one value, or as a statement none. */
export type Code = readonly number[];
export type Value = Code | number;

/** LEB128. The signed form suits an unsigned number too, if that is below 2^31. */
function leb(value: number): number[] {
  const rest = value >> 6;
  return rest === 0 || rest === -1 ? [value & 0x7f] : [(value & 0x7f) | 0x80, ...leb(value >> 7)];
}

const code = (value: Value): Code => (typeof value === "number" ? [0x41, ...leb(value)] : value);

const operator =
  (opcode: number) =>
  (first: Value, ...others: Value[]): Code =>
    code(first).concat(...others.map((other) => [...code(other), opcode]));

export const equal = operator(0x46);
export const less = operator(0x48);
export const add = operator(0x6a);
export const subtract = operator(0x6b);
export const multiply = operator(0x6c);
export const and = operator(0x71);
export const or = operator(0x72);
export const xor = operator(0x73);
export const shiftLeft = operator(0x74);
export const shiftRight = operator(0x75);
export const shiftRightUnsigned = operator(0x76);
export const rotateLeft = operator(0x77);

/** It has no branch, which would be mispredicted. */
export const select = (test: Code, yes: Value, no: Value): Code => [...code(yes), ...code(no), ...test, 0x1b];

/** Memory is addressed in cells of four bytes, at `index` plus a fixed `offset`. */
export const cell = (index: Value, offset = 0): Code => [...shiftLeft(index, 2), 0x28, 2, ...leb(4 * offset)];

export const setCell = (index: Value, offset: number, value: Value): Code => [
  ...shiftLeft(index, 2),
  ...code(value),
  ...[0x36, 2, ...leb(4 * offset)],
];

export const increment = (index: Value, offset: number): Code => setCell(index, offset, add(cell(index, offset), 1));

export const when = (test: Code, yes: Code[], no: Code[] = []): Code => [
  ...test,
  0x04,
  0x40,
  ...yes.flat(),
  0x05,
  ...no.flat(),
  0x0b,
];

/** Leaves the `repeat` that it stands directly in. */
export const breakIf = (test: Code): Code => [...test, 0x0d, 1];

export const repeat = (body: Code[]): Code => [0x02, 0x40, 0x03, 0x40, ...body.flat(), 0x0c, 0, 0x0b, 0x0b];

/** A function's variables, by name. Its parameters are the first. */
export class Variables {
  readonly names: string[];

  constructor(readonly parameters: readonly string[]) {
    this.names = [...parameters];
  }

  get(name: string): Code {
    return [0x20, ...this.indexOf(name)];
  }

  set(name: string, value: Value): Code {
    return [...code(value), 0x21, ...this.indexOf(name)];
  }

  private indexOf(name: string): number[] {
    if (!this.names.includes(name)) this.names.push(name);
    return leb(this.names.indexOf(name));
  }
}

const I32 = 0x7f;
const sized = (bytes: Code): number[] => leb(bytes.length).concat(bytes);
const vector = (items: readonly Code[]): number[] => leb(items.length).concat(...items);
const text = (name: string): number[] => sized([...new TextEncoder().encode(name)]);
const section = (id: number, items: readonly Code[]): number[] => [id].concat(sized(vector(items)));

export type Compiled = (...parameters: number[]) => number;

/** Functions that share a memory. Each body ends with the value that its function gives. */
export function compileFunctions(
  functions: { variables: Variables; body: Code }[],
  memory: WebAssembly.Memory,
): Compiled[] {
  const bytes = [
    [0x00, 0x61, 0x73, 0x6d, 1, 0, 0, 0],
    section(
      1,
      functions.map(({ variables }) => [0x60, ...vector(variables.parameters.map(() => [I32])), 1, I32]),
    ),
    section(2, [[...text("host"), ...text("memory"), 0x02, 0, 0]]),
    section(
      3,
      functions.map((_, index) => leb(index)),
    ),
    section(
      7,
      functions.map((_, index) => [...text(`${index}`), 0x00, ...leb(index)]),
    ),
    section(
      10,
      functions.map(({ variables, body }) => sized([1, ...leb(variables.names.length), I32].concat(body, 0x0b))),
    ),
  ];
  const module = new WebAssembly.Module(Uint8Array.from(bytes.flat()));
  return Object.values(new WebAssembly.Instance(module, { host: { memory } }).exports) as Compiled[];
}
