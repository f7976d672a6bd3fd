import { LIMITS } from "../../input/limits.js";
import type { EditionNumber } from "../../rules/editions.js";
import { isOfType } from "../../rules/special/unit-types.js";
import { listed } from "../../rules/words.js";
import type { Draft } from "../../units/groups.js";
import type { LibraryEntry } from "../../units/library/entries.js";
import type { Report } from "../../units/library/request.js";
import { distinct } from "../../units/rule-names.js";
import type { DraftUnit } from "../../units/sources.js";
import { type Selection, totalPoints, wordsOf } from "../selection.js";
import { isDormant, withoutIdleTrait } from "./dormant.js";
import { type EquippedModels, equip } from "./equip.js";
import { factionOf } from "./faction.js";
import { groupOf } from "./group.js";
import { withHorrorRulesMended } from "./horrors.js";
import { ImportNotes, type UserEffects } from "./import-notes.js";
import { baseOf, differencesFrom, twinOf, withUnwritten, withWholeSteed } from "./library-twin.js";
import { fighters, isCharacter, type ModelSet, modelSetsOf, nameOf } from "./models.js";
import { hullOf, transportOf } from "./vehicles.js";

/** Rank and file die first, then those with something special, and characters last. */
function inCasualtyOrder(equipped: EquippedModels[]): EquippedModels[] {
  const rank = ({ set, special }: EquippedModels): number =>
    isCharacter(set)
      ? 2
      : special.some(({ selection }) => selection.points > 0 || 2 * selection.number <= set.count)
        ? 1
        : 0;
  const cost = ({ set: { selection } }: EquippedModels): number => totalPoints(selection) / selection.number;
  return equipped.toSorted(
    (a, b) =>
      rank(a) - rank(b) || (rank(a) === 0 && b.set.count - a.set.count) || cost(a) - cost(b) || b.count - a.count,
  );
}

/** A roster lists alike models one by one. */
function mergedAlike(groups: Draft[]): Draft[] {
  const bySignature = new Map<string, Draft>();
  for (const group of groups) {
    const signature = JSON.stringify({ ...group, rules: group.rules.toSorted(), count: 0 });
    bySignature.set(signature, { ...group, count: group.count + (bySignature.get(signature)?.count ?? 0) });
  }
  // Each model rolls its own rewards.
  return [...bySignature.values()].flatMap((group) =>
    group.rewards
      ? Array.from({ length: Math.min(group.count, LIMITS.modelsPerUnit + 1) }, () => ({ ...group, count: 1 }))
      : group,
  );
}

/** A wrapper such as "Daemonic Heralds" around one character takes that character's name. */
function unitName({ name }: Selection, sets: ModelSet[]): string {
  const [first] = sets;
  const wraps =
    sets.length === 1 &&
    first.count === 1 &&
    !hullOf(first.selection) &&
    isCharacter(first) &&
    first.selection.name !== name;
  const shares = (other: string): boolean =>
    wordsOf(first.selection.name).some((word) => wordsOf(other).includes(word));
  const isVariant = wraps && shares(nameOf(first)) && shares(name) && !/squad/i.test(name);
  return (isVariant ? first.selection.name : name) || nameOf(first);
}

/** What the file should say of a unit and does not. */
function lacksOf(name: string, groups: Draft[], points: number, twin?: LibraryEntry): string[] {
  const [{ count, character, type, profile }] = groups;
  const isLoneTrooper =
    groups.length === 1 &&
    count === 1 &&
    !character &&
    type === "Infantry" &&
    profile.w === 1 &&
    (points > 45 || /\b(squad|mob|pack|brood)\b/i.test(name));
  // Daemons and beasts often fight with no weapon, and a built-in unit shows whether these do.
  const mayBeUnarmed = (group: Draft): boolean =>
    isOfType("vehicle", group)
      ? group.type === "Chariot"
      : twin
        ? !twin.model.melee && !twin.model.ranged
        : !group.character &&
          (!/Infantry|ike/.test(group.type) ||
            !group.profile.bs ||
            /drone/i.test(group.name) ||
            group.rules.some((rule) => /^(Daemon|Swarms)/.test(rule)));
  const unarmed = groups.filter((group) => group.melee.length + group.ranged.length === 0 && !mayBeUnarmed(group));
  return [
    isLoneTrooper && `${name}: the file counts only one model. If it stands for a squad, give its size as "models"`,
    points === 0 && `${name}: the file gives no cost. Give one as "points"`,
    unarmed.length > 0 &&
      `${name}: the file gives no weapon to ${listed(distinct(unarmed.map((group) => group.name)))}. Add any with "upgrades", "melee" or "ranged"`,
  ].filter((lack) => lack !== false);
}

/** One unit as a roster records it, or as it was selected from a catalogue. */
export interface SelectedUnit {
  selection: Selection;
  /** The name of the catalogue that the unit is from. */
  catalogue: string;
  /** What was assumed in selecting it from a catalogue. A roster's unit has none. */
  assumed?: string[];
}

/** Turns one unit's selections, which must hold models, into a unit that the rules can play. */
export function convert(
  { selection: selected, catalogue, assumed }: SelectedUnit,
  edition: EditionNumber,
  effects: UserEffects,
  report?: Report,
): DraftUnit {
  const faction = factionOf(catalogue);
  const notes = new ImportNotes(effects);
  const selection = assumed ? withoutIdleTrait(selected, notes) : selected;
  const all = modelSetsOf(selection);
  const sets = fighters(all);
  const absent = all.filter((set) => !sets.includes(set));
  for (const set of absent) notes.leaveOut(nameOf(set), "left out of the unit");
  for (const { name } of sets.flatMap(({ spare }) => spare)) notes.leaveOut(name, "second stat line");

  const equipped = inCasualtyOrder(equip(selection, all, sets, notes));
  const name = unitName(selection, sets);
  const twin = twinOf(name, edition);
  const warn = (text: string): void => {
    notes.assume(`${text}.`);
    report?.warning(["unit"], text);
  };
  const drafts = equipped.map((models) =>
    withWholeSteed(withUnwritten(groupOf(models, equipped, notes), twin, notes), twin, warn),
  );
  const groups = withHorrorRulesMended(mergedAlike(drafts), edition, notes);
  const rules = groups[0].rules.filter((rule) => groups.every((group) => group.rules.includes(rule)));
  const base = baseOf(name, groups[0].type, twin, edition, notes);
  const models = groups.map((group) => ({ ...group, rules: group.rules.filter((rule) => !rules.includes(rule)) }));
  for (const lack of [...lacksOf(name, groups, totalPoints(selection), twin), ...differencesFrom(twin, groups)])
    warn(lack);
  const slot = selection.slot ?? twin?.slot;
  const said = [...(assumed ?? []), ...notes.assumed];
  return {
    name: selection.customName || name,
    points: totalPoints(selection),
    ...(faction && { faction }),
    ...(slot && { slot }),
    models,
    rules,
    unmodelled: [...notes.unmodelled].filter((rule) => !isDormant(rule, groups)),
    ...(said.length > 0 && { notes: said }),
    base,
    ...(isOfType("vehicle", groups[0]) && transportOf(selection)),
  };
}
