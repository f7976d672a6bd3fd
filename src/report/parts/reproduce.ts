import type { Results } from "../../results/results.js";
import { type Html, html } from "../html.js";
import { printable, UNPRINTABLE } from "../text.js";

const SAVED_AS = "scenario.json";

const escaped = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;

/** One word for a POSIX shell. A page cannot hold control characters, so those take bash's `$'…'` form. */
export function quoted(word: string): string {
  if (/^[\w./:@+,-]+$/.test(word)) return word;
  if (printable(word) === word) return `'${word.replaceAll("'", "'\\''")}'`;
  return `$'${word.replace(/['\\]/g, "\\$&").replace(UNPRINTABLE, escaped)}'`;
}

/** A path that no command would take for a flag. */
export const quotedPath = (file: string): string => quoted(file.replace(/^-/, "./-"));

/** The command that gives these results from a scenario file. */
export function commandFor({ method, trials, seed }: Results, file: string): string {
  const sampling = `--trials ${trials} --seed${seed.startsWith("-") ? "=" : " "}${quoted(seed)} `;
  return `warpodds run ${quotedPath(file)} ${method === "exact" ? "" : sampling}--method ${method}`;
}

/** The command, and the resolved scenario for a reader who lacks the file. */
export function reproduction(results: Results, { file, command }: { file?: string; command?: string }): Html {
  const fromPage = commandFor(results, SAVED_AS);
  const given = command ?? (file === undefined ? undefined : commandFor(results, file));
  const scenario = JSON.stringify(results.scenario, null, 2).replace(UNPRINTABLE, (character) =>
    character === "\n" ? character : escaped(character),
  );
  const how = html`<p>Save the scenario below as <code>${SAVED_AS}</code> and run:</p><pre><code>${fromPage}</code></pre>`;
  return html`${given === undefined ? how : html`<pre><code>${given}</code></pre>`}
    <details><summary>The scenario in full${given !== undefined && ", to run it without the file"}</summary>
    ${given !== undefined && how}<pre id="scenario">${scenario}</pre></details>`;
}
