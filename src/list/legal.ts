import { SLOTS, type Slot } from "../rules/unit.js";
import { counted, listed } from "../rules/words.js";
import { sumBy } from "../stats/sum.js";
import { sizesOf } from "../units/library/entries.js";
import {
  ALLIED,
  type Chart,
  COMBINED_ARMS,
  chartNamed,
  formationNamed,
  HERALDS_PER_SLOT,
  INCURSION,
  kindOf,
  type Part,
  PRINCES_LORDS,
  UNBOUND,
} from "./detachments.js";
import type { ArmyList } from "./list.js";
import { groupedBy, type Member, membersOf, SEVENTH } from "./members.js";

const UNCHECKED =
  "is no detachment or formation that is known here, so it is not checked and its rules are not applied.";

const namesOf = (members: Member[]): string => listed([...new Set(members.map(({ name }) => name))]);
const either = (names: string[]): string => listed(names).replace(/ and (?!.* and )/, " or ");
const the = (label: string): string => (/^The | \d+$/.test(label) ? label : `The ${label}`);

/** Says so if a count is outside its range. */
function outside(label: string, has: number, [min, max]: [number, number], what: (count: number) => string): string[] {
  if (has < min) return [`${the(label)} needs ${min < max ? "at least " : ""}${what(min)}, and has ${has || "none"}.`];
  return has > max ? [`${the(label)} may have ${what(max)}, and has ${has}.`] : [];
}

function chartFaults(label: string, { slots }: Chart, members: Member[]): string[] {
  const heralds = members.filter(({ entry }) => entry?.herald);
  const factions = [...new Set(members.flatMap(({ faction }) => faction ?? []))];
  const unplaced = members.filter(({ slot }) => !slot);
  const princes = members.filter(({ name, slot }) => name in PRINCES_LORDS && slot === "HQ");
  const slotFaults = (slot: Slot): string[] => {
    const shared = slot === "HQ" ? Math.max(0, heralds.length - 1) : 0;
    const has = members.filter((member) => member.slot === slot).length - shared;
    const range = slots[slot] ?? [0, 0];
    const hint =
      slot === "HQ" && has > range[1] && princes.length > 0
        ? " A Daemon Prince is Heavy Support only beside a Greater Daemon of its god."
        : "";
    return outside(label, has, range, (count) => counted(count, `${slot} choice`)).map((fault) => fault + hint);
  };
  return [
    ...SLOTS.filter((slot) => slot !== "Dedicated Transport").flatMap(slotFaults),
    ...outside(label, heralds.length, [0, HERALDS_PER_SLOT], (count) => counted(count, "Herald")),
    ...(factions.length > 1 ? [`${the(label)} must be of one faction, and has ${listed(factions)}.`] : []),
    ...(unplaced.length > 0
      ? [`The role of ${namesOf(unplaced)} is not known. Put it under a heading such as HQ.`]
      : []),
  ];
}

function partFaults(label: string, { of, min, max, needs = [] }: Part, members: Member[]): string[] {
  const taken = members.filter(({ name }) => of.includes(name));
  const lacks = ({ entry, upgrades }: Member): boolean =>
    !!entry?.upgrades.some(({ name }) => needs.includes(name)) && !upgrades.some(({ name }) => needs.includes(name));
  const what = (count: number): string => (count === 1 ? `one ${either(of)}` : `${count} units of ${either(of)}`);
  return [
    ...outside(label, taken.length, [min, max], what),
    ...taken.filter(lacks).map(({ name }) => `In the ${label}, ${name} must take ${either(needs)}.`),
  ];
}

function formationFaults(label: string, members: Member[]): string[] {
  const formation = formationNamed(label);
  if (!formation) return [`${label} ${UNCHECKED}`];
  const strangers = members.filter(({ name }) => !formation.parts.some(({ of }) => of.includes(name)));
  return [
    ...formation.parts.flatMap((part) => partFaults(label, part, members)),
    ...(strangers.length > 0 ? [`${the(label)} cannot have ${namesOf(strangers)}.`] : []),
  ];
}

function incursionFaults(label: string, members: Member[]): string[] {
  const formations = groupedBy(members, "formation");
  const loose = members.filter(({ formation }) => !formation);
  const roles = formations.map(([name]) => formationNamed(name)?.role);
  return [
    ...Object.entries(INCURSION.choices).flatMap(([role, range]) =>
      outside(label, roles.filter((each) => each === role).length, range, (count) => counted(count, `${role} choice`)),
    ),
    ...formations.flatMap(([name, units], index) => [
      ...formationFaults(name, units),
      ...(roles[index] || !formationNamed(name) ? [] : [`${the(name)} is no choice of a ${INCURSION.name}.`]),
    ]),
    ...(loose.length > 0 ? [`${the(label)} has ${namesOf(loose)} in none of its formations.`] : []),
  ];
}

