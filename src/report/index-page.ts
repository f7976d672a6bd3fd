import type { Results } from "../results/results.js";
import { html } from "./html.js";
import { page } from "./page.js";
import { tell } from "./tell.js";

/** A page with no scripts that links to reports, each with its question and its answer. */
export function renderIndex(entries: { href: string; results: Results }[]): string {
  const cards = entries.map(({ href, results }) => {
    const { topic, edition, title, answer } = tell(results);
    return html`<article class="card entry"><p class="eyebrow">${topic} · ${edition}</p>
      <h2><a href="${href}">${title}</a></h2><p>${answer}</p></article>\n`;
  });
  const body = html`<header><p class="eyebrow">warpodds</p><h1>Example reports</h1>
    <p class="lead">Questions about Chaos Daemons in Warhammer 40,000. Each report gives the odds and what they rest on.</p>
    </header><div class="cards top">${cards}</div>`;
  return page("Example reports", body, { tooltips: false }).parts.join("");
}
