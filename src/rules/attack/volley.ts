import type { Dice, TableDice } from "../../dice/dice.js";
import { HANDFUL } from "../../dice/handful.js";
import { Odds, Repeated } from "../../dice/odds.js";
import { Walk } from "../../dice/walk.js";
import { BoundedMap, cached } from "../cached.js";
import type { Survivors } from "../state/survivors.js";
import { HullAttack } from "../vehicles/hull-attack.js";
import { counted } from "../words.js";
import type { Attack } from "./attack.js";
import { WoundingAttack } from "./attack.js";
import { explain } from "./die.js";

/** Attacks that each take one wound, or each take one whole model, with one chance. Their total is a binomial. */
interface Simple {
  slays: boolean;
  unsaved: Repeated;
}

// Few chances occur, and every fight meets the same ones.
const binomials = new BoundedMap<number, Repeated>(1_024);
/** A binomial is cheap to table, so it takes far more attacks in one draw than a walk does. */
const BINOMIAL_HANDFUL = 8 * HANDFUL;

function binomial(chance: number): Repeated {
  return cached(binomials, chance, () => new Repeated(new Odds([1 - chance, chance])));
}

function simplify(attack: Attack, groups: readonly number[]): Simple | undefined {
  if (!(attack instanceof WoundingAttack) || attack.target.isVehicle) return undefined;
  if (groups.some((group) => attack.mayPass(group))) return undefined;
  const all = groups.map((group) => attack.losses(group));
  for (const slays of [false, true]) {
    const chances = groups.map((group, index) => {
      const taken = slays ? attack.target.models[group].defence.wounds : 1;
      const losses = all[index];
      const only = !attack.harm(group).spills && losses.every((chance, index) => chance === 0 || index + 1 === taken);
      return only ? (losses[taken - 1] ?? 0) : Number.NaN;
    });
    if (chances.every((chance) => chance === chances[0]))
      return { slays, unsaved: binomial(Math.min(1, chances[0] ?? 0)) };
  }
  return undefined;
}

const walkOf = (attack: Attack, walks: WeakMap<object, Walk<Survivors>>): Walk<Survivors> =>
  cached(walks, attack, () => new Walk((target, dice) => attack.resolve(target, dice)));

const canBeHit = ({ wounds, damage }: Survivors): boolean => wounds > 0 || damage.wreck;

/** Any number of one kind of attack on one unit. They resolve one at a time, each on the model that is next to die. */
export class Volley {
  /** It is `null` if it is not simple. Many volleys are only weighed, and never ask. */
  private whole: Simple | null | undefined = undefined;
  /** For each group by itself. It is `null` for one that is not simple. */
  private readonly simpleByGroup: (Simple | null | undefined)[] = [];

  constructor(readonly attack: Attack) {}

  private get simple(): Simple | null {
    if (this.whole === undefined) this.whole = simplify(this.attack, this.attack.target.living) ?? null;
    return this.whole;
  }

  /** Who is left after `count` attacks. Those beyond the last model are wasted. */
  inflict(target: Survivors, count: number, dice: Dice): Survivors {
    if (dice.everyDie || !(this.simple || target.states.registry.repeats)) return this.oneByOne(target, count, dice);
    let left = target;
    const most = this.simple ? BINOMIAL_HANDFUL : HANDFUL;
    for (let attacks = count; attacks > 0 && canBeHit(left); attacks -= most) {
      left = this.handful(left, Math.min(attacks, most), dice);
    }
    return left;
  }

  /** Says in a trace what wounds and what saves. */
  explain({ stats: { living } }: Survivors, { log }: Dice): void {
    const { attack } = this;
    log?.say(3, explain(attack instanceof HullAttack ? "To glance" : "To wound", attack.needs(living[0] ?? 0).wound));
    const alike = new Set(living.map((group) => explain("", attack.needs(group).save))).size === 1;
    for (const group of alike ? living.slice(0, 1) : living) {
      const label = alike ? "Save" : `Save for ${attack.target.models[group].group.name}`;
      log?.say(3, explain(label, attack.needs(group).save));
    }
  }

  /** The wounds lost to so many attacks, if that is one draw whatever the target has left. */
  woundsFrom(count: number): Odds | undefined {
    return this.simple?.slays === false && count <= BINOMIAL_HANDFUL ? this.simple.unsaved.times(count) : undefined;
  }

  /** A battle keeps its own, since a walk holds that battle's states. */
  walkFrom({ states }: Survivors): Walk<Survivors> {
    const { walks } = states.registry;
    return walks.get(this.attack) ?? walkOf(this.attack, walks);
  }

  private handful(target: Survivors, count: number, dice: TableDice): Survivors {
    const simple = this.simple ?? (count <= target.inLine && this.simpleFor(target.victim));
    if (!simple) return this.walkFrom(target).take(target, count, dice);
    const unsaved = dice.draw(simple.unsaved.times(count), simple.slays ? target.models : target.wounds);
    return simple.slays ? target.afterSlaying(unsaved) : target.after(unsaved);
  }

  private simpleFor(group: number): Simple | null {
    const { attack, simpleByGroup } = this;
    if (!attack.target.living.includes(group)) return null;
    if (simpleByGroup[group] === undefined) simpleByGroup[group] = simplify(attack, [group]) ?? null;
    return simpleByGroup[group];
  }

  private oneByOne(target: Survivors, count: number, dice: Dice): Survivors {
    let left = target;
    let made = 0;
    while (made < count && canBeHit(left)) {
      made++;
      dice.log?.say(4, `${made}.`);
      left = this.attack.resolve(left, dice);
    }
    if (made < count) dice.log?.say(4, `Nobody is left: ${counted(count - made, "roll")} not made.`);
    return left;
  }
}
