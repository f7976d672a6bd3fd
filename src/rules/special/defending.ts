import type { SpecialRule } from "./rule.js";

export const FeelNoPain: SpecialRule = {
  name: "Feel No Pain",
  summary: "Cancels an unsaved wound on its roll (5+ if bare), but not Instant Death.",
  aliases: ["FNP"],
  actsIn: ["fighting", "under-fire", "instability", "deep-strike"],
  takes: "roll",
  defaultRoll: 5,
  defence(defence, rule) {
    defence.feelNoPain = Math.min(defence.feelNoPain, rule.roll);
  },
};

export const EternalWarrior: SpecialRule = {
  name: "Eternal Warrior",
  summary: "Instant Death takes only one wound.",
  actsIn: ["fighting", "under-fire"],
  defence(defence) {
    defence.eternalWarrior = true;
  },
};

export const Shrouded: SpecialRule = {
  name: "Shrouded",
  summary: "Cover save 2 better, so 5+ in the open.",
  actsIn: ["under-fire"],
  wholeUnit: true,
};

export const Stealth: SpecialRule = {
  name: "Stealth",
  summary: "Cover save 1 better, so 6+ in the open.",
  actsIn: ["under-fire"],
  wholeUnit: true,
};
