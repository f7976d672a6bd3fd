import type { VNode } from "preact";
import type { Path } from "../../input/problem.js";
import { IMPOSSIBLE } from "../../rules/attack/die.js";
import { modelOf } from "../../rules/state/model.js";
import type { Group, Unit } from "../../rules/unit.js";
import { CHARACTERISTICS } from "../../units/profile-form.js";
import { NONE } from "../../units/values.js";
import { valueAt } from "../state/data.js";
import { change, draft } from "../state/text.js";
import { Entry } from "../widgets/inputs.js";
import { labelOf } from "./words.js";

/** A group's characteristics, each of which can be typed over. Emptying one restores it. */
export function StatLine({ path, group, unit }: { path: Path; group?: Group; unit?: Unit }): VNode {
  const isFromElsewhere = valueAt(draft.value, [...path, "unit"]) !== undefined;
  // A rule such as Daemon gives a save that the profile does not have.
  const invulnerable = unit && group ? modelOf(unit, group).defence.invulnerable : IMPOSSIBLE;
  const had = { ...group?.profile, inv: invulnerable < IMPOSSIBLE ? `${invulnerable}+` : undefined };
  return (
    <div class="stat-line">
      {[...CHARACTERISTICS, "sv" as const, "inv" as const].map((key) => {
        const at = [...path, "profile", key];
        const own = valueAt(draft.value, at);
        return (
          <Entry
            key={key}
            label={labelOf(key)}
            class={own !== undefined && isFromElsewhere ? "changed" : undefined}
            value={own === NONE ? "–" : (own ?? had[key])}
            placeholder={had[key] ?? "–"}
            onChange={(text) => change([at, text])}
          />
        );
      })}
    </div>
  );
}
