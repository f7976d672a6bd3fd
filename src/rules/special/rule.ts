import type { Dice } from "../../dice/dice.js";
import type { Effect } from "../effects/effect.js";
import type { Timing } from "../effects/timings.js";
import type { Amount, Facing, Group, Profile, Weapon } from "../unit.js";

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

export const REWARD_TIERS = ["Lesser", "Greater", "Exalted"] as const;
export type RewardTier = (typeof REWARD_TIERS)[number];

export const TRAIT_TABLES = [
  "Daemon Warlord Trait",
  "Khorne Warlord Trait",
  "Nurgle Warlord Trait",
  "Slaanesh Warlord Trait",
  "Tzeentch Warlord Trait",
] as const;
export type TraitTable = (typeof TRAIT_TABLES)[number];

/** The tables that a model rolls on before the game. A Warlord Trait is rolled, and held, as a reward is. */
export const TABLES = [...REWARD_TIERS, ...TRAIT_TABLES];
export type Table = RewardTier | TraitTable;
export const isTier = (reward: string): reward is Table => TABLES.includes(reward as Table);

/** `Greater Reward`, or `Khorne Warlord Trait`. */
export const rollName = (table: string): string => (table.endsWith("Trait") ? table : `${table} Reward`);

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

export type Marker = "blast" | "largeBlast" | "massiveBlast" | "apocalypticBlast" | "template" | "hellstorm";

/** What a 6 to hit scores in place of one ordinary hit. */
export interface SixToHit {
  /** How many hits of the attack itself. */
  hits: number;
  /** How those differ from its other hits: they have these rules as well, or double Strength. */
  changes: { name: string; rules?: string[]; doubles?: boolean }[];
  /** One further hit, with this Strength and these rules alone. */
  extra?: { name: string; rules: string[]; s: number };
}

/** How a hit on a vehicle differs from Strength plus a D6. */
export interface Penetration {
  /** A roll on this table takes the place of the roll against armour. */
  table?: "Haywire" | "Graviton" | "Stomp" | "Overrun" | "no effect";
  rerollsTable?: boolean;
  strength?: number;
  extraDie?: boolean;
  /** One more die is rolled, and the lowest is set aside. */
  ordnance?: boolean;
  /** Each 6 adds D3. */
  rends?: boolean;
  /** Armour above 12 counts as 12. */
  lance?: boolean;
  glancesOnSix?: boolean;
  /** A roll that does nothing is rolled again. */
  rerolls?: boolean;
  /** The armour that it always strikes. */
  facing?: Facing;
  /** The rules that made it so. */
  why: string[];
}

/** A model's Hammer of Wrath. */
export interface Impact {
  hits: Amount;
  forEachHullPoint?: boolean;
  s: number;
  ap?: number;
  rules?: string[];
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
  /** A wounded model is removed, whatever protects it from Instant Death. */
  removes?: boolean;
  /** A wounded model passes a test or takes another wound. */
  woundsAgain?: { name: string; test: "toughness" | "initiative" };
  apIsInitiative?: boolean;
  destroyer?: boolean;
  /** It has +1 on the Destroyer table. */
  reaps?: boolean;
  concussive?: boolean;
  masterCrafted?: boolean;
  getsHot?: boolean;
  marker?: Marker;
  sixToHit?: SixToHit;
  /** What changes its roll against armour. */
  penetration: Penetration;
  /** What a unit gains by losing a wound to it. */
  inflicts: Rule[];
}

/** What protects one model. A save that it lacks is 7. */
export interface Defence {
  toughness: number;
  initiative: number;
  leadership: number;
  wounds: number;
  armour: number;
  invulnerable: number;
  /** Names the rule, if the model re-rolls saves of 1. */
  rerollsOnes: string | undefined;
  /** Names the rule, if it re-rolls failed invulnerable saves. */
  rerollsInvulnerable?: string;
  /** Names the rule, if it re-rolls any failed save. */
  rerollsSaves?: string;
  /** The rules that have changed its invulnerable save. */
  invulnerableBy: string[];
  /** It has a cover save of its own by Jinking. */
  jinks?: boolean;
  /** A cover save that a rule gives it. */
  ownCover?: [name: string, needs: number];
  /** A rule that makes a cover save from terrain 1 better, and the best that it can give. */
  terrainBonus?: { name: string; best: number };
  /** What improves its cover save, and by how much. */
  coverBonuses: [name: string, by: number][];
  feelNoPain: number;
  /** What a Reanimation Protocols roll needs. */
  reanimates?: number;
  /** With each unsaved wound it passes a Leadership test or is removed. */
  fades?: boolean;
  eternalWarrior: boolean;
  swarm?: boolean;
  /** Instant Death takes D3 wounds. */
  unstoppable?: boolean;
  /** An invulnerable save against shots alone. */
  shield?: number;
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
  hinders: Required<Hindrance>;
}

