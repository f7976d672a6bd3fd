/** Conditions: rules that a unit gains and loses in a trial. Users never name them. */

import type { Dice } from "../../dice/dice.js";
import { DaemonOfSlaanesh } from "./daemons.js";
import type { Bearer, Rule, SpecialRule } from "./rule.js";

export function condition(name: string, effects: Partial<SpecialRule> = {}): Rule {
  return { special: { name, summary: "", actsIn: [], ...effects }, text: name, roll: 7 };
}

/** A condition for each value from 1 to `most`, found at the index of one less. */
function graded(name: string, most: number, effects: (value: number) => Partial<SpecialRule>): Rule[] {
  return Array.from({ length: most }, (_, index) => condition(`${name} ${index + 1}`, effects(index + 1)));
}

/** A D6 picks one of six conditions, unless the unit has already rolled in this phase. */
export function rollCondition(unit: Bearer, { name }: SpecialRule, faces: readonly Rule[], dice: Dice): void {
  if (faces.some((rolled) => unit.bears(rolled))) return;
  const face = dice.d6();
  dice.log?.say(1, `${unit.name}: ${name}, rolled ${face}.`);
  unit.gain(faces[face - 1]);
}

const passing = true;

export const SCORCHED = condition("Scorched by Warpflame", { passing });
export const MUST_TEST_PINNING = condition("Wounded by a Pinning weapon", { passing });
export const CHARGED_ON_FOOT = condition("Charged without its jump packs", { passing });
export const ABLAZE = condition("Ablaze");
export const PINNED = condition("Pinned");
export const FORCE_ACTIVE = condition("Force active");
export const BANNER_SPENT = condition("Banner spent");
export const FIRED_ONCE = condition("One-use weapons spent");

export const WARPFLAME_BLESSINGS = graded("Warpflame's blessing", 5, (bonus) => ({
  defence(defence) {
    defence.feelNoPain = Math.max(2, defence.feelNoPain - bonus);
  },
}));

export const RAMPAGING = graded("Rampaging", 3, () => ({ passing }));
export const ENRAGED = condition("Enraged", { passing, brings: ["Rage", "Hatred"] });
export const PLAGUE_BANNER_RAISED = condition("Plague Banner raised", { passing, brings: ["Poisoned (2+)"] });

export const MUSKED = condition("Soporific Musk's victim", {
  passing,
  profile(profile) {
    profile.i -= 5;
  },
});

export const SWIFT = condition("Swift", {
  passing,
  profile(profile) {
    profile.i += 5;
  },
});

export const ENRAPTURED = graded("Enraptured", 3, (loss) => ({
  passing,
  profile(profile, has) {
    if (!has(DaemonOfSlaanesh)) profile.ws = Math.max(0, profile.ws - loss);
  },
}));

export const CHANGED = graded("Changed to Strength", 6, (strength) => ({
  passing,
  profile(profile) {
    profile.s = strength;
  },
}));

export const TRICKING = graded("Trickery on", 6, (face) => ({
  passing,
  against({ hit }) {
    if (face === 1 || hit.needs <= 1) return;
    hit.cursed = face;
    hit.why.push(`Locus of Trickery makes a ${face} count as 1`);
  },
}));

const invulnerableBy = (change: number): Partial<SpecialRule> => ({
  defence(defence) {
    defence.invulnerable = Math.min(7, Math.max(2, defence.invulnerable + change));
  },
});

export const STORM_EBBS = condition("Warp Storm's ebb", invulnerableBy(1));
export const STORM_SURGES = condition("Warp Storm's surge", invulnerableBy(-1));

/** The best result of Perils of the Warp. */
export const WARP_SURGE = condition("A surge of the warp", {
  brings: ["Fleshbane", "Smash"],
  defence(defence) {
    defence.invulnerable = Math.min(defence.invulnerable, 3);
  },
});
