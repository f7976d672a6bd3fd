import type { Dice } from "../../dice/dice.js";
import type { Profile, Weapon } from "../unit.js";

/** What a model is doing when a rule can matter. `manoeuvring` is all that only an engagement has. */
export type Situation =
  | "fighting"
  | "firing"
  | "under-fire"
  | "instability"
  | "deep-strike"
  | "summoning"
  | "charging"
  | "psychic"
  | "manoeuvring";

export type Reroll = "none" | "ones" | "failures";

/** One die of an attack. `needs` is 1 for automatic and 7 for impossible. */
export interface DieNeed {
  needs: number;
  reroll: Reroll;
  /** What the re-roll needs, where that differs. */
  rerollNeeds?: number;
  /** A face that counts as a 1. */
  cursed?: number;
  /** What set or changed this roll, in a player's words. */
  why: string[];
}

export type Marker = "blast" | "largeBlast" | "template";

/** What a 6 to hit scores in place of one ordinary hit. */
export interface SixToHit {
  ordinary: number;
  /** One further hit with these rules as well, or with this weapon and its rules alone. */
  special?: { name: string; rules: string[]; s?: number };
}

/** One attack, as special rules edit it when a scenario is compiled. */
export interface AttackProfile {
  hit: DieNeed;
  wound: DieNeed;
  strength: number;
  /** 7 for AP-. */
  ap: number;
  /** A 6 to wound is AP2. */
  rending: boolean;
  instantDeath: boolean;
  ignoresCover: boolean;
  /** A 6 to wound is Instant Death. */
  decapitates?: boolean;
  destroyer?: boolean;
  concussive?: boolean;
  masterCrafted?: boolean;
  getsHot?: boolean;
  marker?: Marker;
  sixToHit?: SixToHit;
  /** What a unit gains by losing a wound to it. */
  inflicts: Rule[];
}

/** What protects one model. A save that it lacks is 7. */
export interface Defence {
  toughness: number;
  wounds: number;
  armour: number;
  invulnerable: number;
  /** Names the rule, if the model re-rolls saves of 1. */
  rerollsOnes: string | undefined;
  /** Names the rule, if it re-rolls failed invulnerable saves. */
  rerollsInvulnerable?: string;
  feelNoPain: number;
  reanimates?: boolean;
  eternalWarrior: boolean;
  swarm?: boolean;
  /** What a Look Out, Sir roll needs. */
  lookOutSir: number;
}

/** Asks whether a model has a rule or a condition. */
export type Has = (special: SpecialRule) => boolean;

/** What rules can tell about the unit that is attacked. */
export interface Target {
  has: Has;
  /** The majority values. */
  toughness: number;
  armour: number;
  faction: string | undefined;
  hasCharacter: boolean;
  hasPsyker: boolean;
  isInfantry: boolean;
}

export interface AttackContext {
  melee: boolean;
  fresh: boolean;
  charging: boolean;
  snapShot?: boolean;
  witchfire?: boolean;
  target: Target;
  poisonRerollLead: number;
}

/** A unit in a fight, as far as a rule may change it. */
export interface Bearer {
  readonly name: string;
  bears(condition: Rule): boolean;
  gain(condition: Rule): void;
}

/** One side's view of a round that is about to be fought. */
export interface RoundScene {
  /** Its units in the fight that have the rule, and those of them that charged. */
  bearers: Bearer[];
  chargers: Bearer[];
  friends: Bearer[];
  foes: Bearer[];
  /** Of each kind of living enemy model in the fight. */
  foeProfiles: Profile[];
  outnumbered: boolean;
  /** Those of its units whose charge was disordered. */
  disordered: Bearer[];
  dice: Dice;
}

/** A special rule. One with no hook is asked for by the phase that it belongs to. */
export interface SpecialRule {
  name: string;
  /** Our own paraphrase of what is modelled. */
  summary: string;
  /** Where the rule itself, not those that it brings, can change a result. */
  actsIn: readonly Situation[];
  /** The player's choice that it stands in for, as a sentence. Results list it where the rule acts. */
  policy?: string;
  aliases?: readonly string[];
  /** What may follow in brackets: a roll such as `(2+)`, or the enemies that it applies against. */
  takes?: "roll" | "foe";
  /** The roll, when the bracket is left out. */
  defaultRoll?: number;
  brings?: readonly string[];
  /** One living model gives it to its whole unit. */
  wholeUnit?: boolean;
  /** Of a locus. Only one of a unit's highest tier works. */
  tier?: number;
  /** Which weapons may carry it. */
  onWeapon?: "melee" | "ranged" | "any";
  /** It can move blows to an Initiative step that no profile has. */
  reorders?: boolean;
  /** Of a condition: it ends with the phase. */
  passing?: boolean;
  /** One attack that a model may make in place of all its own. */
  swap?: Pick<Weapon, "s" | "ap">;
  /** Changes a model's characteristics in melee. */
  profile?(profile: Profile, has: Has): void;
  /** Extra Attacks. */
  attacks?(has: Has): number;
  /** A bonus to Strength; these are added before the to-wound chart is read. */
  strength?(context: AttackContext): number;
  attack?(attack: AttackProfile, context: AttackContext, rule: Rule, has: Has): void;
  /** Changes an attack on the unit. */
  against?(attack: AttackProfile): void;
  defence?(defence: Defence, rule: Rule, has: Has): void;
  /** Runs as each round of combat begins. */
  round?(scene: RoundScene): void;
}

/** The enemies that a rule's bracket names. */
export interface Foe {
  name: string;
  matches(target: Target): boolean;
}

/** A special rule as a model has it. */
export interface Rule {
  special: SpecialRule;
  /** The clean spelling, with its bracket. */
  text: string;
  /** 7 for a rule that takes none. */
  roll: number;
  /** It applies only against a unit that is one of these. */
  foes?: Foe[];
}

/** A die is re-rolled once at most, and re-rolling failures takes precedence over re-rolling 1s. */
export function grantReroll(die: DieNeed, reroll: Reroll, why: string): void {
  if (die.reroll === "failures" || die.reroll === reroll) return;
  die.why = [...die.why.filter((reason) => !reason.endsWith(" re-rolls 1s")), why];
  die.reroll = reroll;
}

/** Wounds on a roll, where that is better. */
export function woundOn({ wound }: AttackProfile, needs: number, name: string): void {
  if (needs >= wound.needs) return;
  wound.needs = needs;
  wound.why.push(`${name} wounds on ${needs}+`);
}
