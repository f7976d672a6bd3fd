import { defaulted, optional, required } from "../../input/forms/fields.js";
import { type Form, textOf } from "../../input/forms/form.js";
import { whole, yesOrNo } from "../../input/forms/scalars.js";
import { countModels } from "../../rules/unit.js";
import { type Estimate, estimateOf, type Measured } from "../../stats/estimates.js";
import { sumBy } from "../../stats/sum.js";
import { POINTS_UNIT } from "../../units/values.js";
import { StudyContext, type StudyOptions, type StudyResult } from "../context.js";
import { bounded, POINTS_TRADED, signOf, verdictOf } from "../goal.js";
import { STUDY_LIMITS } from "../limits.js";
import type { Arena, Frontage } from "../matchups/arena.js";
import { type GivenUnit, type UnitEntry, unitList } from "../matchups/entries.js";
import { MATCHUP_FIELDS, type MatchupSpec, MELEE_ONLY, matchupNotes, type Setup, setUp } from "../matchups/setup.js";
import { type Build, Builds } from "./builds.js";
import { addsUp, costOf, forcesOf, scoreBuild, scoreList } from "./scoring.js";
import { type Search, searchLists } from "./search.js";

/** `units` is what a list may hold: every Daemon by default. */
export interface OptimizeSpec extends MatchupSpec {
  points: number;
  /** Units that every list has. */
  lock?: GivenUnit[];
  /** The most of any one unit: 3 by default. */
  copies?: number;
  /** How many points a list may leave unspent: a tenth by default. */
  spare?: number;
  /** How many lists to give: 10 by default. */
  top?: number;
  /** Try every legal size and set of upgrades, however many there are. */
  exhaustive?: boolean;
}

export interface ListUnit {
  name: string;
  models: number;
  upgrades: string[];
  joined: string[];
  points: number;
  /** The goal for this unit alone. */
  value: number;
}

export interface RankedList extends Estimate {
  rank: number;
  /** Lists of one tier cannot be told from its best. */
  tier: number;
  points: number;
  units: ListUnit[];
  /** Among these lists, with no frontage. */
  everyModelFighting?: { value: number; rank: number };
}

export interface Optimum extends StudyResult<"optimize"> {
  points: number;
  frontage: Frontage;
  field: { name: string; weight: number }[];
  /** Of units at one size with one set of upgrades. */
  builds: { tried: number; legal: number };
  lists: RankedList[];
}

/** Whole points, which may be typed with their unit: `500pts`. */
function pointsFrom(least: number): Form<number> {
  const budget = whole(least, STUDY_LIMITS.listPoints);
  return { ...budget, read: (typed, place) => budget.read(textOf(typed)?.replace(POINTS_UNIT, "") || typed, place) };
}

const FIELDS = {
  ...MATCHUP_FIELDS,
  points: required(pointsFrom(1), "The points that a list may spend."),
  lock: optional(unitList, "Units that every list has."),
  copies: defaulted(whole(1, STUDY_LIMITS.copies), 3, "The most of any one unit."),
  spare: optional(pointsFrom(0), "How many points a list may leave unspent."),
  top: defaulted(whole(1, STUDY_LIMITS.lists), 10, "How many lists to give."),
  exhaustive: defaulted(yesOrNo, false, "Whether to try every legal size and set of upgrades."),
};

/** The search's shares of the trials, by level. */
const SHARES = [1 / 50, 1 / 10];
/** With no more builds than this, all are tried. */
const FEW_BUILDS = 150;

function slotsOf(context: StudyContext<typeof FIELDS>, { factory, entries }: Setup<"units" | "lock">): Search["slots"] {
  const buildsOf = (entry: UnitEntry): Builds[] => {
    const entrant = factory.entrant(entry);
    return entrant ? [new Builds(entry, entrant, factory, context.spec.points)] : [];
  };
  const locked = entries.lock.flatMap(buildsOf);
  const free = new Map(entries.units.map((entry) => [JSON.stringify(entry.fields), entry]));
  const slots = [...free.values()].flatMap(buildsOf).map((builds) => {
    const taken = locked.filter(({ name }) => name === builds.name).length;
    return { builds, least: 0, most: (builds.single ? 1 : context.spec.copies) - taken };
  });
  context.place.finish();
  return [...locked.map((builds) => ({ builds, least: 1, most: 1 })), ...slots.filter(({ most }) => most > 0)];
}

function describe({ unit, fields, points, key }: Build, scores: Map<string, Measured>): ListUnit {
  const joined = fields.joined ?? [];
  return {
    name: unit.name,
    models: countModels(unit) - sumBy(joined, ({ count = 1 }) => count),
    upgrades: (fields.upgrades ?? []).map(({ name, count }) => (count ? `${count} × ${name}` : name)),
    joined: joined.map(({ name, unit }) => name ?? unit ?? "a character"),
    points,
    value: (scores.get(key) as Measured).mean,
  };
}

