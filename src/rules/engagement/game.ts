import type { Dice } from "../../dice/dice.js";
import type { Board } from "../../engine/program.js";
import { rollReward } from "../phases/rewards.js";
import type { Battle } from "../state/battle.js";
import type { Combatant } from "../state/combatant.js";
import type { Unit } from "../unit.js";
import type { Army } from "./army.js";
import { Assault } from "./assault.js";
import { Battlefield } from "./battlefield.js";
import { endPhase } from "./casualties.js";
import { regroupOrFallBack } from "./falling-back.js";
import { shootOrRun } from "./firing.js";
import { move } from "./moving.js";
import type { EngagementOptions } from "./orders.js";
import type { Piece } from "./piece.js";
import { PsychicPhase } from "./psychic-phase.js";
import { Reserves } from "./reserves.js";
import type { UnitSlots } from "./unit-slots.js";
import { WarpStorm } from "./warp-storm.js";

interface Player {
  army: Army;
  reserves: Reserves;
  psychic: PsychicPhase | undefined;
  storm: WarpStorm | undefined;
}

const isFree = (piece: Piece): boolean => piece.onTable && piece.melee === 0;

/** An engagement, a game turn at a time. */
export class Game implements Board {
  over = false;
  readonly battle: Battle;
  readonly field: Battlefield;
  readonly assault: Assault;
  private readonly players: Player[];

  constructor({ battle, conjured, heralds, troops }: UnitSlots, options: EngagementOptions) {
    const { edition } = battle;
    this.battle = battle;
    const field = new Battlefield(this.battle, options);
    const piecesOf = (made: Unit[]): Piece[] =>
      field.pieces.filter(({ unit }) => made.includes(unit.states.unit as Unit));
    const places = new Map([...conjured].map(([unit, made]) => [piecesOf([unit])[0], piecesOf(made)]));
    this.field = field;
    this.assault = new Assault(field);
    this.reset();
    this.players = (
      options.first === "attacker" ? [field.attacker, field.defender] : [field.defender, field.attacker]
    ).map((army) => {
      const reserves = new Reserves(field, army);
      const psychic = new PsychicPhase(field, army, reserves, places);
      const born = { heralds: piecesOf(heralds), troops: piecesOf(troops) };
      return {
        army,
        reserves,
        psychic: edition.psychicPhase && psychic.matters ? psychic : undefined,
        storm: options.warpStorm && army === field.attacker ? new WarpStorm(field, reserves, born) : undefined,
      };
    });
  }

  reset(): void {
    const { battle, field } = this;
    battle.cells.reset();
    field.turn = 0;
    field.storm = undefined;
    for (const piece of field.pieces) piece.reset();
    this.assault.reset();
  }

  playTurn(dice: Dice): void {
    const { field } = this;
    field.turn++;
    if (field.turn === 1) for (const { unit } of field.pieces) while (unit.now.unrolled) rollReward(unit, dice);
    for (const player of this.players) {
      dice.log?.heading(0, `Turn ${field.turn}, the ${player.army.side.name}`);
      this.playPlayersTurn(player, dice);
      this.over = !field.attacker.isStanding || (field.options.defender.length > 0 && !field.defender.isStanding);
      if (this.over) return;
    }
  }

  /** Whether a living unit counts as lost. What would still have come to a game that stopped early does not. */
  readonly isGone = (unit: Combatant): boolean => {
    const { onTable, reserve } = this.field.pieceOf(unit);
    return !onTable && (reserve === "no" || !this.over);
  };

  private playPlayersTurn({ army, reserves, psychic, storm }: Player, dice: Dice): void {
    const { field } = this;
    const { edition } = this.battle;
    for (const piece of field.pieces) piece.beginTurn();

    for (const { unit } of army.pieces) unit.reach("ownTurnStarts", dice);
    reserves.play(dice);
    for (const piece of army.pieces) {
      if (!isFree(piece)) continue;
      if (piece.fallingBack) regroupOrFallBack(piece, field, dice);
      move(piece, field, dice);
    }
    endPhase(edition.modernActions, field, dice);

    if (psychic) {
      psychic.play(dice);
      endPhase(true, field, dice);
    }

    storm?.play(dice);
    for (const piece of army.pieces) if (isFree(piece)) shootOrRun(piece, army, field, dice);
    endPhase(true, field, dice);

    this.assault.play(army, dice);
    endPhase(false, field, dice);

    for (const { onTable, unit } of field.pieces) if (onTable) unit.endTurn(unit.side === army.side, dice);
    endPhase(false, field, dice);
  }
}
