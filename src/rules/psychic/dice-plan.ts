/** How the players spend their warp charge. All of it is policy. */

import { cached } from "../cached.js";
import type { Harnessing } from "./casting.js";
import { chanceOfDenying, chanceOfHarnessing, chanceOfPerils, type Denial } from "./casting.js";

/** On one power. */
export const MOST_DICE = 8;
/** A die that adds less than this many points is not worth throwing. */
const LEAST_GAIN = 0.1;
/** The enemy keeps dice back once it is this sure to deny. */
const SURE_ENOUGH = 0.85;

/** What decides the odds of a Psychic test. */
export interface Risk extends Harnessing {
  cost: number;
  /** A failure brings Perils too. */
  perilous: boolean;
  /** The dice may be turned over. */
  flips: boolean;
}

/** By the number of dice. */
export interface TestOdds {
  harnessed: Float64Array;
  perils: Float64Array;
  /** The most that one die adds to `harnessed`, on average over those spent. */
  mostADie: number;
}

const known = new Map<number, TestOdds>();

export function oddsOf(risk: Risk): TestOdds {
  const { cost, needs, anyDouble, perilous, flips } = risk;
  return cached(known, (cost * 8 + needs) * 8 + (anyDouble ? 4 : 0) + (perilous ? 2 : 0) + (flips ? 1 : 0), () => {
    const byDice = (chance: (spent: number) => number): Float64Array =>
      Float64Array.from({ length: MOST_DICE + 1 }, (_, spent) => (spent < cost ? 0 : chance(spent)));
    const harnessed = byDice((spent) => Math.min(1, chanceOfHarnessing(cost, spent, risk) * (flips ? 2 : 1)));
    const perils = byDice((spent) => Math.min(1, chanceOfPerils(spent, risk) + (perilous ? 1 - harnessed[spent] : 0)));
    return { harnessed, perils, mostADie: Math.max(...harnessed.map((chance, spent) => chance / (spent || 1))) };
  });
}

/** A power that a psyker could try now. */
export interface Option {
  readonly cost: number;
  readonly odds: TestOdds;
  /** In points, once it is manifested. */
  readonly worth: number;
  readonly caster: { readonly triesLeft: number; readonly perilsCost: number; planned: number };
  /** Shared by a unit's options for one power, of which it may try only one. */
  readonly claim: { readonly casters: number; planned: Option | undefined };
  dice: number;
}

const gainOf = ({ worth, odds, caster }: Option, dice: number): number =>
  worth * odds.harnessed[dice] - caster.perilsCost * odds.perils[dice];

/** The planned option that a new one would replace: `null` if none need go, and `undefined` if it cannot be planned. */
function rivalOf({ caster, claim }: Option, options: readonly Option[]): Option | null | undefined {
  const isFull = caster.planned >= caster.triesLeft;
  if (claim.planned) return isFull && claim.planned.caster !== caster ? undefined : claim.planned;
  if (!isFull) return null;
  let weakest: Option | undefined;
  for (const other of options) {
    if (other.dice === 0 || other.caster !== caster) continue;
    if (!weakest || gainOf(other, other.dice) < gainOf(weakest, weakest.dice)) weakest = other;
  }
  return weakest;
}

/** Another psyker of the unit that is free to cast a planned option in its caster's place. */
function standInFor({ claim, cost, caster }: Option, options: readonly Option[]): Option | undefined {
  for (const other of options) {
    const isFree = other.caster !== caster && other.caster.planned < other.caster.triesLeft;
    if (other.claim === claim && other.cost === cost && isFree) return other;
  }
  return undefined;
}

function allot(option: Option, dice: number): void {
  option.caster.planned += Math.sign(dice) - Math.sign(option.dice);
  option.claim.planned = dice > 0 ? option : undefined;
  option.dice = dice;
}

/** Shares a pool among options, giving each next die to the one that gains most by it after the risk of Perils. */
export function planDice(options: readonly Option[], pool: number): void {
  for (const option of options) {
    option.dice = option.caster.planned = 0;
    option.claim.planned = undefined;
  }
  for (let left = pool; left > 0; ) {
    let best: Option | undefined;
    let replaced: Option | null = null;
    let handedTo: Option | undefined;
    let bestDice = 0;
    let bestRate = LEAST_GAIN;
    for (const option of options) {
      if (option.worth <= bestRate) continue;
      const rival = option.dice > 0 ? option : rivalOf(option, options);
      if (rival === undefined || (rival === null && option.worth * option.odds.mostADie <= bestRate)) continue;
      const standIn =
        rival && rival.claim !== option.claim && rival.claim.casters > 1 ? standInFor(rival, options) : undefined;
      const had = rival && !standIn ? rival.dice : 0;
      const hadGain = rival ? gainOf(rival, rival.dice) - (standIn ? gainOf(standIn, rival.dice) : 0) : 0;
      const most = Math.min(MOST_DICE, had + (rival === option ? 1 : left));
      for (let dice = Math.max(option.cost, had + 1); dice <= most; dice++) {
        const rate = (gainOf(option, dice) - hadGain) / (dice - had);
        if (rate <= bestRate) continue;
        best = option;
        replaced = rival;
        handedTo = standIn;
        bestDice = dice;
        bestRate = rate;
      }
    }
    if (!best) return;
    const freed = replaced?.dice ?? 0;
    if (replaced) allot(replaced, 0);
    if (handedTo) allot(handedTo, freed);
    left -= bestDice - (handedTo ? 0 : freed);
    allot(best, bestDice);
  }
}

/** What denying a power that is yet to be tried would save, on average, with the whole pool. */
export function threatOf({ worth, odds, cost, dice }: Option, pool: number, denial: Denial): number {
  return worth * odds.harnessed[dice] * chanceOfDenying(Math.max(cost, Math.ceil(dice / 2)), pool, denial);
}

/** The dice with which to deny a power, when the greatest threat that is still to come is `later`. */
export function diceToDeny(worth: number, harnessed: number, pool: number, denial: Denial, later: number): number {
  if (pool < harnessed || worth * chanceOfDenying(harnessed, pool, denial) < later) return 0;
  let spent = later > 0 ? harnessed : pool;
  while (spent < pool && chanceOfDenying(harnessed, spent, denial) < SURE_ENOUGH) spent++;
  return spent;
}
