import { describe, expect, it } from "vitest";
import { having, run } from "../support/scenarios.js";
import { DAEMONS, engagement, expectChance, PINKS, POST, played } from "./support.js";

const dropping = (name, aim, fields = {}) => ({ name, ...DAEMONS, arrive: { aim }, ...fields });
const second = { turns: 2 };

describe("reserves", () => {
  it("lets an Instrument call one unit, whose own Instrument is silent", () => {
    const [a, b, c] = [10, 30, 50].map((x, i) => having(dropping("ABC"[i], [x, 24]), "Instrument of Chaos"));
    const { units } = played(engagement([a, b, c], [], second), "A 3, C 2, hits 1 1");
    expect(["A", "B", "C"].map((name) => units(name).length)).toEqual([1, 1, 0]);
  });

  it("brings the called unit in turn 2 eight times in nine", async () => {
    const units = [dropping("Called", [20, 24]), having(dropping("Caller", [50, 24]), "Instrument of Chaos")];
    const { byTurn } = await run(engagement(units, [], second), { trials: 20_000 });
    expectChance(byTurn.units[0].arrived[2], 8 / 9, 20_000);
    expectChance(byTurn.units[1].arrived[2], 2 / 3, 20_000);
  });

  it("does not call a unit that is no Daemon", () => {
    const units = [having(dropping("A", [20, 24]), "Instrument of Chaos"), dropping("B", [50, 24], { rules: [] })];
    expect(played(engagement(units, [], second), "A 3, B 2, hit 1").units("B")).toEqual([]);
  });

  it.each([
    ["the same god", DAEMONS.rules, 26, "", 26],
    ["another god", ["Daemon of Nurgle"], 26, "arrow 6, distance 4", 30],
    ["the same god, too far away", DAEMONS.rules, 27.1, "arrow 6, distance 4 4", 35.1],
  ])("guides a unit of %s by an Icon that has just landed", (_, rules, aim, scatter, x) => {
    const units = [having(dropping("Icon", [20, 24]), "Icon of Chaos"), dropping("Next", [aim, 24], { rules })];
    expect(played(engagement(units, [], second), `3 3, hit 1, ${scatter}`).units("Next")[0].at).toEqual([x, 24]);
  });

  it("moves an aim that a friend has landed on, and keeps the Icon's guidance", () => {
    const units = [having(dropping("Icon", [20, 24]), "Icon of Chaos"), dropping("Next", [24, 24])];
    const { units: on } = played(engagement(units, { ...POST, at: [60, 24] }, second), "3 3, arrow 6, distance 2 2");
    expect([on("Icon")[0].at, on("Next")[0].at]).toEqual([
      [24, 24],
      [25, 24],
    ]);
  });

  it("lets a unit Run as it lands, but neither move nor charge", () => {
    const scenario = engagement(dropping("A", [20, 24], { orders: "assault" }), { ...POST, at: [25, 24] }, second);
    const { units, chargedByTurn2 } = played(scenario, "reserve 3, hit 1, run 2");
    expect([units("A")[0].at, chargedByTurn2]).toEqual([[22, 24], false]);
  });
});

describe("a mishap", () => {
  const blocked = (unit, fields) => engagement(unit, { ...POST, at: [22, 24] }, { ...second, ...fields });

  it('happens within 1" of an enemy unit, and no further', () => {
    expect(played(blocked(dropping("A", [20, 24])), "3, hit 1, delayed 4").mishap).toBe(true);
    expect(played(blocked(dropping("A", [19.9, 24])), "3, hit 1").mishap).toBe(false);
  });

  it("destroys Horrors with no Split", () => {
    const outcome = played(blocked({ ...PINKS, models: 5, arrive: { aim: [21, 24] } }), "3, hit 1, destroyed 1");
    expect(outcome).toMatchObject({ destroyed: true, attackerModels: 0, blueHorrorsCreated: 0 });
  });

  it("delays a unit until the next turn, when it needs no roll", () => {
    const outcome = played(blocked(dropping("A", [21, 24]), { turns: 3 }), "3, hit 1, delayed 6; arrow 5, 4 4");
    expect(outcome.units("A")[0].at).toEqual([29, 24]);
  });

  it("misplaces a unit as far from its target as it can go", () => {
    const targets = [
      { ...POST, at: [22, 20] },
      { ...POST, name: "Far", at: [60, 40] },
    ];
    const at = (target) =>
      played(engagement(dropping("A", [21, 20], { target }), targets, second), "3, hit 1, misplaced 2").units("A")[0]
        .at;
    expect([at("nearest"), at("Far")]).toEqual([
      [71, 47],
      [1, 1],
    ]);
  });

  it("misplaces it in difficult terrain if there is any, where Horrors die and split", () => {
    const terrain = [{ type: "difficult", rect: [30, 30, 4, 4] }];
    const outcome = played(
      blocked({ ...PINKS, arrive: { aim: [21, 24] } }, { terrain }),
      "3, hit 1, misplaced 3, test 1",
    );
    expect(outcome).toMatchObject({ misplaced: true, modelsLost: 1, blueHorrorsCreated: 2 });
    expect(outcome.units("Blue Horrors")[0].at).toEqual([34, 34]);
  });
});

