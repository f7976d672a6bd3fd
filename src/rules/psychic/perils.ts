import type { Dice } from "../../dice/dice.js";
import { D3, D6 } from "../attack/amount.js";
import { harmOf, UNSAVED, withoutSaves } from "../attack/harm.js";
import { UNSAVEABLE } from "../attack/hazard.js";
import { PLAIN_WOUND, SLAYING_WOUND } from "../attack/profile.js";
import { passesLeadership } from "../leadership.js";
import { condition } from "../special/conditions.js";
import { DaemonOfTzeentch } from "../special/daemons.js";
import type { Hazard } from "../special/rule.js";
import type { Combatant } from "../state/combatant.js";
import { onPsyker } from "./psykers.js";

const BACKLASH: Hazard = { s: 6, ap: 1, allocation: "inOrder" };
const WARP_SURGE = condition("Warp Surge", {
  rules: ["Armourbane", "Fleshbane", "Smash"],
  atLeast: { inv: "3+" },
  until: "ownPsychicPhaseStarts",
});
const TZEENTCH_LEADERSHIP = 3;

/** A wound allows no save, or only an invulnerable one. One that is `slaying` is as that, with Instant Death. */
type Wound = "unsaveable" | "invulnerable" | "slaying";

/** Wounds on one model of a group. Feel No Pain may cancel them. */
export function woundModel(
  unit: Combatant,
  group: number,
  wounds: number,
  dice: Dice,
  wound: Wound = "unsaveable",
): void {
  const model = unit.stats.models[group];
  const defence = withoutSaves(model.defence, wound === "unsaveable" ? UNSAVEABLE.ignores : ["armour"]);
  const { roll } = harmOf(wound === "slaying" ? SLAYING_WOUND : PLAIN_WOUND, false, defence);
  const alive = unit.now.counts[group];
  for (let left = wounds; left > 0 && unit.now.counts[group] === alive; left--) {
    const lost = dice.roll(roll) - UNSAVED + 1;
    if (lost > 0) unit.become(unit.now.wounded(group, lost));
  }
  dice.log?.add(` ${model.group.name} ${unit.now.counts[group] < alive ? "dies" : "lives"}.`);
}

export function slayModel(unit: Combatant, group: number): void {
  unit.become(unit.now.wounded(group, unit.stats.models[group].defence.wounds));
}

/** The group of a unit's best psyker. In a Brotherhood it is the next to die. */
export function psykerIn({ stats, now: { victim } }: Combatant): number {
  const level = (group: number): number => stats.models[group].group.masteryLevel;
  return stats.living.reduce((best, group) => (level(group) > level(best) ? group : best), victim);
}

/** What Perils of the Warp does beyond the caster's own unit. */
export interface Aftershock {
  losesPower: boolean;
  /** Dice that both pools lose. */
  drained: number;
}

/** They fall on a model of this group. `isShielded` is asked before it takes a wound. */
export function sufferPerils(unit: Combatant, group: number, isShielded: () => boolean, dice: Dice): Aftershock {
  const {
    group: { profile },
    rules: { has },
  } = unit.stats.models[group];
  const face = dice.d6();
  dice.log?.say(2, `Perils of the Warp: rolled ${face},`);
  const tests = face === 1 || face >= 5;
  if (tests) dice.log?.add(" a Leadership test,");
  const passed = tests && passesLeadership(profile.ld + (has(DaemonOfTzeentch) ? TZEENTCH_LEADERSHIP : 0), dice);
  if (face === 1 && !passed) {
    slayModel(unit, group);
    dice.log?.add(" The psyker dies, and its unit is hit:");
    if (unit.now.wounds > 0) unit.suffer(BACKLASH, dice.roll(D6), dice);
  } else if (face === 1 || !passed) {
    dice.log?.add(" A wound:");
    if (!isShielded()) woundModel(unit, group, 1, dice);
  } else if (face === 6 && unit.now.counts[group] === 1) {
    dice.log?.add(" Warp Surge.");
    unit.gain(onPsyker(WARP_SURGE, [group]));
  }
  return { losesPower: face === 2, drained: face === 3 ? dice.roll(D3) : 0 };
}
