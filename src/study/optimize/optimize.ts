import { defaulted, optional, required } from "../../input/forms/fields.js";
import { type Form, textOf } from "../../input/forms/form.js";
import { list } from "../../input/forms/lists.js";
import { choice, whole, words, yesOrNo } from "../../input/forms/scalars.js";
import { COMBINED_ARMS, INCURSION, UNBOUND } from "../../list/detachments.js";
import type { Unit } from "../../rules/unit.js";
import type { Account } from "../../run/games.js";
import { type Estimate, estimateOf, type Measured } from "../../stats/estimates.js";
import { sumBy } from "../../stats/sum.js";
import type { UnitContext } from "../../units/named.js";
import { POINTS_UNIT } from "../../units/values.js";
import { playArmy } from "../armies/games.js";
import { OPPOSING_NOTE, opposingNamed, SIMPLE_PLAYERS } from "../armies/opposing.js";
import { StudyContext, type StudyOptions, type StudyResult, withoutOrders } from "../context.js";
import type { Goal } from "../goal.js";
import { bounded, POINTS_TRADED, signOf, verdictOf } from "../goal.js";
import { STUDY_LIMITS } from "../limits.js";
import type { Arena, Frontage } from "../matchups/arena.js";
import { WINS } from "../matchups/arena.js";
import { USUAL_UPGRADES } from "../matchups/as-played.js";
import { costOf } from "../matchups/entrant.js";
import type { Opponent } from "../matchups/entrant-factory.js";
import { type GivenUnit, unitList } from "../matchups/entries.js";
import { isDuel, MATCHUP_FIELDS, type MatchupSpec, matchupNotes, type Setup, setUp } from "../matchups/setup.js";
import { Builds } from "./builds.js";
import type { Composed, Placed, Terms } from "./compose.js";
import { compose, keyOf } from "./compose.js";
import { armiesFrom, enemiesNamed, mainUnitsOf } from "./enemies.js";
import type { Ranked } from "./finals.js";
import { byGames, byMatchups } from "./finals.js";
import type { Layout } from "./layouts.js";
import { DETACHMENTS, layoutsOf, NEEDED } from "./layouts.js";
import type { ListLine } from "./list-writer.js";
import { ListWriter } from "./list-writer.js";
import { race } from "./race.js";
import { addsUp, fielded, pointsIn, Scorer } from "./scoring.js";
import type { Rated } from "./screen.js";
import { Screening } from "./screen.js";

/** `units` is what a list may hold: every Daemon by default. */
export interface OptimizeSpec extends MatchupSpec {
  points: number;
  /** Units that every list has. */
  lock?: GivenUnit[];
  /** `combined-arms` by default, `incursion` or `unbound`. */
  detachment?: string;
  /** Built-in armies or roster files. With neither this nor `field`, the four built-in armies. */
  against?: string[];
  /** The most of any one unit: 3 by default, and any number in an Incursion. */
  copies?: number;
  /** How many points a list may leave unspent: a tenth by default. */
  spare?: number;
  /** How many lists to give: 10 by default, or 5 if they play whole games. */
  top?: number;
  /** Try every legal size and set of upgrades, however many there are. */
  exhaustive?: boolean;
}

export interface RankedList extends Estimate, Pick<Ranked, "against" | "everyModelFighting"> {
  rank: number;
  /** Lists of one tier cannot be told from its best. */
  tier: number;
  points: number;
  units: ListLine[];
  /** The list as `review` reads it, unless it has a unit that is written out in the study. */
  text?: string;
}

export interface Optimum extends StudyResult<"optimize"> {
  points: number;
  detachment: string;
  /** The armies that the lists played, if they played whole games. */
  armies?: { name: string; points: number }[];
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
  detachment: optional(
    choice(DETACHMENTS, { "combined arms": COMBINED_ARMS.name, cad: COMBINED_ARMS.name, incursion: INCURSION.name }),
    "combined-arms (the default), incursion or unbound.",
  ),
  against: optional(
    list(words, { min: 1, max: STUDY_LIMITS.armies }),
    "The armies to play: built-in ones, or roster files.",
  ),
  copies: optional(whole(1, STUDY_LIMITS.copies), "The most of any one unit: 3, or any number in an Incursion."),
  spare: optional(pointsFrom(0), "How many points a list may leave unspent."),
  top: optional(whole(1, STUDY_LIMITS.lists), "How many lists to give: 10, or 5 if they play whole games."),
  exhaustive: defaulted(yesOrNo, false, "Whether to try every legal size and set of upgrades."),
};

