import type { VNode } from "preact";
import type { Path } from "../../input/problem.js";
import type { DeployedFields } from "../../kinds/engagement/deployed-form.js";
import { capitalised } from "../../report/text.js";
import { BEST, type Deployed, NEAREST, ORDERS } from "../../rules/engagement/orders.js";
import { isPsyker, modelsOf } from "../../rules/state/model.js";
import { TARGET_POLICIES } from "../../rules/state/targets.js";
import { radiusOf } from "../../rules/table.js";
import { countModels, type Unit } from "../../rules/unit.js";
import { type Data, valueAt } from "../state/data.js";
import { resolved, unitAt } from "../state/reading.js";
import { type Change, change, draft } from "../state/text.js";
import { freePlace } from "../table/free-place.js";
import { tableOf } from "../table/pieces.js";
import { Fold } from "../widgets/containers.js";
import { Check, Select } from "../widgets/inputs.js";
import { Fields } from "./fields.js";
import { edition } from "./offers.js";
import { UnitPicker } from "./picker.js";
import { UnitCard } from "./unit-card.js";

const hasPsyker = (unit: Unit): boolean => modelsOf(unit).some(isPsyker);

const AUTOMATIC = "Automatic";

function startOf({ at, arrive, reserve, inside }: DeployedFields): string {
  if (arrive) return arrive.toward || arrive.host ? "Summoned" : "Deep Strike";
  if (reserve) return reserve === "outflank" ? "Outflanking" : "In reserve";
  return at ? "On the table" : inside ? "In a transport" : AUTOMATIC;
}

/** How a unit of an engagement comes to the table, and what it does there. */
export function Deployment({ path }: { path: Path }): VNode {
  const fields = valueAt(draft.value, path) as DeployedFields;
  const { at, to, arrive, orders, target, conjure, inside, joins } = fields;
  const unit = unitAt(path);
  const enemies = (valueAt(resolved.value, [path[0] === "attacker" ? "defender" : "attacker"]) ?? []) as Deployed[];
  const friends = (valueAt(resolved.value, [path[0]]) ?? []) as Deployed[];
  const friend = friends.find((each) => each.at && `${each.at}` !== `${at}`);
  const set = (key: string, value: unknown): Change => [[...path, key], value];
  const starts = startOf(fields);
  const ways = [
    AUTOMATIC,
    "On the table",
    "Deep Strike",
    edition() === 3 ? "Summoned" : starts,
    "In reserve",
    "Outflanking",
  ];
  const start = (how: string): void => {
    const point = at ?? arrive?.aim ?? arrive?.toward ?? freePlace(String(path[0]));
    const placings: Record<string, Data> = {
      "On the table": { at: point },
      "Deep Strike": { arrive: { aim: point } },
      Summoned: { arrive: { host: friend?.name, toward: point } },
      "In reserve": { reserve: "edge" },
      Outflanking: { reserve: "outflank" },
    };
    change(...["at", "to", "arrive", "reserve", "inside"].map((key) => set(key, placings[how]?.[key])));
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
  const aimed = target ?? BEST;
  const targets = new Set([BEST, NEAREST, ...TARGET_POLICIES, ...enemies.map(({ name }) => name), aimed]);
  return (
    <>
      <div class="fields deployment">
        <Select
          label="Starts"
          value={starts}
          options={[...new Set([...ways, starts])].map((how) => [how, how] as const)}
          onChange={start}
        />
        <Select
          label="Orders"
          value={orders}
          options={[undefined, ...ORDERS].map((each) => [each, capitalised(each ?? BEST)] as const)}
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
          <Fields path={[...path, "arrive"]} keys={() => (arrive.aim ? ["transport", "follows"] : ["host"])} />
        </Fold>
      )}
      <Fold
        title="Joining and transport"
        note={[joins && `joins ${joins}`, inside && `in ${inside}`].filter(Boolean).join(", ")}
      >
        <Fields path={path} keys={() => ["joins", "inside", "redeployed"]} />
      </Fold>
      {conjure ? (
        <Fold title="Conjures" note={conjure.name ?? conjure.unit}>
          <UnitCard
            path={[...path, "conjure"]}
            fields={conjure}
            unit={friends.find((each) => each.name === unit?.name)?.conjure}
            removable
          />
        </Fold>
      ) : (
        unit && hasPsyker(unit) && <UnitPicker class="link" path={[...path, "conjure"]} label="+ Conjure a unit" />
      )}
    </>
  );
}
