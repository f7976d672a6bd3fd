import { fold } from "../../input/names.js";
import type { Effect } from "../../rules/effects/effect.js";
import { disciplineNamed } from "../../rules/psychic/disciplines.js";
import type { Power } from "../../rules/psychic/power.js";
import type { RewardTier } from "../../rules/special/rule.js";
import { REWARD_TIERS } from "../../rules/special/rule.js";
import { type Wargear, wargearNamed } from "../../units/wargear.js";
import type { InfoItem, Selection } from "../selection.js";
import { grenadesIn } from "./grenades.js";
import { isHarmless } from "./harmless.js";
import type { ImportNotes } from "./import-notes.js";
import { isHandling, weaponsIn, withoutBareTwins } from "./item-weapons.js";
import { readProse } from "./prose.js";
import { addsMasteryLevel, disciplinesIn, masteryIn, powerIn } from "./psychic.js";
import { isRuleName, isSameName, sorted } from "./sorting.js";
import { ruleName } from "./spelling.js";
import { isTransportLine } from "./vehicles.js";
import type { ImportedWeapon } from "./weapons.js";

/** What one selection gives each model that has it, apart from its children. */
export interface Gear {
  name: string;
  /** The id of the choice that it was taken from. */
  group: string;
  weapons: ImportedWeapon[];
  /** Names of rules, modelled or not. */
  rules: string[];
  /** What the wargear table or the file's wording says that it does. */
  wargear: Wargear[];
  /** What the user says that it does. */
  effects: Effect[];
  masteryLevel: number;
  /** The psychic powers that it names. */
  powers: Power[];
  /** The table of the Daemonic Reward that it pays for. */
  reward?: RewardTier;
}

export interface Holding {
  /** False for the selection of a model or a unit. */
  isItem: boolean;
  /** The names of the models that have it. */
  bearers: string[];
  /** Rules that options under an item give to its weapons. */
  inherited: string[];
}

const REWARD = /^(?:D6 )?(lesser|greater|exalted) (?:daemonic )?(?:reward|gift)s?$/i;

/** Reads a thing into the gear, if it names a psychic power or a psyker's tables. */
function readPsychic(thing: InfoItem, gear: Gear, notes: ImportNotes): boolean {
  const named = powerIn(thing);
  if (named && !named.isListed) gear.powers.push(named.power);
  const tables = disciplinesIn(thing) ?? [];
  const known = tables.flatMap((table) => disciplineNamed(table)?.name ?? []);
  const others = tables.filter((table) => !disciplineNamed(table));
  gear.rules.push(...known.map((table) => `${table} Discipline`));
  for (const table of others) notes.leaveOut(`${table} Discipline`);
  return !!named || !!disciplinesIn(thing);
}

/** Reads one rule or piece of wargear into the gear. Returns what was left unread of its wording. */
function read(thing: InfoItem, gear: Gear, bearers: string[], notes: ImportNotes): string {
  const { name, rule } = ruleName(thing.name);
  const effect = notes.effects.find(thing.name);
  if (effect) gear.effects.push(effect);
  if (!rule && (readPsychic(thing, gear, notes) || isTransportLine(thing) || REWARD.test(name))) return "";
  const isMastery = masteryIn({ name, values: {} }) > 0 || "masterylevel" in thing.values || addsMasteryLevel(name);
  const rules = rule ? [name] : isMastery ? [] : grenadesIn(name);
  const known = wargearNamed(name);
  gear.rules.push(...(rules ?? []));
  if (rules || (!known && isHarmless(name))) return "";
  const { effects, unread } = known
    ? { effects: [known], unread: "" }
    : readProse(thing.values.description ?? "", [name, ...bearers]);
  gear.wargear.push(...effects);
  if (effects.length === 0) notes.leaveOut(thing.name);
  else if (known?.partly || unread !== "") notes.leaveOut(thing.name, "in part");
  return unread;
}

