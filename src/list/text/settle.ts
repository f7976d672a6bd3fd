/** Turns a draft into requests. Where its words allow several, its points choose. */
import { InputPath } from "../../input/input-path.js";
import { InputError } from "../../input/problem.js";
import { counted } from "../../rules/words.js";
import { sumBy } from "../../stats/sum.js";
import { namedUnit, type UnitContext } from "../../units/named.js";
import { formationNamed } from "../detachments.js";
import type { ListUnit } from "../list.js";
import { alwaysHas, type Draft, optionsIn, type Wanted } from "./draft.js";
import { type Details, type Entry, type Option, titleOf } from "./entries.js";
import { DIFFERENT, doubt, note, quoted } from "./findings.js";
import { USUAL } from "./nicknames.js";
import { namesIn } from "./vocabulary.js";

type Taken = Partial<Wanted> & {
  option: Option;
  /** The reward that it was taken to be a swap for, though the list does not say so. */
  inPlaceOf?: string;
};

interface Shape {
  models: number;
  copies: number;
  /** What to tell the player, where this is not plainly what was typed. */
  note?: string;
}

export interface Settled extends Shape {
  entry: Entry;
  taken: Taken[];
  unit: ListUnit;
  /** Of one unit. */
  points: number;
  error?: string;
  /** It can be built, but breaks a rule such as its budget for rewards. */
  isIllegal: boolean;
}

const MOST_TRIED = 24;

/** The sizes that a draft's numbers could mean, the likeliest first. The others need the points to agree. */
function shapesOf({ numbers, size, itemised, wanted }: Draft, details: Details): Shape[] {
  const { minModels: min, maxModels: max, leader } = details;
  const values = numbers.filter(({ use }) => use !== "copies").map(({ value = 1, use }) => ({ value, use }));
  const stated = numbers.find(({ use }) => use === "copies")?.value;
  if (max === 1) return [{ models: 1, copies: stated ?? values[0]?.value ?? size ?? 1 }];
  const isLegal = (models: number): boolean => models >= min && models <= max;
  const range = Array.from({ length: max - min + 1 }, (_, index) => min + index);
  const byCost = (copies: number): Shape[] =>
    range.map((models, index) => ({
      models,
      copies,
      note: index > 0 ? `No size is given. Its points are those of ${counted(models, "model")}.` : undefined,
    }));
  // Some players, and most printouts, count a leader apart from the others.
  const hasLeader = itemised || wanted.some(({ item }) => optionsIn(item, details).some(({ leads }) => leads));
  const sized = (models: number, copies: number): Shape[] => {
    const more = range.filter((each) => hasLeader && each > models && each <= models + (itemised ? 4 : 1));
    const isShort = hasLeader && (models === min - 1 || (!!leader && models === max - 1));
    return [...(isShort ? [models + 1] : []), models, ...more].map((each) => ({ models: each, copies }));
  };
  const [first, second] = values;
  if (size !== undefined) {
    if (!first || first.value < min) return sized(size, stated ?? first?.value ?? 1);
    return sized(first.value, stated ?? 1);
  }
  if (!first) return byCost(stated ?? 1);
  if (second) {
    const isSize = ({ value, use }: typeof first): number =>
      (use === "size" ? 4 : 0) + (isLegal(value) ? 2 : 0) + (use ? 0 : 1);
    const [models, copies] = isSize(first) > isSize(second) ? [first, second] : [second, first];
    return [...sized(models.value, copies.value), ...sized(copies.value, models.value)];
  }
  const { value, use } = first;
  if (stated !== undefined || use === "size" || (isLegal(value) && use !== "times" && use !== "timesAfter"))
    return sized(value, stated ?? 1);
  const asUnits = byCost(value).map((shape) => ({
    ...shape,
    note: value > 1 ? `This is read as ${value} units of ${counted(shape.models, "model")}.` : shape.note,
  }));
  const isUnits = value < min && (value === 1 || (use !== undefined && value <= 3) || value * 3 <= min);
  return isUnits ? [...asUnits, ...sized(value, 1)] : [...sized(value, 1), ...asUnits];
}

