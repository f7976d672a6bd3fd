import { type Estimate, estimateOf, type Measured, weightedSum } from "../stats/estimates.js";
import { zFor } from "../stats/quantiles.js";
import { sumBy } from "../stats/sum.js";
import type { SplitReading } from "./alternatives.js";
import { StudyContext, type StudyOptions, type StudyResult } from "./context.js";
import { bounded, POINTS_TRADED, type Side, signOf } from "./goal.js";
import { type Frontage, LOSSES, type MeansByName, NEAR, WINS } from "./matchups/arena.js";
import { BUDGET_NOTE, budgetFor, type Entrant, WHOLE_BUDGET_NOTE, wholeBudgetFor } from "./matchups/entrant.js";
import type { Opponent } from "./matchups/entrant-factory.js";
import type { Setup } from "./matchups/setup.js";
import { additionNotes, MATCHUP_FIELDS, type MatchupSpec, matchupNotes, setUp } from "./matchups/setup.js";

/** With no `field`, the units meet each other. With no `units`, they are the whole library. */
export type MatrixSpec = MatchupSpec;

/** One unit attacking another at equal points. The estimate is the goal's, for the attacker. */
export interface Matchup extends Estimate {
  attacker: string;
  defender: string;
  /** The points that each side has. */
  budget: number;
  attackerWins?: number;
  defenderWins?: number;
}

/** The goal over a unit's opponents, by weight. Points traded are for each 100 points fielded. */
export interface Standing extends Estimate {
  name: string;
  rank: number;
  /** Units of one tier cannot be told from its best. */
  tier: number;
  /** Its smallest size, and what that costs with its upgrades and without any squad. */
  models: number;
  points: number;
  /** The upgrades and the squad that it was given, which its score includes. */
  fielded?: string;
  /** The name of that squad. */
  squad?: string;
  unmodelled: string[];
  asAttacker: number;
  asDefender?: number;
  /** With no frontage, where the frontage held any model back. */
  everyModelFighting?: { value: number; rank: number };
  /** Of a unit that splits, or has a squad that does. */
  otherSplitReadings?: { reading: SplitReading; value: number; rank: number }[];
}

export interface Matrix extends StudyResult<"matrix"> {
  frontage: Frontage;
  /** There were too few games to see what the frontage changes. */
  frontageUnchecked?: boolean;
  /** The attacker of each matchup is the side that has the first turn of a game. */
  attackerFirst?: boolean;
  field: { name: string; weight: number }[];
  ranking: Standing[];
  cells: Matchup[];
}

interface Pairing {
  sides: [Entrant, Entrant];
  budget: number;
  measured?: MeansByName;
  unconfined?: MeansByName;
  /** Under each other reading of Split, where either side splits. */
  bySplit?: MeansByName[];
}

/** The ranking with no frontage is a check, and gets this share of the trials. */
const CHECK_SHARE = 1 / 10;
/** With fewer games than this, the check would show only noise. */
const LEAST_CHECK = 20;

class Pairings {
  private readonly byAttacker = new Map<Entrant, Map<Entrant, Pairing>>();

  constructor(private readonly budgetFor: (...sides: Pairing["sides"]) => number) {}

  /** Of `unit` on one side against `opponent`. It is made when first asked for. */
  of(unit: Entrant, side: Side, opponent: Entrant): Pairing {
    const sides: Pairing["sides"] = side === "attacker" ? [unit, opponent] : [opponent, unit];
    const row = this.byAttacker.get(sides[0]) ?? new Map<Entrant, Pairing>();
    const pairing = row.get(sides[1]) ?? { sides, budget: this.budgetFor(...sides) };
    this.byAttacker.set(sides[0], row.set(sides[1], pairing));
    return pairing;
  }

  mirrorOf({ sides: [attacker, defender] }: Pairing): Pairing | undefined {
    return this.byAttacker.get(defender)?.get(attacker);
  }

  all(): Pairing[] {
    return [...this.byAttacker.values()].flatMap((row) => [...row.values()]);
  }
}

