import type { VNode } from "preact";
import * as z from "zod";
import { readDocument } from "../../input/document.js";
import { fold } from "../../input/names.js";
import { InputError, type Path } from "../../input/problem.js";
import { KIND_SCHEMAS } from "../../scenario/kinds.js";
import { valueAt } from "../state/data.js";
import { change, draft } from "../state/text.js";
import { Check, Entry, Select } from "../widgets/inputs.js";
import { labelOf, written } from "./words.js";

/** A field as the JSON Schema describes it. */
export interface Described {
  description?: string;
  default?: unknown;
  type?: string;
  enum?: unknown[];
  minimum?: number;
  maximum?: number;
  anyOf?: Described[];
  properties?: Record<string, Described>;
}

const described = new Map<unknown, Record<string, Described>>();

/** A kind's fields. Forms are made from these, so a new field or kind has one at once. */
export function fieldsOf(kind: unknown): Record<string, Described> {
  if (!described.has(kind)) {
    const schema = KIND_SCHEMAS.find((each) => each.kind === kind)?.schema() as z.ZodType;
    const { $schema: _forEditors, ...fields } = (z.toJSONSchema(schema) as Described).properties ?? {};
    described.set(kind, fields);
  }
  return described.get(kind) as Record<string, Described>;
}

/** The field's clean spelling, which comes first. */
export const cleanForm = (field: Described): Described => (field.anyOf ? cleanForm(field.anyOf[0]) : field);

/** Sets a field to what was typed, which is YAML if it is in brackets. */
export function typeInto(path: Path, text: string | undefined): string | undefined {
  try {
    return change([path, text && /^[[{]/.test(text) && path[0] !== "name" ? readDocument(text).data : text]);
  } catch (error) {
    if (error instanceof InputError) return error.problems[0].message;
    throw error;
  }
}

const SAVES = ["2+", "3+", "4+", "5+", "6+"];
/** A number that can be larger than this is typed, not stepped. */
const MOST_STEPPED = 50_000;

/** The control that suits a field. */
export function Field({ path, field }: { path: Path; field: Described }): VNode {
  const key = String(path.at(-1));
  const { description: hint, default: usual } = field;
  const { type, enum: choices, minimum = 0, maximum = Number.POSITIVE_INFINITY } = cleanForm(field);
  const own = valueAt(draft.value, path);
  const value = own ?? usual;
  const label = labelOf(key);
  const set = (chosen: unknown): void => void change([path, chosen === usual ? undefined : chosen]);
  if (type === "boolean") {
    return (
      <Check checked={value === true} hint={hint} onChange={set}>
        {label}
      </Check>
    );
  }
  if (choices || key === "cover") {
    const values = [...(usual === undefined ? [undefined] : []), ...(choices ?? SAVES)];
    const options = values.map((each) => [each, each === undefined ? "None" : labelOf(String(each))] as const);
    return (
      <Select
        label={label}
        hint={hint}
        value={fold(String(value)) === "none" && !choices ? undefined : value}
        options={options}
        onChange={set}
      />
    );
  }
  const isNumber = type === "integer" || type === "number";
  const steps = isNumber && maximum > 1 && maximum <= MOST_STEPPED;
  return (
    <Entry
      label={label}
      hint={hint}
      class={isNumber || key === "seed" ? undefined : "wide"}
      value={typeof value === "object" ? written(own) : value}
      placeholder={written(usual)}
      numeric={isNumber && minimum >= 0}
      steps={steps ? [minimum, maximum] : undefined}
      onChange={(text) => typeInto(path, text)}
    />
  );
}
