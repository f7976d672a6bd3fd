import type { Bearer, Rule } from "../special/rule.js";
import { type Conditions, NO_CONDITIONS } from "./condition-set.js";
import type { Makeup } from "./makeup.js";
import type { Roster } from "./roster.js";
import type { Survivors } from "./survivors.js";

export type SideName = "attacker" | "defender";

/** A side's units are bits of one small integer. */
export const MOST_UNITS = 30;

export class Side {
  readonly units: Combatant[] = [];
  /** The living units in the fight, and the living ones waiting, as a bit each. A living unit in neither has fled. */
  fighting = 0;
  waiting = 0;
  /** Units that were still in reserve when a game stopped early. */
  spared = 0;

  constructor(readonly name: SideName) {}

  /** The first unit among some bits. */
  first(bits: number): Combatant {
    return this.units[31 - Math.clz32(bits & -bits)];
  }

  among(bits: number): Combatant[] {
    return this.units.filter(({ bit }) => bits & bit);
  }
}

/** A unit in a trial. */
export class Combatant implements Bearer {
  readonly name: string;
  readonly bit: number;
  now: Survivors;
  atPhaseStart: Survivors;
  /** As the blows or the shots now being resolved began. */
  atOnset: Survivors;
  /** Models that a test removed with their unit, and that do not split. They are forgotten within the step. */
  unsplit: Survivors | undefined = undefined;
  /** Flags that last for one round of combat. */
  stance = 0;
  conditions: Conditions = NO_CONDITIONS;
  /** The conditions that it starts a trial with. */
  initial: Conditions = NO_CONDITIONS;
  /** The groups whose wounded model is Initiative 1 in this round, and in the next, as a bit each. */
  dazed = 0;
  dazedNext = 0;

  constructor(
    readonly side: Side,
    readonly roster: Roster,
  ) {
    this.name = roster.name;
    this.bit = 1 << side.units.length;
    this.now = roster.full;
    this.atPhaseStart = roster.full;
    this.atOnset = roster.full;
  }

  get makeup(): Makeup {
    return this.makeupAs(this.now);
  }

  makeupAs({ makeup }: Survivors): Makeup {
    return this.conditions === NO_CONDITIONS ? makeup : makeup.under(this.conditions);
  }

  get hasFled(): boolean {
    return this.now.wounds > 0 && ((this.side.fighting | this.side.waiting | this.side.spared) & this.bit) === 0;
  }

  /** A unit with nobody left is neither fighting nor waiting. */
  become(survivors: Survivors): void {
    if ((this.dazed | this.dazedNext) !== 0) this.forgetDazed(survivors.groupsThinnedSince(this.now));
    this.now = survivors;
    if (survivors.wounds > 0) return;
    this.side.fighting &= ~this.bit;
    this.side.waiting &= ~this.bit;
  }

  /** Forgets the last phase, so that trials which differ only in how they got here are in one state. */
  beginPhase(): void {
    this.atPhaseStart = this.now;
    this.atOnset = this.now;
    this.unsplit = undefined;
    this.stance = 0;
    if (this.conditions !== NO_CONDITIONS) this.shedConditions();
  }

  /** As a trial starts, with these models. */
  muster(survivors: Survivors): void {
    this.dazed = 0;
    this.dazedNext = 0;
    this.conditions = this.initial;
    this.become(survivors);
    this.beginPhase();
  }

  bears(condition: Rule): boolean {
    return this.conditions !== NO_CONDITIONS && this.conditions.rules.includes(condition);
  }

  gain(condition: Rule): void {
    this.conditions = this.conditions.with(condition);
  }

  lose(condition: Rule): void {
    this.conditions = this.conditions.without(condition);
  }

  private forgetDazed(groups: number): void {
    this.dazed &= ~groups;
    this.dazedNext &= ~groups;
  }

  private shedConditions(): void {
    this.conditions = this.now.wounds > 0 ? this.conditions.lasting() : NO_CONDITIONS;
  }
}
