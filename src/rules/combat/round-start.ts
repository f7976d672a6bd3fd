import type { Dice } from "../../dice/dice.js";
import { UNSAVEABLE } from "../attack/hazard.js";
import { roll2d6 } from "../leadership.js";
import { spreadAuras } from "../phases/auras.js";
import { DaemonOfSlaanesh } from "../special/daemons.js";
import { Fear } from "../special/morale.js";
import type { SpecialRule } from "../special/rule.js";
import type { Battle } from "../state/battle.js";
import type { Combatant, Side } from "../state/combatant.js";
import { FEARPROOF } from "../state/unit-stats.js";
import { counted } from "../words.js";
import { passesLeadershipFor } from "./contact.js";
import { wields } from "./fighter.js";
import { AFRAID, CHARGING, FRESH } from "./stance.js";
import type { RoundStep } from "./steps.js";

export const frightens = (unit: Combatant): boolean => unit.isFighting && unit.stats.causesFear;
export const tempts = (unit: Combatant): boolean => unit.isFighting && unit.stats.has(DaemonOfSlaanesh);
const isDeadly = (unit: Combatant): boolean => unit.isFighting && unit.stats.isAspectOfDeath;

/** A Fear test against the Aspect of Death, which takes a wound for each point that it is failed by. */
function facesDeath(unit: Combatant, penalty: number, dice: Dice): boolean {
  const leadership = unit.stats.leadership - penalty;
  dice.log?.say(1, `${unit.name}: Fear test against the Aspect of Death at Leadership ${leadership},`);
  const wounds = Math.max(0, roll2d6(dice) - Math.max(2, leadership));
  dice.log?.add(wounds === 0 ? " passed." : ` failed: ${counted(wounds, "wound")}, with no saves.`);
  unit.suffer(UNSAVEABLE, wounds, dice);
  return wounds === 0;
}

/** Before any blow, units that fight an enemy with Fear test their Leadership. */
export class FearTests implements RoundStep {
  /** Those of the sides that may have to test. */
  readonly units: readonly Combatant[];

  constructor(private readonly battle: Battle) {
    const causesFear = ({ states }: Combatant): boolean => states.offspring !== undefined || states.everyRule.has(Fear);
    const mayFear = ({ states }: Combatant): boolean => states.models.some(({ rules }) => !FEARPROOF.some(rules.has));
    this.units = [battle.attacker, battle.defender]
      .filter((side) => battle.edition.fear && battle.enemyOf(side).units.some(causesFear) && side.units.some(mayFear))
      .flatMap(({ units }) => units);
  }

  play(dice: Dice, units = this.units): void {
    for (const unit of units) {
      if (!unit.isFighting || unit.stats.fearproof) continue;
      const enemies = this.battle.enemyOf(unit.side).units;
      if (!enemies.some(frightens)) continue;
      const doomed = unit.stats.hasAncientDoom && enemies.some(tempts);
      const penalty = (doomed ? 1 : 0) + unit.conditions.fearPenalty;
      const deadly = enemies.some(isDeadly);
      const name = doomed ? "with Ancient Doom, a Fear" : "Fear";
      if (deadly ? facesDeath(unit, penalty, dice) : passesLeadershipFor(unit, name, dice, penalty)) continue;
      if (!deadly && unit.stats.rerollsMorale && passesLeadershipFor(unit, "a re-rolled Fear", dice, penalty)) continue;
      unit.addStance(AFRAID);
      dice.log?.add(" It is WS 1 this round.");
    }
  }
}

export const auraStep = (...sides: [Side, Side]): RoundStep => ({
  play() {
    const [first, second] = sides.map((side) => side.among(side.fighting));
    spreadAuras(first, second, "fighting");
    spreadAuras(second, first, "fighting");
  },
});

/** A step for each rule of each side that acts as a round begins. */
export function roundStartSteps(battle: Battle): RoundStep[] {
  return [battle.attacker, battle.defender].flatMap((side) => {
    const rules = side.units.flatMap(({ states }) => states.everyRule.having("roundStarts"));
    return [...new Set(rules.map(({ special }) => special))].map((rule) => ({
      play: (dice: Dice) => runHook(rule, side, battle.enemyOf(side), dice),
    }));
  });
}

const modelsIn = (units: Combatant[]): number => units.reduce((total, { now }) => total + now.models, 0);

function runHook(rule: SpecialRule, side: Side, enemy: Side, dice: Dice): void {
  const friends = side.among(side.fighting);
  const foes = enemy.among(enemy.fighting);
  const bearers = friends.filter(({ stats }) => wields(stats, rule));
  if (bearers.length === 0 || foes.length === 0) return;
  const chargers = bearers.filter(({ stance }) => stance & CHARGING);
  const disordered = foes.some(({ stats }) => stats.disordersCharges) ? chargers : [];
  const foeProfiles = foes.flatMap(({ stats }) => stats.living.map((group) => stats.models[group].group.profile));
  rule.roundStarts?.({
    bearers,
    foeProfiles,
    chargers,
    friends,
    foes,
    lockedFoes: foes.filter(({ stance }) => !(stance & FRESH)),
    disordered,
    outnumbered: modelsIn(foes) > modelsIn(friends),
    dice,
  });
}
