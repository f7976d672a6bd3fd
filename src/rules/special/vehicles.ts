import { DaemonOfKhorne } from "./daemons.js";
import type { SpecialRule } from "./rule.js";

/** The rules that a vehicle's type brings, its damage, and its upgrades. */

const STRUCK = ["fighting", "under-fire"] as const;

export const Vehicle: SpecialRule = {
  name: "Vehicle",
  summary:
    "Has armour and Hull Points, takes no Fear test or Morale check, and fires all its weapons. Its type brings this.",
  actsIn: [...STRUCK, "firing"],
  rules: ["Relentless"],
  byType: true,
};

export const Walker: SpecialRule = {
  name: "Walker",
  summary: "A vehicle that fights, and is struck on its front armour. Unwieldy does not slow it.",
  actsIn: ["fighting"],
  rules: ["Vehicle", "Hammer of Wrath"],
  byType: true,
};

export const Chariot: SpecialRule = {
  name: "Chariot",
  summary:
    "A vehicle whose rider fights, and can be hit in its place. Its Hammer of Wrath is D6 S6 hits (S7 for Khorne), and it is Stunned in place of Immobilised.",
  policy:
    "Shots at a Chariot fall on the rider or the hull, whichever they harm less, and blows on whichever they harm more.",
  actsIn: STRUCK,
  rules: ["Vehicle", "Hammer of Wrath", "Fearless"],
  byType: true,
  impact(impact, has) {
    impact.hits = "D6";
    impact.s = has(DaemonOfKhorne) ? 7 : 6;
  },
};

export const Flyer: SpecialRule = {
  name: "Flyer",
  summary:
    "Shots at it are Snap Shots without Skyfire. When Immobilised it crashes on a 1 or 2, and is otherwise Stunned.",
  actsIn: ["under-fire"],
  rules: ["Vehicle", "Jink"],
  byType: true,
};

export const SuperHeavy: SpecialRule = {
  name: "Super-heavy",
  summary:
    "Ignores damage results but Explodes, which costs it D3 more Hull Points. Ordnance does not hamper its other weapons.",
  actsIn: [...STRUCK, "firing"],
  rules: ["Vehicle", "Fear", "Move Through Cover"],
  byType: true,
};

export const GargantuanCreature: SpecialRule = {
  name: "Gargantuan Creature",
  summary: "Fires all its weapons. Instant Death takes D3 wounds from it, and Poisoned and Sniper wound it on a 6.",
  actsIn: [...STRUCK, "firing"],
  rules: ["Monstrous Creature", "Fearless", "Feel No Pain", "Stomp"],
  byType: true,
  defence(defence) {
    defence.unstoppable = true;
  },
};

export const Stomp: SpecialRule = {
  name: "Stomp",
  summary:
    "At Initiative 1 it makes D3 Stomps, each as large as a Blast: 2 to 5 hits each model at S6 AP4, and 6 removes them. A vehicle is penetrated, or Explodes.",
  actsIn: ["fighting"],
  // Only Super-heavy Walkers and Gargantuan Creatures Stomp.
  attack({ hit }, { melee, target }) {
    if (!melee || !target.has(IonGauntletShield) || hit.needs <= 1) return;
    hit.needs = Math.min(6, hit.needs + 1);
    hit.why.push("-1 for the Ion Gauntlet Shield");
  },
};

export const Immobilised: SpecialRule = {
  name: "Immobilised",
  summary:
    "The vehicle cannot move or Jink. It is hit in melee with no roll, or if a Walker on its rear, with one Attack fewer.",
  aliases: ["Immobilized", "Immobile", "Immobile Vehicle"],
  actsIn: [...STRUCK, "manoeuvring"],
};

export const Shaken: SpecialRule = {
  name: "Crew Shaken",
  summary: "The vehicle fires only Snap Shots.",
  actsIn: ["firing"],
};

export const Stunned: SpecialRule = {
  name: "Crew Stunned",
  summary: "The vehicle cannot move or make a Sweeping Advance, and a Walker has one Attack fewer.",
  actsIn: ["fighting", "manoeuvring"],
  rules: ["Crew Shaken"],
};

export const OpenTopped: SpecialRule = {
  name: "Open-topped",
  summary: "+1 on the Vehicle Damage table. Its passengers can charge after they disembark.",
  actsIn: STRUCK,
};

export const Skimmer: SpecialRule = {
  name: "Skimmer",
  summary: "Skyfire hits it at full BS, and it moves over terrain.",
  actsIn: ["under-fire", "manoeuvring"],
  rules: ["Jink"],
};

export const Fast: SpecialRule = {
  name: "Fast",
  summary: "The vehicle fires more weapons on the move, and goes further Flat Out.",
  actsIn: ["manoeuvring"],
};

export const Heavy: SpecialRule = {
  name: "Heavy",
  summary: 'The vehicle moves no more than 6", and fires as if it stood still.',
  actsIn: ["manoeuvring"],
};

export const Tank: SpecialRule = {
  name: "Tank",
  summary: "The vehicle could Tank Shock or Ram, which no unit here chooses to do.",
  actsIn: [],
};

export const IonShield: SpecialRule = {
  name: "Ion Shield",
  summary: "A 4+ invulnerable save against shots on one facing.",
  policy: "An Ion Shield faces whoever is firing.",
  actsIn: ["under-fire"],
  defence(defence) {
    defence.shield = 4;
  },
};

export const IonGauntletShield: SpecialRule = {
  name: "Ion Gauntlet Shield",
  summary: "A 5+ invulnerable save in melee too, where Super-heavy Walkers and Gargantuan Creatures have -1 to hit it.",
  actsIn: [...STRUCK, "deep-strike"],
  rules: ["Ion Shield"],
  atLeast: { inv: "5+" },
};
