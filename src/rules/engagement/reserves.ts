import type { Dice } from "../../dice/dice.js";
import { AUTOMATIC_TURN, FIRST_ARRIVAL_TURN, leavesReserve } from "../arrival/reserves.js";
import { InstrumentOfChaos } from "../special/banners.js";
import { Daemon } from "../special/daemons.js";
import type { Survivors } from "../state/survivors.js";
import type { Army } from "./army.js";
import type { Battlefield } from "./battlefield.js";
import { Drop } from "./drop.js";
import type { Piece } from "./piece.js";
import { Summons } from "./summons.js";

const CONJURING_RANGE = 12;
/** With less room than this before the enemy, a new unit is aimed behind its maker. */
export const ROOM_IN_FRONT = 16;
const BEHIND = 8;

const hasInstrument = ({ unit }: Piece): boolean => unit.states.full.stats.has(InstrumentOfChaos);

const isAllDaemons = ({ unit: { stats } }: Piece): boolean =>
  stats.living.every((group) => stats.models[group].rules.has(Daemon));

/** One army's units that are not on the table yet. */
export class Reserves {
  private readonly arrivals = new Map<Piece, Drop | Summons>();
  /** Policy: units with Instruments roll first. */
  private readonly rolling: Piece[];

  /** The field must be as a game starts. */
  constructor(
    private readonly field: Battlefield,
    private readonly army: Army,
  ) {
    const dropping = army.pieces.filter(({ listed }) => listed?.arrive && "aim" in listed.arrive);
    this.rolling = [...dropping.filter(hasInstrument), ...dropping.filter((piece) => !hasInstrument(piece))];
    for (const piece of dropping) this.arrivalOf(piece);
  }

  /** As a turn starts. All the rolls are made, and then the units land in the order listed. */
  play(dice: Dice): void {
    if (this.field.turn < FIRST_ARRIVAL_TURN) return;
    this.roll(dice);
    for (const piece of this.army.pieces) {
      if (piece.reserve === "no") continue;
      const arrival = this.arrivalOf(piece);
      if (arrival instanceof Summons || piece.reserve === "delayed") arrival.attempt(dice);
    }
  }

  /** Makes a new unit, which Deep Strikes at once. Policy: it is aimed halfway from its maker to the enemy, or else behind. */
  conjure(piece: Piece, survivors: Survivors, maker: Piece, dice: Dice): void {
    const { footprint: from } = maker;
    const enemy = this.army.enemy.nearestTo(maker);
    const gap = enemy ? from.gapTo(enemy.footprint) : 0;
    from.face((enemy ?? maker).footprint);
    const ahead = gap >= ROOM_IN_FRONT;
    const { x, y } = ahead ? from.front : from;
    const along = ahead ? Math.min(CONJURING_RANGE, gap / 2) : -(from.reach + BEHIND);
    piece.manifest(survivors);
    this.field.exposeToStorm(piece);
    piece.footprint.place(x + from.heading.x * along, y + from.heading.y * along, survivors.models);
    this.field.keepOnTable(piece.footprint);
    piece.aim.x = piece.footprint.x;
    piece.aim.y = piece.footprint.y;
    this.arrivalOf(piece).attempt(dice);
  }

  /** A unit that passes its roll is due, as a delayed one is. */
  private roll(dice: Dice): void {
    const { turn } = this.field;
    const { rolling } = this;
    for (let i = 0; i < rolling.length; i++) {
      const piece = rolling[i];
      if (piece.reserve !== "rolling") continue;
      dice.log?.say(1, `${piece.name}: in reserve.`);
      if (!leavesReserve(turn, dice)) continue;
      piece.reserve = "delayed";
      if (turn >= AUTOMATIC_TURN || !hasInstrument(piece)) continue;
      // A unit that is called does not call another, so one with no Instrument is preferred.
      const callable = rolling.slice(i + 1).filter((other) => other.reserve === "rolling" && isAllDaemons(other));
      const called = callable.find((other) => !hasInstrument(other)) ?? callable[0];
      if (!called) continue;
      dice.log?.say(1, `Its Instrument of Chaos calls ${called.name}.`);
      called.reserve = "delayed";
    }
  }

  private arrivalOf(piece: Piece): Drop | Summons {
    const arrive = piece.listed?.arrive;
    const arrival =
      this.arrivals.get(piece) ??
      (arrive && "host" in arrive ? new Summons(this.field, piece, arrive) : new Drop(this.field, piece));
    this.arrivals.set(piece, arrival);
    return arrival;
  }
}
