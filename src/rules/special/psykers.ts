import { aura } from "./conditions.js";
import type { SpecialRule } from "./rule.js";

export const FlickeringFire: SpecialRule = {
  name: "Flickering Fire",
  summary:
    'A witchfire of cost 1, 2 or 3 that fires 2D6, 3D6 or 4D6 shots at 24", S5 AP4, with Soul Blaze and Warpflame.',
  aliases: ["Flickering Fire of Tzeentch"],
  actsIn: ["manoeuvring"],
  knows: ["Flickering Fire"],
};

function rollsOn(discipline: string): SpecialRule {
  const summary = `A psyker may roll its powers on the ${discipline} table.`;
  return { name: `${discipline} Discipline`, summary, actsIn: ["manoeuvring"], discipline };
}

export const BiomancyDiscipline = rollsOn("Biomancy");
export const ChangeDiscipline = rollsOn("Change");
export const DivinationDiscipline = rollsOn("Divination");
export const ExcessDiscipline = rollsOn("Excess");
export const HiveMindDiscipline = rollsOn("Hive Mind");
export const MaleficDiscipline = rollsOn("Malefic");
export const PlagueDiscipline = rollsOn("Plague");
export const PyromancyDiscipline = rollsOn("Pyromancy");
export const RunesOfFateDiscipline = rollsOn("Runes of Fate");
export const SancticDiscipline = rollsOn("Sanctic");
export const TelekinesisDiscipline = rollsOn("Telekinesis");
export const TelepathyDiscipline = rollsOn("Telepathy");

export const PatronageOfTheDarkGods: SpecialRule = {
  name: "Patronage of the Dark Gods",
  summary: "A psyker may make all its rolls on its god's table.",
  actsIn: ["manoeuvring"],
};

export const AdamantiumWill: SpecialRule = {
  name: "Adamantium Will",
  summary: "+1 to Deny the Witch against powers that target the unit.",
  actsIn: ["psychic"],
};

export const CollarOfKhorne: SpecialRule = {
  name: "Collar of Khorne",
  summary: "+2 to Deny the Witch against powers that target the unit.",
  actsIn: ["psychic"],
};

export const TheAegis: SpecialRule = {
  name: "The Aegis",
  summary: "Re-rolls 1s to Deny the Witch against powers that target the unit.",
  aliases: ["Aegis"],
  actsIn: ["psychic"],
};

export const PsykOutGrenades: SpecialRule = {
  name: "Psyk-out Grenades",
  summary: "Psykers that charge the unit while it is unlocked gain no Attacks for charging.",
  actsIn: ["fighting"],
};

export const PurityOfSpirit: SpecialRule = {
  name: "Purity of Spirit",
  summary: "Sanctic powers bring Perils only on two 6s, and not on any double.",
  actsIn: ["manoeuvring"],
};

export const PsychicHood: SpecialRule = {
  name: "Psychic Hood",
  summary: 'Its unit may Deny the Witch in place of a friend within 12".',
  actsIn: ["manoeuvring"],
};

export const BrassCollar: SpecialRule = {
  name: "Brass Collar of Bloody Vengeance",
  summary: 'Enemy psykers within 12" suffer Perils on any double.',
  actsIn: ["manoeuvring"],
  rules: [CollarOfKhorne.name],
};

const unnerving = (name: string, by: number): SpecialRule => ({
  name,
  summary: `Enemy psykers within 12" have -${by} Leadership.`,
  ...aura(name, 12, "enemies", { bonus: { ld: -by }, to: ({ isPsyker }) => isPsyker }),
});

export const DisruptiveSong = unnerving("Disruptive Song", 1);
export const ShadowInTheWarp = unnerving("Shadow in the Warp", 3);

export const TwoHeadsOfFate: SpecialRule = {
  name: "The Two Heads of Fate",
  summary:
    "Knows all of Change. One head also rolls on Pyromancy, Divination and Malefic, and the other on Telepathy, Biomancy and Malefic. It uses one head a turn.",
  aliases: ["Two Heads of Fate"],
  actsIn: ["manoeuvring"],
  knows: [
    "Flickering Fire",
    "Tzeentch's Firestorm",
    "Bolt of Change",
    "Tzeentch's Warpflare",
    "Boon of Flame",
    "Infernal Gateway",
    "Prismatic Gaze",
  ],
  heads: [
    ["Pyromancy", "Divination", "Malefic"],
    ["Telepathy", "Biomancy", "Malefic"],
  ],
};

export const StaffOfTomorrow: SpecialRule = {
  name: "Staff of Tomorrow",
  summary: "Once in each of its side's turns, re-rolls the Grimoire's die or one die of a Psychic test.",
  policy:
    "The Staff of Tomorrow's re-roll goes to the Grimoire, or else to a Psychic test that is one charge short, and never to a save or a Grounded test.",
  actsIn: ["fighting", "under-fire", "manoeuvring"],
};

export const WarpContradiction: SpecialRule = {
  name: "Warp Contradiction",
  summary: "Once a turn, the psyker may turn all the dice of a Psychic test to their opposite faces.",
  actsIn: ["manoeuvring"],
};

export const ScrollsOfSorcery: SpecialRule = {
  name: "Scrolls of Sorcery",
  summary: "In each Psychic phase, casts one random power with no test. It can be denied.",
  actsIn: ["manoeuvring"],
};

export const SpellSyphon: SpecialRule = {
  name: "Spell Syphon",
  summary:
    'Each power that the enemy manifests adds a warp charge to the next pool on a 6, if a friendly psyker is within 12".',
  actsIn: ["manoeuvring"],
};

export const LordOfTorment: SpecialRule = {
  name: "Lord of Torment",
  summary: "D3 more warp charge after a turn in which an enemy unit failed a Morale check.",
  actsIn: ["manoeuvring"],
};

export const Ghosthelm: SpecialRule = {
  name: "Ghosthelm",
  summary: "The psyker spends a warp charge to cancel a wound from Perils of the Warp.",
  actsIn: ["manoeuvring"],
};

export const RunesOfTheFarseer: SpecialRule = {
  name: "Runes of the Farseer",
  summary: "Once a phase, the psyker re-rolls any dice of a Psychic test.",
  policy: "Runes of the Farseer re-roll the failed dice of the first Psychic test that fails.",
  actsIn: ["manoeuvring"],
};

export const EndlessGrimoire: SpecialRule = {
  name: "The Endless Grimoire",
  summary: "A Warlord that makes all its rolls on Change knows all of that table.",
  policy:
    "The Endless Grimoire works only for the Warlord, and above Mastery Level 1 only with Patronage of the Dark Gods.",
  aliases: ["Endless Grimoire"],
  actsIn: ["manoeuvring"],
  artefact: true,
};
