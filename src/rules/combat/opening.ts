import type { Dice } from "../../dice/dice.js";
import type { Stage } from "../../engine/stages/staging.js";
import { DaemonOfSlaanesh } from "../special/daemons.js";
import { AncientDoom } from "../special/morale.js";
import type { SpecialRule } from "../special/rule.js";
import type { Battle } from "../state/battle.js";
import type { Combatant, Side } from "../state/combatant.js";
import type { Parts, RoundStep } from "../state/parts.js";
import { FEARPROOF } from "../state/unit-stats.js";
import { passesLeadershipFor } from "./contact.js";
import { wields } from "./fighter.js";
import { AFRAID, CHARGING } from "./stance.js";

/** Before any blow: Fear, and the rules that act as a round begins. */
export class Opening implements RoundStep {
  readonly matters: boolean;
  readonly stages: RoundStep["stages"];
  /** The sides that may have to test. */
  private readonly fearing: Side[];
  private readonly hooks: { side: Side; rule: SpecialRule }[];

  constructor(private readonly battle: Battle) {
    const sides = [battle.attacker, battle.defender];
    const causesFear = ({ states }: Combatant): boolean =>
      states.offspring !== undefined || states.full.stats.causesFear;
    const mayFear = ({ states }: Combatant): boolean => states.models.some(({ rules }) => !FEARPROOF.some(rules.has));
    this.fearing = sides.filter(
      (side) => battle.edition.fear && battle.enemyOf(side).units.some(causesFear) && side.units.some(mayFear),
    );
    this.hooks = sides.flatMap((side) => {
      const rules = new Set(side.units.flatMap(({ states }) => states.everyRule.rules.map(({ special }) => special)));
      return [...rules].flatMap((rule) => (rule.round ? [{ side, rule }] : []));
    });
    this.matters = this.fearing.length + this.hooks.length > 0;
    this.stages = this.hooks.length > 0 ? undefined : (parts) => [this.fearStage(parts)];
  }

  readonly play = (dice: Dice): void => {
    const { battle, fearing, hooks } = this;
    for (let i = 0; i < fearing.length; i++) testFear(fearing[i], battle.enemyOf(fearing[i]), dice);
    for (let i = 0; i < hooks.length; i++) runHook(hooks[i].rule, hooks[i].side, battle.enemyOf(hooks[i].side), dice);
  };

  private fearStage(parts: Parts): Stage {
    return this.fearing.flatMap((side) => {
      const { units } = this.battle.enemyOf(side);
      const threats = [frightens, tempts];
      const sight = {
        totals: threats.map((threat) => parts.count(units, threat)),
        key: () => String(threats.map((threat) => units.some(threat))),
      };
      return parts.stage(side.units, this.play, () => ({ sees: [sight], rolls: true }));
    });
  }
}

const frightens = ({ isFighting, now }: Combatant): boolean => isFighting && now.stats.causesFear;
const tempts = ({ isFighting, now }: Combatant): boolean => isFighting && now.stats.has(DaemonOfSlaanesh);

function testFear(side: Side, enemy: Side, dice: Dice): void {
  if (!enemy.units.some(frightens)) return;
  for (let bits = side.fighting & side.acting; bits !== 0; bits &= bits - 1) {
    const unit = side.first(bits);
    const { fearproof, has } = unit.now.stats;
    if (fearproof) continue;
    const doomed = has(AncientDoom) && enemy.units.some(tempts);
    if (passesLeadershipFor(unit, doomed ? "with Ancient Doom, a Fear" : "Fear", dice, Number(doomed))) continue;
    unit.stance |= AFRAID;
    dice.log?.add(" It is WS 1 this round.");
  }
}

const modelsIn = (units: Combatant[]): number => units.reduce((total, { now }) => total + now.models, 0);

function runHook(rule: SpecialRule, side: Side, enemy: Side, dice: Dice): void {
  const friends = side.among(side.fighting);
  const foes = enemy.among(enemy.fighting);
  const bearers = friends.filter(({ now: { stats } }) => wields(stats, rule));
  if (bearers.length === 0 || foes.length === 0) return;
  const chargers = bearers.filter(({ stance }) => stance & CHARGING);
  const disordered = foes.some(({ now }) => now.stats.disordersCharges) ? chargers : [];
  const foeProfiles = foes.flatMap(({ now: { stats } }) =>
    stats.living.map((group) => stats.models[group].group.profile),
  );
  rule.round?.({
    bearers,
    foeProfiles,
    chargers,
    friends,
    foes,
    disordered,
    outnumbered: modelsIn(foes) > modelsIn(friends),
    dice,
  });
}
