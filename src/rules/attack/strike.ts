import type { Dice } from "../../dice/dice.js";
import type { AttackProfile } from "../special/rule.js";
import type { Combatant } from "../state/combatant.js";
import type { Model } from "../state/model.js";
import type { Survivors } from "../state/survivors.js";
import { counted } from "../words.js";
import type { Attacks } from "./attacks.js";
import { explain } from "./die.js";
import type { HitRolls } from "./hit-rolls.js";
import { NO_AP } from "./profile.js";
import type { Volley } from "./volley.js";

export interface StrikeSource {
  unit: Combatant;
  /** The index of the striking group. */
  group: number;
  model: Model;
  weapon: string;
  /** Absent in shooting. */
  initiative?: number;
  /** It is not one of the model's Attacks, so nothing that slows the model delays it. */
  automatic?: boolean;
  /** Where the number of attacks comes from, such as `A1` and `+1 charging`. */
  why: string[];
}

/** Sees each volley of a strike as it is made. `attacks` is given with a strike's first volley, and is 0 after. */
export type Watcher = (seen: {
  strike: Strike;
  attacks: number;
  volley: Volley;
  rolls: number;
  before: Survivors;
  after: Survivors;
}) => void;

/** What one group of models does with one weapon to one target, in melee or shooting. */
export class Strike {
  readonly group: number;

  constructor(
    readonly source: StrikeSource,
    readonly attacks: Attacks,
  ) {
    this.group = source.group;
  }

  get profile(): AttackProfile {
    return this.attacks.profile;
  }

  /** Who is left of the target when this many models have struck. A marker that hits covers `covered` models. */
  make(models: number, target: Survivors, dice: Dice, watcher: Watcher | undefined, covered = 1): Survivors {
    if (dice.everyDie || watcher) return this.makeInFull(models, target, dice, watcher, covered);
    const wounds = this.attacks.woundsFrom(models);
    if (wounds === undefined) return this.makeInFull(models, target, dice, watcher, covered);
    return target.after(dice.draw(wounds, target.wounds));
  }

  /** The wounds that one model's attacks take from the target's next model, on average. Choices of weapon go by it. */
  get worth(): number {
    return this.attacks.worth;
  }

  /** The same for a group of so many models. */
  worthFrom(models: number): number {
    return models * this.worth;
  }

  private makeInFull(
    models: number,
    target: Survivors,
    dice: Dice,
    watcher: Watcher | undefined,
    covered: number,
  ): Survivors {
    if (dice.log) this.announce(models, dice);
    const { hitRolls, each, volley } = this.attacks;
    if (hitRolls) return this.makeInStages(hitRolls, models, target, dice, watcher, covered);
    const attacks = each.total(models, dice);
    if (dice.log) {
      dice.log.add(` ${counted(attacks, this.noun)} on ${target.states.name}`);
      dice.log.say(3, explain("To hit", this.profile.hit));
    }
    return this.loose(volley, attacks, attacks, target, dice, watcher);
  }

  private get noun(): string {
    return this.source.initiative === undefined ? "shot" : "attack";
  }

  private makeInStages(
    rolls: HitRolls,
    models: number,
    target: Survivors,
    dice: Dice,
    watcher: Watcher | undefined,
    covered: number,
  ): Survivors {
    dice.log?.add(` ${this.noun}s on ${target.states.name}`);
    dice.log?.say(3, explain("To hit", this.profile.hit));
    rolls.roll(models, dice);
    const { unit, group } = this.source;
    for (let wounds = rolls.overheats; wounds > 0; wounds--) unit.become(unit.now.wounded(group, 1));
    const { sixToHit } = this.profile;
    const hits = rolls.hits * covered + (sixToHit?.changes.length === 0 ? rolls.sixes * sixToHit.hits : 0);
    dice.log?.say(
      3,
      `${counted(hits, "hit")}${covered > 1 && hits > 0 ? `, as a marker covers ${covered} models` : ""}`,
    );
    let left = this.loose(this.attacks.volley, rolls.attacks, hits, target, dice, watcher);
    for (const volley of rolls.sixes > 0 ? this.attacks.sixes : []) {
      dice.log?.say(3, `${counted(rolls.sixes, "hit")} more: ${volley.attack.profile.hit.why[0]}`);
      left = this.loose(volley, 0, rolls.sixes, left, dice, watcher);
    }
    return left;
  }

  private loose(
    volley: Volley,
    attacks: number,
    rolls: number,
    before: Survivors,
    dice: Dice,
    watcher: Watcher | undefined,
  ): Survivors {
    if (dice.log && rolls > 0) volley.explain(before, dice);
    const after = volley.inflict(before, rolls, dice);
    watcher?.({ strike: this, attacks, volley, rolls, before, after });
    return after;
  }

  private announce(models: number, { log }: Dice): void {
    const { unit, model, weapon, why } = this.source;
    const { strength, ap } = this.profile;
    const who = `${unit.name}: ${models} × ${model.group.name}`;
    log?.say(2, `${who}, ${weapon}, S${strength} AP${ap === NO_AP ? "-" : ap} (${why.join(", ")}):`);
  }
}
