import * as z from "zod";
import { type Form, isRecord, refined, textOf } from "../input/forms/form.js";
import { list } from "../input/forms/lists.js";
import { words } from "../input/forms/scalars.js";
import type { InputPath } from "../input/input-path.js";
import { fold } from "../input/names.js";
import { readRule, ruleNamed, SPECIAL_RULES } from "../rules/special/catalogue.js";
import { NOT_MODELLED } from "./library/not-modelled.js";

/** A rule's name without its bracket, folded. */
export const bareName = (text: string): string => fold(text.replace(/[(:\d].*/, ""));

function readName(typed: unknown, place: InputPath): string | undefined {
  // YAML reads `- Feel No Pain: 5+` as a key and a value.
  const pairs = isRecord(typed) ? Object.entries(typed) : [];
  const value = pairs.length === 1 ? textOf(pairs[0][1]) : undefined;
  return words.read(value ? `${pairs[0][0]} (${value})` : typed, place);
}

const ruleName: Form<string> = {
  schema: () => z.string().meta({ examples: SPECIAL_RULES.map(({ name }) => name) }),
  read(typed, place) {
    const text = readName(typed, place);
    if (text === undefined) return undefined;
    const rule = readRule(text);
    if (!("message" in rule)) return rule.text;
    const real = NOT_MODELLED.map(({ name }) => name).find((name) =>
      rule.unknown ? fold(name) === bareName(text) : fold(name) === fold(text),
    );
    if (!real) return place.error(rule.message);
    return place.error(
      `warpodds does not model ${real}. Move it to the unit's "unmodelled" list, and results will say so`,
    );
  },
};

export const distinct = <Item>(items: readonly Item[]): Item[] => [...new Set(items)];

const ruleList = (rule: Form<string>): Form<string[]> => refined(list(rule, { commas: true }), distinct);

export const rules: Form<string[]> = ruleList(ruleName);

/** The rules of a model or a unit. */
export const modelRules: Form<string[]> = ruleList(
  refined(ruleName, (text, place) => {
    if (ruleNamed(text).special.byType)
      return place.error(`${text} comes with a unit type. Set "type", and remove it here`);
    if (ruleNamed(text).special.onWeapon === "ranged") {
      place.warning(`${text} does nothing here. Put it in the rules of a ranged weapon`);
    }
    return text;
  }),
);

export function weaponRules(weapon: "melee" | "ranged"): Form<string[]> {
  return ruleList(
    refined(ruleName, (text, place) => {
      const { onWeapon } = ruleNamed(text).special;
      if (!onWeapon) return place.error(`a weapon cannot carry ${text}. Move it to the rules of the unit or group`);
      if (onWeapon !== "any" && onWeapon !== weapon) place.warning(`${text} does nothing on a ${weapon} weapon`);
      return text;
    }),
  );
}

/** Names of rules, modelled or not. A modelled one gets its clean spelling. */
export const anyRules: Form<string[]> = list(
  {
    schema: ruleName.schema,
    read(typed, place) {
      const text = readName(typed, place);
      const rule = text === undefined ? undefined : readRule(text);
      return rule && "text" in rule ? rule.text : text;
    },
  },
  { commas: true },
);
