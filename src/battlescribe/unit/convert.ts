import type { EditionNumber } from "../../rules/editions.js";
import type { Draft } from "../../units/groups.js";
import type { DraftUnit } from "../../units/sources.js";
import { type Selection, totalPoints, wordsOf } from "../selection.js";
import { type EquippedModels, equip } from "./equip.js";
import { factionOf } from "./faction.js";
import { groupOf } from "./group.js";
import { withHorrorRulesMended } from "./horrors.js";
import { ImportNotes, type UserEffects } from "./import-notes.js";
import { baseOf, twinOf, withUnwritten } from "./library-twin.js";
import { fighters, isCharacter, type ModelSet, modelSetsOf, nameOf } from "./models.js";

/** Rank and file die first, then those with something special, and characters last. */
function inCasualtyOrder(stacks: EquippedModels[]): EquippedModels[] {
  const rank = ({ body, extras }: EquippedModels): number => (isCharacter(body) ? 2 : extras > 0 ? 1 : 0);
  const cost = ({ body: { selection } }: EquippedModels): number => totalPoints(selection) / selection.number;
  return stacks.toSorted(
    (a, b) => rank(a) - rank(b) || (rank(a) === 0 && b.body.count - a.body.count) || cost(a) - cost(b),
  );
}

/** A roster lists alike models one by one. */
function mergedAlike(groups: Draft[]): Draft[] {
  const byLook = new Map<string, Draft>();
  for (const group of groups) {
    const look = JSON.stringify({ ...group, rules: group.rules.toSorted(), count: 0 });
    byLook.set(look, { ...group, count: group.count + (byLook.get(look)?.count ?? 0) });
  }
  return [...byLook.values()];
}

/** A wrapper such as "Daemonic Heralds" around one character takes that character's name. */
function unitName({ name }: Selection, bodies: ModelSet[]): string {
  const [first] = bodies;
  const wraps = bodies.length === 1 && first.count === 1 && isCharacter(first) && first.selection.name !== name;
  const shares = (other: string): boolean =>
    wordsOf(first.selection.name).some((word) => wordsOf(other).includes(word));
  const isVariant = wraps && shares(nameOf(first)) && shares(name) && !/squad/i.test(name);
  return (isVariant ? first.selection.name : name) || nameOf(first);
}

/** One unit as a roster records it, or as it was selected from a catalogue. */
export interface SelectedUnit {
  selection: Selection;
  /** The name of the catalogue that the unit is from. */
  catalogue: string;
  /** What was assumed in selecting it. */
  assumed?: string[];
}

/** Turns one unit's selections, which must hold models, into a unit that the rules can play. */
export function convert(
  { selection, catalogue, assumed = [] }: SelectedUnit,
  edition: EditionNumber,
  effects: UserEffects,
): DraftUnit {
  const faction = factionOf(catalogue);
  const notes = new ImportNotes(effects);
  const all = modelSetsOf(selection);
  const bodies = fighters(all);
  const absent = all.filter((body) => !bodies.includes(body));
  for (const body of absent) notes.leaveOut(nameOf(body), "left out of the unit");
  for (const { name } of bodies.flatMap(({ spare }) => spare)) notes.leaveOut(name, "second stat line");

  const stacks = inCasualtyOrder(equip(selection, all, notes).filter(({ body }) => bodies.includes(body)));
  const name = unitName(selection, bodies);
  const twin = twinOf(name, edition);
  const drafts = stacks.map((stack) => withUnwritten(groupOf(stack, stacks, notes), twin, notes));
  const groups = withHorrorRulesMended(mergedAlike(drafts), edition, notes);
  const rules = groups[0].rules.filter((rule) => groups.every((group) => group.rules.includes(rule)));
  const base = baseOf(name, groups[0].type, twin, edition, notes);
  const models = groups.map((group) => ({ ...group, rules: group.rules.filter((rule) => !rules.includes(rule)) }));
  const [{ count, character, type, profile }] = groups;
  if (groups.length === 1 && count === 1 && !character && type === "Infantry" && profile.w === 1) {
    notes.assume(`${name}: the file counts only one model. If it stands for a squad, give its size as "models".`);
  }
  const said = [...assumed, ...notes.assumed];
  return {
    name: selection.customName || name,
    points: totalPoints(selection),
    ...(faction && { faction }),
    models,
    rules,
    unmodelled: [...notes.unmodelled],
    ...(said.length > 0 && { notes: said }),
    base,
  };
}
