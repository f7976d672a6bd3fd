import type { Dice } from "../../dice/dice.js";
import { sumBy } from "../../stats/sum.js";
import { rollFor } from "../attack/die.js";
import { HOVERING, JINKING } from "./airborne.js";
import { aura, condition } from "./conditions.js";
import type { Bearer, Has, SpecialRule } from "./rule.js";
import { onTheTable } from "./rule.js";
import { Heavy, SuperHeavy, Vehicle } from "./vehicles.js";

/** The upgrades and rules of other armies' vehicles. */

function whenStruck(name: string, summary: string, more: Partial<SpecialRule> = {}): SpecialRule {
  return { name, summary, actsIn: ["fighting", "under-fire"], ...more };
}

export const ExtraArmour = whenStruck("Extra Armour", "Crew Stunned counts as Crew Shaken.", {
  aliases: ["Extra Armor", "Armour Plates"],
});

export const ArmouredCockpit = whenStruck("Armoured Cockpit", "Ignores Crew Shaken and Crew Stunned on a 4+.");

export const Venerable = whenStruck("Venerable", "May have a roll on the Vehicle Damage table made again.", {
  policy: "A Venerable vehicle has Immobilised and Explodes rolled again.",
});

export const Ramshackle = whenStruck("Ramshackle", "On a 6, a penetrating hit only glances.");

export const EngineDamage = whenStruck("Engine Damage", "An Explodes result also Immobilises the super-heavy on a 4+.");

export const ExplosionOfPus = whenStruck("Explosion of Pus", "The vehicle Explodes whenever it is destroyed.");

export const OvertaxedReactor = whenStruck("Overtaxed Reactor", "+1 on the Catastrophic Damage table.");

export const QuantumShielding = whenStruck("Quantum Shielding", "Front and side armour 13, until a hit penetrates.", {
  policy: "Quantum Shielding that has failed still counts against the rest of that unit's shots.",
  atLeast: { front: 13, side: 13 },
});

function mendOnSix(name: string, can: (has: Has) => boolean): SpecialRule["at"] {
  const roll = rollFor(`${name} roll`, { needs: 6, reroll: "none" });
  return {
    ownTurnEnds(unit: Bearer, dice: Dice) {
      for (const model of unit.living().filter(({ isDamaged, has }) => isDamaged && can(has))) {
        dice.log?.say(1, `${model.name}:`);
        const regains = dice.roll(roll) !== 0;
        dice.log?.add(regains ? " it regains a Hull Point." : " no change.");
        if (regains) model.regainHullPoint();
      }
    },
  };
}

export const LivingMetal = whenStruck(
  "Living Metal",
  "Ignores Crew Shaken. As its turn ends, a Heavy or super-heavy vehicle regains a Hull Point on a 6.",
  { at: mendOnSix("Living Metal", (has) => has(Heavy) || has(SuperHeavy)) },
);

export const BlessedAutosimulacra = whenStruck(
  "Blessed Autosimulacra",
  "As its turn ends, the vehicle regains a Hull Point on a 6.",
  { at: mendOnSix("Blessed Autosimulacra", () => true) },
);

export const AtomanticShielding = whenStruck(
  "Atomantic Shielding",
  "A vehicle's invulnerable save of 5+ against shots and 6+ against blows.",
  {
    atLeast: { inv: "6+" },
    actsIn: ["fighting", "under-fire", "deep-strike"],
    defence(defence) {
      defence.shield = Math.min(defence.shield ?? 5, 5);
    },
  },
);

export const IonicFlareShield: SpecialRule = {
  name: "Ionic Flare Shield",
  summary: "Shots at the vehicle lose 1 Strength, or 2 with a Blast or Template.",
  actsIn: ["under-fire"],
  rules: ["Ion Shield"],
  against(attack, { melee, target }) {
    if (melee || !target.has(Vehicle)) return;
    attack.strength = Math.max(1, attack.strength - (attack.marker ? 2 : 1));
    attack.penetration.why.push("Ionic Flare Shield");
  },
};

export const HeavyArmouredProw = whenStruck("Heavy Armoured Prow", "A 5+ invulnerable save on its front armour.");

const COWED = condition("Cowed", { rules: ["Crew Shaken"], until: "ownTurnEnds" });

export const CowardlyGrots = onTheTable(
  "Cowardly Grots!",
  "After losing a quarter of its models in a phase, the unit is Shaken on a 1 or 2, with +1 for three or more models.",
  {
    policy: "No Deff Dread is near enough to steady Cowardly Grots, unless it is a Power-mad Bully.",
    at: {
      phaseEnds(unit, dice) {
        if (!unit.hasLostAQuarter) return;
        const face = dice.d6();
        const bonus = Number(sumBy(unit.living(), ({ count }) => count) >= 3) + Number(unit.stats.has(PowerMadBully));
        dice.log?.say(1, `${unit.name}: Cowardly Grots!, rolled ${face} + ${bonus}.`);
        if (face + bonus < 3) unit.gain(COWED);
      },
    },
  },
);

