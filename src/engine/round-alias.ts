import { type AliasTable, aliasTable } from "../dice/alias.js";

/** In place of an outcome: draw again, from the rare ones. */
export const RARE = -1;
const RARE_BELOW = 2 ** -10;

function aliasOver(outcomes: number[], chances: number[]): AliasTable {
  const table = aliasTable(chances);
  const { cells } = table;
  for (let column = 0; column < cells.length; column += 3) {
    cells[column + 1] = outcomes[cells[column + 1]];
    cells[column + 2] = outcomes[cells[column + 2]];
  }
  return table;
}

/** A round's common outcomes and its rare ones. Most are rare, and apart they do not crowd the processor's cache. */
export function aliasesOf(chances: Float64Array): { common: AliasTable; rare: AliasTable } {
  const common: number[] = [];
  const rare: number[] = [];
  let rareChance = 0;
  for (let outcome = 0; outcome < chances.length; outcome++) {
    (chances[outcome] < RARE_BELOW ? rare : common).push(outcome);
    if (chances[outcome] < RARE_BELOW) rareChance += chances[outcome];
  }
  const first = aliasOver([...common, RARE], [...common.map((outcome) => chances[outcome]), rareChance]);
  const given = rare.map((outcome) => chances[outcome] / rareChance);
  return { common: first, rare: rare.length > 0 ? aliasOver(rare, given) : first };
}