/** The best lists within a budget, by their units' matchups against a field. */
export async function optimize(typed: OptimizeSpec, options: StudyOptions = {}): Promise<Optimum> {
  const context = new StudyContext("an optimize study", FIELDS, typed, options);
  const { points, copies, top, spare = Math.floor(points / 10) } = context.spec;
  const setup = await setUp(context, { units: "daemons", lock: undefined, field: "opponents" }, POINTS_TRADED);
  const { arena, factory, entries } = setup;
  const { goal, template } = arena;
  const slots = slotsOf(context, setup);
  const field = factory.field(entries.field);
  const cheapest = slots.map(({ builds }) => Math.min(...builds.starters().map((build) => build.points)));
  const lockedCost = cheapest.reduce((total, cost, index) => total + (slots[index].least > 0 ? cost : 0), 0);
  if (lockedCost > points)
    context.place.at("lock").error(`the locked units cost more than ${points} points. Lock fewer, or raise points`);
  else if (Math.min(...cheapest) > points)
    context.place.at("points").error(`no unit costs ${points} points or less. Raise points`);
  context.place.finish();

  // Each build has dice of its own, named by the order in which it was met.
  const numbers = new Map<string, number>();
  const score = (where: Arena, builds: Build[], stage: string, share: number): Promise<Measured[]> => {
    for (const { key } of builds) numbers.set(key, numbers.get(key) ?? numbers.size);
    const trials = Math.ceil(template.trials * share);
    return context.each(builds, (build) =>
      scoreBuild(where, field, build, `${stage} ${numbers.get(build.key)}`, trials),
    );
  };
  const keys = new Set<string>();
  for (const { builds } of slots) {
    // Finding every unit's builds takes seconds, so timers and signals are let in between units.
    await new Promise((resolve) => setTimeout(resolve));
    options.signal?.throwIfAborted();
    for (const { key } of builds.all()) keys.add(key);
  }
  const legal = keys.size;
  const { finalists, tried } = await searchLists({
    ...{ goal, slots, budget: { points, spare }, lists: top },
    exhaustive: context.spec.exhaustive || legal <= FEW_BUILDS,
    score: (builds, level) => score(arena, builds, `search ${level}`, SHARES[level]),
  });

  const builds = [...new Map(finalists.flat().map((build) => [build.key, build])).values()];
  const confined = builds.filter((build) =>
    field.some(({ entrant }) => arena.confines(...forcesOf(arena, build, entrant).forces)),
  );
  const [fresh, wide] = await Promise.all([
    score(arena, builds, "final", 1),
    score(arena.unconfined(), confined, "unconfined", SHARES[1]),
  ]);
  const scores = new Map(builds.map(({ key }, index) => [key, fresh[index]]));
  const wideScores = new Map([...scores, ...confined.map(({ key }, index) => [key, wide[index]] as const)]);
  const ordered = (by: Map<string, Measured>): Build[][] =>
    finalists.toSorted((a, b) => -signOf(goal) * scoreList(goal, by, a, b).mean);
  const [order, wideOrder] = [ordered(scores), ordered(wideScores)];
  const pairs = (order.length * (order.length - 1)) / 2;
  let [tier, best] = [1, order[0]];
  const lists = order.map((list, index): RankedList => {
    if (verdictOf(estimateOf(scoreList(goal, scores, list, best), pairs), goal) !== "too-close")
      [tier, best] = [tier + 1, list];
    const unconfined = { value: scoreList(goal, wideScores, list).mean, rank: wideOrder.indexOf(list) + 1 };
    return {
      ...{ rank: index + 1, tier, ...bounded(estimateOf(scoreList(goal, scores, list), order.length), goal) },
      points: costOf(list),
      units: list.toSorted((a, b) => b.points - a.points).map((build) => describe(build, scores)),
      ...(confined.length > 0 && { everyModelFighting: unconfined }),
    };
  });

  arena.note([...builds.map(({ unit }) => unit), ...field.map(({ entrant }) => entrant.unit(entrant.smallest))]);
  const notes = [
    `A list's score is not a chance of winning games. Each unit meets its own cost of each opponent, alone, and the score is ${addsUp(goal) ? "the sum of the units' points traded" : "the units' average, by cost"} against this field.`,
    template.kind === "combat" && MELEE_ONLY,
    `A list has at most ${copies} of a unit and one of each character, and is within ${spare} points of the dearest possible list. Detachments are not checked, and a character joins a unit only where the study says so. Only the paid upgrades of built-in units are searched.`,
    tried < legal &&
      `The search tried ${tried} of ${legal} legal builds, stepping from the best by one model or upgrade at a time, so it can miss a list. "exhaustive" tries them all.`,
    "Clear losers were dropped on few trials. The lists shown were scored again on fresh dice, and their intervals hold together 95% of the time. Lists in one tier are too close to the tier's best to tell apart.",
    ...matchupNotes(context, arena),
  ];
  return {
    ...context.result("optimize", template, goal, notes),
    ...{
      points,
      frontage: arena.frontage,
      field: field.map(({ entrant, weight }) => ({ name: entrant.name, weight })),
    },
    builds: { tried, legal },
    lists,
  };
}
