import type { Review } from "../../review/review.js";
import { counted } from "../../rules/words.js";
import { drawn } from "../charts/draw.js";
import { bullets, card, type Html, html, section } from "../html.js";
import { percent, plain } from "../numbers.js";
import { page } from "../page.js";
import { NOTHING_MISSING, warningsCallout } from "../parts/small-print.js";
import { barChart } from "../studies/charts/bars.js";
import { heatMap, type Square } from "../studies/charts/heat.js";
import { type Line, lineChart } from "../studies/charts/lines.js";
import { STUDY_STYLE } from "../studies/style.js";
import { type Table, tableHtml } from "../table.js";
import * as view from "./view.js";

function valueSection(review: Review): Html {
  const bars = view.byValue(review).flatMap(({ name, value }) => {
    if (!value) return [];
    const aside = `${view.signed(value.low)} to ${view.signed(value.high)}`;
    return [
      {
        ...value,
        label: name,
        figure: view.signed(value.value),
        aside,
        colour: value.value < 0 ? ("bad" as const) : ("good" as const),
      },
    ];
  });
  const lead =
    "Value is the enemy's points destroyed, less the unit's own, for each 100 fielded. Units with = are too close to call.";
  return section(
    "Value for points",
    lead,
    html`<div class="cards pair">${bars.length > 0 && card("Points traded in close combat, for each 100 fielded", barChart(bars, { description: "Each unit's value" }))}
    ${card("Every unit", tableHtml(view.only(view.valueTable(review), [0, 1, 3, 4, 5, 6])))}</div>`,
  );
}

/** With more opponents, two maps do not fit across a page. */
const MOST_SIDE_BY_SIDE = 12;

function matchupSection(review: Review): Html {
  const units = view.byValue(review);
  // A long name is cut short, so its number goes first.
  const short = (name: string): string => name.replace(/^(.*) (\(\d+\))$/, "$2 $1");
  const [rows, columns] = [
    units.map(({ name }) => short(name)),
    units[0].matchups.map(({ opponent }) => short(opponent)),
  ];
  const map = (side: "charging" | "charged", heading: string): Html => {
    const square = (row: number, column: number): Square => {
      const { opponent, models, points, [side]: fight } = units[row].matchups[column];
      const [wins, loses] = [fight.wins.value, fight.loses.value];
      const enemy = `${opponent} (${counted(models, "model")}, ${plain(points)} points)`;
      const tip = `${units[row].name} v ${enemy}: wins ${percent(wins, 0)}, loses ${percent(loses, 0)}, trades ${view.signed(fight.pointsTraded.value)} points`;
      return { text: String(Math.min(99, Math.max(1, Math.round(wins * 100)))), heat: wins - loses, tip };
    };
    return card(heading, heatMap({ corner: "", rows, columns, square, ends: ["your unit loses", "your unit wins"] }));
  };
  const sizes = review.against ? "Both units are as listed." : "Each opponent is sized to your unit's cost.";
  const lead = `The chance to win the combat, in percent. ${sizes} A pale square is an even or undecided fight. 1 and 99 include all that is beyond them.`;
  const maps = [map("charging", "When your unit charges"), map("charged", "When your unit is charged")];
  const ends = view.only(view.valueTable(review), [1, 7, 8]);
  return section(`Matchups against ${view.opposition(review)}`, lead, [
    columns.length > MOST_SIDE_BY_SIDE ? maps : html`<div class="cards pair">${maps}</div>`,
    columns.length > 1 && card("By points traded", tableHtml(ends)),
  ]);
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
    ...(others.length > 0 ? [html`<b>Elsewhere in these fights:</b> ${others.join(", ")}.`] : []),
  ];
  const assumed = html`${bullets(notes)}<details><summary>${counted(assumptions.length, "assumption")} of the fights</summary>${bullets(assumptions)}</details>`;
  return section("What the numbers rest on", "", [
    html`<div class="cards pair">${card("How the review works", assumed)}
      ${card("Not modelled", missing.length > 0 ? bullets(missing) : NOTHING_MISSING)}</div>`,
    skipped.length > 0 && card("Left out of the roster", tableHtml(view.skippedTable({ skipped }))),
    against && against.skipped.length > 0 && card(`Left out of ${against.name}`, tableHtml(view.skippedTable(against))),
  ]);
}

/** One offline HTML page. The same review and options always give the same bytes. */
export function renderReview(review: Review, options: { static?: boolean; command?: string } = {}): Promise<string> {
  const title = view.titleOf(review);
  const findings = view.findingsOf(review);
  const body = html`<header><p class="eyebrow">warpodds · Army review</p><h1>${title}</h1>
    <p class="answer">${view.answerOf(review)}</p>${findings.length > 0 && html`<div class="findings">${bullets(findings)}</div>`}</header>
    ${warningsCallout("review", review.warnings)}
    ${valueSection(review)}${matchupSection(review)}
    ${tableSection("Losses to Instability", view.INSTABILITY_LEAD, view.instabilityTable(review))}
    ${tableSection("Arrival", view.ARRIVAL_LEAD, view.arrivalTable(review))}
    ${warpChargeSection(review)}${smallPrint(review)}
    ${section("Run it again", `${view.methodOf(review)} Engine version ${review.engineVersion}.`, options.command && html`<pre><code>${options.command}</code></pre>`)}`;
  return drawn(page(title, body, { tooltips: !options.static, style: STUDY_STYLE }));
}
