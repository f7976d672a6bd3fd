/**
 * Writes the sampler's loops for one layout. A loop that read the layout as it went would take twice as long.
 * Nothing but numbers is ever put into the code. `x | 0` keeps a sum in 32 bits, which spares V8 an overflow check.
 */

import { nextWordSource } from "../../dice/stream.js";
import type { Tally } from "../tally.js";
import type { Digit, Layout, Lookup, Place } from "./layout.js";
import type { Packing } from "./packing.js";

/** What the loops work on. In `trials`, each trial is a record for each part and then the words of its counters. */
export interface Arrays {
  cells: Int32Array;
  trials: Int32Array;
  generator: Int32Array;
  counts: Float64Array;
}

/** Each goes over the trials that start from `from` up to `to`. */
export interface Loops {
  /** Each stops at the first trial that lacks a table, and gives where it stopped. */
  stages: ((from: number, to: number) => number)[];
  /** Counts the gauges, moves the trials that are over to `ended`, closes up the rest, and gives where those end. */
  settle(from: number, to: number, ended: number, page: number, isLastRound: 0 | 1): number;
  countCounters(from: number, to: number): void;
}

const ofTrial = (slot: number): string => `trials[at + ${slot} | 0]`;
const cell = (...terms: (string | number)[]): string => `cells[${terms.join(" + ")} | 0]`;
const cellAt = ({ part, slot }: Place): string => cell(`part${part}`, slot);
const load = (part: number): string => `const part${part} = ${ofTrial(part)};`;

function numberOf({ places, base }: Digit): string {
  return base === undefined ? cellAt(places[0]) : cell(base, ...places.map(cellAt));
}

interface Loop {
  name: string;
  more?: string[];
  before?: string[];
  body: string[];
  after?: string[];
}

class Writer {
  private readonly parts: number;

  constructor(
    private readonly layout: Layout,
    private readonly packing: Packing,
    private readonly tally: Tally,
  ) {
    this.parts = layout.rests.length;
  }

  all(): string {
    const stages = this.layout.stages.map((stage, index) => this.stage(stage, `stage${index}`));
    return [
      '"use strict";',
      ...[...stages, this.settle(), this.countCounters()].map((loop) => this.write(loop)),
      `return { stages: [${stages.map(({ name }) => name).join(", ")}], settle, countCounters };`,
    ].join("\n");
  }

  private write({ name, more = [], before = [], body, after = [] }: Loop): string {
    const lines = [
      ...before,
      "let at = from | 0;",
      `for (const end = to | 0; at < end; at = at + ${this.parts + this.packing.words} | 0) {`,
      ...body.map((line) => `  ${line}`),
      "}",
      ...after,
    ];
    return `function ${name}(${["from", "to", ...more].join(", ")}) {\n  ${lines.join("\n  ")}\n}`;
  }

  /** All its tables are found before any is used, so a trial that lacks one is left as it was. */
  private stage(stage: readonly Lookup[], name: string): Loop {
    const digits = [...new Set(stage.flatMap((lookup) => lookup.digits))];
    const read = [...stage.map(({ from }) => from), ...digits.flatMap(({ places }) => places)];
    const finds = stage.flatMap(({ via, from, root, digits: own }, i) => [
      `const record${i} = ${via ? cellAt(via) : `part${from.part}`};`,
      `const table${i} = ${own.reduce((row, digit) => cell(row, `seen${digits.indexOf(digit)}`), cell(`record${i}`, root))};`,
    ]);
    return {
      name,
      before: ["let a = generator[0], b = generator[1], c = generator[2], counter = generator[3];"],
      body: [
        ...[...new Set(read.map(({ part }) => part))].map(load),
        ...digits.map((digit, i) => `const seen${i} = ${numberOf(digit)};`),
        ...finds,
        `if (${stage.map((_, i) => `table${i} === 0`).join(" || ")}) break;`,
        ...stage.flatMap((lookup, i) => this.move(lookup, i)),
      ],
      after: ["generator[0] = a; generator[1] = b; generator[2] = c; generator[3] = counter;", "return at;"],
    };
  }

  /** It reads what `Draws` keeps. */
  private move({ action, from, spare, counters }: Lookup, i: number): string[] {
    const [table, word, column, outcome] = ["table", "word", "column", "outcome"].map((name) => name + i);
    const words = this.packing.wordsOf(counters);
    if (!action.rolls && words.length === 0) return [`${ofTrial(from.part)} = ${table};`];
    const draw = [
      nextWordSource(word),
      `const ${column} = (${table} >> 5) + Math.imul(${word} >>> ${table}, 3) | 0;`,
      `const ${outcome} = ${cell(`record${i}`, spare)} + ${cell(column, 1, `(cells[${column}] - ${word} >>> 31)`)} | 0;`,
    ];
    return [
      ...(action.rolls ? draw : [`const ${outcome} = ${table};`]),
      `${ofTrial(from.part)} = cells[${outcome}];`,
      ...words.map((sum, index) => `${ofTrial(this.parts + sum)} += ${cell(outcome, 1 + index)};`),
    ];
  }

  /** `over` is all 1s or all 0s, and chooses by masking, as a branch would be mispredicted. */
  private settle(): Loop {
    const { layout, tally, parts } = this;
    const width = parts + this.packing.words;
    const move = (slot: number): string =>
      `trials[next + ${slot} | 0] = ${slot < parts ? `part${slot}` : ofTrial(slot)};`;
    return {
      name: "settle",
      more: ["firstEnded", "firstPage", "isLastRound"],
      before: ["let kept = from | 0, ended = firstEnded | 0;"],
      body: [
        ...layout.rests.map(({ part }) => load(part)),
        `const over = 0 - (${cellAt(layout.over)} | isLastRound) | 0;`,
        `const page = (firstPage | 0) + (over & ${tally.page}) | 0;`,
        ...layout.gauges.map((gauge, i) => `counts[page + ${tally.gaugeStarts[i]} + ${cellAt(gauge)} | 0]++;`),
        "const next = ended & over | kept & ~over;",
        ...Array.from({ length: width }, (_, slot) => move(slot)),
        `ended = ended + (over & ${width}) | 0;`,
        `kept = kept + (~over & ${width}) | 0;`,
      ],
      after: ["return kept;"],
    };
  }

  private countCounters(): Loop {
    const body = this.packing.fields.map(({ word, shift, bits, most }, counter) => {
      const total = `${ofTrial(this.parts + word)} >>> ${shift} & ${2 ** bits - 1}`;
      return `counts[${this.tally.counterStarts[counter]} + Math.min(${total}, ${most}) | 0]++;`;
    });
    return { name: "countCounters", body };
  }
}

export function loopsSource(layout: Layout, packing: Packing, tally: Tally): string {
  return new Writer(layout, packing, tally).all();
}

let compiled = 0;

export function compileLoops(source: string, arrays: Arrays): Loops {
  // V8 shares the code of equal sources, and shared code cannot treat the arrays as constants.
  const unique = `${source} // ${compiled++}`;
  return new Function(...Object.keys(arrays), unique)(...Object.values(arrays));
}
