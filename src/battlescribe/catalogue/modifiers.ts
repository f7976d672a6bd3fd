import { type Element, elements, numberAt, textAt } from "../files/xml.js";
import type { Option } from "./entry-index.js";
import { ancestry, everyPick, type PickedEntry } from "./pick.js";

/** Where a modifier is: under a parent, and on a pick of its own if one has been made. */
export interface Context {
  parent?: PickedEntry;
  self?: PickedEntry;
}

const isIn = (id: string, { slot }: PickedEntry): boolean => slot.groups.some(({ ids }) => ids.includes(id));

function is(id: string, pick: PickedEntry): boolean {
  const { ids, parts } = pick.slot.option;
  const inCategory = (part: Element): boolean =>
    elements(part, "categoryLinks", "categoryLink").some(({ targetId }) => targetId === id);
  return id === "any" || ids.includes(id) || parts[0].type === id || isIn(id, pick) || parts.some(inCategory);
}

/** The selections that a scope counts among. */
function scopeOf(scope: string, { parent, self }: Context): PickedEntry[] {
  if (scope === "parent") return parent?.children ?? [];
  if (scope === "self") return self?.children ?? [];
  const line = ancestry(self ?? parent);
  // The nearest that has the id counts, so that "equal to 1" holds for each model of a stack.
  const isScope = (pick: PickedEntry): boolean => pick.slot.option.ids.includes(scope);
  const holds = (pick: PickedEntry): boolean => isScope(pick) || pick.children.some((child) => isIn(scope, child));
  const holder = line.find(holds) ?? line.slice(-1).flatMap(everyPick).find(holds);
  return holder?.children.filter((child) => isScope(holder) || isIn(scope, child)) ?? [];
}

const isOfArmy = ({ scope }: Element): boolean => scope === "force" || scope === "roster";

/** The force and the roster are taken to be empty, but for a switch that the unit needs. */
function countFor(query: Element, context: Context): number {
  const id = textAt(query, "childId");
  if (isOfArmy(query))
    return query.field === "selections" && ancestry(context.self ?? context.parent).at(-1)?.armySwitch === id ? 1 : 0;
  const deep = query.includeChildSelections === "true";
  const count = (picks: PickedEntry[]): number =>
    picks.reduce((total, pick) => total + pick.count * ((is(id, pick) ? 1 : 0) + (deep ? count(pick.children) : 0)), 0);
  return query.field === "selections" ? count(scopeOf(textAt(query, "scope"), context)) : 0;
}

function isInstance(condition: Element, { parent, self }: Context): boolean {
  const scope = textAt(condition, "scope");
  const line = ancestry(self ?? parent);
  const among = { ancestor: ancestry(parent), parent: ancestry(parent).slice(0, 1), self: line.slice(0, 1) }[scope];
  return (among ?? line.filter(({ slot }) => slot.option.ids.includes(scope))).some((pick) =>
    is(textAt(condition, "childId"), pick),
  );
}

function holds(condition: Element, context: Context): boolean {
  if (condition.type === "instanceOf") return isInstance(condition, context);
  if (condition.type === "notInstanceOf") return !isInstance(condition, context);
  const over = countFor(condition, context) - numberAt(condition, "value");
  const verdicts: Record<string, boolean> = {
    lessThan: over < 0,
    atMost: over <= 0,
    equalTo: over === 0,
    notEqualTo: over !== 0,
    atLeast: over >= 0,
    greaterThan: over > 0,
  };
  return verdicts[textAt(condition, "type")] === true;
}

function allHold(holder: Element, context: Context): boolean {
  const verdicts = [
    ...elements(holder, "conditions", "condition").map((condition) => holds(condition, context)),
    ...elements(holder, "conditionGroups", "conditionGroup").map((group) => allHold(group, context)),
  ];
  return holder.type === "or" && verdicts.length > 0 ? verdicts.includes(true) : !verdicts.includes(false);
}

/** How many times a modifier, or a group of them, applies. */
function timesOf(modifier: Element, context: Context): number {
  if (!allHold(modifier, context)) return 0;
  const repeats = elements(modifier, "repeats", "repeat").map((repeat) => {
    const round = repeat.roundUp === "true" ? Math.ceil : Math.floor;
    return round(countFor(repeat, context) / (numberAt(repeat, "value") || 1)) * numberAt(repeat, "repeats");
  });
  return repeats.length === 0 ? 1 : repeats.reduce((total, times) => total + times);
}

/** A field's value once the modifiers of these elements have been applied, in order. */
export function modified(value: string, field: string, parts: Element[], context: Context, times = 1): string {
  let result = value;
  for (const part of parts) {
    for (const modifier of elements(part, "modifiers", "modifier")) {
      if (modifier.field === field) result = applied(result, modifier, times * timesOf(modifier, context));
    }
    for (const group of elements(part, "modifierGroups", "modifierGroup")) {
      result = modified(result, field, [group], context, times * timesOf(group, context));
    }
  }
  return result;
}

function applied(value: string, modifier: Element, times: number): string {
  if (times === 0) return value;
  if (modifier.type === "set") return textAt(modifier, "value");
  if (modifier.type === "append") return `${value} ${textAt(modifier, "value")}`;
  const sign = { increment: 1, decrement: -1 }[textAt(modifier, "type")] ?? 0;
  return value.replace(
    /^-?\d+(\.\d+)?(?![\dd])/i,
    (number) => `${Number(number) + sign * times * numberAt(modifier, "value")}`,
  );
}

export function isHidden(parts: Element[], context: Context): boolean {
  return modified(`${parts.some(({ hidden }) => hidden === "true")}`, "hidden", parts, context) === "true";
}

/** The selections elsewhere in an army that these elements' modifiers ask about. */
export function switchesOf(parts: Element[]): string[] {
  return parts.flatMap((part) => [
    ...elements(part, "conditions", "condition").flatMap((condition) =>
      isOfArmy(condition) ? textAt(condition, "childId") : [],
    ),
    ...switchesOf(["modifier", "modifierGroup", "conditionGroup"].flatMap((tag) => elements(part, `${tag}s`, tag))),
  ]);
}

/** How many of an entry, or from a group, one parent takes. `inArmy` is the most that a whole army may have. */
export function limitsOf({ parts }: Option, parent: PickedEntry): { min: number; max: number; inArmy: number } {
  const limits = { min: 0, max: Number.POSITIVE_INFINITY, inArmy: Number.POSITIVE_INFINITY };
  for (const [index, part] of parts.entries()) {
    for (const constraint of elements(part, "constraints", "constraint")) {
      if (constraint.field !== "selections") continue;
      // Ids such as "maxSelections" repeat everywhere, so only the owner's modifiers and its link's can mean this one.
      const value = Number(
        modified(textAt(constraint, "value"), textAt(constraint, "id"), parts.slice(index), { parent }),
      );
      const local = constraint.scope === "parent" || parent.slot.option.ids.includes(textAt(constraint, "scope"));
      if (!(value >= 0)) continue;
      if (constraint.type === "min") limits.min = local ? Math.max(limits.min, value) : limits.min;
      else if (local) limits.max = Math.min(limits.max, value);
      else if (value > 0) limits.inArmy = Math.min(limits.inArmy, value);
    }
  }
  return limits;
}
