import { sumBy } from "../../stats/sum.js";
import { IMPOSSIBLE } from "../attack/die.js";
import { BoundedMap, cached } from "../cached.js";
import { altered, statsOf } from "../effects/effect.js";
import { listOf } from "../list-of.js";
import { Daemon } from "../special/daemons.js";
import { BrotherhoodOfSorcerers } from "../special/horrors.js";
import type { Candidate, Defence, Rule, SpecialRule } from "../special/rule.js";
import { expandRules, keyOf, RuleSet, rulesOf } from "../special/rule-set.js";
import { isOfType } from "../special/unit-types.js";
import { Immobilised } from "../special/vehicles.js";
import type { Group, Profile, Unit } from "../unit.js";
import { hitPointsOf, needOf } from "../unit.js";

/** One of a group's identical models, with its rules worked out. */
export interface Model {
  /** Its stat line and weapons as every effect on it leaves them. All rules read characteristics from here. */
  group: Group<Profile>;
  /** Its stat line before any bonus, for the few rules that ask for that. */
  unmodified: Profile;
  rules: RuleSet;
  defence: Defence;
  /** Its Wounds, or a vehicle's Hull Points. */
  hitPoints: number;
  isVehicle: boolean;
  /** It is a Chariot with a rider, whose wounds `defence` has. */
  hasRider: boolean;
  isCharacter: boolean;
  isLookedOutFor: boolean;
  /** What it was made from: its group as listed, and its unit's rules. */
  listed: Group;
  unit: Pick<Unit, "rules" | "without">;
}

/** Equal groups share one copy, and the models made from it, since games and studies meet the same ones many times. */
const copies = new BoundedMap<string, Group>(2_000);
const madeFrom = new WeakMap<Group, Map<string, Model>>();

/** The rules and conditions must be those that reach the model. */
export function modelOf({ rules, without }: Model["unit"], given: Group, conditions: readonly Rule[] = []): Model {
  const text = madeFrom.has(given) ? undefined : JSON.stringify(given);
  const listed = text ? cached(copies, text, () => JSON.parse(text)) : given;
  return cached(
    cached(madeFrom, listed, () => new BoundedMap(60)),
    `${rules};${without ?? ""};${keyOf(conditions)}`,
    () => makeModel({ rules: [...rules], without: without && [...without] }, listed, conditions),
  );
}

type Every<Fields> = Record<keyof Fields, unknown>;

/** Code that reads objects of one shape runs faster, and a file may give a group's fields in any order. */
function inOneShape(group: Group<Profile>): Group<Profile> {
  const { name, count, melee, ranged, rules, type, character, masteryLevel, rewards, powers, disciplines } = group;
  const { ws, bs, s, t, w, i, a, ld, sv, inv, front, side, rear, hp } = group.profile;
  const profile = { ws, bs, s, t, w, i, a, ld, sv, inv, front, side, rear, hp } satisfies Every<Profile>;
  return {
    name,
    count,
    profile,
    melee,
    ranged,
    rules,
    type,
    character,
    masteryLevel,
    rewards,
    powers,
    disciplines,
  } satisfies Every<Group>;
}