/** What attacks on a unit lose. */
export type Hindrance = Partial<Record<"ws" | "bs" | "s", number>>;

export interface AttackContext {
  melee: boolean;
  fresh: boolean;
  charging: boolean;
  /** The blow is a champion's, at its opponent in a challenge. */
  inChallenge?: boolean;
  snapShot?: boolean;
  witchfire?: boolean;
  withinHalfRange?: boolean;
  target: Target;
  poisonRerollLead: number;
}

/** Hits that no model deals, such as those of a fire. With no Strength they are wounds, and need no roll to wound. */
export interface Hazard {
  s?: number;
  ap?: number;
  rules?: readonly string[];
  /** The terrain's cover save, 7 for none. Without it, no cover save of any kind can be taken. */
  cover?: number;
  /** The armour that it finds on a vehicle; the front by default. */
  facing?: Facing;
  /** Saves that cannot be taken against it. */
  ignores?: readonly ("armour" | "invulnerable")[];
  /** `inOrder` allows no Look Out, Sir, and `noCharacters` never falls on a character. */
  allocation?: "inOrder" | "noCharacters";
}

/** A unit in a trial, as far as a rule's record can see it and change it. */
export interface Bearer {
  readonly name: string;
  readonly stats: Target & { highestToughness: number; leadership: number; initiative: number };
  readonly isWoundedThisPhase: boolean;
  /** Of the models that it had as the phase began. */
  readonly hasLostAQuarter: boolean;
  bears(condition: Rule): boolean;
  gain(condition: Rule): void;
  lose(condition: Rule): void;
  suffer(hazard: Hazard, count: number, dice: Dice): void;
  /** The first model of each living group. */
  living(): LivingModel[];
}

/** The model of a group that takes its wounds first. */
export interface LivingModel extends Pick<Group<Profile>, "name" | "profile" | "ranged"> {
  group: number;
  unmodified: Profile;
  has: Has;
  /** How many of its group are alive, and how many have fallen. */
  count: number;
  fallen: number;
  woundsLeft: number;
  isCharacter: boolean;
  isChampion: boolean;
  isHurt: boolean;
  /** It is a vehicle that has lost a Hull Point. */
  isDamaged: boolean;
  regainWound(): void;
  regainHullPoint(): void;
  regainModels(models: number): void;
  /** Its group has one more Wound for good. */
  grow(): void;
  remove(): void;
}

/** What one group's blows have just done to a unit that is no vehicle. They have taken a wound at least. */
export interface BlowsScene {
  striker: Bearer;
  group: number;
  target: Bearer;
  wounds: number;
  slain: number;
  /** Characters and Monstrous Creatures among the slain. */
  leadersSlain: number;
  /** The target's groups that have a model wounded by them and alive, as a bit each. */
  hurt: number;
  /** The units that are still in the fight. */
  friends: Bearer[];
  foes: Bearer[];
  dice: Dice;
}

/** One side's view of a round that is about to be fought. */
export interface RoundScene {
  /** Its units in the fight that have the rule, and those of them that charged. */
  bearers: Bearer[];
  chargers: Bearer[];
  friends: Bearer[];
  foes: Bearer[];
  /** Those of the foes that were locked before this phase. */
  lockedFoes: Bearer[];
  /** Of each kind of living enemy model in the fight. */
  foeProfiles: Profile[];
  outnumbered: boolean;
  /** Those of its units whose charge was disordered. */
  disordered: Bearer[];
  dice: Dice;
}

export type Action = "shooting" | "attacking" | "Running" | "Overwatch" | "Counter-attack" | "Sweeping Advance";

export interface Aura {
  range: number;
  on: "friends" | "enemies" | "all";
  /** It does not reach the unit that gives it off. */
  othersOnly?: boolean;
  /** Only a unit with a model that it reaches gains it. */
  condition: Rule;
}

/** What a record can ask about a model that it might reach. `has` counts the rules of the weapon in its hand. */
export interface Candidate {
  has: Has;
  isPsyker: boolean;
  /** The index of its group in the unit. */
  group: number;
}

/**
 * A special rule, a reward, or a condition such as a power in force: an effect, with whatever more it does to attacks and at
 * set moments. A record that has none of those is asked for by the phase that it belongs to.
 */
