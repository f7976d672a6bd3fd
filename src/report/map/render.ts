import type { TableMap } from "../../map/table-map.js";
import { counted } from "../../rules/words.js";
import { Html, html, section } from "../html.js";
import { plain } from "../numbers.js";
import { page } from "../page.js";
import { commandLine } from "../parts/reproduce.js";
import { smallPrint, warningsCallout } from "../parts/small-print.js";
import { forceCard } from "../parts/stat-lines.js";
import { valuesTable } from "../parts/values.js";
import { heatCard, PATTERNS } from "./heat.js";
import { MAP_STYLE } from "./style.js";
import { answerOf, editionOf, figureOf, methodOf, nounOf, pointsTable, titleOf, topicOf } from "./words.js";

/** Gives the band under the pointer that point's own figures, just before the page's tooltip reads them. */
function readout({ step, layers }: TableMap): Html {
  const figures = layers.map((layer) => ({
    label: layer.label,
    rows: layer.values.map((row) => row.map((value) => (value === null ? "" : figureOf(layer, value))).join(" ")),
  }));
  const script = `
const step = ${step}, layers = ${JSON.stringify(figures)};
function read({ target, currentTarget, clientX, clientY }) {
  const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(currentTarget.getScreenCTM().inverse());
  const [column, row] = [x, y].map(Math.floor);
  const figures = layers.map(({ rows }) => rows[row]?.split(" ")[column]);
  if (!figures[0]) return;
  const at = [column, row].map((steps) => Number((steps * step).toFixed(2)) + '"').join(", ");
  target.setAttribute("aria-label", ["(" + at + ")", ...layers.map(({ label }, n) => label + ": " + figures[n])].join("\\n"));
}
for (const cells of document.querySelectorAll(".cells")) cells.onpointermove = cells.onpointerdown = read;
`;
  return html`<script>{${new Html([script])}}</script>`;
}

/** One offline HTML page of a map. `file` is the scenario's path, for the command that makes it again. */
export function renderMap(map: TableMap, options: { static?: boolean; file?: string; command?: string } = {}): string {
  const { scenario, layers, warnings, step } = map;
  const { table, turns, unit, description } = scenario;
  const { file = "FILE" } = options;
  const command =
    options.command ?? commandLine({ command: "map", args: [file], flags: { step, static: options.static } });
  const lead =
    `Each square is one ${nounOf(map)}, coloured by what happens after the scatter from there.` +
    (options.static ? "" : " Point at a square, or tap it, for its figures.");
  const setting = `The table is ${plain(table.width)}" by ${plain(table.depth)}". The game lasts ${counted(turns, "turn")}.`;
  const body = html`<style>${new Html([MAP_STYLE])}</style>${PATTERNS}
    <header><p class="eyebrow">warpodds · ${topicOf(map)} · ${editionOf(map)}</p>
    <h1>${titleOf(map)}</h1><p class="answer">${answerOf(map)}</p>
    ${description && html`<p class="lead">${description}</p>`}</header>
    ${warningsCallout("scenario", warnings)}
    <div class="card points">${valuesTable(pointsTable(map))}</div>
    ${section("The table from above", lead, html`<div class="cards pair">${layers.map((layer) => heatCard(map, layer))}</div>`)}
    ${section("The setup", setting, html`<div class="cards pair">${forceCard({ heading: "Arriving", colour: "good", units: [unit] })}</div>`)}
    ${smallPrint(map)}
    ${section("Run it again", methodOf(map), html`<pre><code>${command}</code></pre>`)}
    ${!options.static && readout(map)}`;
  return page(titleOf(map), body, { tooltips: !options.static }).parts.join("");
}
