import type { InfoItem } from "../selection.js";

const LEVEL_IN_NAME = /\b(?:(?:psyker|pysker|mastery?)\W*(?:level|lvl)|mastery|psyker|ML)\W*([1-5])\b/i;
const LEVEL_IN_WORDING = /^[^.]*\b(?:is|makes [\w ]+) a psyker \(mastery level ([1-5])/i;
const PSYKER = /^(?:daemonic )?(?:psyker(?: level)?|mastery level)(?: ?\(.*)?$/i;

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
