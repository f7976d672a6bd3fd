import { LIMITS } from "../../input/limits.js";
import { fold } from "../../input/names.js";
import { InputError } from "../../input/problem.js";
import { buildArmy } from "../../list/build.js";
import { COMBINED_ARMS } from "../../list/detachments.js";
import type { ListUnit } from "../../list/list.js";
import type { EditionNumber } from "../../rules/editions.js";
import { listed } from "../../rules/words.js";
import { sumBy } from "../../stats/sum.js";
import type { Army } from "../../units/sources.js";
import { costOf, entryOf } from "./costs.js";

/** Units by labels of their own. One whose label is already in the army takes that unit's place. */
type Purchase = Record<string, ListUnit>;

interface Opposing {
  name: string;
  aliases: string[];
  about: string;
  /** In the order that they are made. Those that the points left do not cover are passed over. */
  purchases: Purchase[];
}

const unit = (name: string, models?: number, ...upgrades: (string | [count: number, name: string])[]): ListUnit => ({
  unit: name,
  ...(models && { models }),
  upgrades: upgrades.map((each) => (typeof each === "string" ? { name: each } : { name: each[1], count: each[0] })),
});

const rhino = unit("Rhino");
const meltas = unit("Tactical Squad", 10, "Meltagun", "Multi-melta");
const plasmas = unit("Tactical Squad", 10, "Plasma Gun", "Grav-cannon");
const bikes = (models: number): ListUnit => unit("Scatter Laser Windriders", models);
const farseer = unit("Farseer", 1, "Skyrunner");
const wraiths = unit("Canoptek Wraiths", 5, [5, "Whip Coils"]);
const destroyers = unit("Destroyers", 4, "Heavy Destroyer");
const mob = (models: number, ...more: string[]): ListUnit =>
  unit("Ork Boyz", models, "Boss Nob", "Power Klaw", ...more);

export const OPPOSING: readonly Opposing[] = [
  {
    name: "Space Marines",
    aliases: ["Marines", "Marines in Rhinos", "SM"],
    about: "Tactical Squads in Rhinos, with Grav Centurions and a Stormtalon",
    purchases: [
      { first: unit("Tactical Squad", 5) },
      { second: unit("Tactical Squad", 5) },
      { leader: unit("Captain") },
      { firstRhino: rhino },
      { secondRhino: rhino },
      { first: meltas },
      { second: plasmas },
      { leader: unit("Captain", 1, "Power Fist", "Artificer Armour") },
      { dreadnought: unit("Dreadnought", 1, "Assault Cannon") },
      { third: meltas, thirdRhino: rhino },
      { centurions: unit("Grav Centurions", 3) },
      { librarian: unit("Librarian", 1, "Mastery Level 2") },
      { flyer: unit("Stormtalon Gunship", 1, "Skyhammer Missile Launcher") },
      { fourth: plasmas, fourthRhino: rhino },
      { terminators: unit("Terminator Assault Squad", 5) },
      { raider: unit("Land Raider", 1, "Multi-melta") },
      { moreCenturions: unit("Grav Centurions", 3) },
      { fifth: unit("Tactical Squad", 5) },
      { first: unit("Tactical Squad", 10, "Meltagun", "Multi-melta", "Power Fist") },
      { leader: unit("Captain", 1, "Power Fist", "Artificer Armour", "Storm Shield") },
      { second: unit("Tactical Squad", 10, "Plasma Gun", "Grav-cannon", "Power Sword") },
    ],
  },
  {
    name: "Eldar",
    aliases: ["Eldar jetbikes", "Jetbikes", "Craftworlds"],
    about: "scatter laser jetbikes and Farseers, with a Wraithknight",
    purchases: [
      { first: unit("Windriders", 3) },
      { second: unit("Windriders", 3) },
      { leader: farseer },
      { first: bikes(3) },
      { second: bikes(3) },
      { third: bikes(3) },
      { fourth: bikes(3) },
      { knight: unit("Wraithknight") },
      { first: bikes(5), second: bikes(5) },
      { banshees: unit("Howling Banshees", 8, "Exarch", "Executioner") },
      { third: bikes(5), fourth: bikes(5) },
      { fifth: bikes(5) },
      { seer: farseer },
      { sixth: unit("Windriders", 6, [6, "Shuriken Cannon"]) },
      { knight: unit("Wraithknight", 1, "Two Scatter Lasers") },
      { moreBanshees: unit("Howling Banshees", 8, "Exarch", "Executioner") },
    ],
  },
  {
    name: "Necrons",
    aliases: ["Necron"],
    about: "Warriors and Immortals, with Wraiths and Destroyers",
    purchases: [
      { first: unit("Immortals", 5) },
      { second: unit("Immortals", 5) },
      { leader: unit("Overlord") },
      { first: unit("Necron Warriors", 10) },
      { wraiths: unit("Canoptek Wraiths", 3) },
      { leader: unit("Overlord", 1, "Warscythe", "Phase Shifter") },
      { destroyers },
      { second: unit("Immortals", 10) },
      { wraiths },
      { third: unit("Necron Warriors", 15) },
      { cryptek: unit("Cryptek") },
      { first: unit("Necron Warriors", 15) },
      { moreWraiths: wraiths },
      { fourth: unit("Immortals", 10, "Tesla Carbine") },
      { fifth: unit("Necron Warriors", 15) },
      { sixth: unit("Necron Warriors", 10) },
    ],
  },
  {
    name: "Orks",
    aliases: ["Horde", "Ork horde", "Ork"],
    about: "a horde of Boyz with power klaws, and Lootas",
    purchases: [
      { first: unit("Ork Boyz", 10) },
      { second: unit("Ork Boyz", 10) },
      { leader: unit("Warboss") },
      { first: mob(20) },
      { second: mob(20) },
      { leader: unit("Warboss", 1, "Power Klaw", "'Eavy Armour") },
      { lootas: unit("Lootas", 10) },
      { first: mob(30), second: mob(30) },
      { painboy: unit("Painboy") },
      { third: mob(30, "Shootas") },
      { moreLootas: unit("Lootas", 10) },
      { fourth: mob(30) },
      { fifth: mob(30, "Shootas") },
      { yetMoreLootas: unit("Lootas", 10) },
      { sixth: mob(30) },
    ],
  },
];

