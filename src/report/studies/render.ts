import type { Study } from "../../study/file.js";
import { drawn } from "../charts/draw.js";
import { bullets, card, type Html, html, section } from "../html.js";
import { page } from "../page.js";
import { notModelled, warningsCallout } from "../parts/small-print.js";
import { STUDY_STYLE } from "./style.js";
import { MOST_ASSUMPTIONS, studyView } from "./view.js";

function smallPrint({ notes, assumptions, unmodelled }: Study): Html {
  const rest = assumptions.slice(MOST_ASSUMPTIONS);
  const assumed = [
    bullets(assumptions.slice(0, MOST_ASSUMPTIONS)),
    rest.length > 0 && html`<details><summary>${rest.length} more</summary>${bullets(rest)}</details>`,
  ];
  return section(
    "What the numbers rest on",
    "",
    html`<div class="cards pair"><div class="stack">${notes.length > 0 && card("How the study works", bullets(notes))}
      ${notModelled(unmodelled)}</div>${assumptions.length > 0 && card("Assumptions", assumed)}</div>`,
  );
}

/** One offline HTML page. The same study and options always give the same bytes. */
export function renderStudy(study: Study, options: { static?: boolean; command?: string } = {}): Promise<string> {
  const { topic, title, answer, findings, sections, edition, method } = studyView(study);
  const { description, warnings, engineVersion } = study;
  const body = html`<header><p class="eyebrow">warpodds · ${topic} · ${edition}</p>
    <h1>${title}</h1><p class="answer">${answer}</p>${description && html`<p class="lead">${description}</p>`}
    ${findings.length > 0 && html`<div class="findings">${bullets(findings)}</div>`}<p class="note">${method}</p></header>
    ${warningsCallout("study", warnings)}
    ${sections()}${smallPrint(study)}
    ${section("Run it again", `${method} Engine version ${engineVersion}.`, options.command && html`<pre><code>${options.command}</code></pre>`)}`;
  return drawn(page(title, body, { tooltips: !options.static, style: STUDY_STYLE }));
}
