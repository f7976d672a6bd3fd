import type { Discipline } from "../../rules/psychic/power.js";
import { listed } from "../../rules/words.js";

const TIMES = ["once", "twice"];

/** Such as `twice on Divination and once on Malefic`. It is empty for no rolls. */
export function describeRolls(tables: readonly Discipline[]): string {
  const each = [...new Set(tables)].map((table) => {
    const rolls = tables.filter((other) => other === table).length;
    return `${TIMES[rolls - 1] ?? `${rolls} times`} on ${table.name}`;
  });
  return each.length > 0 ? listed(each) : "";
}
