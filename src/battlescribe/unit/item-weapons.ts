import { fold } from "../../input/names.js";
import { blankGroup, overridden } from "../../units/groups.js";
import { distinct } from "../../units/rule-names.js";
import { type InfoItem, isPartOf, wordsOf } from "../selection.js";
import type { ImportNotes } from "./import-notes.js";
import { ruleName } from "./spelling.js";
import { type ImportedWeapon, isRanged, readWeapon, weaponScore } from "./weapons.js";

/** Rules that are often written only in the name of the entry that holds a weapon. */
const IN_NAMES: [RegExp, string][] = [
  [/\b(?:twin[- ]?linked|TL)\b(.*)/i, "Twin-linked"],
  [/\bmaster[- ]?crafted\b(.*)/i, "Master-crafted"],
];
const PAIR = /^(?:two|2 ?x|(?:a )?pair(?:ed| of)?|dual)\b|\b(?:x ?2|pair)\)?$|^nemesis (?:force )?falchions/i;
const PLAIN = /^(?:additional )?(?:close combat weapon|ccw|chainsword|combat (?:blade|knife)|choppa)s?$/i;

/** Rules about how a melee weapon is held, which mean nothing on a gun or on a model. */
export const isHandling = (name: string): boolean => /^(Unwieldy|Specialist Weapon|Two-Handed)$/.test(name);

/** The rule, if this weapon can carry it. */
function carried(name: string, weapon: ImportedWeapon): string | undefined {
  const { rule } = ruleName(name);
  const { onWeapon } = rule?.special ?? {};
  return onWeapon === "any" || onWeapon === (isRanged(weapon) ? "ranged" : "melee") ? rule?.text : undefined;
}

/** Drops `Poisoned` beside `Poisoned (2+)`: a linked rule has lost its bracket. */
export function withoutBareTwins(names: string[]): string[] {
  const clean = distinct(names.map((name) => ruleName(name).name));
  return clean.filter((name) => !clean.some((other) => other.toLowerCase().startsWith(`${name.toLowerCase()} (`)));
}

/** The weapon with only the rules that are modelled for it. The rest go to its bearer's `rules`, or are listed. */
function settled(weapon: ImportedWeapon, bearer: string[], notes: ImportNotes): ImportedWeapon {
  const names = withoutBareTwins(weapon.rules).flatMap((name) => notes.effects.find(name)?.rules ?? name);
  const rules = [...names, ...(notes.effects.find(weapon.name)?.rules ?? [])].flatMap((name) => {
    const own = carried(name, weapon);
    const { rule } = ruleName(name);
    if (own) return own;
    if (!rule) notes.leaveOut(name);
    else if (!rule.special.onWeapon) bearer.push(rule.text);
    else if (isRanged(weapon) && !isHandling(rule.text)) notes.leaveOut(name, "when shooting");
    else if (rule.text === "One Use Only") notes.leaveOut(name, "in melee");
    return [];
  });
  return { ...weapon, rules: distinct(rules) };
}

const baseName = (name: string): string => fold(name.replace(/\s*(\(| - |:).*/, ""));

/** Of melee profiles that are modes of one weapon, or that one entry lists as alternatives, only one is held. */
function held(melee: ImportedWeapon[], entry: string, isItem: boolean): ImportedWeapon[] {
  const best = melee.toSorted((a, b) => weaponScore(b) - weaponScore(a));
  if (!isItem || /&|\+|\band\b|,/.test(entry)) {
    return best.filter(
      (weapon, index) => best.findIndex(({ name }) => baseName(name) === baseName(weapon.name)) === index,
    );
  }
  const named = best.filter(({ name }) => isPartOf(name, entry));
  return (named.length > 0 ? named : best).slice(0, 1);
}

/**
 * The weapons of one selection. `isItem` is false for a model or a unit, whose name says little of them.
 * `linked` are the rules beside the profiles; those that are no weapon's are added to `bearer`.
 */
export function armsOf(
  entry: string,
  profiles: InfoItem[],
  { isItem, linked, bearer }: { isItem: boolean; linked: string[]; bearer: string[] },
  notes: ImportNotes,
): ImportedWeapon[] {
  const given = [isItem ? [entry] : [], ...profiles.map(({ name }) => [name])].map((names) =>
    notes.effects.find(...names),
  );
  const stated = given.find((effect) => effect?.melee || effect?.ranged);
  if (stated) {
    const named = <Kind>(weapons: Kind[] = []): Kind[] => weapons.map((weapon) => ({ name: entry, ...weapon }));
    const { melee, ranged } = overridden(blankGroup(entry, 1), {
      melee: named(stated.melee),
      ranged: named(stated.ranged),
    });
    if (isItem) return [...melee, ...ranged];
    const others = profiles.filter(({ name }) => notes.effects.find(name) !== stated);
    return [...melee, ...ranged, ...armsOf(entry, others, { isItem, linked, bearer }, notes)];
  }
  if (profiles.length === 0) return isItem && PLAIN.test(entry) ? [{ name: entry, s: "user", rules: [] }] : [];
  const typed = fold(profiles.map(({ values }) => values.type).join());
  const spare = linked.filter((name) => profiles.length === 1 || !typed.includes(fold(ruleName(name).name)));
  const arms = profiles.flatMap((profile) => {
    const inName = IN_NAMES.flatMap(([pattern, rule]) => {
      const after = wordsOf(pattern.exec(entry)?.[1] ?? "");
      const isThis =
        wordsOf(profile.name).some((word) => after.includes(word)) ||
        (isItem && pattern.test(entry) && (profiles.length === 1 || rule === "Twin-linked"));
      return isThis || pattern.test(profile.name) ? rule : [];
    });
    const arm = readWeapon(profile, [...spare, ...inName], notes);
    if (!arm) notes.leaveOut(profile.name, "weapon");
    return arm ? settled(arm, bearer, notes) : [];
  });
  // Bands of one gun cover one another's minimum range.
  if (arms.filter(isRanged).every((arm: ImportedWeapon) => arm.minimumRange)) {
    for (const { name } of arms.filter(isRanged)) notes.leaveOut(name, "minimum range");
  }
  const melee = held(
    arms.filter((arm) => !isRanged(arm)),
    entry,
    isItem,
  );
  const isPair = melee.length === 1 && ((isItem && PAIR.test(entry)) || PAIR.test(melee[0].name));
  return [...melee, ...(isPair ? melee : []), ...arms.filter(isRanged)];
}
