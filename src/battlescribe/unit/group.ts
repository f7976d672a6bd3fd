import { LIMITS } from "../../input/limits.js";
import { type Effect, statsOf } from "../../rules/effects/effect.js";
import { BrotherhoodOfSorcerers } from "../../rules/special/horrors.js";
import { needOf, type Profile } from "../../rules/unit.js";
import { blankGroup, type Draft } from "../../units/groups.js";
import { TYPE_RULES } from "../../units/library/loadout.js";
import { distinct } from "../../units/rule-names.js";
import type { Wargear } from "../../units/wargear.js";
import type { EquippedModels } from "./equip.js";
import type { ImportNotes } from "./import-notes.js";
import { weaponsOf } from "./model-weapons.js";
import { isCharacter, nameOf } from "./models.js";
import { knowing, masteryLevelOf } from "./psychic.js";
import { ruleName } from "./spelling.js";
import { readStatLine, readUnitType } from "./stat-line.js";

const WINGED: Record<string, string> = { "Monstrous Creature": "Flying Monstrous Creature", Infantry: "Jump Infantry" };

/** A stat line shows the Mark of Tzeentch already, unless it shows the 5+ that armour or an aura gives. */
function markedSave(line: Partial<Profile>, wargear: Wargear[], rules: string[]): Effect {
  const hasFive = line.inv === "5+" || rules.includes("Daemon");
  const unmarked = Math.min(hasFive ? 5 : 7, ...wargear.map(({ atLeast }) => needOf(atLeast?.inv)));
  return { atLeast: { inv: `${Math.max(3, unmarked - 1)}+` } };
}

/** What wargear adds to a file's stat line. A line shows its marks, and shows its mount unless it is still Infantry. */
function notYetShown(wargear: Wargear[], line: Partial<Profile>, type: string, rules: string[]): Effect[] {
  const mount = type === "Infantry" ? wargear.find((each) => each.type) : undefined;
  const flies = type in WINGED && wargear.some((each) => each.flies || each.type === WINGED["Monstrous Creature"]);
  return [
    ...wargear.map(({ atLeast }) => ({ atLeast })),
    wargear.some(({ bonus }) => bonus?.inv) ? markedSave(line, wargear, rules) : {},
    { type: flies ? WINGED[type] : mount?.type, bonus: mount?.bonus },
  ];
}

/** Some equipped models as a group. `unit` is all of the unit's models, since some wargear covers them all. */
export function groupOf(models: EquippedModels, unit: EquippedModels[], notes: ImportNotes): Draft {
  const { set, count, gear } = models;
  const others = unit.flatMap((each) => each.gear).filter((each) => !gear.includes(each));
  const isForAll = ({ wholeUnit }: Effect): boolean => wholeUnit === true;
  for (const { name } of others.filter((each) => [...each.wargear, ...each.effects].some(isForAll))) {
    if (!gear.some((own) => own.name === name))
      notes.assume(`${name} covers the whole unit, even after its bearer has fallen.`);
  }
  const wargear = [...gear.flatMap((each) => each.wargear), ...others.flatMap((each) => each.wargear).filter(isForAll)];
  const usersEffects = distinct([
    ...gear.flatMap((each) => each.effects),
    ...others.flatMap((each) => each.effects).filter(isForAll),
    notes.effects.find(set.selection.name, nameOf(set)) ?? {},
  ]);

  const stated = set.profile ? readUnitType(set.profile, notes) : { type: "Infantry", rules: [] };
  const line = set.profile ? readStatLine(set.profile, stated.type, notes) : {};
  const granted = [stated, ...gear, ...wargear, ...usersEffects].flatMap(({ rules = [] }) => rules);
  const fromFile = notYetShown(wargear, line, stated.type, granted);
  const profile = statsOf(statsOf(line, fromFile), usersEffects);
  const type = [...fromFile, ...usersEffects].findLast((effect) => effect.type)?.type ?? stated.type;

  // Tartaros armour is sold as a pattern of Terminator armour, but it can chase.
  const chases = gear.some(({ name }) => /tartaros/i.test(name));
  const rules = [...(TYPE_RULES[type] ?? []), ...granted].flatMap((name) => {
    const { rule } = ruleName(name);
    if (rule?.special.byType) return [];
    if (rule && rule.special.onWeapon !== "ranged")
      return chases && rule.text === "No Sweeping Advance" ? [] : rule.text;
    notes.leaveOut(name, rule && "on the model");
    return rule ? [] : (notes.effects.find(name)?.rules ?? []);
  });
  // A Brotherhood is Mastery Level 1 by its rule, and the level of Horrors depends on their number.
  const level = masteryLevelOf(gear);
  const isByRule = rules.includes(BrotherhoodOfSorcerers.name) && (level === 1 || /horror/i.test(nameOf(set)));
  const rewards = gear.flatMap(({ reward }) => reward ?? []).slice(0, LIMITS.rewards);
  return {
    ...blankGroup(nameOf(set), count),
    profile,
    ...weaponsOf(models, profile.s, notes),
    rules: distinct(rules),
    type,
    character: isCharacter(set),
    masteryLevel: isByRule ? 0 : level,
    ...(rewards.length > 0 && { rewards }),
    ...((level > 0 || rules.includes(BrotherhoodOfSorcerers.name)) &&
      knowing(
        gear.flatMap(({ powers }) => powers),
        Math.max(1, level),
      )),
  };
}
