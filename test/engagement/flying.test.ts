import { describe, expect, it } from "vitest";
import { gun, run } from "../support/scenarios.js";
import { kills } from "../support/script.js";
import { engagement, POST, played } from "./support.js";

const flier = (fields) => ({
  name: "Flier",
  type: "Flying Monstrous Creature",
  w: 3,
  jink: false,
  at: [36, 6],
  ...fields,
});
const gunner = (fields) => ({ ...POST, at: [60, 40], ranged: gun({ range: 72, ...fields }) });

describe("a Flying Monstrous Creature", () => {
  it("that Deep Strikes cannot charge until two turns later", async () => {
    const thirster = { unit: "Bloodthirster of Insensate Rage", arrive: { aim: [36, 20] } };
    const prey = { unit: "Genestealers", models: 5, at: [36, 38], orders: "hold" };
    const { events } = await run({ kind: "engagement", turns: 4, attacker: thirster, defender: prey }, { trials: 300 });
    expect(events.chargedByTurn3.p).toBe(0);
    expect(events.chargedByTurn4.p).toBeGreaterThan(0.5);
  });

  it("is hit only on a 6 while it Swoops, unless the gun has Skyfire", () => {
    const swooping = flier({ swooping: true });
    expect(played(engagement(swooping, gunner()), "miss 5").wounds).toBe(0);
    expect(played(engagement(swooping, gunner({ rules: ["Skyfire"] })), "hit 3 wound 4, stays up 3").wounds).toBe(1);
  });

  it("takes a hit when it is Grounded", () => {
    const { units } = played(engagement(flier({ swooping: true, t: 5 }), gunner()), `${kills(1)}, falls 2, wound 2`);
    expect(units("Flier")[0].wounds).toBe(1);
  });

  it('Swoops at least 12", cannot be charged, and makes a Vector Strike on a unit that it passes over', () => {
    const swooping = flier({ swooping: true, s: 6, at: [1, 1], base: "25.4mm" });
    const lane = { table: { width: 2, depth: 15 } };
    const prey = { name: "Prey", w: 2, sv: "2+", at: [1, 8], orders: "assault", rules: ["Slow and Purposeful"] };
    const { units } = played(engagement(swooping, prey, lane), "wound 2");
    expect(units("Flier")).toMatchObject([{ at: [1, 13], locked: false }]);
    expect(units("Prey")[0].wounds).toBe(1);
  });
});

describe("Jink", () => {
  const bike = (fields) => ({ name: "Bike", type: "Bike", w: 2, points: 20, at: [10, 24], ranged: gun(), ...fields });
  const first = { first: "defender" };
  const foe = (ranged) => ({ name: "Foe", w: 10, points: 100, at: [30, 24], ranged });

  it("costs a unit its next turn's aim", () => {
    expect(played(engagement(bike({ jink: true }), foe(gun()), first), `${kills(1)} save 4; Snap Shot 5`).wounds).toBe(
      0,
    );
  });

  it("is chosen only when it saves more than it costs", () => {
    const heavy = { ranged: gun({ type: "Assault 3" }) };
    expect(played(engagement(bike(heavy), foe(gun()), first), `${kills(1)}; hit 3 wound 4 miss 1 miss 1`).wounds).toBe(
      2,
    );
    expect(
      played(engagement(bike(), foe(heavy.ranged), first), `${kills(1)} save 4, miss 1 miss 1; Snap Shot 5`).wounds,
    ).toBe(0);
  });
});

it("brings a Flyer on from reserve, Zooming", async () => {
  const { scenario, byTurn } = await run(
    {
      kind: "engagement",
      attacker: ["Stormtalon", "Land Raider"],
      defender: ["20 Plaguebearers"],
      mission: "killPoints",
    },
    { trials: 200 },
  );
  const index = scenario.attacker.findIndex(({ name }) => name.startsWith("Stormtalon"));
  expect(scenario.attacker[index].reserve).toBe("edge");
  expect(byTurn.units[index].arrived[1]).toBe(0);
  expect(byTurn.units[index].dealt).toBeGreaterThan(10);
  expect(byTurn.units[index].vehicle.hullPointsLost).toBeLessThan(0.5);
});

it("has a Flyer Hover when no Zoom would bring its guns to bear", () => {
  const gunship = {
    name: "Gunship",
    models: 1,
    type: "Flyer",
    rules: ["Hover"],
    orders: "shoot",
    at: [36, 20],
    ranged: gun(),
  };
  const attacker = [{ ...gunship, profile: { bs: 4, front: 11, side: 11, rear: 11, hp: 2 } }];
  expect(played({ ...engagement([], { name: "Prey", at: [36, 26] }), attacker }, kills(1)).wipedOut).toBe(true);
});
