import type { SpecialRule } from "./rule.js";

export const Fear: SpecialRule = {
  name: "Fear",
  summary: "Each round, enemy units in the fight pass a Leadership test or are WS 1. Not in edition 3.",
  actsIn: ["fighting"],
};

export const Fearless: SpecialRule = {
  name: "Fearless",
  summary: "Takes no Fear test and no Morale check. It does not prevent an Instability test.",
  actsIn: ["fighting"],
  wholeUnit: true,
};

export const Stubborn: SpecialRule = {
  name: "Stubborn",
  summary: "No penalty on Morale checks. It does not help an Instability test.",
  actsIn: ["fighting"],
  wholeUnit: true,
};

export const KnowNoFear: SpecialRule = {
  name: "And They Shall Know No Fear",
  summary: "Takes no Fear test, regroups without a test, and stays locked unharmed when a Sweeping Advance catches it.",
  aliases: ["ATSKNF"],
  actsIn: ["fighting"],
};

export const Zealot: SpecialRule = {
  name: "Zealot",
  summary: "The whole unit is Fearless and has Hatred.",
  actsIn: [],
  rules: ["Fearless", "Hatred"],
  wholeUnit: true,
};

export const SlowAndPurposeful: SpecialRule = {
  name: "Slow and Purposeful",
  summary: "The unit makes no Sweeping Advance, Run or Overwatch.",
  actsIn: ["fighting", "manoeuvring"],
  rules: ["Relentless"],
};

export const NoSweepingAdvance: SpecialRule = {
  name: "No Sweeping Advance",
  summary: "The unit makes no Sweeping Advance, as in Terminator armour.",
  actsIn: ["fighting"],
};

export const MobRule: SpecialRule = {
  name: "Mob Rule",
  summary:
    "If every model has it, a failed Morale or Pinning test brings a D6. It passes on a 1 if locked; on 2 or 3 with a character, or 4 to 6 with ten models, it passes and takes D6 S4 AP- hits.",
  policy: "Mob Rule's hits fall in casualty order, and not at random.",
  actsIn: ["fighting", "manoeuvring"],
};

export const AncientDoom: SpecialRule = {
  name: "Ancient Doom",
  summary: "The unit takes Fear tests at -1 while it fights Daemons of Slaanesh.",
  actsIn: ["fighting"],
  rules: ["Hatred (Daemons of Slaanesh)"],
};

export const Crusader: SpecialRule = {
  name: "Crusader",
  summary: "The unit adds D3 to its totals in a Sweeping Advance, and Runs on the higher of two dice.",
  actsIn: ["fighting", "manoeuvring"],
};

export const SkullsForTheSkullThrone: SpecialRule = {
  name: "Skulls for the Skull Throne!",
  summary: "The model issues and accepts challenges whenever it can.",
  actsIn: ["fighting"],
  challenges: "neverRefuses",
};
