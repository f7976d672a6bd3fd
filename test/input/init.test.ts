import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, it, vi } from "vitest";
import { init } from "../../src/cli/init.js";
import { KINDS } from "../../src/kinds/kinds.js";
import { parseScenario } from "../../src/scenario/parse.js";
import { warningsOf } from "./helpers.js";

const folder = mkdtempSync(join(tmpdir(), "warpodds-init-"));
const log = vi.spyOn(console, "log").mockImplementation(() => {});
afterAll(() => rmSync(folder, { recursive: true }));

it.each(KINDS.map(({ kind }) => kind))("writes a %s starter that reads, with every example in it", async (kind) => {
  const file = join(folder, `${kind}.yaml`);
  await init(kind.toUpperCase(), file, {});
  const text = readFileSync(file, "utf8");
  const uncommented = text.replace(/^( *)# (?=[a-z]\w*: )/gm, "$1");
  expect(parseScenario(text).kind).toBe(kind);
  expect(uncommented).not.toBe(text);
  expect([...warningsOf(text), ...warningsOf(uncommented)]).toEqual([]);
  expect(log.mock.lastCall[0]).toContain("warpodds run");
});

it("writes JSON to a .json file", async () => {
  const file = join(folder, "a.json");
  await init("combat", file, {});
  expect(JSON.parse(readFileSync(file, "utf8")).defender[0].unit).toBe("Pink Horrors");
});

it("replaces a file only when forced", async () => {
  const file = join(folder, "mine.yaml");
  writeFileSync(file, "mine");
  await expect(init("combat", file, {})).rejects.toThrow("--force");
  expect(readFileSync(file, "utf8")).toBe("mine");
  await init("combat", file, { force: true });
  expect(readFileSync(file, "utf8")).toContain("kind: combat");
});

it("names the nearest kind", async () => {
  await expect(init("shoting", join(folder, "no.yaml"), {})).rejects.toThrow('Did you mean "shooting"?');
});
