import { describe, expect, it } from "vitest";
import { readCount } from "../../src/input/numbers.js";
import { parseDraft, parseScenario } from "../../src/scenario/parse.js";
import { resolveScenario } from "../../src/scenario/resolve.js";
import { attacker, combat, errorsOf, inline, PROFILE } from "./helpers.js";

const spellings = (table) => table.flatMap(([clean, ...typed]) => typed.map((text) => [text, clean]));
const profile = (fields) => attacker(combat(`unit: Conscripts, profile: {${fields}}`)).models[0].profile;
const gun = (fields) => attacker(inline(`ranged: {s: 4, ${fields}}`)).models[0].ranged[0];
const top = (lines) => parseScenario(`${inline()}${lines}`);

describe("values as people type them", () => {
  it.each(
    spellings([
      ["user", "User", "as user", "+0", "x1", '"-"'],
      ["user+2", "+2", '"+2"', "User +2", "S+2", "user + 2"],
      ["user-1", "-1", "S–1"],
      ["x2", "2x", "×2", "X2", "Sx2", "user x2"],
      [2, "2", '"2"', "S2"],
    ]),
  )("Strength %s is %s", (text, clean) => {
    expect(attacker(inline(`melee: {s: ${text}}`)).models[0].melee[0].s).toBe(clean);
  });

  it.each(
    spellings([
      [["3+", undefined], "3", "3+", '"3+"', "“3+”"],
      [["3+", "5+"], "3+/5++", "3+ / 5+", "3+ (5++)"],
      [[undefined, "4+"], "4++", '"-/4++"'],
      [[undefined, undefined], '"-"', "none", "None", "–", "7+"],
    ]),
  )("save %s is %j", (text, [sv, inv]) => {
    const read = profile(`sv: ${text}`);
    expect([read.sv, read.inv]).toEqual([sv, inv]);
  });

  it.each(
    spellings([
      [3, "3", "AP3", "ap 3"],
      [undefined, '"-"', "none", "AP-", "—"],
    ]),
  )("AP %s is %s", (text, ap) => {
    expect(gun(`range: 6, type: Pistol, ap: ${text}`).ap).toBe(ap);
  });

  it.each(['12"', "12”", "12″", "１２", "12''", "12 in", "12 inches", "12.0"])("range %s is 12", (text) => {
    expect(gun(`type: Pistol, range: ${text}`).range).toBe(12);
  });

  it.each(
    spellings([
      ["Rapid Fire", "rapid-fire", "RapidFire", "rapid_fire"],
      ["Assault 2", "assault2", "ASSAULT-2"],
      ["Heavy D6", "heavy d6", "Heavy 1D6"],
    ]),
  )("weapon type %s is %s", (text, clean) => {
    expect(gun(`range: 6, type: ${text}`).type).toBe(clean);
  });

  it.each(
    spellings([
      ["D3+1", "d3+1", "1D3 + 1", "1+d3"],
      ["2D6", "2d6"],
      [3, '"3"'],
    ]),
  )("Attacks %s are %s", (text, a) => {
    expect(profile(`a: ${text}`).a).toBe(a);
  });

  it.each(["32mm", "32 mm", "32", "32MM round"])("base %s", (text) => {
    expect(attacker(inline(`base: ${text}`)).base).toBe("32mm");
  });

  it.each([
    ["Jump", "Jump Infantry", false],
    ["beasts", "Beast", false],
    ["Infantry (Character)", "Infantry", true],
  ])("type %s", (text, type, character) => {
    expect(attacker(inline(`type: ${text}`)).models[0]).toMatchObject({ type, character });
  });

  it.each([
    "[feel no pain(5+), furious-charge]",
    '"FNP 5+, Furious Charge"',
    "[Feel No Pain: 5+, Furious Charge, furious charge]",
  ])("rules %s", (text) => {
    expect(attacker(inline(`rules: ${text}`)).rules).toEqual(["Feel No Pain (5+)", "Furious Charge"]);
  });

  it.each(["4 4 4 4 1 4 1 8", "WS4 BS4 S4 T4 W1 I4 A1 Ld 8", PROFILE.toUpperCase()])("profile %s", (text) => {
    expect(attacker(combat(`name: Marines, models: 5, profile: ${text}`))).toEqual(attacker(inline()));
  });

  it.each([
    ["trials: 1e5", { trials: 100_000 }],
    ["Trials: 2,000,000", { trials: 2_000_000 }],
    ['name: "\\e[32mGreen\\e[0m"\nspawned: ｓｔａｙ-ｏｕｔ', { name: "Green", spawned: "stay-out" }],
    ["edition: 6th", { edition: 6 }],
    ["charge: No", { charge: false }],
    ["charge through cover: yes", { chargeThroughCover: true }],
    ["spawned: Stay Out", { spawned: "stay-out" }],
    ["seed: 007\nname: 1.50", { seed: "007", name: "1.50" }],
    ["name: “Rend\u00a0and tear”", { name: "Rend and tear" }],
    ["readings: {leadership-floor: None}", { readings: { leadershipFloor: "none", countersFromStepOne: true } }],
    ["$schema: scenario.schema.json\n---\n", { kind: "combat" }],
  ])("%s", (lines, fields) => {
    expect(top(lines)).toMatchObject(fields);
  });

  it("reads a unit from its name and size, in place or beside it", () => {
    const clean = parseScenario("kind: instability\nunit: {unit: Bloodletters, models: 12}");
    for (const unit of ["12 Bloodletters", "Bloodletters x12", "Bloodletters\nmodels: 12", "[12x Bloodletters]"]) {
      expect(parseScenario(`Kind: Instability\nunit: ${unit}`)).toEqual(clean);
    }
  });

  it("reads positions, tables and chances", () => {
    const start = "kind: summoning\nunit: Bloodletter Pack\n";
    expect(parseScenario(`${start}host: {at: {Y: 4, x: 5"}}\ntoward: 20, 4\nhost survival: 80%\ntable: 48x48`)).toEqual(
      parseScenario(`${start}host: {at: [5, 4]}\ntoward: [20, 4]\nhostSurvival: 0.8\ntable: {width: 48}`),
    );
  });

  it("reads anchors and merge keys", () => {
    const { attacker: units } = parseScenario(
      "kind: combat\ndefender: Nurglings\nattacker:\n- &a {unit: Bloodletters, models: 12}\n- {<<: *a, models: 14}",
    );
    expect(units.map(({ name, models }) => [name, models[0].count])).toEqual([
      ["Bloodletters", 12],
      ["Bloodletters", 14],
    ]);
  });

  it.each(["t: +1", "a: +1", "ws: 3+", "sv: 1+", "a: D8", "t: 4.5"])("does not guess at %s", (fields) => {
    expect(errorsOf(combat(`unit: Conscripts, profile: {${fields}}`))).toEqual([expect.stringContaining("must be")]);
  });
});

