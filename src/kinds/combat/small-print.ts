import { mayBreak } from "../../rules/morale.js";
import type { PointsTraded } from "../../rules/points.js";
import { BlueHorrors } from "../../rules/special/horrors.js";
import type { Battle } from "../../rules/state/battle.js";
import type { Side } from "../../rules/state/combatant.js";
import { assume } from "../assumptions.js";
import type { SmallPrint } from "../compiled.js";
import type { CombatScenario } from "../scenario.js";
import {
  anyHas,
  casualtyPolicy,
  forcePolicy,
  instabilityReadings,
  pointsPolicy,
  splitPolicy,
} from "../shared/policies.js";
import { smallPrintOf } from "../small-print.js";

const hasCharacter = ({ units }: Side): boolean =>
  units.some(({ states }) => states.models.some(({ group }) => group.character));

export function combatSmallPrint(
  scenario: CombatScenario,
  battle: Battle,
  points: PointsTraded | undefined,
): SmallPrint {
  const { charge, spawned } = scenario;
  const { units, attacker, defender, edition } = battle;
  const listedUnits = [...scenario.attacker, ...scenario.defender];
  const narrow = listedUnits.flatMap(({ name, frontage }): [number, string][] => (frontage ? [[frontage, name]] : []));
  const latecomers = units.some(({ states }) => states.offspring || states.unit?.waiting);
  const charges = charge || (latecomers && spawned === "fight");
  const groups = listedUnits.flatMap(({ models }) => models);
  const targets = latecomers ? listedUnits : scenario.defender;
  const overwatch = targets.some(({ models }) => models.some(({ ranged }) => ranged.length > 0));
  return smallPrintOf(scenario, {
    roles: [{ units: listedUnits, situations: ["fighting"] }],
    policies: [
      assume("frontage", ...narrow),
      (units.length > 2 || scenario.target !== "first") && assume("strikes", scenario.target),
      casualtyPolicy(units),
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
      forcePolicy(battle, scenario.force),
      pointsPolicy(battle, points),
      points &&
        units.some(mayBreak) &&
        "A unit that flees loses the rest of its points only if it fails one test to regroup.",
    ],
    readings: { ...instabilityReadings(battle, units), countersFromStepOne: anyHas(units, BlueHorrors) },
    leftOut: [
      charges && overwatch && edition.number !== 3 && "Overwatch",
      charges && "Failed charges",
      hasCharacter(attacker) && hasCharacter(defender) && edition.number !== 3 && "Challenges",
      units.some(mayBreak) && "Returning to the fight after fleeing",
    ],
    warnings: [
      spawned === "stay-out" &&
        !latecomers &&
        "spawned has no effect, since no unit is waiting and none can be created.",
    ],
    reads: ["melee weapons", "frontage", "waiting", "points", "under", "rolled rewards"],
  });
}
