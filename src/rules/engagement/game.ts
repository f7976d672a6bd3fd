import type { Dice } from "../../dice/dice.js";
import type { Board } from "../../engine/program.js";
import { rollReward } from "../phases/rewards.js";
import { Markerlights } from "../shooting/markerlights.js";
import { Flyer } from "../special/vehicles.js";
import type { Battle } from "../state/battle.js";
import type { Combatant } from "../state/combatant.js";
import type { Army } from "./army.js";
import { ArmyRules } from "./army-rules.js";
import { Assault } from "./assault.js";
import { Battlefield } from "./battlefield.js";
import { endPhase } from "./casualties.js";
import { DaemonRules } from "./daemon-rules.js";
import { shootOrRun } from "./firing.js";
import { takeOff } from "./flight.js";
import { intercept, mayIntercept } from "./intercepting.js";
import { markTargets } from "./marking.js";
import { GOES_ON, hasModels, Mission, SHORTEST_GAME } from "./mission.js";
import { playMovement } from "./movement-phase.js";
import type { EngagementOptions } from "./orders.js";
import { stormSides } from "./orders.js";
import { carryAlong } from "./passengers.js";
import type { Piece } from "./piece.js";
import { PsychicPhase } from "./psychic-phase.js";
import { Reserves } from "./reserves.js";
import { Returns } from "./returns.js";
import type { UnitSlots } from "./unit-slots.js";
import { WarpStorm } from "./warp-storm.js";

interface Player {
  army: Army;
  reserves: Reserves;
  storm: WarpStorm | undefined;
}

/** An engagement, a game turn at a time. */
export class Game implements Board {
  over = false;
  readonly battle: Battle;
  readonly field: Battlefield;
  readonly assault: Assault;
  private readonly returns: Returns;
  private readonly daemons: DaemonRules;
  private readonly armies: ArmyRules;
  readonly psychic: PsychicPhase;
  readonly mission: Mission | undefined;
  /** A side has nothing on the table or still to come. */
  private isDecided = false;
  /** The attacker, then the defender. */
  private readonly players: Player[];
  private readonly interceptors: Piece[];
  private readonly markers: Markerlights[];
  /** Each unit that starts in a transport, with that transport. */
  private readonly embarked: [Piece, Piece][];
  /** Those that are placed on the table, which start Zooming. */
  private readonly flyers: Piece[];

  constructor(
    readonly slots: UnitSlots,
    options: EngagementOptions,
  ) {
    this.battle = slots.battle;
    this.battle.units[0].states.registry.repeats = false;
    const field = new Battlefield(this.battle, options, (unit) => slots.priceOf(unit));
    this.field = field;
    this.assault = new Assault(field);
    this.returns = new Returns(field);
    const reservesOf = (army: Army): Reserves => this.players[Number(army === field.defender)].reserves;
    this.daemons = new DaemonRules(field, slots.made, reservesOf);
    this.armies = new ArmyRules(field);
    this.interceptors = field.pieces.filter(mayIntercept);
    this.markers = field.pieces.flatMap(({ unit }) => Markerlights.of(unit, this.battle.edition) ?? []);
    this.mission = options.mission && new Mission(field);
    this.embarked = field.pieces.flatMap((piece) => {
      const carrier = field.armyOf(piece).pieces.find(({ listed }) => listed && listed.name === piece.listed?.inside);
      return carrier ? [[piece, carrier] satisfies [Piece, Piece]] : [];
    });
    this.flyers = field.pieces.filter(({ listed, unit }) => listed?.at && unit.states.full.stats.has(Flyer));
    this.psychic = new PsychicPhase(field, slots, reservesOf);
    this.reset();
    this.players = [field.attacker, field.defender].map((army) => {
      const reserves = new Reserves(field, army);
      const storms = stormSides(options).includes(army.side.name);
      return {
        army,
        reserves,
        storm: storms ? new WarpStorm(field, army, reserves, slots.made[army.side.name]) : undefined,
      };
    });
  }

