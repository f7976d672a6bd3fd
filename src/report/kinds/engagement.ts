import type { EngagementScenario } from "../../kinds/scenario.js";
import { SHORTEST_GAME } from "../../rules/engagement/mission.js";
import type { SideName } from "../../rules/state/combatant.js";
import { countModels } from "../../rules/unit.js";
import { counted, listed } from "../../rules/words.js";
import type { Describer, Measure, OddsGroup, ResultContent, ResultsOf } from "../content.js";
import {
  armySection,
  armyTitle,
  isArmyGame,
  missionAnswer,
  missionMeasures,
  missionName,
  missionOdds,
  unitsTable,
  vehiclesSection,
  vehiclesTable,
} from "../engagement/army.js";
import { deploymentSection } from "../engagement/deployment.js";
import { powersSection, powersTable, psychicMeasures } from "../engagement/powers.js";
import { sidesSection, sidesTable } from "../engagement/sides.js";
import { chancesOf, unitOdds, unitsSection } from "../engagement/units.js";
import { html } from "../html.js";
import { average, chanceOf, type Figures } from "../numbers.js";
import { aftermathOf, forcesOf, warpChargeOf } from "../parts/battle.js";
import { timelineSection } from "../parts/timeline.js";
import { agreeing, howOften, type Subject, subjectsOf } from "../subject.js";

type Engagement = ResultsOf<"engagement">;

/** A side's mean models on the table at the end. */
const onTable = ({ byTurn, metrics }: Engagement, side: SideName): number =>
  byTurn?.[side].models.at(-1) ?? metrics[`${side}Models`].mean;

/** So many units have their own chance to charge, or to be summoned, in the answer. */
const MOST_NAMED = 3;

function answerOf(results: Engagement, attacker: Subject, figures: Figures): string {
  const { scenario, events, metrics } = results;
  const { defenderPointsLost: destroyed, attackerPointsLost: lost } = metrics;
  const enemies = scenario.defender.reduce((total, unit) => total + countModels(unit), 0);
  const toll =
    destroyed && lost
      ? `${agreeing(attacker, "destroy")} ${average(destroyed.mean, 0)} points and ${agreeing(attacker, "lose")} ${average(lost.mean, 0)}`
      : `${agreeing(attacker, "leave")} ${average(onTable(results, "defender"), 1)} of the enemy's ${counted(enemies, "model")} standing`;
  const charged = events[`chargedByTurn${scenario.turns}`];
  const they = attacker.plural ? "they" : "it";
  const who = scenario.attacker.length > 2 ? `the ${scenario.attacker.length} attacking units` : attacker.phrase;
  const each = chancesOf(results, "charge").map(({ label, chance }) => `${label} ${figures.chance(chance)}`);
  const packs = chancesOf(results, "arrival", ({ arrive }) => !!arrive && "host" in arrive);
  const conjured = metrics.attackerUnitsConjured?.mean ?? 0;
  const conjures = conjured >= 0.05;
  const chargers = [
    ...(conjures ? ["counting conjured units"] : []),
    ...(each.length > 1 && each.length <= MOST_NAMED ? [each.join(", ")] : []),
  ];
  const byUnit = chargers.length > 0 ? ` (${chargers.join("; ")})` : "";
  const clauses = [
    ...(conjures ? [`${agreeing(attacker, "conjure")} ${average(conjured, 1)} units a game`] : []),
    ...(packs.length <= MOST_NAMED ? packs : []).map(({ label, chance }) =>
      howOften(attacker, `summon the ${label}`, figures.chance(chance)),
    ),
    ...(charged?.p > 0 ? [howOften(attacker, "make a charge", figures.chance(charged)) + byUnit] : []),
    howOften(attacker, "clear the table", figures.chance(events.attackerWins)),
  ];
  return `in ${counted(scenario.turns, "turn")}, ${who} ${toll} on average; ${they} ${listed(clauses)}.`;
}

function oddsOf({ scenario, events, metrics, trials }: Engagement): OddsGroup[] {
  const traded = (sign: number): number =>
    metrics.pointsTraded.distribution.reduce((sum, { value, p }) => sum + (Math.sign(value) === sign ? p : 0), 0);
  return [
    {
      heading: "How it ends",
      rows: [
        { label: "Only the attacker is left", chance: events.attackerWins, colour: "attacker" },
        { label: "Only the defender is left", chance: events.defenderWins, colour: "defender" },
        { label: "Neither is left", chance: events.bothDestroyed, colour: "neutral" },
        { label: `Both stand after ${counted(scenario.turns, "turn")}`, chance: events.undecided, colour: "neutral" },
      ],
    },
    {
      heading: "Points destroyed against points lost",
      rows: metrics.pointsTraded
        ? [
            { label: "The attacker destroys more", chance: chanceOf(traded(1), trials), colour: "attacker" },
            { label: "The attacker loses more", chance: chanceOf(traded(-1), trials), colour: "defender" },
            { label: "Level", chance: chanceOf(traded(0), trials), colour: "neutral" },
          ]
        : [],
    },
  ];
}

