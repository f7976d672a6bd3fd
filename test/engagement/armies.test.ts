import { describe, expect, it } from "vitest";
import { analyze, renderReport, resolveScenario, summarize, trace } from "../../src/index.js";
import { gun, run } from "../support/scenarios.js";
import { kills } from "../support/script.js";
import { engagement, expectChance, POST, played } from "./support.js";

const DAEMONS = [
  "Herald of Khorne",
  "Herald of Nurgle",
  "10 Bloodletters",
  "10 Plaguebearers",
  "10 Daemonettes",
  "6 Flesh Hounds",
];
const MARINES = ["Captain", "9 Tactical Squad", "10 Tactical Squad", "Rhino", "Rhino", "Dreadnought"];
const game = (attacker, defender, fields) => ({
  kind: "engagement",
  mission: "objectives",
  attacker,
  defender,
  ...fields,
});

describe("an army that is deployed for the user", () => {
  const scenario = resolveScenario(game(DAEMONS, MARINES));
  const leadersOf = (name) =>
    [...scenario.attacker, ...scenario.defender]
      .filter((unit) => unit.name === name)
      .map(({ models }) => models.at(-1).name);

  it("has its characters join units of their own god, and its squads ride", () => {
    expect([leadersOf("Bloodletters"), leadersOf("Plaguebearers")]).toEqual([
      ["Herald of Khorne"],
      ["Herald of Nurgle"],
    ]);
    expect(leadersOf("Tactical Squad")).toContain("Captain");
    expect(scenario.defender.flatMap(({ inside }) => inside ?? []).sort()).toEqual(["Rhino 1", "Rhino 2"]);
  });

  it("keeps its cost, stands clear on a table with cover, and resolves to itself", async () => {
    const cost = (units) => units.reduce((total, { points }) => total + points, 0);
    const apart = resolveScenario(
      game(
        DAEMONS.map((unit) => (unit.startsWith("Herald") ? { unit, joins: "none" } : unit)),
        MARINES,
      ),
    );
    expect([apart.attacker.length, cost(apart.attacker)]).toEqual([6, cost(scenario.attacker)]);
    expect(scenario).toMatchObject({
      first: "roll",
      turns: 7,
      variableLength: true,
      terrain: { length: 8 },
      objectives: { length: 5 },
    });
    expect(JSON.stringify(resolveScenario(JSON.parse(JSON.stringify(scenario))))).toBe(JSON.stringify(scenario));
    expect((await analyze(scenario, { trials: 1 })).warnings).toEqual([]);
  });

  it("is the same whatever the order of its list", () => {
    expect(resolveScenario(game(DAEMONS.toReversed(), MARINES.toReversed()))).toEqual(scenario);
  });

  it("can have 30 units a side", async () => {
    const many = (unit) => Array(30).fill(unit);
    const results = await run(game(many("10 Pink Horrors"), many("5 Tactical Squad")), { trials: 3 });
    expect(results.metrics.blueHorrorsCreated.mean).toBeGreaterThan(0);
    expect(() => resolveScenario(game([...many("Nurglings"), "Nurglings"], MARINES))).toThrow(/30/);
  });

  it("is told unit by unit, as a game between simple players", async () => {
    const results = await analyze(scenario, { trials: 40 });
    expect(summarize(results).replace(/\s+/g, " ")).toMatch(
      /simple players, not a tournament forecast.*Bloodletters, with/,
    );
    expect(await renderReport(results)).toMatch(/What each unit does[\s\S]*How the vehicles end up/);
  });
});

describe.each(["objectives", "killPoints"])("a game for %s", (mission) => {
  const army = ["10 Bloodletters", "10 Tactical Squad", "Rhino", "6 Flesh Hounds"];

  it("against the army's copy is won as often as it is lost, and has one outcome", async () => {
    const trials = 600;
    const { events, metrics } = await run(game(army, army, { mission }), { trials });
    const decided = events.attackerWins.p + events.defenderWins.p;
    expect(decided + events.draw.p).toBeCloseTo(1, 12);
    expectChance(events.attackerWins.p / decided, 1 / 2, Math.round(trials * decided));
    expect(metrics.turns.distribution.at(-1).value).toBe(7);
  });

  it("is won more often with more points", async () => {
    const { events } = await run(game([...army, "10 Tactical Squad", "Dreadnought"], army, { mission }), {
      trials: 150,
    });
    expect(events.attackerWins.low).toBeGreaterThan(events.defenderWins.high);
  });
});

