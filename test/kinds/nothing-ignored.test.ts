// Every rule and field changes some result, or the result says that it has no effect.
import { describe, expect, it } from "vitest";
import { InputError } from "../../src/index.js";
import { READINGS } from "../../src/rules/readings.js";
import { SPECIAL_RULES } from "../../src/rules/special/catalogue.js";
import { combat, deepStrike, gun, instability, shooting, solve, summoning } from "../support/scenarios.js";

const axe = (...rules) => ({ name: "Axe", rules });
const PINKS = ["Daemon of Tzeentch", "Daemonic Instability", "Split"];
const WOODS = { terrain: [{ type: "difficult", rect: [0, 0, 40, 48] }], enemies: [{ at: [36, 32] }] };
const LED = [
  { name: "Lord", count: 1, character: true, profile: { w: 2 } },
  { name: "Guard", count: 2 },
];
const WALKER = {
  name: "Walker",
  models: 1,
  type: "Walker",
  profile: { ws: 4, bs: 4, s: 5, i: 2, a: 2, front: 10, side: 9, rear: 8, hp: 2 },
};
const HULK = { ...WALKER, profile: { ...WALKER.profile, front: 14, side: 13 } };
const TITAN = { ...WALKER, type: "Super-heavy Walker", profile: { ...WALKER.profile, a: 0, i: 1, hp: 3 } };
const FLYER = { name: "Flyer", models: 1, type: "Flyer", profile: { bs: 4, front: 9, side: 9, rear: 9, hp: 2 } };
const FIGHT = { rounds: 2, charge: true };

/** Between them, these must give every rule something to do. Add one when a new rule needs more, and list the cheap ones first. */
const SETTINGS = {
  combat: [
    combat({ melee: axe() }, { sv: "4+", melee: axe() }, { charge: true }),
    combat({ type: "Monstrous Creature" }, { w: 9, a: 0, rules: ["Slime Trail"] }, { charge: true }),
    combat({ character: true }, { character: true, w: 2 }, { challenge: "accepted" }),
    combat({}, { models: [{ ...LED[0], rules: ["Independent Character"] }, LED[1]], a: 0 }),
    combat({ melee: axe("Destroyer") }, { type: "Monstrous Creature", w: 4, a: 0 }),
    { ...combat({ melee: axe("Destroyer") }, {}), defender: [WALKER] },
    { ...combat({ s: 10, melee: { name: "Axe", ap: 1 } }, {}, { rounds: 2 }), defender: [TITAN] },
    combat({ models: 2, melee: axe("Force") }, { models: LED, rules: ["Daemon"] }, { ...FIGHT, force: true }),
    combat({ models: 2 }, { type: "Monstrous Creature", t: 6, rules: ["Daemon of Slaanesh"] }),
    { ...combat({ s: 6, melee: { name: "Axe", ap: 2 } }, {}), defender: [WALKER] },
    { ...combat({ s: 7, melee: axe() }, {}), defender: [HULK] },
    combat({ character: true }, { models: LED }, { challenge: "defenderRefuses" }),
    combat(
      { models: 2, w: 2, i: 5, sv: "4+", melee: [axe(), axe()] },
      { models: 2, w: 2, t: 5, sv: "4+", melee: axe() },
      FIGHT,
    ),
    combat(
      { models: 2, w: 2, i: 5, melee: axe() },
      { models: 2, s: 8, melee: axe(), rules: ["Fear"] },
      { ...FIGHT, chargeThroughCover: true },
    ),
    combat(
      { models: 2, melee: [axe("Specialist Weapon"), axe()] },
      { name: "Pink Horrors", models: 2, melee: axe(), rules: PINKS },
      FIGHT,
    ),
    combat(
      { models: 2, melee: axe() },
      { models: 2, melee: axe(), rules: ["Daemonic Instability", "Feel No Pain", "Blue Horrors"], i: 1 },
      { ...FIGHT, chargeThroughCover: true },
    ),
  ],
  shooting: [
    shooting({ ranged: gun({ rules: ["Force"] }) }, { models: LED, rules: ["Daemon"] }, { volleys: 2, force: true }),
    shooting({ models: 2 }, { models: 2, w: 2, t: 5, sv: "5+" }, { cover: "6+" }),
    shooting({ models: 2, ranged: gun({ s: 8 }) }, { models: 2, w: 2 }, { cover: "6+", edition: 3 }),
    shooting({ models: 3, ranged: gun({ s: 3 }) }, { models: 3, t: 8 }),
    shooting({}, { type: "Monstrous Creature" }),
    { ...shooting({ ranged: gun({ s: 9, ap: 2, rules: ["Melta"] }) }, {}), defender: [HULK] },
    { ...shooting({ ranged: gun({ s: 9 }) }, {}), defender: [HULK] },
    { ...shooting({}, {}), attacker: [{ ...WALKER, ranged: gun() }] },
    { ...shooting({ ranged: gun({ rules: ["Destroyer"] }) }, {}), defender: [FLYER] },
    shooting({ ranged: gun({ s: "2D6", rules: ["Blast"] }) }, { models: 9 }),
    shooting({ models: 3 }, { name: "Pink Horrors", models: 3, rules: PINKS }, { edition: 3 }),
  ],
  instability: [instability({ models: 4 }, { lostBy: 9 }), instability({ rules: ["Feel No Pain"] }, { lostBy: 2 })],
  "deep-strike": [
    deepStrike(
      { models: 2, inv: "6+", rules: ["Deep Strike"] },
      { ...WOODS, friends: [{ at: [33, 24], rules: ["Icon of Chaos", "Daemon"] }] },
    ),
    deepStrike({ rules: ["Deep Strike"] }, WOODS),
  ],
  summoning: [summoning({ models: 15 }, { enemies: [{ at: [44, 24] }] })],
};

