import type { Denial } from "../../rules/psychic/casting.js";
import { listed } from "../../rules/words.js";
import type { SmallPrint } from "../compiled.js";
import type { Casting } from "../details.js";
import type { PsychicScenario } from "../scenario.js";
import { smallPrintOf } from "../small-print.js";

interface Plan {
  /** The dice to spend, if the pool holds them. */
  wanted: number;
  pool: Casting["pool"];
  /** What the units add to the pool's D6. */
  levels: number;
  mastery: number;
  denial: Denial;
}

export function psychicSmallPrint(scenario: PsychicScenario, plan: Plan): SmallPrint {
  const { wanted, pool, levels, mastery, denial } = plan;
  const sources = pool.map(({ unit, warpCharge }) => `${warpCharge} for ${unit}`);
  const { cost, dice, denyDice, denyOn, units, target } = scenario;
  const [least, most] = [levels + 1, levels + 6];
  return smallPrintOf(scenario, {
    roles: [{ units: [...(units ?? []), ...(target ? [target] : [])], situations: ["psychic"] }],
    policies: [
      "Each 4+ harnesses one warp charge. Two or more 6s are Perils of the Warp, and the power can still be manifested.",
      "The best spend is the one likeliest to manifest the power with no Perils. It keeps no dice back for other powers.",
      units && `Every unit is on the table, so the pool is D6 plus ${listed(sources)}.`,
      units && wanted > least && `When the pool holds fewer than ${wanted} dice, all of them are spent.`,
      units && cost > least && "When the pool is less than the cost, the power is not tried.",
      denyDice > 0 &&
        `Deny the Witch needs ${denial.needs}+${denial.rerollsOnes ? ", re-rolling 1s," : ""} and must cancel every ` +
          "warp charge that was harnessed, not just the cost.",
      denyDice > 0 && target && `The caster has Mastery Level ${mastery}${units ? ", the highest of the units" : ""}.`,
    ],
    leftOut: ["What the power does", "What Perils of the Warp do"],
    warnings: [
      dice !== undefined && dice < cost && `The cost is ${cost} and dice is ${dice}, so the power always fails.`,
      units && levels === 0 && "None of the units is a psyker, so none could try the power. Give one a masteryLevel.",
      units && cost > most && `The pool is ${most} at most, so it never meets the cost of ${cost}.`,
      units && wanted > most && `The pool is ${most} at most, so ${wanted} dice can never be spent.`,
      denyDice === 0 && (target || denyOn) && `${target ? "target" : "denyOn"} has no effect, since denyDice is 0.`,
    ].map((line) => line || undefined),
    reads: ["Mastery Levels"],
  });
}