function rank({ arena, factory }: Setup<"units">, units: Entrant[], field: Opponent[], pairings: Pairings): Standing[] {
  const { goal, sides } = arena;
  const readings = arena.underOtherSplits([...units, ...field.map(({ entrant }) => entrant)]);
  const scores = units.flatMap((unit) => {
    const met = field.filter(({ entrant }) => pairings.of(unit, "attacker", entrant).measured);
    const others = met.some(({ entrant }) => entrant !== unit) ? met.filter(({ entrant }) => entrant !== unit) : met;
    const total = sumBy(others, ({ weight }) => weight);
    const on = (side: Side, pick: (pairing: Pairing) => MeansByName | undefined): Measured =>
      weightedSum(
        others.map(({ entrant, weight }) => {
          const pairing = pairings.of(unit, side, entrant);
          const scale = goal.name === POINTS_TRADED ? 100 / pairing.budget : 1;
          return [(scale * weight) / total, arena.goalFor(side, pick(pairing) as MeansByName)];
        }),
      );
    const overall = (parts: Measured[]): Measured => weightedSum(parts.map((part) => [1 / parts.length, part]));
    const bySide = sides.map((side) => on(side, ({ measured }) => measured));
    const meanIn = (pick: (pairing: Pairing) => MeansByName | undefined): number =>
      overall(sides.map((side) => on(side, (pairing) => pick(pairing) ?? pairing.measured))).mean;
    const checks = [
      meanIn(({ unconfined }) => unconfined),
      ...readings.map((_, at) => meanIn(({ bySplit }) => bySplit?.[at])),
    ];
    return met.length > 0 ? [{ unit, bySide, checks, ...overall(bySide) }] : [];
  });
  scores.sort((a, b) => signOf(goal) * (b.mean - a.mean));
  const inCheck = (score: (typeof scores)[number], at: number): { value: number; rank: number } => ({
    value: score.checks[at],
    rank: scores.toSorted((a, b) => signOf(goal) * (b.checks[at] - a.checks[at])).indexOf(score) + 1,
  });
  const checked = pairings.all().some(({ unconfined }) => unconfined);
  // Two units' scores share their matchups with each other, so ties go by intervals that all hold together.
  const reach = ({ variance }: Measured): number => zFor(scores.length) * Math.sqrt(variance) + 1e-9;
  let [tier, best] = [1, scores[0]];
  return scores.map((score, index) => {
    if (Math.abs(best.mean - score.mean) > reach(best) + reach(score)) [tier, best] = [tier + 1, score];
    const [asAttacker, asDefender] = score.bySide.map(({ mean }) => mean);
    const { name, smallest: models, squad } = score.unit;
    const { points = 0, unmodelled } = score.unit.unit(models);
    const fielded = factory.additionsTo(score.unit);
    return {
      ...{ name, rank: index + 1, tier, ...bounded(estimateOf(score), goal) },
      ...{ models, points, ...(fielded && { fielded }), ...(squad && { squad: squad.name }), unmodelled, asAttacker },
      ...(asDefender !== undefined && { asDefender }),
      ...(checked && { everyModelFighting: inCheck(score, 0) }),
      ...(arena.underOtherSplits([score.unit]).length > 0 && {
        otherSplitReadings: readings.map(({ reading }, at) => ({ reading, ...inCheck(score, at + 1) })),
      }),
    };
  });
}

