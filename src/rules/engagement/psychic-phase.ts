import type { Dice } from "../../dice/dice.js";
import { HAIR } from "../arrival/formation.js";
import { denialBy, denies, harnessedIn, hasPerils, masteryOf, PLAIN_DENIAL, psychicTest } from "../psychic/casting.js";
import { psykerIn, sufferPerils } from "../psychic/perils.js";
import { Gun } from "../shooting/gun.js";
import { FORCE_ACTIVE } from "../special/conditions.js";
import { Daemon } from "../special/daemons.js";
import { Force } from "../special/weapons.js";
import type { Army } from "./army.js";
import type { Battlefield } from "./battlefield.js";
import { removeCasualties } from "./casualties.js";
import { shotAt, takeAim } from "./firing.js";
import type { Piece } from "./piece.js";
import {
  castsFire,
  FORCE_WITHIN,
  fireCostFor,
  flickeringFire,
  POWERS,
  type PowerName,
  WITCHFIRE_RANGE,
} from "./powers.js";
import type { Reserves } from "./reserves.js";

const isInRange = (target: Piece, gap: number): boolean => target.melee === 0 && gap <= WITCHFIRE_RANGE + HAIR;
const isNear = (_: Piece, gap: number): boolean => gap <= FORCE_WITHIN + HAIR;

/** The warp charge of an army's units on the table. */
export function warpChargeOn({ pieces }: Army): number {
  let charge = 0;
  for (const { onTable, unit } of pieces) if (onTable) charge += unit.now.pool;
  return charge;
}

/** One army's Psychic phase. Policy: each psyker tries one power, and they share the dice evenly. */
export class PsychicPhase {
  private readonly psykers: Piece[];
  /** By piece, then by the caster's group and the cost. */
  private readonly fires = new Map<Piece, Gun[]>();
  private pool = 0;
  private denyPool = 0;

  constructor(
    private readonly field: Battlefield,
    private readonly army: Army,
    private readonly reserves: Reserves,
    /** The places kept for what each conjuring piece makes. */
    private readonly conjured: ReadonlyMap<Piece, Piece[]>,
  ) {
    this.psykers = army.pieces.filter(
      (piece) => this.mayKnowFire(piece) || piece.unit.states.everyRule.has(Force) || conjured.has(piece),
    );
  }

  get matters(): boolean {
    return this.psykers.length > 0;
  }

  play(dice: Dice): void {
    for (const { unit } of this.psykers) unit.reach("ownPsychicPhaseStarts", dice);
    const casters = this.psykers.filter((piece) => this.powerOf(piece));
    if (casters.length === 0) return;
    const face = dice.d6();
    this.pool = face + warpChargeOn(this.army);
    this.denyPool = face + warpChargeOn(this.army.enemy);
    dice.log?.say(1, `Psychic phase: rolled ${face}, for ${this.pool} warp charge against ${this.denyPool}.`);
    casters.forEach((piece, index) => {
      const power = this.powerOf(piece);
      if (!power) return;
      const { cost, mostDice } = POWERS[power];
      const spent = Math.min(mostDice, this.pool, Math.max(cost, Math.ceil(this.pool / (casters.length - index))));
      if (spent >= cost) this.cast(piece, power, spent, dice);
    });
  }

  /** Horrors that Split creates know Flickering Fire only if some unit that splits does. */
  private mayKnowFire({ unit: { states } }: Piece): boolean {
    if (states.unit) return castsFire(states.full.stats, this.field.battle.edition);
    const splits = ({ unit: { states: parent } }: Piece): boolean =>
      parent.full.withSplit + parent.full.withSplitAgain > 0;
    return this.army.pieces.some((piece) => splits(piece) && this.mayKnowFire(piece));
  }

  private powerOf(piece: Piece): PowerName | undefined {
    const { states } = piece.unit;
    if (!piece.onTable || piece.hasLostPower || !piece.unit.stats.hasPsyker) return undefined;
    if (this.conjured.get(piece)?.some(({ isVacant }) => isVacant)) return "conjuration";
    const mayBurn = piece.melee === 0 && castsFire(piece.unit.stats, this.field.battle.edition);
    if (mayBurn && this.army.enemy.targetOf(piece, isInRange)) return "fire";
    return states.everyRule.has(Force) && this.army.enemy.nearestTo(piece, isNear) ? "force" : undefined;
  }

  private cast(piece: Piece, power: PowerName, spent: number, dice: Dice): void {
    const { unit } = piece;
    const { stats } = unit;
    const target = power === "fire" ? this.army.enemy.targetOf(piece, isInRange) : undefined;
    const cost = target ? fireCostFor(spent) : POWERS[power].cost;
    this.pool -= spent;
    dice.log?.say(1, `${piece.name}: ${POWERS[power].name}${target ? ` at ${target.name}` : ""}, at cost ${cost},`);
    const test = psychicTest(spent, power === "conjuration" && !stats.has(Daemon), dice);
    const group = psykerIn(unit);
    if (hasPerils(test)) {
      const { losesPower, drained } = sufferPerils(unit, dice);
      piece.hasLostPower = losesPower;
      this.pool = Math.max(0, this.pool - drained);
      this.denyPool = Math.max(0, this.denyPool - drained);
    }
    if (harnessedIn(test) < cost) return;
    // Policy: the opponent spends all its dice on the first power that is harnessed.
    const denial = target ? denialBy(target.unit.stats, masteryOf(stats)) : PLAIN_DENIAL;
    const denying = this.denyPool;
    this.denyPool = 0;
    if (denies(harnessedIn(test), denying, denial, dice)) return;

    if (target) this.burn(piece, group, cost, target, dice);
    else if (power === "force") unit.gain(FORCE_ACTIVE);
    else {
      const place = this.conjured.get(piece)?.find(({ isVacant }) => isVacant) as Piece;
      this.reserves.conjure(place, place.unit.states.full, piece, dice);
    }
  }

  private burn(piece: Piece, group: number, cost: number, target: Piece, dice: Dice): void {
    const guns = this.fires.get(piece) ?? [];
    this.fires.set(piece, guns);
    guns[4 * group + cost] ??= new Gun(piece.unit, this.field.battle.edition, group, flickeringFire(cost), true);
    const shot = { ...shotAt(target, 0, piece, this.field), moved: false };
    takeAim(target, this.field, dice);
    piece.gunnery.fireGun(guns[4 * group + cost], 1, target.unit, shot, dice);
    piece.gunnery.raiseStandard(target.unit, shot, dice);
    removeCasualties(target, piece, this.field, dice);
  }
}
