import type { Scenario } from "../kinds/scenario.js";
import { type EditionNumber, ordinalOf } from "../rules/editions.js";
import type { Group, Unit } from "../rules/unit.js";
import { listed } from "../rules/words.js";
import { SIDES, unitsOf } from "./sides.js";

/** What a study across several editions adds to its result. */
export interface AcrossEditions {
  editions?: EditionNumber[];
  /** A sentence for each unit that is not the same in all of them. */
  unitChanges?: string[];
}

const LABELS = { ws: "WS", bs: "BS", s: "S", t: "T", w: "W", i: "I", a: "A", ld: "Ld", sv: "Sv ", inv: "Inv " };
const CHARACTERISTICS = Object.keys(LABELS) as (keyof typeof LABELS)[];

function changesIn(versions: { edition: EditionNumber; unit: Unit }[]): string[] {
  const varies = (of: (unit: Unit) => unknown): boolean =>
    new Set(versions.map(({ unit }) => JSON.stringify(of(unit)))).size > 1;
  const inAnyGroup = (of: (group: Group) => unknown): boolean =>
    varies(({ models }) => [...new Set(models.map((group) => JSON.stringify(of(group))))]);
  const changed = CHARACTERISTICS.filter((key) => varies(({ models }) => models[0].profile[key]));
  const lines = versions.map(({ edition, unit: { models } }) => {
    const line = changed.map((key) => `${LABELS[key]}${models[0].profile[key] ?? "none"}`).join(" ");
    return `${line} in ${ordinalOf(edition)}`;
  });
  const others = [
    changed.length === 0 && inAnyGroup(({ profile }) => profile) && "leaders' stat lines",
    inAnyGroup(({ melee, ranged }) => [melee, ranged]) && "weapons",
    (varies(({ rules }) => rules) || inAnyGroup(({ rules }) => rules)) && "rules",
    varies(({ points }) => points) && "points",
  ].filter((other) => other !== false);
  const parts = [...(changed.length > 0 ? lines : []), ...(others.length > 0 ? [`different ${listed(others)}`] : [])];
  return parts.length > 0
    ? [`${[...new Set(versions.map(({ unit }) => unit.name))].join(" / ")}: ${parts.join("; ")}.`]
    : [];
}

/** A built-in unit takes its edition's codex entry, so a change of edition changes more than the core rules. */
export function acrossEditions(scenarios: Scenario[]): AcrossEditions {
  const firsts = scenarios.filter(
    (each, index) => scenarios.findIndex(({ edition }) => edition === each.edition) === index,
  );
  if (firsts.length < 2) return {};
  const changes = SIDES.flatMap((side) =>
    unitsOf(firsts[0], side).flatMap((_, index) => {
      const versions = firsts.map((scenario) => ({ edition: scenario.edition, unit: unitsOf(scenario, side)[index] }));
      return versions.every(({ unit }) => unit) ? changesIn(versions) : [];
    }),
  );
  return { editions: firsts.map(({ edition }) => edition).sort(), unitChanges: changes };
}
