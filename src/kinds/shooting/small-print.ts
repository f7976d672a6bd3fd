import type { PointsTraded } from "../../rules/points.js";
import { DEFAULT_COVERED } from "../../rules/shooting/cover.js";
import type { LoneShooting } from "../../rules/shooting/lone-shooting.js";
import { ruleNamed } from "../../rules/special/catalogue.js";
import type { Battle } from "../../rules/state/battle.js";
import { TARGET_MEANINGS } from "../../rules/state/targets.js";
import { listed } from "../../rules/words.js";
import {
  canFlee,
  casualtyPolicy,
  forcePolicy,
  instabilityReadings,
  markerPolicies,
  pointsPolicy,
  splitPolicy,
} from "../battle/policies.js";
import type { SmallPrint } from "../compiled.js";
import type { ShootingScenario } from "../scenario.js";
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
  const target = TARGET_MEANINGS[scenario.target].replace("enemy", "defending");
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
      scenario.inTurn
        ? `Each unit in turn fires at ${target}, and a unit that is wiped out splits at once. Nobody fires back.`
        : `The whole volley goes into ${target}, and nobody fires back.`,
      scenario.removal > 0 &&
        `Each volley begins with a ${Number((scenario.removal * 100).toPrecision(6))}% chance that its target is removed outright, and splits at once.`,
      ...markers,
      forcePolicy(battle, scenario.force),
      `Every model with a weapon that reaches ${range}" can see the target, and has not moved.`,
      groups.some(({ ranged }) => ranged.length > 1) && "A model fires the first weapon in range that it lists.",
      idle.length > 0 &&
        `With no weapon in range, these do not fire: ${listed([...new Set(idle.map(({ name }) => name))])}.`,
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
