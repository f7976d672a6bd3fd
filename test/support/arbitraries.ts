import fc from "fast-check";
import { solve } from "../../src/engine/solve.js";
import { analyze, InputError, resolveScenario } from "../../src/index.js";
import { compile } from "../../src/kinds/compile.js";
import { READINGS } from "../../src/rules/readings.js";
import { SPECIAL_RULES } from "../../src/rules/special/catalogue.js";
import { TARGET_POLICIES } from "../../src/rules/state/targets.js";

const from = (min, max) => fc.integer({ min, max });
const oneOf = fc.constantFrom;
const sometimes = (value) =>
  fc.oneof({ arbitrary: fc.constant(undefined), weight: 2 }, { arbitrary: value, weight: 1 });
const list = (item, minLength, maxLength) => fc.array(item, { minLength, maxLength });
const save = sometimes(from(2, 6).map((roll) => `${roll}+`));

/** Drawn from the catalogue, so that a new rule is covered as soon as it is there. */
const rules = (allowed, maxLength) =>
  fc.uniqueArray(oneOf(...SPECIAL_RULES.filter((rule) => !rule.byType && allowed(rule)).map(({ name }) => name)), {
    maxLength,
  });
const modelRules = rules(({ name }) => name !== "Daemonic Instability", 3);
const weaponRules = (use) => rules(({ onWeapon }) => onWeapon === use || onWeapon === "any", 2);

const profile = fc.record({
  ws: from(1, 7),
  bs: from(1, 8),
  s: from(2, 6),
  t: from(2, 5),
  w: oneOf(1, 1, 2, 3),
  i: oneOf(1, 3, 4, 4, 10),
  a: from(1, 2),
  ld: from(4, 10),
  sv: save,
  inv: sometimes(save),
});
const ap = sometimes(from(1, 6));
const melee = list(
  fc.record({ name: oneOf("Axe", "Claw"), s: oneOf("user", "user+1", "x2", 5), ap, rules: weaponRules("melee") }),
  0,
  2,
);
const ranged = fc.record({
  name: oneOf("Gun"),
  range: oneOf(12, 24),
  s: from(2, 8),
  ap,
  type: oneOf("Rapid Fire", "Pistol", "Assault 2", "Heavy 3"),
  rules: weaponRules("ranged"),
});

const UNSTABLE = "Daemonic Instability";
const NATURES = [
  { name: "Mortals", rules: [] },
  { name: "Mortals", rules: [] },
  ...["Khorne", "Nurgle", "Slaanesh"].map((god) => ({ name: "Daemons", rules: [`Daemon of ${god}`, UNSTABLE] })),
  { name: "Pink Horrors", rules: ["Daemon of Tzeentch", UNSTABLE, "Split"] },
  { name: "Pink Horrors", rules: ["Daemon of Tzeentch", UNSTABLE, "Blue Horrors"] },
  { name: "Blue Horrors", rules: ["Daemon of Tzeentch", UNSTABLE, "Split Again"] },
];

function unit(most, fields = {}, natures = NATURES) {
  const group = fc.record({
    name: oneOf("Model"),
    count: from(1, most),
    character: fc.boolean(),
    profile,
    melee,
    ranged,
    rules: modelRules,
  });
  const rest = fc.record({ models: list(group, 1, 2), points: oneOf(24, 60), ...fields });
  return fc.tuple(oneOf(...natures), rest).map((parts) => Object.assign({}, ...parts));
}

const readings = fc.record(
  Object.fromEntries(
    Object.entries(READINGS).map(([name, { choices }]) => [name, oneOf(...choices.map(({ value }) => value))]),
  ),
);
const common = (kind) => ({ kind: oneOf(kind), edition: oneOf(7, 6, 3), readings });

