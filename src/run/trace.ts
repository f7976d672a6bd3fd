import type { Dice, Log } from "../dice/dice.js";
import { EveryDie } from "../dice/random-dice.js";
import { Stream } from "../dice/stream.js";
import { begin, hasEnded, type Measure, playRound, type Quantity } from "../engine/program.js";
import { trialMeter } from "../engine/trial-meter.js";
import { InputError } from "../input/problem.js";
import { compile } from "../kinds/compile.js";
import type { Compiled } from "../kinds/compiled.js";
import type { Scenario } from "../kinds/scenario.js";
import { readCondition } from "./condition.js";
import { blockOf, keepsGrowing, TRIALS_A_PROGRAM } from "./executor.js";
import { applyOptions } from "./options.js";

/** The most trials searched, unless `trials` says otherwise. */
export const SEARCH = 200_000;

export interface TraceOptions {
  /** Show the first trial in which all of these hold: `banished`, `not attackerWins`, `rounds>=5`. */
  where?: string | string[];
  seed?: string;
  /** How many trials to search. */
  trials?: number;
}

/** One trial of the `reference` method, die by die. */
export interface Trace {
  /** Counted from 1. */
  trial: number;
  seed: string;
  lines: { depth: number; text: string }[];
  /** The events that happened. */
  events: string[];
  metrics: Record<string, number>;
}

class TraceLog implements Log {
  readonly lines: Trace["lines"] = [];
  private headings: Trace["lines"] = [];

  heading(depth: number, text: string): void {
    this.headings = [...this.headings.filter((heading) => heading.depth < depth), { depth, text }];
  }

  say(depth: number, text: string): void {
    this.lines.push(...this.headings.filter((heading) => heading.depth < depth));
    this.headings = [];
    this.lines.push({ depth, text });
  }

  add(text: string): void {
    this.lines[this.lines.length - 1].text += text;
  }
}

/** Plays one trial, and gives a way to read its quantities until the next is played. */
export function playTrial({ program, heading, standing }: Compiled, dice: Dice): (of: Quantity) => number {
  begin(program);
  let round = 0;
  do {
    round++;
    dice.log?.heading(0, heading(round));
    playRound(program, dice);
    if (standing) dice.log?.say(1, `Now: ${standing().join("; ")}.`);
  } while (!hasEnded(program, round));
  return (of) => (of === program.rounds ? round : (of as Measure).read());
}

function findTrial(scenario: Scenario, first: Compiled, where: string[], trials: number): number {
  const [block, grows] = [blockOf(scenario), keepsGrowing(scenario)];
  let compiled = first;
  let conditions = where.map((text) => readCondition(text, compiled));
  conditions.forEach(({ of, when }, index) => {
    if (Array.from({ length: of.most + 1 }, (_, value) => value).some(when)) return;
    throw new InputError(`"${where[index]}" cannot happen in this scenario`);
  });
  const stream = new Stream();
  const dice = new EveryDie(stream);
  for (let trial = 0; trial < trials; trial++) {
    if (trial % block === 0) stream.start(scenario.seed, trial / block);
    if (grows && trial > 0 && trial % TRIALS_A_PROGRAM === 0) {
      compiled = compile(scenario);
      conditions = where.map((text) => readCondition(text, compiled));
    }
    const read = playTrial(compiled, dice);
    trialMeter.onTrials?.(1);
    if (conditions.every(({ of, when }) => when(read(of)))) return trial;
  }
  throw new InputError(
    `none of ${trials.toLocaleString("en")} trials had ${where.map((text) => `"${text}"`).join(" and ")}. ` +
      "It is rare or impossible here; --trials searches more",
  );
}

export function trace(given: Scenario, { where = [], ...options }: TraceOptions = {}): Trace {
  const scenario = applyOptions(given, options);
  const { seed } = scenario;
  const block = blockOf(scenario);
  const compiled = compile(scenario);
  const trial = findTrial(scenario, compiled, [where].flat(), options.trials ?? SEARCH);

  const stream = new Stream().start(seed, Math.floor(trial / block));
  const unlogged = new EveryDie(stream);
  for (let earlier = 0; earlier < trial % block; earlier++) playTrial(compiled, unlogged);
  const log = new TraceLog();
  const read = playTrial(compiled, new EveryDie(stream, log));
  const metrics = Object.entries(compiled.metrics).map(([name, { of, scaled }]) => [
    name,
    scaled?.(read(of)) ?? read(of),
  ]);
  return {
    trial: trial + 1,
    seed,
    lines: log.lines,
    events: Object.entries(compiled.events).flatMap(([name, { of, when }]) => (when(read(of)) ? [name] : [])),
    metrics: Object.fromEntries(metrics),
  };
}
