import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { expect } from "vitest";

const GENERATED = /(<!-- generated:(\S+) -->\n).*?(<!-- \/generated -->)/gs;

export const table = (heads, rows) =>
  [heads, heads.map(() => "---"), ...rows]
    .map((row) => `| ${row.map((cell) => `${cell}`.replaceAll("|", "\\|")).join(" | ")} |`)
    .join("\n");

/** Checks that a page of docs/ has these sections between its `generated` marks. `vitest -u` rewrites them. */
export async function expectGenerated(name, sections) {
  const path = fileURLToPath(new URL(`../../docs/${name}`, import.meta.url));
  const page = readFileSync(path, "utf8");
  expect([...page.matchAll(GENERATED)].map((match) => match[2]).sort()).toEqual(Object.keys(sections).sort());
  await expect(
    page.replace(GENERATED, (_, open, section, close) => `${open}${sections[section]}\n${close}`),
  ).toMatchFileSnapshot(path);
}
