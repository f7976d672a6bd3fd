import { describe, expect, it } from "vitest";
import { resolveScenario } from "../../src/index.js";
import { knownBy, psykersOf } from "../../src/rules/psychic/psykers.js";
import { modelsOf } from "../../src/rules/state/model.js";
import { deepStrike, gun, solve } from "../support/scenarios.js";
import { engagement, POST, played } from "./support.js";

const KILL = "hit 4 wound 4;";
const FEARLESS = { rules: ["Fearless"] };
const at = (y, fields = {}, x = 36) => ({ at: [x, y], ...fields });
const having = (...rules) => ({ rules: ["Fearless", ...rules] });
const TARGET = { name: "Target", a: 0, ...FEARLESS };

describe("rewards on the table", () => {
  it("Warp Strider leaves reserve on a 2+", async () => {
    const { events } = await solve(deepStrike({ rewards: ["Warp Strider"] }, { turns: 2 }));
    expect(events.landed.p).toBeCloseTo(5 / 6, 9);
  });

  it("says that a kind makes no roll that would count", async () => {
    const { assumptions } = await solve(deepStrike({ rewards: ["Lesser"] }));
    expect(assumptions.join()).toMatch(/not rolled in this kind of scenario, though some would count: Warp Strider/);
  });

  it("Warp Tether brings a slain model back once, with one wound", () => {
    const tethered = at(10, { name: "Prince", w: 3, rewards: ["Warp Tether"] });
    const scenario = engagement(tethered, at(30, { ranged: gun({ s: 8, range: 48 }) }), { turns: 2 });
    expect(played(scenario, `${KILL} scatter 1; miss 1`).units("Prince")).toMatchObject([{ wounds: 1 }]);
    expect(played(scenario, `${KILL} scatter 1; ${KILL}`).units("Prince")).toEqual([]);
  });

  it("Riftbringer summons on a 9", () => {
    const scenario = engagement(at(20, { rewards: ["Riftbringer"] }), [at(21.5, TARGET), at(46, POST)]);
    expect(played(scenario, `${KILL} rift 4 4`).units("Rift-born Bloodletters")).toEqual([]);
    expect(played(scenario, `${KILL} rift 4 5; size 1 1; scatter 1`).units("Rift-born Bloodletters")).toMatchObject([
      { models: 5 },
    ]);
  });

  it("Warp Mutation makes a Spawn of a slain character", () => {
    const scenario = engagement(at(20, { rewards: ["Mutating Warpblade"] }), [
      at(21.5, { ...TARGET, character: true }),
      at(46, POST),
    ]);
    expect(played(scenario, `${KILL} mutation 2`).units("Chaos Spawn")).toMatchObject([{ wounds: 3 }]);
  });

  it("the Sunderer of Time gives its victim back on a 4+", () => {
    const scenario = engagement(
      at(20, { melee: "Khartoth the Bloodhunger" }),
      [at(21.5, { ...TARGET, w: 3 }), at(46, POST)],
      { turns: 2 },
    );
    expect(played(scenario, `${KILL} stays 3; returns 4; scatter 1`).units("Target")).toMatchObject([{ wounds: 2 }]);
  });

  it("the Oracular Dais calls a unit with no roll, and a Warp Beacon guides it", () => {
    const herald = at(10, { warlord: "Warp Beacon", rules: ["The Oracular Dais"] });
    const dropping = { name: "Pack", rules: ["Daemon", "Deep Strike"], arrive: { aim: [36, 14] } };
    expect(played(engagement([herald, dropping], at(46, POST), { turns: 2 }), "").units("Pack")).toMatchObject([
      { at: [36, 14] },
    ]);
  });

  it("Lord of Unreality re-rolls a bad Warp Storm", () => {
    const scenario = engagement(
      at(10, { warlord: "Lord of Unreality", rules: ["Daemonic Instability"] }),
      at(46, POST),
      { warpStorm: true },
    );
    expect(played(scenario, "storm 1 1 again 3 4").attackerModels).toBe(1);
  });

  it("Celerity of Slaanesh Runs and then charges", () => {
    const scenario = engagement(
      at(10, { orders: "assault", a: 0, warlord: "Celerity of Slaanesh", ...FEARLESS }),
      at(30, POST),
    );
    expect(played(scenario, "run 6; charge 6 6").units("Post")).toMatchObject([{ locked: true }]);
  });

  it.each([
    [6, 2],
    [9, 1],
  ])("an aura at %i inches gives %i attacks", (gap, attacks) => {
    const crown = at(19 - gap, { rules: ["The Crimson Crown"] });
    const scenario = engagement([at(20, { rules: ["Daemon of Khorne"] }), crown], at(21.5, { ...TARGET, w: 9 }));
    expect(played(scenario, KILL.repeat(2 * attacks)).units("Target")).toMatchObject([{ wounds: 9 - 2 * attacks }]);
  });
});

