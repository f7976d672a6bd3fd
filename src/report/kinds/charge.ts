import { HAIR } from "../../rules/arrival/formation.js";
import { columnsChart } from "../charts/columns.js";
import type { Describer } from "../content.js";
import { card, html, section } from "../html.js";
import { exactly, plain } from "../numbers.js";
import { agreeing, howOften, subjectOf } from "../subject.js";

const GROUNDS = { open: "Over open ground", terrain: "Through difficult terrain" };

export const charge: Describer<"charge"> = ({ scenario, events, byDistance = [] }, figures) => {
  const unit = subjectOf(scenario.unit);
  const ground = scenario.terrain ? "terrain" : "open";
  const inches = `${plain(scenario.distance)}"`;
  const needed = Math.ceil(scenario.distance - HAIR);
  const how = GROUNDS[ground].toLowerCase();
  const { p, low, high } = events.charged;
  const grounds = ["open", "terrain"] as const;
  const cards = grounds.map((each) => {
    const columns = byDistance.map((row) => ({
      label: `${row.distance}"`,
      p: row[each],
      tip: `${row.distance}" ${GROUNDS[each].toLowerCase()}: ${exactly(row[each])}`,
      marked: each === ground && row.distance === needed,
    }));
    return card(`${GROUNDS[each]}, %`, columnsChart(GROUNDS[each], columns, "good", "Distance"));
  });
  return {
    topic: "Charge",
    title: `${unit.sized} ${agreeing(unit, "charge")} ${inches}`,
    answer: `${unit.phrase} ${howOften(unit, `make a charge of ${inches} ${how}`, figures.chance(events.charged))}.`,
    setting: [
      `The gap is ${inches}, ${how}.`,
      ...(needed > scenario.distance ? [`That needs a roll of ${needed}.`] : []),
    ],
    odds: [
      {
        heading: "The charge",
        rows: [
          { label: "Arrives", chance: events.charged, colour: "good" },
          { label: "Falls short", chance: { p: 1 - p, low: 1 - high, high: 1 - low }, colour: "bad" },
        ],
      },
    ],
    tables: [
      {
        columns: ["Distance", ...grounds.map((each) => GROUNDS[each]), ""],
        rows: byDistance.map((row) => [
          `${row.distance}"`,
          ...grounds.map((each) => exactly(row[each])),
          row.distance === needed ? "← this charge" : "",
        ]),
        left: [3],
      },
    ],
    measures: [],
    forces: [{ heading: "Charging", colour: "good", units: [scenario.unit] }],
    findings: () =>
      byDistance.length > 0 &&
      section(
        "At every distance",
        "The exact chance of arriving. The outlined column is this charge.",
        html`<div class="cards pair">${scenario.terrain ? cards.toReversed() : cards}</div>`,
      ),
  };
};
