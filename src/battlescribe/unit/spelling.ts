import { distance } from "fastest-levenshtein";
import type { Form } from "../../input/forms/form.js";
import { InputPath } from "../../input/input-path.js";
import { fold } from "../../input/names.js";
import { readRule, SPECIAL_RULES } from "../../rules/special/catalogue.js";
import type { Rule } from "../../rules/special/rule.js";
import { NOT_MODELLED } from "../../units/library/not-modelled.js";
import { memoized } from "../selection.js";

/** A value as a scenario would read it, or nothing if a scenario would refuse it. */
export function readAs<Value>(form: Form<Value>, text: string): Value | undefined {
  return form.read(text, InputPath.root());
}

/** The data's other names for rules. Each is tried on what the ones before it left. */
const RESPELLINGS: [RegExp, string][] = [
  [/^warlord train?t[\W\d]+(.+)/i, "$1"],
  [/^[\s\d]*[.:]\s+|[*.]+$|(?<=hot)!$/gi, ""],
  [/^(special rule|chapter relic|artefact|relic)\b[^:]*:\s*/i, ""],
  [/^one[- ]?(use|shot).*/i, "One Use Only"],
  [/^(no cover( s\w+)?|ignores? cover.*)$/i, "Ignores Cover"],
  [/^(large blast.*|5["”] blast|blast \(?5["”]?\)?)$/i, "Large Blast"],
  [/^(massive blast.*|7["”] (massive )?blast|blast \(?7["”]?\)?)$/i, "Massive Blast"],
  [/^(apocalyptic blast.*|10["”] (apocalyptic )?blast|blast \(?10["”]?\)?)$/i, "Apocalyptic Blast"],
  [/^stealth \((forest|wood|ruin)s?\)$/i, "Stealth in $1s"],
  [/^stealth in woods$/i, "Stealth in Forests"],
  [/^(agile) \(super-heavy\)$/i, "$1"],
  [/ \[FW\]$/, ""],
  [/^AA mount$/i, "Skyfire"],
  [/^powers of the hive mind$/i, "Hive Mind Discipline"],
  [/^(small blast|3["”] blast|blast \(?3["”]?\)?)$/i, "Blast"],
  [/^po[is]{2}on(ed)?( weapon| attacks)?\s*(\(|\d|$)/i, "Poisoned $3"],
  [/^(pref+er+ed enemy|hatred)\s*[:-]\s*(.+)/i, "$1 ($2)"],
  [/^(pref+er+ed enemy|hatred)\s*\((everything|all|everyone)!?\)/i, "$1"],
  [/\(imperial guard\)/i, "(Astra Militarum)"],
  [/^(gauss|destroyer|graviton|force|rending|sniper) weapons?$/i, "$1"],
  [/^preffered/i, "Preferred"],
  [/^concussion$/i, "Concussive"],
  [/^decapitating (strike|blow)\b.*/i, "Decapitating Blow"],
  [/^swarm$/i, "Swarms"],
  [/^brotherhood of (psyker|psycher|sorcerer).*/i, "Brotherhood of Sorcerers"],
  [/^(instinctive behaviour|chapter tactics|legiones astartes)\b.*/i, "$1"],
  [/^(?:lesser|greater|exalted) (locus of .+)/i, "$1"],
  [/^don['’]t suffer (the )?initiative penalty.*/i, "Assault Grenades"],
];

/** Shorter names are too easily another word. */
const SHORTEST_MISSPELT = 8;

/** A known rule's name, if this is that name with a slip in it. */
function corrected(name: string): string | undefined {
  const typed = fold(name);
  if (typed.length < SHORTEST_MISSPELT) return undefined;
  const isSwap = (known: string): boolean => [...known].sort().join() === [...typed].sort().join();
  return [...SPECIAL_RULES, ...NOT_MODELLED].find((rule) => {
    const known = fold(rule.name);
    const edits = distance(typed, known);
    return known[0] === typed[0] && (edits <= 1 || (edits === 2 && isSwap(known)));
  })?.name;
}

/** A rule's name in the rulebook's spelling, with the rule if it is modelled. */
export interface RuleName {
  name: string;
  rule?: Rule;
}

export const ruleName = memoized(readName);

function readName(typed: string): RuleName {
  const name = RESPELLINGS.reduce(
    (text, [pattern, clean]) => text.replace(pattern, clean),
    typed.slice(0, 200).trim(),
  ).trim();
  const [, bare, bracket] = /^([^(]*)(.*)$/s.exec(name) ?? [];
  const mended = `${corrected(bare) ?? bare.trim()} ${bracket}`.trim();
  for (const text of [name, mended]) {
    const rule = readRule(text);
    if ("special" in rule) return { name: rule.text, rule };
  }
  return { name: mended };
}
