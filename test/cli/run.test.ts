import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { analyze, renderReport } from "../../src/index.js";
import { alternativesOf } from "../../src/study/alternatives.js";
import { CLI, workspace } from "../support/command.js";
import { sample } from "../support/scenarios.js";

const FEW = ["--trials", "1000"];

it("prints the answer first, and writes reports/STEM.html", async () => {
  const { warpodds, path } = workspace();
  const { status, stdout, stderr } = await warpodds("run", "instability.yaml");
  expect([status, stderr]).toEqual([0, ""]);
  expect(stdout).toMatch(
    /^Beaten by 3, the Daemonettes lose .*1,000,000 trials.*Report: reports.instability\.html\n$/s,
  );
  expect(readFileSync(path("reports/instability.html"), "utf8")).toMatch(/<\/html>\n$/);
});

it("does nothing that makes V8 check every array at every use", () => {
  const args = ["--trace-protector-invalidation", CLI, "run", "combat.yaml", ...FEW, "--json"];
  const printed = execFileSync(process.execPath, args, { cwd: workspace().folder, encoding: "utf8" });
  expect(printed).not.toMatch(/Invalidating protector/);
});

it("prints the library's results with --json, and writes a report only with --out", async () => {
  const { warpodds, path } = workspace();
  const args = ["run", "combat.yaml", "--json", "--seed", "mine", "--method", "reference", ...FEW];
  const results = await analyze(sample("combat"), { seed: "mine", method: "reference", trials: 1000 });
  expect((await warpodds(...args)).stdout).toBe(`${JSON.stringify(results)}\n`);
  expect(existsSync(path("reports"))).toBe(false);
  expect(JSON.parse((await warpodds(...args, "--out", "a/b.html", "--static")).stdout)).toEqual(results);
  expect(readFileSync(path("a/b.html"), "utf8").replace(/<!-- warpodds job .*? -->/, "")).toBe(
    await renderReport(results, { static: true, file: "combat.yaml", alternatives: await alternativesOf(results) }),
  );
});

it("takes several files: a line of JSON each, and --out is a folder", async () => {
  const { warpodds, path } = workspace();
  mkdirSync(path("other"));
  writeFileSync(path("other/shooting.yaml"), readFileSync(path("summoning.yaml")));
  const { stdout } = await warpodds("run", "shooting.yaml", "other/shooting.yaml", "--json", "--out", "out", ...FEW);
  expect(
    stdout
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line).kind),
  ).toEqual(["shooting", "summoning"]);
  expect(readdirSync(path("out")).sort()).toEqual(["shooting-2.html", "shooting.html"]);
});

it("says on standard error which method auto chose, and which flags did nothing", async () => {
  const { stdout, stderr } = await workspace().warpodds(
    "run",
    "instability.yaml",
    "--method",
    "auto",
    "--json",
    ...FEW,
  );
  expect(JSON.parse(stdout).method).toBe("exact");
  expect(stderr).toMatch(/--trials had no effect.*solved exactly/s);
});

it("reads --precision as a percentage", async () => {
  const { stdout } = await workspace().warpodds("run", "instability.yaml", "--precision", "0.1%", "--json");
  expect(JSON.parse(stdout).precision).toBe(0.001);
});

it.each(["100,003", "1,200,003"])("gives the same bytes for %s trials on 1, 2 and 7 workers", async (trials) => {
  const { warpodds } = workspace();
  const on = (workers) =>
    warpodds("run", "combat.yaml", "deep-strike.yaml", "--json", "--trials", trials, "--workers", workers);
  const one = await on("1");
  expect(JSON.parse(one.stdout.split("\n")[0]).trials).toBe(Number(trials.replaceAll(",", "")));
  expect(await on("2")).toEqual(one);
  expect(await on("7")).toEqual(one);
});