const TRADING: Goal = { name: POINTS_TRADED, direction: "raise", type: "metric" };
const COPIES = 3;
const TOP = { games: 5, matchups: 10 };
/** With no more builds than this, all are tried. */
const FEW_BUILDS = 30;
/** Each finalist plays each army so many times by default. */
const GAMES = 25;
/** The rough and the fine screening's shares of the trials, and the least that each gets if there are so many. */
const SHARES = { fights: [1 / 50, 1 / 10], games: [1 / 2, 3 / 2], least: [10, 10] };
/** So many layouts are searched in full, and the upgrades of the units in the best lists of so many. */
const LAYOUTS = 6;
const CLIMBED = 2;
const STEPS = { quick: 3_000, full: 30_000 };

type Context = StudyContext<typeof FIELDS>;

function poolOf(context: Context, { factory, entries }: Setup<"units" | "lock">): Builds[] {
  const free = new Map(entries.units.map((entry) => [JSON.stringify(entry.fields), entry]));
  const pool = [...entries.lock, ...free.values()].flatMap((entry, index) => {
    const entrant = factory.entrant(entry, true);
    return entrant
      ? new Builds(entry, entrant, factory, context.spec.points, `${index}`, index < entries.lock.length)
      : [];
  });
  context.place.finish();
  const { points } = context.spec;
  const cheapest = (builds: Builds): number => builds.bare()[0]?.points ?? Number.POSITIVE_INFINITY;
  if (
    sumBy(
      pool.filter(({ locked }) => locked),
      cheapest,
    ) > points
  )
    context.place.at("lock").error(`the locked units cost more than ${points} points. Lock fewer, or raise points`);
  else if (pool.every((builds) => cheapest(builds) > points))
    context.place.at("points").error(`no unit costs ${points} points or less. Raise points`);
  context.place.finish();
  return pool.filter((builds) => cheapest(builds) <= points);
}

/** The layouts that can be filled, best first, each with the list that a quick search finds for it. */
function bestLayouts(
  detachment: string,
  choices: Rated[],
  terms: Terms,
  seed: string,
): (Composed & { layout: Layout })[] {
  const search = { seed, steps: STEPS.quick, keep: 1 };
  return layoutsOf(detachment)
    .flatMap((layout) => compose(layout, choices, terms, search).map((found) => ({ ...found, layout })))
    .sort((a, b) => b.merit - a.merit)
    .slice(0, LAYOUTS);
}

/** The detachment that was asked for. If none was, and these units cannot make the usual one, the army is Unbound. */
function detachmentFor(context: Context, choices: Rated[], termsFor: (detachment: string) => Terms): string {
  const { detachment, points } = context.spec;
  const wanted = detachment ?? COMBINED_ARMS.name;
  if (bestLayouts(wanted, choices, termsFor(wanted), "").length > 0) return wanted;
  const needs = wanted === INCURSION.name ? "a Core and an Auxiliary choice" : "an HQ choice and two Troops";
  const fault = `these units cannot make a ${wanted} of ${points} points, which needs ${needs}`;
  if (detachment)
    context.place.at("detachment").error(`${fault}. Allow more units, copies or points, or choose unbound`);
  context.place.finish();
  context.warn({ message: `${fault}, so the lists are Unbound` });
  return UNBOUND;
}

interface Screened {
  detachment: string;
  layouts: Layout[];
  choices: Rated[];
  terms: Terms;
  builds: Optimum["builds"];
}

