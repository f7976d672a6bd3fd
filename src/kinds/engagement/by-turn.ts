import type { Measure } from "../../engine/program.js";
import type { Tally } from "../../engine/tally.js";
import type { Army } from "../../rules/engagement/army.js";
import type { Game } from "../../rules/engagement/game.js";
import type { Piece } from "../../rules/engagement/piece.js";
import { warpChargeOn } from "../../rules/engagement/psychic/psychic-force.js";
import { MOST_WARP_CHARGE } from "../../rules/warp-charge.js";
import { meanOf, totalOf } from "../../stats/histogram.js";
import { sumBy } from "../../stats/sum.js";
import type { Details, SideByTurn, UnitByTurn } from "../details.js";
import { modelsIn } from "../shared/outcomes.js";
import { type Sentence, timelineOf } from "../shared/timeline.js";
import { powersUsed } from "./psychic.js";

/** Points left are followed in this many steps at most. */
const POINTS_STEPS = 4_000;

const modelsOnTable = ({ inPlay, unit }: Piece): number => (inPlay ? unit.now.models : 0);
const pointsInPlay = ({ inPlay, isToCome, unit }: Piece): number => (inPlay || isToCome ? unit.now.points : 0);

/** One side's totals, as measures. */
export class SideGauges {
  readonly lines: Sentence[];
  readonly warpCharge: Measure;
  readonly points: Measure;
  /** The turn of its first charge, or 0. */
  readonly chargedIn: Measure;
  private readonly step: number;

  constructor({ battle, field }: Game, army: Army) {
    const { pieces } = army;
    // Units that a game makes share a line with those of their name.
    const leaders = pieces.filter(
      (piece) => piece.listed || piece === pieces.find(({ listed, name }) => !listed && name === piece.name),
    );
    this.lines = leaders.map((leader) => {
      const members = leader.listed ? [leader] : pieces.filter(({ listed, name }) => !listed && name === leader.name);
      const { most } = modelsIn(
        battle,
        members.map(({ unit }) => unit),
      );
      const { unit, listed } = leader;
      return {
        unit,
        created: !listed,
        start: leader.inPlay ? unit.states.full.models : 0,
        gauge: { most, read: () => sumBy(members, modelsOnTable) },
      };
    });
    const mostCharge = ({ unit: { states } }: Piece): number =>
      states.full.pool + (states.offspring ? MOST_WARP_CHARGE : 0);
    this.warpCharge = { most: sumBy(pieces, mostCharge), read: () => warpChargeOn(army) };
    // As in the points lost, Horrors that Split makes can do no more than make good a side's losses.
    const mostPoints = sumBy(pieces, ({ unit }) => unit.states.full.points);
    this.step = Math.max(1 / 4, 2 ** (32 - Math.clz32(mostPoints / POINTS_STEPS)) / 4);
    this.points = {
      most: Math.ceil(mostPoints / this.step),
      read: () => Math.round(Math.min(mostPoints, sumBy(army.inGame, pointsInPlay)) / this.step),
    };
    this.chargedIn = {
      most: field.options.turns,
      read: () =>
        army.inGame.reduce(
          (first, { chargedIn }) => (chargedIn > 0 && (first === 0 || chargedIn < first) ? chargedIn : first),
          0,
        ),
    };
  }

  get gauges(): Measure[] {
    return [...this.lines.map(({ gauge }) => gauge), this.warpCharge, this.points];
  }

  /** The game must be as it starts. */
  from(tally: Tally, costed: boolean): SideByTurn {
    const means = (gauge: Measure): number[] => [gauge.read(), ...tally.history(gauge).map(meanOf)];
    return {
      models: this.lines
        .map(({ gauge }) => means(gauge))
        .reduce((total, line) => total.map((sum, turn) => sum + line[turn]), means(this.warpCharge).fill(0)),
      ...(costed && { points: means(this.points).map((steps) => steps * this.step) }),
      warpCharge: means(this.warpCharge),
      charged: cumulative(tally.histogram(this.chargedIn)),
    };
  }
}

