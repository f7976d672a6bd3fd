import { it } from "vitest";
import { SPECIAL_RULES } from "../../src/rules/special/catalogue.js";
import { FOES } from "../../src/rules/special/foes.js";
import { listed } from "../../src/rules/words.js";
import { NOT_MODELLED } from "../../src/units/library/not-modelled.js";
import { expectGenerated, table } from "../support/generated.js";

const effectOf = ({ summary, rules: brings, policy }) =>
  [summary, brings && `Brings ${listed(brings)}.`, policy && `**Policy:** ${policy}`].filter(Boolean).join(" ");

const notModelled = (mattering) =>
  table(
    ["Rule", "What it does"],
    NOT_MODELLED.filter(({ matters }) => matters === mattering).map(({ name, summary }) => [name, summary]),
  );

const SECTIONS = {
  foes: `${listed(FOES.map(({ name }) => name))}.`,
  modelled: table(
    ["Rule", "Weapon", "Effect"],
    SPECIAL_RULES.map((rule) => [rule.name, rule.onWeapon ?? "", effectOf(rule)]),
  ),
  "not-modelled": notModelled(true),
  harmless: notModelled(false),
};

it("lists today's rules in docs/special-rules.md", () => expectGenerated("special-rules.md", SECTIONS));
