import { disciplineNamed, disciplineOf, powerNamed } from "../../rules/psychic/disciplines.js";
import type { Discipline, Power } from "../../rules/psychic/power.js";
import type { Group } from "../../rules/unit.js";
import { distinct } from "../../units/rule-names.js";
import type { InfoItem } from "../selection.js";

const LEVEL_IN_NAME = /\b(?:(?:psyker|pysker|mastery?)\W*(?:level|lvl)|mastery|psyker|ML)\W*([1-5])\b/i;
const LEVEL_IN_WORDING = /^[^.]*\b(?:is|makes [\w ]+) a psyker \(mastery level ([1-5])/i;
const PSYKER = /^(?:daemonic )?(?:psyker(?: level)?|mastery level|psychic pilot)(?: ?[([].*)?$/i;

/** The Mastery Level that a rule, a profile or an entry states. One that only says Psyker gives 1. */
export function masteryIn({ name, values }: InfoItem): number {
  const { description = "", masterylevel = "" } = values;
  const [, level] =
    LEVEL_IN_NAME.exec(name) ?? /^\D*([1-5])/.exec(masterylevel) ?? LEVEL_IN_WORDING.exec(description) ?? [];
  if (level) return Number(level);
  return PSYKER.test(name) && !/^may\b/i.test(description) ? 1 : 0;
}

export const addsMasteryLevel = (name: string): boolean => /^(additional|extra) mastery level/i.test(name);

/** The highest level that a model's gear states, and one more for each level that was bought on top. */
export function masteryLevelOf(gear: { name: string; masteryLevel: number }[]): number {
  const added = gear.filter(({ name }) => addsMasteryLevel(name)).length;
  return Math.min(5, Math.max(Math.min(1, added), ...gear.map(({ masteryLevel }) => masteryLevel)) + added);
}

const DISCIPLINE = /^psy\w+ disciplines?\W+(.+)|^(\w+) discipline$/i;

/** The tables that a rule or a psyker's profile names, modelled or not. Every psyker that may take Daemonology has it. */
export function disciplinesIn({ name, values }: InfoItem): string[] | undefined {
  const [, after, before = ""] = DISCIPLINE.exec(name) ?? [];
  const text = values.disciplines ?? after ?? (disciplineNamed(before) ? before : undefined);
  return text
    ?.replace(/^.*?•|daemonology(?: \((\w+)\))?/gi, "$1")
    .split(/,|•|\band\b/)
    .map((each) => each.trim())
    .filter((each) => each !== "" && each !== "-");
}

/** The power that a rule or a profile is named for. `isListed` is true of a row of a table, which is only for reference. */
export function powerIn({ name }: InfoItem): { power: Power; isListed: boolean } | undefined {
  const bare = name.replace(/^(\d ?[-.:]|\(?primaris( power)?[):]?) */i, "");
  const power = powerNamed(bare.replace(/^psychic( power)?: *|\W*(warp charge|\(WC).*| \(.*/gi, ""));
  return power && { power, isListed: bare !== name };
}

/** What a psyker knows and rolls, given the powers that its entry names. A primaris power alone comes by Psychic Focus. */
export function knowing(named: Power[], level: number): Pick<Group, "powers" | "disciplines"> {
  const powers = distinct(named);
  const fixed = powers.filter((power) => disciplineOf(power)?.primaris !== power);
  // More than it could know are the rows of its table.
  if (fixed.length === 0 || fixed.length > level + 2) return {};
  const { name } = disciplineOf(fixed[0]) as Discipline;
  const disciplines = Array<string>(Math.max(0, level - fixed.length)).fill(name);
  return { powers: powers.map((power) => power.name), ...(disciplines.length > 0 && { disciplines }) };
}
