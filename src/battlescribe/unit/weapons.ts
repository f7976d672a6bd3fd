import { LIMITS } from "../../input/limits.js";
import { meanOf } from "../../rules/attack/amount.js";
import type { RangedWeapon, Strength, Weapon } from "../../rules/unit.js";
import { gunStrength, strength, weaponType } from "../../units/values.js";
import type { InfoItem } from "../selection.js";
import type { ImportNotes } from "./import-notes.js";
import { readAs, ruleName } from "./spelling.js";

/** A weapon whose `rules` are still the file's names, modelled or not. */
export type ImportedWeapon = (Weapon | RangedWeapon) & {
  minimumRange?: boolean;
  /** The other ways in which the same gun can fire. */
  modes?: ImportedWeapon[];
  /** It is not a gun, but more modes for the gun that its bearer has. */
  isAmmunition?: boolean;
};

export const isRanged = (weapon: Weapon | RangedWeapon): weapon is RangedWeapon => "range" in weapon;
export const isPistol = (weapon: Weapon | RangedWeapon): boolean => isRanged(weapon) && weapon.type === "Pistol";

/** A weapon can take the place of another of the same kind. */
export const kindOf = (weapon: ImportedWeapon): string =>
  isPistol(weapon) ? "pistol" : isRanged(weapon) ? "gun" : "melee";

const SHOTS = String.raw`\s*\(?((?:\d*d[36](?:\s*\+\s*\d+)?|\d+)?)\)?`;
const CLASSES: [RegExp, string][] = [
  [/\brapi[cd][ -]?fire(?: ?([2-9]))?/i, "Rapid Fire"],
  [/^pistol(?: ?1)?(?![\w ]*\d)/i, "Pistol"],
  [new RegExp(`^(?:as+a?s?a?ult(?! gren)|pistol)${SHOTS}`, "i"), "Assault"],
  [new RegExp(`^(?:h?ea?vy|primary(?: weapon)?)${SHOTS}`, "i"), "Heavy"],
  [new RegExp(`^or[dn]i?[dn]ance${SHOTS}`, "i"), "Ordnance"],
  [/^salvo\s*(\d+\s*\/\s*\d+)/i, "Salvo"],
];

const MELEE = /^(me+l+e+|close combat|power weapon)\b\W*/i;
const TEMPLATE_INCHES = 8;
const TORRENT_INCHES = 12;

/** With one of these, a weapon that shows no Strength wounds without it. */
const WOUNDS_BY_RULE = ["Sniper", "Graviton", "Poisoned", "Fleshbane"];

/** The weapon's class, such as `Heavy 2`, and its special rules. */
function readType(text: string): { type?: string; melee: boolean; rules: string[] } {
  const parts = text.split(/[,;](?![^(]*\))|\.\s/).map((part) => part.trim());
  const melee = parts.some((part) => MELEE.test(part));
  for (const [index, part] of parts.entries()) {
    for (const [pattern, name] of CLASSES) {
      const match = pattern.exec(part);
      if (!match) continue;
      const rest = part.replace(pattern, "").trim();
      // A remainder that is no rule's name, as in "Assault X", leaves the shots unknown.
      const type = /^(\d*x)\b/i.test(rest)
        ? undefined
        : (readAs(weaponType, `${name} ${match[1] ?? ""}`) ?? readAs(weaponType, `${name} 1`));
      return {
        type,
        melee,
        rules: parts.with(index, rest.startsWith("/") ? "" : rest).map((each) => each.replace(MELEE, "")),
      };
    }
  }
  return { melee, rules: parts.map((part) => part.replace(MELEE, "")) };
}

function readRange(text: string, rules: string[]): number | undefined {
  const torrent = rules.some((rule) => /torrent/i.test(rule));
  const inches = [...text.matchAll(/(?<![d\d])\d+(?!d)/gi)].map(([digits]) => Number(digits));
  const isHellstorm = /^hellstorm/i.test(text) || rules.some((rule) => /^hellstorm$/i.test(rule));
  if (isHellstorm) rules.push("Hellstorm");
  if (isHellstorm || /temp/i.test(text) || rules.some((rule) => /^template$/i.test(rule))) {
    rules.push("Template");
    return TEMPLATE_INCHES * (isHellstorm ? 2 : 1) + (inches[0] ?? (torrent ? TORRENT_INCHES : 0));
  }
  if (/infinite|unlimited/i.test(text)) return LIMITS.tableInches;
  return inches.length > 0 ? Math.min(Math.max(...inches), LIMITS.tableInches) : undefined;
}

