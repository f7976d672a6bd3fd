import type { ListUnit } from "../../list/list.js";
import { buildLibraryUnit } from "../../units/library/build.js";
import type { LibraryEntry } from "../../units/library/entries.js";
import { findEntry } from "../../units/library/find.js";

export function entryOf({ unit }: ListUnit): LibraryEntry | undefined {
  const entry = findEntry(unit, 7);
  return typeof entry === "string" ? undefined : entry;
}

const costs = new WeakMap<ListUnit, number>();

/** What the library charges for a unit. One that it cannot make, or makes only with a warning, costs more than any army has. */
export function costOf(request: ListUnit): number {
  if (!costs.has(request)) {
    let isLegal = true;
    const fault = (): void => {
      isLegal = false;
    };
    const { unit: name, models, upgrades = [] } = request;
    const built = buildLibraryUnit({ name, models, upgrades, edition: 7 }, { error: fault, warning: fault });
    costs.set(request, (isLegal ? built?.points : undefined) ?? Number.POSITIVE_INFINITY);
  }
  return costs.get(request) as number;
}
