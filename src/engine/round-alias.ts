import { aliasTable } from "../dice/alias.js";
import type { RoundTable } from "./chain.js";

/** In a plan's cells, a column is a threshold, then (next state, gain) for each of its two halves. */
export const COLUMN = 5;

/** In place of a next state: draw again, from the rare outcomes. */
export const RARE = -1;
const RARE_BELOW = 2 ** -11;

/** An alias table whose columns hold the chain's state numbers. */
export interface Columns {
  shift: number;
  cells: Int32Array;
}

function columnsOf({ next, gains }: RoundTable, outcomes: number[], chances: number[]): Columns {
  const alias = aliasTable(chances);
  const cells = new Int32Array((alias.cells.length / 3) * COLUMN);
  for (let from = 0, cell = 0; from < alias.cells.length; from += 3) {
    cells[cell++] = alias.cells[from];
    for (let half = 1; half <= 2; half++) {
      const outcome = outcomes[alias.cells[from + half]];
      cells[cell++] = outcome === RARE ? RARE : next[outcome];
      cells[cell++] = outcome === RARE ? 0 : gains[outcome];
    }
  }
  return { shift: alias.shift, cells };
}

/** A round's common outcomes and its rare ones. Most are rare, and apart they no longer crowd the processor's cache. */
export function aliasesOf(table: RoundTable): { common: Columns; rare: Columns } {
  const { chances } = table;
  const common: number[] = [];
  const rare: number[] = [];
  let rareChance = 0;
  for (let outcome = 0; outcome < chances.length; outcome++) {
    (chances[outcome] < RARE_BELOW ? rare : common).push(outcome);
    if (chances[outcome] < RARE_BELOW) rareChance += chances[outcome];
  }
  const commonColumns = columnsOf(table, [...common, RARE], [...common.map((outcome) => chances[outcome]), rareChance]);
  const given = rare.map((outcome) => chances[outcome] / rareChance);
  return { common: commonColumns, rare: rare.length > 0 ? columnsOf(table, rare, given) : commonColumns };
}
