import { createHash } from "node:crypto";
import { readdirSync } from "node:fs";
import { expect, it } from "vitest";
import { analyze } from "../../src/index.js";
import { example } from "../support/examples.js";

const folder = new URL("../../scenarios/", import.meta.url);
const files = readdirSync(folder).filter((name) => name.endsWith(".yaml"));

// A change that is meant to alter a seed's numbers rewrites these with `vitest run -u`, and its commit says why.
it.each(files)("gives the pinned numbers for %s", async (file) => {
  const { scenario } = example(file);
  const lines = [];
  for (const [method, trials] of [
    ["monte-carlo", scenario.kind === "engagement" ? 64 : 20_000],
    ["reference", scenario.kind === "engagement" ? 16 : 100],
  ]) {
    const { events, metrics } = await analyze(scenario, { method, trials });
    const digest = createHash("sha256").update(JSON.stringify({ events, metrics })).digest("hex");
    const [[name, { p }]] = Object.entries(events);
    lines.push(`${method}, ${trials} trials: ${name} ${p}, ${digest.slice(0, 16)}\n`);
  }
  await expect(lines.join("")).toMatchFileSnapshot(file.replace(".yaml", ".txt"));
});