/** One line of the request for each upgrade, with whatever those need. */
function merged(taken: Taken[], { options }: Details): Taken[] {
  const all: Taken[] = [];
  const add = (next: Taken): void => {
    const { option, count, cost } = next;
    const isCounted = option.rolled || (option.most ?? 2) > 1;
    const needed = options.find(({ name }) => name === option.requires);
    if (needed && !taken.some((each) => each.option === needed)) add({ option: needed, line: next.line });
    const same = all.find((each) => each.option === option && each.on === next.on);
    const isAgain = option.rolled || (isCounted && !option.perModel && (count || cost || same?.line === next.line));
    if (!same) all.push({ ...next });
    else if (isAgain) Object.assign(same, { count: (same.count ?? 1) + (count ?? 1), cost: undefined });
  };
  // A printout may list each Mastery Level up to the one that is bought.
  const level = Math.max(...taken.map(({ option }) => option.masteryLevel ?? 0));
  taken.filter(({ option }) => option.leads || (option.masteryLevel ?? level) === level).forEach(add);
  return all;
}

/** A reward's weapon is bought in place of its roll, and players often write both. */
function withSwaps(taken: Taken[], isSwap: (each: Taken) => boolean): Taken[] {
  const left = taken.map((each) => ({ ...each }));
  for (const swap of left.filter((each) => each.option.tier && !each.option.rolled && isSwap(each))) {
    const roll = left.find(({ option, count }) => option.rolled && option.tier === swap.option.tier && count !== 0);
    if (!roll) continue;
    Object.assign(roll, { count: (roll.count ?? 1) - 1, cost: undefined });
    if (!swap.explains) swap.inPlaceOf = roll.option.name;
  }
  return left.filter(({ count }) => count !== 0);
}

/** Each way to take the upgrades that were typed. */
function choicesOf({ wanted, god }: Draft, details: Details): Taken[][] {
  const patron = details.options.filter(({ name }) => god && name === `Daemon of ${namesIn(god, "god")[0]}`);
  return wanted
    .filter(({ item }) => !alwaysHas(item, details) || optionsIn(item, details).length === 1)
    .reduce<Taken[][]>(
      (ways, each) => {
        const options = optionsIn(each.item, details);
        const priced = options.filter(({ points }) => each.cost === (points ?? 0) * (each.count ?? 1));
        const fitting = priced.length > 0 ? priced : options;
        return ways.flatMap((way) => fitting.map((option) => [...way, { ...each, option }])).slice(0, MOST_TRIED);
      },
      [patron.map((option) => ({ option }))],
    );
}

function attempt(draft: Draft, entry: Entry, taken: Taken[], shape: Shape, context: UnitContext): Settled {
  const upgrades = taken.map(({ option, count, on }) => ({
    name: option.name,
    ...(count !== undefined && option.taken !== "all" && (count > 1 || option.taken === "each") && { count }),
    ...(on && (!entry.isBuiltIn || (option.by === "anyone" && option.taken !== "all")) && { on }),
  }));
  const isHidden = entry.isBuiltIn && context.sources?.catalogues?.has(entry.name);
  const unit = { unit: entry.name, ...(isHidden && { library: true }), models: shape.models, upgrades };
  let isIllegal = false;
  const place = InputPath.root({
    onWarning: () => {
      isIllegal = true;
    },
  });
  const built = namedUnit(unit, ["models", shape.models], place, context);
  const slot = !entry.twin && !built?.slot ? draft.heading : undefined;
  const settled = {
    ...shape,
    isIllegal,
    entry,
    taken,
    unit: { ...unit, ...(slot && { slot }) },
    points: built?.points ?? 0,
  };
  try {
    place.finish();
    return settled;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { ...settled, error: error.problems[0].message };
  }
}

/** Whether the points that were typed are the unit's: for one or for all, whole or before the upgrades that have their own. */
export function agrees(
  { costs, modelsCost = 0 }: Draft,
  { points, copies, taken, error }: Settled,
  extra = 0,
): boolean {
  const itemised = sumBy(taken, ({ cost = 0 }) => cost);
  const sums = [points, points - itemised, points - itemised - modelsCost, points + extra].flatMap((each) => [
    each,
    each * copies,
  ]);
  return !error && costs.some((cost) => sums.includes(cost));
}

