import { BrotherhoodOfSorcerers } from "../../rules/special/horrors.js";
import type { RangedWeapon, Save, Weapon } from "../../rules/unit.js";
import type { Effect } from "../../units/effects.js";
import type { Characteristic } from "../../units/gaps.js";
import { blankGroup, type Draft } from "../../units/groups.js";
import { TYPE_RULES } from "../../units/library/loadout.js";
import { distinct } from "../../units/rule-names.js";
import { type EquippedModels, sortOf } from "./equip.js";
import type { ImportNotes } from "./import-notes.js";
import { isCharacter, nameOf } from "./models.js";
import { ruleName } from "./spelling.js";
import { readStatLine, readUnitType } from "./stat-line.js";
import type { Gift } from "./wargear.js";
import { type ImportedWeapon, isPistol, isRanged, weaponScore } from "./weapons.js";

/** A model's own weapon takes the place of one of the same sort that was chosen for the whole unit. */
function armsOf({ gear }: EquippedModels): ImportedWeapon[] {
  const own = gear.flatMap(({ shared, arms }) => (shared ? [] : arms.map(sortOf)));
  return gear.flatMap(({ shared, arms }) => arms.filter((arm) => !shared || !own.includes(sortOf(arm))));
}

/** The best first, since that is the one used. */
function weaponsOf(
  stack: EquippedModels,
  strength: number | undefined,
  shield: boolean,
  notes: ImportNotes,
): Pick<Draft, "melee" | "ranged"> {
  const arms = armsOf(stack).toSorted((a, b) => weaponScore(b, strength) - weaponScore(a, strength));
  const guns = arms.filter((arm): arm is ImportedWeapon & RangedWeapon => isRanged(arm));
  const far = guns.filter(({ minimumRange }) => minimumRange).sort((a, b) => a.range - b.range);
  const ranged = [...guns.filter((gun) => !far.includes(gun)), ...far]
    .map(({ minimumRange: _, ...gun }) => gun)
    .filter((gun, index, all) => all.findIndex(({ name }) => name === gun.name) === index);
  // In melee a pistol is a plain close combat weapon.
  const pistols = guns.filter(isPistol).map(({ name }): Weapon => ({ name, s: "user", rules: [] }));
  const melee = [...arms.filter((arm) => !isRanged(arm)), ...pistols];
  const name = nameOf(stack.body);
  if (distinct(melee.filter(({ ap, s }) => ap || s !== "user").map((weapon) => weapon.name)).length > 1) {
    notes.assume(`${name} has several melee weapons, and always strikes with ${melee[0].name}.`);
  }
  if (guns.filter((gun) => !isPistol(gun)).length > 1) {
    notes.assume(`${name} has several guns or modes, and fires one: the strongest that is in range.`);
  }
  return { melee: shield ? melee.slice(0, 1) : melee, ranged };
}

const best = (saves: (string | undefined)[]): Save | undefined =>
  saves.filter((save) => /^\d/.test(save ?? "")).sort()[0] as Save | undefined;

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
  const { body, count, gear } = stack;
  const others = unit.filter((each) => each !== stack).flatMap((each) => each.gear);
  const forAll = <Some extends Gift | Effect>(all: Some[]): Some[] => all.filter(({ wholeUnit }) => wholeUnit);
  const gifts = [...gear.flatMap((each) => each.gifts), ...forAll(others.flatMap((each) => each.gifts))];
  for (const { name } of others.filter(
    (each) =>
      forAll<Gift | Effect>([...each.gifts, ...each.effects]).length > 0 && !gear.some((own) => own.name === each.name),
  )) {
    notes.assume(`${name} covers the whole unit, even after its bearer has fallen.`);
  }
  const own = notes.effects.find(body.selection.name, nameOf(body));
  const effects = distinct([
    ...gear.flatMap((each) => each.effects),
    ...forAll(others.flatMap((each) => each.effects)),
    ...(own ? [own] : []),
  ]);

  const line = body.profile ? readStatLine(body.profile, notes) : {};
  const [sv, inv] = [
    best([line.sv, ...gifts.map((gift) => gift.sv)]),
    best([line.inv, ...gifts.map((gift) => gift.inv)]),
  ];
  const stated = body.profile ? readUnitType(body.profile, notes) : { type: "Infantry", rules: [] };
  const mount = stated.type === "Infantry" ? gifts.find((gift) => gift.type) : undefined;
  const type = effects.findLast((effect) => effect.type)?.type ?? mount?.type ?? stated.type;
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
  const rules = names
    .filter((name) => !(isBrotherhood && name === "Psychic Powers"))
    .flatMap((name) => {
      const { rule } = ruleName(name);
      if (rule && rule.special.onWeapon !== "ranged")
        return chases && rule.text === "No Sweeping Advance" ? [] : rule.text;
      notes.leaveOut(name, rule && "on the model");
      return rule ? [] : (notes.effects.find(name)?.rules ?? []);
    });
  return {
    ...blankGroup(nameOf(body), count),
    profile,
    ...weaponsOf(
      stack,
      profile.s,
      gifts.some(({ shield }) => shield),
      notes,
    ),
    rules: distinct(rules),
    type,
    character: isCharacter(body),
    masteryLevel: isBrotherhood ? 0 : Math.max(0, ...gear.map(({ masteryLevel }) => masteryLevel)),
  };
}
