import { required } from "../input/forms/fields.js";
import { lessCorrelated, type Measured, weightedSum } from "../stats/estimates.js";
import { type Advantage, LAST_RUNG, type Ladder, preciseRoot, priceAt, roughRoot } from "./break-even.js";
import { StudyContext, type StudyOptions, type StudyResult } from "./context.js";
import { POINTS_TRADED, type Side, sideOf } from "./goal.js";
import { type Arena, type Frontage, type MeansByName, WINS } from "./matchups/arena.js";
import { BUDGET_NOTE, budgetFor, type Entrant, modelsIn, type WeightedArmies } from "./matchups/entrant.js";
import type { Opponent } from "./matchups/entrant-factory.js";
import { type GivenUnit, unitList } from "./matchups/entries.js";
import { MATCHUP_FIELDS, type MatchupSpec, MELEE_ONLY, matchupNotes, setUp } from "./matchups/setup.js";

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
  /** The overall cost with no frontage, from a rougher search. */
  everyModelFighting?: number | null;
  opponents: (FairCost & { name: string; weight: number })[];
}

export interface FairPoints extends StudyResult<"fair-points"> {
  frontage: Frontage;
  units: Priced[];
}

const FIELDS = { ...MATCHUP_FIELDS, units: required(unitList, "The units to price.") };

/** The search for the neighbourhood of a fair cost gets this share of the trials. */
const ROUGH_SHARE = 1 / 20;

/** One unit's matchups at any price. */
class PricedMatchups {
  private readonly prices = new Map<number, Entrant>();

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
    const fought = new Map<string, Promise<MeansByName>>();
    const byPoints = arena.goal.name === POINTS_TRADED;
    const on = async (side: Side, rung: number, opponent: Entrant): Promise<Measured> => {
      const measured = await arena.mix(
        this.forces(rung, opponent) as [WeightedArmies, WeightedArmies],
        trials,
        (priced, other) => {
          const key = [side, modelsIn(priced), modelsIn(other), byPoints && rung, opponent.name].join();
          const own = byPoints ? priced : this.unit.army(modelsIn(priced));
          const [attacker, defender] = side === "attacker" ? [own, other] : [other, own];
          if (!fought.has(key)) fought.set(key, arena.fight(attacker, defender, `${stream} ${side}`, trials));
          return fought.get(key) as Promise<MeansByName>;
        },
      );
      const [ours, theirs] = [side, side === "attacker" ? "defender" : "attacker"].map((each) =>
        arena.goalFor(each as Side, measured),
      );
      const lead = byPoints ? ours : lessCorrelated(ours, theirs);
      // The goal may be worded from either side, as in "defenderModels"; the break-even is the same.
      return weightedSum([
        [sideOf({ ...arena.goal, direction: "raise" }, arena.template) === "defender" ? -1 : 1, lead],
      ]);
    };
    return (field) => async (rung) => {
      const terms = field.flatMap(({ entrant, weight }) =>
        arena.sides.map(async (side) => [weight / 2, await on(side, rung, entrant)] as const),
      );
      return weightedSum(await Promise.all(terms));
    };
  }
}

async function price(context: StudyContext, arena: Arena, unit: Entrant, field: Opponent[]): Promise<Priced> {
  const matchups = new PricedMatchups(arena, unit);
  const { trials } = arena.template;
  const roughTrials = Math.ceil(trials * ROUGH_SHARE);
  const [rough, precise] = [
    matchups.advantages(arena, "rough", roughTrials),
    matchups.advantages(arena, "precise", trials),
  ];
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
  const wide = matchups.advantages(arena.unconfined(), "unconfined", 4 * roughTrials)(field);
  const [unconfined] = await context.each(arena.frontage === "all" ? [] : [wide], (advantage) =>
    roughRoot(advantage, matchups.ladder(field) as Ladder, rung, 6),
  );
  return {
    ...{ name: unit.name, listPrice: unit.price, ...overall },
    ...(unconfined !== undefined && { everyModelFighting: costAt(unconfined) }),
    opponents: each.map(({ rung: _, ...cost }, index) => ({
      name: field[index].entrant.name,
      weight: field[index].weight,
      ...cost,
    })),
  };
}

/** The cost a model at which a unit breaks even at equal points, against each opponent and against the whole field. */
export async function fairPoints(typed: FairPointsSpec, options: StudyOptions = {}): Promise<FairPoints> {
  const context: StudyContext<typeof MATCHUP_FIELDS> = new StudyContext("a fair-points study", FIELDS, typed, options);
  const { arena, factory, entries } = await setUp(context, { units: undefined, field: "opponents" }, WINS);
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
  arena.note([...units, ...field.map(({ entrant }) => entrant)].map((entrant) => entrant.unit(entrant.smallest)));
  const priced = await Promise.all(units.map((unit) => price(context, arena, unit, field)));
  const even =
    goal.name === POINTS_TRADED
      ? "destroys as many points as it loses"
      : goal.type === "event"
        ? "wins as often as it loses"
        : "matches its opponent by that measure";
  const notes = [
    `A fair cost is the price of a model at which the unit ${even} at equal points, averaged over attacking and defending. Upgrades keep their list price.`,
    "The overall cost breaks even over the whole field, by weight. It holds only for this field and this goal.",
    template.kind === "combat" && MELEE_ONLY,
    BUDGET_NOTE,
    ...matchupNotes(context, arena),
    "A rough search finds each cost, and fresh trials then measure it. Its interval is the prices at which neither side is clearly ahead.",
  ];
  return { ...context.result("fair-points", template, goal, notes), frontage: arena.frontage, units: priced };
}
