import type { Unit } from "../../rules/unit.js";
import { isVehicle } from "../../rules/unit.js";
import { warpChargeOf as warpChargeFor } from "../../rules/warp-charge.js";
import { counted } from "../../rules/words.js";
import { sumBy } from "../../stats/sum.js";
import { isConstant } from "../bins.js";
import type { Describer } from "../content.js";
import { html } from "../html.js";
import { average, plain } from "../numbers.js";
import { aftermathOf, forcesOf, survivorsOf, warpChargeOf } from "../parts/battle.js";
import { funnelSection } from "../parts/funnel.js";
import { savedModelOf } from "../parts/stat-lines.js";
import { timelineSection } from "../parts/timeline.js";
import { hullPointsOf, vehicleOdds } from "../parts/vehicles.js";
import { agreeing, howOften, subjectsOf } from "../subject.js";

function startingWarpCharge(unit: Unit): number {
  return warpChargeFor(
    unit.models.map((group) => savedModelOf(unit, group)),
    unit.models.map(({ count }) => count),
  );
}

export const shooting: Describer<"shooting"> = (results, figures) => {
  const { scenario, events, metrics } = results;
  const { attacker, defender } = subjectsOf(scenario);
  const volleys = counted(scenario.volleys, "volley");
  const armoured = scenario.defender.every(isVehicle) && metrics.hullPointsLost !== undefined;
  const [harm, noun] = armoured ? [metrics.hullPointsLost, "Hull Point"] : [metrics.wounds, "wound"];
  const wounds = isConstant(harm)
    ? counted(Math.round(harm.mean), noun)
    : `${average(harm.mean, 1)} ${noun}s on average`;
  const wipedOut = howOften(defender, armoured ? "are destroyed" : "are wiped out", figures.chance(events.wipedOut));
  const before = sumBy(scenario.defender, startingWarpCharge);
  const left = metrics.defenderWarpCharge;
  const warpCharge =
    before > 0 && left
      ? `; ${defender.plural ? "their" : "its"} warp charge goes from ${before} to ${average(left.mean, 1)} on average`
      : "";
  const targets = results.timeline?.filter(({ side }) => side === "defender");
  return {
    topic: "Shooting",
    title: `${attacker.sized} ${agreeing(attacker, "shoot")} at ${defender.sized}`,
    answer: `in ${volleys} from ${attacker.phrase}, ${defender.phrase} ${agreeing(defender, "lose")} ${wounds} and ${wipedOut}${warpCharge}.`,
    setting: [
      `${volleys} at ${plain(scenario.range)}".`,
      scenario.cover ? `The target has ${scenario.cover} cover.` : "The target is in the open.",
    ],
    odds: [
      {
        heading: "How it ends",
        rows: [
          {
            label: `${defender.label} ${armoured ? "destroyed" : "wiped out"}`,
            chance: events.wipedOut,
            colour: "attacker",
          },
          { label: "Grounded at least once", chance: events.grounded, colour: "warp" },
        ],
      },
      vehicleOdds(results),
    ],
    measures: [
      {
        label: "Wounds lost to shots",
        metric: metrics.wounds,
        colour: "attacker",
        headline: !armoured,
        incidental: armoured,
      },
      hullPointsOf(results),
      survivorsOf(results, "defender", defender),
      ...aftermathOf(results, attacker),
      warpChargeOf(results, "defender", defender),
    ],
    forces: forcesOf(results),
    sections: () => html`${timelineSection(targets, "volley")}${funnelSection(results.funnel, "volley")}`,
  };
};
