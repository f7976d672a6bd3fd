import { Html, html } from "../report/html.js";
import { MAP_STYLE } from "../report/map/style.js";
import { page } from "../report/page.js";
import { STUDY_STYLE } from "../report/studies/style.js";
import type { Assets } from "./assets.js";

/** Inside a script element, `<!--` would hide the element's end from the HTML parser. */
const inScript = (code: string): Html => new Html([code.replaceAll("<!--", "\\x3C!--")]);

/** Only the page's own scripts run, and nothing is fetched. Vega compiles its expressions, which is `unsafe-eval`. */
function policyFor(markup: string, sha256: (code: string) => string): string {
  const hashes = [...markup.matchAll(/<script>(.*?)<\/script>/gs)].map(([, code]) => `'sha256-${sha256(code)}'`);
  return (
    `default-src 'none'; script-src ${hashes.join(" ")} 'unsafe-eval'; worker-src blob:; ` +
    "style-src 'unsafe-inline'; img-src data:; base-uri 'none'; form-action 'none'"
  );
}

/** The workbench as one file, in the same page as a report. */
export function workbenchPage(script: string, style: string, assets: Assets, sha256: (code: string) => string): string {
  const data = new Html([JSON.stringify(assets).replaceAll("<", "\\u003c")]);
  const body = html`<div id="app"></div><noscript>The workbench needs JavaScript.</noscript>
    <script type="application/json" id="assets">${data}</script><script>${inScript(script)}</script>`;
  const markup = page("Workbench", body, { tooltips: true }).parts.join("");
  const head = `<meta http-equiv="Content-Security-Policy" content="${policyFor(markup, sha256)}"><style>${STUDY_STYLE}${MAP_STYLE}${style}</style>`;
  return markup.replace("</head>", () => `${head}</head>`);
}
