import type { EditionNumber } from "../../rules/editions.js";
import { BlueHorrors, Split, SplitAgain } from "../../rules/special/horrors.js";
import { BLUE, BRIMSTONE } from "../../rules/split-models.js";
import type { Draft } from "../../units/groups.js";
import { isPartOf } from "../selection.js";
import type { ImportNotes } from "./import-notes.js";

const ON_DEATH = [Split.name, SplitAgain.name, BlueHorrors.name];

/** Files give each sort of Horror the rule that creates it, so that read as they stand, Horrors would split for ever. */
export function withHorrorRulesMended(groups: Draft[], edition: EditionNumber, notes: ImportNotes): Draft[] {
  const had = ON_DEATH.filter((rule) => groups.some(({ rules }) => rules.includes(rule)));
  const are = (name: string): boolean => groups.some((group) => isPartOf(name, group.name));
  const pinks = { 7: had.includes(Split.name) ? [Split.name] : had, 6: [BlueHorrors.name], 3: [] }[edition];
  const right = are(BRIMSTONE.name) ? [] : are(BLUE.name) ? [SplitAgain.name] : had.length > 0 ? pinks : [];
  if (right.join() === had.join()) return groups;
  const has = right.length > 0 ? `have ${right.join()}` : "do not split";
  notes.assume(
    `${groups[0].name} ${has} in edition ${edition}, in place of the file's ${had.join(" and ") || "rules"}.`,
  );
  return groups.map((group) => ({
    ...group,
    rules: [...group.rules.filter((rule) => !ON_DEATH.includes(rule)), ...right],
  }));
}
