import type { Measure } from "../../engine/program.js";
import type { Tally } from "../../engine/tally.js";
import type { Army } from "../../rules/engagement/army.js";
import type { Game } from "../../rules/engagement/game.js";
import type { Piece } from "../../rules/engagement/piece.js";
import { warpChargeOn } from "../../rules/engagement/psychic-phase.js";
import { pointsLeft } from "../../rules/state/targets.js";
import { MOST_WARP_CHARGE } from "../../rules/warp-charge.js";
import { meanOf, totalOf } from "../../stats/histogram.js";
import type { Details, SideByTurn } from "../details.js";
import { modelsIn } from "../shared/outcomes.js";
import { type Sentence, timelineOf } from "../shared/timeline.js";

/** Points left are followed in this many steps at most. */
const POINTS_STEPS = 4_000;

const sumOf = (pieces: readonly Piece[], value: (piece: Piece) => number): number => {
  let total = 0;
  for (let i = 0; i < pieces.length; i++) total += value(pieces[i]);
  return total;
};

const modelsOnTable = ({ onTable, unit }: Piece): number => (onTable ? unit.now.models : 0);
const pointsInPlay = ({ onTable, reserve, unit }: Piece): number =>
  onTable || reserve !== "no" ? pointsLeft(unit.now) : 0;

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
        start: listed?.at ? unit.states.full.models : 0,
        gauge: { most, read: () => sumOf(members, modelsOnTable) },
      };
    });
    const mostCharge = ({ unit: { states } }: Piece): number =>
      states.full.pool + (states.offspring ? MOST_WARP_CHARGE : 0);
    this.warpCharge = { most: sumOf(pieces, mostCharge), read: () => warpChargeOn(army) };
    const mostPoints = sumOf(
      pieces,
      ({ unit }) => pointsLeft(unit.states.full) + battle.mostJoining(unit) * (unit.states.offspring?.points ?? 0),
    );
    this.step = Math.max(1 / 4, 2 ** (32 - Math.clz32(mostPoints / POINTS_STEPS)) / 4);
    this.points = {
      most: Math.ceil(mostPoints / this.step),
      read: () => Math.round(sumOf(pieces, pointsInPlay) / this.step),
    };
    this.chargedIn = {
      most: field.options.turns,
      read: () =>
        pieces.reduce(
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

/** What is followed of one listed unit. */
export interface UnitMeasures {
  piece: Piece;
  arrivedIn: Measure;
  chargedIn: Measure;
  mishap: Measure;
}

export function unitMeasures(piece: Piece, turns: number): UnitMeasures {
  return {
    piece,
    arrivedIn: { most: turns, read: () => piece.arrivedIn },
    chargedIn: { most: turns, read: () => piece.chargedIn },
    mishap: { most: 1, read: () => Number(piece.hadMishap) },
  };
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
    byTurn: {
      attacker,
      defender,
      units: units.map(({ piece, arrivedIn, chargedIn, mishap }) => ({
        side: piece.unit.side.name,
        name: piece.name,
        arrived: cumulative(tally.histogram(arrivedIn)).map((chance) => (piece.listed?.at ? 1 : chance)),
        charged: cumulative(tally.histogram(chargedIn)),
        mishap: meanOf(tally.histogram(mishap)),
      })),
    },
  };
}
