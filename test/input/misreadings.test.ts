import { expect, it } from "vitest";
import { readNumber } from "../../src/input/numbers.js";
import { parseScenario } from "../../src/scenario/parse.js";
import { errorsOf, inline } from "./helpers.js";

const FIGHT = "kind: combat\nattacker: Bloodletters\ndefender: Nurglings\n";
const SHOTS = "kind: shooting\nattacker: Flamers\ndefender: Nurglings\n";

it.each(["0,001", "0,500", "00,500", "0 500", "0'500", "12,5", "10,00"])("does not read %s as thousands", (text) => {
  expect(readNumber(text)).toBeUndefined();
});

it.each([
  [`${SHOTS}range: 0,500`, /^4:8: .*a point, not a comma: 0\.500/],
  [`${SHOTS}range: 12,5"`, /a point, not a comma: 12\.5/],
  [`${FIGHT}trials: 100.000`, /write 100000 if it is thousands/],
  [inline("points: 1.850"), /write 1850 if it is thousands/],
  [inline("points: 0,5"), /a comma ends a value.*fraction with a point/],
  [`${FIGHT}name: “Round #2”`, /^4:7: .*curly quotes/],
  [`${FIGHT}name: ‘Round #two’`, /curly quotes/],
  [`${FIGHT}description: The „Round # 2“ fight`, /curly quotes/],
  [`${FIGHT}name: “Round: two”`, /curly quotes/],
  [inline("rules: [“Rending, Fleet”]"), /curly quotes/],
  [`${FIGHT}name: Round #2`, /takes #2 for the start of a comment/],
  ["kind: combat\nattacker: &a\n  unit: Bloodletters\n  joined: [*a]\ndefender: 10 Ork Boyz", /^4:12: .*never end/],
  ['// exported today\n{"kind":"combat"}', /^1:1: this line is not YAML or JSON/],
  ["&a {kind: combat, <<: *a}", /never end/],
  [
    `a0: &a0 [1]\n${Array.from({ length: 5000 }, (_, n) => `a${n + 1}: &a${n + 1} [*a${n}]`).join("\n")}`,
    /nested more than/,
  ],
])("refuses with the cause: %#", (text, message) => {
  expect(errorsOf(text)[0]).toMatch(message);
});

it.each([
  ["“Round 2” # the “second”", "Round 2"],
  ['"Round #2"', "Round #2"],
  ["Round#2", "Round#2"],
  ["Round # 2", "Round"],
  ["‘Ard Boyz # Bob’s", "‘Ard Boyz"],
])("reads the name %s", (typed, name) => {
  expect(parseScenario(`${FIGHT}name: ${typed}`).name).toBe(name);
});

it.each([
  ["1,850", 1850],
  ["12.125", 12.125],
  ["62.5", 62.5],
])("reads %s points", (typed, points) => {
  expect(parseScenario(inline(`points: "${typed}"`)).attacker[0].points).toBe(points);
});
