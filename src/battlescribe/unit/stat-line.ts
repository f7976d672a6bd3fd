import { LIMITS } from "../../input/limits.js";
import type { Profile, Save } from "../../rules/unit.js";
import { FULL_NAMES } from "../../units/gaps.js";
import { CHARACTERISTICS } from "../../units/profile-form.js";
import { attacks } from "../../units/values.js";
import type { InfoItem } from "../selection.js";
import type { ImportNotes } from "./import-notes.js";
import { readAs } from "./spelling.js";

/** A stat line, less any characteristic that the file does not give as a number. */
export function readStatLine({ name, values }: InfoItem, notes: ImportNotes): Partial<Profile> {
  const profile: Partial<Profile> = readSaves(name, values.save ?? values.sv ?? "", notes);
  for (const key of CHARACTERISTICS) {
    const text = values[key] ?? "";
    const digits =
      /^\d+(?![\dd])/i.exec(text)?.[0] ?? (text === "-" && (key === "bs" || key === "a") ? "0" : undefined);
    const [least, most] = [
      key === "bs" || key === "a" ? 0 : 1,
      key === "w" ? LIMITS.wounds : key === "a" ? LIMITS.attacks : 10,
    ];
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
  [/flying.*garg/, "Flying Monstrous Creature", "Gargantuan Creature", "Fearless", "Feel No Pain"],
  [/garg/, "Monstrous Creature", "Gargantuan Creature", "Fearless", "Feel No Pain"],
  [/flying.*monst|\bfmc\b/, "Flying Monstrous Creature"],
  [/(jump|jet).*monst|monst.*(jump|jet)/, "Monstrous Creature", "Deep Strike"],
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

/** A unit type, with the rules that are written in it. */
export function readUnitType({ name, values }: InfoItem, notes: ImportNotes): { type: string; rules: string[] } {
  const text = (values.unittype ?? values.type ?? "").toLowerCase();
  const [, type, ...rules] = TYPES.find(([pattern]) => pattern.test(text)) ?? [undefined, "", ...([] as string[])];
  if (!type) notes.assume(`${name}: ${text ? `the unit type "${text}"` : "a blank unit type"} is read as Infantry.`);
  if (/swarm/.test(text)) rules.push("Swarms");
  if (/independent/.test(text)) rules.push("Independent Character");
  return { type: type || "Infantry", rules };
}
