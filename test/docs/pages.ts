import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";

const FENCED = /^```(\w*)\n(.*?)^```$/gms;

/** The README and every page of docs/, each as its fenced blocks and the prose around them. */
export const PAGES = ["README.md", ...readdirSync("docs").map((name) => `docs/${name}`)]
  .filter((path) => path.endsWith(".md"))
  .map((path) => {
    const text = readFileSync(path, "utf8");
    const blocks = [...text.matchAll(FENCED)].map(([, language, code]) => ({ language, code }));
    return { path, text, blocks, prose: text.replace(FENCED, "") };
  });

/** A folder that lasts for one test, as a reader's would be: it has the example scenarios and the built package. */
export function readersFolder({ onTestFinished }) {
  const folder = mkdtempSync(join(tmpdir(), "warpodds-docs-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  mkdirSync(join(folder, "node_modules"));
  symlinkSync(resolve("scenarios"), join(folder, "scenarios"), "junction");
  symlinkSync(resolve("."), join(folder, "node_modules/warpodds"), "junction");
  return folder;
}
