import { D6 } from "../attack/amount.js";
import { cached } from "../cached.js";
import { MOST_LEADERSHIP, passesLeadership } from "../leadership.js";
import { counted } from "../words.js";
import { ANY_RANGE, aura, condition, graded, gradeOf, raise } from "./conditions.js";
import { Daemon, DaemonOfKhorne, DaemonOfNurgle } from "./daemons.js";
import type { Rule, SpecialRule } from "./rule.js";

export const GrimoireOfTrueNames: SpecialRule = {
  name: "Grimoire of True Names",
  summary: "Its bearer can change a Daemon unit's invulnerable save each turn, but never its own.",
  aliases: ["Grimoire"],
  actsIn: ["manoeuvring"],
  artefact: true,
};

function artefact(name: string, summary: string, record: Partial<SpecialRule>): SpecialRule {
  const aliases = name.startsWith("The ") ? [name.slice("The ".length)] : [];
  return { name, summary, aliases, actsIn: ["fighting"], artefact: true, ...record };
}

const doomed = new Map<number, Rule[]>();

export const Doomstone = artefact(
  "The Doomstone",
  "Each round, every enemy character in the fight that is no Daemon passes a Leadership test or loses D6 Leadership for good, and is removed at 0.",
  {
    policy: "The Doomstone works on characters only, as each round begins.",
    roundStarts({ foes, dice }) {
      for (const foe of foes) {
        for (const model of foe.living().filter(({ isCharacter, has }) => isCharacter && !has(Daemon))) {
          const { name, group, profile, unmodified } = model;
          dice.log?.say(1, `${name}: the Doomstone, a test at Leadership ${profile.ld},`);
          if (passesLeadership(profile.ld, dice)) continue;
          const left = unmodified.ld - dice.roll(D6);
          const grades = cached(doomed, group, () =>
            graded(`Doomstone on group ${group}`, MOST_LEADERSHIP, (ld) => ({
              profile: { ld },
              to: (each) => each.group === group,
            })),
          );
          dice.log?.add(left > 0 ? ` its Leadership is now ${left}.` : " it is removed.");
          raise(foe, grades, Math.max(0, left) - gradeOf(foe, grades));
          if (left <= 0) model.remove();
        }
      }
    },
  },
);

export const ArmourOfScorn = artefact(
  "Armour of Scorn",
  "A 3+ armour save and Adamantium Will, and attacks on the bearer have -1 Strength.",
  {
    aliases: ["Armor of Scorn"],
    actsIn: ["fighting", "under-fire", "deep-strike"],
    atLeast: { sv: "3+" },
    rules: ["Adamantium Will"],
    hinders: { s: 1 },
  },
);

export const CrimsonCrown = artefact(
  "The Crimson Crown",
  'Daemons of Khorne within 8" have +1 Attack.',
  aura("The Crimson Crown", 8, "all", { bonus: { a: 1 }, to: ({ has }) => has(DaemonOfKhorne) }),
);

export const DoomsdayBell = artefact(
  "The Doomsday Bell",
  "An Instrument of Chaos. Every enemy unit has -1 Leadership.",
  {
    ...aura("The Doomsday Bell", ANY_RANGE, "enemies", { bonus: { ld: -1 } }),
    rules: ["Instrument of Chaos"],
  },
);

export const Grotti = artefact(
  "Grotti the Nurgling",
  'Models within 6", friend or foe, have -1 Toughness unless they are Daemons of Nurgle.',
  aura("Grotti the Nurgling", 6, "all", { bonus: { t: -1 }, to: ({ has }) => !has(DaemonOfNurgle) }),
);

export const HornOfNurglesRot = artefact(
  "Horn of Nurgle's Rot",
  "Each model that the bearer slays in melee adds a model to a nearby unit of Plaguebearers.",
  {
    policy:
      "The Horn of Nurgle's Rot replaces the losses of Plaguebearers in its bearer's fight, and takes no unit past its starting size.",
    afterBlows({ friends, slain, dice }) {
      const [plaguebearers] = friends
        .flatMap((unit) => unit.living())
        .filter(({ name, fallen }) => /^plaguebearer/i.test(name) && fallen > 0);
      const risen = Math.min(slain, plaguebearers?.fallen ?? 0);
      if (risen === 0) return;
      dice.log?.say(2, `Horn of Nurgle's Rot: ${counted(risen, "more Plaguebearer")}.`);
      plaguebearers.regainModels(risen);
    },
  },
);

export const SlothfulClaw = artefact(
  "The Slothful Claw",
  "One of the bearer's attacks is at +2 Strength and AP2, with Rending.",
  {
    // BSData has double Strength, and the transcription of the codex +2.
    oneAttack: { name: "The Slothful Claw", s: "user+2", ap: 2, rules: ["Rending"] },
  },
);

const entranced = new Map<number, Rule[]>();

export const ForbiddenGem: SpecialRule = artefact(
  "The Forbidden Gem",
  "The bearer's opponent in a challenge loses 3D6, less its Leadership, from its WS and Initiative.",
  {
    policy: "The Forbidden Gem counts only in a challenge.",
    reorders: true,
    roundStarts({ bearers, foes, dice }) {
      if (!bearers.some((unit) => unit.living().some(({ isChampion, has }) => isChampion && has(ForbiddenGem)))) return;
      for (const foe of foes) {
        for (const { name, group, profile } of foe.living().filter(({ isChampion }) => isChampion)) {
          dice.log?.say(1, `${name}: the Forbidden Gem, against Leadership ${profile.ld},`);
          const grades = cached(entranced, group, () =>
            graded(`Forbidden Gem on group ${group}`, 9, (loss) => ({
              bonus: { ws: -loss, i: -loss },
              to: (each) => each.group === group,
              until: "phaseEnds",
            })),
          );
          raise(foe, grades, D6.total(3, dice) - profile.ld);
        }
      }
    },
  },
);

const SATED = condition("Has slain a worthy foe", { until: "phaseEnds" });
const EXCESS = graded("Excess", 12, (a) => ({ bonus: { a }, to: ({ has }) => has(MarkOfExcess) }));

export const MarkOfExcess: SpecialRule = artefact(
  "The Mark of Excess",
  "+1 Attack for good after each round in which the bearer slays a character or Monstrous Creature.",
  {
    policy: "The Mark of Excess starts with no Attacks gained.",
    afterBlows({ striker, leadersSlain }) {
      if (leadersSlain > 0) striker.gain(SATED);
    },
    at: {
      phaseEnds(unit, dice) {
        if (!unit.bears(SATED)) return;
        dice.log?.say(1, `${unit.name}: +1 Attack from the Mark of Excess.`);
        raise(unit, EXCESS, 1);
      },
    },
  },
);

export const ImpossibleRobe = artefact(
  "The Impossible Robe",
  "A 3+ invulnerable save, but with each unsaved wound the wearer passes a Leadership test or is removed.",
  {
    actsIn: ["fighting", "under-fire", "deep-strike"],
    atLeast: { inv: "3+" },
    defence(defence) {
      defence.fades = true;
    },
  },
);

export const OracularDais: SpecialRule = {
  name: "The Oracular Dais",
  summary: "While its rider lives, one unit a turn leaves reserve with no roll.",
  policy: "The Oracular Dais calls the dearest unit in reserve.",
  actsIn: ["manoeuvring"],
};

export const Portalglyph: SpecialRule = {
  name: "The Portalglyph",
  summary: "Its bearer places an AV12 vehicle with one Hull Point, from which D6 Daemons come in each turn on a 4+.",
  aliases: ["Portalglyph"],
  actsIn: ["manoeuvring"],
  artefact: true,
};
