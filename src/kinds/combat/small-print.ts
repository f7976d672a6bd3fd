import { championOf } from "../../rules/combat/challenge.js";
import { mayBreak } from "../../rules/morale.js";
import type { PointsTraded } from "../../rules/points.js";
import type { Covered } from "../../rules/shooting/covered.js";
import { DEFAULT_COVERED } from "../../rules/shooting/covered.js";
import { BlueHorrors } from "../../rules/special/horrors.js";
import { Flyer, Stomp, SuperHeavy } from "../../rules/special/vehicles.js";
import type { Battle } from "../../rules/state/battle.js";
import type { Side } from "../../rules/state/combatant.js";
import { assume } from "../assumptions.js";
import type { SmallPrint } from "../compiled.js";
import type { CombatScenario } from "../scenario.js";
import { psykerPolicies } from "../shared/force.js";
import { anyHas, casualtyPolicy, instabilityReadings, pointsPolicy, splitPolicy } from "../shared/policies.js";
import { vehiclePolicies, vehiclesIn } from "../shared/vehicles.js";
import { smallPrintOf } from "../small-print.js";

const hasCharacter = ({ units }: Side): boolean =>
  units.some(({ states }) => states.models.some(({ group }) => group.character));

const CHAMPIONS = "A side's champion is the last-listed living character of its first unit in the fight.";

export function combatSmallPrint(
  scenario: CombatScenario,
  battle: Battle,
  points: PointsTraded | undefined,
): SmallPrint {
  const { charge, spawned, covered } = scenario;
  const { units, attacker, defender, edition } = battle;
  const listedUnits = [...scenario.attacker, ...scenario.defender];
  const narrow = listedUnits.flatMap(({ name, frontage }): [number, string][] => (frontage ? [[frontage, name]] : []));
  const latecomers = units.some(({ states }) => states.offspring || states.unit?.waiting);
  const charges = charge || (latecomers && spawned === "fight");
  const groups = listedUnits.flatMap(({ models }) => models);
  const targets = latecomers ? listedUnits : scenario.defender;
  const vehicles = vehiclesIn(units);
  const used = [battle.features(Stomp) && "blast", vehicles.length > 0 && "explosion"];
  const unusedSizes = (Object.keys(covered) as (keyof Covered)[]).filter(
    (key) => covered[key] !== DEFAULT_COVERED[key] && !used.includes(key),
  );
  battle.reset();
  const champions = championOf(attacker) && championOf(defender);
  const overwatch = targets.some(({ models }) => models.some(({ ranged }) => ranged.length > 0));
  return smallPrintOf(scenario, {
    roles: [{ units: listedUnits, situations: ["fighting"] }],
    policies: [
      assume("frontage", ...narrow),
      (units.length > 2 || scenario.target !== "first") && assume("strikes", scenario.target),
      casualtyPolicy(units),
      scenario.challenge !== "none" && CHAMPIONS,
      ...vehiclePolicies(battle, scenario.facing),
      ...(vehicles.length > 0 ? [assume("facing", scenario.facing), assume("explosion", covered.explosion)] : []),
      vehicles.some(({ states }) => !states.full.stats.locks) &&
        "A vehicle that cannot fight does not drive off, so its enemies charge it again in each of their turns.",
      battle.features(SuperHeavy) &&
        covered.explosion > 0 &&
        "Those caught by a super-heavy's end are in the middle ring of its blast.",
      battle.features(Stomp) && assume("stomp", covered.blast),
      ...unusedSizes.map((key) => assume("idle", `covered.${key}`)),
      groups.some(({ melee }) => melee.length > 1) && "A model strikes with the first melee weapon that it lists.",
      charges &&
        groups.some(({ type }) => type === "Jump Infantry") &&
        "Jump units use their jump packs to charge, and so have Hammer of Wrath.",
      splitPolicy(units),
      latecomers &&
        (spawned === "fight"
          ? "New and waiting units charge into the fight in their side's next turn, and always arrive."
          : "New and waiting units stay out of the fight."),
      edition.number === 3 && units.some(mayBreak) && "3rd-edition combat borrows the 7th-edition Sweeping Advance.",
      ...psykerPolicies(battle, scenario, "melee"),
      pointsPolicy(battle, points),
      points &&
        units.some(mayBreak) &&
        "A unit that flees loses the rest of its points only if it fails one test to regroup.",
    ],
    readings: { ...instabilityReadings(battle, units), countersFromStepOne: anyHas(units, BlueHorrors) },
    leftOut: [
      charges && overwatch && edition.number !== 3 && "Overwatch",
      charges && "Failed charges",
      scenario.challenge === "none" &&
        hasCharacter(attacker) &&
        hasCharacter(defender) &&
        edition.number !== 3 &&
        "Challenges",
      units.some(mayBreak) && "Returning to the fight after fleeing",
    ],
    warnings: [
      scenario.challenge !== "none" &&
        !champions &&
        "challenge has no effect as the fight begins, since the first unit of each side must hold a character.",
      battle.features(Flyer) && "A Flyer can be charged only while it Hovers, and is taken to.",
      spawned === "stay-out" &&
        !latecomers &&
        "spawned has no effect, since no unit is waiting and none can be created.",
    ],
    reads: ["melee weapons", "frontage", "waiting", "points", "under", "rolled rewards"],
  });
}
