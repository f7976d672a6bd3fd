import type { EditionNumber } from "../../rules/editions.js";
import { Daemon } from "../../rules/special/daemons.js";
import { IndependentCharacter } from "../../rules/special/defending.js";
import { GODS } from "../../rules/special/foes.js";
import { isOfType } from "../../rules/special/unit-types.js";
import type { Unit } from "../../rules/unit.js";
import { countModels } from "../../rules/unit.js";
import type { LibraryEntry } from "../../units/library/entries.js";
import { LIBRARY } from "../../units/library/entries.js";
import type { UnitFields } from "../../units/schema.js";
import { anyModelHas } from "../sides.js";

/** How a player would field a unit that a study names and says no more about. These are policies, and model-written. */

const GREATER = ["Greater Reward", "Greater Reward"];
const PRINCE = ["Daemonic Flight", "Warp-forged Armour"];
const ML3 = "Mastery Level 3";

/** The upgrades without which these units were seldom seen, by the library's names. */
export const USUAL_UPGRADES: Readonly<Record<string, string[]>> = {
  "Bloodthirster of Insensate Rage": GREATER,
  "Bloodthirster of Unfettered Fury": GREATER,
  "Wrath of Khorne Bloodthirster": GREATER,
  "Lord of Change": [ML3, ...GREATER, "Staff of Change"],
  "Great Unclean One": [ML3, ...GREATER],
  "Keeper of Secrets": [ML3, ...GREATER],
  "Daemon Prince of Khorne": [...PRINCE, ...GREATER, "Axe of Khorne"],
  "Daemon Prince of Tzeentch": [...PRINCE, ML3, ...GREATER, "Staff of Change"],
  "Daemon Prince of Nurgle": [...PRINCE, ML3, "Greater Reward", "Balesword"],
  "Daemon Prince of Slaanesh": [...PRINCE, ML3, "Greater Reward", "Lash of Despair"],
  "Herald of Khorne": ["Juggernaut", "Exalted Locus of Wrath", "Axe of Khorne"],
  "Herald of Tzeentch": [ML3, "Exalted Locus of Conjuration"],
  "Herald of Nurgle": ["Greater Locus of Fecundity", "Greater Etherblade"],
  "Herald of Slaanesh": ["Steed of Slaanesh", "Exalted Locus of Beguilement", "Greater Etherblade"],
  "Tactical Squad": ["Meltagun", "Melta Bombs"],
  "Assault Squad": ["Jump Packs", "Melta Bombs"],
  "Terminator Squad": ["Assault Cannon"],
  "Grey Knights Strike Squad": ["Psycannon", "Nemesis Daemon Hammer"],
  "Guard Infantry Squad": ["Meltagun"],
  "Thunderwolf Cavalry": ["Storm Shield", "Power Fist"],
  Captain: ["Power Fist", "Storm Shield"],
  Librarian: ["Mastery Level 2"],
  "Ork Boyz": ["Boss Nob", "Power Klaw"],
  Warboss: ["Power Klaw", "'Eavy Armour"],
  Farseer: ["Skyrunner"],
  Overlord: ["Warscythe"],
  "Canoptek Wraiths": ["Whip Coils"],
  Riptide: ["Ion Accelerator", "Stimulant Injector"],
};

/** A squad that goes with a character or a transport is of the size that costs most nearly this. */
const SQUAD_POINTS = 140;

export const isIndependent = (unit: Unit): boolean =>
  countModels(unit) === 1 && anyModelHas(unit, IndependentCharacter);

/** A Daemon's god, or any other unit's army. A character joins only a unit with the same. */
export const allegianceOf = (unit: Unit): string | undefined =>
  unit.faction ?? GODS.find((god) => anyModelHas(unit, god))?.name.replace("Daemon of ", "");

/** The built-in squad that a character would join or a transport would carry, if it is either and there is one. */
export function squadFor(unit: Unit, edition: EditionNumber): UnitFields | undefined {
  const [model] = unit.models;
  const carries = countModels(unit) === 1 && !model.type.includes("Flyer") ? (unit.capacity ?? 0) : 0;
  if (!carries && !isIndependent(unit)) return undefined;
  const isFast = !carries && isOfType("fast", model);
  const squads = LIBRARY.filter(
    ({ faction, editions, slot, minModels, points }) =>
      faction === allegianceOf(unit) &&
      editions.includes(edition) &&
      points !== undefined &&
      (slot === "Troops" || slot === "Fast Attack") &&
      minModels > 1 &&
      minModels <= (carries || minModels),
  );
  const keepsPace = (entry: LibraryEntry): boolean => isOfType("fast", entry.model) === isFast;
  const squad = squads.find(keepsPace) ?? (carries ? undefined : squads[0]);
  if (!squad) return undefined;
  const { name, minModels, maxModels, points = 0, pointsPerModel = 1 } = squad;
  const wanted = minModels + Math.max(0, Math.round((SQUAD_POINTS - points) / pointsPerModel));
  return { unit: name, library: true, models: Math.min(wanted, maxModels, carries || maxModels) };
}

/** Whether a unit can strike a blow in close combat. */
export const fightsInMelee = ({ models }: Unit): boolean => models.some(({ profile }) => profile.ws !== undefined);

export const codexOf = (unit: Unit): string | undefined =>
  unit.faction ?? (anyModelHas(unit, Daemon) ? "Chaos Daemons" : undefined);
