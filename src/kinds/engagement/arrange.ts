import { EDITIONS } from "../../rules/editions.js";
import { Appraiser } from "../../rules/engagement/appraisal.js";
import { LONGEST_GAME } from "../../rules/engagement/mission.js";
import type { Deployed } from "../../rules/engagement/orders.js";
import { BEST } from "../../rules/engagement/orders.js";
import { DaemonicInstability } from "../../rules/special/daemons.js";
import { GODS } from "../../rules/special/foes.js";
import type { SideName } from "../../rules/state/combatant.js";
import { isPsyker, modelsOf, unitRulesOf } from "../../rules/state/model.js";
import type { Unit } from "../../rules/unit.js";
import { countModels } from "../../rules/unit.js";
import { withNumbers } from "../../rules/words.js";
import { sumBy } from "../../stats/sum.js";
import type { EngagementScenario } from "../scenario.js";
import { withCharactersJoined, withSquadsEmbarked } from "./joining.js";
import { placed } from "./placing.js";
import type { Outlook, Recruit } from "./recruit.js";
import { isPlaced, MOST_REHEARSED, ordersOf } from "./recruit.js";
import { rehearsed } from "./rehearsal.js";
import { RUINS_COVER, standardObjectives, standardTerrain } from "./standard-table.js";
import { DEFAULT_COVER } from "./warnings.js";

/** Makes every choice that a scenario has left open before the first turn. */

type Chosen = "terrain" | "cover" | "turns" | "variableLength" | "first" | "warpStorm" | "trials";

/** An engagement whose units may lack places and orders, and which may leave out the fields that follow from them. */
export type EngagementPlan = Omit<EngagementScenario, SideName | Chosen> &
  Partial<Pick<EngagementScenario, Chosen>> &
  Record<SideName, Recruit[]> & { rehearse?: boolean };

/** The least that a detachment can hold: an HQ and two Troops. */
export const LEAST_ARMY = 3;
/** By default, the games times the listed units come to about this. A Mastery Level takes as long to play as several units. */
const UNIT_GAMES = 70_000;
const UNITS_A_LEVEL = 5;

const effortOf = ({ models }: Unit): number => 1 + UNITS_A_LEVEL * sumBy(models, ({ masteryLevel }) => masteryLevel);

/** Policy: a side's primary detachment is of Chaos Daemons if it is an army, and they are most of it. */
function isDaemonArmy(units: readonly Unit[], { mission, edition }: EngagementPlan): boolean {
  const worth = (some: readonly Unit[]): number => sumBy(some, (unit) => unit.points ?? countModels(unit));
  const daemons = units.filter((unit) => !unit.faction && [DaemonicInstability, ...GODS].some(unitRulesOf(unit).has));
  return edition !== 3 && (!!mission || units.length >= LEAST_ARMY) && 2 * worth(daemons) > worth(units);
}

/** Dearest first, and otherwise in an order that does not depend on the list's. */
function inOwnOrder(units: readonly Recruit[]): Recruit[] {
  const keyed = units.map((unit) => ({ unit, key: JSON.stringify({ ...unit, name: undefined }) + unit.name }));
  return keyed
    .sort((a, b) => (b.unit.points ?? 0) - (a.unit.points ?? 0) || (a.key < b.key ? -1 : 1))
    .map(({ unit }) => unit);
}

/** Passengers name their transport, so transports need names of their own. */
function withTransportsNumbered(units: readonly Recruit[]): Recruit[] {
  const names = withNumbers(units.map(({ name }) => name));
  return units.map((unit, index) => (unit.capacity && !isPlaced(unit) ? { ...unit, name: names[index] } : unit));
}

/** Whether the attacker's own edge is the far one, as it is only where the units that are placed say so. */
function attackerIsFar({ attacker, defender, table }: EngagementPlan): boolean {
  const lean = (units: Recruit[]): number => sumBy(units, ({ at }) => (at ? at[1] - table.depth / 2 : 0));
  return lean(attacker) > lean(defender);
}

function deployed(recruit: Recruit, outlook: Outlook): Deployed {
  const {
    at,
    to,
    arrive,
    reserve,
    inside,
    redeployed,
    target = BEST,
    orders: _,
    joins: __,
    conjure,
    ...unit
  } = recruit;
  const place = Object.entries({ at, to, arrive, reserve, inside, redeployed }).filter(([, value]) => value);
  return {
    ...unit,
    ...Object.fromEntries(place),
    target,
    orders: ordersOf(recruit, outlook),
    ...(conjure && { conjure }),
  };
}

/** The plan's names of units must be sound. */
export function arrange({ rehearse, ...plan }: EngagementPlan): EngagementScenario {
  const { mission, edition, table } = plan;
  const appraiser = Appraiser.for(EDITIONS[edition], plan.covered);
  const given = [plan.attacker, plan.defender];
  const listed = given.map((units) =>
    withTransportsNumbered(
      units.some(({ at, arrive }) => at || arrive) ? units : inOwnOrder(units.map((unit) => ({ ...unit }))),
    ),
  );
  const formed = listed.map((units, side) => {
    const outlook = { appraiser, enemies: listed[1 - side] };
    return withCharactersJoined(withSquadsEmbarked(units, outlook), outlook);
  });
  const outlooks = [1, 0].map((other) => ({ appraiser, enemies: formed[other] }));
  const terrain = plan.terrain ?? (formed.flat().every(isPlaced) ? [] : standardTerrain(table));
  const recruits = formed.map((units, side) =>
    units.every(isPlaced)
      ? units
      : placed(units, { ...plan, terrain }, attackerIsFar(plan) === (side === 0), outlooks[side]),
  );
  const [attacker, defender] = recruits.map((units, side) => units.map((unit) => deployed(unit, outlooks[side])));
  const all = [...attacker, ...defender];
  const [ours, theirs] = given.map((units) => isDaemonArmy(units, plan));
  const variableLength = plan.variableLength ?? (!!mission && plan.turns === undefined);
  const scenario: EngagementScenario = {
    ...plan,
    trials: plan.trials ?? Number((UNIT_GAMES / sumBy(all, effortOf)).toPrecision(1)),
    attacker,
    defender,
    ...(mission === "objectives" && { objectives: plan.objectives ?? standardObjectives(table) }),
    turns: plan.turns ?? (variableLength ? LONGEST_GAME : edition === 3 ? 6 : 5),
    variableLength,
    first: plan.first ?? (mission ? "roll" : "attacker"),
    warpStorm: plan.warpStorm ?? (theirs ? (ours ? "both" : "defender") : ours),
    cover: plan.cover ?? (plan.terrain || terrain.length === 0 ? DEFAULT_COVER : RUINS_COVER),
    terrain,
  };
  const open = recruits.flat();
  const hasChoice = (unit: Unit): boolean => appraiser.of(unit).ranges.length > 0 || modelsOf(unit).some(isPsyker);
  const undecided = all.filter((unit, index) => !open[index].orders && hasChoice(unit));
  const rehearses =
    (rehearse ?? (!mission && all.length <= MOST_REHEARSED)) && defender.length > 0 && undecided.length > 0;
  return rehearses ? rehearsed(scenario, undecided) : scenario;
}
