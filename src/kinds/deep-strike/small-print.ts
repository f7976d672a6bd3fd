import { ICON_RANGE, MISHAP } from "../../rules/arrival/deep-strike.js";
import type { Scatter } from "../../rules/arrival/scatter.js";
import { Daemon, IconOfChaos } from "../../rules/special/daemons.js";
import { expandRules } from "../../rules/special/rule-set.js";
import { isOfType } from "../../rules/special/unit-types.js";
import { unitRulesOf } from "../../rules/state/model.js";
import { hitPointsOf } from "../../rules/unit.js";
import type { SmallPrint } from "../compiled.js";
import type { DeepStrikeScenario } from "../scenario.js";
import { FORMATION_POLICY, idlePlacedRules } from "../shared/policies.js";
import { type Sentence, smallPrintOf } from "../small-print.js";

const GUIDED = {
  none: "An Icon of the same god is in range of the aim, so the unit does not scatter.",
  D6: 'An Icon of another god, or of none, is in range of the aim, so the unit scatters D6".',
  "2D6": undefined,
};

function idleIcon({ unit, friends }: DeepStrikeScenario): Sentence {
  const icons = friends.map(({ rules }) => expandRules(rules)).filter((rules) => rules.has(IconOfChaos));
  if (icons.length === 0) return undefined;
  if (!unitRulesOf(unit).has(Daemon)) return "The Icon has no effect, since the arriving unit are not Daemons.";
  return icons.every((rules) => rules.has(Daemon))
    ? `The Icon has no effect, since the aim is more than ${ICON_RANGE}" from it.`
    : 'An Icon guides a unit only if a Daemon carries it. Add "Daemon", or its god, to the bearer\'s rules.';
}

export function deepStrikeSmallPrint(scenario: DeepStrikeScenario, scatter: Scatter): SmallPrint {
  const { unit, terrain, enemies, edition } = scenario;
  const difficult = terrain.some(({ type }) => type === "difficult");
  return smallPrintOf(scenario, {
    roles: [{ units: [unit], situations: ["deep-strike"] }],
    policies: [
      FORMATION_POLICY,
      "A delayed unit tries the same aim next turn, and nothing else on the table moves.",
      GUIDED[scatter.dice],
      difficult && "The last ring prefers clear slots, and a misplaced unit is put wholly in difficult terrain.",
      difficult && unit.models.length > 1 && "The groups listed first are the ones that stand in difficult terrain.",
      difficult &&
        unit.models.some(({ profile }) => hitPointsOf(profile) > 1) &&
        "Terrain takes one wound at most from a model, so a model with several is never lost to it.",
      edition === 3 && "Deep Strike follows the 6th- and 7th-edition reserve rolls and mishap table.",
      idlePlacedRules("enemy models", enemies),
    ],
    warnings: [
      scatter.dice === "2D6" && idleIcon(scenario),
      scatter.arcs()[0].outcome === MISHAP && "The unit does not fit at the aim itself, so even a Hit is a mishap.",
    ],
    leftOut: [
      difficult && unit.models.some((group) => isOfType("vehicle", group)) && "A vehicle's Dangerous Terrain test",
    ],
    reads: ["base sizes"],
  });
}
