import type { VNode } from "preact";
import { readDocument } from "../../input/document.js";
import { InputError, type Path } from "../../input/problem.js";
import { capitalised, spaced } from "../../report/text.js";
import { NONE } from "../../units/values.js";
import { type Data, valueAt, withValueAt } from "../state/data.js";
import { change, draft } from "../state/text.js";
import { Chips } from "../widgets/chips.js";
import { Check, Entry, Remove, Select } from "../widgets/inputs.js";
import { cleanForm, type Described, fieldsAt } from "./schema.js";
import { labelOf, written } from "./words.js";

const SAVES = ["2+", "3+", "4+", "5+", "6+"];
/** A number that can be larger than this is typed, not stepped. */
const MOST_STEPPED = 50_000;
/** Fields whose text is never YAML. */
const PROSE = ["name", "seed"];

interface ControlProps {
  /** The field's key. */
  of: string;
  field: Described;
  value: unknown;
  label?: string;
  /** Whose field it is, for a screen reader. */
  owner?: string;
  /** What holds while it is not set, where the schema cannot know that. */
  usual?: unknown;
  /** Says what is wrong with the value, if anything. */
  onChange(value: unknown): string | undefined;
}

const isText = (value: unknown): value is string => typeof value === "string";

/** A list of sets of keys, each with controls of its own. */
function Rows({ of, field, value, label = labelOf(of), onChange }: ControlProps): VNode {
  const rows = (value ?? []) as Data[];
  const set = (index: number, row: unknown): string | undefined => onChange(withValueAt(rows, [index], row));
  return (
    <div class="wide rows">
      {rows.map((row, index) => (
        <div class="row" key={index}>
          <Control
            of={of}
            label={`${label} ${index + 1}`}
            field={field}
            value={row}
            onChange={(next) => set(index, next ?? {})}
          />
          <Remove what={`${label} ${index + 1}`} onClick={() => set(index, undefined)} />
        </div>
      ))}
      <button type="button" class="link" onClick={() => set(rows.length, {})}>
        + {label}
      </button>
    </div>
  );
}

/** The control that suits a field, judged by its schema alone, so that a new field has one at once. */
export function Control(props: ControlProps): VNode {
  const { of, field, value: own, label = labelOf(of), owner, usual = field.default, onChange } = props;
  const { type, enum: choices, items, properties, minimum = 0, maximum = Number.POSITIVE_INFINITY } = cleanForm(field);
  const item = items && cleanForm(items);
  const hint = field.description?.replace(/\b[a-z]+[A-Z]\w*/g, spaced);
  const value = own ?? usual;
  const name = owner ? `${label} of ${owner}` : label;
  const set = (chosen: unknown): void => void onChange(chosen === usual ? undefined : chosen);
  if (type === "boolean") {
    return (
      <Check checked={value === true} hint={hint} onChange={(checked) => set(checked || (usual && false))}>
        {label}
      </Check>
    );
  }
  if ((choices && of !== "ap") || of === "cover") {
    const values = choices ? [...(usual === undefined ? [undefined] : []), ...choices] : [NONE, ...SAVES];
    const worded = (each: unknown): string =>
      isText(each) && /^[a-z]/.test(each) ? capitalised(spaced(each)) : String(each);
    const options = values.map((each) => [each, each === undefined ? "Not set" : worded(each)] as const);
    return (
      <Select label={label} hint={hint} value={choices ? value : (value ?? NONE)} options={options} onChange={set} />
    );
  }
  if (properties && !isText(own)) {
    return (
      <fieldset class="wide nested" title={hint}>
        <legend>{label}</legend>
        <div class="fields">
          {Object.entries(properties).map(([key, inner]) => (
            <Control
              key={key}
              of={key}
              field={inner}
              owner={label}
              value={valueAt(own, [key])}
              onChange={(next) => onChange(withValueAt(own, [key], next))}
            />
          ))}
        </div>
      </fieldset>
    );
  }
  // A list of units, or of anything as large, is written as YAML.
  if (item?.properties && !("profile" in item.properties)) return <Rows {...props} field={item} />;
  if (item?.type === "string" && ((value ?? []) as unknown[]).every(isText)) {
    const texts = (value ?? []) as string[];
    const write = (next: string[]): string | undefined => onChange(next.length > 0 ? next : undefined);
    return (
      <Chips
        label={label}
        name={`Add to: ${name}`}
        hint={hint}
        chips={texts.map((text, index) => ({ text, onClick: () => write(texts.toSpliced(index, 1)) }))}
        suggestions={(item.enum ?? item.examples ?? []) as string[]}
        onAdd={(text) => write([...texts, text])}
      />
    );
  }
  const typed = (text: string | undefined): string | undefined => {
    try {
      return onChange(text && /^[[{]/.test(text) && !PROSE.includes(of) ? readDocument(text).data : text);
    } catch (error) {
      if (error instanceof InputError) return error.problems[0].message;
      throw error;
    }
  };
  const isNumber = type === "integer" || type === "number";
  const steps = isNumber && !owner && maximum > 1 && maximum <= MOST_STEPPED;
  return (
    <Entry
      label={label}
      name={name}
      hint={hint}
      class={["object", "array"].includes(type ?? "") || (of === "name" && !owner) ? "wide" : undefined}
      value={typeof value === "object" ? written(own) : (own ?? field.default)}
      placeholder={written(usual)}
      numeric={isNumber && minimum >= 0}
      steps={steps ? [minimum, maximum] : undefined}
      onChange={typed}
    />
  );
}

interface FieldsProps {
  path: Path;
  /** Which of the fields that the schema has at the path. */
  keys(all: string[]): string[];
  labels?: Record<string, string>;
  usual?: object;
}

/** Controls for fields of the scenario, or of something in it. */
export function Fields({ path, keys, labels, usual }: FieldsProps): VNode {
  const fields = fieldsAt(draft.value?.kind, path);
  return (
    <div class="fields">
      {keys(Object.keys(fields))
        .filter((key) => key in fields)
        .map((key) => (
          <Control
            key={key}
            of={key}
            field={fields[key]}
            label={labels?.[key]}
            usual={valueAt(usual, [key])}
            value={valueAt(draft.value, [...path, key])}
            onChange={(value) => change([[...path, key], value])}
          />
        ))}
    </div>
  );
}
