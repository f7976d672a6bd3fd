import { describe, expect, it } from "vitest";
import { expectAgreement } from "../support/agreement.js";
import { run, solve, unit } from "../support/scenarios.js";

const pick = (record, names) => Object.fromEntries(names.map((name) => [name, record[name]]));

/** The engagement gives the other kind's exact figures, for all of those that are not left `out`. */
async function expectReduction(engagement, other, out = []) {
  const exact = await solve(other, { details: false });
  const sampled = await run({ kind: "engagement", ...engagement }, { trials: 20_000, details: false });
  const [events, metrics] = [exact.events, exact.metrics].map((all) =>
    Object.keys(all).filter((n) => !out.includes(n)),
  );
  expect(Object.keys({ ...sampled.events, ...sampled.metrics })).toEqual(
    expect.arrayContaining([...events, ...metrics]),
  );
  expectAgreement({ ...sampled, events: pick(sampled.events, events), metrics: pick(sampled.metrics, metrics) }, exact);
}

/** Doctrines act only on a table. */
const NO_DOCTRINES = { without: ["Chapter Tactics"] };
const HOLD = { orders: "hold" };

const line = { at: [28, 33], to: [44, 33], models: 10, base: "32mm" };
const harmless = unit({ ...line, a: 0, orders: "hold" });

describe("one arrival among harmless enemies", () => {
  const arriving = { unit: "Bloodletters", models: 12 };
  const aim = [36, 27];
  const terrain = [
    { type: "impassable", circle: [27, 24, 3] },
    { type: "difficult", rect: [40, 10, 14, 16] },
  ];
  const icon = { at: [36, 21], rules: ["Daemon of Nurgle", "Icon of Chaos"] };

  it.each([
    ["as placed models", { enemies: [line] }, {}],
    ["as a defending unit", { defender: [harmless] }, {}],
    ["among terrain", { defender: [harmless], terrain }, { terrain }],
    ["beside an Icon", { enemies: [line], friends: [icon], turns: 3 }, { friends: [icon], turns: 3 }],
    ["in edition 6, going second", { defender: [harmless], edition: 6, first: "defender" }, { edition: 6 }],
  ])("gives deep-strike's numbers, %s", (_, own, same) =>
    expectReduction(
      { attacker: [{ ...arriving, arrive: { aim } }], ...own },
      { kind: "deep-strike", unit: arriving, aim, enemies: [line], ...same },
    ),
  );

  const pack = { unit: "Bloodletter Pack", models: 14 };
  const host = { at: [36, 20], base: "25mm" };
  const toward = [36, 33];

  it.each([
    ["with placed models", { attacker: [{ ...pack, arrive: { host, toward } }], enemies: [line] }],
    ["with a bare point for a host", { attacker: [{ ...pack, arrive: { host: host.at, toward } }], enemies: [line] }],
    [
      "with units",
      {
        attacker: [unit({ name: "Host", ...host, orders: "hold" }), { ...pack, arrive: { host: "Host", toward } }],
        defender: [harmless],
      },
    ],
  ])("gives summoning's numbers, %s", (_, own) =>
    expectReduction({ edition: 3, ...own }, { kind: "summoning", unit: pack, host, toward, enemies: [line] }),
  );
});

describe("one shooter at a fixed range", () => {
  const marines = { unit: "Tactical Squad", models: 10, upgrades: ["Plasma Gun"], ...NO_DOCTRINES };
  const fixed = { at: [36, 10], orders: "hold" };

  it.each([
    ["bolters into Horrors", 7, { unit: "Pink Horrors", models: 16, powers: [], without: ["Flickering Fire"] }, 4],
    ["at long range into Plaguebearers", 6, { unit: "Plaguebearers", models: 10 }, 18],
    ["with edition 3's Instability test", 3, { unit: "Daemonette Pack", models: 10 }, 8],
  ])("gives shooting's numbers: %s", (_, edition, target, range) =>
    expectReduction(
      {
        edition,
        attacker: [{ ...marines, ...fixed }],
        defender: [{ ...target, at: [36, 14 + range], orders: "hold" }],
        turns: 1,
      },
      { kind: "shooting", edition, attacker: marines, defender: target, range },
    ),
  );

  it("gives them for several volleys, when neither unit moves", () => {
    const gunners = unit({ models: 6, ranged: { name: "Gun", range: 48, s: 4, type: "Assault 1" } });
    const target = unit({ name: "Target", models: 8, sv: "5+", rules: ["Fearless"] });
    return expectReduction(
      { attacker: [{ ...gunners, ...HOLD, at: [10, 10] }], defender: [{ ...target, ...HOLD, at: [30, 10] }], turns: 3 },
      { kind: "shooting", attacker: gunners, defender: target, range: 20, volleys: 3 },
    );
  });

  it("gives them when the defender is the one that shoots", async () => {
    const target = { unit: "Bloodletters", models: 10 };
    const exact = await solve({ kind: "shooting", attacker: marines, defender: target, range: 8 });
    const sampled = await run(
      {
        kind: "engagement",
        attacker: [{ ...target, ...fixed }],
        defender: [{ ...marines, ...HOLD, at: [36, 18] }],
        turns: 1,
      },
      { trials: 20_000 },
    );
    expectAgreement({ ...sampled, events: {}, metrics: { defenderModels: sampled.metrics.attackerModels } }, exact);
  });
});

describe("two units that start locked", () => {
  it.each([
    [
      7,
      { unit: "Bloodletters", models: 10 },
      { unit: "Tactical Squad", models: 10, upgrades: ["Power Fist"], ...NO_DOCTRINES },
    ],
    [7, { unit: "Daemonettes", models: 10 }, { unit: "Ork Boyz", models: 15 }],
    [7, { unit: "Plaguebearers", models: 10 }, { unit: "Guard Infantry Squad" }],
    [7, { unit: "Daemon Prince of Khorne" }, { unit: "Terminator Assault Squad", ...NO_DOCTRINES }],
    [6, { unit: "Pink Horrors", models: 12 }, { unit: "Assault Squad", models: 6 }],
    [3, { unit: "Daemonette Pack", models: 8 }, { unit: "Tactical Squad", models: 8 }],
  ])("gives combat's numbers in edition %i: %o", (edition, attacker, defender) =>
    expectReduction(
      {
        edition,
        attacker: [{ ...attacker, orders: "assault", at: [36, 44] }],
        defender: [{ ...defender, ...HOLD, at: [36, 46] }],
        turns: 3,
        challenges: false,
      },
      { kind: "combat", edition, attacker, defender, charge: false, rounds: 6 },
      // The defender has its back to the table's edge, so if it flees it is gone, with no chance to regroup.
      ["pointsTraded"],
    ),
  );

  it("gives them for Horrors that split, against an enemy that cannot shoot the new units", () => {
    const pinks = { unit: "Pink Horrors", models: 10, powers: [], without: ["Flickering Fire"] };
    const foes = { unit: "Hormagaunts", models: 10 };
    return expectReduction(
      {
        attacker: [{ ...pinks, at: [36, 24], orders: "hold" }],
        defender: [{ ...foes, ...HOLD, at: [36, 26] }],
        turns: 1,
      },
      { kind: "combat", attacker: pinks, defender: foes, charge: false, rounds: 2, spawned: "stay-out" },
      // Blue Horrors that stay out still hold the table, and the game goes on. So does a unit that flees, which keeps its points.
      ["attackerWins", "defenderWins", "bothDestroyed", "undecided", "pointsTraded"],
    );
  });
});
