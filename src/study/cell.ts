import type { Span } from "../engine/blocks.js";
import { Tally } from "../engine/tally.js";
import { compile, narrowed } from "../kinds/compile.js";
import type { Scenario } from "../kinds/scenario.js";
import { eventsOf, metricsOf } from "../results/from-tally.js";
import type { METHOD_CHOICES } from "../results/methods.js";
import type { Results } from "../results/results.js";
import { analyze, measure, type Numbers, runOf } from "../run/analyze.js";
import { blockOf, keepsGrowing, thisThread } from "../run/executor.js";
import type { Account, Played } from "../run/games.js";
import { playGames } from "../run/games.js";
import { resolveScenario } from "../scenario/resolve.js";
import type { Batch } from "../stats/estimates.js";
import { measuredIn } from "./goal.js";

export type MethodChoice = (typeof METHOD_CHOICES)[number];

/** What a cell can be asked for. */
export interface Outcomes {
  results: Results;
  /** Results, and the first of the cell's `names` batch by batch. There are no batches when the results are exact. */
  batches: { results: Numbers; batches: Batch[] };
  /** For each of the cell's `names`, and little else, since a large study keeps millions of these. */
  means: [mean: number, variance: number][];
  /** Each of the cell's `names`, game by game. The scenario may leave its choices open, and they are made where it runs. */
  games: Played & { account?: undefined };
  gamesAndAccount: Played & { account: Account };
}

/** A study's unit of work. It is plain data, and gives the same outcome on any thread or machine. */
export interface Cell<Want extends keyof Outcomes = keyof Outcomes> {
  want: Want;
  scenario: Scenario;
  method: MethodChoice;
  /** Events and metrics. */
  names: string[];
  /** For games: the units to leave out of each of some further ones. */
  absences?: number[][];
  /** The scenario is as `resolveScenario` gave it, so it need not be checked again. */
  resolved?: boolean;
}

/** Somewhere that cells run. It is given many at once. */
export type Runner = <Want extends keyof Outcomes>(cell: Cell<Want>) => Promise<Outcomes[Want]>;

const BATCHES = 33;

/** Each batch starts a block, and so a random stream. With enough trials they are the very blocks of a plain run. */
function batchSpans(trials: number, block: number): Span[] {
  const count = Math.min(BATCHES, trials);
  const blocks = Math.ceil(trials / block);
  const cut = (total: number, index: number): number => Math.floor((total * index) / count);
  return Array.from({ length: count }, (_, index) =>
    blocks >= count
      ? { from: cut(blocks, index) * block, to: Math.min(trials, cut(blocks, index + 1) * block) }
      : { from: index * block, to: index * block + cut(trials, index + 1) - cut(trials, index) },
  );
}

async function inBatches({ scenario, method, names: [name] }: Cell): Promise<Outcomes["batches"]> {
  // One trial is enough to learn whether the method solves the scenario or samples it.
  const { numbers: first, compiled } = await measure(scenario, { method, trials: 1 });
  if (first.method === "exact") return { results: first, batches: [] };
  const job = { scenario: first.scenario, method: first.method };
  const [sample] = thisThread().runners(0);
  const resultsOf = (tally: Tally, trials: number): Numbers => ({
    ...first,
    trials,
    events: eventsOf(compiled, tally, trials),
    metrics: metricsOf(compiled, tally, trials),
  });
  const whole = new Tally(compiled.program);
  const batches: Batch[] = [];
  for (const span of batchSpans(scenario.trials, blockOf(scenario))) {
    const tally = new Tally(compiled.program);
    tally.add(await sample(job, span));
    whole.add(tally.counts);
    const trials = span.to - span.from;
    batches.push({ trials, mean: measuredIn(resultsOf(tally, trials), name).mean });
  }
  return { results: resultsOf(whole, scenario.trials), batches };
}

/** A large study runs very many of these, so each is compiled once and reads only the results that it names. */
async function means({ scenario: given, method, names, resolved }: Cell): Promise<Outcomes["means"]> {
  const scenario = resolved ? given : resolveScenario(given);
  // A scenario that keeps growing is compiled again as it runs, and its tallies are of the whole program.
  const compiled = keepsGrowing(scenario) ? compile(scenario) : narrowed(compile(scenario), names);
  const { tally, trials } = await runOf(compiled, scenario, { method, executor: thisThread(compiled.program) });
  const numbers = { trials, events: eventsOf(compiled, tally, trials), metrics: metricsOf(compiled, tally, trials) };
  return names.map((name) => measuredIn(numbers, name)).map(({ mean, variance }) => [mean, variance]);
}

async function outcomeOf(cell: Cell): Promise<Outcomes[keyof Outcomes]> {
  if (cell.want === "batches") return inBatches(cell);
  if (cell.want === "games" || cell.want === "gamesAndAccount") {
    const { account, ...played } = playGames(cell.scenario, cell.names, cell.absences);
    return cell.want === "games" ? played : { ...played, account: account() };
  }
  if (cell.want === "results") return analyze(cell.scenario, { method: cell.method });
  return means(cell);
}

export const runCell = outcomeOf as Runner;

/** Runs cells one after another in this thread. It lets timers and signals in now and then. */
export function inThisThread(signal?: AbortSignal): Runner {
  let last: Promise<unknown> = Promise.resolve();
  let rested = performance.now();
  return (cell) => {
    const outcome = last.then(async () => {
      if (performance.now() - rested > 50) {
        await new Promise((resolve) => setTimeout(resolve));
        rested = performance.now();
      }
      signal?.throwIfAborted();
      return runCell(cell);
    });
    // A failure fails the study, and so the cells behind it.
    last = outcome;
    return outcome;
  };
}
