import type { Roll } from "../../dice/dice.js";
import { DerivedRoll } from "../../dice/roll.js";
import type { AttackProfile, Defence, DieNeed } from "../special/rule.js";
import { FAILED, IMPOSSIBLE, PASSED_ON_SIX, rollFor } from "./die.js";

/** How far an attack got. */
export const MISSED = 0;
export const DID_NOT_WOUND = 1;
export const SAVED = 2;
export const FELT_NO_PAIN = 3;
export const UNSAVED = 4;

const RENDING_AP = 2;

/** One attack on one model. */
export interface Attack {
  roll: Roll;
  /** An unsaved wound takes all the model's wounds. */
  slaysOutright: boolean;
  /** The save against a wound that does not rend, with notes on what else protects the model. */
  save: DieNeed;
}

export const NO_COVER: DieNeed = { needs: IMPOSSIBLE, reroll: "none", why: [] };

/** The best of armour, invulnerable and cover. Re-rolling 1s helps them all alike, so the lowest roll is the best. */
function bestSave(defence: Defence, ap: number, cover: DieNeed): DieNeed {
  const pierced = defence.armour < IMPOSSIBLE && ap <= defence.armour;
  const [needs, why] = [
    [pierced ? IMPOSSIBLE : defence.armour, ["armour"]] as const,
    [defence.invulnerable, ["invulnerable"]] as const,
    [cover.needs, cover.why] as const,
  ].reduce((best, save) => (save[0] < best[0] ? save : best));
  const notes = pierced && defence.armour < needs ? [`AP${ap} beats ${defence.armour}+ armour`] : [];
  if (needs >= IMPOSSIBLE) return { needs, reroll: "none", why: pierced ? notes : ["no save"] };
  if (!defence.rerollsOnes) return { needs, reroll: "none", why: [...why, ...notes] };
  return { needs, reroll: "ones", why: [...why, ...notes, `${defence.rerollsOnes} re-rolls 1s`] };
}

export function attackOn(profile: AttackProfile, defence: Defence, cover: DieNeed): Attack {
  const shelter = profile.ignoresCover ? NO_COVER : cover;
  const instantDeath = profile.instantDeath || profile.strength >= 2 * defence.toughness;
  const save = bestSave(defence, profile.ap, shelter);
  if (shelter.needs !== cover.needs) save.why.push("Ignores Cover");
  if (instantDeath && (defence.wounds > 1 || defence.feelNoPain < IMPOSSIBLE)) {
    save.why.push(defence.eternalWarrior ? "Instant Death, but an Eternal Warrior" : "Instant Death");
  } else if (defence.feelNoPain < IMPOSSIBLE) save.why.push(`then Feel No Pain ${defence.feelNoPain}+`);

  const toHit = rollFor("hit roll", profile.hit);
  const toWound = rollFor("wound roll", profile.wound);
  const toSave = rollFor("save roll", save);
  const toSaveRending = rollFor("save roll", bestSave(defence, Math.min(profile.ap, RENDING_AP), shelter));
  const feelNoPain = rollFor("Feel No Pain roll", {
    needs: instantDeath ? IMPOSSIBLE : defence.feelNoPain,
    reroll: "none",
  });

  const roll = new DerivedRoll((dice) => {
    if (dice.roll(toHit) === FAILED) return MISSED;
    const wound = dice.roll(toWound);
    if (wound === FAILED) return DID_NOT_WOUND;
    const rends = profile.rending && wound === PASSED_ON_SIX;
    if (rends) dice.log?.add(" rends;");
    if (dice.roll(rends ? toSaveRending : toSave) !== FAILED) return SAVED;
    return dice.roll(feelNoPain) === FAILED ? UNSAVED : FELT_NO_PAIN;
  });
  return { roll, slaysOutright: instantDeath && !defence.eternalWarrior, save };
}

/** The chance that an attack gets at least this far. */
export function chanceOfReaching({ roll }: Attack, stage: number): number {
  return roll
    .odds()
    .chances.slice(stage)
    .reduce((total, chance) => total + chance, 0);
}
