import { fileURLToPath } from "node:url";
import { describe, expect, it } from "vitest";
import { filesOf } from "../../src/cli/studies/files.js";
import { fairPoints, matrix, resolveScenario } from "../../src/index.js";
import { loadRoster } from "../../src/node/battlescribe.js";
import { rankingCsv } from "../../src/report/studies/csv.js";
import { studyView } from "../../src/report/studies/view.js";
import { rootOf } from "../../src/study/break-even.js";
import { USUAL_UPGRADES } from "../../src/study/matchups/as-played.js";
import { costOf } from "../../src/study/matchups/entrant.js";
import { exactly, recording, refusal, troops } from "./support.js";

const template = { rounds: 2 };
const sizes = (units) => units.map(({ models }) => models.reduce((total, { count }) => total + count, 0)).join("+");
const [elite, levy] = [troops("Elite", 2, 80, { ws: 5, s: 5, a: 2 }), troops("Levy", 3, 50)];

async function armies(spec) {
  const { cells, runner } = recording();
  const study = await matrix({ template, trials: 1000, frontage: "all", ...spec }, { runner });
  const charges = cells
    .map(({ scenario }) => scenario)
    .filter(({ attacker }) => attacker[0].name === study.ranking[0].name);
  return {
    study,
    fielded: charges.map(({ attacker, defender, trials }) => [sizes(attacker), sizes(defender), trials]),
  };
}

describe("equal points", () => {
  it("splits large armies evenly, and shares a matchup's trials among the nearest sizes", async () => {
    // 200 points are 22 2/9 Daemonettes and 14 2/7 Marines.
    const { fielded } = await armies({ units: ["Daemonettes"], field: ["Tactical Squad"] });
    expect(fielded).toEqual([
      ["11+11", "7+7", 557],
      ["11+11", "8+7", 222],
      ["12+11", "7+7", 158],
      ["12+11", "8+7", 63],
    ]);
  });

  it("raises the budget to the dearer unit's smallest size", async () => {
    const { study, fielded } = await armies({ units: ["Skarbrand"], field: ["Terminator Assault Squad"] });
    expect([study.cells[0].budget, fielded]).toEqual([225, [["1", "5", 1000]]]);
  });

  it("pays for upgrades in every unit, and keeps a stated size", async () => {
    const units = [{ unit: "Bloodletters", upgrades: ["Icon of Chaos"] }];
    expect((await armies({ units, field: ["20 Hormagaunts"] })).fielded).toEqual([["19", "20+20", 1000]]);
  });

  it("mixes the exact answers of the nearest sizes", async () => {
    const { cells, ranking } = await matrix({ units: [elite], field: [levy], template, method: "exact" });
    // 2 1/2 Elite, in units of at most 2, against 4 Levy, in units of at most 3.
    const levies = [2, 2].map((models) => ({ ...levy, models }));
    const traded = async (attacking) => {
      const each = [[elite], [elite, { ...elite, models: 1 }]].map((own) =>
        exactly({
          kind: "combat",
          ...template,
          attacker: attacking ? own : levies,
          defender: attacking ? levies : own,
        }),
      );
      return (await Promise.all(each)).reduce((sum, { metrics }) => sum + metrics.pointsTraded.mean / 2, 0);
    };
    const [charging, charged] = [await traded(true), await traded(false)];
    expect(cells.map(({ value }) => value)).toEqual([expect.closeTo(charging, 9), expect.closeTo(charged, 9)]);
    expect(ranking[0].value).toBeCloseTo((charging - charged) / 2 / 2, 9);
  });
});

