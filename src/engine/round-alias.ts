import { type AliasTable, aliasTable } from "../dice/alias.js";

const RARE_BELOW = 2 ** -10;

/**
 * A round's common outcomes and its rare ones. Most are rare, and apart they do not crowd the processor's cache.
 * The common table has one outcome more than the round: draw again, from the rare ones.
 */
export function aliasesOf(chances: Float64Array): { common: AliasTable; rare: AliasTable } {
  let rareChance = 0;
  for (let i = 0; i < chances.length; i++) if (chances[i] < RARE_BELOW) rareChance += chances[i];
  const common: number[] = [];
  const rare: number[] = [];
  for (let i = 0; i < chances.length; i++) {
    const isRare = chances[i] < RARE_BELOW;
    common.push(isRare ? 0 : chances[i]);
    rare.push(isRare ? chances[i] / rareChance : 0);
  }
  common.push(rareChance);
  return { common: aliasTable(common), rare: aliasTable(rareChance > 0 ? rare : [1]) };
}
