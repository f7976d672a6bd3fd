import { defaulted, optional } from "../input/forms/fields.js";
import { choice, whole, yesOrNo } from "../input/forms/scalars.js";
import { LIMITS } from "../input/limits.js";
import { InputError } from "../input/problem.js";
import { isLoneCharacter } from "../kinds/engagement/recruit.js";
import { legalityOf } from "../list/legal.js";
import type { EditionNumber } from "../rules/editions.js";
import { MISSIONS } from "../rules/engagement/orders.js";
import { DaemonicInstability } from "../rules/special/daemons.js";
import { DeepStrike } from "../rules/special/movement.js";
import { rulesOf } from "../rules/special/rule-set.js";
import { countModels, type Unit } from "../rules/unit.js";
import { resolveScenario } from "../scenario/resolve.js";
import type { Estimate } from "../stats/estimates.js";
import { sumBy } from "../stats/sum.js";
import { USUAL_FRONTAGE } from "../study/alternatives.js";
import { GAINED_NOTE, type Games, type Mission, playArmy } from "../study/armies/games.js";
import { OPPOSING, OPPOSING_NOTE, opposingArmy, SIMPLE_PLAYERS } from "../study/armies/opposing.js";
import { StudyContext, type StudyOptions, type StudyResult, untaken } from "../study/context.js";
import { MATCHUP_FIELDS } from "../study/matchups/setup.js";
import { anyModelHas } from "../study/sides.js";
import type { Army, Skipped } from "../units/sources.js";
import { numbered } from "../units/whole-roster.js";
import { FIRE_NOTE } from "./appraise.js";
import { DROP_NOTE, type Drop, dropsOf } from "./arrival.js";
import { type Reconsidered, reconsider } from "./assumptions.js";
import { candidatesFor } from "./candidates.js";
import { type Change, tryChanges } from "./changes.js";
import { type Meeting, meet, type Opponent } from "./fights.js";
import { type InstabilityTest, instabilityOf } from "./instability.js";
import { meansFor } from "./means.js";
import { type Outcome, outcomeOf, shareOf } from "./record.js";
import { VOLLEY_NOTE, type WarpCharge, warpChargeIn } from "./warp-charge.js";
import { absencesFor, type Sort, WORTH_NOTE, type Worth, worthOf } from "./worth.js";

export interface ReviewSpec {
  army: Army;
  /** Armies, or the names of built-in ones. By default, all the built-in ones. */
  against?: Army | string | (Army | string)[];
  edition?: EditionNumber;
  mission?: Mission | string;
  /** Of the whole army, against each opponent. The games that value its units and try changes are in proportion. */
  games?: number;
  /** For each fight between two units. Without `games`, it is also the most games that are played. */
  trials?: number;
  seed?: string;
  frontage?: number | string;
  /** Whether to play the games again under another frontage and each other reading of Split. */
  assumptions?: boolean;
}

export interface ReviewOptions extends StudyOptions {
  /** Given the review so far, each time that a part of it is done. */
  onPartial?(review: Review): void;
}

export interface ReviewedUnit extends Worth {
  name: string;
  /** How many such units the roster has. */
  copies: number;
  models: number;
  points: number;
  matchups: Meeting[];
  instability?: InstabilityTest[];
  arrival?: Drop[];
  unmodelled: string[];
}

interface Listing {
  name: string;
  points: number;
  skipped: Omit<Skipped, "incomplete">[];
}

type Part = "games" | "worth" | "changes" | "matchups";

export interface Review extends Omit<StudyResult<"review">, "name">, Listing {
  /** The first opponent that is not built in. */
  against?: Listing;
  /** Of a typed list: whether it is legal, as sentences. */
  legality?: string[];
  frontage: number | "all";
  mission: Mission;
  games: number;
  /** Against each opponent, and over them all. */
  outcomes: Outcome[];
  wins?: Estimate;
  units: ReviewedUnit[];
  /** Those that clearly help, the best first, and the others that were tried. */
  changes: Change[];
  unclearChanges: Change[];
  /** If they were asked for: the assumptions that could change the games. */
  reconsidered?: Reconsidered[];
  warpCharge: WarpCharge;
  /** The parts that are still to come. */
  pending: Part[];
}

