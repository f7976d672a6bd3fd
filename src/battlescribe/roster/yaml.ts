import { Document, isMap, isSeq, visit } from "yaml";
import type { Group, Unit } from "../../rules/unit.js";
import { counted } from "../../rules/words.js";
import { sumBy } from "../../stats/sum.js";
import { blankGroup } from "../../units/groups.js";
import type { Army } from "../../units/sources.js";

const isEmpty = (value: unknown): boolean => Array.isArray(value) && value.length === 0;
const without = (record: object, drop: (key: string, value: unknown) => boolean): object =>
  Object.fromEntries(Object.entries(record).filter(([key, value]) => !isEmpty(value) && !drop(key, value)));

function brief(group: Group): object {
  const { type, character, masteryLevel } = blankGroup("", 1);
  const usual: Record<string, unknown> = { type, character, masteryLevel };
  const [melee, ranged] = [group.melee, group.ranged].map((weapons) =>
    weapons.map((weapon) => without(weapon, () => false)),
  );
  return without({ ...group, melee, ranged }, (key, value) => usual[key] === value);
}

/** Units as a YAML list, without the fields that have their usual value. It pastes under a scenario's `attacker:`. */
function unitsYaml(units: Unit[]): string {
  const document = new Document(
    units.map((unit) => without({ ...unit, models: unit.models.map(brief) }, () => false)),
    { aliasDuplicateObjects: false },
  );
  visit(document, {
    Pair(_, { key, value }) {
      const name = String(key);
      if ((isMap(value) || isSeq(value)) && ["profile", "rules", "unmodelled"].includes(name)) value.flow = true;
      if (isSeq(value) && ["melee", "ranged"].includes(name))
        for (const weapon of value.items) if (isMap(weapon)) weapon.flow = true;
    },
  });
  if (isSeq(document.contents))
    for (const unit of document.contents.items.slice(1)) if (isMap(unit)) unit.spaceBefore = true;
  return document.toString({ lineWidth: 0, flowCollectionPadding: false });
}

/** An army for a user to read and edit. What was skipped is in comments. */
export function armyYaml({ name, points, units, skipped }: Army, remarks: readonly string[] = []): string {
  const comment = (text: string): string => `# ${text.replace(/[\s\p{Cc}]+/gu, " ")}\n`;
  const imported = sumBy(units, (unit) => unit.points ?? 0);
  return [
    comment(
      `${name}: ${counted(points, "point")}, with ${Number(imported.toFixed(6))} in ${counted(units.length, "unit")} here.`,
    ),
    comment(`Paste any of them under a scenario's "attacker:" or "defender:".`),
    ...remarks.map((remark) => (remark ? comment(remark) : "#\n")),
    "\n",
    unitsYaml(units),
    ...(skipped.length > 0 ? ["\n", comment("Skipped:")] : []),
    ...skipped.map((each) => comment(`- ${each.name} (${counted(each.points, "point")}): ${each.why}`)),
  ].join("");
}
