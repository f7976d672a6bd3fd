import type { Dice } from "../../dice/dice.js";
import { rollFor } from "../attack/die.js";
import { isBlowWith, leadersLost } from "../combat/after-blows.js";
import { roll2d6 } from "../leadership.js";
import { CAGED, DREAMING, HAS_DANCED, MIGHT } from "../special/conditions.js";
import { EternalDance, NurglingInfestation } from "../special/daemon-units.js";
import { DaemonOfNurgle } from "../special/daemons.js";
import { Swarms } from "../special/defending.js";
import { CombinedMight } from "../special/formations.js";
import { WarpMutation } from "../special/magic-weapons.js";
import { Riftbringer } from "../special/rewards.js";
import type { SpecialRule } from "../special/rule.js";
import type { SideName } from "../state/combatant.js";
import { counted } from "../words.js";
import type { Army } from "./army.js";
import type { Battlefield } from "./battlefield.js";
import { standBehind } from "./casualties.js";
import { chargeTargetOf } from "./firing.js";
import type { Piece } from "./piece.js";
import type { Reserves } from "./reserves.js";
import type { Made } from "./unit-slots.js";
import { summonTroops } from "./warp-storm.js";

/** What the rules of single Daemons do on the table. */

const DANCE_RANGE = 12;
const INFESTATION_RANGE = 6;
const RIFT_OPENS_ON = 9;
const MUTATION_ROLL = rollFor("Warp Mutation roll", { needs: 2, reroll: "none" });

/** The pieces that can ever have a rule. */
export const holdersOf = ({ pieces }: Battlefield, rule: SpecialRule): Piece[] =>
  pieces.filter(({ unit }) => unit.states.everyRule.has(rule));

/** Those of them that are one army's, are on the table, and have it now. */
export function activeAmong(holders: readonly Piece[], { side }: Army, rule: SpecialRule): readonly Piece[] {
  if (holders.length === 0) return holders;
  const active: Piece[] = [];
  for (const piece of holders)
    if (piece.onTable && piece.unit.side === side && piece.unit.now.stats.has(rule)) active.push(piece);
  return active;
}

export class DaemonRules {
  private readonly dancers: Piece[];
  private readonly infesting: Piece[];
  private readonly princes: Piece[];
  /** In this Assault phase: the wounds that each Riftbringer has taken, and who has slain whom with Warp Mutation. */
  private readonly rifts = new Map<Piece, number>();
  private readonly mutations: [slayer: Piece, victim: Piece][] = [];

  constructor(
    private readonly field: Battlefield,
    private readonly made: Record<SideName, Made>,
    private readonly reservesOf: (army: Army) => Reserves,
  ) {
    const { battle } = field;
    this.dancers = holdersOf(field, EternalDance);
    this.princes = holdersOf(field, CombinedMight);
    this.infesting = holdersOf(field, NurglingInfestation);
    if (!battle.features(Riftbringer) && !battle.features(WarpMutation)) return;
    battle.harmListeners.push((strike, target, before, after) => {
      if (before.stats.isVehicle) return;
      const piece = field.pieceOf(strike.source.unit);
      if (isBlowWith(strike, Riftbringer))
        this.rifts.set(piece, (this.rifts.get(piece) ?? 0) + before.wounds - after.wounds);
      const victims = isBlowWith(strike, WarpMutation) ? leadersLost(before, after) : 0;
      for (let left = victims; left > 0; left--) this.mutations.push([piece, field.pieceOf(target)]);
    });
  }

  startTurn(army: Army, dice: Dice): void {
    this.countPrinces();
    const isHurtNurglings = ({ unit }: Piece): boolean =>
      unit.living().some(({ has, isHurt }) => isHurt && has(Swarms) && has(DaemonOfNurgle));
    for (const piece of activeAmong(this.infesting, army, NurglingInfestation)) {
      const swarm = army.nearestTo(piece, isHurtNurglings, INFESTATION_RANGE)?.unit;
      if (!swarm) continue;
      dice.log?.say(1, `${swarm.name}: regains a wound from Nurgling Infestation.`);
      swarm
        .living()
        .find(({ isHurt }) => isHurt)
        ?.regainWound();
      swarm.beginPhase();
    }
  }

  startShooting(army: Army, dice: Dice): void {
    this.countPrinces();
    for (const piece of activeAmong(this.dancers, army, EternalDance)) {
      const charged = piece.melee === 0 ? chargeTargetOf(piece, this.field) : undefined;
      const isOpen = ({ melee, unit }: Piece): boolean => melee === 0 && !unit.stats.isVehicle;
      const target = charged && isOpen(charged) ? charged : army.enemy.nearestTo(piece, isOpen, DANCE_RANGE);
      piece.unit.gain(HAS_DANCED);
      if (!target) continue;
      const dance = target === charged || target.orders === "assault" ? CAGED : DREAMING;
      dice.log?.say(1, `${piece.name}: the ${dance.text} on ${target.name}.`);
      target.unit.gain(dance);
    }
  }

  endAssault(dice: Dice): void {
    const { field } = this;
    for (const [piece, wounds] of this.rifts) {
      if (!piece.onTable) continue;
      dice.log?.say(1, `${piece.name}: Riftbringer, after ${counted(wounds, "wound")},`);
      if (roll2d6(dice) + Math.floor(wounds / 3) < RIFT_OPENS_ON) continue;
      summonTroops(this.placesFor(piece, "riftTroops"), piece, this.reservesOf(field.armyOf(piece)), dice);
    }
    if (this.rifts.size > 0) this.rifts.clear();
    while (this.mutations.length > 0) {
      const [slayer, victim] = this.mutations.pop() as [Piece, Piece];
      const spawn = this.placesFor(slayer, "spawn").find(({ isVacant }) => isVacant);
      dice.log?.say(1, `${slayer.name}:`);
      if (dice.roll(MUTATION_ROLL) === 0 || !spawn) continue;
      dice.log?.add(" its victim becomes a Chaos Spawn.");
      spawn.manifest(spawn.unit.states.full);
      spawn.maker = slayer;
      standBehind(spawn, victim, field);
      spawn.enter();
    }
  }

  private countPrinces(): void {
    for (const piece of this.princes) {
      const present = Math.min(4, activeAmong(this.princes, this.field.armyOf(piece), CombinedMight).length);
      for (const [index, might] of MIGHT.entries()) {
        if (piece.onTable && index + 2 === present) piece.unit.gain(might);
        else piece.unit.lose(might);
      }
    }
  }

  private placesFor({ unit }: Piece, what: "riftTroops" | "spawn"): Piece[] {
    return this.field.piecesOf(this.made[unit.side.name][what]);
  }
}
