import type { Roll } from "../../dice/dice.js";
import { DerivedRoll } from "../../dice/roll.js";
import { sumBy } from "../../stats/sum.js";
import { cached } from "../cached.js";
import { passesLeadership, passesTest } from "../leadership.js";
import type { AttackProfile, Defence, DieNeed, Hazard } from "../special/rule.js";
import { listed } from "../words.js";
import { D3, D6 } from "./amount.js";
import { IMPOSSIBLE, need, rollFor } from "./die.js";
import { PLAIN_WOUND } from "./profile.js";

/** What a wound comes to. Each further wound that the model loses adds one to `UNSAVED`. */
export const SAVED = 0;
const IGNORED = 1;
export const UNSAVED = 2;

const RENDING_AP = 2;
const BEST_REANIMATION = 4;

export const NO_COVER: DieNeed = { needs: IMPOSSIBLE, reroll: "none", why: [] };

/** What one kind of wound does to one model. */
export interface Harm {
  roll: Roll;
  /** Wounds beyond the model's last pass on to the next model. */
  spills: boolean;
  /** With notes on what else protects the model. */
  save: DieNeed;
}

const chanceOf = (save: DieNeed): number => rollFor("save roll", save).odds().chances[1] ?? 0;

const JINK_SAVE = 4;

/** A model's cover save, where the terrain gives it `terrain` (7 for none). With `undefined` no cover counts at all. */
export function coverOf({ jinks, ownCover, coverBonuses, terrainBonus }: Defence, given: number | undefined): DieNeed {
  const terrain =
    given !== undefined && given < IMPOSSIBLE && terrainBonus && given > terrainBonus.best ? given - 1 : given;
  if (terrain === undefined) return NO_COVER;
  const own: Defence["ownCover"] = jinks ? ["Jink", JINK_SAVE] : ownCover;
  const [name, base] =
    own && terrain > own[1] ? own : [terrain === given ? "cover" : `cover and ${terrainBonus?.name}`, terrain];
  const needs = base - sumBy(coverBonuses, ([, by]) => by);
  const why = coverBonuses.length > 0 ? `${name}, with ${listed(coverBonuses.map(([rule]) => rule))}` : name;
  return need(Math.min(IMPOSSIBLE, Math.max(2, needs)), why);
}

/** The likeliest of armour, invulnerable and cover. */
export function bestSave(defence: Defence, ap: number, cover: DieNeed, shot = false): DieNeed {
  const { armour, rerollsOnes, rerollsSaves, rerollsInvulnerable } = defence;
  const invulnerable = Math.min(defence.invulnerable, (shot && defence.shield) || IMPOSSIBLE);
  const pierced = armour < IMPOSSIBLE && ap <= armour;
  const save = (needs: number, why: string[], rerolls = rerollsSaves): DieNeed => {
    const notes = pierced && armour < needs ? [`AP${ap} beats ${armour}+ armour`] : [];
    if (needs >= IMPOSSIBLE) return { needs, reroll: "none", why: pierced ? notes : ["no save"] };
    if (rerolls) return { needs, reroll: "failures", why: [...why, ...notes, `${rerolls} re-rolls failures`] };
    if (rerollsOnes) return { needs, reroll: "ones", why: [...why, ...notes, `${rerollsOnes} re-rolls 1s`] };
    return { needs, reroll: "none", why: [...why, ...notes] };
  };
  return [
    save(pierced ? IMPOSSIBLE : armour, ["armour"]),
    save(invulnerable, ["invulnerable", ...defence.invulnerableBy], rerollsInvulnerable),
    save(cover.needs, cover.why),
  ].reduce((best, next) => (chanceOf(next) > chanceOf(best) ? next : best));
}

const stripped = new WeakMap<Defence, Map<string, Defence>>();

export function withoutSaves(defence: Defence, saves: Hazard["ignores"] = []): Defence {
  if (saves.length === 0) return defence;
  const make = (): Defence => ({ ...defence, ...Object.fromEntries(saves.map((save) => [save, IMPOSSIBLE])) });
  return cached(
    cached(stripped, defence, () => new Map()),
    saves.join(),
    make,
  );
}

/** Feel No Pain or Reanimation Protocols, whichever is better. */
function lastChance({ feelNoPain, reanimates }: Defence, instantDeath: boolean): { name: string; needs: number } {
  const needs = instantDeath ? IMPOSSIBLE : feelNoPain;
  const reanimation = reanimates ? Math.max(BEST_REANIMATION, reanimates + Number(instantDeath)) : IMPOSSIBLE;
  return reanimation < needs ? { name: "Reanimation Protocols", needs: reanimation } : { name: "Feel No Pain", needs };
}

