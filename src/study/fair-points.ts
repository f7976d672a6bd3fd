import { required } from "../input/forms/fields.js";
import { countModels } from "../rules/unit.js";
import { lessCorrelated, type Measured, weightedSum } from "../stats/estimates.js";
import type { SplitReading } from "./alternatives.js";
import { type Advantage, LAST_RUNG, type Ladder, preciseRoot, priceAt, rootOf, roughRoot } from "./break-even.js";
import { StudyContext, type StudyOptions, type StudyResult } from "./context.js";
import { POINTS_TRADED, type Side, sideOf } from "./goal.js";
import { type Arena, type Frontage, type MeansByName, pointsLostBy, WINS } from "./matchups/arena.js";
import { codexOf } from "./matchups/as-played.js";
import { BUDGET_NOTE, budgetFor, costOf, Entrant, type WeightedArmies } from "./matchups/entrant.js";
import type { Opponent } from "./matchups/entrant-factory.js";
import { EntrantFactory } from "./matchups/entrant-factory.js";
import { CATALOGUES, entriesOf, type GivenUnit, unitList } from "./matchups/entries.js";
import type { Setup } from "./matchups/setup.js";
import { additionNotes, MATCHUP_FIELDS, type MatchupSpec, matchupNotes, setUp } from "./matchups/setup.js";
import { otherSide } from "./sides.js";

export interface FairPointsSpec extends MatchupSpec {
  units: GivenUnit[];
}

/** Points a model, with a 95% interval. A figure is null where it lies outside the prices that can be tried. */
export interface FairCost {
  value: number | null;
  low: number | null;
  high: number | null;
  /** Where `value` is null: the unit clearly loses even at the lowest price tried, or clearly wins at the highest. */
  below?: number;
  above?: number;
}

export interface Priced extends FairCost {
  name: string;
  /** For a model. */
  listPrice: number;
  /** The upgrades and the squad that it was given. The fair cost leaves the squad out. */
  fielded?: string;
  /** Its codex, and the multiple of their list prices at which that codex's units break even against this field. */
  codex?: { name: string; units: number; ratio: number | null };
  /** The overall cost with no frontage, from a rougher search. */
  everyModelFighting?: number | null;
  /** The same under each other reading of Split, where either side splits. */
  otherSplitReadings?: { reading: SplitReading; value: number | null }[];
  opponents: (FairCost & { name: string; weight: number })[];
}

export interface FairPoints extends StudyResult<"fair-points"> {
  frontage: Frontage;
  units: Priced[];
}

const FIELDS = { ...MATCHUP_FIELDS, units: required(unitList, "The units to price.") };

/** The search for the neighbourhood of a fair cost gets this share of the trials. */
const ROUGH_SHARE = 1 / 20;
const LEAST_ROUGH = 12;
const roughTrialsIn = ({ template: { trials } }: Arena): number =>
  Math.max(Math.ceil(trials * ROUGH_SHARE), Math.min(trials, LEAST_ROUGH));
/** A search fights about this many pairs of armies for each matchup. */
const RUNS = 10;
/** A codex is measured in this many matchups, or in one for each of its units or of the field's if that is more. */
const CODEX_MATCHUPS = 30;

/** One unit's matchups at any price. */
class PricedMatchups {
  private readonly prices = new Map<number, Entrant>();
  private readonly fought = new Map<string, Promise<MeansByName>>();

  constructor(
    private readonly arena: Arena,
    private readonly unit: Entrant,
  ) {}

  private forces(rung: number, opponent: Entrant): [WeightedArmies, WeightedArmies] | undefined {
    const priced = this.prices.get(rung) ?? this.unit.repriced(priceAt(rung, this.unit.price));
    this.prices.set(rung, priced);
    return this.arena.forces([priced, opponent], budgetFor(priced, opponent));
  }

