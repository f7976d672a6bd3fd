import type { SpecialRule } from "./rule.js";

export const Daemon: SpecialRule = {
  name: "Daemon",
  summary: "A 5+ invulnerable save.",
  actsIn: ["fighting", "under-fire", "deep-strike"],
  rules: ["Fear"],
  atLeast: { inv: "5+" },
};

export const DaemonicInstability: SpecialRule = {
  name: "Daemonic Instability",
  summary:
    "Takes an Instability test in place of a Morale check, and no Fear test. Every model of the unit must have it.",
  aliases: ["Instability"],
  actsIn: ["fighting", "under-fire", "instability"],
};

export const DaemonOfKhorne: SpecialRule = {
  name: "Daemon of Khorne",
  summary: "A Daemon of the Blood God.",
  actsIn: [],
  rules: ["Daemon", "Furious Charge", "Hatred (Daemons of Slaanesh)"],
};

export const DaemonOfSlaanesh: SpecialRule = {
  name: "Daemon of Slaanesh",
  summary: 'A Daemon of the Dark Prince. The unit Runs 3" further, or 6" if it is Cavalry.',
  actsIn: [],
  rules: ["Daemon", "Rending", "Fleet", "Hatred (Daemons of Khorne)"],
};

export const DaemonOfNurgle: SpecialRule = {
  name: "Daemon of Nurgle",
  summary: "A Daemon of the Plague God.",
  actsIn: [],
  rules: ["Daemon", "Shrouded", "Slow and Purposeful", "Defensive Grenades", "Hatred (Daemons of Tzeentch)"],
};

export const DaemonOfTzeentch: SpecialRule = {
  name: "Daemon of Tzeentch",
  summary: "Re-rolls saving throws of 1, of any kind.",
  actsIn: ["fighting", "under-fire", "deep-strike"],
  rules: ["Daemon", "Hatred (Daemons of Nurgle)"],
  defence(defence, rule) {
    defence.rerollsOnes = rule.text;
  },
};

export const IconOfChaos: SpecialRule = {
  name: "Icon of Chaos",
  summary:
    '+1 to its side\'s combat result. Daemons that Deep Strike within 6" of it do not scatter (same god) or scatter D6".',
  aliases: ["Icon"],
  actsIn: ["fighting"],
  wholeUnit: true,
};
