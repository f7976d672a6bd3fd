import type { VNode } from "preact";
import { readDocument } from "../../input/document.js";
import { InputError, type Path } from "../../input/problem.js";
import { capitalised } from "../../report/text.js";
import { NONE } from "../../units/values.js";
import { valueAt } from "../state/data.js";
import { change, draft } from "../state/text.js";
import { Check, Entry, Select } from "../widgets/inputs.js";
import { cleanForm, type Described } from "./schema.js";
import { labelOf, written } from "./words.js";

/** Sets a field to what was typed, which is YAML if it is in brackets. */
function typeInto(path: Path, text: string | undefined): string | undefined {
  try {
    return change([
      path,
      text && /^[[{]/.test(text) && !["name", "seed"].includes(String(path[0])) ? readDocument(text).data : text,
    ]);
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
    const values = choices ? [...(usual === undefined ? [undefined] : []), ...choices] : [NONE, ...SAVES];
    const options = values.map(
      (each) => [each, each === undefined ? "Not set" : capitalised(String(each).replace("-", " "))] as const,
    );
    return (
      <Select label={label} hint={hint} value={choices ? value : (value ?? NONE)} options={options} onChange={set} />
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