describe("the Daemons' own rules on the table", () => {
  it("Slashing Attack strikes what the unit Turbo-boosts over", () => {
    const screamer = at(5, { type: "Jetbike", orders: "assault", ...having("Slashing Attack") });
    const { units } = played(engagement(screamer, at(35, { ...TARGET, w: 5 })), "hits 6; wounds 4 4 1");
    expect(units("Target")).toMatchObject([{ wounds: 3 }]);
    expect(units("Unit")[0].at[1]).toBeGreaterThan(36);
  });

  it("Attention Seeker charges in the enemy's turn", () => {
    const beast = at(24, { name: "Beast", a: 0, ...having("Attention Seeker") }, 42);
    const scenario = engagement(at(14, { ...POST, name: "Charger", orders: "assault", target: "Post" }), [
      at(24, POST),
      beast,
    ]);
    expect(played(scenario, "charge 6 6; seeks 6 6").units("Beast")).toMatchObject([{ locked: true }]);
  });

  it("the Dance of Caging holds a charger to D3 inches", () => {
    const scenario = engagement(at(10, having("The Eternal Dance")), at(22, { name: "Charger", orders: "assault" }));
    expect(played(scenario, "move 6; charge 6").units("Charger")).toMatchObject([{ at: [36, 19], locked: false }]);
  });

  it.each([
    [["Dreadskulls"], 1],
    [[], 0],
  ])("a gun with %j leaves a charger's Initiative as it should", (rules, chargers) => {
    const cannon = at(5, { ranged: gun({ rules }) });
    const charger = at(20, { name: "Charger", orders: "assault", i: 5, rules: ["Daemon", "Fearless"] });
    const scenario = engagement([cannon, charger], at(24, { w: 2, ...FEARLESS }), {
      cover: "none",
      terrain: [{ type: "difficult", circle: [36, 24, 0.6] }],
    });
    const { units } = played(scenario, `${KILL} charge 6 6; ${chargers ? KILL : `${KILL} save 1`}`);
    expect(units("Charger")).toHaveLength(chargers);
  });

  it("Nurgling Infestation heals a base", () => {
    const swarm = at(12, { name: "Nurglings", w: 4, rules: ["Swarms", "Daemon of Nurgle", "Fearless"] });
    const scenario = engagement(
      [at(8, having("Nurgling Infestation")), swarm],
      at(30, { ranged: gun(), target: "Nurglings" }),
      { first: "defender" },
    );
    expect(played(scenario, `${KILL} save 1`).units("Nurglings")).toMatchObject([{ wounds: 4 }]);
  });
});

