import { fold } from "../../input/names.js";
import { gunNamed, WEAPON_NAMES, weaponNamed } from "../../units/library/equipment.js";
import { distinct } from "../../units/rule-names.js";
import { itemKey } from "../../units/wargear.js";
import { type InfoItem, isPartOf, wordsOf } from "../selection.js";
import type { ImportNotes } from "./import-notes.js";
import { ruleName } from "./spelling.js";
import { type ImportedWeapon, isRanged, readWeapon, weaponScore } from "./weapons.js";

/** Rules that are often written only in the name of the entry that holds a weapon. */
const IN_NAMES: [RegExp, string][] = [
  [/\b(?:twin[- ]?linked|TL)\b(.*)/i, "Twin-linked"],
  // A Stalker re-rolls its misses whenever it fires at one target.
  [/\bicarus stormcannon array()/i, "Twin-linked"],
  [/\bmaster[- ]?crafted\b(.*)/i, "Master-crafted"],
];
const NUMBER = /^([2-9])(?: ?x ?| (?=[a-z]))|\bx ?([2-9])\)?$/i;
const NUMBER_WORDS: [RegExp, number][] = [
  [
    /^(two|(a )?(matched )?pair(ed)?|(a )?brace of|dual) |\bpair\)?$|^twin (?!linked).*s$|(lightning|wolf) claws$|nemesis (force )?falchions/i,
    2,
  ],
  [/^three /i, 3],
  [/^four /i, 4],
];
const CONJUNCTION = /\s*(?:&|\+|,|\band\b|\bwith\b|\bw\/)\s*/i;
const AMMUNITION = /\b(ammunition|ammo|rounds|bolts|shells|flakk missiles?)$/i;
export const PLAIN_WEAPON = /^(?:additional )?(?:close combat weapon|ccw|chainsword|combat (?:blade|knife)|choppa)s?$/i;

/** Rules about how a melee weapon is held, which mean nothing on a gun or on a model. */
export const isHandling = (name: string): boolean => /^(Unwieldy|Specialist Weapon|Two-Handed)$/.test(name);

