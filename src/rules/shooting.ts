import type { Dice } from "../dice/dice.js";
import { OVER, type State, type Step } from "../engine/program.js";
import { PerModel } from "./attack/amount.js";
import { IMPOSSIBLE } from "./attack/die.js";
import { addMarksmanship, attackProfile, toHitShooting } from "./attack/profile.js";
import { Strike } from "./attack/strike.js";
import { type Battle, SHOT_WOUNDS } from "./battle/battle.js";
import type { Combatant } from "./battle/combatant.js";
import type { Makeup } from "./battle/makeup.js";
import { needOf } from "./battle/model.js";
import { PreferredEnemy } from "./special/attacking.js";
import { Shrouded, Stealth } from "./special/defending.js";
import type { DieNeed } from "./special/rule.js";
import { expandRules, RuleSet } from "./special/rule-set.js";
import { PhaseEnd } from "./split.js";
import type { Amount, Group, RangedWeapon, Save } from "./unit.js";

/** The first weapon that reaches. A model of BS 0 cannot shoot. */
export function weaponFired({ ranged, profile }: Group, range: number): RangedWeapon | undefined {
  return profile.bs === 0 ? undefined : ranged.find((weapon) => weapon.range >= range);
}

function shotsOf({ type, range: reach }: RangedWeapon, range: number): Amount {
  if (type === "Rapid Fire") return range <= reach / 2 ? 2 : 1;
  return type === "Pistol" ? 1 : type.split(" ")[1];
}

function coverOf({ rules }: Makeup, terrain: Save | undefined): DieNeed {
  const helping = [Shrouded, Stealth].filter((rule) => rules.has(rule));
  const needs = needOf(terrain) - (rules.has(Shrouded) ? 2 : 0) - (rules.has(Stealth) ? 1 : 0);
  const why = helping.length > 0 ? `cover, with ${helping.map(({ name }) => name).join(" and ")}` : "cover";
  return { needs: Math.min(IMPOSSIBLE, Math.max(2, needs)), reroll: "none", why: [why] };
}

/** A Shooting phase in which the whole volley goes into the first living defending unit (a policy). */
export class ShootingPhase {
  /** The volley, then the end of the phase. */
  readonly steps: Step[];
  /** By the target's makeup as the volley begins. */
  private readonly known: Strike[][] = [];
  private readonly end: PhaseEnd;

  constructor(
    private readonly battle: Battle,
    private readonly range: number,
    private readonly cover: Save | undefined,
  ) {
    this.end = new PhaseEnd(battle, battle.defender);
    const firing = battle.attacker.units.flatMap((unit) =>
      unit.roster.models.filter(({ group }) => weaponFired(group, range)),
    );
    // A step for each group, so that the solver merges states between them.
    this.steps = [
      ...firing.map(
        (_, index): Step =>
          (state, dice) =>
            this.fire(index, state, dice),
      ),
      (state, dice) => this.finish(state, dice),
    ];
  }

  private target(state: State): Combatant {
    const { units } = this.battle.defender;
    let index = 0;
    while (units[index].atPhaseStart(state).wounds === 0) index++;
    return units[index];
  }

  private fire(index: number, state: State, dice: Dice): void {
    const target = this.target(state);
    const { makeup } = target.atPhaseStart(state);
    this.known[makeup.id] ??= this.strikesOn(makeup);
    const strike = this.known[makeup.id][index];
    const before = target.now(state);
    if (index === 0) dice.log?.say(1, `Shooting at ${this.range}"`);
    const left = strike.make(strike.source.unit.roster.full.counts[strike.group], before, dice, this.battle.watcher);
    state[SHOT_WOUNDS] += before.wounds - left.wounds;
    target.become(state, left);
  }

  private finish(state: State, dice: Dice): void {
    const { defender, edition } = this.battle;
    const target = this.target(state);
    const now = target.now(state);
    const { models } = target.atPhaseStart(state);
    if (edition.shootingCausesInstability && now.makeup.unstable && 4 * (models - now.models) >= models) {
      this.end.testInstability(target, target.roster.isBelowHalf(now) ? -1 : 0, state, dice);
    }
    this.end.split(state, dice);
    if ((state[defender.fighting] | state[defender.waiting]) === 0) state[OVER] = 1;
  }

  private strikesOn(target: Makeup): Strike[] {
    const { attacker, edition } = this.battle;
    const cover = coverOf(target, this.cover);
    const { poisonRerollLead } = edition;
    const context = { melee: false, fresh: false, charging: false, toughness: target.toughness, poisonRerollLead };
    return attacker.units.flatMap((unit) =>
      unit.roster.models.flatMap(({ group: { profile }, group: models }, group) => {
        const weapon = weaponFired(models, this.range);
        if (!weapon) return [];
        // Only the weapon's rules apply, and the unit's Preferred Enemy.
        const preferred = unit.roster.full.makeup.shared.rules.filter(({ special }) => special === PreferredEnemy);
        const rules = new RuleSet([...expandRules(weapon.rules).rules, ...preferred]);
        const hit = toHitShooting(profile.bs);
        const attack = attackProfile({ strength: profile.s, weapon, rules, hit }, target.rules, context);
        addMarksmanship(attack.hit, profile.bs);
        const source = { unit, group, weapon: weapon.name, why: [weapon.type] };
        return [new Strike(source, new PerModel(shotsOf(weapon, this.range)), attack, cover)];
      }),
    );
  }
}
