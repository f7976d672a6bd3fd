import { existsSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { describe, expect, it } from "vitest";
import { armyYaml } from "../../src/battlescribe/roster/yaml.js";
import { readRoster, resolveScenario, writeList } from "../../src/index.js";
import { LIMITS } from "../../src/input/limits.js";
import { loadCatalogues } from "../../src/node/index.js";
import { HTML } from "./typed.js";

const LIST = "Lord of Change, ML3, Warlord - 250\n2x3 Nurglings\n10 Bloodletters, icon\nAegis Defence Line 50";
const read = (text, options) => readRoster({ name: "mine.txt", bytes: new TextEncoder().encode(text) }, options);
const brief = ({ name, points, units, skipped }) => ({ name, points, units, skipped });

describe("a typed list as a roster", () => {
  it("has the units that a scenario's requests make", async () => {
    const sources = { rosters: new Map([["mine.txt", await read("10 Bloodletters, icon\n3 Nurglings")]]) };
    const fight = (attacker) =>
      resolveScenario({ kind: "combat", attacker, defender: "Ork Boyz" }, { sources }).attacker;
    expect(fight({ roster: "mine.txt" })).toEqual(fight([{ unit: "Bloodletters", upgrades: ["Icon"] }, "Nurglings"]));
    expect(fight({ roster: "mine.txt", unit: "Bloodletters", models: 12 })[0].points).toBe(130);
  });

  it("warns of its points with their line, and of being illegal", async () => {
    const warnings = [];
    (await read("Lord of Change - 250")).army({}, { warning: (_, message) => warnings.push(message) });
    expect(warnings).toEqual([
      "mine.txt:1: The list has 250 points for Lord of Change, and it costs 230 here.",
      expect.stringMatching(/not legal as a Combined Arms Detachment.*2 Troops/),
    ]);
  });

  it("is the same with Windows line ends and a byte-order mark", async () => {
    expect(brief((await read(`\ufeff${LIST.replaceAll("\n", "\r\n")}`)).army())).toEqual(
      brief((await read(LIST)).army()),
    );
  });

  it.each(
    [
      ["", /no unit was found/],
      ["Skarbrand\n3 Nurglinks", /mine.txt:2: .*"Nurglings"/],
      ["S\0k\0a\0r\0", /UTF-8/],
      ["kind: combat\nattacker: Bloodletters", /no army/],
      ["x".repeat(LIMITS.fileBytes + 1), /limit of 1,000,000/],
      ["\n".repeat(LIMITS.listLines + 1), /10,000 lines/],
      ["Nurglings ".repeat(600), /mine.txt:1: .*5,000 characters/],
      ["Skull Cannon\n".repeat(101), /100 units/],
    ].map((row) => row.toReversed()),
  )("is refused with %s", async (message, text) => {
    await expect(read(text)).rejects.toThrow(message);
  });
});

it("reads back the YAML and the JSON that import writes", async () => {
  const ros = await readRoster({
    name: "a.ros",
    bytes: readFileSync(new URL("../../scenarios/rosters/four-powers.ros", import.meta.url)),
  });
  for (const army of [(await read(LIST)).army(), ros.army()]) {
    for (const text of [armyYaml(army), JSON.stringify(army)])
      expect(brief((await read(text)).army())).toEqual(brief(army));
  }
});

const shared = fileURLToPath(new URL("../../../shared/battlescribe/catalogues/", import.meta.url));

describe.skipIf(!existsSync(shared))("with catalogues", () => {
  it("finds their units and upgrades, by the library's nicknames too", async () => {
    const catalogues = await loadCatalogues(
      ["Chaos Daemons (40K) - Codex.catz", "Necrons - Codex (2015).catz"].map((name) => shared + name),
    );
    const points = async (text) => (await read(text, { catalogues })).army().units.map((unit) => unit.points);
    expect(await points("LoC, ML3, 2 GR\n12 Daemonettes, champion\nTz Herald, grimoire\n5 Deathmarks")).toEqual([
      295, 113, 75, 90,
    ]);
    expect(await points(HTML)).toEqual([120, 145, 112]);
    const { list } = (await read("5 Lychguard\nTz Herald, grimoire\n11 Pinks", { catalogues })).army();
    const text = writeList(list, { edition: 7, sources: { catalogues } });
    expect((await read(text, { catalogues })).army().list).toEqual(list);
  });
});
