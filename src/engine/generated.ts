import type { Trials } from "./trials.js";
import type { Code } from "./wasm.js";
import {
  add,
  breakIf,
  cell,
  equal,
  multiply,
  repeat,
  rotateLeft,
  select,
  setCell,
  shiftRight,
  shiftRightUnsigned,
  subtract,
  Variables,
  xor,
} from "./wasm.js";

/**
 * What the samplers' generated loops share. They are WebAssembly, whose reads need no bounds checks, and those would be half
 * of the instructions in JavaScript. Nothing but numbers is ever put into the code.
 */

const CELLS_A_PAGE = 2 ** 14;

/** The memory of some loops. Its first cells hold tables, and the trials and whatever else is `allot`ted follow them. */
export class LoopMemory {
  readonly memory: WebAssembly.Memory;
  readonly cells: Int32Array;
  private used: number;

  /** Cells that are never written cost nothing. */
  constructor(tableCells: number, otherCells: number) {
    this.memory = new WebAssembly.Memory({ initial: Math.ceil((tableCells + otherCells) / CELLS_A_PAGE) });
    this.cells = new Int32Array(this.memory.buffer, 0, tableCells);
    this.used = tableCells;
  }

  allot(count: number): Int32Array {
    this.used += count;
    return new Int32Array(this.memory.buffer, 4 * (this.used - count), count);
  }
}

export const addressOf = ({ byteOffset }: Int32Array): number => byteOffset / 4;

/** The state of sfc32, in the order in which a stream holds it. */
const GENERATOR = ["a", "b", "c", "counter"];
const MARKS = ["kept", "ended"];

/** A function `(from, to, …more)` that runs a body for each trial, at `at`. It gives where it stopped. */
export class Loop extends Variables {
  /** The arrays that it keeps in variables while it runs. */
  private readonly held = new Map<Int32Array, string[]>();

  constructor(
    private readonly trials: Trials,
    private readonly generator: Int32Array,
    more: readonly string[] = [],
  ) {
    super(["at", "to", ...more]);
  }

  ofTrial(slot: number): Code {
    return cell(this.get("at"), addressOf(this.trials.cells) + slot);
  }

  setOfTrial(slot: number, value: Code, at = this.get("at")): Code {
    return setCell(at, addressOf(this.trials.cells) + slot, value);
  }

  /** Sets a variable by the next word of `Stream`'s generator, from the table whose handle `layAliasOut` gave. */
  draw(outcome: string, handle: Code): Code[] {
    this.held.set(this.generator, GENERATOR);
    const [a, b, c, counter, word, column] = [...GENERATOR, "word", "column"].map((name) => this.get(name));
    return [
      this.set("word", add(a, b, counter)),
      this.set("counter", add(counter, 1)),
      this.set("a", xor(b, shiftRightUnsigned(b, 9))),
      this.set("b", multiply(c, 9)),
      this.set("c", add(rotateLeft(c, 21), word)),
      this.set("column", add(shiftRight(handle, 5), multiply(shiftRightUnsigned(word, handle), 3))),
      this.set(outcome, cell(add(column, shiftRightUnsigned(subtract(cell(column), word), 31)), 1)),
    ];
  }

  /** Moves the trial, whose cells are to be `values`, among those that have ended if `over` is 1, or else those that go on. */
  sort(over: Code, values: readonly Code[]): Code[] {
    this.held.set(this.trials.marks, MARKS);
    const [kept, ended] = MARKS.map((name) => this.get(name));
    return [
      this.set("next", select(over, ended, kept)),
      ...values.map((value, slot) => this.setOfTrial(slot, value, this.get("next"))),
      this.set("ended", add(ended, multiply(over, values.length))),
      this.set("kept", add(kept, multiply(xor(over, 1), values.length))),
    ];
  }

  over(body: Code[]): { variables: Variables; body: Code } {
    const at = this.get("at");
    const held = [...this.held].flatMap(([cells, names]) =>
      names.map((name, index) => ({ name, address: addressOf(cells) + index })),
    );
    const statements = [
      ...held.map(({ name, address }) => this.set(name, cell(0, address))),
      repeat([breakIf(equal(at, this.get("to"))), ...body, this.set("at", add(at, this.trials.width))]),
      ...held.map(({ name, address }) => setCell(0, address, this.get(name))),
    ];
    return { variables: this, body: [...statements.flat(), ...at] };
  }
}
