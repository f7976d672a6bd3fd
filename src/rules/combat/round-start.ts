import type { Dice } from "../../dice/dice.js";
import { DaemonOfSlaanesh } from "../special/daemons.js";
import { AncientDoom, Fear } from "../special/morale.js";
import type { SpecialRule } from "../special/rule.js";
import type { Battle } from "../state/battle.js";
import type { Combatant, Side } from "../state/combatant.js";
import { FEARPROOF } from "../state/unit-stats.js";
import { passesLeadershipFor } from "./contact.js";
import { wields } from "./fighter.js";
import { AFRAID, CHARGING } from "./stance.js";
import type { RoundStep } from "./steps.js";

export const frightens = (unit: Combatant): boolean => unit.isFighting && unit.stats.causesFear;
export const tempts = (unit: Combatant): boolean => unit.isFighting && unit.stats.has(DaemonOfSlaanesh);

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
      const enemies = this.battle.enemyOf(unit.side).units;
      if (!unit.isFighting || unit.stats.fearproof || !enemies.some(frightens)) continue;
      const doomed = unit.stats.has(AncientDoom) && enemies.some(tempts);
      if (passesLeadershipFor(unit, doomed ? "with Ancient Doom, a Fear" : "Fear", dice, Number(doomed))) continue;
      unit.stance |= AFRAID;
      dice.log?.add(" It is WS 1 this round.");
    }
  }
}

/** A step for each rule of each side that acts as a round begins. */
export function roundStartSteps(battle: Battle): RoundStep[] {
  return [battle.attacker, battle.defender].flatMap((side) => {
    const rules = new Set(side.units.flatMap(({ states }) => states.everyRule.rules.map(({ special }) => special)));
    return [...rules]
      .filter(({ roundStarts }) => roundStarts)
      .map((rule) => ({ play: (dice: Dice) => runHook(rule, side, battle.enemyOf(side), dice) }));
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
    disordered,
    outnumbered: modelsIn(foes) > modelsIn(friends),
    dice,
  });
}
