/** The loops that play a layout. In `trials`, a trial is a record for each part and then the words of its counters. */

import { cell, drawing, indented, type Loop, ofTrial, sorting } from "../generated.js";
import type { Packing } from "../packing.js";
import type { Tally } from "../tally.js";
import type { KeyCell, Layout, Lookup, Slot } from "./layout.js";

/** Stages that one loop plays. Only the last may roll, so every table is found before anything has changed. */
export type Pass = readonly (readonly Lookup[])[];

const rolls = (stage: readonly Lookup[]): boolean => stage.some(({ action }) => action.rolls);

/** The last pass has no roll, and perhaps no stage. */
export function passesOf({ stages }: Layout): Pass[] {
  const passes: Lookup[][][] = [[]];
  for (const stage of stages) {
    passes[passes.length - 1].push(stage);
    if (rolls(stage)) passes.push([]);
  }
  return passes;
}

const cellAt = ({ part, slot }: Slot): string => cell(`part${part}`, slot);
const numberOf = ({ places, base }: KeyCell): string =>
  base === 0 ? cellAt(places[0]) : cell(base, ...places.map(cellAt));

/** Lines that play a pass on the variables `part0`, `part1`… and `sum0`, `sum1`… They `break` where a table is missing. */
function playing(pass: Pass, packing: Packing): string[] {
  const lookups = pass.flat();
  const keyCells = [...new Set(lookups.flatMap((lookup) => lookup.keyCells))];
  const finding = (lookup: Lookup): string[] => {
    const { via, from, root } = lookup;
    const i = lookups.indexOf(lookup);
    const first = cell(`record${i}`, root);
    const table = lookup.keyCells.reduce((row, keyCell) => cell(row, `seen${keyCells.indexOf(keyCell)}`), first);
    return [`const record${i} = ${via ? cellAt(via) : `part${from.part}`};`, `const table${i} = ${table};`];
  };
  return pass.flatMap((stage) => [
    ...[...new Set(stage.flatMap((lookup) => lookup.keyCells))].map(
      (keyCell) => `const seen${keyCells.indexOf(keyCell)} = ${numberOf(keyCell)};`,
    ),
    ...stage.flatMap(finding),
    `if (${stage.map((lookup) => `table${lookups.indexOf(lookup)} === 0`).join(" || ")}) break;`,
    ...stage.flatMap((lookup) => moving(lookup, lookups.indexOf(lookup), packing)),
  ]);
}

/** Lines that take a move from `table${i}`, as `Draws` keeps them. */
function moving({ action, from, spare, counters }: Lookup, i: number, packing: Packing): string[] {
  const taking = (move: string): string[] => [
    `part${from.part} = cells[${move}];`,
    ...packing.wordsOf(counters).map((word, index) => `sum${word} = sum${word} + ${cell(move, 1 + index)} | 0;`),
  ];
  if (!action.rolls) return counters.length > 0 ? taking(`table${i}`) : [`part${from.part} = table${i};`];
  const drawn = [
    ...drawing(`offset${i}`, `table${i}`),
    `const move${i} = ${cell(`record${i}`, spare)} + offset${i} | 0;`,
    ...taking(`move${i}`),
  ];
  return [`if (table${i} < 0) part${from.part} = ~table${i};`, "else {", ...indented(drawn), "}"];
}

function variablesOf({ rests }: Layout, { words }: Packing): string[] {
  return [...rests.map(({ part }) => `part${part}`), ...Array.from({ length: words }, (_, word) => `sum${word}`)];
}

/** It stops at a trial that lacks a table, and gives where. */
export function passLoop(name: string, pass: Pass, layout: Layout, packing: Packing): Loop {
  const lookups = pass.flat();
  const written = lookups.flatMap(({ from, counters }) => [
    `part${from.part}`,
    ...packing.wordsOf(counters).map((word) => `sum${word}`),
  ]);
  const seen = lookups.flatMap(({ keyCells }) =>
    keyCells.flatMap(({ places }) => places.map(({ part }) => `part${part}`)),
  );
  const variables = variablesOf(layout, packing);
  const each = (names: string[], line: (name: string, slot: string) => string): string[] =>
    variables.flatMap((name, slot) => (names.includes(name) ? [line(name, ofTrial(slot))] : []));
  return {
    name,
    draws: true,
    body: [
      ...each([...written, ...seen], (name, slot) => `let ${name} = ${slot};`),
      ...playing(pass, packing),
      ...each(written, (name, slot) => `${slot} = ${name};`),
    ],
  };
}

/** The same for a round's last pass. It also counts the gauges, and sorts the trials that are over from the rest. */
export function lastLoop(pass: Pass, layout: Layout, packing: Packing, { page, gaugeStarts }: Tally): Loop {
  const variables = variablesOf(layout, packing);
  return {
    name: "endRound",
    more: ["firstPage", "isLastRound"],
    sorts: true,
    body: [
      ...variables.map((name, slot) => `let ${name} = ${ofTrial(slot)};`),
      ...playing(pass, packing),
      `const over = 0 - (${cellAt(layout.over)} | isLastRound) | 0;`,
      `const page = (firstPage | 0) + (over & ${page}) | 0;`,
      ...layout.gauges.map((gauge, i) => `counts[page + ${gaugeStarts[i]} + ${cellAt(gauge)} | 0]++;`),
      ...sorting(variables),
    ],
  };
}

export function countersLoop({ rests }: Layout, { fields }: Packing, { counterStarts }: Tally): Loop {
  const body = fields.map(({ word, shift, bits, most }, counter) => {
    const total = `${ofTrial(rests.length + word)} >>> ${shift} & ${2 ** bits - 1}`;
    return `counts[${counterStarts[counter]} + Math.min(${total}, ${most}) | 0]++;`;
  });
  return { name: "countCounters", body };
}
