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
