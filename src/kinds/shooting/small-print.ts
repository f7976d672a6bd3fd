import { mayBreak } from "../../rules/morale.js";
import type { PointsTraded } from "../../rules/points.js";
import { DEFAULT_COVERED } from "../../rules/shooting/covered.js";
import type { LoneShooting } from "../../rules/shooting/lone-shooting.js";
import { JINKING, SWOOPING } from "../../rules/special/airborne.js";
import { ruleNamed } from "../../rules/special/catalogue.js";
import type { Rule } from "../../rules/special/rule.js";
import type { Battle } from "../../rules/state/battle.js";
import { assume } from "../assumptions.js";
import type { SmallPrint } from "../compiled.js";
import type { ShootingScenario } from "../scenario.js";
import { psykerPolicies } from "../shared/force.js";
import {
  casualtyPolicy,
  instabilityReadings,
  markerPolicies,
  pointsPolicy,
  splitPolicy,
  WEAPON_POLICY,
} from "../shared/policies.js";
import { vehiclePolicies, vehiclesIn } from "../shared/vehicles.js";
import { smallPrintOf } from "../small-print.js";

export function shootingSmallPrint(
  scenario: ShootingScenario,
  battle: Battle,
  shooting: LoneShooting,
  points: PointsTraded | undefined,
): SmallPrint {
  const { attacker, defender, range } = scenario;
  const targets = battle.defender.units;
  const groups = attacker.flatMap(({ models }) => models);
  battle.reset();
  const firing = new Map(shooting.gunneries.map((gunnery) => [gunnery.unit, shooting.firingGroups(gunnery)]));
  const silent = battle.attacker.units.filter((unit) => firing.get(unit)?.length === 0);
  const idle = battle.attacker.units
    .filter((unit) => !silent.includes(unit))
    .flatMap((unit) => unit.states.models.filter((_, group) => !firing.get(unit)?.includes(group)))
    .map(({ group }) => group);
  const namesOf = (condition: Rule): string[] => targets.flatMap((unit) => (unit.bears(condition) ? [unit.name] : []));
  const [swooping, jinking] = [namesOf(SWOOPING), namesOf(JINKING)];
  const markers = markerPolicies(battle, scenario.covered);
  const weaponRules = attacker
    .flatMap(({ rules, models }) =>
      models.flatMap((group) =>
        [...rules, ...group.rules].filter((name) => !group.ranged.some((gun) => gun.rules.includes(name))),
      ),
    )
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
      ...vehiclePolicies(battle, scenario.facing),
      vehiclesIn(targets).length > 0 && assume("facing", scenario.facing),
      vehiclesIn(battle.attacker.units).length > 0 &&
        "A vehicle stands still, and fires every weapon that is in range.",
      scenario.covered.explosion !== DEFAULT_COVERED.explosion && assume("idle", "covered.explosion"),
      ...psykerPolicies(battle, scenario, "ranged"),
      assume("inRange", range),
      swooping.length > 0 && assume("swooping", ...swooping),
      jinking.length > 0 && assume("jinking", ...jinking),
      groups.some(({ ranged }) => ranged.length > 1) && WEAPON_POLICY,
      idle.length > 0 && assume("outOfRange", ...new Set(idle.map(({ name }) => name))),
      casualtyPolicy(targets),
      splitPolicy(targets),
      pointsPolicy(battle, points),
    ],
    readings: battle.edition.shootingCausesInstability ? instabilityReadings(battle, targets) : {},
    leftOut: [targets.some(mayBreak) && "Morale checks for shooting"],
    warnings: [
      !markers.some(Boolean) &&
        JSON.stringify({ ...scenario.covered, explosion: DEFAULT_COVERED.explosion }) !==
          JSON.stringify(DEFAULT_COVERED) &&
        "covered has no effect, since no weapon is a Blast or a Template.",
      ...silent.map(
        ({ name }) =>
          `${name} cannot fire at ${range}": no model with a BS above 0 has a weapon that reaches, and can be fired at this target.`,
      ),
      ...weaponRules.map(
        (name) => `${name} is on a model, so it does not affect shooting. To do that, it goes on the ranged weapon.`,
      ),
    ],
    reads: ["ranged weapons", "points", "under", "rolled rewards", "jink", "swooping"],
  });
}
