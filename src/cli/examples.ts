// Rebuilds reports/examples/ from scenarios/, through the built command. `npm run examples` runs it.
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { parse } from "node:path";
import { Html, html, section } from "../report/html.js";
import { page } from "../report/page.js";

const OUT = "reports/examples";

const filesIn = (folder: string, ...extensions: string[]): string[] =>
  readdirSync(folder)
    .filter((name) => extensions.includes(parse(name).ext))
    .sort()
    .map((name) => `${folder}/${name}`);

const TOPICS = [
  { heading: "Fights, volleys and arrivals", command: "run", files: filesIn("scenarios", ".yaml") },
  { heading: "Maps", command: "map", files: filesIn("scenarios/maps", ".yaml") },
  { heading: "Studies", command: "study", files: filesIn("scenarios/studies", ".yaml") },
  { heading: "Army reviews", command: "review", files: filesIn("scenarios/rosters", ".ros", ".txt") },
];

/** Writes one report, and gives its card for the index. The card repeats the report's own opening, which is already markup. */
function entry(command: string, file: string): Html {
  const href = `${parse(file).name}.html`;
  console.error(`warpodds ${command} ${file}`);
  const flags = ["--static", "--out", `${OUT}/${href}`];
  execFileSync(process.execPath, ["dist/cli.js", command, file, ...flags], { stdio: ["ignore", "ignore", "inherit"] });
  const report = readFileSync(`${OUT}/${href}`, "utf8");
  const [topic, title, answer] = [/"eyebrow">warpodds · (.*?)<\/p>/s, /<h1>(.*?)<\/h1>/s, /"answer">(.*?)<\/p>/s].map(
    (pattern) => new Html([(pattern.exec(report) as string[])[1]]),
  );
  return html`<article class="card entry"><p class="eyebrow">${topic}</p>
    <h3><a href="${href}">${title}</a></h3><p>${answer}</p></article>\n`;
}

rmSync(OUT, { recursive: true, force: true });
const sections = TOPICS.map(({ heading, command, files }) =>
  section(heading, "", html`<div class="cards">${files.map((file) => entry(command, file))}</div>`),
);
const body = html`<header><p class="eyebrow">warpodds</p><h1>Example reports</h1>
  <p class="lead">Questions about Chaos Daemons in Warhammer 40,000. Each report gives the odds and what they rest on.</p>
  </header>${sections}`;
writeFileSync(`${OUT}/index.html`, page("Example reports", body, { tooltips: false }).parts.join(""));