describe("matrix", () => {
  it("ties a unit with its renamed copy, and with nothing else", async () => {
    const { ranking } = await matrix({ units: [elite, levy, { ...elite, name: "Copy" }], template, trials: 2000 });
    expect(Object.fromEntries(ranking.map(({ name, tier }) => [name, tier]))).toEqual({ Elite: 1, Copy: 1, Levy: 2 });
  });

  it("weighs a field", async () => {
    const score = async (field) =>
      (await matrix({ units: [elite], field, template, method: "exact" })).ranking[0].value;
    const tough = troops("Tough", 2, 100, { t: 6 });
    const mixed = await score([{ ...levy, weight: 3 }, tough]);
    expect(mixed).toBeCloseTo(0.75 * (await score([levy])) + 0.25 * (await score([tough])), 9);
  });

  it("shows what the frontage costs a horde", async () => {
    const { ranking, frontage } = await matrix({
      units: ["Ork Boyz"],
      field: ["Terminator Squad"],
      template: "combat",
      trials: 2000,
    });
    expect(frontage).toBe(10);
    expect(ranking[0].everyModelFighting.value).toBeGreaterThan(ranking[0].high);
  });

  it("takes its kind, edition and readings from a template", async () => {
    const { cells, runner } = recording();
    const shooting = { kind: "shooting", range: 12, edition: 6, attacker: "Conscripts", defender: "Conscripts" };
    const { ranking } = await matrix(
      { units: ["Tactical Squad", "Plaguebearers"], template: shooting, goal: "wounds", trials: 200 },
      { runner },
    );
    expect(cells[0].scenario).toMatchObject({ kind: "shooting", edition: 6, range: 12 });
    expect(ranking.map(({ name, value }) => [name, value > 0])).toEqual([
      ["Tactical Squad", true],
      ["Plaguebearers", false],
    ]);
  });

  it("sets units on the table of an engagement, where each keeps its own orders", async () => {
    const { cells, runner } = recording();
    const table = {
      kind: "engagement",
      turns: 2,
      attacker: { unit: "Seekers", at: [36, 20] },
      defender: { unit: "Conscripts", at: [36, 30] },
    };
    const study = await matrix(
      { units: ["Bloodletters"], field: ["Tactical Squad"], template: table, trials: 20 },
      { runner },
    );
    expect(cells[0].scenario).toMatchObject({ turns: 2, attacker: [{ name: "Bloodletters", at: [36, 20] }] });
    const { attacker, defender } = resolveScenario(cells[0].scenario);
    expect([study.kind, attacker[0].orders, defender[0].orders]).toEqual([
      "engagement",
      "assault",
      expect.stringMatching(/hold|shoot/),
    ]);
  });

  it("takes a whole roster as a field, each unit as it was bought", async () => {
    const file = fileURLToPath(new URL("../../scenarios/rosters/four-powers.ros", import.meta.url));
    const { units } = (await loadRoster(file)).army();
    const { field, cells } = await matrix({ units: [levy], field: [file], template, trials: 4 }, { files: filesOf() });
    expect(field).toHaveLength(units.length);
    const budgets = cells.filter(({ attacker }) => attacker === "Levy").map(({ budget }) => budget);
    expect(budgets).toEqual(units.map(({ points }) => Math.max(200, points)));
  });

  it("lowers what is good for the opponent", async () => {
    const { goal, ranking } = await matrix({ units: [levy, elite], template, goal: "defenderWins", trials: 500 });
    expect([goal.direction, ranking[0].name]).toEqual(["lower", "Elite"]);
  });

  it("meets the built-in opponents by that name, and in melee only those that strike blows", async () => {
    const runner = async ({ names }) => names.map(() => [0, 0]);
    const fieldIn = async (template) =>
      (await matrix({ units: [elite], field: "opponents", template }, { runner })).field.map(({ name }) => name);
    const [table, melee] = [await fieldIn("duel"), await fieldIn("combat")];
    expect(table).toEqual(expect.arrayContaining(["Tactical Squad", "Rhino", "Wraithknight", "Knight Paladin"]));
    expect(table.filter((name) => !melee.includes(name)).sort()).toEqual([
      "Drop Pod",
      "Land Raider",
      "Rhino",
      "Stormtalon Gunship",
    ]);
  });

  it.each([
    [{ units: ["Bloodleters", "Seekers"] }, /units.0.unit: unknown unit.*Bloodletters/],
    [{ units: ["Bloodletters"] }, /two different units/],
    [{ units: [{ ...levy, pointsPerModel: undefined }, elite] }, /Levy has no cost/],
    [{ units: [{ ...levy, weight: 2 }, elite] }, /only a unit of the field has a weight/],
    [{ units: [troops("Flea", 1, 1)], field: [elite] }, /more units than a side can have/],
    [{ template: { kind: "instability", unit: "Bloodletters" } }, /no opponent/],
    [{ template: "combat.yaml" }, /files cannot be read here/],
  ])("refuses %j", async (spec, message) => {
    expect(await refusal(matrix({ ...spec, trials: 4 }))).toMatch(message);
  });
});

