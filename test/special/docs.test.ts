import { it } from "vitest";
import { DISCIPLINES, powersOf } from "../../src/rules/psychic/disciplines.js";
import { IN_FORCE, SPECIAL_RULES } from "../../src/rules/special/catalogue.js";
import { FOES } from "../../src/rules/special/foes.js";
import { listed } from "../../src/rules/words.js";
import { NOT_MODELLED } from "../../src/units/library/not-modelled.js";
import { expectGenerated, table } from "../support/generated.js";

const effectOf = ({ summary, rules: brings, policy }) =>
  [summary, brings && `Brings ${listed(brings)}.`, policy && `**Policy:** ${policy}`].filter(Boolean).join(" ");

const costOf = ({ uses }) => [...new Set(uses.map(({ cost }) => cost))].join(", ") || "never cast";

const powerRows = (discipline) =>
  powersOf(discipline).map((power, roll) => [
    roll === 0 ? `${discipline.name}, primaris` : roll,
    power.name,
    costOf(power),
    power.summary,
  ]);

const SECTIONS = {
  foes: `${listed(FOES.map(({ name }) => name))}.`,
  modelled: table(
    ["Rule", "Weapon", "Effect"],
    SPECIAL_RULES.map((rule) => [rule.name, rule.onWeapon ?? "", effectOf(rule)]),
  ),
  disciplines: table(["Roll", "Power", "Warp charge", "Effect"], DISCIPLINES.flatMap(powerRows)),
  "in-force": `${listed(Object.keys(IN_FORCE))}.`,
  "not-modelled": table(
    ["Rule", "What it does", "Can change a result"],
    NOT_MODELLED.map(({ name, summary, matters }) => [name, summary, matters ? "yes" : "no"]),
  ),
};

it("lists today's rules in docs/special-rules.md", () => expectGenerated("special-rules.md", SECTIONS));
