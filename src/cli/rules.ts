import { InputError } from "../input/problem.js";
import { printable } from "../report/text.js";
import { readRule, SPECIAL_RULES } from "../rules/special/catalogue.js";
import type { SpecialRule } from "../rules/special/rule.js";
import { listed } from "../rules/words.js";
import { matching, mismatch } from "../units/library/find.js";
import { NOT_MODELLED } from "../units/library/not-modelled.js";
import { labelled } from "./units.js";

interface Described {
  name: string;
  modelled: boolean;
  summary: string;
  aliases: readonly string[];
  brings: readonly string[];
}

const NAME_WIDTH = 32;

function modelled({ name, summary, aliases = [], rules: brings = [] }: SpecialRule): Described {
  return { name, modelled: true, summary, aliases, brings };
}

const RULES: readonly Described[] = [
  ...SPECIAL_RULES.map(modelled),
  ...NOT_MODELLED.map(({ name, summary, matters }) => ({
    name,
    modelled: false,
    summary: matters ? summary : `${summary} It changes no result here.`,
    aliases: [],
    brings: [],
  })).sort((a, b) => a.name.localeCompare(b.name, "en")),
];

/** Lists the special rules, or explains one. */
export function rules(name: string | undefined, { json }: { json?: boolean }): void {
  const rule = name === undefined ? undefined : find(name);
  const lines = json ? [JSON.stringify(rule ?? RULES, null, 2)] : rule ? show(rule) : list();
  process.stdout.write(`${lines.join("\n")}\n`);
}

function find(typed: string): Described {
  const read = readRule(typed);
  if ("special" in read) return modelled(read.special);
  const found = matching(typed, RULES);
  if (found.length === 1) return found[0];
  throw new InputError(printable(read.unknown ? mismatch("rule", typed, found, RULES) : read.message));
}

function effectOf({ summary, brings }: Described): string {
  return brings.length === 0 ? summary : `${summary} Brings ${listed(brings)}.`;
}

function show(rule: Described): string[] {
  return [
    `${rule.name} (${rule.modelled ? "modelled" : "not modelled"})`,
    ...labelled("", effectOf(rule), 2),
    ...(rule.aliases.length > 0 ? labelled("", `Also written ${listed(rule.aliases)}.`, 2) : []),
  ];
}

function list(): string[] {
  const entry = (rule: Described): string[] => {
    const label = `  ${rule.name}`;
    const fits = label.length < NAME_WIDTH;
    return [...(fits ? [] : [label]), ...labelled(fits ? label : "", effectOf(rule), NAME_WIDTH)];
  };
  return [
    "Modelled",
    ...RULES.filter((rule) => rule.modelled).flatMap(entry),
    "",
    "In the built-in library, and not modelled",
    ...RULES.filter((rule) => !rule.modelled).flatMap(entry),
  ];
}
