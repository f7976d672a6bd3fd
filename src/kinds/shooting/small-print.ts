import type { PointsTraded } from "../../rules/points.js";
import { DEFAULT_COVERED } from "../../rules/shooting/cover.js";
import type { LoneShooting } from "../../rules/shooting/lone-shooting.js";
import { ruleNamed } from "../../rules/special/catalogue.js";
import type { Battle } from "../../rules/state/battle.js";
import { assume } from "../assumptions.js";
import type { SmallPrint } from "../compiled.js";
import type { ShootingScenario } from "../scenario.js";
import {
  canFlee,
  casualtyPolicy,
  forcePolicy,
  instabilityReadings,
  markerPolicies,
  pointsPolicy,
  splitPolicy,
} from "../shared/policies.js";
import { smallPrintOf } from "../small-print.js";

export function shootingSmallPrint(
  scenario: ShootingScenario,
  battle: Battle,
  { gunneries, shot }: LoneShooting,
  points: PointsTraded | undefined,
): SmallPrint {
  const { attacker, defender, range } = scenario;
  const targets = battle.defender.units;
  const groups = attacker.flatMap(({ models }) => models);
  battle.reset();
  const silent = gunneries.filter((gunnery) => !gunnery.canFire(shot)).map(({ unit }) => unit);
  const idle = gunneries
    .filter(({ unit }) => !silent.includes(unit))
    .flatMap((gunnery) => gunnery.unit.states.models.filter((_, group) => !gunnery.gunFor(group, shot)))
    .map(({ group }) => group);
  const markers = markerPolicies(battle, scenario.covered);
  const weaponRules = attacker
    .flatMap(({ rules, models }) => [...rules, ...models.flatMap((group) => group.rules)])
    .filter(
      (name) =>
        ruleNamed(name).special.actsIn.includes("firing") &&
        ruleNamed(name).special.onWeapon &&
        !ruleNamed(name).special.wholeUnit,
    );
  return smallPrintOf(scenario, {
    roles: [
      { units: attacker, situations: ["firing"] },
      { units: defender, situations: ["under-fire"] },
    ],
    policies: [
      assume("firesAt", scenario.target, scenario.inTurn),
      scenario.removal > 0 && assume("removal", scenario.removal),
      ...markers,
      forcePolicy(battle, scenario.force),
      assume("inRange", range),
      groups.some(({ ranged }) => ranged.length > 1) && "A model fires the first weapon in range that it lists.",
      idle.length > 0 && assume("outOfRange", ...new Set(idle.map(({ name }) => name))),
      casualtyPolicy(targets),
      splitPolicy(targets),
      pointsPolicy(battle, points),
    ],
    readings: battle.edition.shootingCausesInstability ? instabilityReadings(battle, targets) : {},
    leftOut: [targets.some(canFlee) && "Morale checks for shooting"],
    warnings: [
      !markers.some(Boolean) &&
        JSON.stringify(scenario.covered) !== JSON.stringify(DEFAULT_COVERED) &&
        "covered has no effect, since no weapon is a Blast or a Template.",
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