function candidatesOf(draft: Draft): Entry[] {
  const narrowed = (entries: Entry[], fits: (entry: Entry) => boolean): Entry[] =>
    entries.some(fits) ? entries.filter(fits) : entries;
  const [god] = draft.god ? namesIn(draft.god, "god") : [];
  const members = formationNamed(draft.labels.formation ?? "")?.parts.flatMap(({ of }) => of);
  const tests = [
    (entry: Entry) => titleOf(entry).includes(god),
    (entry: Entry) => choicesOf(draft, entry.details()).length > 0,
    (entry: Entry) => !!members?.includes(titleOf(entry)),
  ];
  // "Grimoire" is the library's whole name for one artefact, and only part of a catalogue's name for another.
  const inFull = ({ details }: Entry): number =>
    draft.wanted.filter(({ item }) =>
      optionsIn(item, details()).some(({ name, twin }) =>
        item.meanings.some((each) => !each.partly && [name, twin].includes(each.name)),
      ),
    ).length;
  const entries = tests.reduce(narrowed, draft.entries);
  return entries.filter(
    (entry) => !entries.some((other) => other.twin === entry.twin && inFull(other) > inFull(entry)),
  );
}

/** The best that an entry can do with one choice of upgrades. */
function bestOf(draft: Draft, entry: Entry, choice: Taken[], context: UnitContext, extra: number): Settled {
  const details = entry.details();
  // A Bloodthirster has an Axe of Khorne, and only its points can say that it buys another.
  const bought = choice.filter(({ item }) => !item || !alwaysHas(item, details));
  const swaps = [withSwaps(bought, ({ explains }) => !!explains), withSwaps(bought, () => true), bought, choice];
  const sizeOf = (way: Taken[]): number => sumBy(way, ({ count = 1 }) => count);
  const ways = swaps
    .filter((way, at) => swaps.findIndex((other) => sizeOf(other) === sizeOf(way)) === at)
    .map((way) => merged(way, details));
  const shapes = shapesOf(draft, details);
  const tried: Settled[] = [];
  for (const shape of draft.costs.length > 0 ? shapes : shapes.slice(0, 1)) {
    for (const taken of ways) {
      const settled = attempt(draft, entry, taken, shape, context);
      if (agrees(draft, settled, extra)) return settled;
      tried.push(settled);
    }
  }
  const built = tried.slice(0, ways.length).filter(({ error }) => !error);
  return built.find(({ isIllegal }) => !isIllegal) ?? built[0] ?? tried[0];
}

function checkGod({ god, line }: Draft, { entry, taken }: Settled): void {
  const [name] = god ? namesIn(god, "god") : [];
  const isItsOwn = entry.twin?.faction === name || taken.some(({ option }) => option.name.endsWith(name));
  if (name && entry.twin && !isItsOwn)
    doubt(line, `${entry.name} cannot be of ${name}. Remove "${god?.text}", or name another unit`);
}

