import { Place } from "../../input/place.js";
import { InputError } from "../../input/problem.js";
import type { Unit } from "../../rules/unit.js";
import { listed } from "../../rules/words.js";
import { checkUnit } from "../../units/checks.js";
import { finished } from "../../units/groups.js";
import type { DraftUnit } from "../../units/sources.js";
import { CHARACTERISTICS, type Characteristic } from "./stat-line.js";

/** What a unit's stat lines lack, if anything. */
export function gapsIn({ models }: DraftUnit): string | undefined {
  const keys = Object.keys(CHARACTERISTICS) as Characteristic[];
  for (const { name, profile } of models) {
    const missing = keys.filter((key) => profile[key] === undefined);
    if (missing.length === 0) continue;
    const lack =
      missing.length === keys.length
        ? "stat line"
        : listed(missing.map((key) => `${CHARACTERISTICS[key]} (${key === "ld" ? "Ld" : key.toUpperCase()})`));
    const fix = `{${JSON.stringify(name)}: {profile: {${missing.map((key) => `${key}: …`).join(", ")}}}}`;
    return `the file gives no ${lack} for ${name}. Supply it as an effect: ${fix}`;
  }
  return undefined;
}

/** The unit, or why it cannot run. */
export function completed(draft: DraftUnit): Unit | string {
  const gaps = gapsIn(draft);
  if (gaps) return gaps;
  const unit = { ...draft, models: draft.models.map(finished) };
  const place = Place.root();
  checkUnit(unit, place);
  try {
    place.finish();
    return unit;
  } catch (error) {
    if (error instanceof InputError) return error.problems[0].message;
    throw error;
  }
}