function makeModel(unit: Model["unit"], listed: Group, conditions: readonly Rule[]): Model {
  const granted = conditions.flatMap(({ special }) => special.rules ?? []);
  const own = rulesOf({ ...unit, rules: [...unit.rules, ...granted] }, listed);
  // Conditions come last, since they adjust what the rules give.
  const ordered = [...own.rules, ...conditions];
  const effects = ordered.map(({ special }) => special);
  const isVehicle = isOfType("vehicle", listed);
  const ws = own.has(Immobilised) ? 0 : 1;
  // What a vehicle lacks is filled in so that it is hit as the rules say, strikes no blow and passes any test.
  const profile = { ws, bs: 0, s: 0, t: 0, w: hitPointsOf(listed.profile), i: 0, a: 0, ld: 10, ...listed.profile };
  const group = inOneShape(altered({ ...listed, profile }, effects));
  group.masteryLevel += sumBy(effects, ({ masteryLevels = 0 }) => masteryLevels);
  const defence: Defence = {
    toughness: group.profile.t,
    initiative: group.profile.i,
    leadership: group.profile.ld,
    wounds: group.profile.w,
    armour: needOf(group.profile.sv),
    invulnerable: needOf(group.profile.inv),
    invulnerableBy: effects.flatMap(({ name, bonus, atLeast }) =>
      bonus?.inv || (atLeast?.inv && name !== Daemon.name) ? [name] : [],
    ),
    coverBonuses: [],
    rerollsOnes: undefined,
    rerollsInvulnerable: undefined,
    rerollsSaves: undefined,
    jinks: undefined,
    ownCover: undefined,
    terrainBonus: undefined,
    reanimates: undefined,
    fades: undefined,
    swarm: undefined,
    unstoppable: undefined,
    shield: undefined,
    feelNoPain: IMPOSSIBLE,
    eternalWarrior: false,
    lookOutSir: IMPOSSIBLE,
  };
  const rules = conditions.length > 0 ? RuleSet.of(ordered) : own;
  for (const rule of ordered) rule.special.defence?.(defence, rule, rules.has);
  const isLookedOutFor = defence.lookOutSir < IMPOSSIBLE;
  return {
    group,
    unmodified: statsOf(
      profile,
      effects.map(({ profile, atLeast }) => ({ profile, atLeast })),
    ),
    rules,
    defence,
    hitPoints: hitPointsOf(group.profile),
    isVehicle,
    hasRider: isVehicle && listed.profile.w !== undefined,
    isCharacter: group.character || isLookedOutFor,
    isLookedOutFor,
    listed,
    unit,
  };
}

export function isPsyker({ group, rules }: Model): boolean {
  return rules.has(BrotherhoodOfSorcerers) || group.masteryLevel > 0;
}

/** Of some models, with `counts` of each, how many have a rule. */
export function countHaving(rule: SpecialRule, models: readonly Model[], counts: readonly number[]): number {
  let count = 0;
  for (let group = 0; group < counts.length; group++)
    if (counts[group] > 0 && models[group].rules.has(rule)) count += counts[group];
  return count;
}

export function modelsOf(unit: Unit): Model[] {
  return unit.models.map((group) => modelOf(unit, group));
}

function candidateOf(model: Model, group: number): Candidate {
  const inHand = expandRules(model.group.melee[0]?.rules ?? []);
  return { has: (rule) => model.rules.has(rule) || inHand.has(rule), isPsyker: isPsyker(model), group };
}

/** Models as they are beside their living unit-mates, with the rules that those share and one locus at most. */
export function together(
  models: readonly Model[],
  living: readonly Model[],
  conditions: readonly Rule[] = [],
): readonly Model[] {
  const shared = [...new Set(living.flatMap(({ rules }) => rules.having("wholeUnit")))];
  if (shared.length + conditions.length === 0) return models;
  const loci = shared
    .filter(({ special }) => special.tier)
    .sort((a, b) => (b.special.tier ?? 0) - (a.special.tier ?? 0));
  const outranked = loci.filter(({ special }) => special !== loci[0].special).map(({ text }) => text);
  return listOf(models.length, (group) => {
    const model = models[group];
    const { rules, without = [] } = model.unit;
    const unit = { rules: [...rules, ...shared.map(({ text }) => text)], without: [...without, ...outranked] };
    const reaching = conditions.filter(({ special }) => special.to?.(candidateOf(model, group)) ?? true);
    return modelOf(unit, model.listed, reaching);
  });
}

/** The rules that a unit has at full strength: those of any of its models. */
export function unitRulesOf(unit: Unit): RuleSet {
  const models = modelsOf(unit);
  return RuleSet.of(together(models, models).flatMap(({ rules }) => rules.rules));
}

/** Policy: in Look Out, Sir, a character takes a wound only for one of its own rank or above. */
export function mayStandIn(model: Model, forCharacter: Model): boolean {
  return !model.isCharacter || model.defence.lookOutSir >= forCharacter.defence.lookOutSir;
}

export const isIn = ({ rules }: Model, role: NonNullable<SpecialRule["role"]>): boolean =>
  rules.having("role").some(({ special }) => special.role === role);
