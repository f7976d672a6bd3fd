import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { expect, it } from "vitest";
import { SPECIAL_RULES } from "../../src/rules/special/catalogue.js";
import { FOES } from "../../src/rules/special/foes.js";
import { listed } from "../../src/rules/words.js";
import { NOT_MODELLED } from "../../src/units/library/not-modelled.js";

const PAGE = fileURLToPath(new URL("../../docs/special-rules.md", import.meta.url));
const GENERATED = /(<!-- generated:(\S+) -->\n).*?(<!-- \/generated -->)/gs;

const table = (heads, rows) =>
  [heads, heads.map(() => "---"), ...rows].map((row) => `| ${row.join(" | ")} |`).join("\n");

const effectOf = ({ summary, brings, policy }) =>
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

it("lists today's rules in docs/special-rules.md", async () => {
  const page = readFileSync(PAGE, "utf8");
  expect([...page.matchAll(GENERATED)].map((match) => match[2])).toEqual(Object.keys(SECTIONS));
  await expect(
    page.replace(GENERATED, (_, open, name, close) => `${open}${SECTIONS[name]}\n${close}`),
  ).toMatchFileSnapshot(PAGE);
});
