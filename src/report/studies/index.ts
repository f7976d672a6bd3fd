import { READINGS } from "../../rules/readings.js";
import type { Study } from "../../study/file.js";
import { drawn } from "../charts/draw.js";
import { bullets, card, Html, html, section } from "../html.js";
import { grouped } from "../numbers.js";
import { page } from "../page.js";
import { STYLE } from "../style.js";
import { capitalised, wrapped } from "../text.js";
import { tellComparison } from "./compare.js";
import { tellFairPoints } from "./fair-points.js";
import { tellMatrix } from "./matrix.js";
import { tellOptimum } from "./optimize.js";
import { tellSensitivity } from "./sensitivity.js";
import { STUDY_STYLE } from "./style.js";
import { tellSweep } from "./sweep.js";
import { csvOf, tableLines } from "./table.js";
import type { Telling } from "./telling.js";
import { few } from "./words.js";

const TELLERS: { [Name in Study["study"]]: (study: Extract<Study, { study: Name }>) => Telling } = {
  compare: tellComparison,
  sweep: tellSweep,
  sensitivity: tellSensitivity,
  matrix: tellMatrix,
  "fair-points": tellFairPoints,
  optimize: tellOptimum,
};

/** A terminal gets this many rows of a table, and this many of the scenarios' assumptions. */
const MOST_ROWS = 120;
const MOST_ASSUMPTIONS = 8;

export interface ToldStudy extends Omit<Telling, "findings"> {
  findings: string[];
  /** `7th edition`. */
  edition: string;
  /** The goal, and how the numbers were found, as sentences. */
  method: string;
}

function castOf(study: Study): string | false {
  const roles = Object.entries("cast" in study ? study.cast : {});
  return roles.length > 0 && roles.map(([role, names]) => `${capitalised(role)}: ${few(names, 6)}.`).join(" ");
}

/** This reading can double the Blue Horrors, so it is not left to the small print. */
function splitReading({ assumptions }: Study): string | false {
  const used = READINGS.splitWhenTestRemovesUnit.choices.filter(({ meaning }) => assumptions.includes(`${meaning}.`));
  return (
    used.length === 1 &&
    `Figures for splitting Horrors rest on one reading of Split (splitWhenTestRemovesUnit: ${used[0].value}). ${used[0].meaning}.`
  );
}

export function tellStudy(study: Study): ToldStudy {
  const telling = (TELLERS[study.study] as (study: Study) => Telling)(study);
  const { goal, method, trials, seed, edition } = study;
  const sampling = `${grouped(trials)} ${trials === 1 ? "trial" : "trials"} for ${telling.each}, seed "${seed}".`;
  const how = {
    exact: "Solved exactly.",
    auto: `Solved exactly where that is cheap, and otherwise sampled: ${sampling}`,
  };
  return {
    ...telling,
    title: study.name ?? telling.title,
    findings: [...telling.findings, splitReading(study), castOf(study)].filter(
      (finding) => typeof finding === "string",
    ),
    edition: `${edition}${edition === 3 ? "rd" : "th"} edition`,
    method: `Goal: ${study.study === "fair-points" ? "break even in" : goal.direction} ${goal.name}. ${how[method as "auto"] ?? `Sampled (${method}): ${sampling}`}`,
  };
}

/** The conclusion, the figures and the small print as plain text for a terminal, `width` (80) columns wide. */
export function summarizeStudy(study: Study, options: { width?: number } = {}): string {
  const width = Math.max(40, options.width ?? 80);
  const { answer, findings, table, edition, method } = tellStudy(study);
  const { notes, assumptions, unmodelled } = study;
  const bulleted = (texts: string[]): string[] =>
    texts.flatMap((text) => wrapped(text, width - 4).map((line, index) => (index ? "    " : "  - ") + line));
  const more = (count: number, noun: string): string[] =>
    count > 0 ? [`${grouped(count)} more ${noun} are in the report.`] : [];
  const blocks = [
    wrapped(answer, width),
    findings.flatMap((finding) => wrapped(finding, width)),
    table.rows.length > 0 ? tableLines({ ...table, rows: table.rows.slice(0, MOST_ROWS) }, width) : [],
    more(table.rows.length - MOST_ROWS, "rows"),
    [
      "Assumed",
      ...bulleted([
        ...notes,
        ...assumptions.slice(0, MOST_ASSUMPTIONS),
        ...more(assumptions.length - MOST_ASSUMPTIONS, "assumptions"),
      ]),
      ...(unmodelled.length > 0 ? wrapped(`Not modelled: ${unmodelled.join(", ")}.`, width) : []),
    ],
    wrapped(`${edition}. ${method}`, width),
  ];
  return blocks.flatMap((lines) => (lines.length > 0 ? [lines.join("\n")] : [])).join("\n\n");
}

/** The study's figures at full precision, a row for each variant, cell, matchup or list. */
export function studyCsv(study: Study): string {
  return csvOf(tellStudy(study).records());
}

function smallPrint({ notes, assumptions, unmodelled }: Study): Html {
  const rest = assumptions.slice(MOST_ASSUMPTIONS);
  const left =
    unmodelled.length > 0 ? `${unmodelled.join(", ")}.` : "No rule that could matter here is known to be missing.";
  const assumed = [
    bullets(assumptions.slice(0, MOST_ASSUMPTIONS)),
    rest.length > 0 && html`<details><summary>${rest.length} more</summary>${bullets(rest)}</details>`,
  ];
  return section(
    "What the numbers rest on",
    "",
    html`<div class="cards pair"><div class="stack">${notes.length > 0 && card("How the study works", bullets(notes))}
      ${card("Not modelled", html`<p>${left}</p>`)}</div>${assumptions.length > 0 && card("Assumptions", assumed)}</div>`,
  );
}

/** One offline HTML page. The same study and options always give the same bytes. */
export function renderStudy(study: Study, options: { static?: boolean; command?: string } = {}): Promise<string> {
  const { topic, title, answer, findings, sections, edition, method } = tellStudy(study);
  const { description, warnings, engineVersion } = study;
  const body = html`<header><p class="eyebrow">warpodds · ${topic} · ${edition}</p>
    <h1>${title}</h1><p class="answer">${answer}</p>${description && html`<p class="lead">${description}</p>`}
    ${findings.length > 0 && html`<div class="findings">${bullets(findings)}</div>`}<p class="note">${method}</p></header>
    ${warnings.length > 0 && html`<aside class="callout warning"><b>Check the study</b>${bullets(warnings)}</aside>`}
    ${sections()}${smallPrint(study)}
    ${section("Run it again", `${method} Engine version ${engineVersion}.`, options.command && html`<pre><code>${options.command}</code></pre>`)}`;
  const { parts } = page(title, body, { tooltips: !options.static });
  return drawn(new Html(parts.map((part) => (part === STYLE ? STYLE + STUDY_STYLE : part))));
}