/** The kinds of wound, as bits. */
const [SIX, INSTANT_DEATH, RENDS, DESTROYER, REMOVES, IGNORES_COVER, MARKER] = [1, 2, 4, 8, 16, 32, 64];

// Most attacks wound a model in one of a few ways.
const harms = new WeakMap<Defence, Map<number | string, Harm>>();

/** `six` says that the roll to wound was a 6, and `terrain` is as `coverOf` takes it. */
export function harmOf(attack: AttackProfile, six: boolean, defence: Defence, terrain?: number): Harm {
  const { woundsAgain } = attack;
  const instantDeath = attack.instantDeath || attack.strength >= 2 * defence.toughness || (six && attack.decapitates);
  const ap = attack.apIsInitiative ? Math.min(attack.ap, defence.initiative) : attack.ap;
  const kind =
    (six ? SIX : 0) |
    (instantDeath ? INSTANT_DEATH : 0) |
    (six && attack.rending ? RENDS : 0) |
    (attack.destroyer ? DESTROYER : 0) |
    (attack.removes ? REMOVES : 0) |
    (attack.ignoresCover ? IGNORES_COVER : 0) |
    (attack.marker ? MARKER : 0);
  const packed = (kind * 16 + ap) * 16 + (terrain ?? 0);
  const key = woundsAgain ? `${packed} ${woundsAgain.name}` : packed;
  const known = cached(harms, defence, () => new Map());
  return known.get(key) ?? cached(known, key, () => harmBy(kind, ap, woundsAgain, defence, coverOf(defence, terrain)));
}

function harmBy(
  kind: number,
  ap: number,
  woundsAgain: AttackProfile["woundsAgain"],
  defence: Defence,
  cover: DieNeed,
): Harm {
  const [six, instantDeath, rends, destroyer, removes] = [SIX, INSTANT_DEATH, RENDS, DESTROYER, REMOVES].map(
    (bit) => (kind & bit) !== 0,
  );
  const shelter = kind & IGNORES_COVER ? NO_COVER : cover;
  const save = six && destroyer ? NO_COVER : bestSave(defence, rends ? Math.min(ap, RENDING_AP) : ap, shelter);
  const ignore = destroyer ? { name: "", needs: IMPOSSIBLE } : lastChance(defence, instantDeath);
  const slays = ((instantDeath && !defence.eternalWarrior) || removes) && !defence.unstoppable;
  const maims = destroyer || ((instantDeath || removes) && defence.unstoppable);
  const spills = !!defence.swarm && (kind & MARKER) !== 0 && !instantDeath && !destroyer;

  const why = [...save.why];
  if (shelter.needs !== cover.needs) why.push("Ignores Cover");
  if (instantDeath && (defence.wounds > 1 || defence.feelNoPain < IMPOSSIBLE || defence.reanimates)) {
    why.push(
      slays ? "Instant Death" : maims ? "Instant Death takes D3 wounds" : "Instant Death, but an Eternal Warrior",
    );
  }
  if (ignore.needs < IMPOSSIBLE) why.push(`then ${ignore.name} ${ignore.needs}+`);
  if (spills) why.push("Swarms lose two wounds");

  const toSave = rollFor("save roll", save);
  const toIgnore = rollFor(`${ignore.name} roll`, { needs: ignore.needs, reroll: "none" });
  const second = woundsAgain && harmOf(PLAIN_WOUND, false, withoutSaves(defence, ["armour"])).roll;
  const roll = new DerivedRoll((dice) => {
    if (rends) dice.log?.add(" rends;");
    if (dice.roll(toSave)) return SAVED;
    if (dice.roll(toIgnore)) return IGNORED;
    if (spills) return UNSAVED + 1;
    const wounds = slays ? defence.wounds : !maims ? 1 : six && destroyer ? 6 + dice.roll(D6) : dice.roll(D3);
    if (wounds >= defence.wounds) return UNSAVED - 1 + defence.wounds;
    if (defence.fades) {
      dice.log?.add(" a Leadership test not to fade,");
      if (!passesLeadership(defence.leadership, dice)) return UNSAVED - 1 + defence.wounds;
    }
    if (!woundsAgain) return UNSAVED - 1 + wounds;
    dice.log?.add(` ${woundsAgain.name} test`);
    const again = !passesTest(defence[woundsAgain.test], dice) && dice.roll(second as Roll) >= UNSAVED;
    return UNSAVED - 1 + wounds + Number(again);
  });
  return { roll, spills, save: { ...save, why } };
}
