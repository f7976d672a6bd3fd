import type { SpecialRule } from "./rule.js";

export const MonstrousCreature: SpecialRule = {
  name: "Monstrous Creature",
  summary: "Unwieldy does not slow it.",
  actsIn: ["fighting"],
  brings: ["Smash", "Hammer of Wrath", "Fear", "Move Through Cover", "Relentless"],
};

/** Each unit type, with the modelled rules that it brings. */
export const UNIT_TYPES: Readonly<Record<string, readonly string[]>> = {
  Infantry: [],
  Beast: ["Move Through Cover", "Fleet"],
  Cavalry: ["Hammer of Wrath", "Fleet"],
  Bike: ["Hammer of Wrath", "Relentless"],
  Jetbike: ["Hammer of Wrath", "Relentless"],
  "Jump Infantry": ["Hammer of Wrath", "Deep Strike"],
  "Jet Pack Infantry": ["Deep Strike", "Relentless"],
  "Jet Pack Cavalry": ["Hammer of Wrath", "Fleet", "Deep Strike"],
  "Monstrous Creature": ["Monstrous Creature"],
  "Flying Monstrous Creature": ["Monstrous Creature", "Deep Strike"],
};
