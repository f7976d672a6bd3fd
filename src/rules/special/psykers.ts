import type { SpecialRule } from "./rule.js";

export const FlickeringFire: SpecialRule = {
  name: "Flickering Fire",
  summary:
    'A witchfire of cost 1, 2 or 3 that fires 2D6, 3D6 or 4D6 shots at 24", S5 AP4, with Soul Blaze and Warpflame.',
  aliases: ["Flickering Fire of Tzeentch"],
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
