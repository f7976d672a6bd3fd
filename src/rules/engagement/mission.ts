import { HAIR } from "../arrival/formation.js";
import { IndependentCharacter } from "../special/defending.js";
import { Hover, ObjectiveSecured } from "../special/deployment.js";
import { DaemonicCorruption } from "../special/formations.js";
import { Warlord } from "../special/warlord-traits.js";
import type { Unit } from "../unit.js";
import type { Army } from "./army.js";
import type { Battlefield } from "./battlefield.js";
import type { Point } from "./footprint.js";
import { CONTROL_RANGE } from "./orders.js";
import type { Piece } from "./piece.js";

/** The turn after which a game of variable length may end, and the rolls on which it goes on from there. */
export const SHORTEST_GAME = 5;
export const GOES_ON = [3, 4];
export const LONGEST_GAME = SHORTEST_GAME + GOES_ON.length;

export const OBJECTIVE_POINTS = 3;
/** Slay the Warlord, First Blood and Linebreaker are worth 1 each. */
export const SECONDARIES = 3;
const LINEBREAKER_DEPTH = 12;
const USUAL_RUN = 3;
/** Policy: a unit that is no more than this share of its army stands on an objective in its own half from the start. */
const SPARED_SHARE = 1 / 8;

/** Policy: a unit that is already on its way to an objective counts for this share of its cost, so that it is not turned back. */
const UNDER_WAY = 1 / 3;

/** A transport that goes to an objective takes its passengers out of the fight too. */
const worthOf = ({ unit, woundWorth, passengers }: Piece): number =>
  unit.now.wounds * woundWorth + (passengers ? worthOf(passengers) : 0);

const isScoring = ({ onTable, fallingBack, aloft }: Piece): boolean => onTable && !fallingBack && !aloft;

/** A transport that starts with Troops aboard is taken to be theirs. A unit that a game makes is in no detachment. */
function isSecured({ listed, unit }: Piece, carried: Unit | undefined): boolean {
  return listed?.slot === "Troops" || carried?.slot === "Troops" || unit.states.everyRule.has(ObjectiveSecured);
}

/** The groups of a unit that are units in their own right, as Independent Characters that have joined it are. */
function joinedIn({ unit: { states } }: Piece): number[] {
  const joined = states.models.flatMap(({ rules }, group) => (rules.has(IndependentCharacter) ? [group] : []));
  return states.full.models > 1 ? joined : [];
}

function warlordOf({ pieces }: Army): { piece: Piece; group: number } | undefined {
  const groupOf = ({ unit }: Piece): number => unit.states.models.findIndex(({ rules }) => rules.has(Warlord));
  const piece = pieces.find((each) => groupOf(each) >= 0);
  return piece && { piece, group: groupOf(piece) };
}

/** One side's part in a mission. */
export class Score {
  /** As the game ended. */
  victoryPoints = 0;
  /** Objectives controlled, or enemy units destroyed. */
  primary = 0;
  readonly warlord: ReturnType<typeof warlordOf>;
  /** The objectives, from its own edge outward. */
  readonly goals: Point[];

  constructor(
    readonly army: Army,
    objectives: Point[],
  ) {
    const { x, y } = army.homeward;
    this.warlord = warlordOf(army);
    this.goals = objectives.toSorted((a, b) => (b.x - a.x) * x + (b.y - a.y) * y || (b.x - a.x) * y - (b.y - a.y) * x);
  }
}

/** What the sides are playing for. */
export class Mission {
  readonly scores: Score[];
  private readonly holders = new Set<Piece>();
  winner: Army | undefined = undefined;
  private readonly objectives: Point[];
  private readonly secured: Set<Piece>;
  private readonly joined: Map<Piece, number[]>;
  /** The pieces and objectives that have been paired in this turn. */
  private readonly sent = new Set<Piece | Point>();
  private readonly corrupts: boolean;
  /** By objective, the unit that has corrupted it. */
  readonly corrupted = new Map<Point, Piece>();

