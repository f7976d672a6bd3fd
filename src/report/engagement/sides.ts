import type { SideByTurn } from "../../kinds/details.js";
import type { SideName } from "../../rules/state/combatant.js";
import type { ResultsOf } from "../content.js";
import { card, type Html, html, section } from "../html.js";
import { average, chanceOf, type Figures } from "../numbers.js";
import { valuesTable } from "../parts/values.js";
import { lineChart } from "../studies/charts/lines.js";
import { asPercent } from "../studies/charts/ticks.js";
import type { Table } from "../table.js";
import { capitalised } from "../text.js";
import { moment } from "./units.js";

/** One thing that is followed of each side. */
interface Track {
  heading: string;
  key: keyof SideByTurn;
  say(value: number): string;
  lines: { side: SideName; values: number[] }[];
}

/** A side is left out of what it never has, and so is whatever neither has. */
function tracksOf({ byTurn, trials }: ResultsOf<"engagement">, figures: Figures): Track[] {
  const all: Omit<Track, "lines">[] = [
    { heading: "Models on the table", key: "models", say: (value) => average(value, 1) },
    { heading: "Points left", key: "points", say: (value) => average(value, 0) },
    { heading: "Warp charge", key: "warpCharge", say: (value) => average(value, 1) },
    {
      heading: "Has charged",
      key: "charged",
      say: (chance) => (chance === 0 ? "–" : figures.chance(chanceOf(chance, trials))),
    },
  ];
  return all.flatMap((track) => {
    const lines = (["attacker", "defender"] as const)
      .map((side) => ({ side, values: byTurn?.[side][track.key] ?? [] }))
      .filter(({ values }) => values.some((value) => value > 0));
    return lines.length > 0 ? [{ ...track, lines }] : [];
  });
}

/** For the terminal. */
export function sidesTable(results: ResultsOf<"engagement">, figures: Figures): Table | undefined {
  const tracks = tracksOf(results, figures);
  if (tracks.length === 0) return undefined;
  const cells = tracks.map(({ lines, say }) =>
    lines[0].values.map((_, turn) => lines.map(({ values }) => say(values[turn])).join(" v ")),
  );
  const whose = ({ lines }: Track): string => (lines.length > 1 ? "att. v def." : lines[0].side);
  return {
    columns: ["Mean", ...tracks.map((track) => `${track.heading.replace(" on the table", "")}, ${whose(track)}`)],
    rows: cells[0].map((_, turn) => [moment(turn), ...cells.map((column) => column[turn])]),
    left: [0],
  };
}

function trackCard({ heading, key, say, lines }: Track): Html {
  const drawn = lines.map(({ side, values }) => ({
    label: `${capitalised(side)}: ${say(values[0])} → ${say(values[values.length - 1])}`,
    colour: side,
    points: values.map((value, turn) => {
      return { x: turn, value, low: value, high: value, tip: `${moment(turn)}, the ${side}: ${say(value)}` };
    }),
  }));
  const table = {
    columns: ["", ...lines.map(({ side }) => capitalised(side))],
    rows: lines[0].values.map((_, turn) => [moment(turn), ...lines.map(({ values }) => say(values[turn]))]),
    left: [0],
  };
  const tick = key === "charged" ? asPercent : String;
  return card(lines.length > 1 ? heading : `${heading}: the ${lines[0].side}`, [
    lineChart(drawn, { description: `${heading}, by turn`, across: "turns played", tick, shares: true }),
    html`<details><summary>The figures</summary>${valuesTable(table)}</details>`,
  ]);
}

export function sidesSection(results: ResultsOf<"engagement">, figures: Figures): Html | false {
  const tracks = tracksOf(results, figures);
  const lead =
    "Means at the end of each turn. Points count units in reserve and new Horrors, and a game that is over keeps its last numbers.";
  return (
    tracks.length > 0 &&
    section(
      "The two sides",
      lead,
      html`<div class="cards ${tracks.length % 2 === 0 && "pair"}">${tracks.map(trackCard)}</div>`,
    )
  );
}
