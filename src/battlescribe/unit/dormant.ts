import { isOfType } from "../../rules/special/unit-types.js";
import type { Draft } from "../../units/groups.js";
import { everySelection, type Selection } from "../selection.js";
import type { ImportNotes } from "./import-notes.js";
import { totalModels } from "./models.js";
import { ruleName } from "./spelling.js";

/** Rules that can do nothing in some units, which then need not list them. */

const isTrio = (groups: Draft[]): boolean => totalModels(groups) >= 3;
const includes = (model: RegExp) => (groups: Draft[]) => groups.some(({ name }) => model.test(name));

/** What a unit must have for each to act. */
const NEEDS: [RegExp, (groups: Draft[]) => boolean][] = [
  [/^(killshot|fire team|skystorm|anti-grav upwash|savant interlocution|convergent targeting)$/i, isTrio],
  [/^(linebreaker|suppressive) bombardment$/i, isTrio],
  [/^whirlwind missile launcher \(details\)$/i, (groups) => totalModels(groups) > 1],
  [/^field amplifier relay$/i, includes(/guardian/i)],
  [/^drone controller$/i, includes(/drone/i)],
  [/^cyclone missile launcher \(details\)$/i, ([group]) => !isOfType("vehicle", group)],
];

export const isDormant = (rule: string, groups: Draft[]): boolean =>
  NEEDS.some(([name, isMet]) => name.test(rule) && !isMet(groups));

const isTrait = ({ name }: { name: string }): boolean => /^warlord train?t\b[\s\d]*:/i.test(name);

/** A catalogue's unit without its Warlord trait, unless it was made the Warlord. */
export function withoutIdleTrait(unit: Selection, notes: ImportNotes): Selection {
  if (everySelection(unit).some(({ name }) => /^warlord$/i.test(name))) return unit;
  const isKept = (thing: { name: string; points?: number }): boolean => {
    if (!isTrait(thing) || thing.points || notes.effects.find(thing.name)) return true;
    notes.assume(`${unit.name} is not the Warlord, and so lacks the trait ${ruleName(thing.name).name}.`);
    return false;
  };
  const stripped = (each: Selection): Selection => ({
    ...each,
    profiles: each.profiles.filter(isKept),
    rules: each.rules.filter(isKept),
    children: each.children.filter(isKept).map(stripped),
  });
  return stripped(unit);
}
