import { Ajv } from "ajv";
import { expect, it } from "vitest";
import { parse } from "yaml";
import { KINDS } from "../../src/kinds/kinds.js";
import { scenarioJsonSchema } from "../../src/scenario/json-schema.js";
import { parseScenario } from "../../src/scenario/parse.js";
import { CASES, combat, inline } from "./helpers.js";

const accepts = new Ajv({ allowUnionTypes: true }).compile(scenarioJsonSchema());

it.each([
  ...CASES,
  ...KINDS.map(({ kind, starter }) => [`the ${kind} starter`, starter]),
  ["usual spellings", `${inline('base: 32, melee: {s: User +2, ap: "-"}')}trials: 1,000,000\nedition: 7th\n$schema: a`],
  ["a joined unit", combat("unit: Pink Horrors, joined: [Herald of Tzeentch], without: [Fear], profile: {sv: 3+/5++}")],
])("accepts %s, as written and as resolved", (_, text) => {
  expect(accepts(parse(text))).toBe(true);
  expect(accepts(parseScenario(text))).toBe(true);
});

it.each([
  `${inline()}round: 3`,
  `${inline()}range: 12`,
  `${inline()}rounds: 0`,
  inline("modles: 3"),
  inline("melee: [{strenght: 4}]"),
  "kind: combat\nattacker: Nurglings",
])("rejects %j", (text) => {
  expect(accepts(parse(text))).toBe(false);
});

it("describes every field", () => {
  const schema = scenarioJsonSchema();
  const described = (field) => field.description ?? schema.definitions[field.$ref?.split("/").at(-1)]?.description;
  const bare = [];
  JSON.stringify(schema, (key, value) => {
    if (key === "properties") bare.push(...Object.keys(value).filter((name) => !described(value[name])));
    return value;
  });
  expect(new Set(bare)).toEqual(new Set(["$schema"]));
});