const position = fc.tuple(from(2, 28), from(2, 22));
const base = oneOf("25mm", "32mm", "40mm");
const type = oneOf("impassable", "difficult");
const ground = {
  table: oneOf({ width: 30, depth: 24 }),
  terrain: list(
    fc.oneof(
      fc.record({ type, rect: fc.tuple(from(0, 24), from(0, 18), from(1, 6), from(1, 6)) }),
      fc.record({ type, circle: fc.tuple(from(4, 26), from(4, 20), from(1, 4)) }),
    ),
    0,
    3,
  ),
  enemies: list(fc.record({ at: position, base }), 0, 4),
  friends: list(fc.record({ at: position, base, rules: oneOf([], ["Icon of Chaos", "Daemon of Khorne"]) }), 0, 2),
  turns: from(2, 6),
};

const tactics = { target: oneOf(...TARGET_POLICIES), force: fc.boolean() };
const fighter = unit(2, { frontage: sometimes(from(1, 2)), waiting: sometimes(fc.boolean()) });

const combat = (fields) =>
  fc.record({
    ...common("combat"),
    attacker: list(fighter, 1, 2),
    defender: list(fighter, 1, 2),
    ...tactics,
    rounds: from(1, 3),
    charge: oneOf(true, true, false),
    chargeThroughCover: oneOf(false, false, true),
    spawned: oneOf("fight", "fight", "stay-out"),
    ...fields,
  });

/** The rules that tie one unit's fate to another's, which a unit drawn from the whole catalogue seldom has. */
const TIES = [
  ["Fear", "Ancient Doom", "Icon of Chaos", "Counter-attack", "Hit and Run", "Crusader", "Slow and Purposeful"],
  ["Fearless", "Stubborn", "And They Shall Know No Fear", "Mob Rule", "It Will Not Die", "Hammer of Wrath"],
  ["Concussive", "Warpflame", "Soul Blaze", "Split", "Split Again", "Locus of Creation", "Defensive Grenades"],
  ["Burning Blood", "Locus of Transmogrification"],
].flat();
const brawler = fc
  .tuple(fighter, fc.uniqueArray(oneOf(...TIES), { maxLength: 3 }))
  .map(([unit, ties]) => ({ ...unit, rules: [...new Set([...unit.rules, ...ties])] }));

const WRITTEN = {
  combat: combat({}),
  /** A combat with more units, and more between them. */
  brawl: combat({
    attacker: list(brawler, 1, 3),
    defender: list(brawler, 1, 3),
    target: oneOf("first"),
    rounds: from(2, 6),
  }),
  shooting: fc.record({
    ...common("shooting"),
    attacker: list(unit(3), 1, 2),
    defender: list(unit(3), 1, 2),
    range: oneOf(6, 12),
    cover: save,
    ...tactics,
    volleys: from(1, 3),
    inTurn: fc.boolean(),
    removal: oneOf(0, 0, 0.25),
  }),
  instability: fc.record({
    ...common("instability"),
    unit: unit(6, {}, NATURES.slice(2)),
    lostBy: from(0, 9),
    outnumbered: from(0, 5),
    modifier: from(-2, 3),
    woundsThisPhase: from(0, 3),
  }),
  "deep-strike": fc.record({ kind: oneOf("deep-strike"), unit: unit(10, { base }), aim: position, ...ground }),
  summoning: fc.record({
    kind: oneOf("summoning"),
    unit: unit(10, { base }),
    host: fc.record({ at: position, base }),
    toward: position,
    hostSurvival: oneOf(1, 0.7),
    ...ground,
  }),
};

function resolved(written) {
  try {
    return resolveScenario(JSON.parse(JSON.stringify(written)));
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

/** Small valid scenarios of a kind, with mixed units and random rules. */
export const scenarios = (kind) => WRITTEN[kind].map(resolved).filter(Boolean);

/** Checks a property on the same scenarios every time. Shrinking is off, since each case takes a while. */
export const forScenarios = (kind, numRuns, check) =>
  fc.assert(fc.asyncProperty(scenarios(kind), check), { seed: 40_000, numRuns, endOnFailure: true, unbiased: true });

const CHEAP = { paths: 50_000, cells: 500_000 };

/** Within a property: the exact result. A case that is not cheap to solve is replaced by another. */
export async function solvedCase(scenario, options = { details: false }) {
  fc.pre(solve(compile(scenario).program, CHEAP) !== undefined);
  return analyze(scenario, { method: "exact", ...options });
}
