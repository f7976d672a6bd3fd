import { StatedChance } from "../../dice/chance.js";
import type { Dice } from "../../dice/dice.js";
import type { Cell } from "../../engine/cells.js";
import type { Step } from "../../engine/program.js";
import { InstabilityTest } from "../instability.js";
import { hasHeavyCasualties } from "../morale.js";
import { Splitting } from "../split.js";
import type { Battle } from "../state/battle.js";
import type { Combatant } from "../state/combatant.js";
import { chooseTarget, type TargetPolicy } from "../state/targets.js";
import type { Save } from "../unit.js";
import { needOf } from "../unit.js";
import type { Covered } from "./cover.js";
import { aimedShot, Gunnery, type Shot } from "./gunnery.js";

export interface ShootingOptions {
  range: number;
  cover?: Save;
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
    this.shot = aimedShot(options.range, needOf(options.cover));
    this.target = battle.cells.add();
    this.begun = battle.actsAt("turnEnds", "ownTurnEnds") ? battle.cells.add() : undefined;
    this.splitting = new Splitting(battle);
    this.instability = new InstabilityTest(battle);
    this.removal = new StatedChance(options.removal);
    this.gunneries = battle.attacker.units.map((unit) => new Gunnery(battle, unit, options.covered));
    // A step for each group, so that the solver merges states between them.
    const firing = this.gunneries
      .filter((gunnery) => gunnery.canFire(this.shot))
      .flatMap((gunnery): Step[] => [
        ...gunnery.armed.map((group) =>
          this.atTarget((target, dice) => gunnery.fireGroup(group, target, this.shot, dice)),
        ),
        this.atTarget((target, dice) => this.finishUnit(gunnery, target, dice)),
      ]);
    this.steps = [(dice) => this.open(dice), ...firing, (dice) => this.close(dice)];
  }

  private atTarget(act: (target: Combatant, dice: Dice) => void): Step {
    return (dice) => {
      if (this.target.value !== 0) act(this.battle.defender.first(this.target.value), dice);
    };
  }

  private open(dice: Dice): void {
    if (this.begun?.value) this.endTurn(true, dice);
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
    gunnery.finish(target, this.shot, dice);
    if (!this.options.inTurn) return;
    target.atOnset = target.now;
    if (target.now.wounds === 0) this.splitting.splitAtOnce(target, dice);
    this.aim();
  }

  private close(dice: Dice): void {
    const { defender, edition } = this.battle;
    for (const unit of defender.units) {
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

  private endTurn(defendersOwn: boolean, dice: Dice): void {
    for (const unit of this.battle.defender.units) unit.endTurn(defendersOwn, dice);
    this.splitting.play(dice);
  }
}
