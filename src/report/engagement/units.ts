import type { UnitByTurn } from "../../kinds/details.js";
import { oddsChart } from "../charts/odds.js";
import type { OddsGroup, ResultsOf } from "../content.js";
import { card, type Html, html, section } from "../html.js";
import { chanceOf, type Figures } from "../numbers.js";
import { valuesTable } from "../parts/values.js";
import { type Called, rollCall } from "./roll-call.js";

type Followed = Called & { odds: UnitByTurn };

interface Question {
  heading: string;
  /** After a unit's name, in the terminal. */
  short: string;
  concerns(unit: Called["unit"]): boolean;
  /** By turn, or just one for the whole game. */
  chances(odds: UnitByTurn): number[];
}

const QUESTIONS: Question[] = [
  { heading: "Arrives", short: "arrival", concerns: ({ arrive }) => !!arrive, chances: ({ arrived }) => arrived },
  {
    heading: "Has a mishap",
    short: "mishap",
    concerns: ({ arrive }) => !!arrive && "aim" in arrive,
    chances: ({ mishap }) => [mishap],
  },
  {
    heading: "Makes a charge",
    short: "charge",
    concerns: ({ orders }) => orders === "assault",
    chances: ({ charged }) => charged,
  },
];

export const moment = (turn: number): string => (turn === 0 ? "Start" : `Turn ${turn}`);

function askedOf({ scenario, byTurn }: ResultsOf<"engagement">): { question: Question; units: Followed[] }[] {
  const all = byTurn ? rollCall(scenario).map((called, index) => ({ ...called, odds: byTurn.units[index] })) : [];
  return QUESTIONS.filter(({ short }) => short !== "charge" || scenario.defender.length > 0)
    .map((question) => ({ question, units: all.filter(({ unit, odds }) => odds && question.concerns(unit)) }))
    .filter(({ units }) => units.length > 0);
}

function rowsOf({ chances }: Question, units: Followed[], trials: number): OddsGroup["rows"] {
  return units.map(({ label, side, odds }) => ({
    label,
    chance: chanceOf(chances(odds).at(-1) as number, trials),
    colour: side,
  }));
}

/** One question's chance, for each attacker that it concerns. */
export function chancesOf(
  results: ResultsOf<"engagement">,
  asked: "arrival" | "charge",
  among: Question["concerns"] = () => true,
): OddsGroup["rows"] {
  return askedOf(results)
    .filter(({ question }) => question.short === asked)
    .flatMap(({ question, units }) =>
      rowsOf(
        question,
        units.filter(({ unit, side }) => side === "attacker" && among(unit)),
        results.trials,
      ),
    );
}

/** For the terminal. */
export function unitOdds(results: ResultsOf<"engagement">): OddsGroup | undefined {
  const rows = askedOf(results).flatMap(({ question, units }) =>
    rowsOf(question, units, results.trials).map((row) => ({ ...row, label: `${row.label}: ${question.short}` })),
  );
  return rows.length > 0 ? { heading: "Unit by unit, over the whole game", rows } : undefined;
}

function byTurnTables({ chances }: Question, units: Followed[], say: (p: number) => string): Html | false {
  const tables = units.map(({ label, odds }) => {
    const rows = chances(odds).flatMap((p, turn) => (turn > 0 && p > 0 ? [[moment(turn), say(p)]] : []));
    return rows.length > 0 && valuesTable({ columns: [label, "By its end"], rows, left: [0] });
  });
  return tables.some(Boolean) && html`<details><summary>By turn</summary>${tables}</details>`;
}

export function unitsSection(results: ResultsOf<"engagement">, figures: Figures): Html | false {
  const say = (p: number): string => figures.chance(chanceOf(p, results.trials));
  const cards = askedOf(results).map(({ question, units }) => {
    const group = { heading: question.heading, rows: rowsOf(question, units, results.trials) };
    return card(question.heading, [oddsChart(group, figures), byTurnTables(question, units, say)]);
  });
  const lead = "Over the whole game. A unit does not arrive or charge once the game has stopped.";
  return cards.length > 0 && section("Unit by unit", lead, html`<div class="cards">${cards}</div>`);
}
