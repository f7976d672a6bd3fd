/** The loops that play a layout. In `trials`, a trial is a record for each part and then the words of its counters. */

import { cell, drawing, type Loop, ofTrial, sorting } from "../generated.js";
import type { Packing } from "../packing.js";
import type { Tally } from "../tally.js";
import type { Digit, Layout, Lookup, Place } from "./layout.js";

const cellAt = ({ part, slot }: Place): string => cell(`part${part}`, slot);
const load = (part: number): string => `const part${part} = ${ofTrial(part)};`;
const numberOf = ({ places, base }: Digit): string =>
  base === 0 ? cellAt(places[0]) : cell(base, ...places.map(cellAt));

/** Lines that take a move from `table${i}`, as `Draws` keeps them. */
function moving({ action, from, spare, counters }: Lookup, i: number, parts: number, packing: Packing): string[] {
  const words = packing.wordsOf(counters);
  if (!action.rolls && words.length === 0) return [`${ofTrial(from.part)} = table${i};`];
  const drawn = [
    ...drawing(`offset${i}`, `table${i}`),
    `const move${i} = ${cell(`record${i}`, spare)} + offset${i} | 0;`,
  ];
  return [
    ...(action.rolls ? drawn : [`const move${i} = table${i};`]),
    `${ofTrial(from.part)} = cells[move${i}];`,
    ...words.map((word, index) => `${ofTrial(parts + word)} += ${cell(`move${i}`, 1 + index)};`),
  ];
}

/** It stops at a trial that lacks a table, before changing it, and gives where. */
export function stageLoop({ stages, rests }: Layout, index: number, packing: Packing): Loop {
  const stage = stages[index];
  const digits = [...new Set(stage.flatMap((lookup) => lookup.digits))];
  const read = [...stage.map(({ from }) => from), ...digits.flatMap(({ places }) => places)];
  const finds = stage.flatMap(({ via, from, root, digits: own }, i) => {
    const table = own.reduce((row, digit) => cell(row, `seen${digits.indexOf(digit)}`), cell(`record${i}`, root));
    return [`const record${i} = ${via ? cellAt(via) : `part${from.part}`};`, `const table${i} = ${table};`];
  });
  return {
    name: `stage${index}`,
    draws: stage.some(({ action }) => action.rolls),
    body: [
      ...[...new Set(read.map(({ part }) => part))].map(load),
      ...digits.map((digit, i) => `const seen${i} = ${numberOf(digit)};`),
      ...finds,
      `if (${stage.map((_, i) => `table${i} === 0`).join(" || ")}) break;`,
      ...stage.flatMap((lookup, i) => moving(lookup, i, rests.length, packing)),
    ],
  };
}

/** Counts the gauges as a round ends, and sorts the trials that are over from the rest. It gives where those end. */
export function settleLoop({ rests, over, gauges }: Layout, packing: Packing, { page, gaugeStarts }: Tally): Loop {
  const words = Array.from({ length: packing.words }, (_, word) => ofTrial(rests.length + word));
  return {
    name: "settle",
    more: ["firstKept", "firstEnded", "firstPage", "isLastRound"],
    before: ["let kept = firstKept | 0, ended = firstEnded | 0;"],
    body: [
      ...rests.map(({ part }) => load(part)),
      `const over = 0 - (${cellAt(over)} | isLastRound) | 0;`,
      `const page = (firstPage | 0) + (over & ${page}) | 0;`,
      ...gauges.map((gauge, i) => `counts[page + ${gaugeStarts[i]} + ${cellAt(gauge)} | 0]++;`),
      ...sorting([...rests.map(({ part }) => `part${part}`), ...words]),
    ],
    returns: "kept",
  };
}

export function countersLoop({ rests }: Layout, { fields }: Packing, { counterStarts }: Tally): Loop {
  const body = fields.map(({ word, shift, bits, most }, counter) => {
    const total = `${ofTrial(rests.length + word)} >>> ${shift} & ${2 ** bits - 1}`;
    return `counts[${counterStarts[counter]} + Math.min(${total}, ${most}) | 0]++;`;
  });
  return { name: "countCounters", body };
}
