import { describe, expect, it } from "vitest";
import { trace } from "../../src/index.js";
import { gun, having, run } from "../support/scenarios.js";
import { kills, misses } from "../support/script.js";
import { DAEMONS, engagement, expectChance, PINKS, POST, played } from "./support.js";

const caster = (fields = {}) => ({ name: "Caster", at: [10, 24], masteryLevel: 1, w: 3, powers: [], ...fields });
const burner = (fields) => having(caster({ points: 3, ...fields }), "Flickering Fire");
const target = (x, fields = {}) => ({ name: "Target", at: [x, 24], w: 5, rules: ["Fearless"], ...fields });
/** Two dice, one charge harnessed, and no denial. */
const CAST = "pool 1; test 4 1; deny 5;";

describe("Flickering Fire", () => {
  it("fires 2D6 shots at cost 1, then Warpflame and Soul Blaze follow", () => {
    const script = `${CAST} shots 1 1, hit 3 wound 3, miss 2; Toughness test 5, wounds 1; Soul Blaze 1`;
    expect(played(engagement(burner(), target(35)), script).units("Target")[0].wounds).toBe(3);
  });

  it("is cast at a higher cost with more dice", () => {
    const script = `pool 6; test 4 4 4 1 1 1 1; deny 1 1 1 1 1 1; shots 1 1 1 1 ${misses(4)}`;
    expect(played(engagement(burner(), target(35, { w: 10, points: 100 })), script).wounds).toBe(0);
  });

  it("is known by every psyker that is a Daemon of Tzeentch", () => {
    const script = `${CAST} shots 1 1 ${misses(2)}`;
    expect(played(engagement(having(caster(), "Daemon of Tzeentch"), target(35)), script).wounds).toBe(0);
    const mundane = having(caster({ masteryLevel: 0, powers: undefined }), "Daemon of Tzeentch");
    expect(played(engagement(mundane, target(35)), "").wounds).toBe(0);
  });

  it("is cast by a psyker that is falling back, as Snap Shots", () => {
    const coven = burner({ models: 4, w: 1, to: [13, 24], masteryLevel: 0, rules: ["Brotherhood of Sorcerers"] });
    const scenario = engagement(coven, target(25, { ranged: gun() }), { first: "defender" });
    const flees = `${kills(1)}; morale 6 6, back 1 1; regroup 6 6, back 1 1;`;
    expect(played(scenario, `${flees} ${CAST} shots 1 1, misses 5 5`).wounds).toBe(1);
  });

  it("passes over a Swooping creature for a like one on the ground, whichever is listed first", () => {
    const creature = (name, y, swooping) =>
      target(25, { name, at: [25, y], type: "Flying Monstrous Creature", swooping });
    const enemies = [creature("Flier", 20, true), creature("Lander", 28, false)];
    for (const listed of [enemies, enemies.toReversed()]) {
      const story = trace(engagement(burner({ masteryLevel: 3 }), listed, { first: "defender" }));
      expect(JSON.stringify(story)).toContain("Flickering Fire on Lander");
    }
  });

  it("is denied when every harnessed charge is cancelled", () => {
    expect(played(engagement(burner(), target(35)), "pool 1; test 4 1; deny 6").wounds).toBe(0);
  });

  it.each([
    ['beyond 24"', target(35.1), {}],
    ["while locked", target(11, { a: 0 }), {}],
    ["in edition 6", target(35), { edition: 6 }],
  ])("is not cast %s", (_, enemy, fields) => {
    expect(played(engagement(burner({ a: 0 }), enemy, fields), "").wounds).toBe(0);
  });
});

