import type { Effect } from "../../rules/effects/effect.js";
import { SPECIAL_RULES } from "../../rules/special/catalogue.js";
import type { Save } from "../../rules/unit.js";
import { wordsOf } from "../selection.js";
import { isHarmless } from "./harmless.js";
import { ruleName } from "./spelling.js";

/** Words that say only "the bearer has". A clause with any other word in it has a condition, or does something else. */
const FILLER = new Set(
  wordsOf(
    "a an and also all as well is are has have this these it its his her their they he she to with on in upon " +
      "model vehicle bearer wearer user equipped armed confer confers grant grants give gives gain gains provide provides afford affords " +
      "special rule biomorph upgrade save sv unit squad mob both addition furthermore any join joined",
  ),
);

const INVULNERABLE = /([2-6])\+{1,2} ?inv\w*\.?(?: sa\w+)?|inv\w* (?:save|sv) (?:of |is )?([2-6])\+{1,2}|([2-6])\+\+/i;
const ARMOUR = /(?:([2-6])\+|\+([2-6])) ?(?:armou?r|sv\b)|armou?r save of ([2-6])\+/i;
const CONDITION = /^\W*(if|when|while|whilst|against|until|unless|but|except|during|only|provided|for)\b/i;

/** Names that are also everyday words, or that belong to weapons. */
const GRANTABLE = SPECIAL_RULES.filter(
  ({ name, onWeapon, byType }) =>
    onWeapon !== "ranged" &&
    !byType &&
    !/^(Force|Split|Blue Horrors|Fast|Heavy|Tank|Lance|Warlord|Immobilised)$/.test(name),
);
const RULE = new RegExp(
  `\\b(?:${GRANTABLE.map(({ name }) => name)
    .sort((a, b) => b.length - a.length)
    .map((name) => name.replace(/\W+/g, "\\W+").replace("+and\\W+", "+(?:and\\W+)?"))
    .join("|")})\\b(?: ?\\([^)]*\\))?`,
  "gi",
);

/** What one clause grants, if it states nothing else. */
function readClause(clause: string, names: Set<string>): Effect | undefined {
  const roll = (pattern: RegExp): Save | undefined => {
    const digit = pattern.exec(clause)?.slice(1).find(Boolean);
    return digit ? `${Number(digit)}+` : undefined;
  };
  const [inv, sv] = [roll(INVULNERABLE), roll(ARMOUR)];
  const rest = clause.replace(INVULNERABLE, " ").replace(ARMOUR, " ");
  const rules = rest.match(RULE) ?? [];
  const words = wordsOf(rest.replace(RULE, " "));
  if (!words.every((word) => FILLER.has(word) || names.has(word))) return undefined;
  if (!rules.every((rule) => ruleName(rule).rule || isHarmless(rule))) return undefined;
  return {
    ...((inv || sv) && { atLeast: { ...(inv && { inv }), ...(sv && { sv }) } }),
    rules,
    ...(/\b(unit|squad|mob)\b/i.test(rest) && { wholeUnit: true }),
  };
}

/** A heading, as in "Holy Banner: ...", or the condition that the bearer is alive. */
const PREAMBLE =
  /^(?:(?!one |once )[\w' ]{1,30}(?:icon|banner|standard|relic|wargear):|(?:as long as|while|whilst) [\w' ]+ (?:is alive|lives),)\s*/i;

/**
 * The saves and rules that a wording grants outright, up to the first clause that says anything more.
 * `names` are those that it may use for the bearer and for itself. `unread` is the rest of the wording.
 */
export function readProse(text: string, names: string[]): { effects: Effect[]; unread: string } {
  const clauses = text
    .slice(0, 2000)
    .replace(PREAMBLE, "")
    .split(/(?<=[.;,])\s+(?!save)(?![^(]*\))|\s+(?=and (?:may|can) )/);
  const allowed = new Set(names.flatMap(wordsOf));
  const effects: Effect[] = [];
  let [read, wholeUnit] = [0, false];
  for (const [index, clause] of clauses.entries()) {
    const conditional = clause.endsWith(",") && CONDITION.test(clauses[index + 1] ?? "");
    const effect = conditional ? undefined : readClause(clause, allowed);
    if (!effect) break;
    // A sentence that names the unit is about the unit until it ends.
    wholeUnit ||= effect.wholeUnit === true;
    if (effect.atLeast || effect.rules?.length) effects.push({ ...effect, wholeUnit });
    if (clause.endsWith(".")) wholeUnit = false;
    read++;
  }
  return { effects, unread: effects.length > 0 ? clauses.slice(read).join(" ") : text };
}
