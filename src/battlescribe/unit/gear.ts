import { fold } from "../../input/names.js";
import { GODS } from "../../rules/special/catalogue.js";
import type { Effect } from "../../units/effects.js";
import { NOT_MODELLED } from "../../units/library/not-modelled.js";
import { type Entry, everySelection, isModelProfile, isWeaponProfile, type Selection } from "../selection.js";
import { armsOf, isHandling, withoutBareTwins } from "./arms.js";
import { isHarmless } from "./harmless.js";
import { readProse } from "./prose.js";
import type { Reading } from "./reading.js";
import { ruleName } from "./spelling.js";
import { type Gift, giftNamed, grenadesIn } from "./wargear.js";
import type { Arm } from "./weapons.js";

/** What one selection gives each model that has it, apart from its children. */
export interface Gear {
  name: string;
  arms: Arm[];
  /** Names as the file has them, modelled or not. */
  rules: string[];
  gifts: Gift[];
  effects: Effect[];
  masteryLevel: number;
}

const MASTERY = /(?:psyker|mastery?) (?:level|lvl)\W*([1-4])|\bML ?([1-4])\b/i;

const isRuleName = (name: string): boolean =>
  !!ruleName(name).rule || NOT_MODELLED.some((rule) => rule.name === ruleName(name).name);

/** A melee profile with a Strength of its own, up to this, is a bite or a tail and not what the model fights with. */
const STRONGEST_EXTRA_ATTACK = 6;

/** A profile that is not a weapon that the model holds, but an attack that it makes as well or instead. */
function isSpecialAttack({ name, values }: Entry, { name: entry }: Selection): boolean {
  const isMelee = /^(-|melee|)$/i.test(values.range ?? "");
  const isTableRow = /^\d\. /.test(name);
  return (
    isTableRow ||
    (isMelee &&
      /^\d+$/.test(values.strength) &&
      (isRuleName(name) || Number(values.strength) <= STRONGEST_EXTRA_ATTACK)) ||
    (/\btail\b/i.test(`${name} ${entry}`) && isMelee)
  );
}

