import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { afterAll, describe, expect, it } from "vitest";
import { catalogueXml, entry, gameXml, hull, rosterXml, rule, selection, stats, zipped } from "./xml.js";

const CLI = fileURLToPath(new URL("../../dist/cli.js", import.meta.url));
const folder = mkdtempSync(join(tmpdir(), "warpodds-"));
afterAll(() => rmSync(folder, { recursive: true }));

function write(name, contents) {
  mkdirSync(dirname(join(folder, name)), { recursive: true });
  writeFileSync(join(folder, name), contents);
}
const warpodds = (...words) => spawnSync(process.execPath, [CLI, ...words], { cwd: folder, encoding: "utf8" });
const json = (...words) => JSON.parse(warpodds(...words, "--json").stdout);

const guards = selection("Guards", { number: 5, points: 50 }, stats("Guard"), rule("Grudge"));
write(
  "lists/army.rosz",
  zipped("", { "army.ros": rosterXml([guards, selection("Tank", { points: 35 }, hull("Tank"))]) }).bytes,
);
write("blank.ros", rosterXml([selection("Seer", {}, stats("Seer", "Infantry|4|4|4||1|4|1|8|3+"))]));
write("other.ros", rosterXml([guards], { gameSystemId: "x", gameSystemName: "Kill Team" }));
const mob = entry(
  "Mob",
  { type: "unit" },
  entry("Thug", { points: 6, min: 5, max: 10 }, stats("Thug")),
  entry("Iron Halo", { points: 15, max: 1 }),
);
write("data/gang.catz", zipped("", { "gang.cat": catalogueXml([mob]) }).bytes);
write("data/game.gst", gameXml());
write("lone/gang.cat", catalogueXml([mob]));

describe("BattleScribe on the command line", { timeout: 120_000 }, () => {
  it("imports a roster as JSON", () => {
    const imported = json("import", "lists/army.rosz");
    expect(Object.keys(imported)).toEqual(["name", "points", "units", "skipped"]);
    expect(imported).toMatchObject({
      name: "army",
      points: 85,
      units: [{ points: 50 }, { name: "Tank", points: 35 }],
      skipped: [],
    });
  });

  it("imports YAML that runs as the roster does, with paths relative to the scenario", () => {
    const head = "kind: combat\ntrials: 500\ncatalogues: ../data\ndefender: {unit: Mob, models: 6}\nattacker:";
    write("lists/pasted.yaml", `${head}\n${warpodds("import", "lists/army.rosz").stdout}`);
    write("lists/named.yaml", `${head} {roster: army.rosz}`);
    const results = json("run", "lists/named.yaml");
    expect(json("run", "lists/pasted.yaml")).toEqual(results);
    expect(results.unmodelled).toContain("Grudge");
    expect(JSON.stringify(results.scenario)).not.toMatch(/"(roster|unit|catalogues)"/);
  });

  it("takes effects from a file", () => {
    write("seer.yaml", "Seer: {profile: {T: 4}}");
    expect(json("import", "blank.ros", "--effects", "seer.yaml").units[0].models[0].profile.t).toBe(4);
  });

  it("shows a catalogue's unit, with the game system beside it, and lists them all", () => {
    const unit = json("units", "Mob", "--catalogue", "data/gang.catz", "--models", "7", "--upgrade", "iron halo");
    expect(unit).toMatchObject({ points: 57, models: [{ count: 7, profile: { inv: "4+" } }] });
    expect(warpodds("units", "Mob", "--catalogue", "data").stdout).toContain("Iron Halo (15)");
    expect(warpodds("units", "--catalogue", "data").stdout).toContain("1 (100.0%) can run");
  });

  it("reviews a roster, alike on any number of threads", () => {
    const words = ["review", "lists/army.rosz", "--against", "lists/army.rosz", "--trials", "100", "--games", "6"];
    expect(json(...words, "--workers", "2")).toEqual(json(...words, "--workers", "1"));
    expect(existsSync(join(folder, "reports"))).toBe(false);
    expect(warpodds(...words).stdout).toContain("Report: reports/army.html");
    expect(existsSync(join(folder, "reports/army.html"))).toBe(true);
  });

  write("lost.yaml", "kind: combat\nattacker: {roster: lost.rosz}\ndefender: Conscripts");
  write("typo.yaml", "\nGrudg: Hatred");

  it.each([
    [["import", "blank.ros"], /blank\.ros: .*no Toughness \(T\) for Seer/],
    [["import", "other.ros"], /other\.ros: this roster is for Kill Team/],
    [
      ["import", "lists/army.rosz", "--effects", "typo.yaml"],
      /typo\.yaml:2:1: nothing in this roster is named "Grudg"/,
    ],
    [["import", "lists/army.rosz", "--out", "lists/army.rosz"], /would replace/],
    [["units", "Mob", "--catalogue", "lone/gang.cat"], /its game system is missing/],
    [["units", "Mob", "--catalogue", "lists"], /the folder has no \.cat/],
    [["units", "Mop", "--catalogue", "data"], /Did you mean "Mob"/],
    [["run", "lost.yaml"], /lost\.yaml:2:20: lost\.rosz: cannot read it/],
  ])("refuses %j", (words, message) => {
    const { status, stdout, stderr } = warpodds(...words);
    expect([status, stdout]).toEqual([2, ""]);
    expect(stderr).toMatch(message);
  });
});
