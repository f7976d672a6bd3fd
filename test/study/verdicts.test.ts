import { describe, expect, it } from "vitest";
import { compare, summarizeStudy, sweep } from "../../src/index.js";
import { studyView } from "../../src/report/studies/view.js";
import { fairPoints, matrix, sensitivity } from "../../src/study/index.js";
import { refusal, troops } from "./support.js";

const [weak, strong] = [troops("Guard", 3, 10), troops("Guard", 3, 10, { t: 5, sv: "3+" })];
const gunners = { ...troops("Gunners", 3, 10), ranged: [{ name: "Rifle", range: 24, s: 4, type: "Assault 2" }] };
const fight = { kind: "combat", rounds: 2, attacker: gunners, defender: weak };
const volley = { kind: "shooting", range: 12, attacker: gunners, defender: weak };

const judged = (scenario, change, spec = {}) =>
  compare({
    method: "exact",
    variants: [
      { name: "A", scenario },
      { name: "B", scenario: { ...scenario, ...change } },
    ],
    ...spec,
  });

describe("a comparison's verdict", () => {
  const GOALS = [undefined, "pointsTraded", "attackerModels", "defenderModels", "attackerWins", "defenderWins"];

  it.each(GOALS)("is for the side that was changed, by %s", async (goal) => {
    for (const side of ["attacker", "defender"]) {
      const study = await judged({ ...fight, [side]: weak }, { [side]: strong }, { goal });
      expect([study.side, study.differences[0].verdict]).toEqual([side, "better"]);
      expect(studyView(study).answer).toMatch(`For the ${side}, "B" is better than "A"`);
    }
  });

  it.each([
    ["a tougher target", volley, { defender: strong }, undefined],
    ["a tougher target, by wipe-outs", volley, { defender: strong }, "wipedOut"],
    ["a target in cover", volley, { cover: "4+" }, undefined],
    ["more dice to deny", { kind: "psychic", dice: 3 }, { denyDice: 4 }, undefined],
  ])("prefers %s, unless it is switched to the attacker", async (_, scenario, change, goal) => {
    expect(await judged(scenario, change, { goal })).toMatchObject({
      side: "defender",
      differences: [{ verdict: "better" }],
    });
    expect(await judged(scenario, change, { goal, side: "attacker" })).toMatchObject({
      side: "attacker",
      differences: [{ verdict: "worse" }],
    });
  });

  it("counts Instability against the side that suffers it", async () => {
    const daemons = { ...weak, rules: ["Daemonic Instability"] };
    const study = await judged(
      { ...fight, attacker: weak, defender: daemons },
      { attacker: strong },
      { goal: "banished" },
    );
    expect(study).toMatchObject({
      side: "attacker",
      goal: { direction: "raise" },
      differences: [{ verdict: "better" }],
    });
  });

  it("follows a stated direction, and refuses a side that goes against it or does not exist", async () => {
    expect((await judged(fight, { defender: strong }, { goal: "raise attackerWins" })).side).toBe("attacker");
    expect(await refusal(judged(fight, {}, { goal: "raise attackerWins", side: "defender" }))).toMatch(
      /attacker wants/,
    );
    expect(await refusal(judged({ kind: "charge", unit: weak, distance: 7 }, {}, { side: "defender" }))).toMatch(
      /no defender/,
    );
  });

  it("does not reward a target for merely costing more", async () => {
    const { differences } = await judged(volley, { defender: { ...weak, pointsPerModel: 20 } });
    expect(differences[0].per100Points).toBeUndefined();
  });
});

