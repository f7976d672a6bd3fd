import { fold } from "../../input/names.js";
import type { Effect } from "../../rules/effects/effect.js";
import { BrotherhoodOfSorcerers } from "../../rules/special/horrors.js";
import type { RangedWeapon, Save, Weapon } from "../../rules/unit.js";
import type { Characteristic } from "../../units/gaps.js";
import { blankGroup, type Draft } from "../../units/groups.js";
import { TYPE_RULES } from "../../units/library/loadout.js";
import { distinct } from "../../units/rule-names.js";
import type { EquippedModels } from "./equip.js";
import type { Gear } from "./gear.js";
import type { ImportNotes } from "./import-notes.js";
import { gunOf, PLAIN_WEAPON } from "./item-weapons.js";
import { addsMasteryLevel } from "./mastery.js";
import { isCharacter, nameOf } from "./models.js";
import { ruleName } from "./spelling.js";
import { readStatLine, readUnitType } from "./stat-line.js";
import type { Gift } from "./wargear.js";
import { type ImportedWeapon, isPistol, isRanged, weaponScore } from "./weapons.js";

const REPLACEMENT = /^(?:replace|swap|exchange) (.+?) (?:with|w\/|for) ?/i;

/** A model's weapons, less those that an item such as "Replace Pistol with Rifle" names. */
function afterReplacements(gear: Gear[]): ImportedWeapon[] {
  const held = gear.flatMap((item) => item.weapons.map((weapon) => ({ item, weapon })));
  for (const item of gear) {
    const named = REPLACEMENT.exec(item.name)?.[1].split(/ and | ?& ?/) ?? [];
    for (const old of /^all\b/i.test(named[0] ?? "") ? held.map(({ weapon }) => weapon.name) : named) {
      const isOld = (name: string): boolean =>
        fold(name).includes(fold(old)) || (/ccw/i.test(old) && PLAIN_WEAPON.test(name));
      const at = held.findIndex((each) => each.item !== item && isOld(each.weapon.name));
      if (at >= 0) held.splice(at, 1);
    }
  }
  return held.map(({ weapon }) => weapon);
}

const modesOf = ({ modes = [], ...first }: ImportedWeapon): ImportedWeapon[] => [first, ...modes];

/** Special ammunition becomes more modes of a gun that the model has. Bolts fit only a bolt weapon. */
function loaded(guns: ImportedWeapon[]): ImportedWeapon[] {
  const result = guns.filter(({ isAmmunition }) => !isAmmunition);
  for (const ammunition of guns.filter(({ isAmmunition }) => isAmmunition)) {
    const isForBolters = modesOf(ammunition).some(({ name }) => /bolt/i.test(name));
    const isBolter = (gun: ImportedWeapon): boolean =>
      modesOf(gun).some(({ s, ap, rules }) => s === 4 && ap === 5 && !rules.includes("Template"));
    const fits = (gun: ImportedWeapon): boolean => !isPistol(gun) && (!isForBolters || isBolter(gun));
    const at = result.findIndex(fits);
    if (at >= 0) result[at] = gunOf([...modesOf(result[at]), ...modesOf(ammunition)]);
    else if (result.every(isPistol)) result.push(ammunition);
  }
  return result;
}

/** A model's weapons with the best first, since that is the one used. */
function weaponsOf(
  { set, gear }: EquippedModels,
  strength: number | undefined,
  shield: boolean,
  notes: ImportNotes,
): Pick<Draft, "melee" | "ranged"> {
  const bestFirst = (weapons: ImportedWeapon[]): ImportedWeapon[] =>
    weapons.toSorted((a, b) => weaponScore(b, strength) - weaponScore(a, strength));
  const plain = <Kind>({ minimumRange: _, modes: __, isAmmunition: ___, ...weapon }: ImportedWeapon): Kind =>
    weapon as Kind;
  const all = afterReplacements(gear);
  const guns = bestFirst(loaded(all.filter(isRanged)));
  const ranged = guns.flatMap((gun) =>
    modesOf(gun).map(
      (mode, index): RangedWeapon => ({ ...plain<RangedWeapon>(mode), ...(index > 0 && { mode: true }) }),
    ),
  );
  // In melee a pistol is a plain close combat weapon.
  const pistols = guns.filter(isPistol).map(({ name }): Weapon => ({ name, s: "user", rules: [] }));
  const melee = [...bestFirst(all.filter((weapon) => !isRanged(weapon))).map(plain<Weapon>), ...pistols];
  if (distinct(melee.filter(({ ap, s }) => ap || s !== "user").map((weapon) => weapon.name)).length > 1) {
    notes.assume(`${nameOf(set)} has several melee weapons, and always strikes with ${melee[0].name}.`);
  }
  return { melee: shield ? melee.slice(0, 1) : melee, ranged };
}

const best = (saves: (string | undefined)[]): Save | undefined =>
  saves.filter((save) => /^\d/.test(save ?? "")).sort()[0] as Save | undefined;