describe("Perils of the Warp", () => {
  it.each([
    ["1, and a passed test", "1, test 1 1", 2],
    ["1, and a failed test", "1, test 6 6", undefined],
    ["2", "2", 2],
    ["4", "4", 2],
    ["5, and a passed test", "5, test 3 4", 3],
    ["5, and a failed test", "5, test 4 4", 2],
  ])("on a %s", (_, perils, wounds) => {
    const script = `pool 2; test 6 6 1; perils ${perils}; deny 6 6`;
    expect(played(engagement(burner(), target(35)), script).units("Caster")[0]?.wounds).toBe(wounds);
  });

  it("drains the enemy's dice too on a 3", () => {
    const script = `pool 2; test 6 6 1; perils 3, drained 1; shots 1 1 ${misses(2)}`;
    expect(played(engagement(burner(), target(35)), script).units("Caster")[0].wounds).toBe(2);
  });

  it("takes a psyker's only power on a 2", () => {
    const scenario = engagement(burner(), target(35), { turns: 2 });
    expect(played(scenario, "pool 2; test 6 6 1; perils 2; deny 6 6").turns).toBe(2);
  });

  it("is tested at 3 more Leadership by Daemons of Tzeentch", () => {
    const scenario = engagement(having(burner(), "Daemon of Tzeentch"), target(35));
    expect(played(scenario, "pool 2; test 6 6 1; perils 5, test 5 5; deny 6 6").units("Caster")[0].wounds).toBe(3);
  });
});

describe("Force", () => {
  const knight = caster({ melee: { name: "Sword", rules: ["Force"] } });
  const foe = target(11, { a: 0 });

  it("causes Instant Death only once it is manifested", () => {
    expect(played(engagement(knight, foe), `${CAST} ${kills(1)}`).wipedOut).toBe(true);
    expect(played(engagement(knight, foe), `pool 1; test 1 1; ${kills(2)}`).units("Target")[0].wounds).toBe(3);
  });

  it("is always active where there is no psychic phase", () => {
    expect(played(engagement(knight, foe, { edition: 6 }), kills(1)).wipedOut).toBe(true);
  });

  it("is not risked with no enemy near", () => {
    expect(played(engagement(knight, target(40)), "").attackerModels).toBe(1);
  });
});

describe("a conjuration", () => {
  const conjurer = (fields) => caster({ ...DAEMONS, conjure: "Bloodletters", points: 50, ...fields });
  const far = { ...POST, at: [60, 24], points: 10 };

  it('Deep Strikes a free unit within 12", which cannot charge yet', () => {
    const outcome = played(engagement(conjurer(), far), "pool 2; test 4 4 5; hit 1; run 1");
    expect(outcome.units("Conjured Bloodletters")).toMatchObject([{ models: 10, at: [23, 24] }]);
    expect(outcome).toMatchObject({ chargedByTurn1: false, pointsTraded: 0 });
  });

  it("leaves Horrors to cast, and not to Run at the enemy", () => {
    const scenario = engagement(conjurer({ conjure: "Pink Horrors" }), { ...far, at: [45, 24] });
    expect(played(scenario, "pool 2; test 4 4 5; hit 1; power 1").units("Conjured Pink Horrors")[0].at).toEqual([
      22, 24,
    ]);
  });

  it("brings Perils on any double to a caster that is no Daemon", () => {
    const outcome = played(engagement(conjurer({ rules: [] }), far), "pool 2; test 1 1 5; perils 4");
    expect(outcome.units("Caster")[0].wounds).toBe(2);
  });

  it("is manifested as often as its dice say", async () => {
    const choose = (n, k) => (k === 0 ? 1 : (choose(n - 1, k - 1) * n) / k);
    const exactly = (n, k, p) => choose(n, k) * p ** k * (1 - p) ** (n - k);
    const upTo = (n, of) => Array.from({ length: n + 1 }, (_, k) => of(k)).reduce((a, b) => a + b);
    const undenied = (face, harnessed) => upTo(Math.min(face, harnessed - 1), (k) => exactly(face, k, 1 / 6));
    const given = (face) => upTo(face + 1, (k) => (k < 3 ? 0 : exactly(face + 1, k, 1 / 2) * undenied(face, k)));
    const scenario = engagement(conjurer({ at: [50, 100] }), { ...far, at: [150, 100] }, { table: "200x200" });
    const { metrics } = await run(scenario, { trials: 20_000 });
    // About one conjured unit in a thousand scatters onto its caster and is destroyed, which is too few to show.
    const conjured = metrics.attackerModels.distribution.reduce((sum, { value, p }) => sum + (value >= 10 ? p : 0), 0);
    expectChance(conjured, upTo(6, (face) => (face === 0 ? 0 : given(face))) / 6, 20_000);
  });
});

