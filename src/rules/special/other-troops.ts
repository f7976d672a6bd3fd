import { AUTOMATIC } from "../attack/die.js";
import { aura } from "./conditions.js";
import type { SpecialRule } from "./rule.js";
import { againstArmour, grantReroll, woundOn } from "./rule.js";
import { MonstrousCreature } from "./unit-types.js";

/** The rules of other armies' troops, monsters and characters. */

export const LivingBatteringRam: SpecialRule = {
  name: "Living Battering Ram",
  summary: "Its Hammer of Wrath is D3 hits.",
  actsIn: ["fighting"],
  impact(impact) {
    impact.hits = "D3";
  },
};

export const EntropicStrike: SpecialRule = {
  name: "Entropic Strike",
  summary: "A 6 to wound always wounds, and a 6 against armour at least glances.",
  actsIn: ["fighting", "firing"],
  onWeapon: "any",
  attack(attack) {
    woundOn(attack, 6, "Entropic Strike");
    againstArmour(attack, "Entropic Strike", { glancesOnSix: true });
  },
};

export const LitanyOfHate: SpecialRule = {
  name: "Litany of Hate",
  summary: "Re-rolls misses in the round that it charges.",
  actsIn: ["fighting"],
  attack({ hit }, { charging }) {
    if (charging) grantReroll(hit, "failures", "Litany of Hate re-rolls misses");
  },
};

export const SlayerOfChampions: SpecialRule = {
  name: "Slayer of Champions",
  summary: "In a challenge it re-rolls misses, and its 6s to wound are Instant Death.",
  actsIn: ["fighting"],
  attack(attack, { inChallenge }) {
    if (!inChallenge) return;
    grantReroll(attack.hit, "failures", "Slayer of Champions re-rolls misses");
    attack.decapitates = true;
  },
};

export const HonourOrDeath: SpecialRule = {
  name: "Honour or Death",
  summary: "The model issues and accepts challenges whenever it can.",
  aliases: ["Champion of the Emperor", "Martial Contempt"],
  actsIn: ["fighting"],
  challenges: "neverRefuses",
};

export const HeroicIntervention: SpecialRule = {
  name: "Heroic Intervention",
  summary: "The unit re-rolls any of its dice to charge, and its charges are never disordered.",
  actsIn: ["charging", "fighting"],
};

export const SwornProtector: SpecialRule = {
  name: "Sworn Protector",
  summary: "An Independent Character in the unit passes Look Out, Sir with no roll.",
  actsIn: ["fighting", "under-fire"],
  wholeUnit: true,
  defence(defence) {
    // Rules apply in alphabetical order, so Independent Character has been seen.
    if (defence.lookOutSir === 2) defence.lookOutSir = AUTOMATIC;
  },
};

function stealthIn(terrain: string): SpecialRule {
  const name = `Stealth in ${terrain}`;
  return {
    name,
    summary: "A cover save from terrain is 1 better.",
    policy: `Whatever terrain gives cover to a unit with ${name} is taken to be of that sort.`,
    actsIn: ["under-fire"],
    wholeUnit: true,
    defence(defence) {
      defence.terrainBonus = { name, best: 2 };
    },
  };
}

export const StealthInForests = stealthIn("Forests");
export const StealthInRuins = stealthIn("Ruins");

export const BolsterDefences: SpecialRule = {
  name: "Bolster Defences",
  summary: "One piece of terrain gives a cover save that is 1 better, up to 3+.",
  policy: "The terrain that is bolstered is whatever covers the model's own unit.",
  actsIn: ["under-fire"],
  wholeUnit: true,
  defence(defence) {
    defence.terrainBonus = { name: "Bolster Defences", best: 3 };
  },
};

export const UnmatchedZeal: SpecialRule = {
  name: "Unmatched Zeal",
  summary: 'Friendly units within 6" have Zealot.',
  ...aura("Unmatched Zeal", 6, "friends", { rules: ["Zealot"] }),
};

export const FoeReaper: SpecialRule = {
  name: "Foe-reaper",
  summary: "A Destroyer weapon has +1 on its table against Monstrous and Gargantuan Creatures.",
  actsIn: ["fighting"],
  onWeapon: "melee",
  attack(attack, { target }) {
    attack.reaps = target.has(MonstrousCreature);
  },
};

export const SporeCloud: SpecialRule = {
  name: "Spore Cloud",
  summary: 'Friendly units within 6" are Shrouded.',
  ...aura("Spore Cloud", 6, "friends", { rules: ["Shrouded"] }),
  actsIn: ["under-fire"],
  rules: ["Shrouded"],
};

export const Bosspole: SpecialRule = {
  name: "Bosspole",
  summary: "The unit may re-roll its Mob Rule, but not a 2 or 3.",
  policy: "A Bosspole re-rolls only a result that would fail.",
  actsIn: ["fighting", "manoeuvring"],
};

export const SummaryExecution: SpecialRule = {
  name: "Summary Execution",
  summary: "The unit may lose one of its other models to pass a test that it has failed.",
  policy: "A Commissar executes the next model to die for each failed Morale check or Pinning test, but not for Fear.",
  actsIn: ["fighting", "manoeuvring"],
};

export const AuraOfDiscipline: SpecialRule = {
  name: "Aura of Discipline",
  summary: "Friendly units within 6\" use a Lord Commissar's Leadership of 10.",
  ...aura("Aura of Discipline", 6, "friends", { atLeast: { ld: 10 }, to: ({ isPsyker }) => !isPsyker }),
};

export const MeksTools: SpecialRule = {
  name: "Mek's Tools",
  summary: "In place of shooting, on a 5+, mends a friendly vehicle that the model touches or is in.",
  policy:
    "A model that mends vehicles tries whenever it can, for Immobilised first and then for a Hull Point. Its unit then does not shoot, and Servitors add nothing.",
  aliases: ["Blessing of the Omnissiah", "Blessings of the Omnissiah", "Battlesmith"],
  actsIn: ["manoeuvring"],
};

export const SubterraneanAssault: SpecialRule = {
  name: "Subterranean Assault",
  summary: "When it Deep Strikes, it stops short of obstacles.",
  policy: "No other unit comes through the tunnel of a Subterranean Assault.",
  actsIn: ["manoeuvring"],
  rules: ["Deep Strike"],
};

export const RakingStrike: SpecialRule = {
  name: "Raking Strike",
  summary: "Its Vector Strike is Strength 8.",
  actsIn: ["manoeuvring"],
};

export const LoreMaster: SpecialRule = {
  name: "Lore Master",
  summary: "A psyker rolls one more power, on the Sanctic table.",
  actsIn: ["manoeuvring"],
};