/** What a list may be made from, with what each choice seems to be worth. Throws `InputError`. */
async function screened(
  context: Context,
  pool: Builds[],
  { arena, field, units, forGames }: { arena: Arena; field: Opponent[]; units: UnitContext; forGames: boolean },
): Promise<Screened> {
  const { spec } = context;
  const { points, spare = Math.floor(points / 10) } = spec;
  const { template } = arena;
  const [rough, fine] = (arena.onTable ? SHARES.games : SHARES.fights).map((share, level) => {
    const trials = Math.max(Math.ceil(template.trials * share), Math.min(template.trials, SHARES.least[level]));
    return new Scorer(context, arena.with({ trials }), field, `search ${level}`);
  });
  const screen = new Screening(pool, { rough, fine }, signOf(arena.goal));
  let legal = 0;
  for (const builds of pool) for (const _ of builds.choices()) legal++;
  const exhaustive = spec.exhaustive || legal <= FEW_BUILDS;
  await screen.start((builds) => {
    if (exhaustive) return [...builds.choices()].flatMap(([size, chosen]) => builds.build(size, chosen) ?? []);
    const usual = (arena.onTable && USUAL_UPGRADES[builds.name]) || [];
    const needed = spec.detachment === INCURSION.name ? NEEDED.map((name) => [name]) : [];
    return [
      ...new Set([
        ...builds.bare().slice(0, arena.onTable ? 1 : 2),
        ...[usual, ...needed].flatMap((names) => builds.with(names) ?? []),
      ]),
    ];
  });

  const termsFor = (detachment: string): Terms => ({
    ...{ points, spare, oneCodex: detachment !== UNBOUND },
    isLegal: new ListWriter(detachment, units).isLegal,
    copies: spec.copies ?? (detachment === INCURSION.name ? STUDY_LIMITS.copies : COPIES),
    // In a game a unit that trades evenly is still worth its cost, and points that are not spent are worth nothing.
    merit: (worth, spent) => (forGames ? worth + spent : addsUp(arena.goal) ? worth : (worth * points) / spent),
  });
  let choices = exhaustive ? await screen.allThatPay() : screen.choices();
  const detachment = detachmentFor(context, choices, termsFor);
  const terms = termsFor(detachment);
  if (!exhaustive) {
    // Games are slow, so on a table only the units that are likely to be taken have their upgrades searched.
    const likely = bestLayouts(detachment, choices, terms, template.seed)
      .slice(0, CLIMBED)
      .flatMap(({ list }) => list);
    const climbers = arena.onTable ? [...new Set(likely.map(({ build }) => build.of))] : pool;
    await Promise.all(climbers.map((builds) => screen.climb(builds, arena.onTable ? 1 : 2)));
    choices = screen.choices();
  }
  const layouts = bestLayouts(detachment, choices, terms, template.seed).map(({ layout }) => layout);

  if (layouts.length === 0)
    context.place.at("lock").error("no army can have all of these, since it may have each artefact only once");
  context.place.finish();
  return {
    detachment,
    layouts,
    choices,
    terms,
    builds: { tried: exhaustive ? legal : Math.min(legal, screen.tried.size), legal },
  };
}

