import type { Dice } from "../../dice/dice.js";
import type { Combatant } from "../battle/combatant.js";
import type { Survivors } from "../battle/survivors.js";
import type { AttackProfile, DieNeed } from "../special/rule.js";
import { counted } from "../words.js";
import type { PerModel } from "./amount.js";
import { attackOn, NO_COVER } from "./attack.js";
import { spell } from "./die.js";
import { NO_AP } from "./profile.js";
import { Volley } from "./volley.js";

export interface StrikeSource {
  unit: Combatant;
  /** The index of the striking group. */
  group: number;
  weapon: string;
  /** Absent in shooting. */
  initiative?: number;
  /** Where the number of attacks comes from, such as `A1` and `+1 charging`. */
  why: string[];
}

/** Sees every strike as it is made. */
export type Watcher = (strike: Strike, attacks: number, before: Survivors, after: Survivors) => void;

const explain = (name: string, need: DieNeed): string =>
  `${spell(need) === "none" ? `${name}: no roll` : `${name} ${spell(need)}`} (${need.why.join("; ")})`;

/** What one group of models does with one weapon to one target, in melee or shooting. */
export class Strike {
  readonly volley: Volley;
  readonly group: number;

  constructor(
    readonly source: StrikeSource,
    private readonly each: PerModel,
    readonly profile: AttackProfile,
    cover: DieNeed = NO_COVER,
  ) {
    this.group = source.group;
    this.volley = new Volley((victim) => attackOn(profile, victim.defence, cover));
  }

  /** Who is left of the target when this many models have struck. */
  make(models: number, target: Survivors, dice: Dice, watcher: Watcher | undefined): Survivors {
    if (dice.log) this.announce(models, dice);
    const attacks = this.each.total(models, dice);
    if (dice.log) this.explain(attacks, target, dice);
    const left = this.volley.inflict(target, attacks, dice);
    watcher?.(this, attacks, target, left);
    return left;
  }

  private announce(models: number, { log }: Dice): void {
    const { unit, group, weapon, why } = this.source;
    const { strength, ap } = this.profile;
    const who = `${unit.name}: ${models} × ${unit.roster.models[group].group.name}`;
    log?.say(2, `${who}, ${weapon}, S${strength} AP${ap === NO_AP ? "-" : ap} (${why.join(", ")}):`);
  }

  private explain(attacks: number, target: Survivors, { log }: Dice): void {
    const noun = this.source.initiative === undefined ? "shot" : "attack";
    log?.add(` ${counted(attacks, noun)} on ${target.roster.name}`);
    log?.say(3, explain("To hit", this.profile.hit));
    log?.say(3, explain("To wound", this.profile.wound));
    const saves = target.makeup.models.map((model) => ({ model, save: this.volley.on(model).save }));
    const alike = new Set(saves.map(({ save }) => explain("", save))).size === 1;
    for (const { model, save } of alike ? saves.slice(0, 1) : saves) {
      log?.say(3, explain(alike ? "Save" : `Save for ${model.group.name}`, save));
    }
  }
}
