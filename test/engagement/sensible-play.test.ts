import { describe, expect, it } from "vitest";
import { duels, regretsIn } from "../../bench/regret.mjs";
import { analyze, resolveScenario } from "../../src/index.js";
import { gun } from "../support/scenarios.js";
import { kills } from "../support/script.js";
import { engagement, POST, played } from "./support.js";

const duel = (attacker, defender, fields = {}) => ({ kind: "engagement", attacker, defender, ...fields });

it.each(duels(4).map((each) => [each.attacker[0].unit, each.defender[0].unit, each]))(
  "leaves %s and %s no other order that gains a tenth of their cost",
  async (_attacker, _defender, given) => {
    const regrets = await regretsIn({ analyze }, resolveScenario(given), 400);
    expect(regrets.length).toBeGreaterThan(0);
    expect(regrets.filter(({ gain, error }) => gain - 3 * error > 0.1)).toEqual([]);
  },
);

describe("default orders", () => {
  it("are the same on either side", () => {
    const [stealers, bloodletters] = [
      { unit: "Genestealers", models: 10, at: [36, 34] },
      { unit: "Bloodletters", models: 14, arrive: { aim: [36, 22] } },
    ];
    expect(resolveScenario(duel(bloodletters, stealers)).defender[0].orders).toBe("assault");
    expect(resolveScenario(duel(stealers, bloodletters)).attacker[0].orders).toBe("assault");
  });

  const inMission = (attacker, defender) =>
    resolveScenario({ kind: "engagement", mission: "objectives", attacker, defender }).attacker[0];

  it("charge with a Screamer star of any number of Heralds, where orders are not tried out", () => {
    const herald = { unit: "Herald of Tzeentch", upgrades: ["Disc of Tzeentch", "Mastery Level 3"] };
    const star = { unit: "Screamers", models: 5, joined: [herald, herald, herald] };
    expect(inMission(star, "15 Necron Warriors").orders).toBe("assault");
  });

  it("keep Scouts back from a fast enemy that would charge them", () => {
    const gunline = ["20 Necron Warriors", "20 Necron Warriors"];
    expect(inMission("10 Flesh Hounds", gunline).redeployed).toBe(true);
    expect(inMission("10 Flesh Hounds", [...gunline, "6 Canoptek Wraiths"]).redeployed).toBeUndefined();
  });
});

describe("the default target", () => {
  const firer = { at: [10, 24], ranged: gun() };
  const near = { ...POST, at: [14, 24] };
  const far = { name: "Soft", at: [30, 24] };

  it("is one that can be harmed, and not the nearest", () => {
    expect(played(engagement(firer, [near, far]), kills(1)).units("Soft")).toEqual([]);
    expect(played(engagement({ ...firer, target: "nearest" }, [near, far]), "hit 6").units("Soft")).toHaveLength(1);
  });
});

it("fires each model at its own range", () => {
  const file = { models: 10, at: [10, 24], to: [19, 24], ranged: gun({ type: "Rapid Fire" }) };
  const { wounds } = played(engagement(file, { ...POST, t: 4, w: 20, at: [32, 24] }), kills(11));
  expect(wounds).toBe(11);
});

it("gives a monster no cover for standing in terrain", () => {
  const wood = { terrain: [{ type: "difficult", rect: [18, 20, 8, 8] }] };
  const shotAt = (type, script) =>
    played(engagement({ at: [10, 24], ranged: gun() }, { type, at: [20, 24] }, wood), script);
  expect(shotAt("Monstrous Creature", kills(1)).wipedOut).toBe(true);
  expect(shotAt("Infantry", `${kills(1)} save 5`).wipedOut).toBe(false);
});

describe("the Warp Storm", () => {
  const daemons = ["Herald of Khorne", "10 Bloodletters", "10 Bloodletters"];
  const marines = ["Captain", "Tactical Squad", "Tactical Squad"];
  const stormOf = (attacker, defender, fields) =>
    resolveScenario(duel(attacker, defender, { mission: "killPoints", ...fields })).warpStorm;

  it("is rolled by each army of Daemons, unless it is turned off", () => {
    expect([stormOf(daemons, marines), stormOf(marines, daemons), stormOf(daemons, daemons)]).toEqual([
      true,
      "defender",
      "both",
    ]);
    expect([stormOf(marines, marines), stormOf(daemons, marines, { warpStorm: false })]).toEqual([false, false]);
  });

  it("is not rolled by a lone unit, which is no detachment", () => {
    expect(resolveScenario(duel("10 Bloodletters", "Genestealers")).warpStorm).toBe(false);
  });
});
