import type { Dice } from "../../dice/dice.js";
import { pick } from "../../dice/pick.js";
import type { Discipline, Power } from "./power.js";

/** One roll on a table. A psyker rolls again for a power that it has, and gets nothing once it has them all. */
export function rollOn({ table }: Discipline, has: (power: Power) => boolean, dice: Dice): Power | undefined {
  let open = 0;
  for (const power of table) if (!has(power)) open++;
  if (open === 0) return undefined;
  let skipped = pick(open, dice);
  for (const power of table) if (!has(power) && skipped-- === 0) return power;
  return undefined;
}

/** Adds a roll on each table to what a psyker knows. Policy: it swaps the first that it does not prize for the primaris power. */
export function rollPowers(
  tables: readonly Discipline[],
  known: Power[],
  maySwap: (primaris: Power) => boolean,
  dice: Dice,
): void {
  const has = (power: Power): boolean => known.includes(power);
  for (const discipline of tables) {
    const rolled = rollOn(discipline, has, dice);
    if (!rolled) continue;
    const { name, primaris } = discipline;
    const swaps = !rolled.prized && !has(primaris) && primaris.uses.length > 0 && maySwap(primaris);
    dice.log?.say(2, `${name}: ${rolled.name}${swaps ? `, swapped for ${primaris.name}` : ""}.`);
    known.push(swaps ? primaris : rolled);
  }
}
