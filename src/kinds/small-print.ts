import { DEFAULT_READINGS, READINGS, type Readings } from "../rules/readings.js";
import { IN_FORCE, REWARD_TABLES } from "../rules/special/catalogue.js";
import type { Situation, SpecialRule } from "../rules/special/rule.js";
import { isTier } from "../rules/special/rule.js";
import { expandRules, namedRewardsOf } from "../rules/special/rule-set.js";
import type { Group, Unit } from "../rules/unit.js";
import { DEFAULT_BASE } from "../rules/unit.js";
import { listed } from "../rules/words.js";
import { type Assumption, assume } from "./assumptions.js";
import type { SmallPrint } from "./compiled.js";
import type { CommonFields } from "./scenario.js";

/** A sentence, or a false value where it does not apply. */
export type Sentence = string | false | undefined;

/** A player's choice that a kind stands in for. A fixed sentence needs no entry in `assumptions.ts`. */
export type Policy = Assumption | Sentence;

/** Some units, and what they do in a kind. */
export interface Role {
  units: readonly Unit[];
  situations: readonly Situation[];
}

export interface SmallPrintSource {
  roles: Role[];
  policies: Policy[];
  readings?: Partial<Record<keyof Readings, boolean>>;
  /** Rules of the game that the kind leaves out, and that could matter here. */
  leftOut?: Sentence[];
  warnings?: Sentence[];
  /** The optional unit fields that the kind reads. */
  reads: UnitField[];
}

const inGroups =
  (test: (group: Group) => boolean) =>
  (unit: Unit): boolean =>
    unit.models.some(test);

const UNIT_FIELDS = {
  "melee weapons": inGroups(({ melee }) => melee.length > 0),
  "ranged weapons": inGroups(({ ranged }) => ranged.length > 0),
  "Mastery Levels": inGroups(({ masteryLevel }) => masteryLevel > 0),
  "psychic powers": inGroups(({ powers, disciplines }) => !!(powers ?? disciplines)?.length),
  "being a character": inGroups(({ character }) => character),
  "base sizes": (unit: Unit) => unit.base !== DEFAULT_BASE,
  frontage: (unit: Unit) => unit.frontage !== undefined,
  waiting: (unit: Unit) => unit.waiting === true,
  points: (unit: Unit) => unit.points !== undefined,
  under: (unit: Unit) => unit.under !== undefined,
  "rolled rewards": inGroups(({ rewards = [] }) => rewards.some(isTier)),
  jink: (unit: Unit) => unit.jink !== undefined,
  swooping: (unit: Unit) => unit.swooping !== undefined,
};
export type UnitField = keyof typeof UNIT_FIELDS;

const distinctSentences = (lines: readonly Sentence[]): string[] => [
  ...new Set(lines.filter((line) => !!line) as string[]),
];

/** The listed rules that do nothing, by themselves or through what they bring, for any unit that has them. */
function idleRules({ roles, reads }: SmallPrintSource): string[] {
  const acting = new Map<string, boolean>();
  for (const { units, situations } of roles) {
    const groups = units.flatMap(({ models }) => models);
    const weapons = groups.flatMap(({ melee, ranged }) => [
      ...(reads.includes("melee weapons") ? melee : []),
      ...(reads.includes("ranged weapons") && situations.includes("firing") ? ranged : []),
    ]);
    const powers = reads.includes("under") ? units.flatMap(({ under = [] }) => under) : [];
    for (const { name } of powers) {
      acting.set(name, IN_FORCE[name].actsIn.some((at) => situations.includes(at)) || acting.get(name) === true);
    }
    for (const name of [
      ...[...units, ...groups, ...weapons].flatMap(({ rules }) => rules),
      ...groups.flatMap(namedRewardsOf),
    ]) {
      const acts = expandRules([name]).rules.some(({ special }) =>
        special.actsIn.some((at) => situations.includes(at)),
      );
      acting.set(name, acts || acting.get(name) === true);
    }
  }
  return [...acting].flatMap(([name, acts]) => (acts ? [] : [name]));
}

/** The players' choices that the units' acting rules stand in for. */
function rulePolicies({ units, situations }: Role): Sentence[] {
  const groups = units.flatMap(({ models }) => models);
  const holders = [...units, ...groups, ...groups.flatMap(({ melee, ranged }) => [...melee, ...ranged])];
  const { rules } = expandRules([...holders.flatMap((holder) => holder.rules), ...groups.flatMap(namedRewardsOf)]);
  return rules.map(({ special: { actsIn, policy } }) => actsIn.some((at) => situations.includes(at)) && policy);
}

