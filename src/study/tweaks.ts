import type { Scenario } from "../kinds/scenario.js";
import { altered, type Effect } from "../rules/effects/effect.js";
import { READINGS, type Readings } from "../rules/readings.js";
import { isTier, rollName } from "../rules/special/rule.js";
import { rulesOf } from "../rules/special/rule-set.js";
import { isOfType, UNIT_TYPES } from "../rules/special/unit-types.js";
import { modelOf } from "../rules/state/model.js";
import type { Group, Profile, Unit } from "../rules/unit.js";
import type { Side } from "./goal.js";
import { unitsOf, withUnits } from "./sides.js";

/** One small change to a scenario. It may not be legal, such as Wounds past the limit. */
export interface Tweak {
  name: string;
  type: "characteristic" | "rule" | "reading";
  scenario: Scenario;
}

const CHARACTERISTICS: Record<string, keyof Profile> = {
  "Weapon Skill": "ws",
  "Ballistic Skill": "bs",
  Strength: "s",
  Toughness: "t",
  Wounds: "w",
  Initiative: "i",
  Attacks: "a",
  Leadership: "ld",
  "Front armour": "front",
  "Side armour": "side",
  "Rear armour": "rear",
  "Hull Points": "hp",
  "Armour save": "sv",
  "Invulnerable save": "inv",
};

/** Any model can gain an invulnerable save, and any with Wounds an armour save. */
const canImprove = (key: keyof Profile, { profile }: Group): boolean =>
  key === "inv" || profile[key === "sv" ? "w" : key] !== undefined;

/** An invulnerable save is improved from what the model's rules give it, which its stat line may not show. */
function plusOne(key: keyof Profile, unit: Unit, group: Group): Effect {
  const needs = modelOf(unit, group).defence.invulnerable;
  return { bonus: { [key]: 1 }, ...(key === "inv" && needs <= 6 && { atLeast: { inv: `${needs}+` } }) };
}

/** A vehicle cannot do without the rules that say what kind of vehicle it is. */
const definesVehicle = (rule: string, group: Group): boolean =>
  isOfType("vehicle", group) && (rule === "Super-heavy" || Object.hasOwn(UNIT_TYPES, rule));

/** Every rule of a unit's models and weapons, with those that they bring. */
function ruleNames(unit: Unit): string[] {
  return unit.models.flatMap((group) => [
    ...rulesOf(unit, group)
      .rules.map(({ text }) => text)
      .filter((rule) => !definesVehicle(rule, group)),
    ...[...group.melee, ...group.ranged].flatMap(({ rules }) => rules),
  ]);
}

/** +1 to each characteristic of a side's models, each of its rules, powers and rolls taken away, and each other value of `readings`. */
export function tweaksOf(scenario: Scenario, side: Side, readings: (keyof Readings)[]): Tweak[] {
  const units = unitsOf(scenario, side);
  const changing = (change: (unit: Unit) => Unit): Scenario => withUnits(scenario, side, units.map(change));
  const groups = units.flatMap(({ models }) => models);
  const had = Object.entries(CHARACTERISTICS).filter(([, key]) => groups.some((group) => canImprove(key, group)));
  const improved = had.map(([name, key]): Tweak => {
    const raised = (unit: Unit): Unit => ({
      ...unit,
      models: unit.models.map((group) =>
        canImprove(key, group) ? altered(group, [plusOne(key, unit, group)]) : group,
      ),
    });
    return { name: `${name} +1`, type: "characteristic", scenario: changing(raised) };
  });
  const stripped = [...new Set(units.flatMap(ruleNames))].map((rule): Tweak => {
    const without = (unit: Unit): Unit =>
      ruleNames(unit).includes(rule) ? { ...unit, without: [...(unit.without ?? []), rule] } : unit;
    return { name: `Without ${rule}`, type: "rule", scenario: changing(without) };
  });
  const powers = new Set(units.flatMap(({ under = [] }) => under.map(({ name }) => name)));
  const lifted = [...powers].map((power): Tweak => {
    const without = (unit: Unit): Unit => ({ ...unit, under: unit.under?.filter(({ name }) => name !== power) });
    return { name: `Without ${power}`, type: "rule", scenario: changing(without) };
  });
  const unrolled = [...new Set(groups.flatMap(({ rewards = [] }) => rewards.filter(isTier)))].map((tier): Tweak => {
    const without = (unit: Unit): Unit => ({
      ...unit,
      models: unit.models.map((group) => ({ ...group, rewards: group.rewards?.filter((name) => name !== tier) })),
    });
    return { name: `Without ${rollName(tier)}`, type: "rule", scenario: changing(without) };
  });
  const reread = readings.flatMap((reading) =>
    READINGS[reading].choices
      .filter(({ value }) => value !== scenario.readings[reading])
      .map(({ value }): Tweak => {
        const changed = { ...scenario, readings: { ...scenario.readings, [reading]: value } };
        return { name: `${reading}: ${value}`, type: "reading", scenario: changed };
      }),
  );
  return [...improved, ...stripped, ...lifted, ...unrolled, ...reread];
}
