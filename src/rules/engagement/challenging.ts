import { cached } from "../cached.js";
import type { Challenge, Champion } from "../combat/challenge.js";
import { fights } from "../combat/fighter.js";
import { IndependentCharacter } from "../special/defending.js";
import type { Side } from "../state/combatant.js";
import type { Model } from "../state/model.js";
import type { Unit } from "../unit.js";
import { DEFAULT_BASE } from "../unit.js";
import { Appraiser } from "./appraisal.js";
import type { Battlefield } from "./battlefield.js";

/** The players' choices in challenges. */

/** Policy: a side puts forward the character of its first unit that has one, and of those the last listed. */
export function nominee({ units }: Side): Champion | undefined {
  for (const unit of units) {
    if (!unit.isFighting || !unit.stats.hasCharacter) continue;
    const { living, models } = unit.stats;
    const group = living.findLast((each) => models[each].isCharacter && fights(models[each]));
    if (group !== undefined) return { unit, group };
  }
  return undefined;
}

/** A champion as a unit by itself. */
function alone({ unit: { states }, group }: Champion): Unit {
  const { listed, unit } = states.models[group];
  return { ...unit, name: listed.name, models: [{ ...listed, count: 1 }], unmodelled: [], base: DEFAULT_BASE };
}

/**
 * Policy: a champion that would outlast its opponent, blow for blow, issues a challenge. The other refuses if it is an Independent
 * Character that would be slain within the round, and otherwise accepts.
 */
export function challengeBetween({
  battle,
  options,
}: Battlefield): (attacker: Champion, defender: Champion) => Challenge {
  const appraiser = Appraiser.for(battle.edition, options.covered);
  const duels = new Map<Model, Map<Model, number>>();
  const modelOf = ({ unit, group }: Champion): Model => unit.states.models[group];
  /** The share of a champion's wounds that the other takes in a round. */
  const toll = (by: Champion, on: Champion): number => {
    const wounds = cached(
      cached(duels, modelOf(by), () => new Map<Model, number>()),
      modelOf(on),
      () => appraiser.of(alone(by)).against(appraiser.of(alone(on))).melee,
    );
    return wounds / modelOf(on).hitPoints;
  };
  return (attacker, defender) => {
    const [onDefender, onAttacker] = [toll(attacker, defender), toll(defender, attacker)];
    const [stronger, weaker] = onDefender >= onAttacker ? [attacker, defender] : [defender, attacker];
    if (onDefender === onAttacker && onAttacker === 0) return "none";
    const refuses =
      modelOf(weaker).rules.has(IndependentCharacter) && toll(stronger, weaker) >= 1 && onDefender !== onAttacker;
    return !refuses ? "accepted" : weaker === attacker ? "attackerRefuses" : "defenderRefuses";
  };
}
