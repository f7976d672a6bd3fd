/** What befalls a unit as a phase or a turn ends. */

import type { Dice } from "../dice/dice.js";
import { D3 } from "./attack/amount.js";
import { IMPOSSIBLE, rollFor } from "./attack/die.js";
import { Hazard } from "./attack/hazard.js";
import { automaticHit, PLAIN_WOUND } from "./attack/profile.js";
import { passesTest } from "./leadership.js";
import { ABLAZE, SCORCHED, WARPFLAME_BLESSINGS } from "./special/conditions.js";
import { ItWillNotDie } from "./special/defending.js";
import { SoulBlaze } from "./special/weapons.js";
import type { Battle } from "./state/battle.js";
import type { Combatant } from "./state/combatant.js";
import { counted } from "./words.js";

const WARPFLAME = new Hazard(() => PLAIN_WOUND, { exposed: { armour: IMPOSSIBLE }, allocation: "inOrder" });
const BLAZE = new Hazard((target) => automaticHit({ s: 4, ap: 5 }, target), { allocation: "inOrder" });
const BLAZE_ROLL = rollFor("Soul Blaze roll", { needs: 4, reroll: "none" });
const REGAIN_ROLL = rollFor("It Will Not Die roll", { needs: 5, reroll: "none" });

/** As a phase ends, for a unit that Warpflame wounded in it. */
export function testWarpflame(unit: Combatant, dice: Dice): void {
  if (!unit.bears(SCORCHED) || unit.now.wounds === 0) return;
  const { living, models } = unit.now.stats;
  // A unit takes a characteristic test on its highest value, not its commonest.
  const toughness = Math.max(...living.map((group) => models[group].defence.toughness));
  dice.log?.say(1, `${unit.name}: Warpflame, a Toughness test at T${toughness},`);
  if (!passesTest(toughness, dice)) {
    const wounds = dice.roll(D3);
    dice.log?.add(` ${counted(wounds, "wound")}, with no armour or cover save.`);
    WARPFLAME.befall(unit, wounds, dice);
    return;
  }
  const had = WARPFLAME_BLESSINGS.findIndex((blessing) => unit.bears(blessing));
  if (had >= 0) unit.lose(WARPFLAME_BLESSINGS[had]);
  unit.gain(WARPFLAME_BLESSINGS[Math.min(had + 1, WARPFLAME_BLESSINGS.length - 1)]);
  dice.log?.add(" Its Feel No Pain is one better for good.");
}

function regainWounds(unit: Combatant, dice: Dice): void {
  const { living, models } = unit.now.stats;
  for (const group of living) {
    if (!unit.now.isHurt(group) || !models[group].rules.has(ItWillNotDie)) continue;
    dice.log?.say(1, `${models[group].group.name}:`);
    const regains = dice.roll(REGAIN_ROLL) !== 0;
    dice.log?.add(regains ? " it regains a wound." : " no change.");
    if (regains) unit.become(unit.now.withWounds(group, unit.now.left[group] + 1));
  }
}

export function hasTurnEnds(battle: Battle): boolean {
  return battle.features(SoulBlaze) || battle.features(ItWillNotDie);
}

/** As a player's turn ends. Split follows, as after any phase. */
export function endTurn(unit: Combatant, ownTurn: boolean, dice: Dice): void {
  if (unit.now.wounds === 0) return;
  if (unit.bears(ABLAZE)) {
    dice.log?.say(1, `${unit.name}:`);
    if (dice.roll(BLAZE_ROLL)) {
      const hits = dice.roll(D3);
      dice.log?.add(` it burns, for ${counted(hits, "hit")}.`);
      BLAZE.befall(unit, hits, dice);
    } else {
      dice.log?.add(" the fire goes out.");
      unit.lose(ABLAZE);
    }
  }
  if (ownTurn && unit.now.stats.has(ItWillNotDie)) regainWounds(unit, dice);
}
