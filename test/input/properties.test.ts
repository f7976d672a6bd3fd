import fc from "fast-check";
import { expect, it, vi } from "vitest";
import { parse, stringify } from "yaml";
import { InputError } from "../../src/input/problem.js";
import { KINDS } from "../../src/kinds/kinds.js";
import { parseScenario } from "../../src/scenario/parse.js";
import { resolveScenario } from "../../src/scenario/resolve.js";
import { CASES } from "./helpers.js";

vi.setConfig({ testTimeout: 60_000 });

const TEXTS = [...CASES.map(([, text]) => text), ...KINDS.map(({ starter }) => starter)];
const texts = fc.constantFrom(...TEXTS);
const check = (property, numRuns) => fc.assert(property, { seed: 40_000, numRuns });

const spaced = (name, gap) => name.replace(/(?<=[a-z])(?=[A-Z])|[ -]/g, gap);
const STYLES = [
  (name) => name,
  (name) => name.toUpperCase(),
  ...[" ", "-", "_"].map((gap) => (name) => spaced(name, gap)),
];
const NAMES = ["kind", "rules", "type", "spawned", "unit", "upgrades", "splitWhenTestRemovesUnit"];
const LISTS = ["attacker", "defender", "rules", "melee", "enemies", "friends", "terrain", "upgrades"];

function respell(value, key, pick) {
  if (Array.isArray(value)) {
    const items = value.map((item) => respell(item, key, pick));
    return items.length === 1 && LISTS.includes(key) ? pick([items, items[0]]) : items;
  }
  if (typeof value === "object") {
    const entries = Object.entries(value).map(([name, each]) => [pick(STYLES)(name), respell(each, name, pick)]);
    return Object.fromEntries(pick([entries, entries.toReversed()]));
  }
  if (NAMES.includes(key)) return pick(STYLES)(value);
  if (key === "sv" || key === "inv") return pick([value, Number.parseInt(value, 10)]);
  return pick([value, String(value), `“${value}”`]);
}

it("gives the same scenario for any respelling of a file", () => {
  const layouts = [
    stringify,
    (data) => JSON.stringify(data, null, "\t"),
    (data) => `\ufeff${stringify(data).replaceAll("\n", "\r\n")}`,
    (data) => stringify(data, { collectionStyle: "flow" }).replaceAll(" ", "\u00a0"),
  ];
  check(
    fc.property(texts, fc.infiniteStream(fc.nat(59)), (text, choices) => {
      const pick = (options) => options[choices.next().value % options.length];
      const typed = pick(layouts)(respell(parse(text), "", pick));
      expect(JSON.stringify(parseScenario(typed))).toBe(JSON.stringify(parseScenario(text)));
    }),
    300,
  );
});

/** What was read resolves to itself; anything else is an InputError. */
function expectSoundOrRefused(read, placed) {
  let json: string;
  try {
    json = JSON.stringify(read());
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    if (placed) expect(error.problems[0].line).toBeGreaterThan(0);
    return;
  }
  expect(JSON.stringify(resolveScenario(JSON.parse(json)))).toBe(json);
}

it("answers damaged text with a scenario or an InputError", () => {
  const junk = fc.oneof(
    fc.string({ unit: "binary", maxLength: 4 }),
    fc.constantFrom(..."{}[]:,-&*!|>?#'\"\t\n%", "<<: "),
  );
  check(
    fc.property(texts, fc.array(fc.tuple(fc.nat(), fc.nat(6), junk), { maxLength: 3 }), (text, edits) => {
      let damaged = text;
      for (const [at, cut, put] of edits) {
        damaged = damaged.slice(0, at % text.length) + put + damaged.slice((at % text.length) + cut);
      }
      expectSoundOrRefused(() => parseScenario(damaged), true);
    }),
    1000,
  );
});

const slotsOf = (value) =>
  typeof value === "object" && value !== null
    ? Object.keys(value).flatMap((key) => [[value, key], ...slotsOf(value[key])])
    : [];

it("answers any value in any field with a scenario or an InputError", () => {
  const parts = TEXTS.flatMap((text) => slotsOf(parse(text)).map(([holder, key]) => holder[key]));
  const values = fc.oneof(fc.anything({ maxDepth: 2 }), fc.constantFrom(...parts, "none", [], {}, "Herald of Khorne"));
  const keys = fc.constantFrom(undefined, undefined, "unit", "joined", "without", "models", "rules", "pointsPerModel");
  check(
    fc.property(texts, fc.nat(), keys, values, (text, at, otherKey, value) => {
      const data = parse(text);
      const slots = slotsOf(data);
      const [holder, key] = slots[at % slots.length];
      holder[otherKey ?? key] = value;
      expectSoundOrRefused(() => resolveScenario(data), false);
    }),
    1500,
  );
});