describe("a duel", () => {
  const namesIn = (units) => units.map(({ name }) => name);

  it("is the default, has each side go first, and credits the shooting that a melee leaves out", async () => {
    const spec = { units: ["Fire Warriors"], field: ["Hormagaunts"], trials: 30 };
    const { cells, runner } = recording();
    const [duel, melee] = [await matrix(spec, { runner }), await matrix({ ...spec, template: "combat" })];
    expect([duel.kind, melee.kind]).toEqual(["engagement", "combat"]);
    const firsts = cells.map(({ scenario }) => scenario[scenario.first][0].name);
    expect(new Set(firsts)).toEqual(new Set(["Fire Warriors", "Hormagaunts"]));
    expect(duel.ranking[0].low).toBeGreaterThan(melee.ranking[0].high);
  });

  it("fields a Herald in a squad, a transport with one, and a Prince with its usual upgrades, at equal points", async () => {
    const cells = [];
    const runner = async (cell) => cells.push(cell) && cell.names.map(() => [0, 0]);
    const units = ["Herald of Khorne", "Rhino", "Daemon Prince of Nurgle", { unit: "Lord of Change", upgrades: [] }];
    const study = await matrix({ units, field: ["Conscripts"] }, { runner });
    expect(Object.fromEntries(study.ranking.map(({ name, fielded }) => [name, fielded]))).toEqual({
      "Herald of Khorne": expect.stringMatching(/^Juggernaut.*; joins Flesh Hounds/),
      Rhino: "carries Tactical Squad (10 models)",
      "Daemon Prince of Nurgle": expect.stringMatching(/^Daemonic Flight/),
      "Lord of Change": undefined,
    });
    expect(studyView(study).table.rows.map(([, name]) => name)).toContain("Herald of Khorne with Flesh Hounds");
    const played = (name) => resolveScenario(cells.find(({ scenario }) => scenario.attacker[0].name === name).scenario);
    expect(namesIn(played("Herald of Khorne").attacker)).toEqual(["Flesh Hounds"]);
    expect(played("Rhino").attacker.map(({ inside }) => inside)).toContain("Rhino");
    for (const { scenario } of cells) {
      const [ours, theirs] = [scenario.attacker, scenario.defender].map(costOf);
      expect(Math.abs(ours / theirs - 1)).toBeLessThan(0.04);
    }
  });

  it("serves for both of its units where a roll decides who goes first", async () => {
    let played = 0;
    const runner = async ({ names }) => ++played && names.map((_, index) => [played + index / 10, 1]);
    const units = Array.from({ length: 16 }, (_, index) => troops(`Unit ${index}`, 2, 100));
    const { cells } = await matrix({ units, frontage: "all" }, { runner });
    expect([played, cells.length]).toEqual([(16 * 17) / 2, 16 * 16]);
    const [one, other] = [cells[1], cells[16]];
    expect([other.attacker, other.value, other.attackerWins]).toEqual([one.defender, -one.value, one.defenderWins]);
  });

  it.each(Object.entries(USUAL_UPGRADES))("can give %s all its usual upgrades", (unit, upgrades) => {
    const warnings = [];
    resolveScenario(
      { kind: "combat", attacker: { unit, upgrades }, defender: levy },
      { onWarning: (each) => warnings.push(each) },
    );
    expect(warnings).toEqual([]);
  });

  it("prices a mispriced copy as its original", async () => {
    const original = { ...troops("Original", 5, 20), rules: ["Fearless"] };
    const [fair] = (
      await fairPoints({ units: [{ ...original, name: "Copy", pointsPerModel: 12 }], field: [original], trials: 100 })
    ).units;
    expect(fair.low).toBeLessThan(20);
    expect(fair.high).toBeGreaterThan(20);
    expect(fair.high - fair.low).toBeLessThan(8);
  });

  it("has no exact solution", async () => {
    expect(await refusal(matrix({ units: [levy, elite], method: "exact" }))).toMatch(/use the template combat/);
  });
});