/** The rule, if this weapon can carry it. */
function ruleOnWeapon(name: string, weapon: ImportedWeapon): string | undefined {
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
function withModelledRules(weapon: ImportedWeapon, bearer: string[], notes: ImportNotes): ImportedWeapon {
  const names = withoutBareTwins(weapon.rules).flatMap((name) => notes.effects.find(name)?.rules ?? name);
  const rules = [...names, ...(notes.effects.find(weapon.name)?.rules ?? [])].flatMap((name) => {
    const own = ruleOnWeapon(name, weapon);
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

/** How many weapons a name stands for: two for "Pair of Lightning Claws" or "2x Big Shoota". */
export function copiesIn(name: string): number {
  const digit = NUMBER.exec(name)?.slice(1).find(Boolean);
  return Number(digit ?? NUMBER_WORDS.find(([pattern]) => pattern.test(name))?.[1] ?? 1);
}

/** Profiles of one weapon share this: "Kannon (Frag)" and "Kannon (Shell)", or "Frag Missile" and "Krak Missile". */
const baseName = (name: string): string =>
  /\b(missile|shell|round|bolt)s?$/i.exec(name)?.[1].toLowerCase() ?? fold(name.replace(/\s*(\(| - |:).*/, ""));

function byBaseName(profiles: ImportedWeapon[]): ImportedWeapon[][] {
  const names = distinct(profiles.map(({ name }) => baseName(name)));
  return names.map((base) => profiles.filter(({ name }) => baseName(name) === base));
}

/** Of the profiles of one melee weapon, the best that is not only for a charge. */
function meleeWeapon(modes: ImportedWeapon[], entry: string): ImportedWeapon {
  const rank = (mode: ImportedWeapon): number =>
    weaponScore(mode) + (isPartOf(mode.name, entry) ? 100 : 0) - (/\((on )?charg/i.test(mode.name) ? 1000 : 0);
  return modes.toSorted((a, b) => rank(b) - rank(a))[0];
}

/** A gun in its best mode. A mode with a minimum range comes after those that cover the shorter ranges. */
export function gunOf(modes: ImportedWeapon[]): ImportedWeapon {
  const rank = (mode: ImportedWeapon): number =>
    mode.minimumRange && isRanged(mode) ? mode.range : -weaponScore(mode);
  const [first, ...others] = modes.toSorted((a, b) => rank(a) - rank(b));
  return { ...first, modes: others };
}

/** Turns one selection's profiles into weapons: an item's are the modes of one weapon, unless its name lists several. */
function assembled(profiles: ImportedWeapon[], entry: string, isItem: boolean): ImportedWeapon[] {
  const phrases = entry.split(CONJUNCTION).slice(isItem ? 0 : 1);
  const isOneWeapon =
    isItem && (phrases.length === 1 || /[ck]ombi/i.test(entry)) && !/^brace|(weapons|pistols)$/i.test(entry);
  const grouped = (some: ImportedWeapon[]): ImportedWeapon[][] =>
    isOneWeapon && some.length > 0 ? [some] : byBaseName(some);
  const weapons = [
    ...grouped(profiles.filter((each) => !isRanged(each))).map((modes) => meleeWeapon(modes, entry)),
    ...grouped(profiles.filter(isRanged)).map(gunOf),
  ];
  return weapons.flatMap((weapon) => {
    const shared = (phrase: string): number =>
      wordsOf(phrase).filter((word) => wordsOf(weapon.name).includes(word)).length;
    const [closest = ""] = phrases.toSorted((a, b) => shared(b) - shared(a));
    const phrase = shared(closest) > 0 || (isItem && weapons.length === 1 && phrases.length === 1) ? closest : "";
    // A gun's profile that is named for a pair already has the shots of both.
    const own = copiesIn(weapon.name);
    const isSameName = wordsOf(phrase).join() === wordsOf(weapon.name).join();
    const copies = isRanged(weapon) && own > 1 ? 1 : Math.max(isSameName ? 1 : own, copiesIn(phrase));
    const isAmmunition = isItem && isRanged(weapon) && phrases.length === 1 && AMMUNITION.test(entry);
    return Array<ImportedWeapon>(copies).fill({ ...weapon, isAmmunition });
  });
}

/** A weapon that the file gives by name alone, if the library knows it. */
function weaponsNamed(entry: string, bearer: string[], notes: ImportNotes): ImportedWeapon[] {
  if (PLAIN_WEAPON.test(entry)) return [{ name: entry, s: "user", rules: [] }];
  const isForce = /^force (weapon|sword)$/i.test(entry);
  const key = itemKey(
    isForce ? "Power Sword" : entry.replace(/^(twin[- ]?linked|master[- ]?crafted|two|2x|pair of) /i, ""),
  );
  const [blade, gun] = [WEAPON_NAMES.melee.get(key), WEAPON_NAMES.ranged.get(key)];
  const known = blade ? weaponNamed(blade) : gun && gunNamed(gun);
  if (!known) return [];
  const added = [
    ...IN_NAMES.flatMap(([pattern, rule]) => (pattern.test(entry) ? rule : [])),
    ...(isForce ? ["Force"] : []),
  ];
  const weapon = { ...known, name: isForce ? entry : known.name, rules: [...known.rules, ...added] };
  notes.assume(`${entry}: the file gives no profile, so it has that of a ${known.name}.`);
  return assembled([withModelledRules(weapon, bearer, notes)], entry, true);
}

/**
 * The weapons of one selection. `isItem` is false for a model or a unit, whose name says little of them.
 * `isBare` is true for an item with no profile on it or under it.
 * `linked` are the rules beside the profiles. Those that are no weapon's are added to `bearer`.
 */
export function weaponsIn(
  entry: string,
  profiles: InfoItem[],
  { isItem, isBare, linked, bearer }: { isItem: boolean; isBare?: boolean; linked: string[]; bearer: string[] },
  notes: ImportNotes,
): ImportedWeapon[] {
  const given = [isItem ? [entry] : [], ...profiles.map(({ name }) => [name])].map((names) =>
    notes.effects.find(...names),
  );
  const stated = given.find((effect) => effect?.melee || effect?.ranged);
  if (stated) {
    const { melee = [], ranged = [] } = stated;
    if (isItem) return [...melee, ...ranged];
    const others = profiles.filter(({ name }) => notes.effects.find(name) !== stated);
    return [...melee, ...ranged, ...weaponsIn(entry, others, { isItem, linked, bearer }, notes)];
  }
  if (profiles.length === 0) return isBare ? weaponsNamed(entry, bearer, notes) : [];
  const typed = fold(profiles.map(({ values }) => values.type).join());
  const spare = linked.filter((name) => profiles.length === 1 || !typed.includes(fold(ruleName(name).name)));
  const read = profiles.flatMap((profile) => {
    const inName = IN_NAMES.flatMap(([pattern, rule]) => {
      const after = wordsOf(pattern.exec(entry)?.[1] ?? "");
      const isThis =
        wordsOf(profile.name).some((word) => after.includes(word)) ||
        (isItem && pattern.test(entry) && (profiles.length === 1 || rule === "Twin-linked"));
      return isThis || pattern.test(profile.name) ? rule : [];
    });
    // The second barrel of a combi-weapon fires once.
    const isSecondary =
      /\b[ck]ombi\b(?!-bolter)/i.test(entry) &&
      isItem &&
      /\d|temp/i.test(profile.values.range) &&
      !/bolt|shoota/i.test(profile.name) &&
      profiles.length > 1;
    const weapon = readWeapon(profile, [...spare, ...inName, ...(isSecondary ? ["One Use Only"] : [])], notes);
    if (!weapon) notes.leaveOut(profile.name, "weapon");
    return weapon ? withModelledRules(weapon, bearer, notes) : [];
  });
  // Bands of one gun cover one another's minimum range.
  if (read.filter(isRanged).every((weapon: ImportedWeapon) => weapon.minimumRange)) {
    // A Barrage can fire within its minimum range at what it sees, and here every unit is seen.
    const barred = read.filter(isRanged).filter(({ rules }) => !rules.includes("Barrage"));
    for (const { name } of barred) notes.leaveOut(name, "minimum range");
  }
  return assembled(read, entry, isItem);
}