describe("a transport", () => {
  const carried = (aim, guidance) => dropping("A", aim, { arrive: { aim, transport: { base: "101.6mm", guidance } } });
  const post = { ...POST, at: [30, 24] };

  it("lets its passengers out when it is misplaced", () => {
    const outcome = played(engagement(carried([29, 24], false), post, second), "3, hit 1, misplaced 2");
    const [{ at }] = outcome.units("A");
    expect(outcome.misplaced).toBe(true);
    expect(at[0]).toBeCloseTo(70 - 2.5 * Math.cos(Math.PI / 6), 1);
  });

  it("comes in turn 1 and stops short of an enemy if it is a drop pod, and has a mishap without", () => {
    const script = "arrow 6, 5 5";
    expect(played(engagement(carried([20, 24], true), post, second), script)).toMatchObject({ landed: true });
    expect(played(engagement(carried([20, 24], false), post, second), `3, ${script}, 1`).destroyed).toBe(true);
  });

  it("is not guided back from the table's edge", () => {
    expect(played(engagement(carried([66, 24], true), post, second), "arrow 6, 5 5, 1").destroyed).toBe(true);
  });
});

describe("Summoning", () => {
  const third = { edition: 3, turns: 2 };
  const pack = (arrive, fields) => ({ name: "Pack", ...DAEMONS, arrive, ...fields });
  const hosts = [
    { name: "Left", at: [10, 10] },
    { name: "Right", at: [50, 10] },
  ];

  it("uses the nearest of several hosts", () => {
    const scenario = engagement([...hosts, pack({ host: ["Left", "Right"], toward: [50, 30] })], [], third);
    expect(played(scenario, "summoned 4, hit 1").units("Pack")[0].at).toEqual([50, 13]);
  });

  it.each([[{ host: "Left" }], [{ host: "Greater Daemon" }], [{}]])("uses a Greater Daemon, given %o", (arrive) => {
    const greater = { name: "Lord", at: [30, 20], rules: ["Greater Daemon"] };
    const scenario = engagement([hosts[0], greater, pack({ ...arrive, toward: [30, 30] })], [], third);
    expect(played(scenario, "summoned 4, hit 1").units("Pack")[0].at).toEqual([30, 23]);
  });

  it("needs no direction from a host that stands on the point", () => {
    const scenario = engagement([hosts[0], pack({ host: "Left", toward: [10, 10] })], [], third);
    expect(played(scenario, "summoned 4, hit 1").units("Pack")[0].at).toEqual([10, 13]);
  });

  it("never happens once the host is dead", () => {
    const sniper = { at: [10, 30], ranged: { name: "Gun", range: 24, s: 4, type: "Assault 1" } };
    const scenario = engagement([hosts[0], pack({ host: "Left", toward: [10, 30] })], sniper, { ...third, turns: 6 });
    expect(played(scenario, "hit 6 wound 6").neverArrived).toBe(true);
  });

  it.each([
    [27.9, true],
    [28.1, false],
  ])('lets the pack move 6" and charge 6" at once: an enemy at x = %d', (x, charges) => {
    const summoned = pack({ host: "Left", toward: [30, 10] }, { orders: "assault", a: 0 });
    const outcome = played(engagement([hosts[0], summoned], { ...POST, at: [x, 10] }, third), "summoned 4, hit 1");
    expect(outcome).toMatchObject({ chargedByTurn2: charges, canAssault: charges });
  });
});
