import type { Chance } from "../../results/results.js";
import { countModels } from "../../rules/unit.js";
import { counted } from "../../rules/words.js";
import type { Describer, ResultsOf } from "../content.js";
import { chanceOf, ifPossible } from "../numbers.js";
import { arrivalSections, byTurn, canLand, spot } from "../parts/arrival.js";
import { agreeing, howOften, subjectOf } from "../subject.js";

/** The ending that has no event of its own, without which the others would not add up. */
function someLost({ scenario, metrics, trials }: ResultsOf<"summoning">): Chance {
  const models = countModels(scenario.unit);
  const p = metrics.modelsLost.distribution
    .filter(({ value }) => value > 0 && value < models)
    .reduce((total, row) => Math.min(1, total + row.p), 0);
  return chanceOf(p, trials);
}

export const summoning: Describer<"summoning"> = (results, figures) => {
  const { scenario, events, metrics } = results;
  const { host, toward, hostSurvival, turns } = scenario;
  const unit = subjectOf(scenario.unit);
  const [intact, canAssault, missing] = [events.intact, events.canAssault, events.neverArrived].map((chance) =>
    figures.chance(chance),
  );
  const enemies = scenario.enemies.length > 0;
  const assault = enemies ? `, ${howOften(unit, "land in assault range", canAssault)}` : "";
  const arrival = byTurn(results, "summonedByTurn", "Summoned by");
  return {
    topic: "Summoning",
    title: `${unit.sized} ${agreeing(unit, "are summoned")}`,
    answer:
      `${unit.phrase} ${howOften(unit, "are summoned with no losses", intact)}${assault} and ` +
      `${howOften(unit, "fail to arrive", missing)}.`,
    setting: [
      `The host stands at ${spot(host.at)}, with the marker toward ${spot(toward)}.`,
      ...(hostSurvival < 1
        ? [`It survives each turn with a chance of ${Number((hostSurvival * 100).toPrecision(12))}%.`]
        : []),
      `The game lasts ${counted(turns, "turn")}.`,
    ],
    odds: [
      {
        heading: "How it ends",
        rows: [
          {
            label: "Summoned, none lost",
            chance: ifPossible(canLand(results, "intact"), events.intact),
            colour: "good",
          },
          {
            label: "Summoned, some lost",
            chance: ifPossible(canLand(results, "losses"), someLost(results)),
            colour: "risky",
          },
          {
            label: "Summoned, all lost",
            chance: ifPossible(canLand(results, "destroyed"), events.destroyed),
            colour: "bad",
          },
          { label: "Never arrived", chance: events.neverArrived, colour: "neutral" },
        ],
      },
      {
        heading: "On arrival",
        rows: enemies ? [{ label: "Within assault range", chance: events.canAssault, colour: "warp" }] : [],
      },
    ],
    laterOdds: arrival,
    measures: [
      {
        label: "Models lost",
        metric: metrics.modelsLost,
        colour: "bad",
        note: "With no room on the marker. A pack that never arrives loses none.",
        headline: true,
      },
    ],
    forces: [{ heading: "Summoned", colour: "good", units: [scenario.unit] }],
    sections: () =>
      arrivalSections(results, figures, {
        lead:
          "Where the marker's centre ends up, to scale. Each ring is one scatter distance, thicker where likelier, " +
          "and the spot in the middle is a Hit.",
        outcomes: { intact: "Every model fits", losses: "Some models are lost", destroyed: "All are lost" },
        arrival,
      }),
  };
};
