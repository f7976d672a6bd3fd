import type { Dice } from "../../dice/dice.js";
import { ENEMY_GAP } from "../arrival/ground.js";
import { AUTOMATIC_TURN, FIRST_ARRIVAL_TURN, leavesReserve } from "../arrival/reserves.js";
import { OracularDais } from "../special/artefacts.js";
import { InstrumentOfChaos } from "../special/banners.js";
import { Daemon } from "../special/daemons.js";
import { AcuteSenses } from "../special/deployment.js";
import type { Survivors } from "../state/survivors.js";
import type { Army } from "./army.js";
import type { Battlefield } from "./battlefield.js";
import { Drop, isDropPod } from "./drop.js";
import { carryAlong } from "./passengers.js";
import type { Piece } from "./piece.js";
import { spot } from "./piece.js";
import { Summons } from "./summons.js";

const CONJURING_RANGE = 12;
/** With less room than this before the enemy, a new unit is aimed behind its maker. */
export const ROOM_IN_FRONT = 16;
const BEHIND = 8;

const hasInstrument = ({ unit }: Piece): boolean => unit.states.full.stats.has(InstrumentOfChaos);

const isAllDaemons = ({ unit: { stats } }: Piece): boolean =>
  stats.living.every((group) => stats.models[group].rules.has(Daemon));

/** The side edge that a unit Outflanks from, as 1 or -1, where it would like `wanted`. */
function flankOf({ unit }: Piece, wanted: number, dice: Dice): number {
  const roll = (): number => [-1, -1, 1, 1, wanted, wanted][dice.d6() - 1];
  const first = roll();
  return first !== wanted && unit.stats.has(AcuteSenses) ? roll() : first;
}

/** Puts a unit on a table edge, from where it makes its move. Policy: it comes on as near to its target as it can. */
function moveOn(piece: Piece, field: Battlefield, dice: Dice): void {
  const { footprint, course } = piece;
  const { width, depth } = field.options.table;
  const { homeward, enemy } = field.armyOf(piece);
  footprint.place(((1 + homeward.x) * width) / 2, ((1 + homeward.y) * depth) / 2, piece.unit.now.models);
  const { x, y } = (enemy.targetOf(piece) ?? piece).footprint;
  const outflanks = piece.listed?.reserve === "outflank" && piece.arrivedIn === 0;
  const nearer = Math.sign((x - width / 2) * homeward.y - (y - depth / 2) * homeward.x) || 1;
  const flank = outflanks ? flankOf(piece, nearer, dice) : 0;
  course.x = outflanks ? -flank * homeward.y : -homeward.x;
  course.y = outflanks ? flank * homeward.x : -homeward.y;
  footprint.moveTo(
    course.x === 0 ? x : ((1 - course.x) * width) / 2,
    course.y === 0 ? y : ((1 - course.y) * depth) / 2,
  );
  footprint.turn(course.x, course.y);
  while (enemy.isNear(piece, undefined, ENEMY_GAP + footprint.reach)) footprint.advance(ENEMY_GAP);
  piece.enter();
  piece.arrivedIn ||= field.turn;
  piece.arrival = "landed";
  piece.moved = true;
  piece.mayCharge = false;
  carryAlong(piece);
  dice.log?.say(1, `${piece.name}: ${outflanks ? "Outflanks" : "comes on"} at ${spot(footprint)}.`);
}

/** One army's units that are not on the table yet. */
export class Reserves {
  private readonly arrivals = new Map<Piece, Drop | Summons>();
  /** Policy: units with Instruments roll first. */
  private readonly rolling: Piece[];
  /** The Drop Pods that arrive in turn 1. Policy: they are the first listed. */
  private readonly firstWave: Piece[];
  private readonly dais: Piece | undefined;

  /** The field must be as a game starts. */
  constructor(
    private readonly field: Battlefield,
    private readonly army: Army,
  ) {
    const dropping = army.pieces.filter(({ listed }) => listed?.arrive && "aim" in listed.arrive);
    const rolling = army.pieces.filter((piece) => piece.listed?.reserve || dropping.includes(piece));
    this.rolling = [...rolling.filter(hasInstrument), ...rolling.filter((piece) => !hasInstrument(piece))];
    this.dais = army.pieces.find(({ unit }) => unit.states.everyRule.has(OracularDais));
    const pods = dropping.filter(isDropPod);
    this.firstWave = pods.slice(0, Math.ceil(pods.length / 2));
    for (const piece of dropping) this.arrivalOf(piece);
  }

  /** As a turn starts. All the rolls are made, and then the units land in the order listed. */
  play(dice: Dice): void {
    const isEarly = this.field.turn < FIRST_ARRIVAL_TURN;
    if (isEarly) for (const piece of this.firstWave) piece.reserve = "delayed";
    else this.roll(dice);
    for (const piece of this.army.inGame) {
      const { reserve, listed } = piece;
      if (reserve === "no") continue;
      const isSummoned = !!listed?.arrive && "host" in listed.arrive;
      if (isSummoned ? isEarly : reserve !== "delayed") continue;
      // A Flyer that has left the table comes back over its own edge, as do passengers whom Invasion Beams have saved.
      if (listed?.reserve || listed?.inside || piece.aloft) moveOn(piece, this.field, dice);
      else this.arrivalOf(piece).attempt(dice);
    }
  }

  /** Makes a new unit, which Deep Strikes at once. Policy: it is aimed halfway from its maker to the enemy, or else behind. */
  conjure(piece: Piece, survivors: Survivors, maker: Piece, dice: Dice, range = CONJURING_RANGE): void {
    const { footprint: from } = maker;
    const enemy = this.army.enemy.nearestTo(maker);
    const gap = enemy ? from.gapTo(enemy.footprint) : 0;
    from.face((enemy ?? maker).footprint);
    const ahead = gap >= ROOM_IN_FRONT;
    const { x, y } = ahead ? from.front : from;
    const along = ahead ? Math.min(range, gap / 2) : -(from.reach + Math.min(range, BEHIND));
    piece.manifest(survivors);
    this.field.exposeToStorm(piece);
    piece.footprint.place(x + from.heading.x * along, y + from.heading.y * along, survivors.models);
    this.field.keepOnTable(piece.footprint);
    piece.aim.x = piece.footprint.x;
    piece.aim.y = piece.footprint.y;
    const drop = this.arrivalOf(piece) as Drop;
    drop.steer((point) => from.gapFrom(point.x, point.y) <= range);
    drop.attempt(dice);
  }

  /** A unit that passes its roll is due, as a delayed one is. */
  private roll(dice: Dice): void {
    const { turn } = this.field;
    const { rolling } = this;
    this.consultDais(dice);
    for (let i = 0; i < rolling.length; i++) {
      const piece = rolling[i];
      if (piece.reserve !== "rolling") continue;
      dice.log?.say(1, `${piece.name}: in reserve.`);
      if (!leavesReserve(turn, piece.unit.stats.has, dice)) continue;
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

  private consultDais(dice: Dice): void {
    if (!this.dais?.unit.now.stats.has(OracularDais)) return;
    const cost = ({ kind }: Piece): number => kind.points ?? 0;
    const [called] = this.rolling
      .filter((piece) => piece.reserve === "rolling" && isAllDaemons(piece))
      .sort((a, b) => cost(b) - cost(a));
    if (!called) return;
    dice.log?.say(1, `The Oracular Dais calls ${called.name}.`);
    called.reserve = "delayed";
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
