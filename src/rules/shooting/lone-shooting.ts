import { StatedChance } from "../../dice/chance.js";
import type { Dice } from "../../dice/dice.js";
import type { Cell } from "../../engine/cells.js";
import type { Step } from "../../engine/program.js";
import { InstabilityTest } from "../instability.js";
import { hasHeavyCasualties } from "../morale.js";
import { hasAuras, spreadAuras } from "../phases/auras.js";
import { putUnderPowers } from "../phases/in-force.js";
import { rewardRollers, rollReward } from "../phases/rewards.js";
import { JINKED, JINKING, SWOOPING } from "../special/airborne.js";
import { Jink } from "../special/defending.js";
import { isTier } from "../special/rule.js";
import { Splitting } from "../split.js";
import type { Battle } from "../state/battle.js";
import type { Combatant } from "../state/combatant.js";
import { chooseTarget, type TargetPolicy } from "../state/targets.js";
import type { Facing, Save } from "../unit.js";
import { needOf } from "../unit.js";
import { settleExplosions } from "../vehicles/explosions.js";
import type { Covered } from "./covered.js";
import { canSwoop, isGrounded } from "./flying.js";
import type { Shot } from "./gun.js";
import { aimedShot } from "./gun.js";
import { Gunnery } from "./gunnery.js";
import { endPinpoint, givesUpGuns, Markerlights, pinpoint, usesCounters } from "./markerlights.js";

export interface ShootingOptions {
  range: number;
  cover?: Save;
  facing: Facing;
  target: TargetPolicy;
  covered: Covered;
  /** Each unit picks its target when its turn comes, and a wiped-out unit splits at once. */
  inTurn: boolean;
  /** The chance that each phase begins with the target removed outright. */
  removal: number;
}

/** Edition 3: heavy casualties from shooting cause an Instability test. */
export function testAfterShooting(unit: Combatant, test: InstabilityTest, dice: Dice): void {
  if (unit.stats.unstable && hasHeavyCasualties(unit))
    test.take(unit, unit.states.isBelowHalf(unit.now) ? -1 : 0, dice);
}

/** Policy: unless the scenario says otherwise, a creature that can is Swooping, and a target that can Jinks. */
function takeUpPosition(unit: Combatant, isTarget: boolean): void {
  const { swooping = true, jink = isTarget } = unit.states.unit ?? {};
  const { stats } = unit.states.full;
  if (swooping && canSwoop(stats)) unit.initial = unit.initial.with(SWOOPING);
  if (jink && stats.has(Jink)) unit.initial = unit.initial.with(isTarget ? JINKING : JINKED);
}

/** Shooting phases at one range, with no table about them and no return fire. */
export class LoneShooting {
  /** A phase. All but the last step are its shots. */
  readonly steps: Step[];
  readonly gunneries: Gunnery[];
  readonly shot: Shot;
  /** The target's bit, or 0 if there is none. */
  private readonly target: Cell;
  /** Set once a phase has been played, where the turns between phases matter. */
  private readonly begun: Cell | undefined;
  private readonly splitting: Splitting;
  private readonly instability: InstabilityTest;
  private readonly removal: StatedChance;

