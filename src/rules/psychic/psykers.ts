/** Who a unit's psykers are, which tables they may roll on, and what they know without a roll. */

import { cached } from "../cached.js";
import { Daemon, DaemonOfNurgle, DaemonOfSlaanesh, DaemonOfTzeentch } from "../special/daemons.js";
import { BrotherhoodOfSorcerers } from "../special/horrors.js";
import { LoreMaster } from "../special/other-troops.js";
import { EndlessGrimoire, PatronageOfTheDarkGods, ScrollsOfSorcery } from "../special/psykers.js";
import type { Rule, SpecialRule } from "../special/rule.js";
import { MonstrousCreature } from "../special/unit-types.js";
import { Warlord } from "../special/warlord-traits.js";
import { Force } from "../special/weapons.js";
import { isPsyker, type Model } from "../state/model.js";
import { Malefic, Sanctic } from "./disciplines/daemonology.js";
import { Change, Excess, Plague } from "./disciplines/gods.js";
import { HiveMind } from "./disciplines/hive-mind.js";
import { Biomancy, Divination, Pyromancy, Telekinesis, Telepathy } from "./disciplines/rulebook.js";
import { RunesOfFate } from "./disciplines/runes-of-fate.js";
import { DISCIPLINES, disciplineNamed, disciplineOf, FORCE, powerNamed } from "./disciplines.js";
import type { Discipline, Power } from "./power.js";

/** Each god's own table, and the one from the rulebook that its Heralds and Greater Daemons have. */
const GODS = [
  { god: DaemonOfTzeentch, own: Change, usual: Divination },
  { god: DaemonOfNurgle, own: Plague, usual: Biomancy },
  { god: DaemonOfSlaanesh, own: Excess, usual: Telepathy },
];

const IMPERIAL = [Biomancy, Divination, Pyromancy, Telekinesis, Telepathy];

/** The tables of an army's psykers, for one that lists none. */
const BY_FACTION: Readonly<Record<string, readonly Discipline[]>> = {
  "Astra Militarum": IMPERIAL.filter((table) => table !== Telepathy),
  "Chaos Space Marines": [Biomancy, Pyromancy, Telepathy],
  Eldar: [Divination, RunesOfFate, Telepathy],
  "Grey Knights": [Sanctic, ...IMPERIAL.filter((table) => table !== Biomancy)],
  "Space Marines": IMPERIAL,
  Tyranids: [HiveMind],
};

/** A Brotherhood of Grey Knights knows these, and rolls for none. */
const OF_GREY_KNIGHTS = ["Banishment", "Hammerhand"];

/** One psyker of a unit: a model, or all the models of a Brotherhood. */
export interface Psyker {
  name: string;
  /** The groups that it is of. Only a Brotherhood has several. */
  groups: number[];
  /** Which of its group's models it is. It lives while the group has more models than this. */
  place: number;
  /** Of its first group. */
  model: Model;
  level: number;
  isBrotherhood: boolean;
  /** The tables that it may roll on, or nothing if neither its rules, its god nor its army says. */
  allowed: readonly Discipline[] | undefined;
  /** Its god's table. */
  patron: Discipline | undefined;
  /** The most rolls that it may make on that table. */
  mostOnPatron: number;
  /** What its rules and its god give it. */
  free: readonly Power[];
  /** What it has in place of rolls. */
  fixed: readonly Power[];
  /** Its entry or the scenario says what it knows or rolls. */
  isTold: boolean;
  /** A table for each roll. */
  rolls: readonly Discipline[];
  /** Further rolls for each of its heads, of which it uses one in a turn. */
  heads: readonly (readonly Discipline[])[];
}

const named = (names: readonly string[]): Power[] => names.map((name) => powerNamed(name) as Power);
const tablesNamed = (names: readonly string[]): Discipline[] =>
  names.map((name) => disciplineNamed(name) as Discipline);