function survivorsOf(results: Engagement, side: SideName, { label }: Subject): Measure {
  const note = "Alive at the end, counting new units and those that fled or are still in reserve.";
  const metric = results.metrics[`${side}Models`];
  const absent = metric.mean - onTable(results, side) > 0.05 ? " (off the table too)" : "";
  return { label: `Models left, ${label}${absent}`, metric, colour: side, note, headline: true };
}

type Gist = Pick<ResultContent, "title" | "answer" | "odds" | "measures">;

function opposed(results: Engagement, figures: Figures): Gist {
  const { attacker, defender } = subjectsOf(results.scenario);
  const { defenderPointsLost: destroyed, attackerPointsLost: lost } = results.metrics;
  const points: Measure[] =
    destroyed && lost
      ? [
          { label: "Points destroyed", metric: destroyed, colour: "attacker", headline: true },
          { label: "Points lost", metric: lost, colour: "defender", headline: true },
        ]
      : [];
  const survivors = [survivorsOf(results, "attacker", attacker), survivorsOf(results, "defender", defender)];
  return {
    title: `${attacker.sized} against ${defender.sized}`,
    answer: answerOf(results, attacker, figures),
    odds: oddsOf(results),
    measures: [
      ...points,
      ...survivors,
      ...aftermathOf(results, attacker),
      ...psychicMeasures(results),
      warpChargeOf(results, "attacker", attacker),
    ],
  };
}

function armies(results: Engagement, figures: Figures): Gist & Pick<ResultContent, "tables"> {
  const { scenario } = results;
  const usual = opposed(results, figures);
  const points = usual.measures.filter(({ label }) => /^Points (destroyed|lost)/.test(label));
  return {
    title: armyTitle(scenario),
    answer: scenario.mission ? missionAnswer(results, figures) : usual.answer,
    odds: scenario.mission ? [missionOdds(results)] : usual.odds,
    measures: scenario.mission ? [...missionMeasures(results), ...points, ...psychicMeasures(results)] : usual.measures,
    tables: [unitsTable(results, "attacker"), unitsTable(results, "defender"), vehiclesTable(results)],
  };
}

function settingOf({ turns, variableLength, first, mission }: EngagementScenario): string[] {
  const length = variableLength ? `${SHORTEST_GAME} to ${turns} turns` : counted(turns, "turn");
  const order = first === "roll" ? "the first turn is rolled for" : `the ${first} plays first`;
  return [`The game lasts ${length}, and ${order}.`, ...(mission ? [`It is played for ${missionName(mission)}.`] : [])];
}

/** With no defender, the only question is what arrives. */
function unopposed(results: Engagement): Gist {
  const { attacker: units, turns } = results.scenario;
  const { attacker } = subjectsOf({ attacker: units, defender: [{ ...units[0], name: "" }] });
  const models = average(onTable(results, "attacker"), 1);
  return {
    title: `${attacker.sized}, unopposed`,
    answer: `after ${counted(turns, "turn")} with no enemy unit, ${attacker.phrase} ${agreeing(attacker, "field")} ${models} models on average.`,
    odds: [],
    measures: [
      survivorsOf(results, "attacker", attacker),
      ...psychicMeasures(results),
      warpChargeOf(results, "attacker", attacker),
    ],
  };
}

export const engagement: Describer<"engagement"> = (results, figures) => {
  const { scenario } = results;
  const isLarge = isArmyGame(results);
  return {
    tables: [sidesTable(results, figures), vehiclesTable(results), powersTable(results)],
    ...(isLarge ? armies : scenario.defender.length > 0 ? opposed : unopposed)(results, figures),
    topic: "Engagement",
    setting: settingOf(scenario),
    laterOdds: isLarge ? undefined : unitOdds(results),
    forces: forcesOf(results).filter(({ units }) => units.length > 0),
    findings: () =>
      html`${isLarge && armySection(results)}${deploymentSection(scenario)}${!isLarge && unitsSection(results, figures)}${vehiclesSection(results)}${sidesSection(results, figures)}
        ${powersSection(results)}${!isLarge && timelineSection(results.timeline, "turn")}`,
  };
};
