import { InputPath } from "../../input/input-path.js";
import { InputError } from "../../input/problem.js";
import type { Unit } from "../../rules/unit.js";
import { checkUnit } from "../../units/checks.js";
import { gapsIn } from "../../units/gaps.js";
import { finished } from "../../units/groups.js";
import type { DraftUnit } from "../../units/sources.js";

/** The unit, or why it cannot run. */
export function completed(draft: DraftUnit): Unit | string {
  const gaps = gapsIn(draft);
  if (gaps) return gaps;
  const unit = { ...draft, models: draft.models.map(finished) };
  const place = InputPath.root();
  checkUnit(unit, place);
  try {
    place.finish();
    return unit;
  } catch (error) {
    if (error instanceof InputError) return error.problems[0].message;
    throw error;
  }
}