function allowedFor({ rules }: Model, faction: string | undefined): Discipline[] | undefined {
  const god = GODS.find(({ god }) => rules.has(god));
  const listed = tablesNamed(rules.rules.flatMap(({ special }) => special.discipline ?? []));
  // Horrors have their god's table alone, unless their entry gives them more.
  if (god && rules.has(BrotherhoodOfSorcerers)) return [...new Set([god.own, ...listed])];
  const own = listed.length > 0 ? listed : god ? [god.usual] : BY_FACTION[faction ?? ""];
  if (!own) return undefined;
  const isPure = faction === "Grey Knights" || faction === "Eldar";
  const daemonology = rules.has(Daemon) ? [Malefic] : isPure ? [Sanctic] : [Malefic, Sanctic];
  const all = [...own, ...(god ? [god.own] : []), ...(own.includes(HiveMind) ? [] : daemonology)];
  return DISCIPLINES.filter((table) => all.includes(table));
}

/**
 * Policy: the tables that a good player rolls on. All rolls go on one table, for its primaris power, but for the Herald
 * who leads a unit of fighters and wants both Divination and Cursed Earth for it.
 */
function usualRolls(
  { allowed, model: { rules }, patron, mostOnPatron }: Psyker,
  count: number,
  leads: boolean,
): Discipline[] {
  const may = (table: Discipline): boolean => (allowed ?? [Malefic]).includes(table);
  const daemon = rules.has(Daemon);
  if (rules.has(EndlessGrimoire) && rules.has(Warlord) && mostOnPatron >= count)
    return Array.from({ length: count }, () => Change);
  if (leads && daemon && may(Divination))
    return Array.from({ length: count }, (_, roll) => (roll > 0 && may(Malefic) ? Malefic : Divination));
  const liked = [
    ...(rules.has(MonstrousCreature) || patron === Plague ? [Biomancy] : []),
    ...(daemon && patron !== Excess ? [Malefic] : []),
    ...[RunesOfFate, Telepathy, Divination, Biomancy, HiveMind, Pyromancy, Telekinesis, Change, Plague, Excess],
    ...(daemon ? [] : [Sanctic]),
  ];
  const table = liked.find(may);
  return table ? Array.from({ length: count }, () => table) : [];
}

/** A unit's psykers, in the order of its groups. */
export function psykersOf(models: readonly Model[], faction: string | undefined): Psyker[] {
  const inBrotherhood = ({ rules }: Model): boolean => rules.has(BrotherhoodOfSorcerers);
  const brothers = models.flatMap((model, group) => (inBrotherhood(model) ? [group] : []));
  const leads = !isPsyker(models[0]);
  return models.flatMap((model, group) => {
    const isBrotherhood = inBrotherhood(model);
    if (!isPsyker(model) || (isBrotherhood && group !== brothers[0])) return [];
    const { rules, listed, unit } = model;
    const groups = isBrotherhood ? brothers : [group];
    const level = Math.max(1, ...groups.map((each) => models[each].group.masteryLevel));
    const patron = GODS.find(({ god }) => rules.has(god))?.own;
    const records = rules.rules.map(({ special }) => special);
    const free = [...(patron ? [patron.primaris] : []), ...named(records.flatMap(({ knows = [] }) => knows))];
    const weapons = groups.flatMap((each) => [...models[each].group.melee, ...models[each].group.ranged]);
    if (rules.has(Force) || weapons.some((weapon) => weapon.rules.includes(Force.name))) free.push(FORCE);
    const heads = records.flatMap(({ heads = [] }) => heads).map(tablesNamed);
    const stated = groups.map((each) => models[each].listed).find(({ powers, disciplines }) => powers ?? disciplines);
    const powers =
      stated?.powers ?? (isBrotherhood && !stated && faction === "Grey Knights" ? OF_GREY_KNIGHTS : undefined);
    const psyker: Psyker = {
      name: listed.name,
      groups,
      place: 0,
      model,
      level,
      isBrotherhood,
      allowed: allowedFor(model, faction),
      patron,
      mostOnPatron: isBrotherhood || rules.has(PatronageOfTheDarkGods) ? level : Math.ceil(level / 2),
      free: [...new Set(free)].filter(({ name }) => !unit.without?.includes(name)),
      fixed: named(powers ?? []),
      rolls: tablesNamed(stated?.disciplines ?? []),
      heads: stated ? [] : heads,
      isTold: !!(stated ?? powers),
    };
    if (!psyker.isTold && heads.length === 0)
      psyker.rolls = [...usualRolls(psyker, level, leads), ...(rules.has(LoreMaster) ? [Sanctic] : [])];
    if (rules.has(EndlessGrimoire) && rules.has(Warlord) && focusOf(psyker) === Change.primaris)
      psyker.free = [...psyker.free, ...Change.table];
    return Array.from({ length: isBrotherhood ? 1 : listed.count }, (_, place) => ({ ...psyker, place }));
  });
}

