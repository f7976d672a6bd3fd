import type { Position } from "../../rules/table.js";
import { oddsChart } from "../charts/odds.js";
import type { OddsGroup, ResultsOf } from "../content.js";
import { card, type Html, html, section } from "../html.js";
import { type Figures, plain } from "../numbers.js";
import { type OutcomeNames, tableCards } from "./table.js";

export type ArrivalResults = ResultsOf<"deep-strike" | "summoning">;

export function spot([x, y]: Position): string {
  return `(${plain(x)}", ${plain(y)}")`;
}

/** Whether some scatter has this outcome. The arcs come from the geometry, so one that is missing cannot happen. */
export function canLand({ landing }: ArrivalResults, ...outcomes: string[]): boolean {
  return landing?.arcs.some(({ outcome }) => outcomes.includes(outcome)) ?? true;
}

/** The events `PREFIX2`, `PREFIX3` and so on to the last turn. */
export function byTurn({ scenario, events }: ArrivalResults, prefix: string, heading: string): OddsGroup | undefined {
  const turns = Array.from({ length: scenario.turns - 1 }, (_, index) => index + 2).filter(
    (turn) => events[prefix + turn],
  );
  if (turns.length === 0) return undefined;
  return {
    heading,
    rows: turns.map((turn) => ({ label: `Turn ${turn}`, chance: events[prefix + turn], colour: "good" })),
  };
}

export function arrivalSections(
  results: ArrivalResults,
  figures: Figures,
  words: { lead: string; outcomes: OutcomeNames; arrival: OddsGroup | undefined },
): Html {
  const { lead, outcomes, arrival } = words;
  return html`${section("The table from above", results.landing ? lead : "", tableCards(results.scenario, results.landing, outcomes))}
    ${arrival && section("Arrival by turn", "", html`<div class="cards">${card(arrival.heading, oddsChart(arrival, figures))}</div>`)}`;
}
