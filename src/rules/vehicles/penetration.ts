import type { Roll } from "../../dice/dice.js";
import { DerivedRoll } from "../../dice/roll.js";
import { sumBy } from "../../stats/sum.js";
import { D3 } from "../attack/amount.js";
import { AUTOMATIC, IMPOSSIBLE, need } from "../attack/die.js";
import { cached } from "../cached.js";
import type { AttackProfile, DieNeed } from "../special/rule.js";
import type { Facing } from "../unit.js";

/** What a hit does against armour, from least to most. */
export const NO_EFFECT = 0;
export const GLANCES = 1;
export const IMMOBILISES = 2;
export const PENETRATES = 3;
export const DESTROYER_HIT = 4;
export const DESTROYER_SIX = 5;
export const OVERRUN = 6;

const MOST_ARMOUR_TO_A_LANCE = 12;

/** By the face of a D6, less 1. */
const TABLES = {
  Haywire: [NO_EFFECT, GLANCES, GLANCES, GLANCES, GLANCES, PENETRATES],
  Graviton: [NO_EFFECT, NO_EFFECT, NO_EFFECT, NO_EFFECT, NO_EFFECT, IMMOBILISES],
  Destroyer: [NO_EFFECT, DESTROYER_HIT, DESTROYER_HIT, DESTROYER_HIT, DESTROYER_HIT, DESTROYER_SIX],
  Stomp: [PENETRATES],
  Overrun: [OVERRUN],
  "no effect": [NO_EFFECT],
};

function tableRoll(name: keyof typeof TABLES): { roll: Roll; need: DieNeed } {
  const table = TABLES[name];
  const roll = new DerivedRoll((dice) => {
    if (table.length === 1) return table[0];
    const face = dice.d6();
    dice.log?.add(` ${name} roll ${face};`);
    return table[face - 1];
  });
  return { roll, need: need(1 + table.findIndex(Boolean) || IMPOSSIBLE, name) };
}

const rolls = new Map<string, { roll: Roll; need: DieNeed }>();

/** An attack's roll against some armour, with the least that one D6 would need to glance. */
export function penetrationOf(
  attack: AttackProfile,
  facing: Facing,
  listedArmour: number,
): { roll: Roll; need: DieNeed } {
  const { penetration, destroyer } = attack;
  const {
    table,
    strength = attack.strength,
    extraDie,
    ordnance,
    rends,
    lance,
    glancesOnSix,
    rerolls,
    why,
  } = penetration;
  if ((table || destroyer) && penetration.rerollsTable) {
    const { roll, need } = tableRoll(table ?? "Destroyer");
    return { roll: new DerivedRoll((dice) => dice.roll(roll) || dice.roll(roll)), need };
  }
  if (destroyer || table) return cached(rolls, table ?? "Destroyer", () => tableRoll(table ?? "Destroyer"));
  const armour = lance ? Math.min(listedArmour, MOST_ARMOUR_TO_A_LANCE) : listedArmour;
  return cached(rolls, `${strength} ${facing} ${armour} ${JSON.stringify(penetration)}`, () => {
    const once = new DerivedRoll((dice) => {
      const faces = Array.from({ length: 1 + Number(!!extraDie) + Number(!!ordnance) }, () => dice.d6());
      dice.log?.add(` armour roll ${faces.join(", ")};`);
      const counting = ordnance ? faces.toSorted().slice(1) : faces;
      const total = strength + sumBy(counting, (face) => (rends && face === 6 ? face + dice.roll(D3) : face));
      return total > armour
        ? PENETRATES
        : total === armour || (glancesOnSix && counting.includes(6))
          ? GLANCES
          : NO_EFFECT;
    });
    const roll = rerolls ? new DerivedRoll((dice) => dice.roll(once) || dice.roll(once)) : once;
    const possible = (roll.odds().chances[NO_EFFECT] ?? 0) < 1 - 1e-12;
    const needs = possible ? Math.max(AUTOMATIC, Math.min(6, armour - strength)) : IMPOSSIBLE;
    const total = extraDie ? [`a total of ${armour - strength} on two dice`] : [];
    return {
      roll,
      need: { needs, reroll: "none", why: [`S${strength} against ${facing} armour ${armour}`, ...why, ...total] },
    };
  });
}