  constructor(private readonly field: Battlefield) {
    const { objectives = [] } = field.options;
    this.objectives = objectives.map(([x, y]) => ({ x, y }));
    this.scores = [field.attacker, field.defender].map((army) => new Score(army, this.objectives));
    const carriedBy = (piece: Piece): Unit | undefined =>
      field.options[piece.unit.side.name].find(({ inside }) => inside && inside === piece.listed?.name);
    this.secured = new Set(field.pieces.filter((piece) => isSecured(piece, carriedBy(piece))));
    this.corrupts = field.pieces.some(({ unit }) => unit.states.everyRule.has(DaemonicCorruption));
    this.joined = new Map(field.pieces.map((piece) => [piece, joinedIn(piece)]));
  }

  /**
   * As a side's Movement phase begins. Policy: each objective is given to the unit that is least missed among those that can
   * reach it, which sets off when it must to be there by the first turn that can be the last.
   */
  assign(army: Army): void {
    const { field, sent } = this;
    const { turns, variableLength, table } = field.options;
    const { inGame: pieces, homeward } = army;
    const turnsLeft = Math.max(1, (variableLength ? Math.min(turns, SHORTEST_GAME) : turns) - field.turn + 1);
    const { goals } = this.scores[army === field.attacker ? 0 : 1];
    const errands: { piece: Piece; goal: Point; time: number; cost: number }[] = [];
    let total = 0;
    for (const piece of pieces) {
      const worth = piece.onTable ? worthOf(piece) : 0;
      for (const goal of worth > 0 ? goals : []) {
        const time = timeToReach(piece, goal, turnsLeft);
        if (time > turnsLeft + 0.5) continue;
        const share = (this.secured.has(piece) ? 1 / 2 : 1) * (piece.goal === goal ? UNDER_WAY : 1);
        errands.push({ piece, goal, time, cost: worth * share * (1 + time) });
      }
      total += worth;
      piece.goal = undefined;
      piece.isLate = false;
    }
    sent.clear();
    for (const { piece, goal, time } of errands.sort((a, b) => a.cost - b.cost)) {
      if (sent.has(piece) || sent.has(goal)) continue;
      sent.add(piece).add(goal);
      const isAtHome = (goal.x - table.width / 2) * homeward.x + (goal.y - table.depth / 2) * homeward.y > 0;
      const isSpared = isAtHome && worthOf(piece) <= SPARED_SHARE * total;
      if (isSpared || time + 1.5 > turnsLeft) piece.goal = goal;
      piece.isLate = time + 0.5 > turnsLeft;
    }
  }

  /** As a side's turn ends, its Daemonic Incursion corrupts the objectives that it controls, and either side cleanses the other's. */
  endTurn(army: Army): void {
    if (!this.corrupts) return;
    this.holders.clear();
    for (const objective of this.objectives) {
      const piece = this.controllerOf(objective);
      if (!piece) continue;
      if (this.corrupted.get(objective)?.unit.side !== piece.unit.side) this.corrupted.delete(objective);
      if (piece.unit.side === army.side && piece.unit.stats.has(DaemonicCorruption))
        this.corrupted.set(objective, piece);
    }
  }

  /** As the game ends. A side with nothing on the table has lost, whatever the score. */
  settle(): void {
    const { field, scores } = this;
    this.holders.clear();
    for (const score of scores)
      score.primary = field.options.mission === "killPoints" ? this.unitsLostBy(score.army.enemy) : 0;
    for (const objective of this.objectives) {
      const piece = this.controllerOf(objective) ?? this.corrupted.get(objective);
      if (piece) scores[Number(piece.unit.side !== field.attacker.side)].primary++;
    }
    const each = field.options.mission === "killPoints" ? 1 : OBJECTIVE_POINTS;
    scores.forEach((score, side) => {
      const { army } = score;
      const slain = isWarlordSlain(scores[1 - side]);
      const secondaries = Number(slain) + Number(field.firstLosses.has(army.enemy)) + Number(this.breaksLine(army));
      score.victoryPoints = each * score.primary + secondaries;
    });
    const [attacker, defender] = scores.map(({ army, victoryPoints }) => (hasModels(army) ? victoryPoints : -1));
    this.winner = attacker === defender ? undefined : attacker > defender ? field.attacker : field.defender;
  }

