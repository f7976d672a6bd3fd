// These read the BSData community's files, which are not ours to keep. They run where ../shared has them.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { describe, expect, it } from "vitest";
import { armyYaml } from "../../src/battlescribe/roster/yaml.js";
import { loadCatalogues, loadRoster } from "../../src/node/battlescribe.js";
import { analyze } from "../../src/run/analyze.js";
import { parseScenario } from "../../src/scenario/parse.js";
import { resolveScenario } from "../../src/scenario/resolve.js";
import { checkUnit, sharesOf } from "./checker.js";
import { built } from "./xml.js";

const ROOT = fileURLToPath(new URL("../../../shared/battlescribe/", import.meta.url));
const absent = !existsSync(ROOT);
const SLOW = 300_000;

const opened = new Map();
function catalogue(name) {
  if (!opened.has(name)) opened.set(name, loadCatalogues([`${ROOT}catalogues/${name}`]));
  return opened.get(name);
}

const fight = (attacker, options) =>
  analyze(resolveScenario({ kind: "combat", attacker, defender: "Bloodletters", trials: 2 }, options), {
    details: false,
  });

/** Models by name and stat line, however their weapons divide them. */
function tally(models) {
  const counts = {};
  for (const [key, count] of models) counts[key] = (counts[key] ?? 0) + count;
  return counts;
}

describe.skipIf(absent)("BSData's catalogues", () => {
  it(
    "give the expected points and stat lines",
    async () => {
      const { cases } = JSON.parse(readFileSync(`${ROOT}expected-units.json`, "utf8"));
      expect(cases).toHaveLength(15);
      for (const { file, unit: name, modelCount, picks, points, models } of cases) {
        const whole = Object.entries(picks).map(([path, count]) => (count > 1 ? { name: path, count } : path));
        const bare = Object.entries(picks).flatMap(([path, count]) => (count > 1 ? [] : path.split("/").at(-1)));
        for (const upgrades of [whole, bare]) {
          const { unit, errors } = built(await catalogue(`${file}z`), name, { models: modelCount, upgrades });
          expect([name, errors, unit?.points]).toEqual([name, [], points]);
          const got = unit.models.map(({ name, count, profile: { ws, bs, s, t, w, i, a, ld, sv = "-", inv } }) => [
            [name, ws, bs, s, t, w, i, a, ld, inv ? `${sv}/${inv}+` : sv].join(),
            count,
          ]);
          const wanted = models.map(({ count, ...line }) => [Object.values(line).join(), count]);
          expect(tally(got)).toEqual(tally(wanted));
        }
      }
    },
    SLOW,
  );

  it(
    "have units that pass the checks with no answer key, nearly all run, and half have nothing unmodelled",
    async () => {
      const [faults, units] = [[], []];
      for (const file of readdirSync(`${ROOT}catalogues`).filter((name) => name.endsWith(".catz"))) {
        const source = await catalogue(file);
        for (const name of source.names()) {
          const checked = checkUnit(source, name, 0);
          faults.push(...checked.faults.map(({ check }) => `${name}: ${check}`));
          units.push(checked.unit);
          if (typeof checked.unit === "string") expect(checked.unit).toMatch(/the file gives no|the limit is/);
          else expect((await fight(checked.unit)).scenario.attacker).toEqual([checked.unit]);
        }
      }
      // The catalogue arms Assault Terminators with claws and a Librarian with a stave, and the library with hammers and a sword.
      // Its Blue Scribes have A1 and Ld8, and the codex has A2 and Ld7.
      const differ = ["Terminator Assault Squad", "Librarian", "The Blue Scribes"].map(
        (name) => `${name}: unlike the built-in unit`,
      );
      expect(faults.filter((fault) => !differ.includes(fault))).toEqual([]);
      expect(units.length).toBeGreaterThan(600);
      expect(sharesOf(units).run).toBeGreaterThanOrEqual(0.95);
      expect(sharesOf(units).whole).toBeGreaterThanOrEqual(0.5);
    },
    SLOW,
  );

  it(
    "give a winged Hive Tyrant two guns, a Prince his Mastery Level, and Ku'gath his Poisoned",
    async () => {
      const guns = { name: "Twin-linked Devourer with Brainleech Worms", count: 2 };
      const tyranids = await catalogue("Tyranids - Codex.catz");
      expect(built(tyranids, "Hive Tyrant", { upgrades: ["Wings", guns] }).unit.models).toMatchObject([
        { type: "Flying Monstrous Creature", ranged: [{ rules: ["Twin-linked"] }, { rules: ["Twin-linked"] }] },
      ]);
      const daemons = await catalogue("Chaos Daemons (40K) - Codex.catz");
      const prince = built(daemons, "Daemon Prince of Tzeentch", { upgrades: ["Mastery 3"] }).unit;
      expect(prince.models[0].masteryLevel).toBe(3);
      const herald = built(daemons, "Herald of Tzeentch", { upgrades: ["Disc of Tzeentch"] });
      expect(herald.unit.models[0].profile).toMatchObject({ t: 4, w: 3, a: 3 });
      expect(herald.warnings).toEqual([expect.stringContaining("the codex's Wounds 3")]);
      expect(built(daemons, "Herald of Tzeentch").unit.rules).toContain("Divination Discipline");
      expect(built(daemons, "Ku'gath").unit.rules).toContain("Poisoned (4+)");
      expect(built(daemons, "Exalted Flamer of Tzeentch").unit.rules).toContain("Daemon of Tzeentch");
      expect(built(daemons, "The Blue Scribes").warnings).toEqual([expect.stringContaining("Attacks 1 for 2")]);
    },
    SLOW,
  );

  it(
    "give a Pink Horror 7 saves in 18, and ten models with a champion",
    async () => {
      const sources = { catalogues: await catalogue("Chaos Daemons (40K) - Codex.catz") };
      const profile = { ws: 1, bs: 5, s: 3, t: 3, w: 1, i: 1, a: 1, ld: 7 };
      const attacker = { models: 1, profile, ranged: { range: 12, s: 5, type: "Assault 1" } };
      const defender = { unit: "Pink Horrors", models: 10, upgrades: ["Iridescent Horror"] };
      const scenario = resolveScenario({ kind: "shooting", range: 6, attacker, defender }, { sources });
      expect(scenario.defender[0].models.map(({ count }) => count)).toEqual([9, 1]);
      const { metrics } = await analyze(scenario, { method: "exact" });
      expect(1 - metrics.wounds.mean / (25 / 36)).toBeCloseTo(7 / 18, 9);
    },
    SLOW,
  );
});