const TRIALS = 1_000;
/** By default, the whole army plays this many games, shared among its opponents. */
const GAMES = 300;
const MOST_GAMES = 100_000;
/** For each game of the whole army: the games with units left out, and those of each change. */
const SHARES = { absences: 2, change: 0.5 };
const CHANGES = 3;
/** Of a built-in army, the grid has this many sorts of unit. */
const MAIN_UNITS = 3;

const FIELDS = {
  frontage: MATCHUP_FIELDS.frontage,
  games: optional(whole(2, MOST_GAMES), "Games against each opponent."),
  assumptions: defaulted(yesOrNo, false, "Whether to play the games again under other assumptions."),
  mission: defaulted(choice(MISSIONS, { kills: "killPoints" }), "objectives", "What the games are played for."),
};

/** Each different unit once. A name that stands for only one sort of unit needs no number. */
function sortsIn({ units }: Army): Sort[] {
  const looks = units.map((unit) => JSON.stringify(unit));
  const labelled = numbered({ units: units.map((unit) => ({ ...unit })) });
  return units.flatMap((unit, index) => {
    const indexes = [...looks.keys()].filter((other) => looks[other] === looks[index]);
    const isOnlySort = units.filter(({ name }) => name === unit.name).length === indexes.length;
    return indexes[0] === index ? [{ unit: isOnlySort ? unit : labelled[index], indexes }] : [];
  });
}

/** The first unit of each name that an army spends most on. Its characters join units, and so are left out. */
function mainUnitsOf({ units }: Army): Unit[] {
  const spent = (name: string): number => sumBy(units, (unit) => (unit.name === name ? (unit.points ?? 0) : 0));
  const firsts = units.filter((unit, index) => units.findIndex(({ name }) => name === unit.name) === index);
  const squads = firsts.filter((unit) => !isLoneCharacter(unit));
  return (squads.length > 0 ? squads : firsts).sort((a, b) => spent(b.name) - spent(a.name)).slice(0, MAIN_UNITS);
}

const listingOf = ({ name, points, skipped }: Army): Listing => ({
  name,
  points,
  skipped: skipped.map(({ name, points, why }) => ({ name, points, why })),
});

const canDeepStrike = (unit: Unit): boolean => unit.models.every((group) => rulesOf(unit, group).has(DeepStrike));
const pointsOf = ({ units }: Army): number => sumBy(units, ({ points = 0 }) => points);

function check(army: Army): void {
  const { name, units } = army;
  if (units.length === 0) throw new InputError(`${name} has no units that can fight. "warpodds import" says why`);
  if (units.length > LIMITS.deployedPerSide)
    throw new InputError(
      `${name} has ${units.length} units, and a game takes ${LIMITS.deployedPerSide} a side. Leave some out`,
    );
}

/** A lone opponent's games are cut in two, so that two cores have work. */
const playInHalves: typeof playArmy = async (context, army, enemy, { absences = [], ...match }) => {
  const cut = Math.max(0, Math.floor((absences.length - match.games) / 2));
  const [{ account, ...first }, second] = await Promise.all([
    playArmy(context, army, enemy, { ...match, absences: absences.slice(0, cut) }),
    playArmy(context, army, enemy, {
      ...match,
      games: 1,
      seed: `${match.seed}/more`,
      details: false,
      absences: absences.slice(cut),
    }),
  ]);
  for (const key of Object.keys(first) as (keyof typeof first)[]) first[key] = first[key].concat(second[key].slice(1));
  return { ...first, account };
};

