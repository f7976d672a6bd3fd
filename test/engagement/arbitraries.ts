import fc from "fast-check";
import { InputError, resolveScenario } from "../../src/index.js";
import { SPECIAL_RULES } from "../../src/rules/special/catalogue.js";
import { gun, unit } from "../support/scenarios.js";

const from = (min, max) => fc.integer({ min, max });
const oneOf = fc.constantFrom;
const sometimes = (value, odds = 3) =>
  fc.oneof({ arbitrary: fc.constant(undefined), weight: odds }, { arbitrary: value, weight: 1 });

const HORRORS = ["Daemon of Tzeentch", "Daemonic Instability", "Brotherhood of Sorcerers", "Split"];
const ANY_EDITION = [
  { unit: "Tactical Squad", models: 10, upgrades: ["Flamer", "Power Fist"] },
  { unit: "Tactical Squad", upgrades: ["Plasma Gun"] },
  ...["Ork Boyz", "Guard Infantry Squad", "Fire Warriors", "Necron Warriors", "Grey Knights Strike Squad"],
  unit({ name: "Splitters", models: 6, t: 3, points: 54, rules: [...HORRORS, "Locus of Creation"] }),
  unit({ name: "Giant", w: 5, t: 6, a: 5, base: "100mm", points: 200, rules: ["Daemon", "Greater Daemon"] }),
];
const MODERN = [
  { unit: "Pink Horrors", models: 16 },
  { unit: "Pink Horrors", upgrades: ["Icon of Chaos", "Blasted Standard", "Iridescent Horror"] },
  { unit: "Bloodletters", upgrades: ["Icon of Chaos", "Instrument of Chaos", "Banner of Blood"] },
  { unit: "Pink Horrors", joined: [{ unit: "Herald of Tzeentch" }] },
  { unit: "Daemonettes", joined: [{ unit: "Herald of Slaanesh" }] },
  { unit: "Plaguebearers", upgrades: ["Instrument of Chaos"] },
  ...["Daemonettes", "Flamers", "Nurglings", "Seekers", "Beasts of Nurgle", "Herald of Tzeentch", "Lord of Change"],
];
const UNITS = {
  7: [...ANY_EDITION, ...MODERN, "Pink Horrors", "Blue Horrors", "Brimstone Horrors"],
  6: [...ANY_EDITION, ...MODERN],
  3: [...ANY_EDITION, "Bloodletter Pack", "Horror Pack", "Daemonette Pack"],
};

const names = (allowed, maxLength) =>
  fc.uniqueArray(oneOf(...SPECIAL_RULES.filter((rule) => !rule.byType && allowed(rule)).map(({ name }) => name)), {
    maxLength,
  });
/** Drawn from the catalogue, so that a new rule is covered as soon as it is there. */
const oddity = fc
  .tuple(
    names(() => true, 4),
    names(({ onWeapon }) => onWeapon === "ranged" || onWeapon === "any", 2),
    from(1, 8),
    from(1, 3),
  )
  .map(([rules, gunRules, models, w]) => unit({ models, w, rules, points: 70, ranged: gun({ rules: gunRules }) }));

const isCaster = ({ unit, name }) => /Horrors|Tzeentch|Change|Grey|Splitters/.test(unit ?? name);

function engagement(edition, table, most) {
  // A coarse grid, so that units often share a spot or stand on the table's edge.
  const spot = fc.tuple(from(0, 8), from(0, 8)).map(([x, y]) => [(x * table.width) / 8, (y * table.depth) / 8]);
  const placing = fc.oneof(
    fc.record({ at: spot }),
    fc.record({ at: spot, to: sometimes(spot, 1) }),
    fc.record({ arrive: fc.record({ aim: spot, transport: sometimes(oneOf("drop pod", { base: "60mm" })) }) }),
    ...(edition === 3 ? [fc.record({ arrive: fc.record({ host: fc.option(spot), toward: spot }) })] : []),
  );
  const tactics = fc.record({
    target: sometimes(oneOf("first", "weakest", "strongest", "dearest")),
    orders: oneOf("assault", "assault", "shoot", "hold"),
    conjure: sometimes(oneOf("Pink Horrors", "Flamers", "Bloodletters"), 1),
  });
  const chosen = oneOf(...UNITS[edition].map((each) => (typeof each === "string" ? { unit: each } : each)));
  const deployed = fc
    .tuple(fc.oneof({ arbitrary: chosen, weight: 4 }, { arbitrary: oddity, weight: 1 }), placing, tactics)
    .map(([who, where, how]) => ({
      ...who,
      ...where,
      ...how,
      conjure: edition === 7 && isCaster(who) ? how.conjure : undefined,
    }));
  /** A pack with no placed host is summoned by the side's first unit. */
  const hosted = (units) =>
    units.map((each) =>
      each.arrive?.host === null ? { ...each, arrive: { ...each.arrive, host: units[0].unit ?? units[0].name } } : each,
    );
  const side = (minLength) => fc.array(deployed, { minLength, maxLength: most, size: "max" }).map(hosted);
  const terrain = fc
    .tuple(oneOf("difficult", "difficult", "impassable"), spot, from(1, 10), fc.boolean())
    .map(([type, at, size, round]) => (round ? { type, circle: [...at, size] } : { type, rect: [...at, size, size] }));
  return fc.record({
    kind: oneOf("engagement"),
    edition: oneOf(edition),
    table: oneOf(table),
    attacker: side(1),
    defender: side(0),
    terrain: fc.array(terrain, { maxLength: 3 }),
    enemies: fc.array(fc.record({ at: spot }), { maxLength: 1 }),
    turns: oneOf(1, 3, 5, 5, 20),
    first: oneOf("attacker", "defender"),
    warpStorm: edition === 3 ? oneOf(false) : fc.boolean(),
  });
}

const TABLES = [
  [72, 48],
  [72, 48],
  [30, 24],
  [30, 24],
  [4, 3],
  [1000, 1000],
].map(([width, depth]) => ({ width, depth }));

function resolved(written) {
  try {
    return resolveScenario(JSON.parse(JSON.stringify(written)));
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

const RECRUITS = [
  ...["Herald of Khorne", "Bloodletters", "Pink Horrors", "Flesh Hounds", "Seekers", "Nurglings", "Lord of Change"],
  ...[
    "Soul Grinder of Khorne",
    "Skull Cannon",
    "Captain",
    "Tactical Squad",
    "Tactical Squad",
    "Terminator Squad",
    "Rhino",
  ],
  ...[
    "Drop Pod",
    "Land Raider",
    "Dreadnought",
    "Stormtalon",
    "Windriders",
    "Riptide",
    "Knight Paladin",
    "Winged Hive Tyrant",
  ],
];
const list = fc.array(oneOf(...RECRUITS), { minLength: 1, maxLength: 7, size: "max" });

/** Lists that are deployed for the user. */
const armies = fc.record({
  kind: oneOf("engagement"),
  mission: oneOf("objectives", "killPoints"),
  table: oneOf(...TABLES),
  attacker: list,
  defender: list,
});

const placedByHand = fc
  .tuple(oneOf(7, 7, 6, 3), oneOf(...TABLES), oneOf(2, 2, 4, 12))
  .chain((setting) => engagement(...setting));
const engagements = fc.oneof({ arbitrary: placedByHand, weight: 2 }, armies).map(resolved).filter(Boolean);

/** Checks a property on the same engagements every time. Shrinking is off, since each case takes a while. */
export const forEngagements = (numRuns, check) =>
  fc.assert(fc.asyncProperty(engagements, check), { seed: 40_000, numRuns, endOnFailure: true, unbiased: true });
