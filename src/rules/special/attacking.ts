import { againstArmour, grantReroll, rend, type SpecialRule, woundOn } from "./rule.js";
import { MonstrousCreature } from "./unit-types.js";
import { GargantuanCreature } from "./vehicles.js";

export const FuriousCharge: SpecialRule = {
  name: "Furious Charge",
  summary: "+1 Strength when charging.",
  actsIn: ["fighting"],
  onWeapon: "melee",
  strength: ({ charging }) => (charging ? 1 : 0),
};

export const Hatred: SpecialRule = {
  name: "Hatred",
  summary: "Re-rolls misses in melee, in a round that the unit began unlocked.",
  actsIn: ["fighting"],
  takes: "foe",
  onWeapon: "melee",
  attack(attack, { fresh }) {
    if (fresh) grantReroll(attack.hit, "failures", "Hatred re-rolls misses");
  },
};

export const PreferredEnemy: SpecialRule = {
  name: "Preferred Enemy",
  summary: "Re-rolls 1s to hit and to wound, in melee and shooting.",
  actsIn: ["fighting", "firing"],
  takes: "foe",
  wholeUnit: true,
  onWeapon: "any",
  attack(attack) {
    for (const die of [attack.hit, attack.wound]) grantReroll(die, "ones", "Preferred Enemy re-rolls 1s");
  },
};

export const TwinLinked: SpecialRule = {
  name: "Twin-linked",
  summary: "A ranged weapon re-rolls misses. A Blast re-rolls its scatter, and a Template its failed wounds.",
  actsIn: ["firing"],
  onWeapon: "ranged",
  attack(attack, { melee }) {
    if (melee) return;
    // Rules apply in alphabetical order, so Template has been seen.
    if (attack.marker === "template") grantReroll(attack.wound, "failures", "Twin-linked re-rolls failures");
    else grantReroll(attack.hit, "failures", "Twin-linked re-rolls misses");
  },
};

export const Poisoned: SpecialRule = {
  name: "Poisoned",
  summary:
    "Wounds on its roll (4+ if bare) where that is better. In melee, re-rolls failed wounds if Strength is above Toughness (edition 6: or equal).",
  aliases: ["Poison"],
  actsIn: ["fighting", "firing"],
  takes: "roll",
  defaultRoll: 4,
  onWeapon: "any",
  attack(attack, { melee, target, poisonRerollLead }, rule) {
    woundOn(attack, target.has(GargantuanCreature) ? 6 : rule.roll, "Poisoned");
    if (melee && attack.strength - target.toughness >= poisonRerollLead) {
      grantReroll(attack.wound, "failures", "Poisoned re-rolls failures");
    }
  },
};

export const Fleshbane: SpecialRule = {
  name: "Fleshbane",
  summary: "Wounds on 2+.",
  actsIn: ["fighting", "firing"],
  onWeapon: "any",
  attack: (attack) => woundOn(attack, 2, "Fleshbane"),
};

export const Rending: SpecialRule = {
  name: "Rending",
  summary: "A 6 to wound always wounds, at AP2. A 6 against armour adds D3.",
  actsIn: ["fighting", "firing"],
  onWeapon: "any",
  attack(attack) {
    rend(attack, "Rending");
    againstArmour(attack, "Rending", { rends: true });
  },
};

export const Shred: SpecialRule = {
  name: "Shred",
  summary: "Re-rolls failed wounds.",
  actsIn: ["fighting", "firing"],
  onWeapon: "any",
  attack: (attack) => grantReroll(attack.wound, "failures", "Shred re-rolls failures"),
};

export const Smash: SpecialRule = {
  name: "Smash",
  summary: "Melee attacks are AP2. Smash Attack lets the model trade them.",
  actsIn: ["fighting"],
  onWeapon: "melee",
  attack(attack) {
    attack.ap = Math.min(attack.ap, 2);
  },
};

export const SmashAttack: SpecialRule = {
  name: "Smash Attack",
  summary:
    "A model may swap all its attacks for one at double Strength, which re-rolls against armour (edition 6: for half its Attacks).",
  policy: "A model makes a Smash Attack where that takes more wounds on average.",
  aliases: ["Smash Attacks"],
  actsIn: ["fighting"],
  rules: ["Smash"],
  swap: { s: "x2", rules: ["Tank Hunters"] },
};

export const InstantDeath: SpecialRule = {
  name: "Instant Death",
  summary: "An unsaved wound takes all of a model's wounds, with no Feel No Pain.",
  actsIn: ["fighting", "firing"],
  onWeapon: "any",
  attack(attack) {
    attack.instantDeath = true;
  },
};

export const IgnoresCover: SpecialRule = {
  name: "Ignores Cover",
  summary: "A ranged weapon allows no cover save.",
  actsIn: ["firing"],
  onWeapon: "ranged",
  attack(attack) {
    attack.ignoresCover = true;
  },
};

export const MonsterHunter: SpecialRule = {
  name: "Monster Hunter",
  summary: "The unit re-rolls failed wounds against Monstrous Creatures.",
  aliases: ["Monster Hunters"],
  actsIn: ["fighting", "firing"],
  wholeUnit: true,
  attack({ wound }, { target }) {
    if (target.has(MonstrousCreature)) grantReroll(wound, "failures", "Monster Hunter re-rolls failures");
  },
};