describe("under the other readings of Split", () => {
  const splitters = { ...troops("Splitters", 2, 100), rules: ["Split Again", "Daemonic Instability"] };
  const spec = { units: [splitters], field: [troops("Foe", 2, 100, { a: 2 })], template, method: "exact" };
  const under = (reading) => ({ ...spec, template: { ...template, readings: { splitWhenTestRemovesUnit: reading } } });

  it.each([
    ["a matrix", matrix, ({ ranking }) => ranking[0], 1e-9],
    // The other readings get a rougher search, which stops within 7%.
    ["a fair cost", fairPoints, ({ units }) => units[0], 0.07],
  ])("%s is what a study with that reading gives", async (_, study, unitIn, within) => {
    const result = await study(spec);
    const { value: own, otherSplitReadings } = unitIn(result);
    expect(otherSplitReadings.map(({ reading }) => reading)).toEqual(["none", "allButBanished"]);
    for (const { reading, value } of otherSplitReadings)
      expect(Math.abs(value / unitIn(await study(under(reading))).value - 1)).toBeLessThan(within);
    expect(otherSplitReadings[0].value).toBeLessThan(own);
    expect(otherSplitReadings[1].value).toBeGreaterThan(own);
    expect(studyView(result).findings.join()).toMatch(/If instead none of them split: .*Splitters/);
  });
});

it("writes a ranking as CSV", async () => {
  const study = await matrix({ units: [{ ...levy, unmodelled: ["Luck", "Pluck"] }, elite], template, method: "exact" });
  const [heading, , last] = rankingCsv(study).trim().split("\n");
  expect(heading).toBe("rank,tier,unit,goal,score,low,high,cost,models,fielded,unmodelled");
  expect(last).toMatch(/^2,2,Levy,pointsTraded,(-[\d.]+,){3}150,3,,"Luck; Pluck"$/);
});

describe("fair points", () => {
  it("sets a cost beside its codex's, which is high against an overpriced field", async () => {
    const ratioAt = async (price) => {
      const field = [troops("Foe", 10, price, { ws: 4, t: 4, sv: "4+" })];
      return (await fairPoints({ units: ["Hormagaunts"], field, template, frontage: "all", trials: 40 })).units[0]
        .codex;
    };
    const [cheap, dear] = [await ratioAt(8), await ratioAt(24)];
    expect(dear.name).toBe("Tyranids");
    expect(dear.ratio).toBeGreaterThan(2 * cheap.ratio);
  });

  it("finds a root on either side, or says that there is none", async () => {
    const search = { start: 0, stride: 4, fine: 1 };
    const roots = await Promise.all(
      [37.25, -80.5, 500, -500].map((root) => rootOf(async (rung) => root - rung, [-100, 100], search)),
    );
    expect(roots).toEqual([37.25, -80.5, Infinity, -Infinity]);
  });

  it.each(["attackerWins", "defenderWins", "pointsTraded"])(
    "prices a mispriced copy as its original, by %s",
    async (goal) => {
      const original = troops("Original", 2, 100);
      const { units } = await fairPoints({
        units: [troops("Copy", 2, 70)],
        field: [original],
        template,
        goal,
        method: "exact",
      });
      // The nearest prices tried are 1% apart, and the two sides' armies change size between them.
      expect(Math.abs(units[0].value - 100)).toBeLessThan(0.5);
      expect(units[0].listPrice).toBe(70);
    },
  );

  it("gives a price at which the matrix finds wins and losses level, and a sampled interval round it", async () => {
    const spec = { field: [{ ...levy, weight: 2 }, troops("Tough", 2, 100, { t: 4 })], template };
    const [fair] = (await fairPoints({ ...spec, units: [elite], method: "exact" })).units;
    const { cells } = await matrix({ ...spec, units: [{ ...elite, pointsPerModel: fair.value }], method: "exact" });
    const lead = cells.reduce((sum, { attacker, defender, attackerWins, defenderWins }) => {
      const weight = [attacker, defender].includes("Levy") ? 1 / 3 : 1 / 6;
      return sum + weight * (attackerWins - defenderWins) * (attacker === "Elite" ? 1 : -1);
    }, 0);
    expect(Math.abs(lead)).toBeLessThan(0.002);
    const [sampled] = (await fairPoints({ ...spec, units: [elite], trials: 2000 })).units;
    expect(Math.abs(sampled.value - fair.value)).toBeLessThan(sampled.high - sampled.low);
    expect(sampled.high - sampled.low).toBeLessThan(fair.value / 10);
  });

  it("gives a bound and no figure for a unit that can never win", async () => {
    const field = [{ ...troops("Wall", 2, 100, { t: 10, a: 3 }), rules: ["Fearless"] }];
    const { units } = await fairPoints({ units: [levy], field, template: { rounds: 40 }, trials: 50 });
    expect(units[0]).toMatchObject({ value: null, below: 6.25 });
  });

  it("refuses a goal that belongs to neither side", async () => {
    expect(await refusal(fairPoints({ units: [levy], goal: "rounds" }))).toMatch(/no break-even/);
  });
});
