/**
 * What the samplers' generated loops share. V8 treats a generated function's arrays and numbers as constants, which
 * about doubles its speed. Nothing but numbers is ever put into the code.
 * In it, `x | 0` keeps a sum to 32 bits and so spares a check, and masks of all 1s or all 0s choose in place of
 * branches, which would be mispredicted.
 */

import { nextWordSource } from "../dice/stream.js";
import type { Trials } from "./trials.js";

/** A function `name(from, to, …more)` whose `body` runs for each trial, at `at`. It gives where it stopped. */
export interface Loop {
  name: string;
  more?: string[];
  /** It draws from the stream whose state is `generator`. */
  draws?: boolean;
  /** It has the lines of `sorting`. */
  sorts?: boolean;
  before?: string[];
  body: string[];
}

export const ofTrial = (slot: number): string => `trials[at + ${slot} | 0]`;
export const cell = (...terms: (string | number)[]): string => `cells[${terms.join(" + ")} | 0]`;

/** Lines that set `outcome` by a new random word, from the table whose handle `layAliasOut` gave. */
export function drawing(outcome: string, handle: string): string[] {
  const [word, column] = [`${outcome}Word`, `${outcome}Column`];
  return [
    nextWordSource(word),
    `const ${column} = (${handle} >> 5) + Math.imul(${word} >>> ${handle}, 3) | 0;`,
    `let ${outcome} = ${cell(column, 1, `(cells[${column}] - ${word} >>> 31)`)};`,
  ];
}

export const indented = (lines: readonly string[]): string[] => lines.map((line) => `  ${line}`);

function write({ name, more = [], draws, sorts, before = [], body }: Loop, width: number): string[] {
  return [
    `function ${name}(${["from", "to", ...more].join(", ")}) {`,
    ...indented([
      ...(draws ? ["let a = generator[0], b = generator[1], c = generator[2], counter = generator[3];"] : []),
      ...(sorts ? ["let kept = marks[0], ended = marks[1];"] : []),
      ...before,
      "let at = from | 0;",
      `for (const end = to | 0; at < end; at = at + ${width} | 0) {`,
      ...indented(body),
      "}",
      ...(draws ? ["generator[0] = a; generator[1] = b; generator[2] = c; generator[3] = counter;"] : []),
      ...(sorts ? ["marks[0] = kept; marks[1] = ended;"] : []),
      "return at;",
    ]),
    "}",
  ];
}

export type Compiled = (from: number, to: number, ...more: number[]) => number;

let compiled = 0;

/** The loops as functions. They know each of `others` by its name here. */
export function compileLoops(
  loops: readonly Loop[],
  { cells, marks, width }: Trials,
  others: Record<string, ArrayBufferView>,
): Compiled[] {
  const arrays = { trials: cells, marks, ...others };
  const source = [
    // V8 would share the code of equal sources, and shared code has no constants.
    `"use strict"; // ${compiled++}`,
    ...loops.flatMap((loop) => write(loop, width)),
    `return [${loops.map(({ name }) => name).join(", ")}];`,
  ];
  return new Function(...Object.keys(arrays), source.join("\n"))(...Object.values(arrays));
}

/** Lines that move a trial, whose cells are to be `values`, to `ended` if the mask `over` is set and else to `kept`. */
export function sorting(values: readonly string[]): string[] {
  return [
    "const next = ended & over | kept & ~over;",
    ...values.map((value, slot) => `trials[next + ${slot} | 0] = ${value};`),
    `ended = ended + (over & ${values.length}) | 0;`,
    `kept = kept + (~over & ${values.length}) | 0;`,
  ];
}