/** The unit that a draft is, or nothing if that is in doubt. `extra` is the cost of its transport, which its own may include. */
export function settle(typed: Draft, context: UnitContext, extra = 0): Settled | undefined {
  const draft = withLikeness(typed);
  const { line, item } = draft;
  const entries = candidatesOf(draft);
  const all = entries.flatMap((entry) =>
    choicesOf(draft, entry.details()).map((choice) => ({ choice, ...bestOf(draft, entry, choice, context, extra) })),
  );
  if (all.length === 0) {
    const details = entries[0].details();
    const stray = draft.wanted.find(({ item }) => optionsIn(item, details).length === 0 && !alwaysHas(item, details));
    doubt(stray?.line ?? line, `${entries[0].name} cannot take "${stray?.item.text}". Remove it, or name another unit`);
    return undefined;
  }
  const sound = all.some(({ error }) => !error) ? all.filter(({ error }) => !error) : all;
  const priced = sound.filter((each) => agrees(draft, each, extra));
  const likely = priced.length > 0 ? priced : sound;
  const best = likely.find(({ entry }) => USUAL.includes(titleOf(entry))) ?? likely[0];
  const titles = [...new Set(likely.map(({ entry }) => titleOf(entry)))];
  if (titles.length > 1 && !USUAL.includes(titleOf(best.entry))) {
    const shown = titles.slice(0, 8);
    doubt(
      line,
      `"${item.text}" could be ${quoted(shown)}. Write one of them`,
      shown.map((name) => ({ ...item, name })),
    );
    return undefined;
  }
  const rivals = likely.filter(({ entry }) => entry === best.entry);
  for (const [index, { item: words, line: where = line }] of best.choice.entries()) {
    const names = [...new Set(rivals.map(({ choice }) => choice[index].option.name))];
    if (words && names.length > 1)
      doubt(
        where,
        `"${words.text}" could be ${quoted(names)}. Write one of them`,
        names.map((name) => ({ ...words, name })),
      );
  }
  const spare = draft.numbers.filter(({ value }) => value !== 1)[best.entry.details().maxModels === 1 ? 1 : 2];
  if (spare)
    doubt(line, `it is not clear what "${spare.text}" counts. Write a size and a number of units, as in "2x10"`);
  const bare = draft.numbers.find(({ use, start }) => !use && start > item.start);
  const level = best.entry
    .details()
    .options.find(({ masteryLevel = 0 }) => masteryLevel > 1 && masteryLevel === bare?.value);
  if (bare && level && priced.length === 0 && !best.taken.some(({ option }) => option.masteryLevel)) {
    const names = [`ML${bare.value}`, `x${bare.value}`];
    doubt(
      line,
      `"${bare.text}" could be ${quoted(names)}. Write one of them`,
      names.map((name) => ({ ...bare, name })),
    );
  }
  // `2 Grinders, 1 phlegm` may be two different units. Other armies' squads count their special weapons.
  const isSingledOut = best.taken.some(({ count, option }) => count === 1 && !option.rolled);
  if (best.copies > 1 && isSingledOut && best.entry.twin?.daemon && priced.length === 0 && !/\beach\b/i.test(line.text))
    doubt(line, DIFFERENT);
  if (best.error) doubt(line, best.error);
  checkGod(draft, best);
  if (best.note) note(line, best.note);
  if (
    priced.length > 0 &&
    !USUAL.includes(titleOf(best.entry)) &&
    sound.some(({ entry }) => titleOf(entry) !== titles[0])
  )
    note(line, `"${item.text}" is read as ${best.entry.name}, by its points.`);
  for (const { option, item: words, line: where, count = 1, cost, inPlaceOf } of best.taken) {
    if (where && inPlaceOf && priced.length === 0) note(where, `${option.name} is read as one of the ${inPlaceOf}s.`);
    if (where && option.taken === "all" && count > 1 && count < best.models)
      note(where, `${option.name} goes to every model of the unit, or to none. All ${best.models} have it here.`);
    if (where && !words) note(where, `${option.name} is added, since another upgrade needs it.`);
    const price = option.points === undefined || option.perModel ? cost : option.points * count;
    if (where && cost !== undefined && cost !== price && cost !== option.points && priced.length === 0)
      note(where, `The list has ${counted(cost, "point")} for ${option.name}, and it costs ${price} here.`);
  }
  return best.error ? undefined : best;
}

/** A unit that is "the same as above" has whatever it does not say for itself. */
function withLikeness(draft: Draft): Draft {
  if (!draft.like) return draft;
  const like = withLikeness(draft.like);
  const isSized = draft.size !== undefined || draft.numbers.some(({ use }) => use !== "timesAfter" && use !== "times");
  const isSingle = draft.entries[0].details().maxModels === 1;
  const size = isSized || isSingle ? draft.size : (like.size ?? shapesOf(like, like.entries[0].details())[0].models);
  const god = draft.god ?? (draft.entries.some((entry) => like.entries.includes(entry)) ? like.god : undefined);
  const costs =
    draft.costs.length > 0 || isSized || draft.wanted.length > 0 || draft.item !== like.item ? draft.costs : like.costs;
  const copies = isSized ? draft.numbers : draft.numbers.map((each) => ({ ...each, use: "copies" as const }));
  return { ...draft, god, size, costs, numbers: copies, wanted: [...like.wanted, ...draft.wanted] };
}