/** The best legal armies within a budget: by whole games against other armies or, with a template, by their units' matchups. */
export async function optimize(typed: OptimizeSpec, options: StudyOptions = {}): Promise<Optimum> {
  const context: Context = new StudyContext("an optimize study", FIELDS, typed, options);
  const { spec, place } = context;
  const { points } = spec;
  const setup = await setUp(
    context,
    { units: "daemons", lock: undefined, field: "opponents" },
    { goal: POINTS_TRADED, runs: 1 },
  );
  const { factory, entries, setting } = setup;
  const asked = setup.arena.goal;
  const playsGames = isDuel(spec.template) && [WINS, POINTS_TRADED].includes(asked.name) && asked.direction === "raise";
  if (spec.against && !playsGames)
    place
      .at("against")
      .error(`only whole games are played against an army, and this template or goal has none. Use "field"`);
  const pool = poolOf(context, setup);
  const named =
    playsGames && (spec.against || !spec.field)
      ? await enemiesNamed(context, spec.against, points, setting.edition)
      : undefined;
  const field = factory.field(named && !spec.field ? mainUnitsOf(named, place.at("against")) : entries.field);
  const enemies = playsGames ? (named ?? armiesFrom(field, points)) : undefined;

  const { top = enemies ? TOP.games : TOP.matchups } = spec;

  // Whole games have the last word, so their screening can be rough: by points traded, with a roll for the first turn.
  const arena = enemies
    ? setup.arena.with({ trials: spec.trials ?? GAMES, first: "roll" }, undefined, TRADING)
    : setup.arena;
  const goal: Goal = enemies && !spec.goal ? { name: WINS, direction: "raise", type: "event" } : asked;
  const { template } = arena;
  const units = { edition: setting.edition, sources: { catalogues: setting.catalogues } };
  const { detachment, layouts, choices, terms, builds } = await screened(context, pool, {
    arena,
    field,
    units,
    forGames: !!enemies,
  });
  const writer = new ListWriter(detachment, units);

  const match = { games: template.trials, seed: template.seed.slice(0, 1000), edition: template.edition };
  let [ranked, gains]: [Ranked[], Map<string, Measured>?] = [[]];
  if (enemies) {
    const { frontage } = spec;
    const confined = (units: Unit[]): Unit[] =>
      units.map((unit) => (typeof frontage === "number" ? { frontage, ...unit } : unit));
    const sides = {
      enemies: enemies.map((enemy) => ({ ...enemy, units: confined(enemy.units) })),
      unitsOf: (list: Placed[]) => confined(writer.unitsOf(list)),
    };
    ranked = byGames(await race({ context, layouts, choices, terms, match, ...sides }, top), enemies, goal);
  } else {
    const found = layouts.flatMap((layout) =>
      compose(layout, choices, terms, { seed: template.seed, steps: STEPS.full, keep: 2 * top }),
    );
    const distinct = new Map(found.sort((a, b) => b.merit - a.merit).map(({ list }) => [keyOf(list), list]));
    const dearest = Math.max(...[...distinct.values()].map(pointsIn));
    const full = [...distinct.values()].filter(
      (list) => pointsIn(list) >= Math.min(points, dearest + terms.spare) - terms.spare,
    );
    [ranked, gains] = await byMatchups(context, arena, field, full.slice(0, top));
  }

  ranked.sort((a, b) => signOf(goal) * (b.score().mean - a.score().mean));
  const worthOf = (each: Placed): number => {
    const screened = choices.find(({ build, host }) => build === each.build && host === each.host) as Rated;
    return gains
      ? (gains.get(fielded(each).id) as Measured).mean / (addsUp(goal) ? 1 : each.build.points)
      : screened.worth;
  };
  const pairs = (ranked.length * (ranked.length - 1)) / 2;
  let [tier, best] = [1, ranked[0]];
  const lists = ranked.map((each, index): RankedList => {
    const { list, score, ...more } = each;
    if (verdictOf(estimateOf(score(best), pairs), goal) !== "too-close") [tier, best] = [tier + 1, each];
    const text = writer.text(list);
    return {
      ...{ rank: index + 1, tier, ...bounded(estimateOf(score(), ranked.length), goal), points: pointsIn(list) },
      ...{ units: writer.lines(list, worthOf, enemies?.[0]), ...(text && { text }), ...more },
    };
  });

  if (enemies) {
    // One game's small print stands for them all, but for the rules that only other units have.
    const armies = ranked.map(({ list }) => ({ units: writer.unitsOf(list) }));
    const { account } = await playArmy(context, armies[0], enemies[0], { ...match, games: 1, details: true });
    const { assumptions, unmodelled } = (account as Account).smallPrint;
    const fielded = [...armies, ...enemies].flatMap(({ units }) => units);
    const others = fielded.flatMap((unit) => unit.unmodelled);
    context.note(
      { assumptions: withoutOrders(assumptions, fielded), unmodelled: [...unmodelled, ...others], warnings: [] },
      fielded,
    );
  } else {
    const own = new Set(ranked.flatMap(({ list }) => list.map(({ build }) => build.unit)));
    arena.note([...[...own].map((unit) => [unit]), ...field.map(({ entrant }) => entrant.army(entrant.smallest))]);
  }
  const notes = [
    enemies
      ? `A list's score is from whole games for objectives against each army, with a draw as half a win. ${SIMPLE_PLAYERS}`
      : `A list's score is not a chance of winning games. Each unit meets its own cost of each opponent, alone or with the squad that it joins, and the score is ${addsUp(goal) ? "the sum of the units' points traded" : "the units' average, by cost"} against this field.`,
    !!enemies &&
      (named
        ? enemies.some(({ name }) => opposingNamed(name)) && OPPOSING_NOTE
        : "The opposing armies spend their points on the field's units, by weight."),
    !!enemies &&
      "Units and their upgrades were first screened in duels. Lists were made from the best, leaning each a different way, and those that played best were varied again. An upgrade that helps only other units can be missed.",
    `A list has at most ${terms.copies} of a unit and leaves at most ${terms.spare} points unspent, where that can be done. Only the paid upgrades of built-in units are searched, and one is bought only if it is among the unit's usual ones or repaid its cost.`,
    builds.tried < builds.legal &&
      `The search measured ${builds.tried} of ${builds.legal} legal builds, so it can miss a list. "exhaustive" measures them all.`,
    "The lists shown were scored again on fresh dice, and their intervals hold together 95% of the time. Lists in one tier are too close to the tier's best to tell apart.",
    ...(enemies ? [] : matchupNotes(context, setup)),
  ];
  return {
    ...context.result("optimize", template, goal, notes),
    ...{ points, detachment },
    ...(enemies && { armies: enemies.map(({ name, units }) => ({ name, points: costOf(units) })) }),
    frontage: enemies ? (spec.frontage ?? "all") : arena.frontage,
    field: field.map(({ entrant, weight }) => ({ name: entrant.name, weight })),
    builds,
    lists,
  };
}
