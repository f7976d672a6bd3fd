import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { mapOf, renderMap, resolveScenario } from "../../src/index.js";
import { resolveMapScenario } from "../../src/map/read.js";
import { summarizeMap } from "../../src/report/map/summary.js";
import { MARKUP } from "../support/markup.js";
import { combat, deepStrike, INCH, solve, summoning } from "../support/scenarios.js";

const GROUND = {
  enemies: [{ at: [20, 36], to: [48, 40], models: 8, base: "32mm" }],
  friends: [
    { at: [24, 21], rules: ["Icon of Chaos", "Daemon of Khorne"] },
    { at: [51, 24], rules: ["Icon of Chaos", "Daemon of Nurgle"] },
  ],
  terrain: [
    { type: "impassable", rect: [36, 24, 6, 6] },
    { type: "impassable", circle: [12, 12, 3] },
    { type: "difficult", circle: [56, 12, 5] },
  ],
};

const mapped = (scenario, step) => mapOf(resolveMapScenario(scenario), { step });
const layer = (map, wanted) => map.layers.find(({ name }) => name === wanted);
const valueAt = (map, name, [x, y]) => layer(map, name).values[map.y.indexOf(y)][map.x.indexOf(x)];
const pointsOf = (map) => map.y.flatMap((y) => map.x.map((x) => [x, y]));

describe("agrees with the exact method at every point", () => {
  it.each([5, 3, 1])("of a Deep Strike with Icons, in %i turns", async (turns) => {
    const scenario = deepStrike({ models: 10, rules: ["Daemon of Khorne"] }, { ...GROUND, turns });
    const map = mapped(scenario, turns === 5 ? 6 : 12);
    const scatters = new Set();
    for (const aim of pointsOf(map)) {
      const { events, landing } = await solve({ ...scenario, aim });
      scatters.add(landing.scatter);
      expect(valueAt(map, "mishap", aim), String(aim)).toBeCloseTo(events.mishap.p, 8);
      expect(valueAt(map, "charged", aim)).toBeLessThanOrEqual(events.landed.p + 1e-8);
    }
    expect([...scatters].sort()).toEqual(["2D6", "D6", "none"]);
  });

  it("of a Summoning", async () => {
    const scenario = summoning({ models: 14 }, { ...GROUND, toward: [35, 45], hostSurvival: 0.8, turns: 4 });
    const map = mapped(scenario, 6);
    const standing = pointsOf(map).filter((at) => valueAt(map, "modelsLost", at) !== null);
    for (const at of standing) {
      const { events, metrics } = await solve({ ...scenario, host: { at, base: INCH } });
      expect(valueAt(map, "modelsLost", at), String(at)).toBeCloseTo(metrics.modelsLost.mean, 8);
      expect(valueAt(map, "canAssault", at), String(at)).toBeCloseTo(events.canAssault.p, 8);
    }
    expect(standing.length).toBeGreaterThan(60);
    for (const barred of ["0,24", "36,24", "12,12"]) expect(standing.map(String)).not.toContain(barred);
  });
});