describe("other armies' rules on the table", () => {
  const firer = (...rules) => ({ ranged: gun(), ...having(...rules) });

  it("a Doctrine re-rolls a 1", () => {
    expect(
      played(engagement(at(10, firer("Chapter Tactics")), at(20, TARGET)), "hit 1 again 3 wound 4").defenderModels,
    ).toBe(0);
  });

  it("Battle Focus shoots and then Runs", () => {
    const scenario = engagement(at(5, { ...firer("Battle Focus"), orders: "assault" }), at(33, TARGET));
    expect(played(scenario, "miss 1; run 5").units("Unit")).toMatchObject([{ at: [36, 16] }]);
  });

  it("Supporting Fire joins in Overwatch", () => {
    const scenario = engagement(at(14, { orders: "assault" }), [at(24, POST), at(28, firer("Supporting Fire"))]);
    expect(played(scenario, "hit 6 wound 4").attackerModels).toBe(0);
  });

  it.each([
    [20, "test 6 6; hunger 3; wounds 4 1", 2],
    [10, "", 3],
  ])("a brood %i inches from synapse", (gap, script, models) => {
    const brood = at(5, { models: 2, rules: ["Instinctive Behaviour"] });
    const scenario = engagement([brood, at(5, { rules: ["Synapse Creature"] }, 37 + gap)], at(46, POST));
    expect(played(scenario, script && `${script}; morale 1 2`).attackerModels).toBe(models);
  });

  it("a Waaagh! lets a mob Run and charge in its second turn", () => {
    const mob = at(5, { orders: "assault", a: 0, ...having("Waaagh!", "'Ere We Go!") });
    const scenario = engagement(mob, at(30, POST), { turns: 2 });
    expect(played(scenario, "run 1; run 6; charge 6 6").units("Post")).toMatchObject([{ locked: true }]);
  });

  describe("a Rhino", () => {
    const shotAt = (turns) => ({
      ...engagement([], at(30, { ranged: gun({ s: 10 }), ...POST }), { turns, first: "defender" }),
      attacker: [{ unit: "Rhino", at: [36, 10], orders: "hold" }],
    });

    it("pops smoke once it is Shaken", () =>
      expect(played(shotAt(2), "hit 6 armour 6 shaken 1; hit 6 armour 6 saved 5; misses 1 1").hullPointsLost).toBe(1));

    it("is repaired on a 6", () => {
      expect(played(shotAt(1), "hit 6 armour 6 immobilised 6; repair 6").immobilised).toBeFalsy();
      expect(played(shotAt(1), "hit 6 armour 6 immobilised 6; repair 5").immobilised).toBeTruthy();
    });
  });
});

describe("a psyker's traits and wargear", () => {
  const casting = (fields) =>
    engagement(
      at(10, { masteryLevel: 1, w: 3, points: 3, powers: ["Flickering Fire"], ...fields }),
      at(30, { ...TARGET, w: 5 }),
    );
  const SHOTS = "shots 1 1, misses 1 1";

  it.each([
    [{ warlord: "Born of Sorcery" }, `pool 1; test 3 1; deny 5; ${SHOTS}`],
    [{ warlord: "Lorekeeper of Tzeentch" }, `pool 1; test 4 1 1; deny 5; ${SHOTS}`],
    [{ warlord: "Tyrant of the Warp" }, `pool 1; test 6 6; ${SHOTS}`],
    [{ rules: ["Runes of the Farseer"] }, `pool 1; test 1 1 again 4 1; deny 5; ${SHOTS}`],
  ])("%j casts unharmed", (fields, script) =>
    expect(played(casting(fields), script).units("Unit")).toMatchObject([{ wounds: 3 }]),
  );
});

it("the Endless Grimoire gives a Warlord the whole of Change", () => {
  const herald = { unit: "Herald of Tzeentch", upgrades: ["The Endless Grimoire"], warlord: "Lord of Unreality" };
  const [unit] = resolveScenario({ kind: "combat", attacker: herald, defender: "Conscripts" }).attacker;
  expect(knownBy(psykersOf(modelsOf(unit), undefined)[0])).toHaveLength(7);
});

describe("an army's Warlord", () => {
  const leaders = (...attacker) =>
    resolveScenario({ kind: "engagement", mission: "killPoints", attacker, defender: ["Tactical Squad"] })
      .attacker.flatMap(({ models }) => models)
      .filter(({ rules }) => rules.includes("Warlord"))
      .map(({ name, rewards }) => [name, ...rewards]);

  it("is a character with a trait of its own, or else the one with most Wounds", () => {
    expect(leaders("Great Unclean One", "Fateweaver")).toEqual([["Kairos Fateweaver", "Lord of Unreality"]]);
    expect(leaders("Herald of Khorne", "Great Unclean One")).toEqual([["Great Unclean One", "Nurgle Warlord Trait"]]);
  });

  it("is the one that the scenario names", () => {
    expect(leaders({ unit: "Herald of Khorne", warlord: "Daemon" }, "Fateweaver")).toEqual([
      ["Herald of Khorne", "Daemon Warlord Trait"],
    ]);
  });
});
