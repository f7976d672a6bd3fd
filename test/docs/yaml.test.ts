import { readFileSync } from "node:fs";
import { parse } from "node:path";
import { expect, it } from "vitest";
import { readDocument } from "../../src/input/document.js";
import { parseDraft, parseScenario } from "../../src/scenario/parse.js";
import { runStudy } from "../../src/study/file.js";
import { PAGES } from "./pages.js";

const examples = PAGES.flatMap(({ path, blocks }) =>
  blocks
    .filter(({ language }) => language === "yaml")
    .map(({ code }, index) => ({ title: `${path}, example ${index + 1}`, code, data: readDocument(code, path).data })),
);
const having = (...keys) => examples.filter(({ data }) => keys.some((key) => Object.hasOwn(data ?? {}, key)));

/** A reader's rosters and catalogues are not here, so an example that names one has only its fields checked. */
const read = (text) => (/\b(roster|catalogues)"?:/.test(text) ? parseDraft(text).data : parseScenario(text));

it.each(having("kind"))("$title is a scenario", ({ code, data }) => {
  expect(read(code).kind).toBe(data.kind);
});

it.each(having("unit", "models", "roster").filter(({ data }) => !data.kind))("$title is a unit", ({ data }) => {
  const placed = "at" in data || "arrive" in data;
  const scenario = placed ? { kind: "engagement" } : { kind: "combat", defender: "Nurglings" };
  expect(read(JSON.stringify({ ...scenario, attacker: data })).attacker).toHaveLength(1);
});

it.each(having("study"))("$title is a study that gets as far as its first cell", async ({ data }) => {
  const begun = new Error("begun");
  const scenario = async (file) => {
    const example = parse(file).dir === "" ? "horrors-hold.yaml" : parse(file).base;
    return parseDraft(readFileSync(`scenarios/${example}`, "utf8"));
  };
  const files = { scenario, sources: async () => ({}) };
  await expect(runStudy(data, { files, runner: () => Promise.reject(begun) })).rejects.toBe(begun);
});
