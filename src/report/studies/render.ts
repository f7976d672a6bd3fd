import type { Study } from "../../study/file.js";
import { drawn } from "../charts/draw.js";
import { bullets, card, type Html, html, section } from "../html.js";
import { page, pageHeader } from "../page.js";
import { notModelled, warningsCallout } from "../parts/small-print.js";
import { STUDY_STYLE } from "./style.js";
import { MOST_ASSUMPTIONS, type StudyView, studyView } from "./view.js";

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

/** All that follows a study's conclusion, in its report and in the workbench. */
export function studyBody(study: Study, { findings, method, sections }: StudyView): Html {
  return html`${findings.length > 0 && html`<div class="findings">${bullets(findings)}</div>`}<p class="note">${method}</p>
    ${warningsCallout("study", study.warnings)}${sections()}${smallPrint(study)}`;
}

/** One offline HTML page. The same study and options always give the same bytes. */
export function renderStudy(study: Study, options: { static?: boolean; command?: string } = {}): Promise<string> {
  const view = studyView(study);
  const body = html`${pageHeader(view, study.description)}${studyBody(study, view)}
    ${section("Run it again", `${view.method} Engine version ${study.engineVersion}.`, options.command && html`<pre><code>${options.command}</code></pre>`)}`;
  return drawn(page(view.title, body, { tooltips: !options.static, style: STUDY_STYLE }));
}
