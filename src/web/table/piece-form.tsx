import type { VNode } from "preact";
import type { Position } from "../../rules/table.js";
import { DEFAULT_BASE } from "../../rules/unit.js";
import { RuleList } from "../form/rule-list.js";
import { change } from "../state/text.js";
import { Entry, Select } from "../widgets/inputs.js";
import type { Piece } from "./pieces.js";

const TYPES = [
  ["impassable", "Impassable"],
  ["difficult", "Difficult"],
] as const;

/** The selected piece's fields, for what a drag cannot set, and for those who cannot drag. */
export function PieceForm({ piece: { sort, path, value, handles } }: { piece: Piece }): VNode {
  const [{ label, at, movedTo }] = handles;
  const setter = (key: string) => (text: unknown) => change([[...path, key], text]);
  const coordinate = (axis: number) => (text: string | undefined) =>
    Number.isFinite(Number(text))
      ? change(...movedTo(at.with(axis, Number(text)) as Position))
      : "give a number of inches";
  const shape = value.rect ? "rect" : "circle";
  const sizes = value.rect ? ["Width", "Depth"] : value.circle ? ["Radius"] : [];
  const numbers = value[shape] as unknown[];
  return (
    <fieldset class="piece-form">
      <legend>{label}</legend>
      <div class="fields">
        <Entry label="x" numeric value={at[0]} onChange={coordinate(0)} />
        <Entry label="y" numeric value={at[1]} onChange={coordinate(1)} />
        {sizes.map((name, index) => (
          <Entry
            key={name}
            label={name}
            numeric
            value={numbers[index + 2]}
            onChange={(text) => setter(shape)(numbers.with(index + 2, text ?? ""))}
          />
        ))}
        {sizes.length > 0 && <Select label="Type" value={sort} options={TYPES} onChange={setter("type")} />}
        {!!value.to && <Entry label="Models" numeric value={value.models} onChange={setter("models")} />}
        {!!value.at && <Entry label="Base" value={value.base} placeholder={DEFAULT_BASE} onChange={setter("base")} />}
        {typeof path.at(-1) === "number" && (
          <button type="button" onClick={() => change([path, undefined])}>
            Remove
          </button>
        )}
      </div>
      {(sort === "friend" || sort === "host") && <RuleList path={path} />}
    </fieldset>
  );
}
