import type { InputPath } from "../input/input-path.js";
import { fold, nearest } from "../input/names.js";
import { knowsFire } from "../rules/engagement/powers.js";
import { ruleNamed } from "../rules/special/catalogue.js";
import type { Rule } from "../rules/special/rule.js";
import { isTakenAway, rulesOf } from "../rules/special/rule-set.js";
import { modelsOf } from "../rules/state/model.js";
import type { Unit } from "../rules/unit.js";
import { bareName, distinct } from "./rule-names.js";

/** Every rule of a unit's models and weapons, with all that they bring. */
function everyRule({ rules, models }: Unit): Rule[] {
  return models.flatMap((group) => [
    ...rulesOf({ rules }, group).rules,
    ...[...group.melee, ...group.ranged].flatMap((weapon) => weapon.rules.map(ruleNamed)),
  ]);
}

const names = (typed: string, rule: string): boolean => fold(typed) === fold(rule) || fold(typed) === bareName(rule);

/** A psyker of Tzeentch knows Flickering Fire, listed or not. */
const primarisOf = (unit: Unit): Rule[] =>
  modelsOf({ ...unit, without: [] }).some(knowsFire) ? [ruleNamed("Flickering Fire")] : [];

/**
 * A unit less the rules in `typed`, each of which it must have. Listed rules are struck out,
 * so the unit's own `without` keeps only those that another rule or a unit type would bring.
 */
export function takeAway(unit: Unit, typed: readonly string[], place: InputPath): Unit {
  const without = distinct(typed);
  if (without.length === 0) return unit;
  const had = [...everyRule(unit), ...primarisOf(unit)];
  for (const [index, name] of typed.entries()) {
    if (had.some((rule) => isTakenAway(rule, [name])) || unit.unmodelled.some((rule) => names(name, rule))) continue;
    const guess = nearest(name, [...had.map(({ text }) => text), ...unit.unmodelled]);
    const fix = guess ? `Did you mean "${guess}"?` : "It has no rules at all";
    place.at(index).error(`${unit.name} does not have "${name}", so it cannot be taken away. ${fix}`);
  }
  const struck = <Holder extends { rules: string[] }>(holder: Holder): Holder => ({
    ...holder,
    rules: holder.rules.filter((text) => !isTakenAway(ruleNamed(text), without)),
  });
  const left: Unit = {
    ...struck(unit),
    models: unit.models.map((group) => ({
      ...struck(group),
      melee: group.melee.map(struck),
      ranged: group.ranged.map(struck),
    })),
    unmodelled: unit.unmodelled.filter((rule) => !typed.some((name) => names(name, rule))),
  };
  const brought = [...everyRule(left), ...primarisOf(left)];
  return { ...left, without: without.filter((name) => brought.some((rule) => isTakenAway(rule, [name]))) };
}
