import { type Element, elements, numberAt, textAt } from "../files/xml.js";
import type { Option, Slot } from "./entry-index.js";
import { ancestry, everyPick, type PickedEntry, stacksLike, totalOf } from "./pick.js";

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

/** A limit on how many selections an option takes, with the repeats that multiply it. */
interface Constraint {
  id: string;
  value: string;
  isMin: boolean;
  scope: string;
  /** The elements whose modifiers can change it. */
  parts: Element[];
  repeats: Element[];
}

const constraints = new WeakMap<Option, Constraint[]>();

function constraintsOf(option: Option): Constraint[] {
  const found =
    constraints.get(option) ??
    option.parts.flatMap((part, index) =>
      elements(part, "constraints", "constraint")
        .filter(({ field }) => field === "selections")
        .map((constraint): Constraint => {
          const [id, value, scope] = ["id", "value", "scope"].map((name) => textAt(constraint, name));
          // Ids such as "maxSelections" repeat everywhere, so only the owner's modifiers and its link's can mean this one.
          const parts = option.parts.slice(index);
          const repeats = parts
            .flatMap((each) => elements(each, "modifiers", "modifier"))
            .flatMap((modifier) =>
              modifier.field === id && modifier.type === "increment" ? elements(modifier, "repeats", "repeat") : [],
            );
          return { id, value, isMin: constraint.type === "min", scope, parts, repeats };
        }),
    );
  constraints.set(option, found);
  return found;
}

/** Whether a unit can take several of an entry, one for each model that has it. */
export const isCounted = ({ option, groups }: Slot): boolean =>
  constraintsOf(option).some(({ isMin, value, scope }) => !isMin && scope === "parent" && Number(value) > 1) ||
  [option, ...groups].some((each) => constraintsOf(each).some(({ repeats }) => repeats.length > 0));

export interface Limits {
  /** How many of an entry, or from a group, each one of the parent takes. */
  min: number;
  max: number;
  /** The most that a whole army may have. */
  inArmy: number;
  /** The number of models that the limits are multiplied by, for a pool of weapons that several models share. */
  models: number;
  /** Set where an option under a model has its limit stated for all such models together. It is that limit. */
  sharedMax?: number;
}

export function limitsOf(option: Option, parent: PickedEntry): Limits {
  const limits: Limits = { min: 0, max: Number.POSITIVE_INFINITY, inArmy: Number.POSITIVE_INFINITY, models: 1 };
  for (const { id, value: stated, isMin, scope, parts, repeats } of constraintsOf(option)) {
    let value = Number(modified(stated, id, parts, { parent }));
    if (!(value >= 0)) continue;
    if (scope !== "parent" && !parent.slot.option.ids.includes(scope)) {
      if (!isMin && value > 0) limits.inArmy = Math.min(limits.inArmy, value);
      continue;
    }
    const models = Math.max(1, ...repeats.map((repeat) => countFor(repeat, { parent })));
    if (models > 1 && repeats.some((repeat) => countsParent(repeat, parent))) {
      if (!isMin) limits.sharedMax = value;
      value = isMin ? Math.floor(value / models) : Math.max(Math.min(value, 1), Math.floor(value / models));
    } else limits.models = Math.max(limits.models, models);
    if (isMin) limits.min = Math.max(limits.min, value);
    else limits.max = Math.min(limits.max, value);
  }
  return limits;
}

/** Whether a repeat counts the very models that the option is under, and there are several of them. */
function countsParent(repeat: Element, parent: PickedEntry): boolean {
  const scope = textAt(repeat, "scope");
  const isFromAbove = !["parent", "self", ...parent.slot.option.ids].includes(scope);
  return isFromAbove && is(textAt(repeat, "childId"), parent) && totalOf(stacksLike(parent)) > 1;
}