describe("the Warp Storm", () => {
  const storm = (attacker, defender, fields) => engagement(attacker, defender, { warpStorm: true, ...fields });
  const daemons = (fields = {}) => ({ name: "Daemons", ...DAEMONS, models: 5, at: [10, 24], ...fields });
  const mortals = (fields = {}) => ({ name: "Mortals", models: 8, at: [30, 24], rules: ["Fearless"], ...fields });

  it("does nothing on a 7", () => {
    expect(played(storm(daemons(), mortals()), "3 4")).toMatchObject({ attackerModels: 5, defenderModels: 8 });
  });

  it("tests every unstable unit on a 2", () => {
    const outcome = played(storm(daemons(), { ...PINKS, models: 4, at: [30, 24] }), "1 1; test 4 5, test 4 4");
    expect(outcome).toMatchObject({ instabilityWounds: 3, attackerModels: 3, blueHorrorsCreated: 2 });
  });

  it.each([
    ["3 3 3", 1],
    ["6 6 1", undefined],
    ["1 1 6", 3],
  ])("tests one character on a 3, rolling %s", (test, wounds) => {
    const herald = daemons({ name: "Herald", models: 1, w: 3, character: true, at: [10, 10] });
    expect(played(storm([daemons(), herald], mortals()), `1 2; ${test}`).units("Herald")[0]?.wounds).toBe(wounds);
  });

  it.each([
    ["worsens", "2 2", 5, 4],
    ["improves", "5 5", 4, 5],
  ])("%s Daemons' saves through the enemy's turn", (_, roll, save, left) => {
    const scenario = storm(daemons(), mortals({ models: 1, ranged: gun() }));
    expect(played(scenario, `${roll}; ${kills(1)} save ${save}`).attackerModels).toBe(left);
  });

  it("reaches Horrors that split after it was rolled", () => {
    const gunners = [24, 25].map((y) => mortals({ models: 1, ranged: gun(), at: [30, y] }));
    const scenario = storm({ ...PINKS, at: [10, 24] }, gunners);
    expect(played(scenario, `5 5; ${kills(2)} save 4`).brimstoneHorrorsCreated).toBe(0);
  });

  it("strikes the enemy and the hated god's Daemons on a 6 each", () => {
    const outcome = played(
      storm(daemons(), mortals()),
      "4 4; friends 6, hits 1, wound 2 save 2; enemy 6, hits 2, wounds 2 2",
    );
    expect(outcome).toMatchObject({ attackerModels: 4, defenderModels: 6 });
  });

  it("lets the striking god's Instrument re-roll, and covers the stated models with a blast", () => {
    const scenario = storm(having(daemons(), "Instrument of Chaos"), mortals());
    expect(played(scenario, "4 5; enemy 2, again 6; hit 1; wounds 2 2 2").defenderModels).toBe(5);
  });

  it.each([
    ["Khorne's Wrath allows a cover save", "4 5; enemy 6; hit 1; wound 2 save 3", 1],
    ["which can fail", "4 5; enemy 6; hit 1; wound 2 save 2", 0],
    ["Storm of Fire allows none", "1 4; enemy 6; hit 1; wound 4", 0],
    ["nor does Rot", "3 3; enemy 6; hits 1; wound 4", 0],
  ])("in terrain, with Shrouded: %s", (_, script, left) => {
    const terrain = [{ type: "difficult", rect: [25, 20, 10, 8] }];
    const scenario = storm(daemons(), mortals({ models: 1, rules: ["Shrouded"] }), { terrain });
    expect(played(scenario, script).defenderModels).toBe(left);
  });

  it("takes two wounds from a Swarm with a blast", () => {
    const scenario = storm(daemons(), mortals({ models: 1, w: 3, rules: ["Swarms"] }));
    expect(played(scenario, "1 4; enemy 6; hit 1; wound 4").units("Mortals")[0].wounds).toBe(1);
  });

  it("turns an enemy psyker into a Herald on an 11", () => {
    const scenario = storm(daemons(), [mortals(), caster({ at: [50, 24] })]);
    const { units } = played(scenario, "5 6; test 3 3 2; run 1");
    expect([units("Caster").length, units("Storm-born Herald of Khorne").length]).toEqual([0, 1]);
  });

  it("brings 2D6+3 Daemons on a 12", () => {
    const outcome = played(storm(daemons(), mortals({ at: [60, 24] })), "6 6; number 2 3; hit 1; run 1");
    expect(outcome.units("Storm-born Bloodletters")).toMatchObject([{ models: 8 }]);
  });
});
