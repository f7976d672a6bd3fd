import type { VNode } from "preact";
import type { Path } from "../../input/problem.js";
import type { Group, Unit } from "../../rules/unit.js";
import { characteristicsOf } from "../../units/profile-form.js";
import { NONE } from "../../units/values.js";
import { type Data, valueAt } from "../state/data.js";
import { change, draft } from "../state/text.js";
import { Entry } from "../widgets/inputs.js";
import { invulnerableOf, saveNote } from "./save-note.js";
import { labelOf } from "./words.js";

/** A group's characteristics, each of which can be typed over. Emptying one restores it. */
export function StatLine({ path, group, unit }: { path: Path; group?: Group; unit?: Unit }): VNode {
  const isFromElsewhere = valueAt(draft.value, [...path, "unit"]) !== undefined;
  const had: Data = { ...group?.profile, inv: unit && group && invulnerableOf(unit, group) };
  const note = unit && group && saveNote(unit, group, valueAt(draft.value, [...path, "profile", "inv"]));
  const type = group?.type ?? String(valueAt(draft.value, [...path, "type"]));
  const keys = characteristicsOf({ type, profile: { w: 1, ...(group && { w: group.profile.w }) } });
  return (
    <>
      <div class="stat-line">
        {[...keys, ...(keys.includes("w") ? ["sv"] : []), "inv"].map((key) => {
          const at = [...path, "profile", key];
          const own = valueAt(draft.value, at);
          const isOverruled = key === "inv" && !!note;
          return (
            <Entry
              key={key}
              label={labelOf(key)}
              class={isOverruled ? "overruled" : own !== undefined && isFromElsewhere ? "changed" : undefined}
              value={own === NONE ? "–" : (own ?? had[key])}
              placeholder={had[key] ?? "–"}
              onChange={(text) => change([at, text])}
            />
          );
        })}
      </div>
      {note && (
        <p class="note bad" role="status">
          {note}
        </p>
      )}
    </>
  );
}