export const PowerMadBully = onTheTable("Power-mad Bully", "Its unit has +1 to the roll for Cowardly Grots!");

export const VectorDancer = onTheTable("Vector Dancer", "A Zooming Flyer may pivot again after it moves.", {
  policy: "A Vector Dancer turns toward its target only if its guns would not otherwise bear.",
});

export const InvasionBeams = onTheTable(
  "Invasion Beams",
  "Its passengers can disembark while it Zooms, and if it is destroyed they come on unharmed in their next turn.",
  { policy: 'Passengers leave by Invasion Beams after a move that ends within 12" of where they do their best harm.' },
);

export const BurningRetros = onTheTable("Burning Retros", "It is Shrouded from when it lands until its next turn.");

export const DisruptionPod: SpecialRule = {
  name: "Disruption Pod",
  summary: "Cover save 1 better, so 6+ in the open.",
  actsIn: ["under-fire"],
  defence: ({ coverBonuses }) => coverBonuses.push(["Disruption Pod", 1]),
};

function jinksBetter(name: string, summary: string, when: (has: Has) => boolean): SpecialRule {
  return {
    name,
    summary,
    actsIn: ["under-fire"],
    defence({ coverBonuses }, _rule, has) {
      if (has(JINKING.special) && when(has)) coverBonuses.push([name, 1]);
    },
  };
}

export const AgileFlyer = jinksBetter("Agile Flyer", "Its save for Jinking is 3+.", () => true);

export const VectoredAfterburners = jinksBetter(
  "Vectored Afterburners",
  "While it Hovers, its save for Jinking is 3+.",
  (has) => has(HOVERING.special),
);

export const DeftHandling: SpecialRule = {
  name: "Deft Handling",
  summary: "The vehicle re-rolls failed saves while it Jinks.",
  aliases: ["Infernum Halo-launcher"],
  actsIn: ["under-fire"],
  defence(defence, _rule, has) {
    if (has(JINKING.special) && has(Vehicle)) defence.rerollsSaves = "Deft Handling";
  },
};

export const DozerBlade = onTheTable("Dozer Blade", "The vehicle re-rolls failed Dangerous Terrain tests.", {
  aliases: ["All-terrain APC", "Reinforced Ram"],
});

export const Rumbler = onTheTable("Rumbler", "At Combat Speed the vehicle re-rolls failed Dangerous Terrain tests.");

export const Overdrive = onTheTable("Overdrive", 'The vehicle goes 6" further Flat Out.');

export const FlankSpeed = onTheTable("Flank Speed", 'The model Runs 3D6".', { runDice: 3 });

export const Agile = onTheTable("Agile", "A Titan or a Gargantuan Creature that fires nothing Runs twice.", {
  policy: "An Agile model either fires all its weapons or Runs twice.",
  runDice: 2,
});

export const FragAssaultLaunchers = onTheTable(
  "Frag Assault Launchers",
  "Its passengers have Assault Grenades in the turn that they disembark.",
  { aliases: ["Frag Assault Launcher"] },
);

const RUNAWAY = condition("Out of control", { forbids: ["shooting"], until: "turnEnds" });

export const DontPressDat = onTheTable("Don't Press Dat!", "Each turn, on a 1, the vehicle cannot shoot.", {
  policy: "A vehicle that Don't Press Dat! keeps from shooting goes Flat Out only if it has somewhere to go.",
  at: {
    ownTurnStarts(unit, dice) {
      const face = dice.d6();
      dice.log?.say(1, `${unit.name}: Don't Press Dat!, rolled ${face}.`);
      if (face === 1) unit.gain(RUNAWAY);
    },
  },
});

export const TargetingRelay: SpecialRule = {
  name: "Targeting Relay",
  summary: 'Friendly units within 6" have +1 BS, unless they are vehicles.',
  ...aura("Targeting Relay", 6, "friends", { bonus: { bs: 1 }, to: ({ has }) => !has(Vehicle) }),
  actsIn: ["firing"],
};

export const CommandWave: SpecialRule = {
  name: "Command Wave",
  summary: 'Friendly units within 12" re-roll failed Morale checks, Pinning tests and Fear tests.',
  ...aura("Command Wave", 12, "friends", { rerollsMorale: true }),
};

export const Effigy: SpecialRule = {
  name: "Effigy",
  summary: 'Friendly units within 6" are Fearless.',
  ...aura("Effigy", 6, "friends", { rules: ["Fearless"] }),
};

export const LivingIcon: SpecialRule = {
  name: "Living Icon of the Chapter",
  summary: 'Friendly units within 12" are Fearless.',
  ...aura("Living Icon of the Chapter", 12, "friends", { rules: ["Fearless"] }),
};