const FAULTS = `${ROOT}../faults/import/`;

describe.skipIf(!existsSync(FAULTS))("files that were once misread", () => {
  const loadouts = ({ models }) =>
    models.map(({ count, melee, ranged }) => `${count} ${[...melee, ...ranged].map(({ name }) => name).join(" + ")}`);
  const unitOf = async (name) => (await loadRoster(`${FAULTS}${name}.ros`)).army().units[0];

  it.each([
    ["twin-claws", ["5 Lightning Claw + Lightning Claw"]],
    ["two-guns-one-shot", ["1 Lance + Lance"]],
    ["one-pair-goes-to-all", ["4 Chainfist", "1 Lightning Claw + Lightning Claw"]],
    ["leader-gets-second-club", ["4 Club + Gun", "1 Club + Gun"]],
  ])("%s has %j", async (name, expected) => {
    expect(loadouts(await unitOf(name))).toEqual(expected);
  });

  it("give a banner's Feel No Pain to the unit, and Trackers a sword each", async () => {
    expect((await unitOf("unit-wide-feel-no-pain")).rules).toEqual(["Feel No Pain"]);
    expect(loadouts(built(await loadCatalogues([`${FAULTS}slot-per-model`]), "Trackers").unit)).toEqual(["5 Sword"]);
  });
});

describe.skipIf(absent)("real rosters", () => {
  const roster = (name) => loadRoster(`${ROOT}rosters/${name}`);

  it.each([
    ["40k7/Necron 1845.rosz", 1845, 8],
    ["hh1/Berserker Assault.rosz", 1022, 6],
    ["hh1/Blood Angels.rosz", 2342, 8],
    ["hh1/Ironhands.rosz", 1577, 8],
    ["hh1/Ravenguard.rosz", 1952, 8],
    ["hh1/HH_Test.ros", 1715, 11],
    ["hh1/TraitorTest.ros", 1500, 10],
  ])(
    "%s adds up to %i, and its YAML runs",
    async (name, total, count) => {
      const army = (await roster(name)).army();
      expect([army.points, army.units.length]).toEqual([total, count]);
      expect([...army.units, ...army.skipped].reduce((sum, { points }) => sum + points, 0)).toBe(total);
      expect(army.skipped.map((each) => each.name)).not.toContain("Unaccounted points");
      const { attacker } = parseScenario(`kind: combat\ndefender: Bloodletters\nattacker:\n${armyYaml(army)}`);
      expect((await fight(attacker)).scenario.attacker).toEqual(army.units);
    },
    SLOW,
  );

  it("have ten Immortals at 170, and a Sorcerer with no Toughness", async () => {
    expect(built(await roster("40k7/Necron 1845.rosz"), "Immortals").unit).toMatchObject({
      points: 170,
      models: [{ count: 10 }],
    });
    expect((await roster("40k7/New Roster.rosz")).army().skipped[0].why).toContain("no Toughness (T) for Sorcerer");
  });

  it.each([
    ["CSMTest.rosz", "Warhammer 40,000 9th Edition"],
    ["Necrons 10e.rosz", "Warhammer 40,000 10th Edition"],
    ["HH2 - Dark Angels.rosz", "(HH V2) Horus Heresy (2022)"],
  ])("%s is refused by its game's name", async (name, game) => {
    await expect(roster(`refuse/${name}`)).rejects.toThrow(`this roster is for ${game}`);
  });
});
