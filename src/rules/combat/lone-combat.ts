import type { Dice } from "../../dice/dice.js";
import type { Step } from "../../engine/program.js";
import type { Dependency, Staging } from "../../engine/stages/staging.js";
import { endTurn, hasTurnEnds, testWarpflame } from "../lingering.js";
import { HitAndRun } from "../special/assault.js";
import { Warpflame } from "../special/weapons.js";
import { Splitting } from "../split.js";
import type { Battle } from "../state/battle.js";
import type { Combatant, Side } from "../state/combatant.js";
import { type Needs, Parts, type RoundStep } from "../state/parts.js";
import { Aftermath } from "./aftermath.js";
import { breaksAway } from "./contact.js";
import { type CombatOptions, Engaging } from "./engaging.js";
import { fightSteps, recover } from "./fight.js";

/** Something that befalls each of some units that has not fled. */
function forEach(
  units: readonly Combatant[],
  befall: (unit: Combatant, dice: Dice) => void,
  needs: (parts: Parts, unit: Combatant) => Needs,
): RoundStep[] {
  const play = (dice: Dice): void => {
    for (const unit of units) if (unit.isActing && !unit.hasFled) befall(unit, dice);
  };
  return units.length > 0
    ? [{ play, stages: (parts) => [parts.stage(units, play, (unit) => needs(parts, unit))] }]
    : [];
}

/** Several moments as one step, since a board cannot be saved between them. */
function inTurn(moments: readonly RoundStep[]): Step {
  const steps = moments.map(({ play }) => play);
  return (dice) => {
    for (let i = 0; i < steps.length; i++) steps[i](dice);
  };
}

/** One combat with no table about it, round after round. */
export class LoneCombat {
  /** A round. All but the last step are its engaging and its blows. */
  readonly steps: Step[];
  private readonly moments: RoundStep[];
  private readonly engaging: Engaging;
  private readonly waitingUnitsFight: boolean;

  constructor(
    private readonly battle: Battle,
    options: CombatOptions,
  ) {
    const { units } = battle;
    this.waitingUnitsFight = options.spawned === "fight";
    const runners = units.filter(({ states }) => this.waitingUnitsFight && states.everyRule.has(HitAndRun));
    const turnEnds = hasTurnEnds(battle);
    const latecomers = this.waitingUnitsFight && units.some(({ states }) => states.offspring || states.unit?.waiting);
    this.engaging = new Engaging(battle, options, latecomers || runners.length > 0 || turnEnds);
    const fight = fightSteps(battle, options.target, options.chargeThroughCover ? [battle.attacker] : []);
    const closing = [
      new Aftermath(battle),
      ...forEach(battle.features(Warpflame) ? units : [], testWarpflame, () => ({ rolls: true })),
      ...this.hitAndRun(runners),
      ...forEach(battle.dazable, recover, () => ({})),
      this.split(),
      ...(turnEnds ? [this.judge(false), ...this.endTurn(), this.split()] : []),
      this.judge(true),
    ];
    this.moments = [this.engaging, ...fight, ...closing];
    this.steps = [this.engaging.play, ...fight.map(({ play }) => play), inTurn(closing)];
  }

  isStanding(side: Side): boolean {
    return side.fighting !== 0 || (this.waitingUnitsFight && side.waiting !== 0);
  }

  /** The round unit by unit, if all of it can be told so. There is a gauge for each unit. */
  staging(): Staging | undefined {
    const { battle, moments } = this;
    if (moments.some(({ stages }) => !stages)) return undefined;
    const parts = new Parts(battle);
    return {
      parts: [...battle.units, parts.clock],
      stages: moments.flatMap((moment) => moment.stages?.(parts) ?? []).filter((stage) => stage.length > 0),
      clock: parts.clock,
      gauged: battle.units,
      boards: battle.units.reduce((boards, unit) => boards * (battle.mostWounds(unit) + 1), 1),
    };
  }

  private hitAndRun(runners: Combatant[]): RoundStep[] {
    const { battle, engaging } = this;
    const mayRun = ({ side }: Combatant): boolean => side !== engaging.active && battle.enemyOf(side).fighting !== 0;
    const run = (unit: Combatant, dice: Dice): void => {
      if (!unit.isFighting || !mayRun(unit) || !breaksAway(unit, dice)) return;
      unit.side.fighting &= ~unit.bit;
      unit.side.waiting |= unit.bit;
    };
    return forEach(runners, run, (parts, unit) => {
      const totals = [parts.cell(engaging.turn), parts.fighting(battle.enemyOf(unit.side))];
      return { sees: [{ totals, key: () => mayRun(unit) }], rolls: true };
    });
  }

  private split(): RoundStep {
    const [attackers, defenders] = [this.battle.attacker, this.battle.defender].map(
      (side) => new Splitting(this.battle, side),
    );
    return {
      play(dice) {
        attackers.play(dice);
        defenders.play(dice);
      },
      stages: (parts) => [[...attackers.stage(parts), ...defenders.stage(parts)]],
    };
  }

  private endTurn(): RoundStep[] {
    const { battle, engaging } = this;
    const end = (unit: Combatant, dice: Dice): void => {
      if (!battle.over) endTurn(unit, unit.side === engaging.active, dice);
    };
    const key = (): string => (battle.over ? "" : engaging.active.name);
    return forEach(battle.units, end, ({ clock }) => ({ sees: [{ part: clock, key }], rolls: true }));
  }

  /** Says whether the fight is over, and after a round's `last` moment passes the turn. */
  private judge(last: boolean): RoundStep {
    const { battle } = this;
    const { attacker, defender } = battle;
    const isOver = (): boolean => !this.isStanding(attacker) || !this.isStanding(defender);
    const play = (): void => {
      battle.over = isOver();
      if (last) this.engaging.passTurn();
    };
    const stands = ({ isFighting, isWaiting }: Combatant): boolean =>
      isFighting || (this.waitingUnitsFight && isWaiting);
    const sight = (parts: Parts): Dependency => ({
      totals: [attacker, defender].map(({ units }) => parts.count(units, stands)),
      key: isOver,
    });
    return { play, stages: (parts) => [parts.clockStage(play, [sight(parts)])] };
  }
}