  /** Whether a listed unit, or one that it made, controlled an objective as the game ended. */
  isHeldBy(piece: Piece): boolean {
    for (const holder of this.holders) if ((holder.maker ?? holder) === piece) return true;
    return false;
  }

  /** A unit controls one objective at most. */
  private controllerOf({ x, y }: Point): Piece | undefined {
    const claim = (piece: Piece): number =>
      isScoring(piece) && !this.holders.has(piece) && piece.footprint.gapFrom(x, y) <= CONTROL_RANGE + HAIR
        ? 1 + Number(this.secured.has(piece))
        : 0;
    const best = this.scores.map(({ army }) =>
      army.inGame.reduce((one, other) => (claim(other) > claim(one) ? other : one)),
    );
    const lead = claim(best[0]) - claim(best[1]);
    if (lead === 0) return undefined;
    this.holders.add(best[Number(lead < 0)]);
    return best[Number(lead < 0)];
  }

  /** Units that are falling back or off the table count as destroyed. */
  private unitsLostBy({ inGame: pieces, madeUnitsLost }: Army): number {
    let lost = madeUnitsLost;
    for (const piece of pieces) {
      const { counts, wounds } = piece.unit.now;
      if (!piece.listed && wounds === 0) continue;
      const joined = this.joined.get(piece) as number[];
      const isLost = !piece.inPlay || piece.fallingBack;
      const began = piece.listed ? piece.opening.counts : counts;
      const slain = joined.filter((group) => began[group] > 0 && (isLost || counts[group] === 0)).length;
      const hadOwn = began.some((count, group) => count > 0 && !joined.includes(group));
      const ownLive = counts.some((count, group) => count > 0 && !joined.includes(group));
      lost += slain + Number(hadOwn && (isLost || !ownLive));
    }
    return lost;
  }

  private breaksLine({ inGame: pieces, homeward }: Army): boolean {
    const { width, depth } = this.field.options.table;
    const half = (homeward.x === 0 ? depth : width) / 2;
    return pieces.some((piece) => {
      const { x, y, reach, radius } = piece.footprint;
      const forward = -(x - width / 2) * homeward.x - (y - depth / 2) * homeward.y;
      return isScoring(piece) && forward + reach - 2 * radius >= half - LINEBREAKER_DEPTH;
    });
  }
}

export const hasModels = ({ inGame }: Army): boolean => inGame.some(({ onTable }) => onTable);

/** Where the Warlord has been left out of the game, the dearest unit that is in it stands for the one that would lead. */
function isWarlordSlain({ warlord, army }: Score): boolean {
  if (!warlord) return false;
  const { piece, group } = warlord;
  if (piece.opening.counts[group] > 0) return piece.unit.now.counts[group] === 0 || hasFledTheTable(piece);
  const others = army.pieces.filter(({ opening }) => opening.wounds > 0);
  const [dearest] = others.sort((a, b) => (b.kind.points ?? 0) - (a.kind.points ?? 0));
  return !dearest || hasFledTheTable(dearest);
}

const hasFledTheTable = ({ inPlay, isToCome }: Piece): boolean => !inPlay && !isToCome;

/** The turns that a piece needs to come within range of an objective. A flier is kept in the air until the last. */
function timeToReach(piece: Piece, goal: Point, turnsLeft: number): number {
  const { footprint, melee, orders, fallingBack, unit } = piece;
  const { move, run, turboBoost, flies } = piece.mobility.movement;
  const cannotLand = flies && unit.stats.isVehicle && !unit.stats.has(Hover);
  if (fallingBack || cannotLand || (piece.aloft && turnsLeft > 1)) return Number.POSITIVE_INFINITY;
  const distance = footprint.distanceTo(goal) - footprint.radius - CONTROL_RANGE;
  if (distance <= 0) return 0;
  return melee !== 0 || orders === "hold" || move === 0
    ? Number.POSITIVE_INFINITY
    : distance / (move + (run ? USUAL_RUN : turboBoost));
}
