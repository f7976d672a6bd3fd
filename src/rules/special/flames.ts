import type { Dice } from "../../dice/dice.js";
import { D3 } from "../attack/amount.js";
import { rollFor } from "../attack/die.js";
import { passesTest } from "../leadership.js";
import { counted } from "../words.js";
import { condition, graded, PIERCING_WOUND, raise } from "./conditions.js";
import type { Bearer, Hazard, SpecialRule } from "./rule.js";

const BLESSINGS = graded("Warpflame's blessing", 5, (bonus) => ({
  defence(defence) {
    defence.feelNoPain = Math.max(2, defence.feelNoPain - bonus);
  },
}));

function testWarpflame(unit: Bearer, dice: Dice): void {
  // A unit takes a characteristic test on its highest value, not its commonest.
  const { highestToughness } = unit.stats;
  dice.log?.say(1, `${unit.name}: Warpflame, a Toughness test at T${highestToughness},`);
  if (!passesTest(highestToughness, dice)) {
    const wounds = dice.roll(D3);
    dice.log?.add(` ${counted(wounds, "wound")}, with no armour or cover save.`);
    unit.suffer(PIERCING_WOUND, wounds, dice);
    return;
  }
  raise(unit, BLESSINGS, 1);
  dice.log?.add(" Its Feel No Pain is one better for good.");
}

const SCORCHED = condition("Scorched by Warpflame", { at: { phaseEnds: testWarpflame }, until: "phaseEnds" });

export const Warpflame: SpecialRule = {
  name: "Warpflame",
  summary:
    "A unit that loses a wound to it tests its highest Toughness as the phase ends. Failure costs D3 wounds, with no armour or cover; a pass gives Feel No Pain (6+), or +1 to it, for good.",
  actsIn: ["fighting", "firing"],
  onWeapon: "any",
  inflicts: SCORCHED,
};

const BLAZE: Hazard = { s: 4, ap: 5, allocation: "inOrder" };
const BLAZE_ROLL = rollFor("Soul Blaze roll", { needs: 4, reroll: "none" });

function burn(unit: Bearer, dice: Dice): void {
  dice.log?.say(1, `${unit.name}:`);
  if (dice.roll(BLAZE_ROLL)) {
    const hits = dice.roll(D3);
    dice.log?.add(` it burns, for ${counted(hits, "hit")}.`);
    unit.suffer(BLAZE, hits, dice);
  } else {
    dice.log?.add(" the fire goes out.");
    unit.lose(ABLAZE);
  }
}

const ABLAZE = condition("Ablaze", { at: { turnEnds: burn } });

export const SoulBlaze: SpecialRule = {
  name: "Soul Blaze",
  summary:
    "A unit that loses a wound to it is set ablaze. As each turn ends, a 4+ deals it D3 S4 AP5 hits with no cover, and less puts the fire out.",
  policy: "Soul Blaze's hits fall in casualty order, and not at random.",
  actsIn: ["fighting", "firing"],
  onWeapon: "any",
  inflicts: ABLAZE,
};
