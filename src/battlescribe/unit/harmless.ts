import { NOT_MODELLED } from "../../units/library/not-modelled.js";
import { wordsOf } from "../selection.js";

/** No game is played at night, and no terrain is water. */
const NIGHT_AND_WATER = ["Night Vision", "Blacksun Filter", "Searchlight", "Amphibious"];
/** Every unit can see every other, and a transport has one unit, which leaves from any side. */
const SIGHT_AND_DOORS = ["Homing", "Access Points", "Transport Ramp"];
/** No vehicle Tank Shocks or Rams, and no Zooming Flyer goes Flat Out. */
const MOVES_NOT_MADE = ["Thunderblitz", "Crushing Weight", "Deff Rolla", "Supersonic"];
/** These are for the dogfights, boarding actions and buildings of other books. */
const OTHER_GAMES = ["Special Manoeuvres", "High Altitude Fighter", "Void Hardened Armour", "Wrecker"];
/** Only Infantry on foot can be carried, and nothing is towed. */
const CARGO = [
  "Rear Grapples",
  "Sky Lift",
  "Thunderhawk Transporter",
  "Gargoyle Brood",
  "Artillery Tractor",
  "Gun Deployment",
];
/** These only pass on orders. An officer lists the rule that gives them. */
const RELAYS = ["Vox-caster", "Mobile Command Vehicle"];
/** Its unit type or its weapon's profiles already give the model these. */
const ALREADY_GIVEN = ["Invincible Behemoth", "Special Issue Ammunition", "Icarus Stormcannon Array"];
/** These say what an army may take, or who may join whom. */
const CHOOSING = [
  ...["Relic of the Armoury", "Mounted Assault", "Raiding Tactics", "Chain of Command", "The Dok is in!"],
  ...["Master of the Devastator Company", "Boss of the Red Skull Kommandos", "Friend of the Tau"],
];
const ARMY_LIST = [
  ...[
    "Warlord",
    "Compulsory",
    "Support Unit",
    "Support Squad",
    "Master of the Legion",
    "Unique",
    "Daemonic Rewards",
    "Formation Restrictions",
  ],
  ...["Standard Wargear", "Additional Wargear", "Wargear", "On Foot", "None", "Psyker", "Character"],
  ...["HQ", "Troops", "Elites", "Fast Attack", "Heavy Support", "HQ Battlefield Role", "Random Attacks"],
];
/** The file's stat line already shows what these do. */
const IN_THE_STAT_LINE = [
  ...[
    "Power Armour",
    "Flak Armour",
    "Carapace Armour",
    "Scout Armour",
    "Combat Armour",
    "Recon Armour",
    "'Eavy Armour",
  ],
  ...["Jump Unit", "Veteran Sergeant", "Chapter Master"],
];

const BOOKKEEPING =
  /playtest|warlord traits|of the warlord|unit composition|restrictions?$|^transport capacity|^none\b/i;

const keyOf = (name: string): string => wordsOf(name.replace(/\(.*|\bfor (the )?(mob|squad|unit)$/i, "")).join("");

const HARMLESS = new Set(
  [
    ...NOT_MODELLED.filter(({ matters }) => !matters).map(({ name }) => name),
    ...[NIGHT_AND_WATER, SIGHT_AND_DOORS, MOVES_NOT_MADE, OTHER_GAMES, CARGO, RELAYS].flat(),
    ...[ALREADY_GIVEN, CHOOSING, ARMY_LIST, IN_THE_STAT_LINE].flat(),
  ].map(keyOf),
);

/** Whether a rule or a piece of wargear cannot change a result, so that results need not list it. */
export function isHarmless(name: string): boolean {
  return keyOf(name) === "" || BOOKKEEPING.test(name) || HARMLESS.has(keyOf(name));
}
