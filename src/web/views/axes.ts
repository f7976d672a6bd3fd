import type { Path } from "../../input/problem.js";
import { READINGS } from "../../rules/readings.js";
import { countModels, type Unit } from "../../rules/unit.js";
import { CHARACTERISTICS } from "../../units/profile-form.js";
import type { UnitFields } from "../../units/schema.js";
import { entryOf } from "../form/offers.js";
import { cleanForm, fieldsOf, sidesOf } from "../form/schema.js";
import { labelOf, phraseFor } from "../form/words.js";
import { type Data, valueAt } from "../state/data.js";

/** A field that can be swept, with values worth trying. */
export interface Axis {
  path: string;
  label: string;
  values: string;
}

const MOST_STEPS = 12;
const STEPS = [1, 2, 3, 5, 10, 20, 50, 100];

function range(least: number, most: number): string {
  const step = STEPS.find((each) => (most - least) / each <= MOST_STEPS) ?? 1;
  return `${least}..${most}${step > 1 ? `:${step}` : ""}`;
}

function unitAxes(path: Path, fields: UnitFields, unit: Unit | undefined): Axis[] {
  const entry = entryOf(fields);
  const axis = (steps: string[], label: string, values: string): Axis => ({
    path: [...path, ...steps].join("."),
    label: `${unit?.name ?? fields.unit}: ${label}${path.length > 1 ? ` (${phraseFor(path).toLowerCase()})` : ""}`,
    values,
  });
  const size = unit ? countModels(unit) : 10;
  const sizes = entry ? range(entry.minModels, entry.maxModels) : range(Math.ceil(size / 2), 2 * size);
  const isSized = !Array.isArray(fields.models) && (!entry || entry.maxModels > entry.minModels);
  const upgrades = entry?.upgrades.filter(({ requires }) => !requires).map(({ name }) => `[${name}]`) ?? [];
  return [
    ...(isSized ? [axis(["models"], "models", sizes)] : []),
    ...(upgrades.length > 0 ? [axis(["upgrades"], "upgrades", ["[]", ...upgrades].join(", "))] : []),
    ...CHARACTERISTICS.map((key) => {
      const now = Number(unit?.models[0].profile[key]) || 3;
      return axis(["profile", key], labelOf(key), range(Math.max(1, now - 3), Math.min(10, now + 3)));
    }),
    ...["sv", "inv"].map((key) => axis(["profile", key], labelOf(key), "2+..6+")),
  ];
}

function ownAxes(data: Data): Axis[] {
  return Object.entries(fieldsOf(data.kind)).flatMap(([key, field]): Axis[] => {
    const { type, enum: choices, minimum = 0, maximum = 0 } = cleanForm(field);
    const now = data[key] ?? field.default;
    const axis = (values: string): Axis[] => [{ path: key, label: labelOf(key), values }];
    if (["kind", "trials", "seed"].includes(key)) return [];
    if (key === "cover") return axis("none, 6+..2+");
    if (key === "edition")
      return ["summoning", "psychic", "pregame"].includes(String(data.kind)) ? [] : axis("7, 6, 3");
    if (key === "aim" && Array.isArray(now)) {
      return now.map((inches, index) => ({
        path: `aim.${index}`,
        label: `Aim: ${"xy"[index]}`,
        values: range(Math.max(0, inches - 6), inches + 6),
      }));
    }
    if (type === "boolean" || choices) return axis((choices ?? [true, false]).join(", "));
    if (type !== "integer" && type !== "number") return [];
    if (maximum === 1) return axis("0..1:0.1");
    return axis(range(Math.max(minimum, -4), Math.min(maximum, Math.max(6, Math.ceil(2 * Number(now ?? 0))))));
  });
}

export function axesOf(data: Data, unitAt: (path: Path) => Unit | undefined): Axis[] {
  const units = sidesOf(data)
    .flatMap(({ paths }) => paths)
    .map((path) => unitAxes(path, valueAt(data, path) as UnitFields, unitAt(path)));
  const readings = Object.entries(READINGS).map(([name, { question }]) => ({
    path: `readings.${name}`,
    label: question,
    values: "all",
  }));
  // Sizes come first, as the likeliest question.
  const isSize = ({ path }: Axis): boolean => path.endsWith(".models");
  const firsts = units.flat().some(isSize) ? units.flat().filter(isSize) : (units[0]?.slice(0, 1) ?? []);
  return [...firsts, ...ownAxes(data), ...units.flat().filter((axis) => !firsts.includes(axis)), ...readings];
}
