import type { Dice } from "../../dice/dice.js";
import { HAIR } from "../arrival/formation.js";
import { cached } from "../cached.js";
import { passesLeadershipFor } from "../combat/contact.js";
import { COMBAT_SPEED } from "../movement.js";
import { condition, PINNED } from "../special/conditions.js";
import { EreWeGo } from "../special/movement.js";
import {
  ChapterTactics,
  InstinctiveBehaviour,
  Repair,
  SmokeLaunchers,
  SynapseCreature,
  Waaagh,
} from "../special/other-armies.js";
import type { Hazard, Reroll, Rule, SpecialRule } from "../special/rule.js";
import { grantReroll } from "../special/rule.js";
import { Shaken } from "../special/vehicles.js";
import type { Combatant } from "../state/combatant.js";
import type { Slot, Unit } from "../unit.js";
import type { Army } from "./army.js";
import type { Battlefield } from "./battlefield.js";
import { activeAmong, holdersOf } from "./daemon-rules.js";
import { fallBack } from "./falling-back.js";
import { isOnTheGround } from "./moving.js";
import type { Piece } from "./piece.js";

/** What the rules of other armies do on the table. */

/** A Doctrine re-rolls 1s to hit, or every miss for the squads that it is named for. */
function doctrine(
  name: string,
  squads: RegExp,
  slot: Slot,
  phases: { melee: boolean; shooting: boolean },
): (unit: Unit) => Rule {
  const rerolling = (reroll: Reroll, what: string): Rule =>
    condition(`the ${name} Doctrine re-rolls ${what}`, {
      until: "turnEnds",
      inShooting: true,
      attack({ hit, marker }, { melee }, { text }) {
        if ((melee ? phases.melee : phases.shooting) && !marker) grantReroll(hit, reroll, text);
      },
    });
  const [ones, misses] = [rerolling("ones", "1s"), rerolling("failures", "misses")];
  // A squad that its player has renamed is known by its slot and its models.
  const isRenamed = (unit: Unit): boolean =>
    unit.slot === slot && /^(Space Marine|Centurion)$/.test(unit.models[0].name);
  return (unit) => (squads.test(unit.name) || isRenamed(unit) ? misses : ones);
}

/** By the turn, less 1. */
const DOCTRINES = [
  doctrine("Devastator", /Devastator|Grav Centurion/i, "Heavy Support", { melee: false, shooting: true }),
  doctrine("Tactical", /Tactical/i, "Troops", { melee: true, shooting: true }),
  doctrine("Assault", /^(Centurion )?Assault|Bike/i, "Fast Attack", { melee: true, shooting: false }),
];

const WAAAGH_RANGE = 18;
const ON_THE_WAAAGH = condition("On the Waaagh!", { runsAndCharges: true, until: "turnEnds" });

const SMOKE_RANGE = 24;
const SMOKE_SPENT = condition("Smoke spent");
const BUSY = condition("Not shooting", { forbids: ["shooting", "Running"], until: "turnEnds" });
const IN_SMOKE = condition("In smoke", {
  until: "ownTurnStarts",
  defence(defence) {
    defence.ownCover = ["Smoke Launchers", 5];
  },
});

const hungers = new Map<number, Hazard>();

function followInstinct(piece: Piece, field: Battlefield, dice: Dice): void {
  const { unit } = piece;
  if (passesLeadershipFor(unit, "Instinctive Behaviour", dice) || dice.d6() > 3) return;
  if (piece.gunnery.armed.length > 0) fallBack(piece, field, dice);
  else if (unit.now.models > 1) {
    const { s } = unit.living()[0].profile;
    dice.log?.add(" The brood turns on itself.");
    unit.suffer(
      cached(hungers, s, () => ({ s })),
      unit.now.models,
      dice,
    );
    piece.mayCharge = false;
  } else return;
  piece.mayMove = false;
  unit.gain(BUSY);
}

export class ArmyRules {
  /** Each with its Doctrines, by the turn less 1. */
  private readonly marines: { unit: Combatant; doctrines: Rule[] }[];
  private readonly warbosses: Piece[];
  private readonly broods: Piece[];
  private readonly smokers: Piece[];
  private readonly repairers: Piece[];
  /** The armies that have called their Waaagh! in this game. */
  private readonly called = new Set<Army>();

  constructor(private readonly field: Battlefield) {
    const led = holdersOf(field, SynapseCreature).map(({ unit }) => unit.side);
    const marines = field.battle.edition.psychicPhase ? holdersOf(field, ChapterTactics) : [];
    this.marines = marines.map(({ unit, kind }) => ({ unit, doctrines: DOCTRINES.map((enact) => enact(kind)) }));
    this.warbosses = holdersOf(field, Waaagh);
    this.broods = holdersOf(field, InstinctiveBehaviour).filter(({ unit }) => led.includes(unit.side));
    this.smokers = holdersOf(field, SmokeLaunchers);
    this.repairers = holdersOf(field, Repair);
  }

  startGame(): void {
    this.called.clear();
  }

  /** Auras must be up to date. */
  startTurn(army: Army, dice: Dice): void {
    const { field } = this;
    for (const { unit, doctrines } of this.marines) {
      const enacted = doctrines.at(field.turn - 1);
      if (enacted && unit.side === army.side && unit.now.stats.has(ChapterTactics)) unit.gain(enacted);
    }
    for (const piece of activeAmong(this.broods, army, InstinctiveBehaviour)) {
      const { unit, melee, fallingBack } = piece;
      const isLed = unit.stats.has(SynapseCreature.aura?.condition.special as SpecialRule);
      if (!isLed && melee === 0 && !fallingBack && !unit.bears(PINNED)) followInstinct(piece, field, dice);
    }
    if (field.turn > 1 && !this.called.has(army) && activeAmong(this.warbosses, army, Waaagh).length > 0)
      this.waaagh(army, dice);
  }

  startShooting(army: Army, dice: Dice): void {
    for (const { unit } of activeAmong(this.repairers, army, Repair)) {
      if (!unit.now.damage.immobilised) continue;
      const face = dice.d6();
      dice.log?.say(1, `${unit.name}: Repair, rolled ${face}${face === 6 ? ", so it can move again" : ""}.`);
      unit.gain(BUSY);
      if (face === 6) unit.become(unit.now.withDamage({ immobilised: false }));
    }
    for (const piece of activeAmong(this.smokers, army, SmokeLaunchers)) {
      const { unit, speed, melee } = piece;
      const firesBadly = unit.stats.has(Shaken) || speed > COMBAT_SPEED + HAIR;
      if (
        !firesBadly ||
        melee !== 0 ||
        piece.isLate ||
        unit.bears(SMOKE_SPENT) ||
        !army.enemy.isNear(piece, undefined, SMOKE_RANGE)
      )
        continue;
      dice.log?.say(1, `${unit.name}: uses its Smoke Launchers.`);
      for (const rule of [SMOKE_SPENT, BUSY, IN_SMOKE]) unit.gain(rule);
    }
  }

  private waaagh(army: Army, dice: Dice): void {
    const mobs = army.inGame.filter(
      ({ onTable, melee, orders, unit }) => onTable && melee === 0 && orders === "assault" && unit.stats.has(EreWeGo),
    );
    if (!mobs.some((mob) => army.enemy.isNear(mob, isOnTheGround, WAAAGH_RANGE))) return;
    dice.log?.say(1, "The Warboss calls a Waaagh!");
    this.called.add(army);
    for (const { unit } of mobs) unit.gain(ON_THE_WAAAGH);
  }
}