describe("a mission's score", () => {
  const on = (x, fields) => ({ ...POST, at: [x, 24], ...fields });
  const scored = (attacker, defender, fields, script = "") =>
    played(
      engagement(attacker, defender, { mission: "objectives", objectives: [[36, 24]], first: "attacker", ...fields }),
      script,
    );

  it("gives a contested objective to Objective Secured, and otherwise to nobody", () => {
    expect(scored(on(34), on(38))).toMatchObject({ draw: true, attackerObjectives: 0 });
    expect(scored(on(34), on(38, { slot: "Troops" }))).toMatchObject({ defenderWins: true, defenderVictoryPoints: 3 });
    expect(scored(on(33), on(40))).toMatchObject({ attackerWins: true });
  });

  it("sends a unit to an objective in time", () => {
    const walker = on(20, { orders: "shoot", rules: ["Slow and Purposeful"] });
    expect(scored(walker, on(70), { turns: 5 })).toMatchObject({ attackerObjectives: 1 });
  });

  it("counts a kill point, First Blood and Slay the Warlord", () => {
    const defenders = [{ name: "Boss", slot: "HQ", character: true, at: [20, 24] }, on(70)];
    const fields = { mission: "killPoints", objectives: undefined };
    expect(scored({ at: [10, 24], ranged: gun() }, defenders, fields, kills(1))).toMatchObject({
      attackerKillPoints: 1,
      attackerVictoryPoints: 3,
    });
  });

  it("is lost by a side with nothing on the table", () => {
    expect(scored({ reserve: "edge" }, on(70), { turns: 5 })).toMatchObject({ defenderWins: true, turns: 1 });
  });

  it.each([
    ["2", 5],
    ["3 3", 6],
    ["3 4", 7],
  ])("ends, on rolls of %s, with turn %i", (script, turns) => {
    expect(scored(on(10), on(70), { turns: undefined }, script).turns).toBe(turns);
  });
});

it.each([
  [{ mission: "killPoints", objectives: [[5, 5]] }, /only with mission: objectives/],
  [{ objectives: [[500, 5]] }, /off the table/],
  [{ variableLength: true, turns: 5 }, /lasts up to 7 turns/],
  [{ defender: [] }, /a mission needs a defender/],
  [{ attacker: [{ unit: "Herald of Khorne", joins: "Daemonettes" }, "Daemonettes"] }, /serve different gods/],
  [{ attacker: [{ unit: "Bloodletters", reserve: "outflank" }] }, /cannot Outflank/],
])("refuses %j", (fields, message) => {
  expect(() => resolveScenario(game(["Bloodletters"], ["Tactical Squad"], fields))).toThrow(message);
});

it("moves Scouts up, which then cannot charge in turn 1", () => {
  const [hounds] = resolveScenario(game("Flesh Hounds", "Tactical Squad")).attacker;
  expect(hounds.at[1]).toBeGreaterThan(12);
  expect(hounds.redeployed).toBe(true);
  const scout = { at: [10, 24], orders: "assault", redeployed: true };
  expect(played(engagement(scout, { ...POST, at: [18, 24] }), "").chargedByTurn1).toBe(false);
});

it("brings an Outflanking unit on at the side edge that it rolls", () => {
  const flanker = { name: "Flanker", reserve: "outflank", rules: ["Outflank"] };
  const xAfter = (face) =>
    played(engagement([flanker, { ...POST, at: [60, 2] }], { ...POST, at: [60, 40] }, { turns: 2 }), `3 ${face}`).units(
      "Flanker",
    )[0].at[0];
  expect([xAfter(1), xAfter(3)].sort((a, b) => a - b)).toEqual([0.5, 71.5]);
  expect(xAfter(5)).toBe(71.5);
});

it("tells namesakes apart in a trace, and still takes their plain name as a target", async () => {
  const mob = (x) => ({ unit: "Ork Boyz", models: 10, at: [x, 30], orders: "hold" });
  const defender = [{ unit: "Conscripts", at: [30, 22], orders: "hold" }, mob(20), mob(60)];
  const attacker = [{ unit: "Flesh Hounds", at: [30, 5], orders: "assault", target: "Ork Boyz" }];
  const text = JSON.stringify(await trace(resolveScenario({ kind: "engagement", turns: 1, attacker, defender })));
  expect(text).toContain("toward Ork Boyz 1");
  expect(text).toContain("Ork Boyz 2: 10 models");
});

it("gives a Tactical Squad its Doctrine whatever it is called", async () => {
  const attacker = [{ unit: "Tactical Squad", name: "Squad Alpha", at: [30, 5], orders: "hold" }];
  const defender = [{ unit: "Plaguebearers", models: 20, at: [30, 25], orders: "hold" }];
  const text = JSON.stringify(await trace(resolveScenario({ kind: "engagement", turns: 2, attacker, defender })));
  expect(text).toContain("the Tactical Doctrine re-rolls misses");
});