/** Every unit against every opponent at equal points, attacking and defending, and a ranking. */
export async function matrix(typed: MatrixSpec = {}, options: StudyOptions = {}): Promise<Matrix> {
  const context = new StudyContext("a matrix", MATCHUP_FIELDS, typed, options);
  const setup = await setUp(context, { units: "library", field: undefined }, { goal: POINTS_TRADED, runs: 1 });
  const { arena, factory, entries } = setup;
  const { onTable, template } = arena;
  const own = factory.field(entries.units);
  const field = entries.field.length > 0 ? factory.field(entries.field) : own;
  const units = own.map(({ entrant }) => entrant);
  if (field === own && units.length < 2)
    context.place.at("units").error("a matrix needs two different units, or a field");
  context.place.finish();
  const everyone = [...new Set([...units, ...field.map(({ entrant }) => entrant)])];
  arena.note(everyone.map((entrant) => entrant.army(entrant.smallest)));

  const pairings = new Pairings(onTable ? wholeBudgetFor : budgetFor);
  for (const unit of units)
    for (const side of arena.sides) for (const { entrant } of field) pairings.of(unit, side, entrant);
  const all = pairings.all();
  const check = arena.with({ trials: Math.ceil(template.trials * CHECK_SHARE) }, "all");
  const checks = !onTable || check.template.trials >= LEAST_CHECK;
  // With a roll for the first turn, two units' games serve for both of them.
  const mirrors = new Map<Pairing, Pairing>();
  for (const pairing of arena.isRolled && arena.bothWays ? all : []) {
    const mirror = pairings.mirrorOf(pairing);
    if (mirror && mirror !== pairing && !mirrors.has(mirror)) mirrors.set(pairing, mirror);
  }
  const played = all.filter((pairing) => !mirrors.has(pairing));
  await context.each(played, async (pairing) => {
    const forces = arena.forces(pairing.sides, pairing.budget, true);
    if (!forces) return;
    const wide = checks && arena.confines(...forces) ? check.matchup(forces, "unconfined") : undefined;
    [pairing.measured, pairing.unconfined, pairing.bySplit] = await Promise.all([
      arena.matchup(forces, "matrix"),
      wide,
      Promise.all(arena.underOtherSplits(pairing.sides).map((other) => other.arena.matchup(forces, "matrix"))),
    ]);
  });
  for (const [pairing, { budget, measured, unconfined, bySplit }] of mirrors) {
    const swapped = (means?: MeansByName): MeansByName | undefined => means && arena.swapped(means);
    Object.assign(pairing, { budget, measured: swapped(measured), unconfined: swapped(unconfined) });
    pairing.bySplit = bySplit?.map((means) => arena.swapped(means));
  }

  const unplayed = all
    .filter(({ measured }) => !measured)
    .map(({ sides }) => sides.map(({ name }) => name).join(" against "));
  const tooMany = `equal points buy more units than a side can have in ${unplayed.length} matchups, such as ${unplayed[0]}`;
  if (unplayed.length === all.length) context.place.at("units").error(`${tooMany}. Choose units nearer in cost`);
  else if (unplayed.length > 0) context.warn({ message: `${tooMany}. They are left out` });
  context.place.finish();
  const cells = all.flatMap(({ sides: [attacker, defender], budget, measured }): Matchup[] => {
    if (!measured) return [];
    const estimate = bounded(estimateOf(measured[arena.goal.name]), arena.goal);
    const odds = arena.fights && { attackerWins: measured[WINS].mean, defenderWins: measured[LOSSES].mean };
    return [{ attacker: attacker.name, defender: defender.name, budget, ...estimate, ...odds }];
  });
  const notes = [
    ...matchupNotes(context, setup),
    onTable ? `${WHOLE_BUDGET_NOTE} A size within ${(NEAR * 100).toFixed(1)}% of them is fielded alone.` : BUDGET_NOTE,
    ...additionNotes(factory, everyone),
    "A unit's score is its average over the field, leaving out its matchup with itself. It holds only for that field.",
    "Units in one tier are too close to the tier's best to tell apart, allowing for the number of units.",
    all.some(({ unconfined }) => unconfined) && "The ranking with every model fighting uses a tenth of the trials.",
  ];
  return {
    ...context.result("matrix", template, arena.goal, notes),
    frontage: arena.frontage,
    ...(!checks && { frontageUnchecked: true }),
    ...(template.kind === "engagement" && template.first === "attacker" && { attackerFirst: true }),
    field: field.map(({ entrant, weight }) => ({ name: entrant.name, weight })),
    ranking: rank(setup, units, field, pairings),
    cells,
  };
}