  constructor(
    private readonly battle: Battle,
    private readonly options: ShootingOptions,
  ) {
    this.shot = aimedShot(options.range, needOf(options.cover), options.facing);
    this.target = battle.cells.add();
    this.begun = battle.actsAt("turnEnds", "ownTurnEnds") ? battle.cells.add() : undefined;
    this.splitting = new Splitting(battle);
    this.instability = new InstabilityTest(battle);
    this.removal = new StatedChance(options.removal);
    this.gunneries = battle.attacker.units.map((unit) => new Gunnery(battle, unit, options.covered));
    for (const unit of battle.units) takeUpPosition(unit, unit.side === battle.defender);
    const rewards = rewardRollers(battle.units).flat();
    const powers = putUnderPowers(battle.units);
    battle.reset();
    const { units } = battle.attacker;
    const carried = units.flatMap((unit) => Markerlights.of(unit, battle.edition) ?? []);
    const markers = units.some((unit) => usesCounters(unit) && !givesUpGuns(unit, carried)) ? carried : [];
    // A step for each group, so that the solver merges states between them.
    const firing = this.gunneries.flatMap((gunnery): Step[] => {
      const groups = this.firingGroups(gunnery);
      if (groups.length === 0 || givesUpGuns(gunnery.unit, markers)) return [];
      return [
        ...(markers.length > 0 ? [this.atTarget((target, dice) => pinpoint(gunnery.unit, target, dice))] : []),
        ...groups.map((group) => this.atTarget((target, dice) => gunnery.fireGroup(group, target, this.shot, dice))),
        this.atTarget((target, dice) => this.finishUnit(gunnery, target, dice)),
      ];
    });
    this.steps = [
      ...rewards.map(
        (unit): Step =>
          (dice) =>
            rollReward(unit, dice),
      ),
      ...(this.begun ? [(dice: Dice) => this.begun?.value && this.endTurn(true, dice)] : []),
      ...(battle.actsAt("ownTurnStarts") ? battle.attacker.units : []).map(
        (unit): Step =>
          (dice) =>
            unit.startTurn(dice),
      ),
      ...(hasAuras(battle, "under-fire") ? [() => spreadAuras(battle.defender.units, [], "under-fire")] : []),
      ...(hasAuras(battle, "firing") ? [() => spreadAuras(battle.attacker.units, [], "firing")] : []),
      ...powers.map(
        (power): Step =>
          (dice) =>
            power.renew(dice),
      ),
      (dice) => this.open(dice),
      ...markers.map((lights) => this.atTarget((target, dice) => lights.mark(target, this.shot, dice))),
      ...firing,
      (dice) => this.close(dice),
    ];
  }

  /** The groups that can fire at some defender as a trial starts, or that may yet roll a weapon. */
  firingGroups(gunnery: Gunnery): number[] {
    const targets = this.battle.defender.units.flatMap((unit) => [unit.stats, unit.now.stats]);
    const canFire = (group: number): boolean => targets.some((stats) => gunnery.canFire(this.shot, stats, [group]));
    return gunnery.unit.states.models.flatMap(({ listed }, group) =>
      canFire(group) || listed.rewards?.some(isTier) ? [group] : [],
    );
  }

  private atTarget(act: (target: Combatant, dice: Dice) => void): Step {
    return (dice) => {
      if (this.target.value !== 0) act(this.battle.defender.first(this.target.value), dice);
    };
  }

  private open(dice: Dice): void {
    this.aim();
    if (this.options.removal > 0 && this.target.value !== 0 && this.removal.happens(dice)) {
      const target = this.battle.defender.first(this.target.value);
      dice.log?.say(1, `${target.name}: removed outright.`);
      target.become(target.states.none);
      this.splitting.splitAtOnce(target, dice);
      this.aim();
    }
    dice.log?.heading(1, `Shooting at ${this.options.range}"`);
  }

  private aim(): void {
    const { defender } = this.battle;
    const living = defender.fighting | defender.waiting;
    this.target.value = living === 0 ? 0 : chooseTarget(this.options.target, defender, living).bit;
  }

  private finishUnit(gunnery: Gunnery, target: Combatant, dice: Dice): void {
    endPinpoint(gunnery.unit);
    gunnery.raiseStandard(target, this.shot, dice);
    if (!this.options.inTurn) return;
    settleExplosions(target, [], 0, this.battle, dice);
    target.atOnset = target.now;
    if (target.now.wounds === 0) this.splitting.splitAtOnce(target, dice);
    this.aim();
  }

  private close(dice: Dice): void {
    const { defender, edition } = this.battle;
    for (const unit of defender.units) {
      settleExplosions(unit, [], 0, this.battle, dice);
      this.testGrounding(unit, dice);
      unit.reach("phaseEnds", dice);
      if (edition.shootingCausesInstability) testAfterShooting(unit, this.instability, dice);
    }
    this.splitting.play(dice);
    this.target.value = 0;
    if (this.begun) {
      this.begun.value = 1;
      this.endTurn(false, dice);
    }
    this.battle.over = (defender.fighting | defender.waiting) === 0;
  }

  /** Policy: a creature that is Grounded is Swooping again for the next volley. */
  private testGrounding(unit: Combatant, dice: Dice): void {
    const { shotWounds, grounded } = this.battle.counters;
    const { wounds } = unit.now;
    if (!isGrounded(unit, dice)) return;
    grounded.value = 1;
    shotWounds.value += wounds - unit.now.wounds;
    unit.gain(SWOOPING);
  }

  private endTurn(defendersOwn: boolean, dice: Dice): void {
    for (const unit of this.battle.defender.units) unit.endTurn(defendersOwn, dice);
    this.splitting.play(dice);
  }
}