describe("defaults", () => {
  it("are all filled in", () => {
    expect(top("")).toMatchObject({
      edition: 7,
      trials: 1e6,
      seed: "warpodds",
      rounds: 12,
      charge: true,
      spawned: "fight",
    });
    expect(parseScenario("kind: summoning\nunit: Horror Pack\nhost: {at: [9, 9]}\ntoward: [9, 20]")).toMatchObject({
      edition: 3,
      turns: 6,
      hostSurvival: 1,
      host: { base: "25mm", rules: [] },
      table: { width: 72, depth: 48 },
      terrain: [],
    });
  });
});

describe("a draft", () => {
  const text = "KIND: Combat\nAttacker:\n  Unit: Bloodletters\n  Models: 12\n  melee: {S: +2}\n";

  it("is clean, and neither resolved nor complete", () => {
    expect(parseDraft(text).data).toEqual({
      kind: "combat",
      attacker: [{ unit: "Bloodletters", models: 12, melee: [{ s: "user+2" }] }],
    });
  });

  it("locates clean paths, also for a variant's problems", () => {
    const { data, locate } = parseDraft(text, { file: "a.yaml" });
    expect(locate(["attacker", 0, "melee", 0, "s"])).toEqual({ file: "a.yaml", line: 5, column: 14 });
    data.attacker[0].models = 0;
    expect(() => resolveScenario({ ...data, defender: "Nurglings" }, { locate })).toThrow("a.yaml:4:11: models is");
  });
});

describe("readCount", () => {
  it.each(["1e6", "1E+6", "1,000,000", "1_000_000", "1 000 000", " 1000000 ", "1M", "1000k"])("reads %s", (text) => {
    expect(readCount(text)).toBe(1_000_000);
  });

  it.each(["", "1.5", "-3", "1,5", "100.000", "1.000.000", "0x10", "1e999", "many", "e6"])("refuses %j", (text) => {
    expect(readCount(text)).toBeUndefined();
  });
});
