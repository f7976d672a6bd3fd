import type { Scenario } from "../kinds/scenario.js";
import { READINGS, type Readings } from "../rules/readings.js";
import { rulesOf } from "../rules/special/rule-set.js";
import { modelOf } from "../rules/state/model.js";
import type { Group, Profile, Save, Unit } from "../rules/unit.js";
import { needOf } from "../rules/unit.js";
import type { Side } from "./goal.js";
import { unitsOf, withUnits } from "./sides.js";

/** One small change to a scenario. It may not be legal, such as a Strength of 11. */
export interface Tweak {
  name: string;
  type: "characteristic" | "rule" | "reading";
  scenario: Scenario;
}

type Improvement = (group: Group, unit: Unit) => Partial<Profile>;

const BEST_SAVE = 2;

const raised =
  (key: "ws" | "bs" | "s" | "t" | "i" | "ld"): Improvement =>
  ({ profile }) => ({ [key]: Math.min(10, profile[key] + 1) });

const better = (save: number): Save => `${Math.max(BEST_SAVE, save - 1)}+`;

function oneMoreAttack({ profile: { a } }: Group): Partial<Profile> {
  if (typeof a === "number") return { a: a + 1 };
  const [dice, plus = 0] = a.split("+");
  return { a: `${dice}+${Number(plus) + 1}` };
}

const IMPROVEMENTS: Record<string, Improvement> = {
  "Weapon Skill +1": raised("ws"),
  "Ballistic Skill +1": raised("bs"),
  "Strength +1": raised("s"),
  "Toughness +1": raised("t"),
  "Wounds +1": ({ profile }) => ({ w: profile.w + 1 }),
  "Initiative +1": raised("i"),
  "Attacks +1": oneMoreAttack,
  "Leadership +1": raised("ld"),
  "Armour save +1": ({ profile }) => ({ sv: better(needOf(profile.sv)) }),
  "Invulnerable save +1": (group, unit) => ({ inv: better(modelOf(unit, group).defence.invulnerable) }),
};

/** Every rule of a unit's models and weapons, with those that they bring. */
function ruleNames(unit: Unit): string[] {
  return unit.models.flatMap((group) => [
    ...rulesOf(unit, group).rules.map(({ text }) => text),
    ...[...group.melee, ...group.ranged].flatMap(({ rules }) => rules),
  ]);
}

/** +1 to each characteristic of a side's models, each of its rules taken away, and each other value of `readings`. */
export function tweaksOf(scenario: Scenario, side: Side, readings: (keyof Readings)[]): Tweak[] {
  const units = unitsOf(scenario, side);
  const changing = (change: (unit: Unit) => Unit): Scenario => withUnits(scenario, side, units.map(change));
  const improved = Object.entries(units.length > 0 ? IMPROVEMENTS : {}).map(([name, improve]): Tweak => {
    const inGroup = (group: Group, unit: Unit): Group => ({
      ...group,
      profile: { ...group.profile, ...improve(group, unit) },
    });
    const changed = changing((unit) => ({ ...unit, models: unit.models.map((group) => inGroup(group, unit)) }));
    return { name, type: "characteristic", scenario: changed };
  });
  const stripped = [...new Set(units.flatMap(ruleNames))].map((rule): Tweak => {
    const without = (unit: Unit): Unit =>
      ruleNames(unit).includes(rule) ? { ...unit, without: [...(unit.without ?? []), rule] } : unit;
    return { name: `Without ${rule}`, type: "rule", scenario: changing(without) };
  });
  const reread = readings.flatMap((reading) =>
    READINGS[reading].choices
      .filter(({ value }) => value !== scenario.readings[reading])
      .map(({ value }): Tweak => {
        const changed = { ...scenario, readings: { ...scenario.readings, [reading]: value } };
        return { name: `${reading}: ${value}`, type: "reading", scenario: changed };
      }),
  );
  return [...improved, ...stripped, ...reread];
}