const numbers = ({ events, metrics }) =>
  JSON.stringify([events, metrics], (_, value) => (typeof value === "number" ? value.toFixed(9) : value));
const solved = new Map();
async function baseline(scenario) {
  if (!solved.has(scenario)) solved.set(scenario, await solve(scenario, { details: false }));
  return solved.get(scenario);
}

/** Whether some edit changes a number, is refused, or draws a remark that matches `named`. */
async function isHeeded(edits, named) {
  for (const [scenario, edit] of edits) {
    const edited = structuredClone(scenario);
    edit(edited);
    const before = await baseline(scenario);
    let after: typeof before;
    try {
      after = await solve(edited, { details: false });
    } catch (error) {
      if (error instanceof InputError && named.test(error.message)) return true;
      throw error;
    }
    if (numbers(after) !== numbers(before)) return true;
    const remarks = (results) =>
      [...results.assumptions, ...results.warnings].filter((line) => named.test(line)).join();
    if (remarks(after) !== remarks(before)) return true;
  }
  return false;
}

const unitsOf = (scenario) => [scenario.unit ?? [scenario.attacker, scenario.defender]].flat(2);
const forEachUnit = (kind, edit) =>
  SETTINGS[kind].flatMap((scenario) =>
    unitsOf(scenario).map((_, index) => [scenario, (edited) => edit(unitsOf(edited)[index])]),
  );
const add = (holder, name) => {
  holder.rules = [...(holder.rules ?? []), name];
};
const literal = (text) => new RegExp(text.replace(/[()]/g, "\\$&"), "i");

describe.each(Object.keys(SETTINGS))("in %s", (kind) => {
  it("every rule of a model is heeded", async () => {
    const ignored = [];
    for (const { name } of SPECIAL_RULES.filter(({ byType }) => !byType)) {
      const given = SETTINGS[kind].every((scenario) => scenario.unit?.rules?.includes(name));
      if (
        !given &&
        !(await isHeeded(
          forEachUnit(kind, (unit) => add(unit.models[0] ?? unit, name)),
          literal(name),
        ))
      )
        ignored.push(name);
    }
    expect(ignored).toEqual([]);
  });

  it.each([
    ["frontage", 1],
    ["points", 50],
    ["base", "60mm"],
    ["character", true],
    ["masteryLevel", 2, /mastery/i],
    ["melee", { name: "Maul", s: 9 }],
    ["ranged", gun({ s: 9, type: "Heavy 3" })],
  ])("a unit's %s is heeded", async (field, value, named = literal(field)) => {
    expect(
      await isHeeded(
        forEachUnit(kind, (unit) => Object.assign(unit, { [field]: value })),
        named,
      ),
    ).toBe(true);
  });

  it("every reading is heeded", async () => {
    for (const [name, { choices }] of Object.entries(READINGS)) {
      for (const { value } of choices.slice(1)) {
        const edits = SETTINGS[kind].map((scenario) => [
          scenario,
          (edited) => Object.assign(edited, { readings: { [name]: value } }),
        ]);
        expect(await isHeeded(edits, literal(name)), `${name}: ${value}`).toBe(true);
      }
    }
  });
});

it.each([
  ["combat", "melee"],
  ["shooting", "ranged"],
])("in %s, every rule of a %s weapon is heeded", async (kind, use) => {
  const ignored = [];
  for (const { name } of SPECIAL_RULES.filter(({ onWeapon }) => onWeapon === use || onWeapon === "any")) {
    const edits = forEachUnit(kind, (unit) => add([unit[use] ?? {}].flat()[0], name));
    if (!(await isHeeded(edits, literal(name)))) ignored.push(name);
  }
  expect(ignored).toEqual([]);
});

it.each([
  ["combat", { rounds: 1, charge: false, chargeThroughCover: true, spawned: "stay-out", edition: 3 }],
  ["shooting", { range: 30, cover: "2+", volleys: 2, edition: 7 }],
  ["instability", { lostBy: 1, outnumbered: 2, modifier: 2, woundsThisPhase: 1, edition: 3 }],
  [
    "deep-strike",
    { aim: [3, 3], turns: 3, table: { width: 40, depth: 40 }, terrain: [], enemies: [], friends: [], edition: 3 },
  ],
  [
    "summoning",
    {
      toward: [0, 24],
      hostSurvival: 0.5,
      turns: 3,
      table: { width: 46, depth: 30 },
      enemies: [],
      friends: [{ at: [36, 24], base: "90mm" }],
      terrain: [{ type: "difficult", circle: [36, 24, 5] }],
    },
  ],
])("in %s, every field is heeded", async (kind, fields) => {
  for (const [field, value] of Object.entries(fields)) {
    const edits = SETTINGS[kind].map((scenario) => [scenario, (edited) => Object.assign(edited, { [field]: value })]);
    expect(await isHeeded(edits, literal(field)), field).toBe(true);
  }
});
