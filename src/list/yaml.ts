/** Reads back what `import` writes, as YAML or JSON. */
import { readDocument } from "../input/document.js";
import { isRecord, textOf } from "../input/forms/form.js";
import { list } from "../input/forms/lists.js";
import { InputPath } from "../input/input-path.js";
import { LIMITS } from "../input/limits.js";
import { sumBy } from "../stats/sum.js";
import type { UnitContext } from "../units/named.js";
import { resolveUnit } from "../units/resolve.js";
import { unit } from "../units/schema.js";
import type { Army, Skipped } from "../units/sources.js";

const units = list(unit, { min: 1, max: LIMITS.listUnits });

/** A list may also have lines such as `- Unit: Bloodletters`, but no second key under them. */
export const isArmyYaml = (text: string): boolean =>
  /^[ \t]*(?:- +(?:name|unit) *:.*\r?\n[ \t]+\w+ *:|- +\{|(?:kind|attacker|units) *:(?:\s+- |.*\r?\n\w+:))|^- unit: /m.test(
    text.replace(/\r\n?/g, "\n"),
  ) || /^\s*(?:\[\s*)?\{\s*"/.test(text);

function skippedIn(data: unknown, text: string): Skipped[] {
  const rows = isRecord(data) ? [data.skipped].flat().filter(isRecord) : [];
  const comments = [
    ...(text.split(/^# Skipped:/m)[1] ?? "").matchAll(
      /^# - (?<name>.+?) \((?<points>-?[\d.]+) points?\): (?<why>.*)/gm,
    ),
  ];
  return [...rows, ...comments.map(({ groups = {} }) => groups)].map(({ name, points, why }) => ({
    name: textOf(name) ?? "",
    points: Number(points) || 0,
    why: textOf(why) ?? "",
  }));
}

/** Throws `InputError`. `fallback` names an army that has no name. */
export function readArmyYaml(text: string, file: string, fallback: string, context: UnitContext): Army {
  const { data, locate } = readDocument(text, file);
  const root = InputPath.root({ locate });
  const isWhole = isRecord(data) && "units" in data;
  if (isRecord(data) && !isWhole) root.error(`this is no army. Give a list of units, as "warpodds import" writes it`);
  root.finish();
  const place = isWhole ? root.at("units") : root;
  const read = units.read(isWhole ? data.units : data, place) ?? [];
  const resolved = read.flatMap((fields, index) => (fields && resolveUnit(fields, place.at(index), context)) ?? []);
  root.finish();
  const skipped = skippedIn(data, text);
  const name = (isWhole ? textOf(data.name) : /^# (.+): [\d.]+ points?, with /m.exec(text)?.[1]) ?? fallback;
  const points = sumBy([...resolved, ...skipped], (each) => each.points ?? 0);
  return { name, points: Number(points.toFixed(6)), units: resolved, skipped };
}
