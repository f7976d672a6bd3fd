import type { Battle } from "../../rules/battle/battle.js";
import type { PointsTraded } from "../../rules/points.js";
import { weaponFired } from "../../rules/shooting.js";
import { ruleNamed } from "../../rules/special/catalogue.js";
import { Fearless } from "../../rules/special/morale.js";
import { listed } from "../../rules/words.js";
import { casualtyPolicy, instabilityReadings, isUnstable, pointsPolicy, splitPolicy } from "../battle/policies.js";
import type { SmallPrint } from "../compiled.js";
import type { ShootingScenario } from "../scenario.js";
import { smallPrintOf } from "../small-print.js";

export function shootingSmallPrint(
  scenario: ShootingScenario,
  battle: Battle,
  points: PointsTraded | undefined,
): SmallPrint {
  const { attacker, defender, range } = scenario;
  const targets = battle.defender.units;
  const groups = attacker.flatMap(({ models }) => models);
  const silent = attacker.filter(({ models }) => !models.some((group) => weaponFired(group, range)));
  const idle = attacker
    .filter((unit) => !silent.includes(unit))
    .flatMap(({ models }) => models)
    .filter((group) => !weaponFired(group, range));
  const weaponRules = attacker
    .flatMap(({ rules, models }) => [...rules, ...models.flatMap((group) => group.rules)])
    .filter((name) => ruleNamed(name).special.actsIn.includes("firing") && !ruleNamed(name).special.wholeUnit);
  const canFlee = targets.some(
    (unit) => !isUnstable(unit) && !unit.roster.models.every(({ rules }) => rules.has(Fearless)),
  );
  return smallPrintOf(scenario, {
    roles: [
      { units: attacker, situations: ["firing"] },
      { units: defender, situations: ["under-fire"] },
    ],
    policies: [
      "The whole volley goes into the first living defending unit, and the attackers take no harm.",
      `Every model with a weapon that reaches ${range}" can see the target, and has not moved.`,
      groups.some(({ ranged }) => ranged.length > 1) && "A model fires the first weapon in range that it lists.",
      idle.length > 0 &&
        `With no weapon in range, these do not fire: ${listed([...new Set(idle.map(({ name }) => name))])}.`,
      casualtyPolicy(targets),
      splitPolicy(targets),
      pointsPolicy(battle, points),
    ],
    readings: battle.edition.shootingCausesInstability ? instabilityReadings(battle, targets) : {},
    leftOut: [canFlee && "Morale checks for shooting"],
    warnings: [
      ...silent.map(
        ({ name }) => `${name} cannot fire at ${range}": no model with a BS above 0 has a weapon that reaches.`,
      ),
      ...weaponRules.map(
        (name) => `${name} is on a model, so it does not affect shooting. To do that, it goes on the ranged weapon.`,
      ),
    ],
    reads: ["ranged weapons", "points"],
  });
}
