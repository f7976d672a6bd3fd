/** Conditions are rules that a unit gains and loses in a trial. Those that one rule gives are declared beside that rule. */
import type { Dice } from "../../dice/dice.js";
import type { Bearer, Rule, SpecialRule } from "./rule.js";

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
export const BANNER_SPENT = condition("Banner spent");
export const REGROUPED = condition("Regrouped after fleeing");
export const CHARGED_ON_FOOT = condition("Charged without its jump packs", { until: "phaseEnds" });
export const FORCE_ACTIVE = condition("Force active", { until: "ownPsychicPhaseStarts", inShooting: true });
export const MUST_TEST_PINNING = condition("Wounded by a Pinning weapon", { until: "phaseEnds" });
