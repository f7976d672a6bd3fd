import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { plain } from "../../report/numbers.js";
import { GODS } from "../../rules/special/foes.js";
import { type Position, radiusOf } from "../../rules/table.js";
import type { UnitFields } from "../../units/schema.js";
import { entryOf } from "../form/offers.js";
import { UnitPicker } from "../form/picker.js";
import { fieldsOf, sidesOf } from "../form/schema.js";
import { odds } from "../run/odds.js";
import { type Data, valueAt } from "../state/data.js";
import { unitAt } from "../state/reading.js";
import { change } from "../state/text.js";
import { Fold } from "../widgets/containers.js";
import { Entry, Select } from "../widgets/inputs.js";
import { Markup } from "../widgets/markup.js";
import { Board } from "./board.js";
import { freePlace } from "./free-place.js";
import { useHeat, useOwnPoint } from "./heat.js";
import { PieceForm } from "./piece-form.js";
import { piecesOf, tableOf } from "./pieces.js";

/** What can be put on the table, at a point. */
function additions(data: Data, [x, y]: Position): [label: string, key: string, value: Data][] {
  // An Icon guides in the Daemons of its own god, so it is for a unit that will Deep Strike if there is one.
  const units = sidesOf(data).flatMap(({ paths }) => paths);
  const arriving = units.filter((path) => valueAt(data, [...path, "arrive", "aim"]));
  const gods = [...arriving, ...units].flatMap((path) => {
    // The library answers at once, while the scenario may still be being read.
    const unit = entryOf(valueAt(data, path) as UnitFields) ?? unitAt(path);
    return GODS.filter(({ name }) => unit?.rules.includes(name));
  });
  const daemon = gods[0]?.name ?? "Daemon";
  return [
    ["Enemy line", "enemies", { at: [x, y], to: [x + 8, y], models: 5, base: "32mm" }],
    ["Enemy", "enemies", { at: [x, y], base: "32mm" }],
    ["Friend", "friends", { at: [x, y] }],
    ["Icon", "friends", { at: [x, y], rules: ["Icon of Chaos", daemon] }],
    ["Building", "terrain", { type: "impassable", rect: [x, y, 6, 6] }],
    ["Wood", "terrain", { type: "difficult", circle: [x, y, 4] }],
  ];
}

/** The unit as it would stand if it did not scatter. */
function Formation({ data }: { data: Data }): VNode | null {
  const { landing, scenario: ran } = odds.latest.value?.results ?? {};
  if (!landing || !ran || !("unit" in ran) || ran.kind !== data.kind) return null;
  return (
    <g class="formation">
      {landing.formation.map(([x, y], index) => (
        <circle key={index} cx={x} cy={y} r={radiusOf(ran.unit.base)} />
      ))}
    </g>
  );
}

export function TableCard({ data }: { data: Data }): VNode {
  const fields = fieldsOf(data.kind);
  const table = tableOf(data);
  const pieces = piecesOf(data, unitAt);
  const [chosen, choose] = useState("");
  const [shown, show] = useState(0);
  const selected = pieces.find(({ path }) => path.join() === chosen);
  // Where there are armies, a placed enemy only takes up room, so the table adds a unit that fights.
  const hasArmies = "defender" in fields;
  const work = useHeat();
  const own = useOwnPoint();
  const heat = work.latest.value?.kind === data.kind ? work.latest.value : undefined;
  const layer = heat?.layers[shown] ?? heat?.layers[0];
  const varied = data.kind === "summoning" ? ["host", "at"] : ["aim"];
  // Each new piece goes a little further on, so that none hides the last.
  const spot = [table.width, table.depth].map((length) =>
    Math.round(length * (0.12 + 0.06 * (pieces.length % 6))),
  ) as Position;
  const add = (key: string, value: Data): void => {
    const path = [key, (data[key] as unknown[] | undefined)?.length ?? 0];
    change([path, value]);
    choose(path.join());
  };
  return (
    <div class={`card table-card ${layer?.better ?? ""}`}>
      <div class="surface">
        <Board table={table} pieces={pieces} selected={selected} onSelect={({ path }) => choose(path.join())}>
          {heat && layer && (
            <g
              class={`cells ${work.fresh.value ? "" : "stale"}`}
              transform={`scale(${heat.step}) translate(-.5 -.5)`}
              // Paths from the map's report, with no user's text.
              dangerouslySetInnerHTML={{ __html: layer.cells }}
            />
          )}
          <Formation data={data} />
        </Board>
        <p class="note">
          Drag a piece, or tab to it and use the arrow keys.
          {hasArmies && " Units that start automatically are not drawn here. The report below shows where they go."}
        </p>
      </div>
      <div class="controls">
        {heat && layer && (
          <div>
            <Select
              label={`Shading, for each place of the ${varied[0]}`}
              value={heat.layers.indexOf(layer)}
              options={heat.layers.map(({ label }, index) => [index, label] as const)}
              onChange={show}
            />
            <Markup markup={layer.scale} />
            <p class={`note ${own.fresh.value ? "" : "stale"}`} role="status">
              <b>From your {varied[0]}:</b> {own.latest.value}
            </p>
            <button
              type="button"
              class="link"
              disabled={!work.fresh.value}
              onClick={() => change([varied, layer.best.at])}
            >
              {layer.best.label}: go to {layer.best.at.map(plain).join(", ")} ({layer.best.figure})
            </button>
          </div>
        )}
        {work.failure.value && <p class="note bad">There is no map: {work.failure.value}</p>}
        <div class="buttons">
          {hasArmies && (
            <UnitPicker
              label="+ Enemy unit"
              class=""
              path={["defender", (data.defender as unknown[] | undefined)?.length ?? 0]}
              placing={() => ({ at: freePlace("defender") })}
            />
          )}
          {additions(data, spot)
            .filter(([, key]) => key in fields && !(hasArmies && key === "enemies"))
            .map(([label, key, value]) => (
              <button key={label} type="button" aria-label={`Add: ${label}`} onClick={() => add(key, value)}>
                + {label}
              </button>
            ))}
        </div>
        {selected && <PieceForm key={chosen} piece={selected} />}
        <div>
          <Fold title="Table" note={`${table.width}" by ${table.depth}"`}>
            <div class="fields">
              <Entry
                label="Table width"
                numeric
                value={table.width}
                onChange={(text) => change([["table", "width"], text])}
              />
              <Entry
                label="Table depth"
                numeric
                value={table.depth}
                onChange={(text) => change([["table", "depth"], text])}
              />
            </div>
          </Fold>
          {heat && (
            <Fold title="What the shading assumes">
              <ul class="note">
                {heat.assumptions.map((line) => (
                  <li key={line}>{line}</li>
                ))}
              </ul>
            </Fold>
          )}
        </div>
      </div>
    </div>
  );
}
