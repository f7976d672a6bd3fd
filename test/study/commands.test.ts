import { spawn } from "node:child_process";
import { once } from "node:events";
import { appendFileSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { CLI, workspace } from "../support/command.js";
import { duel } from "./support.js";

function withDuels() {
  const space = workspace();
  writeFileSync(space.path("three.json"), JSON.stringify(duel));
  writeFileSync(space.path("four.json"), JSON.stringify({ ...duel, attacker: "4 Bloodcrushers" }));
  return space;
}

const ACROSS = ["Flamers", "Screamers", "--field", "Terminator Squad=2,Canoptek Wraiths", "--template", "three.json"];

describe("the study commands", () => {
  it.each([
    ["compare", "three.json", "four.json"],
    ["sweep", "three.json", "--vary", "attacker.0.models=3..5"],
    ["sensitivity", "three.json"],
    ["matrix", ...ACROSS],
    // A fair cost is set beside its whole codex's, and this one has few units in the library.
    ["fair-points", "Destroyers", "--field", "Terminator Squad=2,Canoptek Wraiths", "--template", "three.json"],
    ["optimize", ...ACROSS, "--points", "150"],
  ])("%s gives the same bytes on one thread and on three", async (...command) => {
    const { warpodds, path } = withDuels();
    const run = (workers) =>
      warpodds(...command, "--trials", "300", "--json", "--workers", workers, "--out", `${workers}.html`);
    const [one, three] = [await run("1"), await run("3")];
    expect(one).toMatchObject({ status: 0, stdout: three.stdout });
    expect(JSON.parse(one.stdout)).toMatchObject({
      study: command[0],
      trials: 300,
      conclusion: expect.stringMatching(/\.$/),
    });
    expect(readFileSync(path("1.html"), "utf8")).toBe(readFileSync(path("3.html"), "utf8"));
  });

  it("prints a summary and writes a report, or prints CSV and writes nothing", async () => {
    const { warpodds, folder } = withDuels();
    const before = readdirSync(folder);
    const csv = await warpodds("compare", "three.json", "four.json", "--trials", "2000", "--csv");
    expect(csv.stdout).toMatch(/^name,.*\nthree,.*\nfour,.*,better,/);
    expect(readdirSync(folder)).toEqual(before);
    const { stdout } = await warpodds("compare", "three.json", "four.json", "--trials", "2000");
    expect(stdout).toMatch(
      /^For the attacker, "four" is better than "three".*Goal: raise the attacker.s chance to win.*Report: reports.three-compare.html\n$/s,
    );
  });

  it("finds a study's files from its folder, and lets flags override it", async () => {
    const { warpodds, path } = withDuels();
    mkdirSync(path("kept"));
    writeFileSync(
      path("kept/study.yaml"),
      "\ufeffStudy: Sweep\r\nTrials: 1e6\r\nscenario: ../three.json\r\nvary:\r\n  rounds: 1..2\r\n",
    );
    const flags = ["--trials", "50", "--json"];
    const [kept, typed] = [
      await warpodds("study", "kept/study.yaml", ...flags),
      await warpodds("sweep", "three.json", "--vary", "rounds=1,2", ...flags),
    ];
    expect(kept).toEqual({ status: 0, stdout: typed.stdout, stderr: "" });
  });

  it.each([
    ["study: swep\n", /^bad.yaml:1:8: unknown study "swep". Did you mean "sweep"/],
    ["kind: combat\n", /looks like a scenario/],
    ["study: matrix\nuntis: [Seekers]\n", /^bad.yaml:2:1: unknown key "untis".*"units"/],
    ["study: matrix\nunits:\n  - Seekers\n  - {unit: Fiends, upgrades: [Wings]}\n", /^bad.yaml:4:31: .*Wings/],
    ["study: matrix\ngoal: points tradd\n", /^bad.yaml:2:7: .*Did you mean "pointsTraded"/],
    ["study: sweep\nscenario: three.json\nvary:\n  rounds: 0..2\n", /^bad.yaml:4:11: rounds: rounds is "0"/],
    [
      "study: sensitivity\nscenario:\n  kind: combat\n  attacker: Seekers\n  defender: Feinds\n",
      /^bad.yaml:5:13: unknown unit/,
    ],
    ["study: sensitivity\nscenario: nowhere.yaml\n", /^bad.yaml:2:11: nowhere.yaml: cannot read it/],
  ])("places the fault in %j", async (text, message) => {
    const { warpodds, path } = withDuels();
    writeFileSync(path("bad.yaml"), text);
    expect(await warpodds("study", "bad.yaml")).toEqual({
      status: 2,
      stdout: "",
      stderr: expect.stringMatching(message),
    });
  });
});

describe("the journal", () => {
  const STUDY = [
    "matrix",
    "Flamers",
    "Screamers",
    "Nurglings",
    "Fiends",
    "--template",
    "three.json",
    "--json",
    "--workers",
    "1",
  ];

  it("takes up a killed study, with the same bytes at the end, and is then removed", async () => {
    const { warpodds, folder, path } = withDuels();
    const study = [...STUDY, "--trials", "100"];
    const journals = () => readdirSync(folder).filter((name) => name.endsWith(".journal"));
    const diesEarly = new URL("dies-early.mjs", import.meta.url).href;
    const child = spawn(process.execPath, ["--import", diesEarly, CLI, ...study], { cwd: folder });
    expect(await once(child, "exit")).toEqual([null, "SIGKILL"]);
    appendFileSync(path(journals()[0]), "0123abcd 89abcdef [[0.5,");
    const resumed = await warpodds(...study);
    expect(resumed.stderr).toMatch(/^Resuming: .* has [1-9]\d* finished cells/);
    expect(journals()).toEqual([]);
    expect(await warpodds(...study)).toEqual({
      status: 0,
      stdout: resumed.stdout,
      stderr: expect.not.stringContaining("Resuming"),
    });
  });

  it("runs again only the cells that a named journal lacks, or holds damaged", async () => {
    const { warpodds, path } = withDuels();
    const run = () => warpodds(...STUDY, "--trials", "100", "--journal", "cells.log");
    const lines = () => readFileSync(path("cells.log"), "utf8").split("\n").filter(Boolean);
    const { stdout } = await run();
    const kept = lines();
    writeFileSync(path("cells.log"), kept.with(1, kept[1].replace("[[", "[[1")).slice(0, -2).join("\n"));
    expect((await run()).stdout).toBe(stdout);
    expect(lines()).toHaveLength(kept.length + 1);
  });

  it("leaves another file alone", async () => {
    const { warpodds, path } = withDuels();
    expect(await warpodds(...STUDY, "--journal", "four.json")).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("not a warpodds journal"),
    });
    expect(JSON.parse(readFileSync(path("four.json"), "utf8")).attacker).toBe("4 Bloodcrushers");
  });
});
