import type { SpecialRule } from "./rule.js";

export const GrimoireOfTrueNames: SpecialRule = {
  name: "Grimoire of True Names",
  summary: "Its bearer can change a Daemon unit's invulnerable save each turn, but never its own.",
  aliases: ["Grimoire"],
  actsIn: ["manoeuvring"],
  artefact: true,
};
