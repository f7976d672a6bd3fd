import { AUTOMATIC } from "../attack/die.js";
import { GrimoireOfTrueNames } from "./artefacts.js";
import { condition } from "./conditions.js";
import { Daemon } from "./daemons.js";
import type { Rule, Situation, SpecialRule } from "./rule.js";
import { grantReroll, rend } from "./rule.js";

/** The powers and artefacts that can be in force on a unit. */

/** What a unit can be `under`. */
export interface InForce {
  name: string;
  /** Our own paraphrase. */
  summary: string;
  actsIn: readonly Situation[];
  /** The enemy casts it, and not the unit's own side. */
  hostile: boolean;
  /** The condition that it gives. Where it has two, the second comes of a failed roll. */
  outcomes: readonly Rule[];
  /** What that roll needs. */
  needs?: number;
}

const ATTACKING = ["fighting", "firing"] as const;
const ATTACKED = ["fighting", "under-fire"] as const;
const daemons: SpecialRule["to"] = ({ has }) => has(Daemon);
const itsPsyker: SpecialRule["to"] = ({ isPsyker }) => isPsyker;

function power(hostile: boolean) {
  return (name: string, summary: string, actsIn: InForce["actsIn"], record: Partial<SpecialRule>): InForce => {
    const until = hostile ? "enemyPsychicPhaseStarts" : "ownPsychicPhaseStarts";
    return { name, summary, actsIn, hostile, outcomes: [condition(name, { until, inShooting: true, ...record })] };
  };
}

const blessing = power(false);
const malediction = power(true);

export const Invisibility = blessing(
  "Invisibility",
  "Shots at the unit are Snap Shots, and melee attacks hit it only on a 6.",
  ATTACKED,
  {
    drawsSnapShots: true,
    against({ hit }, { melee }) {
      if (!melee || hit.needs === AUTOMATIC) return;
      hit.needs = 6;
      hit.why.push("Invisibility allows only a 6");
    },
  },
);

export const Prescience = blessing("Prescience", "The unit re-rolls misses, in melee and shooting.", ATTACKING, {
  attack: ({ hit }) => grantReroll(hit, "failures", "Prescience re-rolls misses"),
});

export const Forewarning = blessing("Forewarning", "The unit has a 4+ invulnerable save.", ATTACKED, {
  atLeast: { inv: "4+" },
});

export const CursedEarth = blessing(
  "Cursed Earth",
  "The unit's Daemons have +1 to their invulnerable save.",
  ATTACKED,
  {
    bonus: { inv: 1 },
    to: daemons,
  },
);

const ofGrimoire = (name: string, inv: number): Rule =>
  condition(name, {
    bonus: { inv },
    to: ({ has }) => has(Daemon) && !has(GrimoireOfTrueNames),
    until: "ownTurnStarts",
  });

export const Grimoire: InForce = {
  name: GrimoireOfTrueNames.name,
  summary:
    "On a 3+ the unit's Daemons have +2 to their invulnerable save, and otherwise -1. Its bearer is never affected.",
  actsIn: ATTACKED,
  hostile: false,
  outcomes: [ofGrimoire("the Grimoire's favour", 2), ofGrimoire("the Grimoire's spite", -1)],
  needs: 3,
};

export const Banishment = malediction(
  "Banishment",
  "The unit has -1 to its invulnerable save, after all else, and at worst 6+.",
  ATTACKED,
  {
    defence(defence) {
      if (defence.invulnerable >= 6) return;
      defence.invulnerable++;
      defence.invulnerableBy.push("Banishment");
    },
  },
);

export const Endurance = blessing(
  "Endurance",
  "The unit has Eternal Warrior, Feel No Pain (4+) and Relentless.",
  ATTACKED,
  {
    rules: ["Eternal Warrior", "Feel No Pain (4+)", "Relentless"],
  },
);

export const Enfeeble = malediction("Enfeeble", "The unit has -1 Strength and Toughness.", [...ATTACKED, "firing"], {
  bonus: { s: -1, t: -1 },
});

export const Hammerhand = blessing("Hammerhand", "The unit has +2 Strength.", ATTACKING, { bonus: { s: 2 } });

export const Misfortune = malediction("Misfortune", "Attacks that hit the unit have Rending.", ATTACKED, {
  against: (attack) => rend(attack, "Misfortune"),
});

export const Shrouding = blessing("Shrouding", "The unit has Shrouded.", ["under-fire"], { rules: ["Shrouded"] });

export const IronArm = blessing(
  "Iron Arm",
  "The psyker has +3 Strength and Toughness, and Smash.",
  [...ATTACKED, "firing"],
  {
    bonus: { s: 3, t: 3 },
    rules: ["Smash"],
    to: itsPsyker,
  },
);

export const WarpSpeed = blessing("Warp Speed", "The psyker has +3 Initiative and Attacks, and Fleet.", ["fighting"], {
  bonus: { i: 3, a: 3 },
  rules: ["Fleet"],
  to: itsPsyker,
});

export const Precognition = blessing(
  "Precognition",
  "The psyker re-rolls misses, failed wounds and failed saves.",
  [...ATTACKED, "firing"],
  {
    to: itsPsyker,
    attack({ hit, wound }) {
      for (const die of [hit, wound]) grantReroll(die, "failures", "Precognition re-rolls failures");
    },
    defence(defence) {
      defence.rerollsSaves = "Precognition";
    },
  },
);