export interface SpecialRule extends Effect {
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
  /** Only a unit type can give it. */
  byType?: boolean;
  /** Of a locus. Only one of a unit's highest tier works. */
  tier?: number;
  /** Which weapons may carry it. */
  onWeapon?: "melee" | "ranged" | "any";
  /** It can move blows to an Initiative step that no profile has. */
  reorders?: boolean;
  /** It applies to the model's shots too, where a model's own rules otherwise do not. */
  inShooting?: boolean;
  /** Of a condition: the models of the unit that it reaches, if not all. */
  to?(model: Candidate): boolean;
  /** Of a condition: when it ends, if before the game does. */
  until?: Timing;
  /** The condition that a unit gains by losing a wound to an attack with this rule. */
  inflicts?: Rule;
  /** Shots at the unit are Snap Shots. */
  drawsSnapShots?: boolean;
  /** Each wound that the model loses in melee deals these hits to the unit that took it. */
  reprisal?: { hits: Amount; s: number; ap?: number; rules?: string[] };
  /** Of a reward: its table, and the further rolls that it gives. */
  reward?: Table;
  rollsAgain?: readonly RewardTier[];
  /** Of a psyker: a table that it may roll on, the powers that it always knows, and the tables of each of its heads. */
  discipline?: string;
  knows?: readonly string[];
  heads?: readonly (readonly string[])[];
  /** What the unit cannot do. */
  forbids?: readonly Action[];
  /** In an engagement, a condition that units have while they are in range of the model's unit. */
  aura?: Aura;
  /** An aura that depends on what else the unit has. */
  auraBy?(has: Has): Aura | undefined;
  /** Other conditions that it gives, where they act at set moments. */
  confers?: readonly Rule[];
  /** What attacks on the unit lose, and the range within which shots at it are Snap Shots. */
  hinders?: Hindrance;
  snapShotsWithin?: number;
  masteryLevels?: number;
  fearPenalty?: number;
  rerollsInstability?: boolean;
  runsAndCharges?: boolean;
  /** The unit re-rolls failed Morale checks, Pinning tests and Fear tests. */
  rerollsMorale?: boolean;
  /** How many D6 it adds up to Run. */
  runDice?: number;
  /** The BS that a shot is fired at. `isStill` says that the model has not moved, and does not mean to charge. */
  bs?(bs: number, isStill: boolean): number;
  /** How many weapons the model fires, if more than its type allows. */
  firesWeapons?: number;
  /** Of a gun: the condition that its unit needs to fire it. */
  firesOnlyWhile?: Rule;
  /** The most Wounds that it can bring its model to. */
  growsTo?: number;
  /** The weapon that one of the model's attacks is made with. */
  oneAttack?: Weapon;
  /** Attacks that the model's crew make beside its own. */
  crew?: { ws: number; i: number; a: number; weapon: Weapon };
  /** What follows from the model's own blows, or from its Hammer of Wrath, once an Initiative step's have all landed. */
  afterBlows?(scene: BlowsScene): void;
  afterImpact?(scene: BlowsScene): void;
  /** A Hellforged Artefact, which a model takes in place of a reward. */
  artefact?: boolean;
  /** One attack that a model may make in place of all its own. */
  swap?: Pick<Weapon, "s" | "ap"> & { rules?: string[] };
  /** One attack that one model of the unit may make instead, against a vehicle or a Monstrous Creature. */
  grenade?: Weapon;
  /** Changes the model's Hammer of Wrath. */
  impact?(impact: Impact, has: Has): void;
  /** The model never refuses a challenge, or its own cannot be refused. */
  challenges?: "neverRefuses" | "cannotBeRefused";
  /** Of a condition: the model's part in a challenge. */
  role?: "champion" | "refuser";
  /** A bonus to Strength; these are added before the to-wound chart is read. */
  strength?(context: AttackContext): number;
  attack?(attack: AttackProfile, context: AttackContext, rule: Rule, has: Has): void;
  /** Changes an attack on the unit. */
  against?(attack: AttackProfile, context: AttackContext): void;
  /** Changes what protects a model, after every effect on its stat line. */
  defence?(defence: Defence, rule: Rule, has: Has): void;
  /** Runs for a whole side as each round of combat begins. */
  roundStarts?(scene: RoundScene): void;
  /** What it does to a living unit that has it, at set moments. */
  at?: Partial<Record<Timing, (unit: Bearer, dice: Dice) => void>>;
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

/** What an attack's 6s to hit score, for a rule to add to. */
export function sixToHitOf(attack: AttackProfile): SixToHit {
  attack.sixToHit ??= { hits: 1, changes: [] };
  return attack.sixToHit;
}

/** A 6 to wound always wounds, at AP2. */
export function rend(attack: AttackProfile, name: string): void {
  if (attack.rending) return;
  attack.wound.needs = Math.min(attack.wound.needs, 6);
  attack.wound.why.push(`${name} wounds at AP2 on a 6`);
  attack.rending = true;
}

export function againstArmour({ penetration }: AttackProfile, name: string, change: Partial<Penetration>): void {
  Object.assign(penetration, change);
  penetration.why.push(name);
}

/** A rule that acts only in an engagement. */
export function onTheTable(name: string, summary: string, more: Partial<SpecialRule> = {}): SpecialRule {
  return { name, summary, actsIn: ["manoeuvring"], ...more };
}
