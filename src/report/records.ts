import type { Results } from "../results/results.js";
import { countModels, type Group, type Unit } from "../rules/unit.js";
import { PROFILE_KEYS } from "../units/profile-form.js";
import { statLineOf, weaponText } from "./parts/stat-lines.js";
import type { Datum } from "./studies/content.js";

/** Rows for CSV files. Each sort of row always has the same columns, so that files can be joined. */

type Row = Record<string, Datum>;

const joined = (texts: readonly string[] = []): string => texts.join("; ");

/** A row for each event and metric, at full precision. */
export function resultRecords(results: Results, file: string): Row[] {
  const { scenario, kind, method, trials, seed, events, metrics, unmodelled } = results;
  const row = (result: string, type: string, figures: Row): Row => ({
    ...{ file, name: scenario.name ?? "", kind, result, type, ...figures },
    ...{ edition: scenario.edition, method, trials, seed, unmodelled: joined(unmodelled) },
  });
  return [
    ...Object.entries(events).map(([name, { p, low, high }]) =>
      row(name, "event", { value: p, low, high, sd: "", median: "" }),
    ),
    ...Object.entries(metrics).map(([name, { mean, low, high, sd, median }]) =>
      row(name, "metric", { value: mean, low, high, sd, median }),
    ),
  ];
}

function groupRecord(unit: Unit, group: Group): Row {
  const stats = new Map(statLineOf(unit, group).map(([heading, value]) => [heading.toLowerCase(), value]));
  const keys = [...new Set([...PROFILE_KEYS, "sv", "inv"])];
  return {
    ...{ model: group.name, count: group.count, type: group.type },
    ...Object.fromEntries(keys.map((key) => [key, /\d/.test(`${stats.get(key)}`) ? stats.get(key) : ""])),
    masteryLevel: group.masteryLevel,
    melee: joined(group.melee.map(weaponText)),
    ranged: joined(group.ranged.map(weaponText)),
    rules: joined([...unit.rules, ...group.rules, ...(group.rewards ?? [])]),
    unmodelled: joined(unit.unmodelled),
  };
}

const unitRecord = (unit: Unit): Row => ({
  name: unit.name,
  slot: unit.slot ?? "",
  models: countModels(unit),
  points: unit.points ?? "",
});

/** A row for each group of a unit's models. */
export const groupRecords = (unit: Unit): Row[] =>
  unit.models.map((group) => ({ ...unitRecord(unit), ...groupRecord(unit, group) }));

/** One row for a unit, with the stat line of its commonest model. `more` goes between the two. */
export function listingRecord(unit: Unit, more: Row = {}): Row {
  const [commonest] = unit.models.toSorted((a, b) => b.count - a.count);
  return { ...unitRecord(unit), ...more, ...groupRecord(unit, commonest) };
}