/** From a histogram of turns, with 0 for never: the chance that it has happened by each. */
function cumulative(counts: Float64Array): number[] {
  return Array.from(counts, (_, turn) => totalOf(counts.subarray(1, turn + 1)) / totalOf(counts));
}

/** The points that a unit destroys are followed in this many steps. */
const HARM_STEPS = 500;
/** Healing and new units can let a side destroy more than the enemy began with. */
const MOST_HARM = 3;

/** One that is not `possible` is always 0, and is never read. */
export const whether = (holds: () => boolean, possible = true): Measure => ({
  most: Number(possible),
  read: () => (holds() ? 1 : 0),
});

/** What is followed of one listed unit. The game must be as it starts. */
export class UnitMeasures {
  readonly arrivedIn: Measure;
  readonly chargedIn: Measure;
  readonly mishap: Measure;
  private readonly startsInPlay: boolean;
  private readonly step: number;
  private readonly ending: Record<"dealt" | "woundsLost" | "survives" | "holds" | "explodes" | "immobilised", Measure>;

  constructor(
    readonly piece: Piece,
    private readonly game: Game,
  ) {
    const { field, mission } = game;
    const { unit } = piece;
    const { full } = unit.states;
    const arriving = piece.carrier ?? piece;
    const enemies = field.armyOf(piece).enemy.pieces.filter(({ listed }) => listed);
    const most = field.options.turns;
    this.startsInPlay = piece.inPlay;
    this.arrivedIn = { most, read: () => arriving.arrivedIn };
    this.chargedIn = { most, read: () => piece.chargedIn };
    this.mishap = whether(() => arriving.hadMishap);
    this.step =
      (MOST_HARM *
        Math.max(
          1,
          sumBy(enemies, (enemy) => enemy.woundWorth * enemy.unit.states.full.wounds),
        )) /
      HARM_STEPS;
    this.ending = {
      dealt: { most: HARM_STEPS, read: () => Math.min(HARM_STEPS, Math.round(piece.dealt / this.step)) },
      woundsLost: {
        most: full.wounds,
        read: () => (game.isGone(unit) ? full.wounds : Math.max(0, full.wounds - unit.now.wounds)),
      },
      survives: whether(() => unit.now.wounds > 0 && !game.isGone(unit) && !piece.maker),
      holds: whether(() => !!mission?.isHeldBy(piece), mission !== undefined),
      explodes: whether(() => unit.hasExploded, full.stats.isVehicle),
      immobilised: whether(() => unit.now.wounds > 0 && unit.now.damage.immobilised, full.stats.isVehicle),
    };
  }

  get all(): Measure[] {
    return [this.arrivedIn, this.chargedIn, this.mishap, ...Object.values(this.ending)];
  }

  from(tally: Tally): UnitByTurn {
    const { piece, ending } = this;
    const mean = (measure: Measure): number => meanOf(tally.histogram(measure));
    const woundsLost = mean(ending.woundsLost);
    return {
      side: piece.unit.side.name,
      name: (piece.listed ?? piece).name,
      arrived: cumulative(tally.histogram(this.arrivedIn)).map((chance) => (this.startsInPlay ? 1 : chance)),
      charged: cumulative(tally.histogram(this.chargedIn)),
      mishap: mean(this.mishap),
      dealt: mean(ending.dealt) * this.step,
      lost: woundsLost * piece.woundWorth,
      survives: mean(ending.survives),
      ...(this.game.field.options.objectives && { holds: mean(ending.holds) }),
      ...(piece.unit.states.full.stats.isVehicle && {
        vehicle: { hullPointsLost: woundsLost, explodes: mean(ending.explodes), immobilised: mean(ending.immobilised) },
      }),
    };
  }
}

export function detailsOf(
  game: Game,
  sides: SideGauges[],
  units: UnitMeasures[],
  costed: boolean,
  tally: Tally,
): Details {
  game.reset();
  const [attacker, defender] = sides.map((side) => side.from(tally, costed));
  return {
    timeline: timelineOf(
      sides.flatMap(({ lines }) => lines),
      tally,
    ),
    powers: powersUsed(game, tally),
    byTurn: {
      attacker,
      defender,
      units: units.map((unit) => unit.from(tally)),
    },
  };
}
