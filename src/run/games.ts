import { SampledDice } from "../dice/random-dice.js";
import { PlainSampler } from "../engine/blocks.js";
import type { Measure } from "../engine/program.js";
import { Tally } from "../engine/tally.js";
import { compile } from "../kinds/compile.js";
import type { Compiled, SmallPrint } from "../kinds/compiled.js";
import type { Details } from "../kinds/details.js";
import type { Scenario } from "../kinds/scenario.js";
import { resolveScenario } from "../scenario/resolve.js";

/** What happened in some games, beyond their scores. */
export interface Account extends Pick<Details, "byTurn"> {
  /** With every choice made. */
  scenario: Scenario;
  smallPrint: SmallPrint;
}

/** An event reads as 1 or 0. So does a result that the scenario lacks, which is always 0. */
function readerOf({ events, metrics }: Compiled, name: string): () => number {
  const [event, metric] = [events[name], metrics[name]];
  if (event) return () => Number(event.when((event.of as Measure).read()));
  const { of, scaled = (value: number): number => value } = metric ?? {};
  return of ? () => scaled((of as Measure).read()) : () => 0;
}

/**
 * Gives each named event or metric, game by game. Each game has a random stream of its own, so the games of two scenarios
 * with one seed pair off.
 */
export function playGames(plan: Scenario, names: string[]): { games: number[][]; account(): Account } {
  const scenario = resolveScenario(plan);
  const compiled = compile(scenario);
  const readers = names.map((name) => readerOf(compiled, name));
  const games = names.map((): number[] => []);
  const sampler = new PlainSampler(compiled.program, scenario.seed, SampledDice, 1);
  const counts = sampler.run({ from: 0, to: scenario.trials }, () => {
    for (const [index, read] of readers.entries()) games[index].push(read());
  });
  const account = (): Account => {
    const tally = new Tally(compiled.program);
    tally.add(counts);
    return { scenario, smallPrint: compiled.smallPrint(), byTurn: compiled.details(tally).byTurn };
  };
  return { games, account };
}
