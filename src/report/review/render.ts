import type { Meeting } from "../../review/fights.js";
import type { Review } from "../../review/review.js";
import { counted } from "../../rules/words.js";
import { scaled } from "../../stats/estimates.js";
import { drawn } from "../charts/draw.js";
import { bullets, card, type Html, html, section } from "../html.js";
import { average, percent, plain } from "../numbers.js";
import { page } from "../page.js";
import { HEADING } from "../parts/readings.js";
import { NOTHING_MISSING, warningsCallout } from "../parts/small-print.js";
import type { Bar } from "../studies/charts/bars.js";
import { barChart } from "../studies/charts/bars.js";
import type { HeatMap } from "../studies/charts/heat.js";
import { heatMap, type Square } from "../studies/charts/heat.js";
import { type Line, lineChart } from "../studies/charts/lines.js";
import { STUDY_STYLE } from "../studies/style.js";
import { type Table, tableHtml } from "../table.js";
import * as games from "./games.js";
import * as view from "./view.js";

/** With more opponents, two maps do not fit across a page. */
const MOST_SIDE_BY_SIDE = 12;

function outcomeSection(review: Review): Html | false {
  const bars = review.outcomes.map(
    ({ opponent, wins, loses }): Bar => ({
      ...scaled(wins, 100),
      ...{ label: opponent, figure: games.share(wins.value), aside: games.shareRange(wins) },
      colour: wins.value < loses.value ? "bad" : "good",
    }),
  );
  const reasons = games.reasonsOf(review);
  return (
    bars.length > 0 &&
    section("Against each army", "", [
      html`<div class="cards pair">${card("Games won", barChart(bars, { description: "The chance to win against each army", tick: (value) => `${value}%` }))}
      ${card("On average", tableHtml(games.outcomeTable(review)))}</div>`,
      reasons.length > 0 && card("Why it loses", bullets(reasons)),
    ])
  );
}

function worthSection(review: Review): Html | false {
  const bars = view.byValue(review).flatMap(({ name, value }): Bar[] => {
    if (!value) return [];
    const colour = value.value < 0 ? "bad" : "good";
    return [{ ...value, label: name, figure: view.signed(value.value), aside: games.range(value), colour }];
  });
  return (
    !review.pending.includes("worth") &&
    section(
      "What each unit is worth",
      games.worthLead(review),
      html`<div class="cards pair">${bars.length > 0 && card("What the army loses without it, for each 100 points", barChart(bars, { description: "Each unit's value" }))}
      ${card("Every unit", tableHtml(games.worthTable(review)))}</div>`,
    )
  );
}

function matchupSection(review: Review): Html | false {
  const all = view.byValue(review);
  const columns = all[0].matchups.map(({ opponent }) => opponent);
  const map = (
    heading: string,
    ends: HeatMap["ends"],
    squareOf: (meeting: Meeting) => Square | undefined,
  ): Html | false => {
    const units = all.filter(({ matchups }) => matchups.some(squareOf));
    const square = (row: number, column: number): Square | undefined => {
      const meeting = units[row].matchups[column];
      const found = squareOf(meeting);
      const enemy = `${meeting.opponent} (${counted(meeting.models, "model")}, ${plain(meeting.points)} points)`;
      return found && { ...found, tip: `${units[row].name} v ${enemy}: ${found.tip}` };
    };
    const rows = units.map(({ name }) => name);
    return units.length > 0 && card(heading, heatMap({ corner: "Your unit", rows, columns, square, ends }));
  };
  const fights = (side: "charging" | "charged", heading: string): Html | false =>
    map(heading, ["your unit loses", "your unit wins"], ({ [side]: fight }) => {
      if (!fight) return undefined;
      const [wins, loses] = [fight.wins.value, fight.loses.value];
      const tip = `wins ${percent(wins, 0)}, loses ${percent(loses, 0)}, trades ${view.signed(fight.pointsTraded.value)} points`;
      return { text: String(Math.min(99, Math.max(1, Math.round(wins * 100)))), heat: wins - loses, tip };
    });
  const most = Math.max(1, ...all.flatMap(({ matchups }) => matchups.map(({ shooting }) => shooting?.points ?? 0)));
  const fire = map("Points destroyed by a turn's fire", ["nothing", "the most"], ({ shooting }) => {
    if (!shooting) return undefined;
    const { points, wounds, range } = shooting;
    return {
      text: `${Math.round(points)}`,
      heat: 2 * Math.sqrt(points / most) - 1,
      tip: `${average(wounds, 1)} wounds or Hull Points from ${range}"`,
    };
  });
  const lead =
    "Your units are the rows. A pale square is an even or undecided combat, and an empty one a charge that cannot be made. 1 and 99 include all that is beyond them.";
  const targets = view.targetTable(review);
  const maps = [
    fire,
    fights("charging", "Chance to win when your unit charges, in percent"),
    fights("charged", "Chance to win when your unit is charged, in percent"),
    targets.rows.length > 0 && card("Targets", html`<p class="note">${view.TARGET_LEAD}</p>${tableHtml(targets)}`),
  ];
  return (
    columns.length > 0 &&
    section(
      "Unit against unit",
      lead,
      columns.length > MOST_SIDE_BY_SIDE ? maps : html`<div class="cards pair">${maps}</div>`,
    )
  );
}

