import type { Dice } from "../../dice/dice.js";
import type { Step } from "../../engine/program.js";
import { passesRegroup } from "../morale.js";
import type { RolledPower } from "../phases/in-force.js";
import { putUnderPowers } from "../phases/in-force.js";
import { rewardRollers, rollReward } from "../phases/rewards.js";
import { HitAndRun } from "../special/assault.js";
import { REGROUPED } from "../special/conditions.js";
import { Vehicle } from "../special/vehicles.js";
import { Splitting } from "../split.js";
import type { Battle } from "../state/battle.js";
import type { Combatant, Side } from "../state/combatant.js";
import { Aftermath } from "./aftermath.js";
import { Challenges } from "./challenge.js";
import { breaksAway } from "./contact.js";
import { type CombatOptions, Engaging } from "./engaging.js";
import { fightSteps } from "./fight.js";
import type { RoundStep } from "./steps.js";
import { EachUnit, inTurn } from "./steps.js";

/** A step for each unit that also reads whose turn it is, and whether the fight is over. */
export class TurnStep extends EachUnit {}

/** As the enemy's turn ends, units with Hit and Run try to leave. */
export class HitAndRunStep extends EachUnit {}

/** Says whether the fight is over. */
export class Verdict implements RoundStep {
  constructor(readonly play: () => void) {}
}

/** A unit that has fled takes no further part, but one test to regroup decides whether the rest of its cost is lost. */
function regroup(unit: Combatant, dice: Dice): void {
  // The test comes in a later phase, when a refused challenge no longer counts.
  unit.set(unit.now, unit.conditions.after("phaseEnds"));
  if (passesRegroup(unit, false, dice)) unit.gain(REGROUPED);
}

/** One combat with no table about it, round after round. */
export class LoneCombat {
  readonly round: RoundStep[];
  /** The same round for the engine. All but the last step are its entry and its blows. */
  readonly steps: Step[];
  readonly engaging: Engaging;
  private readonly waitingUnitsFight: boolean;

  constructor(
    readonly battle: Battle,
    options: CombatOptions,
    /** Points are counted, so it matters whether a unit that flees regroups. */
    countsPoints: boolean,
  ) {
    const { units } = battle;
    this.waitingUnitsFight = options.spawned === "fight";
    const runners = units.filter(({ states }) => this.waitingUnitsFight && states.everyRule.has(HitAndRun));
    const turnEnds = battle.actsAt("turnEnds", "ownTurnEnds") || battle.features(Vehicle);
    const latecomers = this.waitingUnitsFight && units.some(({ states }) => states.offspring || states.unit?.waiting);
    const powers = putUnderPowers(units);
    const starters = units.filter(({ states }) =>
      states.everyRule.rules.some(({ special }) => special.at?.ownTurnStarts),
    );
    const turnMatters = latecomers || runners.length > 0 || turnEnds || starters.length > 0 || powers.length > 0;
    this.engaging = new Engaging(battle, options, turnMatters);
    const challenges = options.challenge === "none" ? undefined : new Challenges(battle, () => options.challenge);
    const fight = fightSteps(battle, { ...options, challenges }, options.chargeThroughCover ? [battle.attacker] : []);
    const splitting = new Splitting(battle);
    const endTurn = new TurnStep(units, (unit, dice) => {
      if (!battle.over) unit.endTurn(unit.side === this.engaging.active, dice);
    });
    const opening = [
      ...rewardRollers(units).map((rolling) => new EachUnit(rolling, rollReward)),
      ...starters.map(
        (starter) =>
          new TurnStep([starter], (unit, dice) => unit.side === this.engaging.active && unit.startTurn(dice)),
      ),
      ...powers.map((power) => new TurnStep([power.unit], (_, dice) => this.isCastersTurn(power) && power.renew(dice))),
      this.engaging,
      ...fight,
    ];
    const closing = [
      new Aftermath(battle, countsPoints ? regroup : undefined),
      new HitAndRunStep(runners, (unit, dice) => unit.isFighting && this.mayRun(unit) && breaksAway(unit, dice)),
      new EachUnit(
        units.filter(({ dazable }) => dazable),
        (unit) => unit.recover(),
      ),
      new EachUnit(battle.actsAt("phaseEnds") ? units : [], (unit, dice) => unit.reach("phaseEnds", dice)),
      splitting,
      ...(turnEnds ? [new Verdict(() => this.judge()), endTurn, splitting] : []),
      new Verdict(() => {
        this.judge();
        this.engaging.passTurn();
      }),
    ].filter((step) => !(step instanceof EachUnit) || step.units.length > 0);
    this.round = [...opening, ...closing];
    // Steps are played as one where merging boards between them would gain nothing.
    const entry = opening.indexOf(this.engaging);
    const runs = opening.map((step) => [step]).toSpliced(entry, 2, opening.slice(entry, entry + 2));
    this.steps = [...runs, closing].map(inTurn);
  }

  isStanding(side: Side): boolean {
    return side.fighting !== 0 || (this.waitingUnitsFight && side.waiting !== 0);
  }

  stands({ isFighting, isWaiting }: Combatant): boolean {
    return isFighting || (this.waitingUnitsFight && isWaiting);
  }

  get isOver(): boolean {
    return !this.isStanding(this.battle.attacker) || !this.isStanding(this.battle.defender);
  }

  mayRun({ side }: Combatant): boolean {
    return side !== this.engaging.active && this.battle.enemyOf(side).fighting !== 0;
  }

  /** A power is rolled for before the first round, and before each later one that is in its caster's turn. */
  private isCastersTurn({ unit, power }: RolledPower): boolean {
    return this.engaging.isFirstRound || (unit.side === this.engaging.active) !== power.hostile;
  }

  private judge(): void {
    this.battle.over = this.isOver;
  }
}
