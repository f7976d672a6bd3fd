import { type Dice, NO_CAP } from "../../dice/dice.js";
import { HANDFUL } from "../../dice/handful.js";
import { Odds, Repeated } from "../../dice/odds.js";
import type { Makeup } from "../battle/makeup.js";
import type { Model } from "../battle/model.js";
import type { Survivors } from "../battle/survivors.js";
import { counted } from "../words.js";
import { type Attack, chanceOfReaching, UNSAVED } from "./attack.js";

const ENDINGS = ["miss", "no wound", "saved", "wound ignored"];

/** An attack on one model, reduced to what a table needs. */
interface Effect {
  attack: Attack;
  chance: number;
  /** It takes a model of several wounds at once. */
  slays: boolean;
  unsaved: Repeated;
}

// Few chances occur, and every fight meets the same ones.
const binomials = new Map<number, Repeated>();
const MAX_BINOMIALS = 500;

function binomial(chance: number): Repeated {
  if (binomials.size > MAX_BINOMIALS) binomials.clear();
  if (!binomials.has(chance)) binomials.set(chance, new Repeated(new Odds([1 - chance, chance])));
  return binomials.get(chance) as Repeated;
}

/** Any number of one kind of attack on one unit. They resolve one at a time, each on the model that is next to die. */
export class Volley {
  private readonly effects = new Map<Model, Effect>();
  /** By makeup: the effect, if it is the same on every living model, else null. */
  private readonly uniform: (Effect | null | undefined)[] = [];
  private readonly mixed = new Map<Survivors, Odds[]>();

  constructor(private readonly attackOn: (victim: Model) => Attack) {}

  /** Who is left after `count` attacks. Those beyond the last model are wasted. */
  inflict(target: Survivors, count: number, dice: Dice): Survivors {
    if (dice.everyDie) return this.oneByOne(target, count, dice);
    let left = target;
    for (let attacks = count; attacks > 0 && left.wounds > 0; attacks -= HANDFUL) {
      const handful = Math.min(attacks, HANDFUL);
      const effect = this.uniform[left.makeup.id] ?? this.uniformEffect(left, handful);
      if (effect === null) left = left.after(dice.draw(this.mixedOdds(left, handful), NO_CAP));
      else if (effect.slays) left = left.afterSlaying(dice.draw(effect.unsaved.times(handful), left.models));
      else left = left.after(dice.draw(effect.unsaved.times(handful), left.wounds));
    }
    return left;
  }

  on(victim: Model): Attack {
    return this.effectOn(victim).attack;
  }

  /**
   * How many attacks fall on each kind of model, on average, given the chance of each number of attacks on each target.
   * Wasted ones fall on the last model.
   */
  exposure(volleys: Map<Survivors, number[]>): Map<Model, number> {
    const exposure = new Map<Model, number>();
    const add = (victim: Model, attacks: number): unknown =>
      exposure.set(victim, (exposure.get(victim) ?? 0) + attacks);
    for (const [target, chances] of volleys) {
      const beyond = Array.from(chances, () => 0);
      for (let attack = chances.length - 2; attack >= 0; attack--) {
        beyond[attack] = beyond[attack + 1] + (chances[attack + 1] ?? 0);
      }
      if (target.makeup.models.length < 2) for (const chance of beyond) add(target.victim, chance);
      else
        this.woundsLost(target, chances.length - 1, (victim, attack, chance) => add(victim, chance * beyond[attack]));
    }
    return exposure;
  }

  private oneByOne(target: Survivors, count: number, dice: Dice): Survivors {
    let left = target;
    let made = 0;
    while (made < count && left.wounds > 0) {
      const { victim, models } = left;
      const attack = this.on(victim);
      made++;
      dice.log?.say(4, `${made}.`);
      const reached = dice.roll(attack.roll);
      if (reached === UNSAVED) left = attack.slaysOutright ? left.afterSlaying(1) : left.after(1);
      dice.log?.add(` ${ENDINGS[reached] ?? `${victim.group.name} ${left.models < models ? "slain" : "wounded"}`}`);
    }
    if (made < count) dice.log?.say(4, `Nobody is left: ${counted(count - made, "roll")} not made.`);
    return left;
  }

  private effectOn(victim: Model): Effect {
    let effect = this.effects.get(victim);
    if (!effect) {
      const attack = this.attackOn(victim);
      const chance = Math.min(1, chanceOfReaching(attack, UNSAVED));
      effect = { attack, chance, slays: attack.slaysOutright && victim.group.profile.w > 1, unsaved: binomial(chance) };
      this.effects.set(victim, effect);
    }
    return effect;
  }

  /** The effect of all these attacks, if it cannot change as models die. */
  private uniformEffect(target: Survivors, count: number): Effect | null {
    const { id } = target.makeup;
    while (this.uniform.length <= id) this.uniform.push(undefined);
    if (this.uniform[id] === undefined) this.uniform[id] = this.commonEffect(target.makeup);
    return this.uniform[id] ?? (count <= target.inLine ? this.effectOn(target.victim) : null);
  }

  private commonEffect({ models }: Makeup): Effect | null {
    const [first, ...rest] = models.map((model) => this.effectOn(model));
    return rest.every(({ chance, slays }) => chance === first.chance && slays === first.slays) ? first : null;
  }

  private mixedOdds(target: Survivors, count: number): Odds {
    let tables = this.mixed.get(target);
    if (!tables) {
      tables = [];
      this.mixed.set(target, tables);
    }
    tables[count] ??= new Odds(this.woundsLost(target, count));
    return tables[count];
  }

  /** The chance of each number of wounds lost, followed an attack at a time. */
  private woundsLost(
    target: Survivors,
    count: number,
    visit?: (victim: Model, attack: number, chance: number) => void,
  ): number[] {
    const chances = [1];
    const line: { victim: Model; chance: number; to: number }[] = [];
    for (let attack = 0; attack < count; attack++) {
      while (line.length < chances.length) {
        const { victim, victimWounds, wounds } = target.after(line.length);
        const { chance, slays } = this.effectOn(victim);
        line.push({ victim, chance: wounds === 0 ? 0 : chance, to: line.length + (slays ? victimWounds : 1) });
      }
      // Downward, so that no chance moves twice for one attack.
      for (let lost = line.length - 1; lost >= 0; lost--) {
        const { victim, chance, to } = line[lost];
        const moved = chances[lost] * chance;
        visit?.(victim, attack, chances[lost]);
        if (moved === 0) continue;
        while (chances.length <= to) chances.push(0);
        chances[lost] -= moved;
        chances[to] += moved;
      }
    }
    return chances;
  }
}