describe("a sweep of editions", () => {
  const scenario = { kind: "instability", unit: "10 Bloodletters", lostBy: 3 };

  it("takes them as categories, and says that the stat lines change", async () => {
    const study = await sweep({ scenario, vary: ["edition=3,6,7"], goal: "passed", method: "exact" });
    const { answer, findings, edition } = studyView(study);
    expect(study.crossings).toEqual([]);
    expect(answer).toMatch(/to 91\.7% with the 3rd edition\.$/);
    expect(edition).toBe("3rd, 6th and 7th editions");
    expect(findings[0]).toMatch(/stat lines change.*Bloodletters: .*Ld10.* in 3rd; .*Ld7.* in 6th/);
  });

  it("is about models lost, so that Banishment counts", async () => {
    const unit = { ...troops("Imps", 10, 10, { ld: 10 }), rules: ["Daemonic Instability"] };
    const study = await sweep({ scenario: { kind: "instability", unit }, vary: ["edition=3,7"], method: "exact" });
    expect(study.goal).toMatchObject({ name: "modelsLost", direction: "lower" });
    expect(study.cells.map(({ value }) => Math.round(value * 36))).toEqual([2 + 2, 2 + 10]);
    expect(summarizeStudy(study)).not.toMatch(/stat lines/);
  });

  it.each(["seed=1,2,3,4,5,6", "leadershipFloor=0,2"])("finds no crossing along %s", async (vary) => {
    const study = await sweep({ scenario: { ...scenario, lostBy: 0 }, vary: [vary], goal: "passed", trials: 5 });
    expect(study.crossings).toEqual([]);
    expect(studyView(study).answer).not.toMatch(/between (seed|the reading)/);
  });
});

describe("a headline is no surer than its table", () => {
  const template = { rounds: 1 };

  it.each([
    [{ value: 23.9, low: 20, high: 26 }, "23.9 points a model for Guard (95% interval 20.0 to 26.0; list price 10)"],
    [{ value: 23.9, low: 20, high: null }, "20.0 points a model or more for Guard"],
    [{ value: null, low: 50, high: null }, "50.0 points a model or more for Guard"],
    [{ value: 23.9, low: null, high: 26 }, "up to 26.0 points a model for Guard"],
    [{ value: 23.9, low: null, high: null }, "not settled by these trials for Guard"],
    [{ value: null, low: null, high: null, above: 80 }, "over 80 points a model for Guard"],
  ])("for a fair cost of %o", async (cost, words) => {
    const study = await fairPoints({ units: [weak], field: [gunners], template, trials: 1 });
    const units = [{ name: "Guard", listPrice: 10, opponents: study.units[0].opponents, ...cost }];
    expect(studyView({ ...study, units }).answer).toContain(words);
  });

  it("for twins in last place", async () => {
    const units = [strong, troops("One", 3, 10), troops("Two", 3, 10)];
    expect(studyView(await matrix({ units, template, trials: 300 })).answer).toMatch(
      /last place is too close to call among/,
    );
  });

  it("for variants that gain alike", async () => {
    const variants = [{ name: "A" }, ...["B", "C"].map((name) => ({ name, set: { attacker: strong } }))];
    const { answer } = studyView(await compare({ scenario: fight, variants, goal: "attackerModels", method: "exact" }));
    expect(answer).toMatch(/"B" is better than "A".*too close to call against "C"/);
  });

  it("for steps up that are worth the same", async () => {
    // Hitting on 3+ and wounding on 4+ is as good as hitting on 4+ and wounding on 3+.
    const scenario = {
      ...volley,
      attacker: { ...gunners, ranged: [{ name: "Spit", range: 24, s: "user", type: "Assault 1" }] },
    };
    expect(studyView(await sensitivity({ scenario, method: "exact" })).answer).toMatch(/too close to call against/);
  });
});

it("prices Pink Horrors with their Blue and Brimstone Horrors held to the same frontage as the Conscripts", async () => {
  // The library has no unit of this army, so there is no codex to be priced beside them.
  const study = await fairPoints({
    units: [{ unit: "Pink Horrors", faction: "Dark Eldar" }],
    field: ["Conscripts"],
    template: "combat",
    trials: 60,
  });
  // Ten Horrors hold against three units of 50 Conscripts, at 150 points each, and not against four.
  // If all the new Horrors fought, they would hold against four, and the cost would be 60.
  expect(Math.abs(study.units[0].value - 45)).toBeLessThan(2);
  expect(study.notes.join(" ")).toMatch(/take their parents' frontage/);
});
