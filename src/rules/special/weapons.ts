import { FORCE_ACTIVE, MUST_TEST_PINNING } from "./conditions.js";
import { Daemon } from "./daemons.js";
import { grantReroll, type SpecialRule } from "./rule.js";

export const MasterCrafted: SpecialRule = {
  name: "Master-crafted",
  summary: "Each model re-rolls one failed roll to hit a turn with the weapon.",
  actsIn: ["fighting", "firing"],
  onWeapon: "any",
  attack(attack) {
    // Rules apply in alphabetical order, so a Blast has been seen. It re-rolls its scatter instead.
    if (attack.marker) return grantReroll(attack.hit, "failures", "Master-crafted re-rolls the scatter");
    attack.masterCrafted = true;
    attack.hit.why.push("Master-crafted re-rolls one miss");
  },
};

export const Concussive: SpecialRule = {
  name: "Concussive",
  summary: "A model that loses a wound to it, and lives, is Initiative 1 until the end of the next round.",
  aliases: ["Concussion"],
  actsIn: ["fighting"],
  onWeapon: "any",
  attack(attack) {
    attack.concussive = true;
  },
};

export const DecapitatingBlow: SpecialRule = {
  name: "Decapitating Blow",
  summary: "A 6 to wound is Instant Death.",
  aliases: ["Decapitating Strike"],
  actsIn: ["fighting"],
  onWeapon: "melee",
  attack(attack) {
    attack.decapitates = true;
    attack.wound.why.push("Decapitating Blow is Instant Death on a 6");
  },
};

export const Destroyer: SpecialRule = {
  name: "Destroyer",
  summary:
    "In place of wounding, 2 to 5 takes D3 wounds from a model and 6 takes D6+6 with no save. It is Strength 10 for Instant Death, and allows no Feel No Pain or Reanimation Protocols.",
  actsIn: ["fighting", "firing"],
  onWeapon: "any",
  attack(attack) {
    attack.destroyer = true;
    attack.strength = 10;
  },
};

export const Force: SpecialRule = {
  name: "Force",
  summary: "While the unit's Force power is active, the weapon causes Instant Death.",
  actsIn: ["fighting", "firing"],
  onWeapon: "any",
  attack(attack, _context, _rule, has) {
    attack.instantDeath ||= has(FORCE_ACTIVE.special);
  },
};

export const Daemonbane: SpecialRule = {
  name: "Daemonbane",
  summary: "While Force is active, re-rolls failed wounds against Daemons.",
  policy: "Daemonbane works only while the unit has a Force weapon that is active.",
  actsIn: ["fighting", "firing"],
  onWeapon: "any",
  attack({ wound }, { target }, _rule, has) {
    if (has(FORCE_ACTIVE.special) && target.has(Daemon)) grantReroll(wound, "failures", "Daemonbane re-rolls failures");
  },
};

export const Pinning: SpecialRule = {
  name: "Pinning",
  summary:
    "In an engagement, a unit that loses a wound to it passes a Leadership test or goes to ground: +1 cover, and only Snap Shots until its next turn ends.",
  actsIn: ["manoeuvring"],
  onWeapon: "ranged",
  inflicts: MUST_TEST_PINNING,
};

export const Colossal: SpecialRule = {
  name: "Colossal",
  summary: "Strikes at Initiative 1, even in a Monstrous Creature's hands.",
  aliases: ["Collossal"],
  actsIn: ["fighting"],
  onWeapon: "melee",
};

export const Swiftstrike: SpecialRule = {
  name: "Swiftstrike",
  summary: "+3 Initiative in melee.",
  actsIn: ["fighting"],
  onWeapon: "melee",
  bonus: { i: 3 },
};
