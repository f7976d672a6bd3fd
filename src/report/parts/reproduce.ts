import type { Results } from "../../results/results.js";
import { type Html, html } from "../html.js";
import { printable, UNPRINTABLE } from "../text.js";

const SAVED_AS = "scenario.json";

const escaped = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;

/** One word for a POSIX shell. A page cannot hold control characters, so those take bash's `$'…'` form. */
export function quoted(word: string): string {
  if (/^[\w./:@%+,-]+$/.test(word)) return word;
  if (printable(word) === word) return `'${word.replaceAll("'", "'\\''")}'`;
  return `$'${word.replace(/['\\]/g, "\\$&").replace(UNPRINTABLE, escaped)}'`;
}

/** A path that no command would take for a flag. */
export const quotedPath = (file: string): string => quoted(file.replace(/^-/, "./-"));

/** A command as it was called. Flags have their names in camel case. */
export interface Invocation {
  command: string;
  args: string[];
  flags: object;
}

/** These say where a job runs and where its output goes. They change no report, and `--queue` may hold a password. */
export const NOT_IN_REPORTS = ["workers", "queue", "wait", "journal", "out", "force", "json", "csv", "ranking", "list"];

function flagWords(name: string, value: unknown): string[] {
  const flag = `--${name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}`;
  if (Array.isArray(value)) return value.flatMap((each) => flagWords(name, each));
  if (value === undefined || value === false || NOT_IN_REPORTS.includes(name)) return [];
  return value === true ? [flag] : [`${flag}${String(value).startsWith("-") ? "=" : " "}${quoted(String(value))}`];
}

/** The line for a shell that makes the same report again. */
export function commandLine({ command, args, flags }: Invocation): string {
  const options = Object.entries(flags).flatMap(([name, value]) => flagWords(name, value));
  const words = args.map(quoted);
  const hasDash = args.some((arg) => arg.startsWith("-"));
  return ["warpodds", command, ...(hasDash ? [...options, "--", ...words] : [...words, ...options])].join(" ");
}

/** The flags of `run` that its results do not always record. */
interface RunFlags {
  trials?: number;
  seed?: string;
  precision?: number;
  catalogue?: string[];
  static?: boolean;
}

/** The command that gives these results from a scenario file. */
export function commandFor(results: Results, file: string, given: RunFlags = {}): string {
  const { method } = results;
  const { trials, seed } = method === "exact" ? given : results;
  const margin = method === "exact" ? undefined : (results.precision ?? given.precision);
  const precision = margin && `${Number((margin * 100).toPrecision(12))}%`;
  const flags = { trials, seed, method, precision, catalogue: given.catalogue, static: given.static };
  return commandLine({ command: "run", args: [file.replace(/^-/, "./-")], flags });
}

/** The command, and the resolved scenario for a reader who lacks the file. */
export function reproduction(results: Results, options: { file?: string; command?: string; static?: boolean }): Html {
  const { file, command } = options;
  const fromPage = commandFor(results, SAVED_AS, options);
  const given = command ?? (file === undefined ? undefined : commandFor(results, file, options));
  const scenario = JSON.stringify(results.scenario, null, 2).replace(UNPRINTABLE, (character) =>
    character === "\n" ? character : escaped(character),
  );
  const how = html`<p>Save the scenario below as <code>${SAVED_AS}</code> and run:</p><pre><code>${fromPage}</code></pre>`;
  return html`${given === undefined ? how : html`<pre><code>${given}</code></pre>`}
    <details><summary>The scenario in full${given !== undefined && ", to run it without the file"}</summary>
    ${given !== undefined && how}<pre id="scenario">${scenario}</pre></details>`;
}
