import { type Element, elements, pointsOf, textAt, typeIdOf, valueOfCharacteristic } from "../files/xml.js";
import { columns, type InfoItem, isFormationCategory, roleIn, type Selection } from "../selection.js";
import type { EntryIndex, Option } from "./entry-index.js";
import { type Context, isCounted, isHidden, modified } from "./modifiers.js";
import { numberOf, type PickedEntry } from "./pick.js";

interface Info {
  profiles: InfoItem[];
  rules: InfoItem[];
}

/** The profiles and rules that show on these elements, with their modifiers applied. */
function infoOf(entries: EntryIndex, holders: Element[], context: Context, open: Element[] = []): Info {
  const info: Info = { profiles: [], rules: [] };
  const found = holders.flatMap((holder) => [
    ...["profile", "rule", "infoGroup"].flatMap((tag) =>
      elements(holder, `${tag}s`, tag).map((own) => ({ tag, parts: [own] })),
    ),
    ...elements(holder, "infoLinks", "infoLink").flatMap((link) => {
      const target = entries.targetOf(link);
      return target ? [{ tag: target.tag, parts: [target.element, link] }] : [];
    }),
  ]);
  for (const { tag, parts } of found) {
    const [own] = parts;
    if (isHidden(parts, context) || open.includes(own)) continue;
    const field = (value: string, id: string): string => modified(value, id, parts, context).trim();
    const name = field(textAt(own, "name"), "name");
    if (tag === "rule")
      info.rules.push({ name, values: { description: field(textAt(own, "description"), "description") } });
    else if (tag === "profile") {
      const cells = elements(own, "characteristics", "characteristic");
      info.profiles.push({
        name,
        values: columns(
          cells.map((cell) => [textAt(cell, "name"), field(valueOfCharacteristic(cell), typeIdOf(cell))]),
        ),
      });
    } else {
      const inner = infoOf(entries, parts, context, [...open, own]);
      info.profiles.push(...inner.profiles);
      info.rules.push(...inner.rules);
    }
  }
  return info;
}

const plainInfo = new WeakMap<Option, Info>();

/** An entry's profiles and rules before anything is chosen. */
export function defaultInfoOf(entries: EntryIndex, option: Option): Info {
  const info = plainInfo.get(option) ?? infoOf(entries, option.parts, {});
  plainInfo.set(option, info);
  return info;
}

/** What one of a pick costs, without its children. A link's own cost replaces the entry's. */
export function costOf(pick: PickedEntry): number {
  const { parts } = pick.slot.option;
  const listed = pointsOf(parts.findLast((part) => pointsOf(part) !== 0) ?? parts[0]);
  return Number(modified(`${listed}`, "points", parts, { parent: pick.parent, self: pick })) || 0;
}

/** A pick as a roster would record it. */
export function selectionOf(entries: EntryIndex, pick: PickedEntry): Selection {
  const { option, groups } = pick.slot;
  const context = { parent: pick.parent, self: pick };
  const number = numberOf(pick);
  const repeats = (modifier: Element): boolean =>
    modifier.field === "points" && elements(modifier, "repeats", "repeat").length > 0;
  const children = pick.children.filter(({ count }) => count > 0);
  const usedGroups = [...new Set(children.flatMap(({ slot }) => slot.groups))].flatMap(({ parts }) => parts);
  const missing = entries
    .danglingIn(option.parts)
    .map((link) => ({ name: `${textAt(link, "name")} (not in the files given)`, values: {} }));
  const { profiles, rules } = infoOf(entries, [...option.parts, ...usedGroups], context);
  return {
    name: modified(option.name, "name", option.parts, context).trim(),
    type: textAt(option.parts[0], "type"),
    number,
    points: number * costOf(pick),
    perModel: option.parts.some((part) => elements(part, "modifiers", "modifier").some(repeats)),
    isCounted: isCounted(pick.slot),
    isRoot: entries.rootNames.has(option.name) && pick.parent?.slot.option.name !== option.name,
    isFormation: entries.categoriesOf(option).some(isFormationCategory),
    slot: roleIn(entries.categoriesOf(option)),
    group: groups[0]?.ids[0] ?? "",
    profiles,
    rules: [...rules, ...missing],
    children: children.map((child) => selectionOf(entries, child)),
  };
}
