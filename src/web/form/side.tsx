import type { VNode } from "preact";
import { capitalised } from "../../report/text.js";
import type { UnitFields } from "../../units/schema.js";
import { valueAt } from "../state/data.js";
import { unitAt } from "../state/reading.js";
import { draft } from "../state/text.js";
import { freePlace } from "../table/free-place.js";
import { Deployment } from "./deployment.js";
import { UnitPicker } from "./picker.js";
import type { SideField } from "./schema.js";
import { UnitCard } from "./unit-card.js";
import { pointsText } from "./words.js";

const TITLES: Record<string, string> = { units: "Psykers", target: "Target, if any" };

export function Side({ side: { key, paths, isList, isRequired, isDeployed } }: { side: SideField }): VNode {
  const units = paths.map(unitAt);
  const points = units.reduce((total, unit) => total + (unit?.points ?? Number.NaN), 0);
  const title = TITLES[key] ?? capitalised(key);
  return (
    <section class={`force ${key}`} aria-label={title}>
      <div class="row">
        <h2>
          {title} {paths.length > 1 && points > 0 && <small>{pointsText(points)}</small>}
        </h2>
        {(isList || paths.length === 0) && (
          <UnitPicker
            label="+ Add a unit"
            class="link"
            path={isList ? [key, paths.length] : [key]}
            placing={isDeployed ? () => ({ at: freePlace(key) }) : undefined}
          />
        )}
      </div>
      {paths.map((path, index) => (
        <UnitCard
          key={index}
          path={path}
          fields={valueAt(draft.value, path) as UnitFields}
          unit={units[index]}
          removable={paths.length > 1 || !isRequired}
        >
          {isDeployed && <Deployment path={path} />}
        </UnitCard>
      ))}
    </section>
  );
}
