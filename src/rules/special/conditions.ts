/** Conditions are rules that a unit gains and loses in a trial. Those that one rule gives are declared beside that rule. */

import type { Dice } from "../../dice/dice.js";
import { passesTest } from "../leadership.js";
import type { Aura, Bearer, Hazard, Rule, SpecialRule } from "./rule.js";
import { grantReroll } from "./rule.js";

export function condition(name: string, record: Partial<SpecialRule> = {}): Rule {
  return { special: { name, summary: "", actsIn: [], ...record }, text: name, roll: 7 };
}

/** A condition for each value from 1 to `most`, found at the index of one less. */
export function graded(name: string, most: number, record: (value: number) => Partial<SpecialRule>): Rule[] {
  return Array.from({ length: most }, (_, index) => condition(`${name} (${index + 1})`, record(index + 1)));
}

/** A D6 picks one of six conditions, unless the unit has already rolled in this phase. */
export function rollCondition(unit: Bearer, { name }: SpecialRule, faces: readonly Rule[], dice: Dice): void {
  if (faces.some((rolled) => unit.bears(rolled))) return;
  const face = dice.d6();
  dice.log?.say(1, `${unit.name}: ${name}, rolled ${face}.`);
  unit.gain(faces[face - 1]);
}

export const PINNED = condition("Pinned", {
  until: "ownTurnEnds",
  defence: ({ coverBonuses }) => coverBonuses.push(["Pinned", 1]),
});
/** What the Princes of an Infernal Tetrad have while two, three or four are on the table. */
export const MIGHT = [{}, { s: 1 }, { s: 1, t: 1 }].map((bonus, index) =>
  condition(`Combined Might (${index + 2} Princes)`, {
    bonus,
    inShooting: true,
    attack: ({ hit }) => grantReroll(hit, "ones", "Combined Might re-rolls 1s"),
  }),
);
export const BANNER_SPENT = condition("Banner spent");
export const REGROUPED = condition("Regrouped after fleeing");
export const CHARGED_ON_FOOT = condition("Charged without its jump packs", { until: "phaseEnds" });
export const FORCE_ACTIVE = condition("Force active", { until: "ownPsychicPhaseStarts", inShooting: true });
export const MUST_TEST_PINNING = condition("Wounded by a Pinning weapon", { until: "phaseEnds" });

/** Which of some graded conditions a unit has, or 0 for none. */
export const gradeOf = (unit: Bearer, grades: readonly Rule[]): number =>
  grades.findIndex((grade) => unit.bears(grade)) + 1;

/** Raises a unit's grade, as far as the last. */
export function raise(unit: Bearer, grades: readonly Rule[], by: number): void {
  const had = gradeOf(unit, grades);
  if (had > 0) unit.lose(grades[had - 1]);
  if (had + by > 0) unit.gain(grades[Math.min(had + by, grades.length) - 1]);
}

/** The range of an aura that covers the whole table. */
export const ANY_RANGE = Number.POSITIVE_INFINITY;

/** The fields of a rule that gives nearby units a condition. Every unit of its bearer's fight is in range. */
export function aura(
  name: string,
  range: number,
  on: Aura["on"],
  record: Partial<SpecialRule>,
): Partial<SpecialRule> & Pick<SpecialRule, "actsIn"> {
  return {
    actsIn: ["fighting"],
    policy: `${name} reaches the whole of a unit that is in range, and with no table every unit is.`,
    // A set of rules holds each text once, and the bearer has both the rule and its condition.
    aura: { range, on, condition: { ...condition(name, { until: "phaseEnds", ...record }), text: `near ${name}` } },
  };
}

/** A wound that allows only an invulnerable save. */
export const PIERCING_WOUND: Hazard = { ignores: ["armour"], allocation: "inOrder" };

/** The unit passes a test of its highest Toughness, or takes such a wound. */
export function testToughness(unit: Bearer, cause: string, dice: Dice): void {
  const { highestToughness } = unit.stats;
  if (unit.living().length === 0 || highestToughness === 0) return;
  dice.log?.say(2, `${unit.name}: ${cause}, a Toughness test at T${highestToughness},`);
  if (!passesTest(highestToughness, dice)) unit.suffer(PIERCING_WOUND, 1, dice);
}

export const DREAD = condition("Marked by Dreadskulls", { until: "turnEnds" });
/** A dance lasts through its victim's next turn. */
export const CAGED = condition("Dance of Caging", {
  bonus: { ws: -5 },
  until: "ownTurnEnds",
  at: { ownTurnEnds: ({ name }, { log }) => log?.say(1, `${name}: the Dance of Caging ends.`) },
});
export const DREAMING = condition("Dance of Dreaming", {
  bonus: { bs: -5 },
  forbids: ["Overwatch"],
  until: "ownTurnEnds",
});
export const HAS_DANCED = condition("Has danced", { until: "turnEnds" });
/** The wounds that the Tally of Pestilence has counted. */
export const TALLY = graded("Tally", 28, () => ({}));