export const mayKnow = ({ allowed, heads, free }: Psyker, power: Power): boolean =>
  free.includes(power) || [...(allowed ?? DISCIPLINES), ...heads.flat()].includes(disciplineOf(power) as Discipline);

/** Psychic Focus: the primaris power of the one table that all its powers come from. */
export function focusOf({ fixed, rolls, free, level, model }: Psyker): Power | undefined {
  const tables = [...fixed.filter((power) => !free.includes(power)).map(disciplineOf), ...rolls];
  const primaris = level > 0 && tables.length >= level && new Set(tables).size === 1 ? tables[0]?.primaris : undefined;
  return primaris && !model.unit.without?.includes(primaris.name) ? primaris : undefined;
}

/** What it knows before any roll. */
export function knownBy(psyker: Psyker): Power[] {
  const focus = focusOf(psyker);
  return [...new Set([...psyker.fixed, ...(focus ? [focus] : []), ...psyker.free])];
}

/** Its psykers, and the models that cast from scrolls. Policy: those read from Malefic. */
export function castersOf(models: readonly Model[], faction: string | undefined): Psyker[] {
  const scribes = models.flatMap((model, group): Psyker[] => {
    if (!model.rules.has(ScrollsOfSorcery) || isPsyker(model)) return [];
    const none = {
      place: 0,
      level: 0,
      isBrotherhood: false,
      isTold: false,
      patron: undefined,
      mostOnPatron: 0,
      free: [],
      fixed: [],
      heads: [],
    };
    return [{ ...none, name: model.listed.name, groups: [group], model, allowed: [Malefic], rolls: [Malefic] }];
  });
  return [...psykersOf(models, faction), ...scribes];
}

/** Every power that it could come to know, with roughly the chance that it does. */
export function couldKnow(psyker: Psyker): Map<Power, number> {
  const chances = new Map(knownBy(psyker).map((power) => [power, 1]));
  for (const { table, primaris } of [...psyker.rolls, ...psyker.heads.flat()]) {
    for (const power of table) chances.set(power, Math.min(1, (chances.get(power) ?? 0) + 1 / table.length));
    if (psyker.level > 0 && !psyker.model.unit.without?.includes(primaris.name)) chances.set(primaris, 1);
  }
  return chances;
}

const narrowed = new Map<string, Rule>();
const byGroups = new WeakMap<readonly number[], Map<Rule, Rule>>();

/** A condition that reaches only these groups of its unit. */
export function onPsyker(rule: Rule, groups: readonly number[]): Rule {
  const known = byGroups.get(groups) ?? cached(byGroups, groups, () => new Map<Rule, Rule>());
  const found = known.get(rule);
  if (found) return found;
  const text = `${rule.text} on group ${groups}`;
  const special: SpecialRule = { ...rule.special, to: ({ group }) => groups.includes(group) };
  return cached(known, rule, () => cached(narrowed, text, () => ({ ...rule, text, special })));
}