const mentions = (text: string, rule: string): boolean => fold(text).includes(fold(rule.replace(/\(.*/, "")));

const sentencesOn = (rule: string, wording: string): string[] =>
  wording.split(". ").filter((each) => mentions(each, rule));

const CONDITION = /\b(if|when|whil|against|once|until|may|can|one|instead|within|roll|enem|phase|turn|attack|weapon)/i;

/** Whether a wording gives a linked rule only at some times, to some attacks, or against some foes. */
function isQualified(rule: string, wording: string, isItem: boolean): boolean {
  if (wording.toLowerCase().includes(`${rule.toLowerCase()} (`)) return true;
  return isItem && sentencesOn(rule, wording).some((sentence) => CONDITION.test(sentence));
}

export function gearOf(selection: Selection, { isItem, bearers, inherited }: Holding, notes: ImportNotes): Gear {
  const { name, group, children } = selection;
  const gear: Gear = { name, group, weapons: [], rules: [], wargear: [], effects: [], masteryLevel: 0, powers: [] };
  const reward = isItem
    ? REWARD_TIERS.find((tier) => tier.toLowerCase() === REWARD.exec(name)?.[1].toLowerCase())
    : undefined;
  if (reward && children.length === 0) return { ...gear, reward };
  const { weapons, things, linked, weaponWording } = sorted(selection, isItem);
  const wording = [weaponWording, ...things.map((thing) => read(thing, gear, bearers, notes))].join(" ");
  const isWeapon = isItem && weapons.length > 0;
  // An item that is itself a known rule needs none of those linked beside it.
  const isRule = isItem && !isWeapon && (isRuleName(name) || !!grenadesIn(name));
  const granted = [...gear.wargear, wargearNamed(name) ?? {}].flatMap(({ rules = [] }) => rules);
  const kept = linked.filter(
    (rule) => !isRule && !granted.some((each) => mentions(each, rule)) && !isQualified(rule, wording, isItem),
  );

  const effect = isItem ? notes.effects.find(name) : undefined;
  const forWeapons = isWeapon ? [...inherited, ...kept, ...(effect?.rules ?? [])] : [];
  gear.weapons = weaponsIn(
    name,
    weapons,
    {
      isItem,
      isBare: isItem && selection.profiles.length + children.length === 0,
      linked: forWeapons,
      bearer: gear.rules,
    },
    notes,
  );
  // "Master-crafted Rifle" with no profile does not make its bearer's sword Master-crafted.
  const isOfWeapon = (rule: string): boolean =>
    isHandling(rule) || (isItem && !!ruleName(rule).rule?.special.onWeapon && mentions(name, rule));
  if (!isWeapon) gear.rules.push(...kept.filter((rule) => !isOfWeapon(rule)));
  const unitWide = isItem
    ? kept.filter((rule) => sentencesOn(rule, wording).some((each) => /\b(unit|squad|mob)\b/i.test(each)))
    : [];
  if (!isWeapon && unitWide.length > 0) gear.wargear.push({ rules: unitWide, wholeUnit: true });

  const isUnnamedGrenade = !!grenadesIn(name) && !things.some((thing) => grenadesIn(thing.name));
  const itself = { name, values: {} };
  const isBare = things.length + linked.length + weapons.length + gear.weapons.length + children.length === 0;
  const saysMore =
    wargearNamed(ruleName(name).name) ||
    (isItem && !isWeapon && (isBare || isRuleName(name) || isUnnamedGrenade || effect));
  if (saysMore && !things.some((thing) => isSameName(thing.name, name))) read(itself, gear, bearers, notes);
  else if (isWeapon && effect) gear.effects.push({ ...effect, rules: [] });
  const levels = [itself, ...selection.rules, ...selection.profiles].map(masteryIn);
  return { ...gear, masteryLevel: Math.max(...levels), rules: withoutBareTwins(gear.rules) };
}
