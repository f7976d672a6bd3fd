import type { SpecialRule } from "./rule.js";

export const Split: SpecialRule = {
  name: "Split",
  summary: "Each model lost in a phase creates two Blue Horrors at its end.",
  actsIn: ["fighting", "under-fire"],
};

export const SplitAgain: SpecialRule = {
  name: "Split Again",
  summary: "Each model lost in a phase creates one base of Brimstone Horrors at its end.",
  actsIn: ["fighting", "under-fire"],
};

export const BlueHorrors: SpecialRule = {
  name: "Blue Horrors",
  summary: "Each model slain in melee makes a counter: one S2 AP- hit after Initiative 1. Split replaced it.",
  aliases: ["Blue Horrors counters"],
  actsIn: ["fighting"],
};

export const MagicMadeManifest: SpecialRule = {
  name: "Magic Made Manifest",
  summary: "The unit makes 1 warp charge, 2 from 11 models and 3 from 16.",
  actsIn: ["fighting", "under-fire", "psychic"],
};

export const MagesOffspring: SpecialRule = {
  name: "Mage's Offspring",
  summary: "The unit makes 1 warp charge, or 2 from 11 models.",
  aliases: ["Magic's Offspring"],
  actsIn: ["fighting", "under-fire", "psychic"],
};

export const BrotherhoodOfSorcerers: SpecialRule = {
  name: "Brotherhood of Sorcerers",
  summary: "The unit makes 1 warp charge.",
  aliases: ["Brotherhood of Psykers"],
  actsIn: ["fighting", "under-fire", "psychic"],
};
