import type { Dependency, Stage, Staging, Term } from "../../engine/stages/staging.js";
import { sumBy } from "../../stats/sum.js";
import { Aftermath } from "../combat/aftermath.js";
import { Engaging, firstWaiting } from "../combat/engaging.js";
import { InitiativeStep } from "../combat/fight.js";
import type { LoneCombat } from "../combat/lone-combat.js";
import { HitAndRunStep, TurnStep, Verdict } from "../combat/lone-combat.js";
import { FearTests, frightens, tempts } from "../combat/round-start.js";
import type { RoundStep } from "../combat/steps.js";
import { EachUnit } from "../combat/steps.js";
import { CounterAttack } from "../special/assault.js";
import { Split, SplitAgain } from "../special/horrors.js";
import { isTier } from "../special/rule.js";
import { createdBy, mayHost, Splitting } from "../split.js";
import { BLUE } from "../split-models.js";
import type { Combatant, Side } from "../state/combatant.js";
import { aftermathStages } from "./aftermath.js";
import { canBeStaged } from "./allowed.js";
import { blowStages } from "./blows.js";
import { Slices } from "./slices.js";

/** What each step of a lone combat reads of the other units, which is all that the stage sampler knows of the rules. */

/** After the first round, a unit needs to know only whether each side is fighting, and who is next to. */
function engagingStage(engaging: Engaging, slices: Slices): Stage {
  const { battle } = slices;
  const sides = engaging.reinforces ? [battle.attacker, battle.defender] : [];
  const waiting = ({ units }: Side): Term[] =>
    units.map((part) => ({ part, most: part.bit, read: () => part.side.waiting & part.bit }));
  const standing = {
    totals: [slices.cell(engaging.turn), ...sides.flatMap((side) => [slices.fighting(side), waiting(side)])],
    key: () => `${engaging.turn.value} ${sides.map((side) => (side.fighting === 0 ? firstWaiting(side) : "locked"))}`,
  };
  const rolls = battle.features(CounterAttack) && battle.edition.counterAttackNeedsTest;
  return slices.stage(battle.units, engaging.play.bind(engaging), () => ({ sees: [standing], rolls }));
}

function fearStage(fear: FearTests, slices: Slices): Stage {
  const { battle } = slices;
  const threats = [frightens, tempts];
  return [battle.attacker, battle.defender].flatMap((side) => {
    const { units } = battle.enemyOf(side);
    const enemies = {
      totals: threats.map((threat) => slices.count(units, threat)),
      key: () => String(threats.map((threat) => units.some(threat))),
    };
    const testing = fear.units.filter((unit) => unit.side === side);
    return slices.stage(testing, fear.play.bind(fear), () => ({ sees: [enemies], rolls: true }));
  });
}

/** Only a unit that new Horrors can join needs to know of the others. */
function splitStage(splitting: Splitting, slices: Slices): Stage {
  const { battle } = slices;
  return slices.stage(battle.units, splitting.play.bind(splitting), (unit) => {
    const place = splitting.places.find(({ hosts }) => hosts.includes(unit));
    if (!place) return {};
    const { side, offspring, hosts } = place;
    const most = battle.mostJoining(unit);
    const parents = side.units.filter(({ states }) => states.everyRule.has(offspring === BLUE ? Split : SplitAgain));
    const created = parents.map((part) => ({ part, most, read: () => createdBy(part, offspring) }));
    return {
      sees: [
        { totals: [created], key: () => sumBy(created, (term) => term.read()) },
        ...hosts.filter((host) => host !== unit).map((part) => ({ part, key: () => mayHost(part) })),
      ],
      forget: parents.includes(unit) ? undefined : () => unit.beginPhase(),
      counters: [battle.counters[offspring.colour]],
    };
  });
}

function eachUnitStage(step: EachUnit, combat: LoneCombat, slices: Slices): Stage {
  const { battle, engaging } = combat;
  const turn = { part: slices.clock, key: () => (battle.over ? "" : `${engaging.turn.value}`) };
  const wayOut = (unit: Combatant): Dependency => ({
    totals: [slices.cell(engaging.turn), slices.fighting(battle.enemyOf(unit.side))],
    key: () => combat.mayRun(unit),
  });
  return slices.stage(step.units, step.play.bind(step), (unit) => ({
    sees: step instanceof HitAndRunStep ? [wayOut(unit)] : step instanceof TurnStep ? [turn] : [],
    rolls: true,
  }));
}

function verdictStage({ play }: Verdict, combat: LoneCombat, slices: Slices): Stage {
  const { attacker, defender } = combat.battle;
  const totals = [attacker, defender].map(({ units }) => slices.count(units, (unit) => combat.stands(unit)));
  return slices.clockStage(play, [{ totals, key: () => combat.isOver }]);
}

/** Undefined for a step that is not known here. */
function stagesOf(step: RoundStep, combat: LoneCombat, slices: Slices): Stage[] | undefined {
  if (step instanceof Engaging) return [engagingStage(step, slices)];
  if (step instanceof FearTests) return [fearStage(step, slices)];
  if (step instanceof InitiativeStep) return blowStages(step, slices);
  if (step instanceof Aftermath) return aftermathStages(step, slices);
  if (step instanceof Splitting) return [splitStage(step, slices)];
  if (step instanceof EachUnit) return [eachUnitStage(step, combat, slices)];
  return step instanceof Verdict ? [verdictStage(step, combat, slices)] : undefined;
}

/** About how many different units its rolls for rewards can make of one. */
const waysOfRolling = ({ states }: Combatant): number =>
  6 ** states.models.flatMap(({ listed }) => listed.rewards?.filter(isTier) ?? []).length;

/** A combat's round unit by unit. One with a step or a rule that is not known here has none, and is played whole. */
export function stagingOf(combat: LoneCombat): Staging | undefined {
  const { battle } = combat;
  if (!battle.units.every(({ states }) => states.everyRule.rules.every(canBeStaged))) return undefined;
  const slices = new Slices(battle);
  const stages = combat.round.map((step) => stagesOf(step, combat, slices));
  if (!stages.every((each) => each !== undefined)) return undefined;
  return {
    parts: [...battle.units, slices.clock],
    stages: stages.flat().filter((stage) => stage.length > 0),
    clock: slices.clock,
    gauged: battle.units,
    boards: battle.units.reduce((boards, unit) => boards * (battle.mostWounds(unit) + 1) * waysOfRolling(unit), 1),
  };
}