function readStrength(text: string, isGun: boolean, rules: string[]): Strength | undefined {
  if (/^d$/i.test(text)) {
    rules.push("Destroyer");
    return 10;
  }
  const plain = readAs(
    isGun ? gunStrength : strength,
    text.replace(/\(.*|(?<=.)\*+$/, "").replace(/^(\d)\+$/, "+$1") || "?",
  );
  if (plain !== undefined) return plain;
  const byRule = rules.some((rule) =>
    [...WOUNDS_BY_RULE, "Markerlight"].includes(ruleName(rule).rule?.special.name ?? ""),
  );
  return byRule && /^[x*-]?$|^n\/a$/i.test(text) ? 1 : undefined;
}

/**
 * A weapon from its profile, or nothing if the profile does not say how it attacks. `linked` are rules given beside it.
 * Of several modes in one profile, a gun has the first and a melee weapon the last, which is not the one for charging.
 */
export function readWeapon(
  { name, values }: InfoItem,
  linked: string[],
  notes: ImportNotes,
): ImportedWeapon | undefined {
  const { type, melee, rules: typed } = readType((values.type ?? "").replace(/^([2-9]) ?x (rapid fire)/i, "$2 $1"));
  const rules = [...typed.filter((rule) => /[a-z]{2}/i.test(rule)), ...linked];
  if (/^primary/i.test(values.type ?? "")) rules.push("Primary Weapon");
  if (/\bnova[- ]charge|\(nova\)/i.test(name)) rules.push("Nova-charge");
  // A bomb is dropped as its Flyer moves, and not fired.
  if (/^bomb\b/i.test(values.type ?? "") || /^bomb/i.test(values.range ?? "")) return undefined;
  const reach = (values.range ?? "").split("/")[0];
  const range = readRange(reach, rules);
  const isGun = type !== undefined ? range !== undefined || !melee : range !== undefined && !melee;
  const [strengths, aps] = [values.strength ?? values.s, values.ap].map((text = "") =>
    /^n\/a$/i.test(text) ? ["-"] : text.split("/").map((mode) => mode.trim()),
  );
  const mode = (modes: string[]): string => modes[isGun ? 0 : modes.length - 1];
  const s = readStrength(mode(strengths), isGun, rules) ?? (!isGun && mode(strengths) === "-" ? "user" : undefined);
  const [, ap] = /^(?:ap ?)?([1-6])(?![\dd])/i.exec(mode(aps)) ?? [];
  if (s === undefined || (isGun && (range === undefined || type === undefined))) return undefined;
  if (strengths.length > 1 || aps.length > 1) notes.leaveOut(name, "its other modes");
  else if (!ap && !/^[-–_]?$/.test(aps[0])) notes.leaveOut(name, `AP ${aps[0]}`);
  const weapon = { name, s, ...(ap && { ap: Number(ap) }), rules };
  if (!isGun) return weapon;
  if (rules.includes("Template")) notes.assume(`${name}: the template is taken to reach ${range}".`);
  const minimumRange = /^[1-9]\d*\D{0,3}-/.test(reach);
  return { ...weapon, range: range as number, type: type as string, ...(minimumRange && { minimumRange }) };
}

/** A rough measure of harm, only to put a model's best weapon first. */
export function weaponScore(weapon: Weapon | RangedWeapon, ownStrength = 4): number {
  const { s, ap = 7, rules } = weapon;
  const value =
    typeof s === "number"
      ? s
      : s[0] === "x"
        ? ownStrength * Number(s[1])
        : s.includes("D")
          ? meanOf(s)
          : ownStrength + Number(s.slice(4));
  const wounds = rules.some((rule) => WOUNDS_BY_RULE.some((name) => rule.startsWith(name)))
    ? Math.max(value, 5)
    : value;
  const shots = isRanged(weapon)
    ? (/\d+$/.exec(weapon.type.replace("D6", "3").replace("D3", "2"))?.[0] ?? (weapon.type === "Rapid Fire" ? 2 : 1))
    : 1;
  const marker = rules.some((rule) => /Blast$|Template/.test(rule)) ? 3 : 1;
  const armour = ap <= 2 ? 3 : ap === 3 ? 2.5 : 1 + (7 - ap) / 10;
  return Number(shots) * marker * Math.min(wounds, 8) * armour + rules.length / 100;
}
