import { Cells } from "../../engine/cells.js";
import type { Step } from "../../engine/program.js";
import { LIMITS } from "../../input/limits.js";
import { EDITIONS } from "../../rules/editions.js";
import { denialBy, masteryOf, PLAIN_DENIAL } from "../../rules/psychic/casting.js";
import { Battle } from "../../rules/state/battle.js";
import { sumBy } from "../../stats/sum.js";
import type { Compiled } from "../compiled.js";
import type { PsychicScenario } from "../scenario.js";
import { attempt, bestOf, DENIED, endingOf, FAILED, MANIFESTED, PERILS, spendsUpTo } from "./attempt.js";
import { psychicSmallPrint } from "./small-print.js";

const HIGHEST_FACE = 6;
/** The table of spends goes this far past the best. */
const SPARE_ROWS = 3;

export function compilePsychic(scenario: PsychicScenario): Compiled {
  const { cost, denyDice, denyOn, units = [], target } = scenario;
  const sides = { attacker: units, defender: target ? [target] : [] };
  const { attacker, defender } = new Battle(EDITIONS[scenario.edition], scenario.readings, sides, []);
  const casters = units.map((_, index) => attacker.units[index].states.full);
  const mastery = Math.max(1, ...casters.map(({ stats }) => masteryOf(stats)));
  const denial = target
    ? denialBy(defender.units[0].states.full.stats, mastery)
    : { ...PLAIN_DENIAL, needs: denyOn ?? PLAIN_DENIAL.needs };
  const power = { cost, denyDice, denial };

  const pool = casters.map((caster, index) => ({
    unit: caster.models > 1 ? `${units[index].name} (${caster.models} models)` : units[index].name,
    warpCharge: caster.pool,
  }));
  const levels = sumBy(pool, ({ warpCharge }) => warpCharge);
  const pooled = units.length > 0;
  const most = pooled ? Math.min(LIMITS.psychicDice, levels + HIGHEST_FACE) : LIMITS.psychicDice;
  const wanted = scenario.dice ?? bestOf(spendsUpTo(most, power));

  const board = new Cells();
  const outcome = board.add(MANIFESTED + PERILS);
  const warpCharge = board.add(pooled ? levels + HIGHEST_FACE : 0);
  const step: Step = (dice) => {
    if (pooled) {
      warpCharge.value = dice.d6() + levels;
      dice.log?.say(1, `Warp charge: rolled ${warpCharge.value - levels}, plus ${levels}, for ${warpCharge.value}.`);
    }
    if (pooled && warpCharge.value < cost) dice.log?.say(1, "That is too little to try the power.");
    else outcome.value = attempt(power, pooled ? Math.min(wanted, warpCharge.value) : wanted, dice);
  };
  const ending = (wantedEnding: number): Compiled["events"][string] => ({
    of: outcome,
    when: (value) => endingOf(value) === wantedEnding,
  });

  const measures = [outcome, warpCharge];
  return {
    program: { board, memory: board, steps: [step], rounds: { most: 1 }, counters: [], measures, gauges: [] },
    events: {
      manifested: ending(MANIFESTED),
      denied: ending(DENIED),
      failed: ending(FAILED),
      perils: { of: outcome, when: (value) => value >= PERILS },
    },
    metrics: pooled ? { warpCharge: { of: warpCharge } } : ({} as Compiled["metrics"]),
    smallPrint: () => psychicSmallPrint(scenario, { wanted, pool, levels, mastery, denial }),
    details() {
      const spends = spendsUpTo(most, power);
      const best = bestOf(spends);
      return { casting: { pool, best, spends: spends.slice(0, Math.max(best + SPARE_ROWS, wanted + 1)) } };
    },
    heading: () => "The Psychic phase",
  };
}
