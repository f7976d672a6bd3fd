import type { Results } from "../results/results.js";
import type { Alternatives } from "../study/alternatives.js";
import { drawn } from "./charts/draw.js";
import { oddsChart } from "./charts/odds.js";
import { card, type Html, html, section } from "./html.js";
import { page, pageHeader } from "./page.js";
import { measureCard } from "./parts/measure.js";
import { readingsInWords, readingsSection } from "./parts/readings.js";
import { reproduction } from "./parts/reproduce.js";
import { smallPrint, warningsCallout } from "./parts/small-print.js";
import { forceCard } from "./parts/stat-lines.js";
import { type ResultView, resultView } from "./view.js";

export interface ReportOptions {
  /** Leave out every script, and so the tooltips. */
  static?: boolean;
  /** The scenario's path, for the command that reproduces the report. */
  file?: string;
  /** That command in full, in place of the one made from `file`. */
  command?: string;
  /** From `alternativesOf`. Without them, the other readings are only named. */
  alternatives?: Alternatives;
}

function averages({ measures, figures }: ResultView): Html | false {
  const rows = measures
    .filter(({ headline }) => headline)
    .map(
      ({ label, metric }) =>
        html`<div><dt>${label}</dt><dd><b>${figures.mean(metric)}</b><small>${figures.meanInterval(metric)}</small></dd></div>`,
    );
  return rows.length > 0 && card("On average", html`<dl class="averages">${rows}</dl>`);
}

/** The odds and the averages, which a few trials are enough for. */
export function reportOpening(results: Results, view: ResultView): Html {
  return html`${warningsCallout("scenario", results.warnings)}
    <div class="cards top">${view.odds.map((group) => card(group.heading, oddsChart(group, view.figures)))}
    ${averages(view)}</div><p class="note">${view.method}</p>`;
}

function distributions({ measures, figures, constants }: ResultView): Html | false {
  if (measures.length === 0 && !constants) return false;
  const lead = 'Bars give the chance of each value. The "at least" row gives the chance of that value or more.';
  return section(
    "The range of results",
    measures.length > 0 ? lead : "",
    html`<div class="cards">${measures.map((measure) => measureCard(measure, figures))}</div>
      ${constants && html`<p class="note">${constants}</p>`}`,
  );
}

/** All that follows the opening, in the report and in the workbench. */
export function reportBody(results: Results, view: ResultView, options: ReportOptions = {}): Html {
  const forces = html`<div class="cards pair">${view.forces.map(forceCard)}</div>`;
  return html`${view.findings?.()}${options.alternatives && readingsSection(results, options.alternatives)}
    ${section(view.forces.length > 1 ? "The matchup" : "The setup", view.setting.join(" "), forces)}
    ${view.sections?.()}${distributions(view)}
    ${!options.alternatives && readingsInWords(results)}${smallPrint(results)}
    ${section("Run it again", `${view.method} Engine version ${results.engineVersion}.`, reproduction(results, options))}`;
}

/** One offline HTML page. The same results and options always give the same bytes. */
export async function renderReport(results: Results, options: ReportOptions = {}): Promise<string> {
  const view = resultView(results);
  const header = pageHeader(view, results.scenario.description);
  const body = html`${header}${reportOpening(results, view)}${reportBody(results, view, options)}`;
  return drawn(page(view.title, body, { tooltips: !options.static }));
}
