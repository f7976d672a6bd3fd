import { D3 } from "../attack/amount.js";
import { AUTOMATIC } from "../attack/die.js";
import { passesLeadership } from "../leadership.js";
import { GrimoireOfTrueNames } from "./artefacts.js";
import { condition, FORCE_ACTIVE, graded } from "./conditions.js";
import { Daemon } from "./daemons.js";
import type { Rule, Situation, SpecialRule } from "./rule.js";
import { againstArmour, grantReroll, rend } from "./rule.js";

/** The powers and artefacts that can be in force on a unit. */

/** What a unit can be `under`. */
export interface InForce {
  name: string;
  /** Our own paraphrase. */
  summary: string;
  actsIn: readonly Situation[];
  /** The enemy casts it, and not the unit's own side. */
  hostile: boolean;
  /** The condition that it gives. Where it has several, each is as likely, unless it `needs` a roll for the first. */
  outcomes: readonly Rule[];
  /** What that roll needs. */
  needs?: number;
}

const ATTACKING = ["fighting", "firing"] as const;
const ATTACKED = ["fighting", "under-fire"] as const;
const daemons: SpecialRule["to"] = ({ has }) => has(Daemon);
const itsPsyker: SpecialRule["to"] = ({ isPsyker }) => isPsyker;

function power(hostile: boolean) {
  return (name: string, summary: string, actsIn: InForce["actsIn"], ...records: Partial<SpecialRule>[]): InForce => {
    const until = hostile ? "enemyPsychicPhaseStarts" : "ownPsychicPhaseStarts";
    const made = records.map((record) => condition(record.name ?? name, { until, inShooting: true, ...record }));
    // A record that is listed twice is one condition, twice as likely.
    const outcomes = records.map((record) => made[records.indexOf(record)]);
    return { name, summary, actsIn, hostile, outcomes };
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
  [...ATTACKED, "instability"],
  {
    rules: ["Eternal Warrior", "Feel No Pain (4+)", "Relentless"],
  },
);

export const Enfeeble = malediction("Enfeeble", "The unit has -1 Strength and Toughness.", [...ATTACKED, "firing"], {
  bonus: { s: -1, t: -1 },
});

export const Hammerhand = blessing("Hammerhand", "The unit has +2 Strength.", ATTACKING, { bonus: { s: 2 } });

export const Misfortune = malediction("Misfortune", "Attacks that hit the unit have Rending.", ATTACKED, {
  against(attack) {
    rend(attack, "Misfortune");
    againstArmour(attack, "Misfortune", { rends: true });
  },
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

export const Foreboding = blessing(
  "Foreboding",
  "The unit has Counter-attack, and fires Overwatch at its full BS.",
  ["fighting"],
  { rules: ["Counter-attack"] },
);

export const PerfectTiming = blessing("Perfect Timing", "The unit's guns have Ignores Cover.", ["firing"], {
  attack(attack, { witchfire }) {
    attack.ignoresCover ||= !witchfire;
  },
});

export const Sanctuary = blessing("Sanctuary", "The unit has +1 to its invulnerable save, or else a 6+.", ATTACKED, {
  bonus: { inv: 1 },
});

export const FieryForm = blessing(
  "Fiery Form",
  "The psyker has a 4+ invulnerable save, and Soul Blaze in melee.",
  ATTACKED,
  {
    atLeast: { inv: "4+" },
    rules: ["Soul Blaze"],
    to: itsPsyker,
  },
);

export const FireShield = blessing("Fire Shield", "The unit has a 4+ cover save.", ["under-fire"], {
  defence(defence) {
    defence.ownCover = ["Fire Shield", 4];
  },
});

export const TelekineDome: InForce = blessing(
  "Telekine Dome",
  "The unit has a 5+ invulnerable save until it fights.",
  ["under-fire"],
  {
    atLeast: { inv: "5+" },
    roundStarts({ bearers }) {
      for (const unit of bearers) unit.lose(TelekineDome.outcomes[0]);
    },
  },
);

export const MentalFortitude = blessing("Mental Fortitude", "The unit regroups, and is Fearless.", ["fighting"], {
  rules: ["Fearless"],
});

export const Terrify = malediction(
  "Terrify",
  "The unit has -1 Leadership. When the power is cast, it takes a Morale check.",
  ["fighting", "instability"],
  { bonus: { ld: -1 } },
);

export const Dominate = malediction(
  "Dominate",
  "The unit needs a Leadership test to move, to cast, to shoot or Run, and to charge.",
  ["manoeuvring"],
  {},
);

const BEFUDDLED = { name: "Hallucination (befuddled)", bonus: { ws: -1, bs: -1, i: -1, a: -1 }, reorders: true };

export const Hallucination = malediction(
  "Hallucination",
  "On a 1 or 2 the unit takes a Pinning test. Otherwise it has -1 WS, BS, Initiative and Attacks, even on the 5 or 6 that would turn it on a character.",
  ATTACKING,
  { name: "Hallucination (crawling)" },
  BEFUDDLED,
  BEFUDDLED,
);

export const DebilitatingDistention = malediction(
  "Debilitating Distention",
  "The unit makes no Run, Sweeping Advance or Overwatch.",
  ["fighting"],
  { forbids: ["Running", "Sweeping Advance", "Overwatch"] },
);

const CHOKED = graded("Choked by a miasma", 3, (by) => ({ bonus: { ws: -by, i: -by }, until: "phaseEnds" }));

export const MiasmaOfPestilence = blessing(
  "Miasma of Pestilence",
  "In each round, the unit's enemies in the fight have -D3 WS and Initiative.",
  ["fighting"],
  {
    reorders: true,
    roundStarts({ foes, dice }) {
      dice.log?.say(1, "Miasma of Pestilence:");
      const choked = CHOKED[dice.roll(D3) - 1];
      for (const foe of foes) foe.gain(choked);
    },
  },
);

export const PutrescentVitality = blessing(
  "Putrescent Vitality",
  "A unit of Nurgle has +1 Toughness for each point of the power's cost, which is 1 unless it is cast.",
  ATTACKED,
  { bonus: { t: 1 } },
);

export const Acquiescence = malediction(
  "Acquiescence",
  "The unit has -5 Initiative, and makes no Counter-attack or Overwatch.",
  ["fighting"],
  { bonus: { i: -5 }, reorders: true, forbids: ["Counter-attack", "Overwatch"] },
);

export const ManiacalFervour = blessing(
  "Maniacal Fervour",
  "The unit has Furious Charge, Rage and Zealot. When the power is cast, it takes D6 S3 hits.",
  ["fighting"],
  { rules: ["Furious Charge", "Rage", "Zealot"] },
);

const BEWILDERED = condition("Bewildered", { forbids: ["attacking"], until: "phaseEnds" });

export const Phantasmagoria = malediction(
  "Phantasmagoria",
  "The unit needs a Leadership test to move, to cast, to shoot or Run, to charge and to strike.",
  ["fighting"],
  {
    roundStarts({ bearers, dice }) {
      for (const unit of bearers) {
        dice.log?.say(1, `${unit.name}: Phantasmagoria, a Leadership test to strike,`);
        if (!passesLeadership(unit.stats.leadership, dice)) unit.gain(BEWILDERED);
      }
    },
  },
);

export const Catalyst = blessing("Catalyst", "The unit has Feel No Pain.", [...ATTACKED, "instability"], {
  rules: ["Feel No Pain"],
});

export const Paroxysm = malediction(
  "Paroxysm",
  "The unit has -D3 WS and BS.",
  ATTACKING,
  ...[1, 2, 3].map((by) => ({ name: `Paroxysm (-${by})`, bonus: { ws: -by, bs: -by } })),
);

export const Guide = blessing("Guide", "The unit re-rolls misses in shooting.", ["firing"], {
  attack({ hit }, { melee }) {
    if (!melee) grantReroll(hit, "failures", "Guide re-rolls misses");
  },
});

export const Doom = malediction(
  "Doom",
  "Attacks on the unit re-roll failures to wound, or to harm its armour.",
  ATTACKED,
  {
    against(attack) {
      grantReroll(attack.wound, "failures", "Doom re-rolls failures");
      againstArmour(attack, "Doom", { rerolls: true });
    },
  },
);

export const WillOfAsuryan = blessing("Will of Asuryan", "The unit has Fearless and Adamantium Will.", ["fighting"], {
  rules: ["Fearless", "Adamantium Will"],
});

export const Fortune = blessing(
  "Fortune",
  "The unit re-rolls failed saves, though here not Deny the Witch.",
  ATTACKED,
  {
    defence(defence) {
      defence.rerollsSaves = "Fortune";
    },
  },
);

export const Force: InForce = {
  name: "Force",
  summary: "The unit's Force weapons have Instant Death.",
  actsIn: ATTACKING,
  hostile: false,
  outcomes: [FORCE_ACTIVE],
};
