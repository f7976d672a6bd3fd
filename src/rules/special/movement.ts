import type { SpecialRule } from "./rule.js";

export const MoveThroughCover: SpecialRule = {
  name: "Move Through Cover",
  summary:
    "Takes no wound for landing in difficult terrain, rolls 3D6 to move through it, and in edition 7 is not slowed charging through it.",
  actsIn: ["deep-strike", "charging"],
};

export const DeepStrike: SpecialRule = {
  name: "Deep Strike",
  summary: "May arrive by Deep Strike. A deep-strike scenario takes that for granted.",
  actsIn: ["deep-strike"],
};

export const Fleet: SpecialRule = {
  name: "Fleet",
  summary: "Re-rolls any of its dice to Run or to charge, if the whole unit has it.",
  actsIn: ["charging"],
};

export const EreWeGo: SpecialRule = {
  name: "'Ere We Go!",
  summary: "Re-rolls one die to charge.",
  actsIn: ["charging"],
};

export const Relentless: SpecialRule = {
  name: "Relentless",
  summary: "Fires as if it had not moved, and can charge after firing any weapon.",
  actsIn: ["manoeuvring"],
};

export const BoundingLeap: SpecialRule = {
  name: "Bounding Leap",
  summary: 'Runs 3" further.',
  actsIn: ["manoeuvring"],
};

export const Acrobatic: SpecialRule = {
  name: "Acrobatic",
  summary:
    'Runs and charges 3" further, if the whole unit has it, and keeps its Initiative when it charges through cover.',
  actsIn: ["charging"],
  rules: ["Assault Grenades"],
};

export const BansheeMask: SpecialRule = {
  name: "Banshee Mask",
  summary: "No Overwatch can be fired at the unit.",
  aliases: ["Banshee Masks"],
  actsIn: ["manoeuvring"],
  rules: ["Fear"],
};