  /** As far from the list price as both sides can be fielded. */
  ladder(field: Opponent[]): Ladder | undefined {
    const fits = (rung: number): boolean => field.every(({ entrant }) => this.forces(rung, entrant));
    const reach = (step: number, rung = 0): number =>
      Math.abs(rung) < LAST_RUNG && fits(rung + step) ? reach(step, rung + step) : rung;
    return fits(0) ? [reach(-16), reach(16)] : undefined;
  }

  /** Nearby prices buy the same armies in other proportions, so each pair of armies is fought once, in full. */
  advantages(arena: Arena, stream: string, trials: number): (field: Opponent[]) => Advantage {
    const { fought } = this;
    const byPoints = arena.goal.name === POINTS_TRADED;
    // A game gives each side's losses apart, and those can be priced afterwards. A lone fight must be fought at its price.
    const atPrice = byPoints && !arena.onTable;
    const on = async (side: Side, rung: number, opponent: Entrant): Promise<Measured> => {
      const [lost, destroyed] = [side, otherSide(side)].map(pointsLostBy);
      const forces = this.forces(rung, opponent) as [WeightedArmies, WeightedArmies];
      const measured = await arena.mix(forces, trials, async (priced, other) => {
        const bearing = arena.bearingOn([priced, other]);
        const key = [stream, bearing, side, priced.size, other.size, atPrice && rung, opponent.name].join();
        const own = atPrice ? priced.units : this.unit.army(priced.size);
        const [attacker, defender] = side === "attacker" ? [own, other.units] : [other.units, own];
        if (!fought.has(key)) fought.set(key, arena.fight(attacker, defender, `${stream} ${side}`, trials));
        const means = await (fought.get(key) as Promise<MeansByName>);
        return means[lost]
          ? { ...means, [lost]: weightedSum([[costOf(priced.units) / costOf(own), means[lost]]]) }
          : means;
      });
      if (byPoints && arena.onTable) return lessCorrelated(measured[destroyed], measured[lost]);
      const [ours, theirs] = [side, otherSide(side)].map((each) => arena.goalFor(each, measured));
      const lead = byPoints ? ours : lessCorrelated(ours, theirs);
      // The goal may be worded from either side, as in "defenderModels"; the break-even is the same.
      return weightedSum([
        [sideOf({ ...arena.goal, direction: "raise" }, arena.template) === "defender" ? -1 : 1, lead],
      ]);
    };
    return (field) => async (rung) => {
      const terms = field.flatMap(({ entrant, weight }) =>
        arena.sides.map(async (side) => [weight / arena.sides.length, await on(side, rung, entrant)] as const),
      );
      return weightedSum(await Promise.all(terms));
    };
  }
}

