import { fields, optional } from "../input/forms/fields.js";
import { type Form, isRecord, textOf, type ValueOf } from "../input/forms/form.js";
import { noneAs, whole } from "../input/forms/scalars.js";
import { LIMITS } from "../input/limits.js";
import { UNIT_TYPES } from "../rules/special/unit-types.js";
import { attacks, NONE, save } from "./values.js";

/** In the rulebook's order. Every model has them all. */
export const CHARACTERISTICS = ["ws", "bs", "s", "t", "w", "i", "a", "ld"] as const;

const OF_VEHICLES = ["front", "side", "rear", "hp"] as const;

/** Every key of a profile but its saves, in the order in which they are written. */
export const PROFILE_KEYS = [...CHARACTERISTICS, ...OF_VEHICLES] as const;
export type ProfileKey = (typeof PROFILE_KEYS)[number];

/** What a model of some type must list. A Chariot with no Wounds has no rider. */
export function characteristicsOf({
  type,
  profile,
}: {
  type: string;
  profile: { w?: unknown; ws?: unknown };
}): readonly ProfileKey[] {
  const { vehicle } = UNIT_TYPES[type] ?? {};
  if (!vehicle) return CHARACTERISTICS;
  if (vehicle === "walker") return ["ws", "bs", "s", "i", "a", ...OF_VEHICLES];
  return vehicle === "rider" && (profile.w ?? profile.ws) !== undefined ? PROFILE_KEYS : ["bs", ...OF_VEHICLES];
}

const armour = whole(1, 15);
const characteristic = whole(1, 10);

/** Reads a stat line: `4 4 4 4 1 4 1 8 3+`, or `WS4 BS4 … Sv3+`. */
function statLine(text: string): Record<string, unknown> | undefined {
  const cells = text.replace(/\b(ws|bs|s|t|w|i|a|ld|sv|inv|front|side|rear|hp) +/gi, "$1").split(/[\s,|]+/, 16);
  const named = cells.map((cell) => /^(ws|bs|sv|inv|ld|front|side|rear|hp|[stwia])(.+)$/i.exec(cell)?.slice(1));
  if (named.every((pair) => pair !== undefined)) {
    return new Set(named.map(([key]) => key)).size === named.length ? Object.fromEntries(named) : undefined;
  }
  const keys = [...CHARACTERISTICS, "sv"];
  const fits = cells.length === CHARACTERISTICS.length || cells.length === keys.length;
  return fits ? Object.fromEntries(cells.map((cell, index) => [keys[index], cell])) : undefined;
}

const profileFields = fields(
  "a profile",
  {
    ws: optional(whole(0, 10), "Weapon Skill."),
    bs: optional(noneAs(0, whole(0, 10)), "Ballistic Skill."),
    s: optional(characteristic, "Strength."),
    t: optional(characteristic, "Toughness."),
    w: optional(whole(1, LIMITS.wounds), "Wounds."),
    i: optional(characteristic, "Initiative."),
    a: optional(attacks, "Attacks: a number, or dice such as D6+1."),
    ld: optional(characteristic, "Leadership."),
    sv: optional(save, "Armour save, such as 3+, or both saves as 3+/5++."),
    inv: optional(save, "Invulnerable save. Daemon brings 5+ by itself."),
    front: optional(
      armour,
      "A vehicle's front armour. A vehicle lists `bs` too, a Walker also `ws`, `s`, `i` and `a`, and a Chariot its rider's whole profile.",
    ),
    side: optional(armour, "Its side armour."),
    rear: optional(armour, "Its rear armour."),
    hp: optional(whole(1, LIMITS.hullPoints), "Its Hull Points."),
  },
  {
    aliases: {
      ...{ weaponSkill: "ws", ballisticSkill: "bs", strength: "s", toughness: "t", wounds: "w", initiative: "i" },
      ...{ attacks: "a", leadership: "ld", save: "sv", armour: "sv", armor: "sv", invulnerable: "inv", invuln: "inv" },
      ...{ hullPoints: "hp", frontArmour: "front", sideArmour: "side", rearArmour: "rear" },
    },
    shorthand: statLine,
    example: "a profile, such as {ws: 4, bs: 4, s: 4, t: 4, w: 1, i: 4, a: 1, ld: 8, sv: 3+}",
  },
);

/** `3+/5++` and `5++` under `sv` give the invulnerable save too. */
export const profile: Form<ValueOf<typeof profileFields>> = {
  schema: profileFields.schema,
  keyFor: profileFields.keyFor,
  read(given, place) {
    const typed = statLine(textOf(given) ?? "") ?? given;
    const key = isRecord(typed) && Object.keys(typed).find((each) => profileFields.keyFor(each) === "sv");
    const text = (key && textOf(typed[key])?.replaceAll(" ", "")) || "";
    const [, armour = NONE, inv] = /^(.{1,4})[/(](\d\+*|-)\)?$/.exec(text) ?? /^(x)?(\d\+\+)$/.exec(text) ?? [];
    if (!key || !inv) return profileFields.read(typed, place);
    const read = profileFields.read({ ...typed, [key]: armour }, place);
    const invulnerable = save.read(inv, place.at("sv"));
    if (read?.inv && invulnerable && read.inv !== invulnerable) {
      place.at("inv").error(`sv gives an invulnerable save of ${invulnerable}, and inv gives ${read.inv}. Keep one`);
    }
    return { ...read, inv: invulnerable };
  },
};
