import type { Results } from "../../results/results.js";
import { counted } from "../../rules/words.js";
import type { Describer } from "../content.js";
import { ifPossible } from "../numbers.js";
import { arrivalSections, byTurn, canLand, spot } from "../parts/arrival.js";
import { agreeing, howOften, subjectOf } from "../subject.js";

const SCATTER = {
  "2D6": 'Each ring is one scatter distance on 2D6", thicker where likelier, and the spot in the middle is a Hit.',
  D6: 'An Icon cuts the scatter to D6". Each ring is one distance, and the spot in the middle is a Hit.',
  none: "An Icon guides the unit in, so it does not scatter.",
};

export const deepStrike: Describer<"deep-strike"> = (results, figures) => {
  const { scenario, metrics, landing } = results;
  const canMishap = canLand(results, "mishap");
  const events: Results["events"] = {
    ...results.events,
    mishap: ifPossible(canMishap, results.events.mishap),
    misplaced: ifPossible(canMishap, results.events.misplaced),
    destroyed: ifPossible(canLand(results, "mishap", "terrain"), results.events.destroyed),
  };
  const unit = subjectOf(scenario.unit);
  const [landed, mishap, destroyed] = [events.landed, events.mishap, events.destroyed].map((chance) =>
    figures.chance(chance),
  );
  const arrival = byTurn(results, "onTableByTurn", "On the table by");
  return {
    topic: "Deep Strike",
    title: `${unit.sized} ${agreeing(unit, "arrive")} by Deep Strike`,
    answer:
      `${unit.phrase} ${howOften(unit, "land", landed)} and ${howOften(unit, "are destroyed by a mishap", destroyed)}; ` +
      `a mishap of any sort ${howOften({ plural: false }, "happen", mishap)}.`,
    setting: [`The aim is ${spot(scenario.aim)}.`, `The game lasts ${counted(scenario.turns, "turn")}.`],
    odds: [
      {
        heading: "How it ends",
        rows: [
          { label: "Landed", chance: events.landed, colour: "good" },
          { label: "Misplaced by the opponent", chance: events.misplaced, colour: "risky" },
          { label: "Destroyed by a mishap", chance: events.destroyed, colour: "bad" },
          { label: "Never arrived", chance: events.neverArrived, colour: "neutral" },
        ],
      },
      {
        heading: "Along the way",
        rows: [{ label: "At least one mishap", chance: events.mishap, colour: "bad" }],
      },
    ],
    laterOdds: arrival,
    measures: [
      {
        label: "Models lost",
        metric: metrics.modelsLost,
        colour: "bad",
        note: "Destroyed by a mishap, or by difficult terrain.",
        headline: true,
      },
    ],
    forces: [{ heading: "Arriving", colour: "good", units: [scenario.unit] }],
    sections: () =>
      arrivalSections(results, figures, {
        lead: `Where the first model comes down on one attempt, to scale. ${SCATTER[landing?.scatter ?? "2D6"]}`,
        outcomes: { clear: "Lands in the clear", terrain: "Lands in difficult terrain", mishap: "Mishap" },
        arrival,
      }),
  };
};