it("redraws a saved result as it was first drawn", async () => {
  const { warpodds, path } = workspace();
  const { stdout } = await warpodds("run", "combat.yaml", "--json", "--out", "first.html", ...FEW);
  writeFileSync(path("saved.json"), stdout);
  expect((await warpodds("report", "saved.json")).status).toBe(0);
  // A results file does not know its scenario's path, so only the command at the end differs.
  const [first, again] = ["first.html", "reports/saved.html"].map((name) =>
    readFileSync(path(name), "utf8").split("Run it again"),
  );
  expect(again[0]).toBe(first[0]);
  expect(again[1]).toContain("--trials 1000 --seed warpodds");
});

it("traces the trial that --where asks for", async () => {
  const { status, stdout } = await workspace().warpodds("trace", "combat.yaml", "--where", "banished");
  expect(status).toBe(0);
  expect(stdout).toMatch(/^Trial .*Banished/s);
});

describe("bad input", () => {
  it.each([
    ["run missing.yaml", /missing\.yaml.*no such file/],
    ["run .", /folder/],
    ["run combat.yaml bad.yaml", /bad\.yaml:2:1.*lostBy/],
    ["run", /missing required argument.*For example:\n {2}warpodds run /s],
    ["combat.yaml", /warpodds run combat\.yaml/],
    ["init brawl", /^error: unknown kind/],
    ["map deep-strike.yaml --catalogue missing.cat", /missing\.cat.*no such file/],
    ["trace combat.yaml --where wins", /Did you mean "attackerWins"/],
    ["rnu combat.yaml", /Did you mean run/],
    ["run combat.yaml --trails 5", /--trials/],
    ["run combat.yaml --trials 0", /whole number/],
    ["run combat.yaml --workers many", /whole number/],
    ["run combat.yaml --method guess", /monte-carlo/],
    ["run combat.yaml --precision 1", /percentage/],
    ["run combat.yaml --out combat.yaml", /--out/],
    ["run combat.yaml shooting.yaml --out one.html", /folder/],
    ["trace combat.yaml --where victory", /attackerWins/],
    ["report combat.yaml", /combat\.yaml.*results file/],
  ])("warpodds %s exits with 2, a message and nothing written", async (command, message) => {
    const { warpodds, path, folder } = workspace();
    writeFileSync(path("bad.yaml"), "kind: instability\nlostBi: 3\nunit: { unit: Daemonettes }\n");
    const before = readdirSync(folder);
    const { status, stdout, stderr } = await warpodds(...command.split(" "));
    expect([status, stdout]).toEqual([2, ""]);
    expect(stderr).toMatch(message);
    expect(stderr).not.toMatch(/^\s+at /m);
    expect(readdirSync(folder)).toEqual(before);
  });
});

it.each(["--help", "--version"])("%s exits with 0", async (flag) => {
  expect(await workspace().warpodds(flag)).toMatchObject({
    status: 0,
    stderr: "",
    stdout: expect.stringMatching(/\w/),
  });
});

it.each([
  ["as it draws a report", "== instability.yaml =="],
  ["as its workers sample", "Report: "],
])("leaves only whole files after Ctrl-C %s", async (_, cue) => {
  const { folder, path } = workspace();
  writeFileSync(path("long.yaml"), `${readFileSync(path("combat.yaml"))}trials: 1e12\n`);
  mkdirSync(path("reports"));
  for (const name of ["instability", "long"]) writeFileSync(path(`reports/${name}.html`), "<html>earlier</html>\n");
  const child = spawn(process.execPath, [CLI, "run", "instability.yaml", "long.yaml", "--workers", "2", "--force"], {
    cwd: folder,
  });
  child.stdout.on("data", (text) => String(text).includes(cue) && child.kill("SIGINT"));
  const [status, signal] = await once(child, "exit");
  expect(signal === "SIGINT" || status === 130).toBe(true);
  expect(readdirSync(path("reports")).sort()).toEqual(["instability.html", "long.html"]);
  expect(readFileSync(path("reports/instability.html"), "utf8")).toMatch(/<\/html>\n$/);
  expect(readFileSync(path("reports/long.html"), "utf8")).toContain("earlier");
});