/** What a list builder asks of an army. Throws `InputError`. */
export async function review(
  { army, against, edition = 7, ...spec }: ReviewSpec,
  { onPartial, ...options }: ReviewOptions = {},
): Promise<Review> {
  const context = new StudyContext("a review", FIELDS, spec, options);
  const named = [against ?? []].flat();
  const wanted = named.length > 0 ? named : OPPOSING.map(({ name }) => name);
  const rosters = wanted.filter((each) => typeof each !== "string");
  for (const each of [army, ...rosters]) check(each);
  const taken = new Set<string>();
  const enemies = wanted
    .map((each) => (typeof each === "string" ? opposingArmy(each, pointsOf(army), edition) : each))
    .map((enemy) => ({ ...enemy, name: untaken(enemy.name, taken) }));
  const { mission, trials = TRIALS, seed: typedSeed, frontage = USUAL_FRONTAGE } = context.spec;
  const games = context.spec.games ?? Math.max(2, Math.min(Math.ceil(GAMES / enemies.length), trials));
  const [first] = army.units;
  const template = resolveScenario({
    kind: "combat",
    edition,
    trials,
    seed: typedSeed,
    attacker: first,
    defender: first,
  });
  const match = { games, mission, edition, seed: template.seed.slice(0, 1000) };
  const width = typeof context.spec.frontage === "number" && { frontage: context.spec.frontage };
  const fielded = <Side extends { units: Unit[] }>(side: Side): Side => ({
    ...side,
    units: numbered({ units: side.units.map((unit) => ({ ...unit, ...width })) }),
  });
  for (const enemy of enemies.filter((each) => Math.abs(pointsOf(each) - pointsOf(army)) > pointsOf(army) / 10)) {
    context.warn({
      message: `the sides are uneven: ${army.name} fields ${pointsOf(army)} points, and ${enemy.name} ${pointsOf(enemy)}`,
    });
  }

  const sorts = sortsIn(army);
  let worths: Worth[] = [];
  let alone: Pick<ReviewedUnit, "matchups" | "instability" | "arrival">[] = [];
  const played: (Games | undefined)[] = enemies.map(() => undefined);
  let tried: Change[] = [];
  let reconsidered: Reconsidered[] | undefined;
  let warpCharge: WarpCharge = { total: 0, sources: [], underFire: [] };
  let pending: Part[] = ["games", "worth", "changes", "matchups"];
  const soFar = (): Review => {
    const scores = played.flatMap((each) => each?.score.slice(0, games) ?? []);
    const units = sorts.map(({ unit, indexes }, index): ReviewedUnit => {
      const { name, points = 0, unmodelled } = unit;
      const size = { copies: indexes.length, models: countModels(unit), points };
      return { name, ...size, ...worths[index], ...(alone[index] ?? { matchups: [] }), unmodelled };
    });
    const notes = [
      SIMPLE_PLAYERS,
      rosters.length < enemies.length && OPPOSING_NOTE,
      !context.spec.assumptions &&
        "The games take one frontage and one reading of Split. On the command line, --assumptions plays them under the others.",
      GAINED_NOTE,
      WORTH_NOTE,
      "Each change was chosen from those games, and then played on fresh seeds. It adds no fault to the list's detachments, and no points.",
      "In a matchup, both units are as their lists have them, and a character fights alone.",
      frontage === "all"
        ? "In a matchup every model fights, which flatters large units."
        : `In a matchup${width ? " or a game" : ""}, at most ${frontage} models of each unit fight, and of each that Split creates.`,
      units.some(({ matchups }) => matchups[0]?.shooting) && FIRE_NOTE,
      units.some(({ arrival }) => arrival) && DROP_NOTE,
      warpCharge.underFire.length > 0 && VOLLEY_NOTE,
      warpCharge.underFire[0]?.withoutSplit !== undefined &&
        "Horrors that Split creates are credited at their list price. When a test removes a unit, only the models slain earlier in the phase split, which is one of three readings of Split.",
    ];
    const { list, faults = [] } = army;
    return {
      ...context.result("review", template, { name: "attackerWins", direction: "raise", type: "event" }, notes),
      ...listingOf(army),
      ...(rosters.length > 0 && { against: listingOf(rosters[0]) }),
      ...(list && { legality: [legalityOf(list, faults), ...faults] }),
      ...{ kind: "engagement", frontage, mission, games },
      outcomes: played.flatMap((each, index) => (each ? outcomeOf(enemies[index], each, games) : [])),
      ...(scores.length > 0 && { wins: shareOf(scores, 1) }),
      units,
      changes: tried.filter(({ gain }) => gain.low > 0),
      unclearChanges: tried.filter(({ gain }) => gain.low <= 0),
      ...(reconsidered && { reconsidered }),
      ...{ warpCharge, pending },
    };
  };
  const done = (...parts: Part[]): void => {
    pending = pending.filter((part) => !parts.includes(part));
    onPartial?.(soFar());
  };

  const playWhole = async (): Promise<void> => {
    const own = fielded(army);
    const seeds = enemies.map((_, index) => `${match.seed}/${index}`);
    const absences = seeds.map((seed) => absencesFor(own.units.length, games * SHARES.absences, seed));
    const all = await context.each([...enemies.keys()], async (index) => {
      const setting = { ...match, seed: seeds[index], details: true, absences: absences[index] };
      const result = await (enemies.length === 1 ? playInHalves : playArmy)(
        context,
        own,
        fielded(enemies[index]),
        setting,
      );
      played[index] = result;
      done();
      return result;
    });
    all.forEach(({ account }, index) => {
      if (account) context.note({ ...account.smallPrint, warnings: [] }, [...own.units, ...enemies[index].units]);
    });
    worths = worthOf(
      sorts,
      own.units.map(({ name }) => name),
      all,
      absences,
    );
    done("games", "worth");

    const evidence = sorts.map((sort, index) => ({ ...sort, ...worths[index] }));
    const threats = enemies.flatMap(mainUnitsOf);
    const candidates = await candidatesFor({ army, sorts: evidence, threats, edition }, CHANGES);
    const base = all.map(({ gained }) => gained.slice(0, games));
    const fresh = { ...match, games: Math.max(2, Math.ceil(games * SHARES.change)) };
    tried = await tryChanges(context, candidates.map(fielded), enemies.map(fielded), base, fresh);
    if (context.spec.assumptions) {
      const opponents = enemies.map((enemy, index) => ({
        ...{ enemy: fielded(enemy), match: { ...match, seed: seeds[index] } },
        scores: all[index].score.slice(0, games),
      }));
      reconsidered = await reconsider(context, own, opponents);
    }
    done("changes");
  };

  const playUnits = async (): Promise<void> => {
    const opponents = enemies.flatMap((enemy, index): Opponent[] =>
      (typeof wanted[index] === "string" && enemies.length > 1
        ? mainUnitsOf(enemy)
        : sortsIn(enemy).map(({ unit }) => unit)
      ).map((unit) => ({ army: enemy.name, unit })),
    );
    const meansOf = meansFor(context, template);
    const found = await context.each(sorts, async ({ unit }) => {
      const [matchups, instability, arrival] = await Promise.all([
        Promise.all(opponents.map((opponent) => meet(context, { template, frontage }, unit, opponent))),
        anyModelHas(unit, DaemonicInstability) ? instabilityOf(unit, edition, meansOf) : undefined,
        canDeepStrike(unit) ? dropsOf(unit, meansOf) : undefined,
      ]);
      return { matchups, instability, arrival };
    });
    warpCharge = await warpChargeIn(
      army.units,
      fielded(army).units.map(({ name }) => name),
      meansOf,
    );
    alone = found;
    done("matchups");
  };

  await Promise.all([playWhole(), playUnits()]);
  return soFar();
}
