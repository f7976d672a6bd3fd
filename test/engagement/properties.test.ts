import { expect, it } from "vitest";
import { EveryDie, SampledDice } from "../../src/dice/random-dice.js";
import { Stream } from "../../src/dice/stream.js";
import { PlainSampler } from "../../src/engine/blocks.js";
import { begin, hasEnded, playRound } from "../../src/engine/program.js";
import { analyze, resolveScenario, summarize, trace } from "../../src/index.js";
import { compile } from "../../src/kinds/compile.js";
import { forEngagements } from "./arbitraries.js";

/** What must hold of the table between turns. */
function faultsOf({ board: { field }, gauges, measures, counters }) {
  const faults = [];
  for (const measure of [...gauges, ...measures]) {
    const value = measure.read();
    if (!Number.isInteger(value) || value < 0 || value > measure.most) faults.push(`${value} of ${measure.most}`);
  }
  const { blue, brimstone } = field.battle.counters;
  if ([blue, brimstone].some(({ value, most }) => value > most)) faults.push("more Horrors than foreseen");
  if (counters.some(({ value }) => !(value >= 0))) faults.push("a counter below 0");
  for (const piece of field.pieces) {
    const { name, onTable, melee, reserve, footprint, unit } = piece;
    const isOpponent = (other) => other.onTable && other.melee === melee;
    if (melee !== 0 && !(onTable && field.armyOf(piece).enemy.pieces.some(isOpponent)))
      faults.push(`${name} is locked`);
    if (reserve !== "no" && (onTable || unit.now.models === 0)) faults.push(`${name} is in reserve`);
    if (field.armyOf(piece).placed.includes(piece) !== onTable) faults.push(`${name} is wrongly listed`);
    if (piece.wounds !== unit.now.wounds || unit.stats !== unit.statsAs(unit.now))
      faults.push(`${name} is out of date`);
    if (unit.now !== unit.atPhaseStart && !piece.isTouched) faults.push(`${name} will not be settled`);
    if (!onTable) continue;
    if (footprint.count !== unit.now.models || footprint.count > footprint.dx.length) faults.push(`${name}'s bases`);
    if (!Number.isFinite(footprint.x + footprint.y + footprint.reach)) faults.push(`${name} is nowhere`);
  }
  return faults;
}

it("keeps every unit somewhere, with a base for each model, and every figure within its bounds", () =>
  forEngagements(60, async (scenario) => {
    const { program } = compile(scenario);
    const stream = new Stream().start("bounds", 0);
    for (let trial = 0; trial < 20; trial++) {
      const dice = new (trial % 2 ? EveryDie : SampledDice)(stream);
      begin(program);
      for (let turn = 0; turn === 0 || !hasEnded(program, turn); turn++) {
        playRound(program, dice);
        expect(faultsOf(program)).toEqual([]);
      }
    }
  }));

it("plays trials the same whatever was played before them", () =>
  forEngagements(20, async (scenario) => {
    const [fresh, used] = [1, 2].map(() => new PlainSampler(compile(scenario).program, "spans", SampledDice));
    used.run({ from: 16_384, to: 16_384 + 30 });
    const [first, second] = [fresh, used].map((sampler) => Buffer.from(sampler.run({ from: 0, to: 20 }).buffer));
    expect(first.equals(second)).toBe(true);
  }));

it("gives results that add up, and that run again from their own scenario", () =>
  forEngagements(20, async (scenario) => {
    const results = await analyze(scenario, { trials: 30 });
    const { events, metrics, byTurn, timeline } = results;
    const sum = (values) => values.reduce((total, value) => total + value, 0);
    for (const { distribution } of Object.values(metrics))
      expect(sum(distribution.map(({ p }) => p))).toBeCloseTo(1, 9);
    const verdicts = [
      events.attackerWins,
      events.defenderWins,
      events.bothDestroyed,
      events.undecided,
      events.draw,
    ].filter(Boolean);
    expect(sum(verdicts.map(({ p }) => p))).toBeCloseTo(1, 9);
    for (const side of ["attacker", "defender"]) {
      const onTable = sum(timeline.filter((line) => line.side === side).map(({ mean }) => mean.at(-1)));
      expect(byTurn[side].models.at(-1)).toBeCloseTo(onTable, 9);
      expect(onTable).toBeLessThanOrEqual(metrics[`${side}Models`].mean + 1e-9);
      expect(byTurn[side].charged).toEqual(byTurn[side].charged.toSorted((a, b) => a - b));
    }
    const told = [JSON.stringify({ ...results, scenario: 0 }), summarize(results), JSON.stringify(trace(scenario))];
    expect(told.join().match(/.{0,80}(NaN|undefined|null|Infinity)/)?.[0]).toBeUndefined();
    expect(resolveScenario(JSON.parse(JSON.stringify(scenario)))).toEqual(scenario);
  }));

it("samples the same means as rolling every die", () =>
  forEngagements(6, async (given) => {
    const trials = 600;
    const scenario = { ...given, turns: Math.min(given.turns, 4), variableLength: false };
    const sampled = await analyze(scenario, { trials, details: false });
    const rolled = await analyze(scenario, { trials, details: false, method: "reference", seed: "other" });
    for (const [name, { mean, sd }] of Object.entries(sampled.metrics)) {
      const error = Math.hypot(sd, rolled.metrics[name].sd) / Math.sqrt(trials);
      expect(Math.abs(mean - rolled.metrics[name].mean), name).toBeLessThanOrEqual(5.6 * error + 1e-9);
    }
  }));
