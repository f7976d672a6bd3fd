import { NOT_MODELLED } from "../../units/library/not-modelled.js";
import { wordsOf } from "../selection.js";

const DEPLOYMENT_AND_MISSIONS = ["Night Vision", "Blacksun Filter", "Searchlight"];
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
    ...[DEPLOYMENT_AND_MISSIONS, ARMY_LIST, IN_THE_STAT_LINE].flat(),
  ].map(keyOf),
);

/** Whether a rule or a piece of wargear cannot change a result, so that results need not list it. */
export function isHarmless(name: string): boolean {
  return keyOf(name) === "" || BOOKKEEPING.test(name) || HARMLESS.has(keyOf(name));
}
