import { execFile } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { promisify } from "node:util";
import { expect, it } from "vitest";
import { program } from "../../src/cli/program.js";
import { CLI } from "../support/command.js";
import { PAGES, readersFolder } from "./pages.js";

const CALL = /(?:^|^\$ |&& )(?:npx )?warpodds (.*?)(?: +> *(\S+))?(?: +#.*)?$/;
const PLACEHOLDER = /\b(?:[A-Z]{3,}|N)\b|…/;
const FILE = /\.(ya?ml|json|txt|rosz?|catz?)$|\/$/;
const SERVERS = ["ui", "worker"];
/** These play hundreds of matchups at any number of trials. test/study and test/battlescribe run them. */
const LONG = /^(?:study: )?(?:matrix|fair-points|optimize|review)\b/;
const SAMPLING = ["run", "compare", "sweep", "sensitivity", "study"];

function callIn(line, more) {
  const [, text, savedAs] = CALL.exec(line) ?? [];
  const words = text?.match(/"[^"]*"|\S+/g).map((word) => word.replace(/^"|"$/g, ""));
  return text ? [{ text, words, savedAs, ...more }] : [];
}

/** A page's commands: those in its prose, then those in its blocks. In a `console` block, output follows the command. */
function callsOf({ prose, blocks }) {
  const inline = [...prose.matchAll(/`([^`\n]+)`/g)].flatMap(([, code]) => callIn(code, { inline: true }));
  const fenced = blocks.flatMap(({ language, code }) => {
    const [first, ...output] = code.trimEnd().split("\n");
    if (language === "console") return callIn(first, { output: output.join("\n"), code });
    return language === "sh" || language === "" ? [first, ...output].flatMap((line) => callIn(line)) : [];
  });
  return [...inline, ...fenced];
}

for (const command of program.commands) command.action(() => {});
for (const command of [program, ...program.commands]) command.configureOutput({ writeOut() {}, writeErr() {} });

/** The code of the program's objection to a command, if it has one. Nothing is run. */
function objectionTo({ words }) {
  try {
    program.parse(words, { from: "user" });
  } catch (error) {
    if (error.exitCode !== 0) return error.code;
  }
}

/** Prose may name a command without its arguments, or with capitals in their place. */
function isAccepted(call) {
  const objection = objectionTo(call);
  if (objection === undefined || PLACEHOLDER.test(call.words[0])) return true;
  return call.inline && (/missing/i.test(objection) || (/invalid/.test(objection) && PLACEHOLDER.test(call.text)));
}

it.each(PAGES)("$path has only commands that the program takes, with examples that exist", (page) => {
  const calls = callsOf(page);
  const examples = calls.flatMap(({ words }) => words.filter((word) => word.startsWith("scenarios/")));
  expect(calls.filter((call) => !isAccepted(call)).map(({ text }) => text)).toEqual([]);
  expect(examples.filter((file) => !existsSync(file))).toEqual([]);
});

/** Whether a command is whole and soon over, and needs no file that only a reader has. */
function isQuick(call, folder) {
  const [name, ...rest] = call.words;
  if (SERVERS.includes(name) || LONG.test(name) || PLACEHOLDER.test(call.text) || objectionTo(call)) return false;
  const files = name === "init" ? [] : rest.filter((word) => FILE.test(word)).map((file) => join(folder, file));
  return files.every(existsSync) && !(name === "study" && new RegExp(LONG, "m").test(readFileSync(files[0], "utf8")));
}

/** One thread; and few trials, with no tables and no report, unless the page shows what the command prints. */
function hastened({ words, output }) {
  const unless = (flag, ...flags) => (output !== undefined || words.includes(flag) ? [] : flags);
  const data = unless("--csv", "--json");
  if (words[0] === "init") return [...words, "--force"];
  if (words[0] === "map") return [...words, ...unless("--step", "--step", "6"), ...data];
  if (!SAMPLING.includes(words[0])) return words;
  return [...words, "--workers", "1", ...unless("--method", "--method", "reference", "--trials", "66"), ...data];
}

/** A `console` block shows the first paragraphs of what its command prints. This is the block with today's. */
function refreshed({ code, output }, stdout) {
  const paragraphs = stdout.split("\n\n").slice(0, output.split("\n\n").length);
  return code.replace(output, () => `${paragraphs.join("\n\n")}\n…`);
}

it.concurrent.for(PAGES)("$path has commands that run, and print what it shows", async (page, context) => {
  const cwd = readersFolder(context);
  // An example that opens with a file's name is to be saved under it.
  for (const { code } of page.blocks) {
    const [, name] = /^# ([\w-]+\.(?:yaml|txt))\n/.exec(code) ?? [];
    if (name) writeFileSync(join(cwd, name), code);
  }
  const calls = [...new Map(callsOf(page).map((each) => [each.text, each])).values()];
  let { text } = page;
  for (const call of calls) {
    if (call.output === undefined && !isQuick(call, cwd)) continue;
    const { stdout } = await promisify(execFile)(process.execPath, [CLI, ...hastened(call)], { cwd, maxBuffer: 1e8 });
    if (call.savedAs) writeFileSync(join(cwd, call.savedAs), stdout);
    if (call.output !== undefined) text = text.replace(call.code, () => refreshed(call, stdout));
  }
  // `vitest -u` rewrites the outputs.
  if (calls.some(({ output }) => output !== undefined))
    await context.expect(text).toMatchFileSnapshot(resolve(page.path));
});