function changeSection(review: Review): Html | false {
  const table = games.changeTable(review);
  const body = table.rows.length > 0 && html`<div class="card">${tableHtml(table)}</div>`;
  return !review.pending.includes("changes") && section("Changes", games.changesLead(review), body);
}

function tableSection(heading: string, lead: string, table: Table): Html | false {
  return table.rows.length > 0 && section(heading, lead, html`<div class="card">${tableHtml(table)}</div>`);
}

function warpChargeSection(review: Review): Html | false {
  const { total, underFire } = review.warpCharge;
  if (total === 0) return false;
  const line = (label: string, key: "warpCharge" | "withoutSplit"): Line => ({
    label,
    points: underFire.flatMap(({ volleys: x, [key]: value }) =>
      value === undefined
        ? []
        : [{ x, value, low: value, high: value, tip: `${label}, after ${counted(x, "volley")}: ${value.toFixed(1)}` }],
    ),
  });
  const lines = [line("Warp charge", "warpCharge"), line("If none split", "withoutSplit")].filter(
    ({ points }) => points.length > 0,
  );
  const options = {
    description: "Warp charge as Horrors die",
    across: "Volleys of 20 boltgun shots at the Horrors",
    tick: String,
    shares: true,
  };
  return section(
    "Warp charge",
    view.warpChargeLead(review),
    underFire.length > 0 &&
      html`<div class="cards pair">${card("As Horrors die and split", lineChart(lines, options))}${card("On average", tableHtml(view.warpChargeTable(review)))}</div>`,
  );
}

function smallPrint({ notes, assumptions, unmodelled, units, skipped, against }: Review): Html {
  const own = units
    .filter((unit) => unit.unmodelled.length > 0)
    .map((unit) => html`<b>${unit.name}:</b> ${unit.unmodelled.join(", ")}.`);
  const others = unmodelled.filter((name) => !units.some((unit) => unit.unmodelled.includes(name)));
  const missing = [
    ...own,
    ...(others.length > 0 ? [html`<b>Elsewhere in these games:</b> ${others.join(", ")}.`] : []),
  ];
  const assumed = html`${bullets(notes)}<details><summary>${counted(assumptions.length, "assumption")} of the games</summary>${bullets(assumptions)}</details>`;
  return section("What the numbers rest on", "", [
    html`<div class="cards pair">${card("How the review works", assumed)}
      ${card("Not modelled", missing.length > 0 ? bullets(missing) : NOTHING_MISSING)}</div>`,
    skipped.length > 0 && card("Left out of the roster", tableHtml(view.skippedTable({ skipped }))),
    against && against.skipped.length > 0 && card(`Left out of ${against.name}`, tableHtml(view.skippedTable(against))),
  ]);
}

/** All that follows a review's first sentence, in the report and in the workbench. Parts that are pending are left out. */
export function reviewBody(review: Review): Html {
  const caveats = games.caveatsOf(review);
  return html`${caveats.length > 0 && html`<div class="findings">${bullets(caveats)}</div>`}
    ${warningsCallout("review", review.warnings)}
    ${outcomeSection(review)}${tableSection(HEADING, games.RECONSIDERED_LEAD, games.reconsideredTable(review))}
    ${worthSection(review)}${matchupSection(review)}
    ${tableSection("Losses to Instability", view.INSTABILITY_LEAD, view.instabilityTable(review))}
    ${tableSection("Arrival", view.ARRIVAL_LEAD, view.arrivalTable(review))}
    ${warpChargeSection(review)}${changeSection(review)}${smallPrint(review)}`;
}

/** One offline HTML page. The same review and options always give the same bytes. */
export function renderReview(review: Review, options: { static?: boolean; command?: string } = {}): Promise<string> {
  const title = view.titleOf(review);
  const body = html`<header><p class="eyebrow">warpodds · Army review</p><h1>${title}</h1>
    <p class="answer">${games.answerOf(review)}</p></header>${reviewBody(review)}
    ${section("Run it again", `${view.methodOf(review)} Engine version ${review.engineVersion}.`, options.command && html`<pre><code>${options.command}</code></pre>`)}`;
  return drawn(page(title, body, { tooltips: !options.static, style: STUDY_STYLE }));
}
