import { LIMITS } from "../../input/limits.js";
import { compile } from "../../kinds/compile.js";
import type { Scenario } from "../../kinds/scenario.js";
import { limitPassed } from "../../kinds/unit-fields.js";
import type { Unit } from "../../rules/unit.js";
import { resolveScenario } from "../../scenario/resolve.js";
import { type Measured, weightedSum } from "../../stats/estimates.js";
import { sum } from "../../stats/sum.js";
import { otherSplitReadings, type SplitReading } from "../alternatives.js";
import { type StudyContext, withoutOrders } from "../context.js";
import { counterpartOf, type Goal, POINTS_TRADED, resultNames, type Side } from "../goal.js";
import { SIDES, splits } from "../sides.js";
import { type Entrant, modelsIn, type WeightedArmies } from "./entrant.js";

/** Events and metrics by name. */
export type MeansByName = Record<string, Measured>;

/** How many of a unit's models can fight. */
export type Frontage = number | "all";

/** A resolved scenario with stand-ins for units, and what each side's units take from it: their place and orders. */
export interface Template {
  scenario: Scenario;
  /** What each matchup's scenario is made from. */
  fields: object;
  placements: Record<Side, object>;
  /** Neither side of its table is the better one, so with a roll for the first turn a unit need take only one. */
  isEven: boolean;
}

/** On a table, a size whose cost is within this share of the budget is near enough to be fielded alone. */
export const NEAR = 0.035;

export const WINS = "attackerWins";
export const LOSSES = "defenderWins";
export const pointsLostBy = (side: Side): string => `${side}PointsLost`;

/** Whole trials in proportion to the weights, at least one each. */
function shared(trials: number, weights: number[]): number[] {
  const counts = weights.map((weight) => Math.max(1, Math.floor(trials * weight)));
  const largest = counts.indexOf(Math.max(...counts));
  const spare = trials - sum(counts);
  return counts.with(largest, Math.max(1, counts[largest] + spare));
}

const unitsIn = (forces: WeightedArmies[]): Unit[] => forces.flat().flatMap(({ units }) => units);

/** Sets forces against each other in a template scenario. */
export class Arena {
  /** Whether the template has fights to win, and so a use for frontage. */
  readonly fights: boolean;
  /** Whether the goal means something for the defender too. If not, units are measured only as the attacker. */
  readonly bothWays: boolean;
  readonly frontage: Frontage;
  readonly template: Scenario;
  /** Whether units meet on a table, for a whole game. */
  readonly onTable: boolean;
  /** Whether the template gives them their places or orders. */
  readonly placed: boolean;
  private readonly names: string[];

  constructor(
    private readonly context: StudyContext,
    private readonly setting: Template,
    readonly goal: Goal,
    frontage: Frontage,
  ) {
    this.template = setting.scenario;
    this.onTable = this.template.kind === "engagement";
    this.placed = Object.keys(setting.placements.attacker).length > 0;
    const known = resultNames(this.template);
    const counterpart = counterpartOf(goal.name);
    this.fights = known.has(WINS);
    this.frontage = this.fights ? frontage : "all";
    this.bothWays = goal.name === POINTS_TRADED ? this.fights : counterpart !== goal.name && known.has(counterpart);
    this.names = [...new Set([goal.name, counterpart, WINS, LOSSES, ...SIDES.map(pointsLostBy)])].filter((name) =>
      known.has(name),
    );
  }

  /** The same arena with some of its template's fields changed. */
  with(changes: object, frontage = this.frontage, goal = this.goal): Arena {
    const [scenario, fields] = [
      { ...this.template, ...changes },
      { ...this.setting.fields, ...changes },
    ];
    return new Arena(this.context, { ...this.setting, scenario, fields }, goal, frontage);
  }

  /** What each side gets for a budget; or nothing, if either would have more units than a side can. */
  forces(sides: [Entrant, Entrant], budget: number, roughly = false): [WeightedArmies, WeightedArmies] | undefined {
    const most = this.onTable ? LIMITS.deployedPerSide : LIMITS.unitsPerSide;
    const [first, second] = sides.map((entrant) => {
      const armies = entrant.buy(budget, most, roughly && this.onTable ? NEAR : 0);
      return armies?.some(({ units }) => limitPassed(units, most)) ? undefined : armies;
    });
    return first && second && [first, second];
  }

  /** Whether the frontage can keep any of these models, or the Horrors that they split into, out of the fight. */
  confines(...forces: WeightedArmies[]): boolean {
    const { frontage } = this;
    return (
      frontage !== "all" &&
      unitsIn(forces).some((unit) => unit.frontage === undefined && (modelsIn([unit]) > frontage || splits(unit)))
    );
  }

  /** The frontage and the reading of Split, each only if it can change a fight between these forces. */
  bearingOn(...forces: WeightedArmies[]): string {
    const reading = unitsIn(forces).some(splits) && this.template.readings.splitWhenTestRemovesUnit;
    return [this.confines(...forces) && this.frontage, reading].join();
  }

