import type { Dice } from "../dice/dice.js";
import { FORMATION_POLICY, idlePlacedRules } from "../kinds/shared/policies.js";
import { smallPrintOf } from "../kinds/small-print.js";
import { DeepStrikeDrop, guidance, ICON_RANGE, MISHAP } from "../rules/arrival/deep-strike.js";
import { AUTOMATIC_TURN, leavesReserve } from "../rules/arrival/reserves.js";
import { IconOfChaos } from "../rules/special/daemons.js";
import { expandRules } from "../rules/special/rule-set.js";
import { unitRulesOf } from "../rules/state/model.js";
import { radiusOf } from "../rules/table.js";
import { countModels } from "../rules/unit.js";
import { chanceOfComing, type MapSource } from "./map-source.js";
import { NextCharge } from "./next-charge.js";
import type { DeepStrikePlan } from "./table-map.js";

export function deepStrikeSource(scenario: DeepStrikePlan): MapSource {
  const { unit, turns, enemies, friends, terrain, edition } = scenario;
  const rules = unitRulesOf(unit);
  // Difficult terrain changes neither figure, and following it would take time.
  const ground = { ...scenario, terrain: terrain.filter(({ type }) => type !== "difficult") };
  const drop = new DeepStrikeDrop(ground, rules, countModels(unit), radiusOf(unit.base));
  const charge = new NextCharge(scenario, drop.slots);
  const play = (turn: number, dice: Dice): "comes" | "waits" =>
    leavesReserve(turn, rules.has, dice) ? "comes" : "waits";
  const [comes, comesInTime] = [turns, turns - charge.turns].map((last) => chanceOfComing(last, play));
  const friendsRules = friends.map((friend) => expandRules(friend.rules));
  const guided = guidance(rules, friendsRules) !== "2D6";
  const charges = enemies.length > 0;
  const swoops = charge.turns > 1;
  return {
    reach: {
      name: "charged",
      label: `Lands safely and charges ${swoops ? "two turns later" : "next turn"}`,
      measure: "chance",
      better: "higher",
    },
    risk: { name: "mishap", label: "Mishap risk", measure: "chance", better: "lower" },
    given: scenario.aim,
    valuesAt(aim) {
      const scatter = drop.aimedAt(aim);
      let mishap = 0;
      for (const { outcome, chance } of scatter.arcs()) if (outcome === MISHAP) mishap += chance;
      return [comesInTime * charge.after(scatter), comes * mishap];
    },
    smallPrint: () =>
      smallPrintOf(scenario, {
        roles: [{ units: [unit], situations: charges ? ["deep-strike", "charging"] : ["deep-strike"] }],
        policies: [
          FORMATION_POLICY,
          "Landing safely means no mishap on the first attempt. Wounds from landing in difficult terrain are not counted.",
          charges &&
            swoops &&
            `It lands Swooping, and cannot charge in the next turn, when it changes to Gliding and moves ${charge.move}" with no Run.`,
          charges &&
            `In the ${swoops ? "turn after that" : "next turn"} the unit moves ${charge.move}" straight at the nearest enemy and charges, ` +
              "measuring from the edge of its outer ring. It does not Run as it lands.",
          charges && "The enemy stays where it is.",
          charges && terrain.length > 0 && "Terrain neither slows nor blocks that move and charge.",
          turns < AUTOMATIC_TURN + charge.turns &&
            `The game ends after turn ${turns}, so a unit that comes in that turn${swoops ? " or the one before" : ""}, or not at all, never charges.`,
          guided && `An Icon guides the unit wherever the aim is within ${ICON_RANGE}" of it.`,
          edition === 3 && "Deep Strike follows the 6th- and 7th-edition reserve rolls and mishap table.",
          idlePlacedRules("enemy models", enemies),
        ],
        leftOut: charges ? ["Enemy shooting", edition !== 3 && "Overwatch"] : [],
        warnings: [
          !guided &&
            friendsRules.some(({ has }) => has(IconOfChaos)) &&
            "The Icon has no effect, since both its bearer and the arriving unit must be Daemons.",
        ],
        reads: ["base sizes"],
      }),
  };
}