  reset(): void {
    this.mission?.corrupted.clear();
    const { battle, field } = this;
    battle.cells.reset();
    this.isDecided = false;
    field.reset();
    for (const piece of this.flyers) takeOff(piece);
    for (const [piece, carrier] of this.embarked) {
      const { models } = piece.opening;
      const at = carrier.listed?.at;
      if (models === 0) continue;
      if (carrier.opening.models > 0) {
        piece.carrier = carrier;
        carrier.passengers = piece;
        carryAlong(carrier);
      } else if (at) {
        // Its transport has been left out, so it walks.
        piece.footprint.place(at[0], at[1], models);
        piece.enter();
      } else piece.reserve = "rolling";
    }
    this.assault.reset();
    this.psychic.reset();
  }

  playTurn(dice: Dice): void {
    const { field } = this;
    field.turn++;
    if (field.turn === 1) this.rollOff(dice);
    if (field.turn === 1) for (const { unit } of field.inGame) while (unit.now.unrolled) rollReward(unit, dice);
    if (field.turn === 1) for (const rules of [this.returns, this.armies]) rules.startGame();
    for (let half = 0; half < 2 && !this.isDecided; half++) {
      const player = this.players[field.first === field.attacker ? half : 1 - half];
      dice.log?.heading(0, `Turn ${field.turn}, the ${player.army.side.name}`);
      field.active = player.army;
      this.playPlayersTurn(player, dice);
      this.isDecided = !field.attacker.isStanding || (field.options.defender.length > 0 && !field.defender.isStanding);
    }
    const isSuddenDeath = !!this.mission && !(hasModels(field.attacker) && hasModels(field.defender));
    this.over = this.isDecided || isSuddenDeath || !this.goesOn(dice);
    if (this.over) this.mission?.settle();
  }

  /** Policy: the roll-off and Seizing the Initiative leave each side an even chance. */
  private rollOff(dice: Dice): void {
    const { field } = this;
    const { first } = field.options;
    field.first = field[first !== "roll" ? first : dice.d6() > 3 ? "attacker" : "defender"];
    if (first === "roll") dice.log?.say(0, `The ${field.first.side.name} wins the first turn.`);
  }

  private goesOn(dice: Dice): boolean {
    const { turn, options } = this.field;
    if (turn >= options.turns) return false;
    if (!options.variableLength || turn < SHORTEST_GAME) return true;
    const face = dice.d6();
    const goesOn = face >= GOES_ON[turn - SHORTEST_GAME];
    dice.log?.say(1, `Game length: rolled ${face}, so the game ${goesOn ? "goes on" : "ends"}.`);
    return goesOn;
  }

  /** Whether a living unit counts as lost. What would still have come to a game that stopped early does not. */
  readonly isGone = (unit: Combatant): boolean => {
    const { inPlay, isToCome } = this.field.pieceOf(unit);
    return !inPlay && !(isToCome && this.isDecided);
  };

  private playPlayersTurn({ army, reserves, storm }: Player, dice: Dice): void {
    const { field } = this;
    const { edition } = this.battle;
    for (const piece of field.inGame) piece.beginTurn();

    for (const { unit } of army.inGame) unit.reach("ownTurnStarts", dice);
    this.psychic.startTurn(army, dice);
    this.psychic.auras.update();
    this.returns.startTurn(army, dice);
    this.daemons.startTurn(army, dice);
    this.armies.startTurn(army, dice);
    reserves.play(dice);
    this.mission?.assign(army);
    playMovement(army, field, dice);
    intercept(army, this.interceptors, field, dice);
    endPhase(edition.modernActions, field, dice);

    this.psychic.play(army, dice);

    storm?.play(dice);
    this.daemons.startShooting(army, dice);
    this.armies.startShooting(army, dice);
    markTargets(army, this.markers, field, dice);
    for (const piece of army.inGame) if (piece.onTable && piece.melee === 0) shootOrRun(piece, field, dice);
    endPhase(true, field, dice);

    this.psychic.auras.update();
    this.assault.play(army, dice);
    this.daemons.endAssault(dice);
    endPhase(false, field, dice);

    for (const { inPlay, isToCome, unit } of field.inGame)
      if (inPlay || isToCome) unit.endTurn(unit.side === army.side, dice);
    endPhase(false, field, dice);
    this.returns.endTurn(dice);
    this.mission?.endTurn(army);
  }
}