export const OPPOSING_NOTE =
  "The built-in armies are model-written lists from the library, bought to the same points. They are not tournament lists, and have no formations.";

export const SIMPLE_PLAYERS = "These are the odds between simple players, and not a tournament forecast.";

/** Every army above can spend this much in one detachment. */
const POINTS_A_DETACHMENT = 2_100;

/** Makes the purchases that fit, and then spends what is left on models, for the squad that has most room. */
function detachmentOf({ purchases }: Opposing, points: number, mostUnits: number): ListUnit[] {
  const fits = (units: ListUnit[]): boolean => units.length <= mostUnits && sumBy(units, costOf) <= points;
  let [bought] = purchases;
  for (const more of purchases) if (fits(Object.values({ ...bought, ...more }))) bought = { ...bought, ...more };
  let units = Object.values(bought);
  for (;;) {
    const fullness = (each: ListUnit): number => (each.models ?? 1) / (entryOf(each)?.maxModels ?? 1);
    const grown = units
      .filter((each) => fullness(each) < 1 && each.models !== 1)
      .sort((a, b) => fullness(a) - fullness(b))
      .map((each) => units.with(units.indexOf(each), { ...each, models: (each.models ?? 1) + 1 }))
      .find(fits);
    if (!grown) return units;
    units = grown;
  }
}

function armyOf(opposing: Opposing, points: number, edition: EditionNumber): Army {
  const count = Math.max(1, Math.ceil(points / POINTS_A_DETACHMENT));
  const units = Array.from({ length: count }, (_, index) =>
    detachmentOf(opposing, points / count, LIMITS.deployedPerSide / count).map((each) =>
      index === 0 ? each : { ...each, detachment: `${COMBINED_ARMS.name} ${index + 1}` },
    ),
  );
  return buildArmy({ name: opposing.name, units: units.flat() }, { edition });
}

/** The built-in army's own name, if the text is one of its names. */
export const opposingNamed = (text: string): string | undefined =>
  OPPOSING.find(({ name, aliases }) => [name, ...aliases].some((each) => fold(each) === fold(text)))?.name;

/** A built-in army of at most so many points, or of one squad if they buy none. Throws `InputError` for an unknown name. */
export function opposingArmy(name: string, points: number, edition: EditionNumber = 7): Army {
  const opposing = OPPOSING.find((each) => each.name === opposingNamed(name));
  if (opposing) return armyOf(opposing, points, edition);
  throw new InputError(`there is no built-in army "${name}". Choose from ${listed(OPPOSING.map((each) => each.name))}`);
}

export const opposingArmies = (points: number, edition: EditionNumber = 7): Army[] =>
  OPPOSING.map((opposing) => armyOf(opposing, points, edition));
