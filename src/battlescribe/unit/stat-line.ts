import { LIMITS } from "../../input/limits.js";
import type { Profile, Save } from "../../rules/unit.js";
import { FULL_NAMES } from "../../units/gaps.js";
import type { ProfileKey } from "../../units/profile-form.js";
import { characteristicsOf } from "../../units/profile-form.js";
import { attacks } from "../../units/values.js";
import type { InfoItem } from "../selection.js";
import type { ImportNotes } from "./import-notes.js";
import { readAs } from "./spelling.js";

const MAY_BE_NONE = ["ws", "bs", "a"];
const MOST: Partial<Record<ProfileKey, number>> = {
  w: LIMITS.wounds,
  hp: LIMITS.hullPoints,
  a: LIMITS.attacks,
  front: 15,
  side: 15,
  rear: 15,
};

/** A stat line, less any characteristic that the file does not give as a number. */
export function readStatLine({ name, values }: InfoItem, type: string, notes: ImportNotes): Partial<Profile> {
  const keys = characteristicsOf({ type, profile: { w: values.w } });
  const profile: Partial<Profile> = keys.includes("w") ? readSaves(name, values.save ?? values.sv ?? "", notes) : {};
  for (const key of keys) {
    // A Titan's Strength D is its weapons' too, and is 10 wherever a number is needed.
    const text = key === "s" && values.s === "D" ? "10" : (values[key] ?? "");
    const digits = /^\d+(?![\dd])/i.exec(text)?.[0] ?? (text === "-" && MAY_BE_NONE.includes(key) ? "0" : undefined);
    const [least, most] = [MAY_BE_NONE.includes(key) ? 0 : 1, MOST[key] ?? 10];
    if (digits === undefined) {
      if (key === "a" && readAs(attacks, text)) profile.a = readAs(attacks, text);
    } else if (Number(digits) >= least && Number(digits) <= most) {
      profile[key] = Number(digits);
      if (![digits, "-"].includes(text)) notes.assume(`${name}: ${FULL_NAMES[key]} "${text}" is read as ${digits}.`);
    }
  }
  return profile;
}

/** `3+`, `3`, `5+/4++`, `-/5++`, `4++`, `2+/5+`, `3+, 4++`. Of several invulnerable saves, the best counts. */
function readSaves(name: string, text: string, notes: ImportNotes): Pick<Partial<Profile>, "sv" | "inv"> {
  const plain = text.replace(/\([^)]*[a-z][^)]*\)|\s/gi, "").replace(/\d-(\d)/, "$1");
  const [first, ...rest] = plain.split(/[/,(]|(?<=\+)(?=\d)/);
  const roll = (part: string): Save[] => (/^[2-6](?!\d)/.test(part) ? [`${Number(part[0])}+`] : []);
  const [sv] = first.includes("++") ? [] : roll(first);
  const [inv] = [...(first.includes("++") ? [first] : []), ...rest].flatMap(roll).sort();
  if (!/^(-|[2-6]\+*)([/,]+(-|[2-6]\+*))*$/.test(text.replaceAll(" ", ""))) {
    const read = [sv ? `${sv} armour` : "no armour save", ...(inv ? [`${inv} invulnerable`] : [])].join(", ");
    notes.assume(`${name}: ${text ? `the Save "${text}"` : "a blank Save"} is read as ${read}.`);
  }
  return { ...(sv && { sv }), ...(inv && { inv }) };
}

/** The first that matches gives the type, and any rules that the rest of its name stands for. */
const TYPES: [RegExp, type: string, ...rules: string[]][] = [
  [/flying.*garg/, "Flying Gargantuan Creature"],
  [/jump.*garg|garg.*jump/, "Jump Gargantuan Creature"],
  [/garg/, "Gargantuan Creature"],
  [/flying.*monst|\bfmc\b/, "Flying Monstrous Creature"],
  [/jump.*monst|monst.*jump/, "Jump Monstrous Creature"],
  [/jet.*monst|monst.*jet/, "Jet Pack Monstrous Creature"],
  [/monst|\bmc\b/, "Monstrous Creature"],
  [/jet ?bike/, "Jetbike"],
  [/bike/, "Bike"],
  [/jet ?pack.*cav/, "Jet Pack Cavalry"],
  [/cavalry|calvary/, "Cavalry"],
  [/beast/, "Beast"],
  [/jet ?pack/, "Jet Pack Infantry"],
  [/jump/, "Jump Infantry"],
  [/artil/, "Infantry", "Artillery"],
  [/inf|^\(?char/, "Infantry"],
];

const SUB_TYPES: [RegExp, string][] = [
  [/open.?top/, "Open-topped"],
  [/skimmer/, "Skimmer"],
  [/\bfast\b/, "Fast"],
  [/(?<!super.?)heavy/, "Heavy"],
  [/\btank\b/, "Tank"],
  [/\bhover\b/, "Hover"],
  [/immobile/, "Immobilised"],
];

function readVehicleType(text: string): { type: string; rules: string[] } {
  const kind = /walker/.test(text) ? "Walker" : /flyer(?! \(only)/.test(text) ? "Flyer" : "Vehicle";
  return {
    type: /super.?heavy/.test(text) ? `Super-heavy ${kind}` : /chariot/.test(text) ? "Chariot" : kind,
    rules: SUB_TYPES.flatMap(([pattern, rule]) => (pattern.test(text) ? rule : [])),
  };
}

/** A unit type, with the rules that are written in it. */
export function readUnitType({ name, values }: InfoItem, notes: ImportNotes): { type: string; rules: string[] } {
  const text = (values.unittype ?? values.type ?? "").toLowerCase();
  if ("front" in values) {
    const { type, rules } = readVehicleType(text);
    return { type, rules: values.s === "D" ? [...rules, "Destroyer"] : rules };
  }
  const [, type, ...rules] = TYPES.find(([pattern]) => pattern.test(text)) ?? [undefined, "", ...([] as string[])];
  if (!type) notes.assume(`${name}: ${text ? `the unit type "${text}"` : "a blank unit type"} is read as Infantry.`);
  if (/swarm/.test(text)) rules.push("Swarms");
  if (/independent/.test(text)) rules.push("Independent Character");
  return { type: type || "Infantry", rules };
}