const mentions = (text: string, rule: string): boolean => fold(text).includes(fold(rule.replace(/\(.*/, "")));

const CONDITION = /\b(if|when|whil|against|once|until|may|can|one|instead|within|roll|enem|phase|turn|attack|weapon)/i;

/** Whether a wording gives a rule only at some times, or to some attacks. */
const isConditional = (rule: string, text: string): boolean =>
  text.split(". ").some((sentence) => mentions(sentence, rule) && CONDITION.test(sentence));

/** Reads one named thing into the gear. Gives what was left unread of its wording. */
function readThing(name: string, text: string, gear: Gear, bearers: string[], reading: Reading): string {
  const clean = ruleName(name);
  const effect = reading.effects.find(name);
  if (effect && !gear.effects.includes(effect)) gear.effects.push(effect);
  const level = /brotherhood/i.test(name) ? undefined : MASTERY.exec(name)?.slice(1).find(Boolean);
  const rules = level ? ["Psychic Powers"] : clean.rule ? [clean.name] : grenadesIn(name);
  if (level) gear.masteryLevel = Math.max(gear.masteryLevel, Number(level));
  if (rules) {
    gear.rules.push(...rules);
    return "";
  }
  const known = giftNamed(clean.name);
  if (!known && isHarmless(clean.name)) return "";
  const { gift, unread } = known ? { gift: known, unread: "" } : readProse(text, [name, ...bearers]);
  if (gift) gear.gifts.push(gift);
  if (!gift || gift.partly) reading.leaveOut(name, gift && "in part");
  return unread;
}

/**
 * `isItem` is false for the selection of a model or a unit. `bearers` are the names of the models,
 * and `inherited` the rules that an item's children give to its weapons.
 */
export function gearOf(
  selection: Selection,
  isItem: boolean,
  bearers: string[],
  inherited: string[],
  reading: Reading,
): Gear {
  const { name, profiles, rules, children } = selection;
  const gear: Gear = { name, arms: [], rules: [], gifts: [], effects: [], masteryLevel: 0 };
  const weapons = profiles.filter(
    (each) => isWeaponProfile(each) && !grenadesIn(each.name) && !isSpecialAttack(each, selection),
  );
  const things = [...profiles.filter((each) => !isModelProfile(each) && !weapons.includes(each)), ...rules];
  const isNamesake = (thing: Entry): boolean => fold(ruleName(thing.name).name) === fold(ruleName(name).name);
  // A modelled rule that is not the item's own name is only linked beside it, often without its conditions (trap 24).
  const isLinked = (thing: Entry): boolean =>
    !!ruleName(thing.name).rule && rules.includes(thing) && !(isItem && isNamesake(thing));

  const arms = { isItem, bearer: gear.rules, linked: inherited };
  const inType = (thing: Entry, from: Entry[]): boolean =>
    from.some(({ values }) =>
      values.type
        ?.split(",")
        .some(
          (part) =>
            mentions(ruleName(part).name, ruleName(thing.name).name) &&
            fold(ruleName(part).name).startsWith(fold(ruleName(thing.name).name)),
        ),
    );
  const below = everySelection(selection).flatMap((each) => each.profiles.filter(isWeaponProfile));
  const ofWeapon = (thing: Entry): boolean =>
    inType(thing, ruleName(thing.name).rule?.special.onWeapon === "ranged" ? below : profiles.filter(isWeaponProfile));

  let unread = "";
  for (const thing of things.filter((each) => !isLinked(each))) {
    const level = /^[1-4]/.exec(thing.values.masterylevel ?? "")?.[0];
    if (ofWeapon(thing) && !isWeaponProfile(thing)) unread += ` ${thing.values.description ?? ""}`;
    else
      unread += ` ${readThing(level ? `Mastery Level ${level}` : thing.name, thing.values.description ?? "", gear, bearers, reading)}`;
  }
  const granted = gear.gifts.flatMap((gift) => gift.rules ?? []);
  const speaksForItself = isItem && (isRuleName(name) || grenadesIn(name));
  const hasGod = things.some((thing) => GODS.some((god) => god === ruleName(thing.name).rule?.special));
  const linked = things
    .filter((thing) => isLinked(thing) && !ofWeapon(thing) && !(speaksForItself && weapons.length === 0))
    .map((thing) => ruleName(thing.name).name)
    .filter((rule) => !(hasGod && rule === "Hatred") && !granted.some((each) => mentions(each, rule)))
    .filter(
      (rule) =>
        !(isItem ? isConditional(rule, unread) : new RegExp(`${rule.replace(/\W/g, ".")} ?\\(`, "i").test(unread)),
    );
  if (isItem && weapons.length > 0) arms.linked = [...inherited, ...linked];
  else gear.rules.push(...linked.filter((rule) => !isHandling(rule)));
  gear.arms = armsOf(name, weapons, arms, reading);

  const isBare = isItem && things.length + weapons.length + gear.arms.length + children.length === 0;
  const isKnown =
    giftNamed(ruleName(name).name) || (isItem && (speaksForItself || MASTERY.test(name) || reading.effects.find(name)));
  if ((isBare || isKnown) && !things.some(isNamesake) && !(weapons.length > 0 && !giftNamed(name)))
    readThing(name, "", gear, bearers, reading);
  else if (isItem && weapons.length > 0) {
    const effect = reading.effects.find(name);
    const { rules: given = [], ...rest } = effect ?? {};
    if (effect) gear.effects.push(rest);
    if (given.length > 0) gear.arms = armsOf(name, weapons, { ...arms, linked: [...arms.linked, ...given] }, reading);
  }
  return { ...gear, rules: withoutBareTwins(gear.rules) };
}
