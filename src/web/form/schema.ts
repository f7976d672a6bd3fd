import * as z from "zod";
import type { Path } from "../../input/problem.js";
import { KINDS } from "../../kinds/kinds.js";
import type { EditionNumber } from "../../rules/editions.js";
import type { Data } from "../state/data.js";

/** A field as the JSON Schema describes it. */
export interface Described {
  description?: string;
  default?: unknown;
  type?: string;
  enum?: unknown[];
  examples?: unknown[];
  minimum?: number;
  maximum?: number;
  anyOf?: Described[];
  items?: Described;
  properties?: Record<string, Described>;
  required?: string[];
}

const described = new Map<unknown, Described>();

function schemaOf(kind: unknown): Described {
  if (!described.has(kind)) {
    described.set(kind, z.toJSONSchema(KINDS.find((each) => each.kind === kind)?.schema() as z.ZodType) as Described);
  }
  return described.get(kind) as Described;
}

/** A kind's fields. Forms are made from these, so a new field or kind has one at once. */
export function fieldsOf(kind: unknown): Record<string, Described> {
  const { $schema: _forEditors, ...fields } = schemaOf(kind).properties ?? {};
  return fields;
}

export const editionOf = (data: Data): EditionNumber =>
  (data.edition ?? fieldsOf(data.kind).edition.default) as EditionNumber;

/** The fields of the unit, the group or the like that stands at a path. */
export function fieldsAt(kind: unknown, path: Path): Record<string, Described> {
  const within = (field: Described | undefined): Record<string, Described> | undefined =>
    field?.properties ?? [field?.items, ...(field?.anyOf ?? [])].map((each) => each && within(each)).find(Boolean);
  return path.reduce(
    (fields, step) => (typeof step === "number" ? fields : (within(fields[step]) ?? {})),
    fieldsOf(kind),
  );
}

/** The field's clean spelling, which comes first. */
export const cleanForm = (field: Described): Described => (field.anyOf ? cleanForm(field.anyOf[0]) : field);

/** A field that holds units. */
export interface SideField {
  key: string;
  isList: boolean;
  isRequired: boolean;
  /** Whether its units have places on the table. */
  isDeployed: boolean;
  /** Where each of its units is in the draft. */
  paths: Path[];
}

export function sidesOf(data: Data): SideField[] {
  return Object.entries(fieldsOf(data.kind)).flatMap(([key, field]) => {
    const list = [field, ...(field.anyOf ?? [])].find(({ items }) => items);
    const { properties = {} } = cleanForm(list?.items ?? field);
    if (!("profile" in properties)) return [];
    const held = data[key];
    const paths = Array.isArray(held) ? held.map((_, index) => [key, index]) : held ? [[key]] : [];
    const isRequired = schemaOf(data.kind).required?.includes(key) === true;
    return { key, isList: !!list, isRequired, isDeployed: "arrive" in properties, paths };
  });
}
