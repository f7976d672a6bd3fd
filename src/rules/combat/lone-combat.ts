import type { Dice } from "../../dice/dice.js";
import type { Step } from "../../engine/program.js";
import type { Battle } from "../battle/battle.js";
import type { Side } from "../battle/combatant.js";
import { endTurn, hasTurnEnds, testWarpflame } from "../lingering.js";
import { HitAndRun } from "../special/assault.js";
import { Warpflame } from "../special/weapons.js";
import { Splitting } from "../split.js";
import { Aftermath } from "./aftermath.js";
import { breaksAway } from "./contact.js";
import { type CombatOptions, Entry } from "./entry.js";
import { fightSteps, recover } from "./fight.js";

/** One combat with no table about it, round after round. */
export class LoneCombat {
  /** A round. All but the last step are its entry and its blows. */
  readonly steps: Step[];
  private readonly entry: Entry;
  private readonly aftermath: Aftermath;
  private readonly attackersSplit: Splitting;
  private readonly defendersSplit: Splitting;
  private readonly waitingUnitsFight: boolean;
  private readonly scorches: boolean;
  private readonly hitsAndRuns: boolean;
  private readonly turnEnds: boolean;

  constructor(
    private readonly battle: Battle,
    options: CombatOptions,
  ) {
    this.waitingUnitsFight = options.spawned === "fight";
    this.scorches = battle.features(Warpflame);
    this.hitsAndRuns = this.waitingUnitsFight && battle.features(HitAndRun);
    this.turnEnds = hasTurnEnds(battle);
    const latecomers =
      this.waitingUnitsFight && battle.units.some(({ roster }) => roster.offspring || roster.unit?.waiting);
    this.entry = new Entry(battle, options, latecomers || this.hitsAndRuns || this.turnEnds);
    this.aftermath = new Aftermath(battle);
    this.attackersSplit = new Splitting(battle, battle.attacker);
    this.defendersSplit = new Splitting(battle, battle.defender);
    const fight = fightSteps(battle, options.target, options.chargeThroughCover ? [battle.attacker] : []);
    this.steps = [(dice) => this.entry.play(dice), ...fight, (dice) => this.close(dice)];
  }

  isStanding(side: Side): boolean {
    return side.fighting !== 0 || (this.waitingUnitsFight && side.waiting !== 0);
  }

  private close(dice: Dice): void {
    const { battle } = this;
    this.aftermath.play(dice);
    if (this.scorches) for (const unit of battle.units) if (!unit.hasFled) testWarpflame(unit, dice);
    if (this.hitsAndRuns) this.hitAndRun(this.entry.active, dice);
    recover(battle);
    this.split(dice);
    if (!this.turnEnds || battle.over) return;
    for (const unit of battle.units) if (!unit.hasFled) endTurn(unit, unit.side === this.entry.active, dice);
    this.split(dice);
  }

  private split(dice: Dice): void {
    const { battle } = this;
    this.attackersSplit.play(dice);
    this.defendersSplit.play(dice);
    battle.over = !this.isStanding(battle.attacker) || !this.isStanding(battle.defender);
  }

  private hitAndRun(active: Side, dice: Dice): void {
    const side = this.battle.enemyOf(active);
    for (const unit of side.among(active.fighting === 0 ? 0 : side.fighting)) {
      if (!breaksAway(unit, dice)) continue;
      side.fighting &= ~unit.bit;
      side.waiting |= unit.bit;
    }
  }
}
