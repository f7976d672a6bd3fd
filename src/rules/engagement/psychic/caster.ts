import type { Dice } from "../../../dice/dice.js";
import { pick } from "../../../dice/pick.js";
import type { Counter } from "../../../engine/program.js";
import { cached } from "../../cached.js";
import { type Option, oddsOf, type TestOdds } from "../../psychic/dice-plan.js";
import { Malefic, Sanctic } from "../../psychic/disciplines/daemonology.js";
import { disciplineOf } from "../../psychic/disciplines.js";
import type { Power, Use } from "../../psychic/power.js";
import { couldKnow, knownBy, type Psyker } from "../../psychic/psykers.js";
import { rollOn, rollPowers } from "../../psychic/rolling.js";
import { Daemon } from "../../special/daemons.js";
import { PurityOfSpirit, ScrollsOfSorcery, WarpContradiction } from "../../special/psykers.js";
import type { SpecialRule } from "../../special/rule.js";
import { BornOfSorcery } from "../../special/warlord-traits.js";
import type { Model } from "../../state/model.js";
import type { Piece } from "../piece.js";
import type { Aiming } from "./aiming.js";

/** How often a side has tried a power, and how often it was manifested. */
export interface PowerCount {
  tried: Counter;
  cast: Counter;
}

/** A unit's hold on one power, which it may try once in a phase whoever casts it. */
export class Claim {
  /** Its psykers that could come to know the power. */
  casters = 0;
  planned: Option | undefined = undefined;
  /** The number of the phase in which it was last tried. */
  triedIn = -1;
}

/** One way for a caster to use a power, with what it would be aimed at now. */
export class Spell implements Option {
  readonly cost: number;
  readonly type: Use["type"];
  /** Any double brings Perils. */
  readonly anyDouble: boolean;
  private readonly usual: TestOdds;
  /** For a psyker that harnesses on 3+. */
  private readonly eased: TestOdds;
  odds: TestOdds;
  worth = 0.5;
  dice = 0;
  target: Piece;
  /** Of a witchfire, by the group that casts it. */
  readonly aimings: Aiming[] = [];
  /** Of an area's blessing: it is in force. */
  isActive = false;

  constructor(
    readonly caster: Caster,
    readonly power: Power,
    readonly use: Use,
    readonly claim: Claim,
    readonly count: PowerCount,
  ) {
    const { rules } = caster.psyker.model;
    const discipline = disciplineOf(power);
    const isPure = rules.has(PurityOfSpirit) || caster.piece.unit.states.unit?.faction === "Grey Knights";
    this.anyDouble = (discipline === Malefic && !rules.has(Daemon)) || (discipline === Sanctic && !isPure);
    this.cost = use.cost;
    this.type = use.type;
    this.target = caster.piece;
    const { perilous = false } = power;
    // Policy: the turning of the dice is kept for the dearest powers.
    const flips = rules.has(WarpContradiction) && use.cost >= 3;
    [this.usual, this.eased] = [4, 3].map((needs) =>
      oddsOf({ cost: use.cost, needs, anyDouble: this.anyDouble, perilous, flips }),
    );
    this.odds = this.usual;
  }

  /** As it becomes an option, since what its psyker needs can change from game to game. */
  weighRisk(): void {
    this.odds = this.caster.needs === 4 ? this.usual : this.eased;
  }
}

/** A psyker in a game. */
export class Caster {
  /** Of every power that it could come to know. */
  readonly spells = new Map<Power, Spell[]>();
  /** What it knows, by head. Most psykers have one. */
  readonly heads: Power[][];
  /** What it may use in this turn. */
  known: Power[];
  triesLeft = 0;
  planned = 0;
  perilsCost = 0.5;
  /** With its Warlord Trait, which is rolled before its powers. */
  level = 0;
  needs = 4;
  /** Its rules that work once in a phase, and that it has used in this one. */
  readonly used: SpecialRule[] = [];
  /** It casts one random power a turn, with no test. */
  readonly readsScrolls: boolean;
  private readonly certain: readonly Power[];
  private readonly couldKnow = (power: Power): boolean => this.spells.has(power);

  constructor(
    readonly piece: Piece,
    readonly psyker: Psyker,
    claims: Map<Power, Claim>,
    countOf: (power: Power) => PowerCount,
  ) {
    this.certain = knownBy(psyker);
    this.readsScrolls = psyker.model.rules.has(ScrollsOfSorcery);
    this.heads = Array.from({ length: Math.max(1, psyker.heads.length) }, () => []);
    this.known = this.heads[0];
    for (const power of couldKnow(psyker).keys()) {
      const claim = cached(claims, power, () => new Claim());
      claim.casters++;
      this.spells.set(
        power,
        power.uses.map((use) => new Spell(this, power, use, claim, countOf(power))),
      );
    }
  }

  /** The group that casts, or -1 if the psyker is dead. */
  get group(): number {
    const { groups, place } = this.psyker;
    const { counts } = this.piece.unit.now;
    for (let i = 0; i < groups.length; i++) if (counts[groups[i]] > place) return groups[i];
    return -1;
  }

  get isAlive(): boolean {
    return this.piece.onTable && this.group >= 0;
  }

  /** Uses a rule that works once in a phase, if it has the rule and has not yet. */
  uses(rule: SpecialRule): boolean {
    if (!this.mayUse(rule)) return false;
    this.used.push(rule);
    return true;
  }

  mayUse(rule: SpecialRule): boolean {
    return this.model.rules.has(rule) && !this.used.includes(rule);
  }

  /** With the rewards that it has rolled. */
  private get model(): Model {
    return this.piece.unit.now.states.models[this.psyker.groups[0]];
  }

  /** The group that Perils fall on: in a Brotherhood, that of a random model. */
  groupInPeril(dice: Dice): number {
    const { counts } = this.piece.unit.now;
    const groups = this.psyker.groups.filter((group) => counts[group] > 0);
    if (groups.length === 1) return groups[0];
    const models = groups.flatMap((group) => Array.from({ length: counts[group] }, () => group));
    return models[pick(models.length, dice)];
  }

  /** Before the game, or as a new unit is made. */
  generatePowers(dice: Dice): void {
    const { name, heads, level, rolls: usual } = this.psyker;
    const { rules, group } = this.model;
    this.level = this.readsScrolls ? 0 : Math.max(level, group.masteryLevel);
    this.triesLeft = this.level;
    this.needs = rules.has(BornOfSorcery) ? 3 : 4;
    const rolls = this.level > level ? [...usual, ...usual.slice(-1)] : usual;
    for (let head = 0; head < this.heads.length; head++) {
      const known = this.heads[head];
      known.length = 0;
      for (const power of this.certain) known.push(power);
      const tables = this.readsScrolls ? [] : (heads[head] ?? rolls);
      if (tables.length === 0) continue;
      dice.log?.say(1, `${name}${heads.length > 0 ? `, head ${head + 1},` : ""} rolls for powers.`);
      rollPowers(tables, known, this.couldKnow, dice);
    }
  }

  /** The power that its scrolls give it this turn. */
  readScrolls(dice: Dice): Power {
    return rollOn(this.psyker.rolls[0], () => false, dice) as Power;
  }

  loseRandomPower(dice: Dice): void {
    if (this.known.length === 0) return;
    const [lost] = this.known.splice(pick(this.known.length, dice), 1);
    dice.log?.add(` ${lost.name} is lost.`);
  }
}
