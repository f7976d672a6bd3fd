import type { Dice } from "../../dice/dice.js";
import type { Board } from "../../engine/program.js";
import { Battle } from "../battle/battle.js";
import type { SideName } from "../battle/combatant.js";
import type { Edition } from "../editions.js";
import { endTurn } from "../lingering.js";
import type { Readings } from "../readings.js";
import { FORCE_ACTIVE, PINNED } from "../special/conditions.js";
import { Force } from "../special/weapons.js";
import { BLUE, BRIMSTONE } from "../split-models.js";
import type { Unit } from "../unit.js";
import type { Army } from "./army.js";
import { Assault } from "./assault.js";
import { endPhase } from "./casualties.js";
import { Field } from "./field.js";
import { shootOrRun } from "./firing.js";
import { move } from "./moving.js";
import type { Deployed, EngagementOptions } from "./orders.js";
import type { Piece } from "./piece.js";
import { PsychicPhase } from "./psychic-phase.js";
import { Reserves } from "./reserves.js";
import { WarpStorm } from "./warp-storm.js";

/** How many units a side can have on the table at once, beyond those listed. */
export const SPARE = { conjured: 6, ofEachColour: 3, stormTroops: 2, stormHeralds: 1 };

/** What the Warp Storm can bring. */
export interface StormUnits {
  herald: Unit;
  troops: Unit;
}

interface Player {
  army: Army;
  reserves: Reserves;
  psychic: PsychicPhase | undefined;
  storm: WarpStorm | undefined;
}

/** Units that a trial makes cost nothing, and each needs an object of its own to be told apart by. */
const copies = (unit: Unit, count: number): Unit[] => Array.from({ length: count }, () => ({ ...unit, points: 0 }));

/** An engagement, a game turn at a time. */
export class Game implements Board {
  over = false;
  readonly battle: Battle;
  readonly field: Field;
  readonly assault: Assault;
  private readonly players: Player[];

  constructor(edition: Edition, readings: Readings, options: EngagementOptions, storm: StormUnits | undefined) {
    const conjured = new Map<Deployed, Unit[]>();
    for (const side of [options.attacker, options.defender]) {
      const conjurers = side.filter(({ conjure }) => conjure && edition.psychicPhase);
      const each = Math.min(options.turns, Math.floor(SPARE.conjured / conjurers.length));
      for (const unit of conjurers) conjured.set(unit, copies(unit.conjure as Unit, each));
    }
    const heralds = storm ? copies(storm.herald, SPARE.stormHeralds) : [];
    const troops = storm ? copies(storm.troops, SPARE.stormTroops) : [];
    const unitsOf = (side: SideName): Unit[] => [
      ...options[side],
      ...options[side].flatMap((unit) => conjured.get(unit) ?? []),
    ];
    const units = { attacker: [...unitsOf("attacker"), ...heralds, ...troops], defender: unitsOf("defender") };
    this.battle = new Battle(edition, readings, units, ["attacker", "defender"]);
    this.addPlacesForHorrors();
    if (!edition.psychicPhase)
      for (const unit of this.battle.units)
        if (unit.roster.everyRule.has(Force)) unit.initial = unit.initial.with(FORCE_ACTIVE);

    const field = new Field(this.battle, options);
    const piecesOf = (made: Unit[]): Piece[] =>
      field.pieces.filter(({ unit }) => made.includes(unit.roster.unit as Unit));
    const places = new Map([...conjured].map(([unit, made]) => [piecesOf([unit])[0], piecesOf(made)]));
    this.field = field;
    this.assault = new Assault(field);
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
        storm: storm && army === field.attacker ? new WarpStorm(field, reserves, born) : undefined,
      };
    });
  }

  reset(): void {
    const { battle, field } = this;
    for (const side of [battle.attacker, battle.defender]) side.waiting = side.spared = 0;
    field.turn = 0;
    for (const piece of field.pieces) piece.reset();
    this.assault.reset();
  }

  playTurn(dice: Dice): void {
    const { field } = this;
    field.turn++;
    for (const player of this.players) {
      dice.log?.heading(0, `Turn ${field.turn}, the ${player.army.side.name}`);
      this.playPlayersTurn(player, dice);
      this.over = !field.attacker.isStanding || (field.options.defender.length > 0 && !field.defender.isStanding);
      if (!this.over) continue;
      // What would still have come is not lost.
      for (const { reserve, unit } of field.pieces) if (reserve !== "no") unit.side.spared |= unit.bit;
      return;
    }
  }

  private playPlayersTurn({ army, reserves, psychic, storm }: Player, dice: Dice): void {
    const { field } = this;
    const { edition } = this.battle;
    const isFree = (piece: Piece): boolean => piece.onTable && piece.melee === 0;
    for (const piece of field.pieces) piece.beginTurn();

    reserves.play(dice);
    for (const piece of army.pieces) if (isFree(piece)) move(piece, army, field, dice);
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

    for (const { onTable, unit } of field.pieces) {
      if (onTable) endTurn(unit, unit.side === army.side, dice);
      if (unit.side === army.side) unit.lose(PINNED);
    }
    endPhase(false, field, dice);
  }

  /** Horrors that split far apart form units of their own. */
  private addPlacesForHorrors(): void {
    const { battle } = this;
    for (const side of [battle.attacker, battle.defender]) {
      for (const offspring of [BLUE, BRIMSTONE]) {
        const hosts = side.units.filter(({ roster }) => roster.offspring === offspring);
        const spare = hosts.filter(({ roster }) => !roster.unit).length;
        for (let place = spare; hosts.length > 0 && place < SPARE.ofEachColour; place++)
          battle.add(side, undefined, offspring);
      }
    }
  }
}
