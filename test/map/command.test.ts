import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { expect, it } from "vitest";
import { workspace } from "../support/command.js";

it("prints the answer, and writes a report beside that of run", async () => {
  const { warpodds, path } = workspace();
  const { status, stdout } = await warpodds("map", "deep-strike.yaml", "--step", '4"');
  expect(status).toBe(0);
  expect(stdout).toMatch(/^Aim at \(/);
  expect(readFileSync(path("reports/deep-strike-map.html"), "utf8")).toContain(
    "warpodds map deep-strike.yaml --step 4",
  );
});

it("prints JSON and no report, for a scenario with no host", async () => {
  const { warpodds, path } = workspace();
  writeFileSync(path("pack.yaml"), "kind: summoning\nunit: Bloodletter Pack\nenemies: {at: [36, 40]}\n");
  const { stdout } = await warpodds("map", "pack.yaml", "--step", "6", "--json");
  expect(JSON.parse(stdout).layers.map(({ name }) => name)).toEqual(["canAssault", "modelsLost"]);
  expect(existsSync(path("reports"))).toBe(false);
});

it("refuses another kind at its line, and a bad step", async () => {
  const { warpodds } = workspace();
  const wrong = await warpodds("map", "combat.yaml");
  expect(wrong).toMatchObject({ status: 2, stderr: expect.stringMatching(/^combat\.yaml:\d+:\d+: a map needs/) });
  expect((await warpodds("map", "deep-strike.yaml", "--step", "fine")).status).toBe(2);
});