describe("the next turn's charge", () => {
  /** With no scatter, from 13" between centres. */
  const guided = (unit, fields = {}) =>
    mapped(
      deepStrike(
        { ...unit, rules: ["Daemon of Khorne", ...(unit.rules ?? [])] },
        {
          enemies: [{ at: [36, 39], base: INCH }],
          friends: [{ at: [36, 19], rules: ["Icon of Chaos", "Daemon of Khorne"] }],
          ...fields,
        },
      ),
      24,
    ).given.values.charged;

  it.each([
    ['one model, 14" away, which needs an 8', {}, {}, 15 / 36],
    ["a ring of models, an inch nearer", { models: 7 }, {}, 21 / 36],
    ['a Bike, which moves 12"', { type: "Bike" }, {}, 1],
    ["Fleet", { rules: ["Fleet"] }, {}, 313 / 432],
    ["a Banner of Blood", { rules: ["Banner of Blood"] }, {}, 5 / 6],
    ["the 3rd edition", {}, { edition: 3 }, 0],
    ["a flier that must first change mode", { type: "Flying Monstrous Creature" }, { turns: 3 }, 0],
    ["a game that ends in turn 3", {}, { turns: 3 }, ((2 / 3) * 15) / 36],
  ])("works out %s", (_, unit, fields, expected) => {
    expect(guided(unit, fields)).toBeCloseTo(expected, 8);
  });

  it("agrees with trying every direction", async () => {
    const twoDice = (total) => Math.max(0, 6 - Math.abs(total - 7)) / 36;
    const reaching = (gap) => [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12].reduce((p, n) => p + (n >= gap ? twoDice(n) : 0), 0);
    const spot = (width, depth) =>
      fc
        .tuple(fc.integer({ min: 0, max: width * 7 }), fc.integer({ min: 0, max: depth * 7 }))
        .map((at) => at.map((n) => n / 7));
    const STEPS = 2000;
    fc.assert(
      fc.property(spot(40, 30), fc.array(spot(40, 30), { minLength: 1, maxLength: 4 }), (aim, enemies) => {
        const from = (x, y) => {
          const gap = Math.min(...enemies.map((at) => Math.hypot(at[0] - x, at[1] - y))) - 1;
          return gap <= 1 || Math.min(x, y, 40 - x, 30 - y) < 0.5 ? 0 : reaching(gap - 6);
        };
        let expected = from(...aim) / 3;
        for (let inches = 2; inches <= 12; inches++) {
          for (let step = 0.5; step < STEPS; step++) {
            const angle = (2 * Math.PI * step) / STEPS;
            const p = from(aim[0] + inches * Math.cos(angle), aim[1] + inches * Math.sin(angle));
            expected += ((2 / 3) * twoDice(inches) * p) / STEPS;
          }
        }
        const fields = { aim, table: { width: 40, depth: 30 }, enemies: enemies.map((at) => ({ at, base: INCH })) };
        expect(mapped(deepStrike({}, fields), 30).given.values.charged).toBeCloseTo(expected, 3);
      }),
      { seed: 1, numRuns: 15 },
    );
  });
});

it("marks the best of each layer, with ties going to the other", () => {
  const map = mapped(deepStrike({ models: 10 }, { enemies: GROUND.enemies }), 2);
  expect(map.best.values.charged).toBe(Math.max(...layer(map, "charged").values.flat()));
  const safe = pointsOf(map).filter((at) => valueAt(map, "mishap", at) === 0);
  const charged = Math.max(...safe.map((at) => valueAt(map, "charged", at)));
  expect(layer(map, "mishap").best.values).toEqual({ charged, mishap: 0 });
});

it("maps only the risk on a table with no enemy, and prefers its middle", () => {
  const map = mapped(deepStrike({}), 12);
  expect(map.layers.map(({ name }) => name)).toEqual(["mishap"]);
  expect(map.best).toEqual({ at: [36, 24], values: { mishap: 0 } });
});

it("needs no aim, host or toward", () => {
  expect(mapped({ ...deepStrike({}), aim: undefined }, 12).given).toBeUndefined();
  const enemies = [{ at: [30, 40] }];
  const facing = mapped(summoning({ models: 8 }, { enemies, toward: [30, 40] }), 12);
  for (const host of [undefined, { Base: INCH }]) {
    const map = mapped({ ...summoning({ models: 8 }, { enemies }), host, toward: undefined }, 12);
    expect(map.given).toBeUndefined();
    expect(map.assumptions[0]).toContain("faces the nearest enemy");
    if (host) expect(map.layers).toEqual(facing.layers);
  }
});

it("refuses other kinds and steps that make no map", () => {
  expect(() => mapOf(resolveScenario(combat({}, {})))).toThrow("needs a deep-strike or summoning scenario");
  for (const step of [0.1, 49, 0, -1, Number.NaN])
    expect(() => mapped(deepStrike({}), step)).toThrow('from 0.25" to 48"');
  expect(() => mapped(summoning({}), 48)).toThrow("cannot stand at any point");
});

it("takes longer steps on a vast table", () => {
  expect(mapped(deepStrike({}, { table: { width: 1000, depth: 1000 } })).step).toBe(8);
});

it("opens with the answer, fits the terminal, and keeps users' text as text", () => {
  const scenario = { ...deepStrike({ name: MARKUP, models: 5 }, GROUND), name: MARKUP, description: MARKUP };
  for (const map of [mapped(scenario, 4), mapped(summoning({ models: 9 }, { table: { width: 34, depth: 90 } }), 3)]) {
    const text = summarizeMap(map, { width: 60 });
    expect(text).toMatch(new RegExp(`^[\\w ]+ at \\(${map.best.at[0]}", ${map.best.at[1]}"\\)`));
    expect(Math.max(...text.split("\n").map(({ length }) => length))).toBeLessThanOrEqual(60);
    const page = renderMap(map, { static: true, file: MARKUP });
    expect(page).not.toMatch(/<script|<img|undefined|NaN/);
    expect(page.match(/<figure/g)).toHaveLength(map.layers.length);
  }
});
