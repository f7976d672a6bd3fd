import { expect, it } from "vitest";
import * as z from "zod";
import { KINDS } from "../../src/kinds/kinds.js";
import { READINGS } from "../../src/rules/readings.js";
import { FACTIONS } from "../../src/rules/special/foes.js";
import { UNIT_TYPES } from "../../src/rules/special/unit-types.js";
import { expectGenerated, table } from "../support/generated.js";

const MOST_CHOICES = 4;

const code = (value) => `\`${value}\``;
const objectIn = (schema) =>
  schema.properties ? schema : (schema.anyOf ?? [schema.items ?? []].flat()).map(objectIn).find(Boolean);

/** The fields of a JSON Schema's object, or of the one that lies along a path of keys from it. */
function fieldsOf(schema, [key, ...rest] = []) {
  const { properties, required = [] } = objectIn(schema);
  if (key) return fieldsOf(properties[key], rest);
  return Object.entries(properties).map(([name, field]) => ({ ...field, name, needed: required.includes(name) }));
}

function rowOf({ name, needed, default: value, description, enum: choices = [] }) {
  const sentence = description.replace(/\.$/, "");
  const isShortList = choices.length > 0 && choices.length <= MOST_CHOICES;
  const unsaid = isShortList && choices.filter((choice) => sentence.includes(choice)).length < 2;
  const fallback = value === undefined || typeof value === "object" ? "" : code(value.toLocaleString("en"));
  const meaning = unsaid ? `${sentence}: ${choices.map(code).join(" or ")}` : sentence;
  expect(meaning, name).not.toMatch(/:\s*$/);
  return [code(name), needed ? "required" : fallback, meaning];
}

const tableOf = (fields) => table(["Field", "Default", "Meaning"], fields.map(rowOf));
const among = (others) => (field) => others.some(({ name }) => name === field.name);
const but = (fields, ...others) => fields.filter((field) => !among(others.flat())(field));

const SCHEMAS = Object.fromEntries(KINDS.map(({ kind, schema }) => [kind, z.toJSONSchema(schema())]));
const at = (path) => fieldsOf(SCHEMAS[path.split(".")[0]], path.split(".").slice(1));

const shared = Object.keys(SCHEMAS).reduce((fields, kind) => fields.filter(among(at(kind))), at("combat"));
const onTable = at("deep-strike").filter(among(["table", "terrain", "enemies", "friends"].map((name) => ({ name }))));
const unit = at("combat.attacker");

function kindSection(kind) {
  const hasTable = onTable.every(among(at(kind)));
  const about = at(kind).find(({ name }) => name === "kind").description;
  const more = hasTable ? " It also has [the table's fields](#the-table)." : "";
  return `${about}${more}\n\n${tableOf(but(at(kind), shared, hasTable ? onTable : []))}`;
}

it("lists today's fields in docs/scenarios.md", () =>
  expectGenerated("scenarios.md", {
    shared: tableOf(but(shared, [{ name: "kind" }, { name: "$schema" }])),
    ...Object.fromEntries(Object.keys(SCHEMAS).map((kind) => [kind, kindSection(kind)])),
    covered: tableOf(at("shooting.covered")),
    deployed: tableOf(but(at("engagement.attacker"), unit)),
    arrive: tableOf(at("engagement.attacker.arrive")),
    table: tableOf(onTable),
    terrain: tableOf(at("deep-strike.terrain")),
    placed: tableOf(at("deep-strike.enemies")),
    unit: tableOf(unit),
    types: `The types are ${Object.keys(UNIT_TYPES).join(", ")}.\n\nThe factions are ${FACTIONS.join(", ")}.`,
    profile: tableOf(at("combat.attacker.profile")),
    melee: tableOf(at("combat.attacker.melee")),
    ranged: tableOf(at("combat.attacker.ranged")),
    group: `A group's fields are ${at("combat.attacker.models")
      .map(({ name }) => code(name))
      .join(", ")}.`,
  }));

it("lists today's readings in docs/rules.md", () =>
  expectGenerated("rules.md", {
    readings: table(
      ["Under `readings`", "Value", "Meaning"],
      Object.entries(READINGS).flatMap(([name, { choices }]) =>
        choices.map(({ value, meaning }, index) =>
          index === 0 ? [code(name), `${code(value)} (default)`, meaning] : ["", code(value), meaning],
        ),
      ),
    ),
  }));