async function price(context: StudyContext, arena: Arena, unit: Entrant, field: Opponent[]): Promise<Priced> {
  const matchups = new PricedMatchups(arena, unit);
  const { trials } = arena.template;
  const roughTrials = roughTrialsIn(arena);
  // Setting a game up costs more than a rough search would save, so on a table every search shares one set of games.
  const searchIn = (where: Arena, stream: string, count: number): ((field: Opponent[]) => Advantage) =>
    arena.onTable ? matchups.advantages(where, "games", trials) : matchups.advantages(where, stream, count);
  const [rough, precise] = [searchIn(arena, "rough", roughTrials), searchIn(arena, "precise", trials)];
  const costAt = (rung: number): number | null => (Number.isFinite(rung) ? priceAt(rung, unit.price) : null);
  const fairCost = async (against: Opponent[]): Promise<FairCost & { rung: number }> => {
    const ladder = matchups.ladder(against) as Ladder;
    const near = await roughRoot(rough(against), ladder, 0, 24);
    const { value, low, high } = await preciseRoot(precise(against), ladder, near);
    const [below, above] = ladder.map((rung) => priceAt(rung, unit.price));
    // The cost is beyond the prices tried only if the whole interval is.
    const beyond = high === Number.NEGATIVE_INFINITY ? { below } : low === Number.POSITIVE_INFINITY ? { above } : {};
    return { value: costAt(value), low: costAt(low), high: costAt(high), ...beyond, rung: value };
  };
  const searches = [field, ...field.map(({ entrant }) => [{ entrant, weight: 1 }])];
  const [{ rung, ...overall }, ...each] = await context.each(searches, fairCost);
  const roughlyIn = (arenas: Arena[]): Promise<number[]> =>
    context.each(arenas, (where) =>
      roughRoot(searchIn(where, "check", 4 * roughTrials)(field), matchups.ladder(field) as Ladder, rung, 6),
    );
  const others = arena.underOtherSplits([unit, ...field.map(({ entrant }) => entrant)]);
  const [[unconfined], rungs] = await Promise.all([
    roughlyIn(arena.frontage === "all" ? [] : [arena.with({}, "all")]),
    roughlyIn(others.map((other) => other.arena)),
  ]);
  return {
    ...{ name: unit.name, listPrice: unit.price, ...overall },
    ...(unconfined !== undefined && { everyModelFighting: costAt(unconfined) }),
    ...(others.length > 0 && {
      otherSplitReadings: others.map(({ reading }, index) => ({ reading, value: costAt(rungs[index]) })),
    }),
    opponents: each.map(({ rung: _, ...cost }, index) => ({
      name: field[index].entrant.name,
      weight: field[index].weight,
      ...cost,
    })),
  };
}

/** What is left of the fair cost of a character or a transport with its squad, once the squad's own is taken out. */
function less(whole: FairCost, part: FairCost, models: number): FairCost {
  const left = (total?: number | null, each?: number | null): number | null =>
    typeof total === "number" && typeof each === "number" ? Math.max(0, total - each * models) : null;
  return { value: left(whole.value, part.value), low: left(whole.low, part.high), high: left(whole.high, part.low) };
}

async function priceAlone(context: StudyContext, arena: Arena, unit: Entrant, field: Opponent[]): Promise<Priced> {
  const { name, squad } = unit;
  if (!squad) return price(context, arena, unit, field);
  const models = countModels(squad);
  const entrants = [unit, new Entrant(squad.name, models, models, () => squad)];
  const [whole, part] = await Promise.all(entrants.map((entrant) => price(context, arena, entrant, field)));
  return {
    ...{ name, listPrice: costOf([unit.unit(1)]), ...less(whole, part, models) },
    opponents: whole.opponents.map((cost, index) => ({
      ...{ name: cost.name, weight: cost.weight },
      ...less(cost, part.opponents[index], models),
    })),
  };
}

/** The one multiple of their list prices at which a codex's units break even, each against a few of the field in turn. */
async function codexRatio(
  context: StudyContext,
  setup: Setup<never>,
  name: string,
  field: Opponent[],
): Promise<Priced["codex"]> {
  const { arena, setting } = setup;
  // Nobody asked about these units, so their warnings are not passed on.
  const quiet = new StudyContext("a codex", {}, {}, {});
  const factory = new EntrantFactory(quiet, setting.edition, arena.template.kind);
  const unitsOf = async (group: string): Promise<Entrant[]> =>
    (await entriesOf(quiet, [{ group }], quiet.place, setting)).flatMap((entry) => {
      const { unit } = factory.build(entry);
      return (unit && codexOf(unit) === name && factory.entrant(entry)) || [];
    });
  const imported = setting.catalogues ? await unitsOf(CATALOGUES) : [];
  const units = (imported.length > 0 ? imported : await unitsOf("library")).map(
    (unit) => new PricedMatchups(arena, unit),
  );
  if (units.length < 2) return undefined;
  const count = Math.min(units.length * field.length, Math.max(CODEX_MATCHUPS, units.length, field.length));
  const terms = Array.from({ length: count }, (_, index) => {
    const matchups = units[Math.floor((index * units.length) / count)];
    const against = [field[index % field.length]];
    const advantage = matchups.advantages(arena, `codex ${index}`, roughTrialsIn(arena))(against);
    return { advantage, ladder: matchups.ladder(against) };
  });
  const together: Advantage = async (rung) => {
    const each = terms.flatMap(({ advantage, ladder }) =>
      ladder ? advantage(Math.max(ladder[0], Math.min(ladder[1], rung))) : [],
    );
    return weightedSum((await Promise.all(each)).map((lead) => [1, lead]));
  };
  const [rung] = await context.each([together], (advantage) =>
    rootOf(async (at) => (await advantage(at)).mean, [-LAST_RUNG, LAST_RUNG], { start: 0, stride: 24, fine: 24 }),
  );
  return { name, units: units.length, ratio: Number.isFinite(rung) ? priceAt(rung, 1) : null };
}