  /** This arena under each other reading of Split. There are none unless one of the entrants splits in a fight. */
  underOtherSplits(entrants: Entrant[]): { reading: SplitReading; arena: Arena }[] {
    const { readings } = this.template;
    if (!this.fights || !entrants.some((entrant) => entrant.army(entrant.smallest).some(splits))) return [];
    return otherSplitReadings(readings).map((reading) => ({
      reading,
      arena: this.with({ readings: { ...readings, splitWhenTestRemovesUnit: reading } }),
    }));
  }

  private scenario(attacker: Unit[], defender: Unit[]): Scenario {
    const { frontage } = this;
    const placed = (units: Unit[], side: Side): Unit[] => {
      const placement = this.setting.placements[side];
      return units.map((unit) => ({ ...(frontage !== "all" && { frontage }), ...unit, ...placement }));
    };
    return {
      ...this.setting.fields,
      attacker: placed(attacker, "attacker"),
      defender: placed(defender, "defender"),
    } as Scenario;
  }

  /** One cell. Its dice are its own, so long as no other has the same armies and `stream`. */
  async fight(attacker: Unit[], defender: Unit[], stream: string, trials: number): Promise<MeansByName> {
    const armies = [attacker, defender].map((units) => `${modelsIn(units)} ${units[0].name}`.slice(0, 200));
    const seed = [this.template.seed.slice(0, 1000), stream, ...armies].join("/");
    const scenario = { ...this.scenario(attacker, defender), trials, seed };
    const means = await this.context.run({
      want: "means",
      scenario,
      method: this.context.method,
      names: this.names,
      resolved: scenario.kind === "combat",
    });
    return Object.fromEntries(means.map(([mean, variance], index) => [this.names[index], { mean, variance }]));
  }

  /** Every pairing of two forces' sizes, by weight. `fight` is given each pairing's share of the trials. */
  async mix(
    [attacker, defender]: [WeightedArmies, WeightedArmies],
    trials: number,
    fight: (attacker: WeightedArmies[0], defender: WeightedArmies[0], trials: number) => Promise<MeansByName>,
  ): Promise<MeansByName> {
    const pairings = attacker.flatMap((one) => defender.map((other) => [one, other]));
    const weights = pairings.map(([one, other]) => one.weight * other.weight);
    const counts = shared(trials, weights);
    const parts = await Promise.all(pairings.map(([one, other], index) => fight(one, other, counts[index])));
    const sum = (name: string): Measured => weightedSum(parts.map((part, index) => [weights[index], part[name]]));
    return Object.fromEntries(this.names.map((name) => [name, sum(name)]));
  }

  /** The first force attacks the second, for `trials` trials in all. */
  matchup(
    forces: [WeightedArmies, WeightedArmies],
    stream: string,
    trials = this.template.trials,
  ): Promise<MeansByName> {
    return this.mix(forces, trials, (attacker, defender, share) =>
      this.fight(attacker.units, defender.units, stream, share),
    );
  }

  /** The goal, which is worded for the attacker, as it reads for one side. */
  goalFor(side: Side, measured: MeansByName): Measured {
    const { name } = this.goal;
    if (side === "attacker") return measured[name];
    return name === POINTS_TRADED ? weightedSum([[-1, measured[name]]]) : measured[counterpartOf(name)];
  }

  /** A matchup as it reads with the sides swapped. */
  swapped(measured: MeansByName): MeansByName {
    const of = (name: string): Measured =>
      name === POINTS_TRADED ? weightedSum([[-1, measured[name]]]) : measured[counterpartOf(name)];
    return Object.fromEntries(this.names.map((name) => [name, of(name)]));
  }

  /** Whether each matchup is one set of games, with a roll for the first turn. */
  get isRolled(): boolean {
    return this.setting.isEven && this.template.kind === "engagement" && this.template.first === "roll";
  }

  /** The sides that a unit takes in turn. */
  get sides(): Side[] {
    return this.bothWays && !this.isRolled ? ["attacker", "defender"] : ["attacker"];
  }

  /** Notes the small print of armies set against each other in a ring, which meets each of them on both sides. */
  note(armies: Unit[][]): void {
    armies.forEach((units, index) => {
      const enemies = armies[(index + 1) % armies.length];
      const scenario = resolveScenario(this.scenario(units, enemies));
      const { assumptions, unmodelled } = compile(scenario).smallPrint();
      const both = [...units, ...enemies];
      const general = this.onTable && armies.length > 2 ? withoutOrders(assumptions, both) : assumptions;
      // The study states its frontage once, in its notes.
      this.context.note({ assumptions: general.filter(({ id }) => id !== "frontage"), unmodelled, warnings: [] }, both);
    });
  }
}