function detachmentFaults(label: string, members: Member[], army: Member[]): string[] {
  const chart = chartNamed(label);
  if (label === UNBOUND) return [];
  if (kindOf(label) === INCURSION.name) return incursionFaults(label, members);
  if (formationNamed(label)?.choiceOnly) return [`${the(label)} can be taken only in a ${INCURSION.name}.`];
  if (!chart) return formationFaults(label, members);
  const primary = army.find(({ request }) => request.warlord) ?? army.find((member) => !members.includes(member));
  const alone = chart === ALLIED && (!primary || members.some(({ faction }) => faction === primary.faction));
  return [
    ...chartFaults(label, chart, members),
    ...groupedBy(members, "formation").map(([name]) => `${the(name)} cannot be part of the ${label}.`),
    ...(alone ? [`${the(label)} needs a Warlord in another detachment, of another faction.`] : []),
  ];
}

function unitFaults({ name, entry, request, upgrades }: Member): string[] {
  if (!entry) return [];
  const extra = upgrades.filter(({ extraModel }) => extraModel).length;
  const models = (request.models ?? entry.minModels + extra) - extra;
  const countOf = (index: number): number => request.upgrades?.[index]?.count ?? 1;
  const guns = sumBy([...upgrades.entries()], ([index, { rationed }]) => (rationed ? countOf(index) : 0));
  const mostGuns = entry.modelsPerGun ? Math.max(1, Math.floor(models / entry.modelsPerGun)) : guns;
  const rewards = sumBy([...upgrades.entries()], ([index, { tier, points }]) => (tier ? points * countOf(index) : 0));
  return [
    ...(rewards > (entry.rewardBudget ?? 0)
      ? [`${name} may take ${entry.rewardBudget} points of Daemonic Rewards, and has ${rewards}.`]
      : []),
    ...(models < entry.minModels || models > entry.maxModels
      ? [`A unit of ${name} must have ${sizesOf(entry)} models, and this one has ${models}.`]
      : []),
    ...(guns > mostGuns
      ? [`${name} may have one special or heavy weapon for every ${entry.modelsPerGun} models, and has ${guns}.`]
      : []),
  ];
}

function armyFaults(members: Member[]): string[] {
  const artefacts = members.flatMap(({ upgrades }) => upgrades.filter(({ artefact }) => artefact));
  const singles = [...members.filter(({ entry }) => entry?.unique), ...artefacts].map(({ name }) => name);
  const warlords = members.filter(({ request }) => request.warlord);
  return [
    ...singles
      .filter((name, index) => singles.indexOf(name) < index)
      .map((name) => `An army may have ${name} only once.`),
    ...(warlords.length > 1 ? [`An army has one Warlord, and this has ${warlords.length}.`] : []),
  ];
}

/** Why an army is not legal, as sentences. It is legal if there are none. */
export function faultsOf(list: ArmyList, context = SEVENTH): string[] {
  const members = membersOf(list, context);
  const faults = [
    ...groupedBy(members, "detachment").flatMap(([label, together]) => detachmentFaults(label, together, members)),
    ...members.flatMap(unitFaults),
    ...armyFaults(members),
  ];
  return [...new Set(faults)];
}

/** Each unit's battlefield role in this army. */
export function slotsOf(list: ArmyList, context = SEVENTH): (Slot | undefined)[] {
  return membersOf(list, context).map(({ slot }) => slot);
}

/** Whether the army is legal, and as what, in a sentence. */
export function legalityOf(list: ArmyList, faults: readonly string[]): string {
  const labels = [...new Set(list.units.map(({ detachment, formation }) => detachment ?? formation))];
  const names = labels.map((label = COMBINED_ARMS.name) => kindOf(label));
  const each = names.map((name) => `${/^[AEIOU]/.test(name) ? "an" : "a"} ${name === UNBOUND ? "Unbound army" : name}`);
  if (faults.length > 0 && faults.every((fault) => fault.endsWith(UNCHECKED)))
    return "Whether the army is legal is not known.";
  return `The army is ${faults.length > 0 ? "not " : ""}legal as ${listed(each)}.`;
}
