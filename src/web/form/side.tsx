import type { VNode } from "preact";
import type { Path } from "../../input/problem.js";
import type { Unit } from "../../rules/unit.js";
import type { UnitFields } from "../../units/schema.js";
import { valueAt } from "../state/data.js";
import { scenario } from "../state/reading.js";
import { draft } from "../state/text.js";
import { placeBeside } from "../table/pieces.js";
import { UnitPicker } from "./picker.js";
import { UnitCard } from "./unit-card.js";
import { labelOf, pointsText } from "./words.js";

/** The fields that hold units. `unit` holds one, and the others a list. */
export const SIDE_KEYS = ["attacker", "defender", "unit", "units"];

/** The path of each unit under a field. */
export function unitPaths(data: unknown, name: string): Path[] {
  const held = valueAt(data, [name]);
  return Array.isArray(held) ? held.map((_, index) => [name, index]) : held ? [[name]] : [];
}

export function Side({ name }: { name: string }): VNode {
  const paths = unitPaths(draft.value, name);
  const units = paths.map((path) => valueAt(scenario.value, path) as Unit | undefined);
  const points = units.reduce((total, unit) => total + (unit?.points ?? Number.NaN), 0);
  const isList = name !== "unit";
  return (
    <section class={`force ${name}`} aria-label={labelOf(name)}>
      <div class="row">
        <h2>
          {labelOf(name)} {paths.length > 1 && points > 0 && <small>{pointsText(points)}</small>}
        </h2>
        {(isList || paths.length === 0) && (
          <UnitPicker
            label="+ Add a unit"
            class="link"
            path={isList ? [name, paths.length] : [name]}
            kept={paths.length > 0 ? placeBeside(valueAt(draft.value, paths[paths.length - 1])) : {}}
          />
        )}
      </div>
      {paths.map((path, index) => (
        <UnitCard
          key={index}
          path={path}
          fields={valueAt(draft.value, path) as UnitFields}
          unit={units[index]}
          removable={paths.length > 1}
        />
      ))}
    </section>
  );
}
