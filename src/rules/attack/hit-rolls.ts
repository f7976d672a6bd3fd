import type { Dice, Roll } from "../../dice/dice.js";
import { DerivedRoll } from "../../dice/roll.js";
import { Walk } from "../../dice/walk.js";
import { sum } from "../../stats/sum.js";
import { SCATTER } from "../arrival/scatter.js";
import { BoundedMap, cached, idOf } from "../cached.js";
import type { AttackProfile, Defence, Marker } from "../special/rule.js";
import type { PerModel } from "./amount.js";
import { ONE, PASSED, rollFor, SIX, USED_SPARE_REROLL } from "./die.js";
import { harmOf, UNSAVED } from "./harm.js";
import { PLAIN_WOUND } from "./profile.js";

/** A score packs four counts into one number, so that tables can be made of it. */
const HIT = 1;
const SIXES = 2 ** 7;
const OVERHEATS = 2 ** 14;
const ATTACKS = 2 ** 21;
const SPARE_REROLL = 2 ** 28;
const field = (score: number, unit: number): number => Math.floor(score / unit) % 2 ** 7;

/** Models are taken a few at a time, which bounds the tables and keeps each count within its field. */
const ATTACKS_A_DRAW = 24;

export const BLAST_RADIUS = { blast: 1.5, largeBlast: 2.5, massiveBlast: 3.5, apocalypticBlast: 5 };

/** Policy: a Blast hits if it scatters no further than its radius, so that it still covers the point aimed at. */
function markerRoll({ hit, getsHot }: AttackProfile, marker: Marker, bs: number): Roll {
  const staysCool = rollFor("Gets Hot roll", { needs: 2, reroll: bs >= 6 ? "failures" : hit.reroll });
  const lands = (dice: Dice): boolean =>
    marker === "template" || marker === "hellstorm" || dice.roll(SCATTER["2D6"]) - bs <= BLAST_RADIUS[marker];
  return new DerivedRoll((dice) => {
    if (getsHot && !dice.roll(staysCool)) return ONE;
    return lands(dice) || (hit.reroll === "failures" && lands(dice)) ? PASSED : 0;
  });
}

/** Whether an attack's rolls to hit do more than hit or miss, each by itself. */
export function needsHitRolls({ masterCrafted, getsHot, marker, sixToHit }: AttackProfile): boolean {
  return !!(masterCrafted || getsHot || marker || sixToHit);
}

const known = new BoundedMap<string, HitRolls>(500);

/** A group's rolls to hit, all made before any roll to wound. The counts are those of the last `roll`. */
export class HitRolls {
  attacks = 0;
  /** 6s are counted apart where they matter. */
  hits = 0;
  sixes = 0;
  /** Wounds lost by the firers. */
  overheats = 0;
  /** That one attack hits, with no spare re-roll. */
  readonly chance: number;
  private readonly models: Walk<number>;
  private readonly modelsADraw: number;

  /** Few such rolls differ, and their tables are dear to make. */
  static of(profile: AttackProfile, each: PerModel, firer: Defence, bs: number): HitRolls {
    const { marker, hit, sixToHit, getsHot, masterCrafted } = profile;
    const die = `${hit.needs} ${hit.reroll} ${hit.rerollNeeds} ${hit.cursed}`;
    const key = `${die} ${marker} ${!sixToHit} ${!masterCrafted} ${getsHot && idOf(firer)} ${each.key} ${bs}`;
    return cached(known, key, () => new HitRolls(profile, each, firer, bs));
  }

  private constructor(profile: AttackProfile, each: PerModel, firer: Defence, bs: number) {
    const { marker, hit, sixToHit, getsHot, masterCrafted } = profile;
    const wanted = PASSED | (sixToHit ? SIX : 0) | (getsHot ? ONE : 0);
    const placed = marker && markerRoll(profile, marker, bs);
    const [plain, crafted] = [wanted, wanted | USED_SPARE_REROLL].map(
      (bits) => placed ?? rollFor("hit roll", hit, bits),
    );
    this.chance = sum(plain.odds().chances.filter((_, fell) => fell & PASSED));
    const burn = harmOf(PLAIN_WOUND, false, firer).roll;

    const attacks = new Walk<number>((score, dice) => {
      dice.log?.say(4, `${field(score, ATTACKS) + 1}.`);
      const fell = dice.roll(score >= SPARE_REROLL ? crafted : plain);
      dice.log?.add(fell & PASSED ? " hit" : fell & ONE ? " Gets Hot;" : " miss");
      const burnt = (fell & ONE) !== 0 && dice.roll(burn) >= UNSAVED && field(score, OVERHEATS) < firer.wounds;
      if (fell & ONE) dice.log?.add(burnt ? " the firer is wounded" : " no harm");
      const scored = fell & SIX ? SIXES : fell & PASSED ? HIT : 0;
      return score + ATTACKS + scored + (burnt ? OVERHEATS : 0) - (fell & USED_SPARE_REROLL ? SPARE_REROLL : 0);
    });
    const start = masterCrafted ? SPARE_REROLL : 0;
    this.models = new Walk((score, dice) => score + (attacks.take(start, each.total(1, dice), dice) % SPARE_REROLL));
    this.modelsADraw = Math.max(1, Math.floor(ATTACKS_A_DRAW / Math.max(1, each.most)));
  }

  roll(models: number, dice: Dice): void {
    this.attacks = this.hits = this.sixes = this.overheats = 0;
    for (let left = models; left > 0; left -= this.modelsADraw) {
      const score = this.models.take(0, Math.min(left, this.modelsADraw), dice);
      this.attacks += field(score, ATTACKS);
      this.hits += field(score, HIT);
      this.sixes += field(score, SIXES);
      this.overheats += field(score, OVERHEATS);
    }
  }
}
