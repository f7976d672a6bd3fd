import type { VNode } from "preact";
import type { Path } from "../../input/problem.js";
import type { DeployedFields } from "../../kinds/engagement/deployed-form.js";
import { capitalised } from "../../report/text.js";
import { type Deployed, NEAREST, ORDERS } from "../../rules/engagement/orders.js";
import { isPsyker, modelsOf } from "../../rules/state/model.js";
import { TARGET_POLICIES } from "../../rules/state/targets.js";
import type { Position } from "../../rules/table.js";
import { type Data, valueAt } from "../state/data.js";
import { resolved } from "../state/reading.js";
import { type Change, change, draft } from "../state/text.js";
import { tableOf } from "../table/pieces.js";
import { Remove, Select } from "../widgets/inputs.js";
import { UnitPicker } from "./picker.js";

/** A place for a side's next unit: along its own long edge, away from the middle, where the first is likely to be. */
export function freePlace(side: string, units: number): Position {
  const { width, depth } = tableOf(draft.value as Data);
  const across = [0.5, 0.8, 0.2, 0.68, 0.08, 0.92][units % 6];
  return [Math.round(width * across), Math.round(depth * (side === "attacker" ? 0.15 : 0.85))];
}

const hasPsyker = (unit: Deployed): boolean => modelsOf(unit).some(isPsyker);

/** How a unit of an engagement comes to the table, and what it does there. */
export function Deployment({ path }: { path: Path }): VNode {
  const { at, arrive, orders, target, conjure } = valueAt(draft.value, path) as DeployedFields;
  const unit = valueAt(resolved.value, path) as Deployed | undefined;
  const enemies = (valueAt(resolved.value, [path[0] === "attacker" ? "defender" : "attacker"]) ?? []) as Deployed[];
  const set = (key: string, value: unknown): Change => [[...path, key], value];
  const starts = arrive?.host ? "By Summoning" : arrive ? "By Deep Strike" : "On the table";
  const start = (how: string): void => {
    const point = at ?? arrive?.aim ?? arrive?.toward ?? freePlace(String(path[0]), Number(path[1]));
    const isPlaced = how === "On the table";
    change(
      set("at", isPlaced ? point : undefined),
      set("to", undefined),
      set("arrive", isPlaced ? undefined : { aim: point }),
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
          options={[...new Set(["On the table", "By Deep Strike", starts])].map((how) => [how, how] as const)}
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
      {(conjure || (unit && hasPsyker(unit))) && (
        <div class="row">
          <UnitPicker
            class="link"
            path={[...path, "conjure"]}
            label={conjure ? `Conjures ${conjure.name ?? conjure.unit}` : "+ Conjure a unit"}
          />
          {conjure && <Remove what="the conjuration" onClick={() => change(set("conjure", undefined))} />}
        </div>
      )}
    </>
  );
}
