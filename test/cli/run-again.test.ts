import { execFile } from "node:child_process";
import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { promisify } from "node:util";
import { expect, it } from "vitest";
import { commandLine } from "../../src/report/parts/reproduce.js";
import { catalogueXml, gameXml } from "../battlescribe/xml.js";
import { CLI, workspace } from "../support/command.js";
import { fixture } from "../support/scenarios.js";

const ENTITIES = { amp: "&", lt: "<", gt: ">", quot: '"', "#39": "'" };
const ODD = "it's  $(a) <b>.yaml";
const FEW = ["--trials", "20", "--workers", "1"];

it.each([
  ["run", ODD, "--seed=-a b", "--static", ...FEW],
  ["run", "instability.yaml", "--precision", "2%"],
  ["run", "instability.yaml", "--precision", "0.1%", "--trials", "100"],
  ["run", "instability.yaml", "--method", "auto", "--seed", "unused", "--trials", "7"],
  ["map", "deep-strike.yaml", "--step", "6", "--static"],
  ["report", "saved.json", "--static"],
  ["sweep", "--vary", "rounds=1,2", "--static", "--seed", "--json", ...FEW, "--", "-combat.yaml"],
  ["matrix", "Flesh", "Hounds", "--field", "Ork Boyz=2", "--field", "Flamers", "--frontage", "5", ...FEW],
  ["review", "a.txt", "--assumptions", "--edition", "6th", "--against", "orks", "--games", "2", "--static", ...FEW],
])("the command in a report gives the same bytes: %s %s %s %s", async (command, ...args) => {
  const { warpodds, path, folder } = workspace();
  for (const name of [ODD, "-combat.yaml"]) copyFileSync(path("combat.yaml"), path(name));
  copyFileSync(fixture("combat.results.json"), path("saved.json"));
  writeFileSync(path("a.txt"), "Herald of Khorne\n12 Bloodletters\n");
  expect((await warpodds(command, "--out", "first.html", ...args)).status).toBe(0);
  const first = readFileSync(path("first.html"), "utf8");
  const line = /Run it again.*?<pre><code>(.*?)<\/code>/s
    .exec(first)[1]
    .replace(/&(#?\w+);/g, (_, name) => ENTITIES[name]);
  const script = `warpodds() { "$NODE" "$CLI" "$@"; }; ${line}`;
  const env = { ...process.env, NODE: process.execPath, CLI };
  const { stdout } = await promisify(execFile)("bash", ["-c", script], { cwd: folder, env });
  expect(readFileSync(path(/Report: (.*)/.exec(stdout)[1]), "utf8")).toBe(first);
});

it.each([
  ["run", "--trials", "20"],
  ["map", "--step", "6"],
])("%s keeps its catalogues in the command", async (command, ...flags) => {
  const { warpodds, path } = workspace();
  writeFileSync(path("my data.cat"), catalogueXml([]));
  writeFileSync(path("game.gst"), gameXml());
  await warpodds(command, "deep-strike.yaml", ...flags, "--catalogue", "my data.cat", "--out", "r.html");
  expect(readFileSync(path("r.html"), "utf8")).toContain("--catalogue 'my data.cat'");
});

it("leaves out where a job ran and where it went", () => {
  const flags = { queue: "redis://:secret@host", out: "a.html", force: true, workers: 2, someFlag: 3 };
  expect(commandLine({ command: "matrix", args: ["Khorne"], flags })).toBe("warpodds matrix Khorne --some-flag 3");
});