/** A stat line shows the Mark of Tzeentch already, unless it shows the 5+ that armour or an aura gives. */
function improvedInvulnerable(stated: string | undefined, gifts: Gift[], gear: Gear[]): Save | undefined {
  if (!gifts.some((gift) => gift.improvesInvulnerable)) return undefined;
  const hasFive = stated === "5+" || gear.some(({ rules }) => rules.includes("Daemon"));
  const unmarked = best([hasFive ? "5+" : "7+", ...gifts.map((gift) => gift.inv)]) as Save;
  return `${Math.max(3, Number(unmarked[0]) - 1)}+`;
}

const WINGED: Record<string, string> = { "Monstrous Creature": "Flying Monstrous Creature", Infantry: "Jump Infantry" };

function changed(profile: Draft["profile"], { profile: set, bonus = {} }: Effect): Draft["profile"] {
  const next = { ...profile, ...set };
  for (const [key, more] of Object.entries(bonus) as [Characteristic, number][]) {
    const value = next[key];
    if (typeof value === "number")
      next[key] = Math.min(Math.max(value + more, 1), key === "w" || key === "a" ? 20 : 10);
    else if (value)
      next.a = value
        .replace(/(?:\+(\d+))?$/, (_, plus = 0) => `+${Math.max(0, Number(plus) + more)}`)
        .replace("+0", "");
  }
  return next;
}

/** One stack as a group. `unit` is every stack, since some wargear covers them all. */
export function groupOf(stack: EquippedModels, unit: EquippedModels[], notes: ImportNotes): Draft {
  const { set, count, gear } = stack;
  const others = unit.filter((each) => each !== stack).flatMap((each) => each.gear);
  const forAll = <Some extends Gift | Effect>(all: Some[]): Some[] => all.filter(({ wholeUnit }) => wholeUnit);
  const gifts = [...gear.flatMap((each) => each.gifts), ...forAll(others.flatMap((each) => each.gifts))];
  for (const { name } of others.filter(
    (each) =>
      forAll<Gift | Effect>([...each.gifts, ...each.effects]).length > 0 && !gear.some((own) => own.name === each.name),
  )) {
    notes.assume(`${name} covers the whole unit, even after its bearer has fallen.`);
  }
  const own = notes.effects.find(set.selection.name, nameOf(set));
  const effects = distinct([
    ...gear.flatMap((each) => each.effects),
    ...forAll(others.flatMap((each) => each.effects)),
    ...(own ? [own] : []),
  ]);

  const line = set.profile ? readStatLine(set.profile, notes) : {};
  const [sv, inv] = [
    best([line.sv, ...gifts.map((gift) => gift.sv)]),
    best([line.inv, ...gifts.map((gift) => gift.inv), improvedInvulnerable(line.inv, gifts, gear)]),
  ];
  const stated = set.profile ? readUnitType(set.profile, notes) : { type: "Infantry", rules: [] };
  const mount = stated.type === "Infantry" ? gifts.find((gift) => gift.type) : undefined;
  const type =
    effects.findLast((effect) => effect.type)?.type ??
    mount?.type ??
    (gifts.some(({ flies }) => flies) ? WINGED[stated.type] : undefined) ??
    stated.type;
  const changes = [...(mount?.tougher ? [{ bonus: { t: 1 } }] : []), ...effects];
  const profile = changes.reduce(changed, { ...line, ...(sv && { sv }), ...(inv && { inv }) });

  const names = [
    ...stated.rules,
    ...(TYPE_RULES[type] ?? []),
    ...[...gear, ...gifts, ...effects].flatMap(({ rules = [] }) => rules),
  ];
  // Tartaros armour is sold as a pattern of Terminator armour, but it can chase.
  const chases = gear.some(({ name }) => /tartaros/i.test(name));
  const isBrotherhood = names.includes(BrotherhoodOfSorcerers.name);
  const level = Math.max(...gear.map(({ masteryLevel }) => masteryLevel), 0);
  const added = gear.filter(({ name }) => addsMasteryLevel(name)).length;
  // A Brotherhood is Mastery Level 1 by its rule, and Horrors' level depends on their number.
  const masteryLevel =
    isBrotherhood && (level === 1 || /horror/i.test(nameOf(set)))
      ? 0
      : Math.min(5, added > 0 ? Math.max(1, level) + added : level);
  if (masteryLevel > 0) notes.leaveOut("Psychic Powers");
  const rules = names.flatMap((name) => {
    const { rule } = ruleName(name);
    if (rule && rule.special.onWeapon !== "ranged")
      return chases && rule.text === "No Sweeping Advance" ? [] : rule.text;
    notes.leaveOut(name, rule && "on the model");
    return rule ? [] : (notes.effects.find(name)?.rules ?? []);
  });
  return {
    ...blankGroup(nameOf(set), count),
    profile,
    ...weaponsOf(
      stack,
      profile.s,
      gifts.some(({ shield }) => shield),
      notes,
    ),
    rules: distinct(rules),
    type,
    character: isCharacter(set),
    masteryLevel,
  };
}
