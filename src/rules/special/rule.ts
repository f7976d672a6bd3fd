/** What a model is doing when a rule can matter. */
export type Situation = "fighting" | "firing" | "under-fire" | "instability" | "deep-strike" | "summoning";

export type Reroll = "none" | "ones" | "failures";

/** One die of an attack. `needs` is 1 for automatic and 7 for impossible. */
export interface DieNeed {
  needs: number;
  reroll: Reroll;
  /** What the re-roll needs, where that differs. */
  rerollNeeds?: number;
  /** What set or changed this roll, in a player's words. */
  why: string[];
}

/** One attack, as special rules edit it when a scenario is compiled. */
export interface AttackProfile {
  hit: DieNeed;
  wound: DieNeed;
  strength: number;
  /** 7 for AP-. */
  ap: number;
  rending: boolean;
  instantDeath: boolean;
  ignoresCover: boolean;
}

/** What protects one model. A save that it lacks is 7. */
export interface Defence {
  toughness: number;
  wounds: number;
  armour: number;
  invulnerable: number;
  /** Names the rule, if the model re-rolls saves of 1. */
  rerollsOnes: string | undefined;
  feelNoPain: number;
  eternalWarrior: boolean;
}

export interface AttackContext {
  melee: boolean;
  fresh: boolean;
  charging: boolean;
  /** The target's majority Toughness. */
  toughness: number;
  poisonRerollLead: number;
}

/** A special rule. One with no `strength`, `attack` or `defence` is asked for by the phase that it belongs to. */
export interface SpecialRule {
  name: string;
  /** Our own paraphrase of what is modelled. */
  summary: string;
  /** Where the rule itself, not those that it brings, can change a result. */
  actsIn: readonly Situation[];
  aliases?: readonly string[];
  /** What may follow in brackets: a roll such as `(2+)`, or the enemies that it applies against. */
  takes?: "roll" | "foe";
  /** The roll, when the bracket is left out. */
  defaultRoll?: number;
  brings?: readonly string[];
  /** One living model gives it to its whole unit. */
  wholeUnit?: boolean;
  /** Which weapons may carry it. */
  onWeapon?: "melee" | "ranged" | "any";
  /** A bonus to Strength; these are added before the to-wound chart is read. */
  strength?(context: AttackContext): number;
  attack?(attack: AttackProfile, context: AttackContext, rule: Rule): void;
  defence?(defence: Defence, rule: Rule): void;
}

/** A special rule as a model has it. */
export interface Rule {
  special: SpecialRule;
  /** The clean spelling, with its bracket. */
  text: string;
  /** 7 for a rule that takes none. */
  roll: number;
  /** It applies only against a unit that has this. */
  foe?: SpecialRule;
}

/** A die is re-rolled once at most, and re-rolling failures takes precedence over re-rolling 1s. */
export function grantReroll(die: DieNeed, reroll: Reroll, why: string): void {
  if (die.reroll === "failures" || die.reroll === reroll) return;
  die.why = [...die.why.filter((reason) => !reason.endsWith(" re-rolls 1s")), why];
  die.reroll = reroll;
}
