// Scenarios in which the defaults once played as no player would.
import { readdirSync, readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { analyze, parseScenario, trace } from "../../src/index.js";
import { run } from "../support/scenarios.js";

const folder = new URL("./", import.meta.url);
const read = (name) => readFileSync(new URL(`${name}.yaml`, folder), "utf8");
const play = (text, trials = 300) => analyze(parseScenario(text), { trials });
const solve = (text) => analyze(parseScenario(text), { method: "exact" });

const CHECKS = {
  async "conjure-cap"(text) {
    const conjured = async (some) => (await play(some, 60)).metrics.attackerUnitsConjured.mean;
    const three = await conjured(text.replace(/.*name: D.*\n/, ""));
    expect(three).toBeGreaterThan(6);
    expect(await conjured(text)).toBeGreaterThan(three + 1);
  },
  "conjure-greater": (text) =>
    expect(() => parseScenario(text)).toThrow(/takes Possession, which Pink Horrors cannot know/),
  async "defenders-stand"(text) {
    const { scenario, events } = await play(text);
    expect(scenario.defender[0].orders).toBe("assault");
    expect(events.attackerWins.p).toBeLessThan(0.1);
  },
  async "fateweaver-grounded"(text) {
    expect((await solve(text)).events.wipedOut.p).toBeCloseTo(0.05, 1);
  },
  async "fmc-drop"(text) {
    const { events, byTurn } = await play(text);
    expect(events.chargedByTurn3.p).toBe(0);
    expect(byTurn.attacker.charged.at(-1) + byTurn.defender.charged.at(-1)).toBeGreaterThan(0.5);
  },
  async "force-free"(text) {
    const wins = async (more) => (await solve(text + more)).events.attackerWins.p;
    const [free, cast, never] = [await wins("force: true"), await wins(""), await wins("force: false")];
    expect(cast).toBeGreaterThan(free + 0.05);
    expect(cast).toBeLessThan(never - 0.05);
  },
  async "herald-stops-jink"(text) {
    // 40 shots hit on 3+ and wound on 2+, and a 4+ re-rolls its 1s.
    expect((await solve(text)).metrics.wounds.mean).toBeCloseTo(40 * (2 / 3) * (5 / 6) * (5 / 12), 2);
  },
  "one-power"(text) {
    const scenario = parseScenario(text);
    const tries = (seed) =>
      trace(scenario, { seed }).lines.filter((line) => /^Lord of Change: .*, at cost/.test(line.text)).length;
    expect(Math.max(...Array.from({ length: 30 }, (_, seed) => tries(`${seed}`)))).toBe(3);
  },
  async "orks-stand-still"(text) {
    const { scenario, metrics } = await play(text);
    expect(scenario.defender[0].orders).toBe("assault");
    expect(metrics.attackerPointsLost.mean).toBeGreaterThan(30);
    const attacker = { ...scenario.attacker[0], orders: "shoot" };
    expect((await run({ ...scenario, attacker }, { trials: 200 })).byTurn.defender.charged.at(-1)).toBeGreaterThan(0.7);
  },
  async "screamerstar-never-charges"(text) {
    const { events } = await play(text);
    expect(events.chargedByTurn3.p).toBeGreaterThan(0.9);
    expect(events.attackerWins.p).toBeGreaterThan(0.7);
  },
};

it.each(readdirSync(folder).flatMap((file) => /(.*)\.yaml$/.exec(file)?.[1] ?? []))("%s", (name) =>
  CHECKS[name](read(name)),
);
