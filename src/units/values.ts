import * as z from "zod";
import type { Form } from "../input/forms/form.js";
import { textOf } from "../input/forms/form.js";
import { choice, isNone, measure, scalar } from "../input/forms/scalars.js";
import { LIMITS } from "../input/limits.js";
import { readNumber } from "../input/numbers.js";
import { UNIT_TYPES } from "../rules/special/unit-types.js";
import type { Amount, Base, Save, Strength } from "../rules/unit.js";

/** No save or no AP, said outright, so that it can override one. */
export const NONE = "none";

const squeezed = (text: string): string => text.replace(/\s/g, "");
const anyText = (): z.ZodType => z.string();
const matching = <Text extends string>(pattern: RegExp): z.ZodType<Text> =>
  z.string().regex(pattern) as z.ZodType<string> as z.ZodType<Text>;

export const save: Form<Save | typeof NONE> = scalar({
  expected: "a save from 2+ to 6+, or none",
  clean: matching<Save | typeof NONE>(/^([2-6]\+|none)$/),
  respell: (text) => (isNone(text) || /^7\+?$/.test(text) ? NONE : squeezed(text).replace(/^(\d)\+{0,2}$/, "$1+")),
  typed: () => z.union([z.int().min(2).max(7), z.string().regex(/^(-|[2-7]\+*)(\/[2-6]\+*)?$/)]),
});

export const armourPiercing: Form<number | typeof NONE> = scalar({
  expected: "from 1 to 6, or none",
  clean: z.literal([1, 2, 3, 4, 5, 6, NONE]),
  respell(text) {
    const value = squeezed(text).replace(/^ap/, "");
    return isNone(value) ? NONE : readNumber(value);
  },
  typed: () => z.string().regex(/^(AP ?)?[-1-6]$/),
});

export const strength: Form<Strength> = scalar<Strength>({
  expected: "user, user+2, x2, or a number from 1 to 10",
  clean: z.union([z.int().min(1).max(10), matching<Exclude<Strength, number>>(/^(user([+-][1-9])?|x[2-9])$/)]),
  respell(text) {
    const change = squeezed(text)
      .replace(/^(asuser|user|strength|str|s|u)/, "")
      .replace(/[×*]/, "x")
      .replace(/^(\d)x(user|s)?$/, "x$1");
    if (/^([+-]0|x1)?$/.test(change)) return "user";
    if (/^[+-]/.test(change)) return `user${change}`;
    return /^\d+$/.test(change) && !text.includes("u") ? Number(change) : change;
  },
  typed: () => z.string().regex(/^([Uu]ser|S)? ?([+x×-] ?\d)?$/),
});

/** A number or dice, if the most that it can come to is within `max`. */
function readAmount(text: string, max: number): Amount | undefined {
  const dice = /^([1-9]\d?)?d([36])(?:\+(\d+))?$/.exec(text.replace(/^(\d+)\+(.+)$/, "$2+$1"));
  if (!dice) return /^\d+(\.0)?$/.test(text) && Number(text) <= max ? Number(text) : undefined;
  const [count, sides, plus] = [Number(dice[1] ?? 1), Number(dice[2]), Number(dice[3] ?? 0)];
  return count * sides + plus > max ? undefined : `${count > 1 ? count : ""}D${sides}${plus > 0 ? `+${plus}` : ""}`;
}

export const attacks: Form<Amount> = scalar<Amount>({
  expected: `a whole number or dice such as D3 or D6+1, and at most ${LIMITS.attacks}`,
  clean: z.union([z.int().min(0).max(LIMITS.attacks), matching(/^\d*[Dd][36](\+\d+)?$/)]),
  respell: (text) => readAmount(squeezed(text), LIMITS.attacks),
});

/** As `strength`, or dice. */
export const gunStrength: Form<Strength> = {
  schema: () => z.union([strength.schema(), z.string().regex(/^\d*[Dd][36](\+\d+)?$/)]),
  read(typed, place) {
    const rolled = readAmount(squeezed(textOf(typed) ?? "").toLowerCase(), 12);
    return typeof rolled === "string" ? (rolled as Strength) : strength.read(typed, place);
  },
};

export const weaponType: Form<string> = scalar({
  expected:
    `Rapid Fire, Pistol, Salvo 2/4, or Assault, Heavy or Ordnance with up to ${LIMITS.shots} shots (Assault 2, Heavy D6). ` +
    `A weapon's special rules go under "rules"`,
  clean: matching(/^(Rapid Fire( [2-9])?|Pistol|(Assault|Heavy|Ordnance|Salvo) \S+)$/),
  respell(text) {
    const joined = text.replace(/[\s_()]|(?<=[a-z])-/g, "");
    if (/^rapidfire1?$/.test(joined)) return "Rapid Fire";
    if (/^rapidfire[2-9]$/.test(joined)) return `Rapid Fire ${joined.at(-1)}`;
    if (/^pistol1?$/.test(joined)) return "Pistol";
    const salvo = /^salvo([1-9]\d*)\/([1-9]\d*)$/.exec(joined)?.slice(1);
    if (salvo) return salvo.every((shots) => Number(shots) <= LIMITS.shots) ? `Salvo ${salvo.join("/")}` : undefined;
    const [, name, amount = ""] = /^(assault|heavy|ordnance)(.+)$/.exec(joined) ?? [];
    const shots = readAmount(amount, LIMITS.shots);
    return shots ? `${name[0].toUpperCase()}${name.slice(1)} ${shots}` : undefined;
  },
  typed: anyText,
});

export const [SMALLEST_BASE, LARGEST_BASE] = [10, 300];

export const base: Form<Base> = scalar({
  expected: `the diameter of a round base from ${SMALLEST_BASE}mm to ${LARGEST_BASE}mm, such as 32mm`,
  clean: matching<Base>(/^\d+(\.\d+)? ?mm$/),
  respell(text) {
    const mm = Number(/^(\d+(?:\.\d+)?)(mm)?(round)?$/.exec(squeezed(text))?.[1]);
    return mm >= SMALLEST_BASE && mm <= LARGEST_BASE ? `${mm}mm` : undefined;
  },
  typed: () => z.number().min(SMALLEST_BASE).max(LARGEST_BASE),
});

export const POINTS_UNIT = /(pts?\.?|points?)$/i;
export const points: Form<number> = measure(0, LIMITS.points, "points", POINTS_UNIT);

export const unitType: Form<string> = choice(Object.keys(UNIT_TYPES), {
  ...Object.fromEntries(Object.keys(UNIT_TYPES).flatMap((name) => (name.endsWith("y") ? [] : [[`${name}s`, name]]))),
  Jump: "Jump Infantry",
  "Jump Pack": "Jump Infantry",
  "Jet Pack": "Jet Pack Infantry",
  Monster: "Monstrous Creature",
  MC: "Monstrous Creature",
  FMC: "Flying Monstrous Creature",
  "Super-heavy": "Super-heavy Vehicle",
  Gargantuan: "Gargantuan Creature",
  "Gargantuan Monstrous Creature": "Gargantuan Creature",
  GMC: "Gargantuan Creature",
});
