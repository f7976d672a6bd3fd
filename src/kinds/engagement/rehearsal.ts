import { SampledDice } from "../../dice/random-dice.js";
import { Stream } from "../../dice/stream.js";
import type { Army } from "../../rules/engagement/army.js";
import type { Game } from "../../rules/engagement/game.js";
import type { Deployed, Orders } from "../../rules/engagement/orders.js";
import { ORDERS } from "../../rules/engagement/orders.js";
import type { Piece } from "../../rules/engagement/piece.js";
import { sum, sumBy } from "../../stats/sum.js";
import type { EngagementScenario } from "../scenario.js";
import { gameOf } from "./game-of.js";

/** In a small engagement a player can try each order out, which no estimate can match. */

const GAMES_A_LOOK = 48;
const MOST_LOOKS = 8;
/** Another order is taken only if it gains this share of the unit's worth. */
const WORTH_A_CHANGE = 0.04;
/** A difference of this many standard errors is clear. */
const CLEAR = 2.5;
/** An order fights only if the unit does this share of the most harm that it does under any. */
const FIGHTS = 0.25;

const stream = new Stream();
const dice = new SampledDice(stream);

/** One game's points destroyed less points lost, for a piece's side. Games of one number start on the same dice. */
function play(game: Game, piece: Piece, number: number): number {
  stream.start("rehearsal", number);
  game.reset();
  do game.playTurn(dice);
  while (!game.over);
  const left = (army: Army): number =>
    sumBy(army.inGame, ({ unit, listed, woundWorth }) => {
      if (game.isGone(unit)) return 0;
      return listed && listed.points === undefined ? unit.now.wounds * woundWorth : unit.now.points;
    });
  const army = game.field.armyOf(piece);
  return left(army) - left(army.enemy);
}

/** Gives a piece the order that does best, of those under which it fights, and says whether that is a change. */
function improve(game: Game, piece: Piece): boolean {
  const usual = piece.standingOrders as Orders;
  const margin = WORTH_A_CHANGE * piece.woundWorth * piece.unit.states.full.wounds;
  const mayCharge = piece.unit.states.full.stats.locks;
  let trying = ORDERS.filter((orders) => mayCharge || orders !== "assault").map((orders) => ({
    orders,
    dealt: 0,
    results: [] as number[],
  }));
  for (let look = 0; look < MOST_LOOKS && trying.length > 1; look++) {
    for (const each of trying) {
      piece.standingOrders = each.orders;
      for (let played = 0; played < GAMES_A_LOOK; played++) {
        each.results.push(play(game, piece, each.results.length) + (each.orders === usual ? margin : 0));
        each.dealt += piece.dealt;
      }
    }
    const most = Math.max(...trying.map(({ dealt }) => dealt));
    const fighting = trying
      .filter(({ dealt }) => dealt >= FIGHTS * most)
      .sort((a, b) => sum(b.results) - sum(a.results));
    trying = fighting.filter(({ results }, rank) => {
      const gaps = results.map((result, number) => fighting[0].results[number] - result);
      const mean = sum(gaps) / gaps.length;
      const error = Math.sqrt(sumBy(gaps, (gap) => (gap - mean) * (gap - mean))) / gaps.length;
      return rank === 0 || (mean < CLEAR * error && error > margin / 2);
    });
  }
  piece.standingOrders = trying[0].orders;
  return piece.standingOrders !== usual;
}

/** The scenario with each of the `undecided` units given the order that does best against the others'. Its dice are its own. */
export function rehearsed(scenario: EngagementScenario, undecided: readonly Deployed[]): EngagementScenario {
  const game = gameOf(scenario);
  const pieces = game.field.pieces.filter(({ listed }) => listed && undecided.includes(listed));
  // After a change, those that chose before it choose once more.
  const last = pieces.map((piece) => improve(game, piece)).lastIndexOf(true);
  for (const piece of pieces.slice(0, Math.max(0, last))) improve(game, piece);
  const ordered = (units: Deployed[]): Deployed[] =>
    units.map((unit) => ({
      ...unit,
      orders: pieces.find(({ listed }) => listed === unit)?.standingOrders ?? unit.orders,
    }));
  return { ...scenario, attacker: ordered(scenario.attacker), defender: ordered(scenario.defender) };
}