/** The cost a model at which a unit breaks even at equal points, against each opponent and against the whole field. */
export async function fairPoints(typed: FairPointsSpec, options: StudyOptions = {}): Promise<FairPoints> {
  const context: StudyContext<typeof MATCHUP_FIELDS> = new StudyContext("a fair-points study", FIELDS, typed, options);
  const setup = await setUp(context, { units: undefined, field: "opponents" }, { goal: WINS, runs: RUNS });
  const { arena, factory, entries } = setup;
  const { goal, template } = arena;
  if (!arena.bothWays) {
    const choices = arena.fights ? `Choose ${WINS} or ${POINTS_TRADED}` : "Use a template in which both sides strike";
    context.place
      .at(arena.fights ? "goal" : "template")
      .error(`${goal.name} has no break-even between the sides here. ${choices}`);
  }
  const units = factory.field(entries.units).map(({ entrant }) => entrant);
  const field = factory.field(entries.field);
  for (const unit of units.filter((each) => !new PricedMatchups(arena, each).ladder(field))) {
    context.place
      .at("units")
      .error(`${unit.name} and the field are so far apart in cost that one side would have too many units`);
  }
  context.place.finish();
  const everyone = [...new Set([...units, ...field.map(({ entrant }) => entrant)])];
  arena.note(everyone.map((entrant) => entrant.army(entrant.smallest)));
  const codices = new Map<string, Promise<Priced["codex"]>>();
  const priced = await Promise.all(
    units.map(async (unit): Promise<Priced> => {
      const [name, fielded] = [codexOf(unit.unit(unit.smallest)), factory.additionsTo(unit)];
      if (name && !codices.has(name)) codices.set(name, codexRatio(context, setup, name, field));
      const [own, codex] = await Promise.all([priceAlone(context, arena, unit, field), codices.get(name ?? "")]);
      return { ...own, ...(fielded && { fielded }), ...(codex && { codex }) };
    }),
  );
  const even =
    goal.name === POINTS_TRADED
      ? "destroys as many points as it loses"
      : goal.type === "event"
        ? "wins as often as it loses"
        : "matches its opponent by that measure";
  const notes = [
    `A fair cost is the price of a model at which the unit ${even} at equal points, averaged over ${arena.isRolled ? "going first and second" : "attacking and defending"}. Upgrades keep their list price.`,
    "The overall cost breaks even over the whole field, by weight. It holds only for this field and this goal.",
    ...matchupNotes(context, setup),
    BUDGET_NOTE,
    ...additionNotes(factory, everyone),
    units.some(({ squad }) => squad) &&
      "The fair cost of a character or a transport is that of it and its squad together, less that of the squad alone.",
    priced.some(({ codex }) => codex) &&
      "A codex's typical ratio is the one multiple of their list prices at which its units together break even. Each meets only a few of the field for this, so it is rough.",
    !arena.onTable && "A rough search finds each cost, and fresh trials then measure it.",
    "A cost's interval is the prices at which neither side is clearly ahead.",
  ];
  return { ...context.result("fair-points", template, goal, notes), frontage: arena.frontage, units: priced };
}
