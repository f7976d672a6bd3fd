import type { VNode } from "preact";
import type { Path } from "../../input/problem.js";
import type { DeployedFields } from "../../kinds/engagement/deployed-form.js";
import { capitalised } from "../../report/text.js";
import { type Deployed, NEAREST, ORDERS } from "../../rules/engagement/orders.js";
import { isPsyker, modelsOf } from "../../rules/state/model.js";
import { TARGET_POLICIES } from "../../rules/state/targets.js";
import { radiusOf } from "../../rules/table.js";
import { countModels } from "../../rules/unit.js";
import { valueAt } from "../state/data.js";
import { resolved } from "../state/reading.js";
import { type Change, change, draft } from "../state/text.js";
import { freePlace } from "../table/free-place.js";
import { tableOf } from "../table/pieces.js";
import { Fold } from "../widgets/containers.js";
import { Check, Select } from "../widgets/inputs.js";
import { Fields } from "./fields.js";
import { edition } from "./offers.js";
import { UnitPicker } from "./picker.js";
import { UnitCard } from "./unit-card.js";

const hasPsyker = (unit: Deployed): boolean => modelsOf(unit).some(isPsyker);

/** How a unit of an engagement comes to the table, and what it does there. */
export function Deployment({ path }: { path: Path }): VNode {
  const { at, to, arrive, orders, target, conjure } = valueAt(draft.value, path) as DeployedFields;
  const unit = valueAt(resolved.value, path) as Deployed | undefined;
  const enemies = (valueAt(resolved.value, [path[0] === "attacker" ? "defender" : "attacker"]) ?? []) as Deployed[];
  const friend = ((valueAt(resolved.value, [path[0]]) ?? []) as Deployed[]).find((each) => each.at && each !== unit);
  const set = (key: string, value: unknown): Change => [[...path, key], value];
  const starts = arrive?.toward || arrive?.host ? "Summoned" : arrive ? "Deep Strike" : "On the table";
  const start = (how: string): void => {
    const point = at ?? arrive?.aim ?? arrive?.toward ?? freePlace(String(path[0]));
    const isPlaced = how === "On the table";
    change(
      set("at", isPlaced ? point : undefined),
      set("to", undefined),
      set(
        "arrive",
        isPlaced ? undefined : how === "Deep Strike" ? { aim: point } : { host: friend?.name, toward: point },
      ),
    );
  };
  /** A line runs along the table from where the unit stands, toward the side that has more room. */
  const line = (wanted: boolean): void => {
    const [x, y] = at as number[];
    const { width } = tableOf(draft.value ?? {});
    const length = Math.ceil(unit ? 2 * radiusOf(unit.base) * (countModels(unit) - 1) + 1 : 12);
    change(
      set("to", wanted ? [x > width / 2 ? Math.max(1, x - length) : Math.min(width - 1, x + length), y] : undefined),
    );
  };
  const aimed = (target && unit?.target) ?? target ?? NEAREST;
  const targets = new Set([NEAREST, ...TARGET_POLICIES, ...enemies.map(({ name }) => name), aimed]);
  return (
    <>
      <div class="fields deployment">
        <Select
          label="Starts"
          value={starts}
          options={[...new Set(["On the table", "Deep Strike", edition() === 3 ? "Summoned" : starts, starts])].map(
            (how) => [how, how] as const,
          )}
          onChange={start}
        />
        <Select
          label="Orders"
          value={orders ?? unit?.orders}
          options={ORDERS.map((each) => [each, capitalised(each)] as const)}
          onChange={(chosen) => change(set("orders", chosen))}
        />
        <Select
          label="Target"
          value={aimed}
          options={[...targets].map((each) => [each, capitalised(each)] as const)}
          onChange={(chosen) => change(set("target", chosen))}
        />
      </div>
      {at && (
        <Check checked={!!to} onChange={line}>
          Stands in a line
        </Check>
      )}
      {arrive && (
        <Fold title="Arrival" note={arrive.aim ? "transport" : "hosts"}>
          <Fields path={[...path, "arrive"]} keys={() => [arrive.aim ? "transport" : "host"]} />
        </Fold>
      )}
      {conjure ? (
        <Fold title="Conjures" note={conjure.name ?? conjure.unit}>
          <UnitCard path={[...path, "conjure"]} fields={conjure} unit={unit?.conjure} removable />
        </Fold>
      ) : (
        unit && hasPsyker(unit) && <UnitPicker class="link" path={[...path, "conjure"]} label="+ Conjure a unit" />
      )}
    </>
  );
}
