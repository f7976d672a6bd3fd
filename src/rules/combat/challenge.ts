import type { Dice } from "../../dice/dice.js";
import { cached } from "../cached.js";
import { condition } from "../special/conditions.js";
import type { Rule, SpecialRule } from "../special/rule.js";
import type { Battle } from "../state/battle.js";
import type { Combatant, Side } from "../state/combatant.js";
import { fights } from "./fighter.js";
import type { RoundStep } from "./steps.js";

export const CHALLENGES = ["none", "accepted", "attackerRefuses", "defenderRefuses"] as const;
export type Challenge = (typeof CHALLENGES)[number];

/** A model that can issue or accept a challenge. */
export interface Champion {
  unit: Combatant;
  group: number;
}

const roles = new Map<string, Rule>();

/** The condition of one group of a unit. A challenge goes on from round to round, and a refusal lasts for one. */
function roleOf(role: "champion" | "refuser", index: number): Rule {
  const name = `${role} ${index}`;
  const until = role === "refuser" ? "phaseEnds" : undefined;
  return cached(roles, name, () => condition(name, { role, until, to: ({ group }) => group === index }));
}

/** Policy: the last-listed living character of a side's first living unit in the fight. */
export function championOf(side: Side): Champion | undefined {
  if (side.fighting === 0) return undefined;
  const unit = side.first(side.fighting);
  const { living, models } = unit.stats;
  const group = living.findLast((each) => models[each].isCharacter && fights(models[each]));
  return group === undefined ? undefined : { unit, group };
}

/** A model that is alone has nowhere to hide. */
function canRefuse({ unit, group }: Champion, challenger: Champion): boolean {
  const has = (by: Champion, way: SpecialRule["challenges"]): boolean =>
    by.unit.stats.models[by.group].rules.rules.some(({ special }) => special.challenges === way);
  return unit.now.models > 1 && !has({ unit, group }, "neverRefuses") && !has(challenger, "cannotBeRefused");
}

const nameOf = ({ unit, group }: Champion): string => unit.stats.models[group].group.name;

const isDuelling = ({ isFighting, stats, now }: Combatant): boolean =>
  isFighting && stats.champion >= 0 && now.counts[stats.champion] > 0;

/** As a round begins, a challenge goes on, or a new one is issued. `decide` makes the players' choice. */
export class Challenges implements RoundStep {
  constructor(
    private readonly battle: Battle,
    private readonly decide: (attacker: Champion, defender: Champion) => Challenge,
    /** Finds a side's champion. */
    private readonly nominate = championOf,
  ) {}

  play(dice: Dice): void {
    const { attacker, defender } = this.battle;
    if (attacker.units.some(isDuelling) && defender.units.some(isDuelling)) return;
    for (const { units } of [attacker, defender]) units.forEach(leaveChallenge);
    const [first, second] = [this.nominate(attacker), this.nominate(defender)];
    const choice = first && second ? this.decide(first, second) : "none";
    if (!first || !second || choice === "none") return;
    const [challenger, challenged] = choice === "attackerRefuses" ? [second, first] : [first, second];
    if (choice !== "accepted" && canRefuse(challenged, challenger)) {
      dice.log?.say(1, `${nameOf(challenged)} refuses the challenge of ${nameOf(challenger)}.`);
      challenged.unit.gain(roleOf("refuser", challenged.group));
      return;
    }
    dice.log?.say(1, `${nameOf(challenger)} and ${nameOf(challenged)} fight a challenge.`);
    for (const { unit, group } of [first, second]) unit.gain(roleOf("champion", group));
  }
}

/** For a unit whose challenge is over, or that has left its combat. */
export function leaveChallenge(unit: Combatant): void {
  if (unit.stats.champion >= 0) unit.lose(roleOf("champion", unit.stats.champion));
}