/** The powers that a unit is under, and the rewards that it rolls. */
function chancesOf({ name, under = [], models }: Unit, reads: UnitField[]): Policy[] {
  return [
    ...under.map((power) => reads.includes("under") && assume("inForce", name, power.name, power.chance)),
    ...models.map((group) => {
      const tiers = group.rewards?.filter(isTier) ?? [];
      return tiers.length > 0 && reads.includes("rolled rewards") && assume("rolledRewards", group.name, ...tiers);
    }),
  ];
}

/** Says which results of a roll are left out: all that would act, in a kind that makes no roll, or else those that need a table. */
function unplayedRolls({ units, situations }: Role, reads: UnitField[]): Sentence {
  const tables = new Set(units.flatMap(({ models }) => models.flatMap(({ rewards = [] }) => rewards.filter(isTier))));
  const actsIn = (some: readonly Situation[], { name }: SpecialRule): boolean =>
    expandRules([name]).rules.some(({ special }) => special.actsIn.some((at) => some.includes(at)));
  const results = [...tables].flatMap((table) => REWARD_TABLES[table]);
  const isRolled = reads.includes("rolled rewards");
  const needsTable = (rule: SpecialRule): boolean => rule.actsIn.includes("manoeuvring") && !actsIn(situations, rule);
  const names = listed(
    results.filter((rule) => (isRolled ? needsTable(rule) : actsIn(situations, rule))).map(({ name }) => name),
  );
  if (names === "") return false;
  return isRolled
    ? `What is rolled may be of use only in an engagement: ${names}.`
    : `Rewards and traits are not rolled in this kind of scenario, though some would count: ${names}. Name one under "rewards".`;
}

export const isAboutBases = (note: string): boolean => /mm bases are assumed\.$|mm base\.$/.test(note);

/** A note on bases is left out where they do not matter. */
function notesOf({ name, notes = [] }: Unit, reads: UnitField[]): string[] {
  return notes
    .filter((note) => reads.includes("base sizes") || !isAboutBases(note))
    .map((note) => (note.includes(name) || note.endsWith("bases are assumed.") ? note : `${name}: ${note}`));
}

const EDITION_3 =
  "The 3rd-edition charts, Morale modifiers and marker size could not be checked against that rulebook.";

export function smallPrintOf({ readings, edition }: CommonFields, kind: SmallPrintSource): SmallPrint {
  const units = kind.roles.flatMap((role) => role.units);
  const names = Object.keys(READINGS) as (keyof Readings)[];
  const readingsUsed = names.filter((name) => kind.readings?.[name]);
  const isSaid = (field: UnitField): boolean =>
    field === "rolled rewards" && kind.roles.some((role) => unplayedRolls(role, kind.reads));
  const fields = (Object.keys(UNIT_FIELDS) as UnitField[]).filter(
    (field) => !kind.reads.includes(field) && !isSaid(field),
  );
  const idle = [...idleRules(kind), ...fields.filter((field) => units.some(UNIT_FIELDS[field]))];
  const policies: Policy[] = [
    ...kind.policies,
    ...units.flatMap((unit) => chancesOf(unit, kind.reads)),
    ...kind.roles.map((role) => unplayedRolls(role, kind.reads)),
    ...kind.roles.flatMap(rulePolicies),
    ...readingsUsed.map((name) => assume("reading", name, readings[name])),
    edition === 3 && EDITION_3,
    ...distinctSentences(units.flatMap((unit) => notesOf(unit, kind.reads))),
    idle.length > 0 && assume("idle", ...idle),
  ];
  return {
    assumptions: policies.flatMap((policy) =>
      !policy ? [] : typeof policy === "string" ? assume("stated", policy) : policy,
    ),
    readingsUsed,
    unmodelled: distinctSentences([...units.flatMap(({ unmodelled }) => unmodelled), ...(kind.leftOut ?? [])]),
    warnings: distinctSentences([
      ...(kind.warnings ?? []),
      ...names
        .filter((name) => !readingsUsed.includes(name) && readings[name] !== DEFAULT_READINGS[name])
        .map((name) => `The reading ${name} has no effect, as nothing in this scenario depends on it.`),
    ]),
  };
}
