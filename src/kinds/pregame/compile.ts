import { Cells } from "../../engine/cells.js";
import type { Measure, Step } from "../../engine/program.js";
import { powersOf } from "../../rules/psychic/disciplines.js";
import { type Psyker, psykersOf } from "../../rules/psychic/psykers.js";
import { REWARD_TABLES } from "../../rules/special/catalogue.js";
import { type Model, modelsOf } from "../../rules/state/model.js";
import { countModels, type Unit } from "../../rules/unit.js";
import { listed } from "../../rules/words.js";
import { totalOf } from "../../stats/histogram.js";
import { type Compiled, happened, is } from "../compiled.js";
import type { PregameScenario } from "../scenario.js";
import { powerSteps, type Roller, rollersOf } from "./power-rolls.js";
import { rewardSteps, swapsFor, tablesOf } from "./reward-rolls.js";
import { pregameSmallPrint } from "./small-print.js";
import { Wishes } from "./wishes.js";

const namesOf = (all: readonly { name: string }[]): string[] => all.map(({ name }) => name);

const ownedBy = ({ rules, group }: Model): string[] => [
  ...rules.rules.map(({ text }) => text),
  ...namesOf([...group.melee, ...group.ranged]),
];

/** A unit of one model goes by the unit's name. */
const psykersIn = (unit: Unit): Psyker[] =>
  psykersOf(modelsOf(unit), unit.faction).map((psyker) =>
    countModels(unit) === 1 ? { ...psyker, name: unit.name } : psyker,
  );

function openTo(rollers: readonly Roller[], models: readonly Model[], want: readonly string[]): string[] {
  return [
    ...namesOf(rollers.flatMap(({ open }) => open.flatMap(powersOf))),
    ...models.flatMap((model) =>
      tablesOf(model).flatMap((table) => [...namesOf(REWARD_TABLES[table]), ...swapsFor(model, table, want)]),
    ),
  ];
}

export function compilePregame(scenario: PregameScenario): Compiled {
  const { units, want } = scenario;
  const models = units.flatMap(modelsOf);
  const rollers = rollersOf(units.flatMap(psykersIn));
  const owned = [...rollers.flatMap(({ known }) => namesOf(known)), ...models.flatMap(ownedBy)];
  const certain = want.filter((name) => owned.includes(name));
  const open = openTo(rollers, models, want);
  const impossible = want.filter((name) => !owned.includes(name) && !open.includes(name));

  const board = new Cells();
  const had = board.add(2 ** want.length - 1);
  const wishes = new Wishes(want, had);
  const count: Measure = { most: want.length, read: () => want.filter((name) => !wishes.lacks(name)).length };
  const start: Step = (dice) => {
    for (const name of certain) {
      dice.log?.say(1, `With no roll: ${name}.`);
      wishes.gain(name, dice);
    }
  };
  const steps = [start, ...rewardSteps(models, wishes, board), ...powerSteps(rollers, wishes)];
  return {
    program: { board, memory: board, steps, rounds: { most: 1 }, counters: [], measures: [had, count], gauges: [] },
    events: { all: is(count, want.length), any: happened(count) },
    metrics: { wantedHad: { of: count } },
    smallPrint: () => pregameSmallPrint(scenario, { rollers, models, certain, impossible }),
    details(tally) {
      const counts = tally.histogram(had);
      const chanceOf = (bit: number): number => totalOf(counts.filter((_, bits) => bits & bit)) / totalOf(counts);
      return { wanted: want.map((name, index) => ({ name, p: chanceOf(1 << index) })) };
    },
    heading: () => "Before the game",
    standing() {
      const missing = want.filter((name) => wishes.lacks(name));
      return [missing.length === 0 ? "The army has all that it wants" : `The army lacks ${listed(missing)}`];
    },
  };
}
