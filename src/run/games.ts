import { SampledDice } from "../dice/random-dice.js";
import { PlainSampler } from "../engine/blocks.js";
import type { Measure } from "../engine/program.js";
import { Tally } from "../engine/tally.js";
import { compile } from "../kinds/compile.js";
import type { Compiled, SmallPrint } from "../kinds/compiled.js";
import type { Details } from "../kinds/details.js";
import type { Scenario } from "../kinds/scenario.js";
import { findModels, leaveOut } from "../rules/engagement/absences.js";
import type { Game } from "../rules/engagement/game.js";
import { resolveScenario } from "../scenario/resolve.js";
import { sumBy } from "../stats/sum.js";

/** What happened in some games, beyond their scores. */
export interface Account extends Pick<Details, "byTurn"> {
  /** With every choice made. */
  scenario: Scenario;
  smallPrint: SmallPrint;
}

/** An event reads as 1 or 0, and a result that the scenario lacks as 0. */
function readerOf({ events, metrics }: Compiled, name: string): () => number {
  const [event, metric] = [events[name], metrics[name]];
  if (event) return () => Number(event.when((event.of as Measure).read()));
  const { of, scaled = (value: number): number => value } = metric ?? {};
  return of ? () => scaled((of as Measure).read()) : () => 0;
}

export interface Played {
  /** Each named event or metric, game by game. */
  games: number[][];
  /** For each game, the attacker's points that were left out of it. They count among its points lost. */
  missing: number[];
}

/**
 * Plays a scenario's games, and then one more for each of `absences`, without the attacker's units at those indexes.
 * Each game has a random stream of its own, so the games of two scenarios with one seed pair off.
 */
export function playGames(plan: Scenario, names: string[], absences: number[][] = []): Played & { account(): Account } {
  const scenario = resolveScenario(plan);
  const { trials } = scenario;
  const compiled = compile(scenario);
  const readers = names.map((name) => readerOf(compiled, name));
  const games = names.map((): number[] => []);
  const read = (): void => {
    for (const [index, reader] of readers.entries()) games[index].push(reader());
  };
  const sampler = new PlainSampler(compiled.program, scenario.seed, SampledDice, 1);
  const counts = sampler.run({ from: 0, to: trials }, read);
  const missing: number[] = new Array(trials).fill(0);
  if (absences.length > 0 && plan.kind === "engagement") {
    // The same game serves again, since making its tables takes longer than a hundred games do.
    const { attacker } = (compiled.program.board as Game).field;
    const models = findModels(attacker, plan.attacker);
    const unread = new Tally(compiled.program);
    for (const absent of absences) {
      leaveOut(
        attacker,
        absent.map((index) => models[index]),
      );
      sampler.run({ from: missing.length, to: missing.length + 1 }, read, unread);
      missing.push(
        sumBy(attacker.pieces, ({ listed, opening }) => (listed ? (listed.points ?? 0) - opening.points : 0)),
      );
    }
    leaveOut(attacker, []);
  }
  const account = (): Account => {
    const tally = new Tally(compiled.program);
    tally.add(counts);
    return { scenario, smallPrint: compiled.smallPrint(), byTurn: compiled.details(tally).byTurn };
  };
  return { games, missing, account };
}
