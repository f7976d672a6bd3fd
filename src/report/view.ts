import type { KindName } from "../kinds/scenario.js";
import type { Results } from "../results/results.js";
import { ordinalOf } from "../rules/editions.js";
import { isConstant } from "./bins.js";
import type { Describer, OddsGroup, ResultContent } from "./content.js";
import { charge } from "./kinds/charge.js";
import { combat } from "./kinds/combat.js";
import { deepStrike } from "./kinds/deep-strike.js";
import { engagement } from "./kinds/engagement.js";
import { instability } from "./kinds/instability.js";
import { pregame } from "./kinds/pregame.js";
import { psychic } from "./kinds/psychic.js";
import { shooting } from "./kinds/shooting.js";
import { summoning } from "./kinds/summoning.js";
import { Figures, plain, trialsIn } from "./numbers.js";
import { withCaveat } from "./parts/small-print.js";
import { capitalised } from "./text.js";

const DESCRIBERS: { [Kind in KindName]: Describer<Kind> } = {
  instability,
  combat,
  shooting,
  "deep-strike": deepStrike,
  summoning,
  charge,
  psychic,
  engagement,
  pregame,
};

export interface ResultView extends ResultContent {
  figures: Figures;
  /** `7th edition`. */
  edition: string;
  /** The metrics with only one value, as a sentence. They are not in `measures`. */
  constants: string | undefined;
  /** How the numbers were found, as sentences. */
  method: string;
}

function methodOf({ method, trials, seed, precision, droppedMass }: Results): string {
  if (method === "exact") {
    const dropped = droppedMass ? `, leaving out paths with a total chance of ${droppedMass.toExponential(1)}` : "";
    return `Solved exactly${dropped}.`;
  }
  const aim = precision === undefined ? "" : `, to within ±${Number((precision * 100).toPrecision(6))}%`;
  return `Sampled (${method}): ${trialsIn(trials)}${aim}, seed "${seed}". Ranges are 95% intervals.`;
}

function constantsOf({ measures }: ResultContent, { method, trials, droppedMass }: Results): string | undefined {
  const values = measures
    .filter(({ metric, incidental }) => isConstant(metric) && !(incidental && metric.mean === 0))
    .map(({ label, metric }) => `${label} ${plain(metric.distribution[0].value)}`);
  const solved = droppedMass ? "On every path followed" : "Always the same";
  const when = method === "exact" ? solved : trials === 1 ? "In the one trial" : "The same in every trial";
  return values.length > 0 ? `${when}: ${values.join("; ")}.` : undefined;
}

/** A file that another release saved may lack an event or a metric, and its row or chart is then left out. */
function withoutGaps({ odds, laterOdds, measures, ...content }: ResultContent): ResultContent {
  const filled = (groups: OddsGroup[]): OddsGroup[] =>
    groups
      .map((group) => ({ ...group, rows: group.rows.filter(({ chance }) => chance) }))
      .filter(({ rows }) => rows.length > 0);
  return {
    ...content,
    odds: filled(odds),
    laterOdds: laterOdds && filled([laterOdds])[0],
    measures: measures.filter(({ metric }) => metric),
  };
}

export function resultView(results: Results): ResultView {
  const { kind, name, edition } = results.scenario;
  const figures = new Figures(results);
  const content = withoutGaps((DESCRIBERS[kind] as Describer<KindName>)(results, figures));
  return {
    ...content,
    title: name || capitalised(content.title),
    answer: withCaveat(
      capitalised(content.answer),
      content.forces.flatMap(({ units }) => units.flatMap(({ unmodelled }) => unmodelled)),
    ),
    measures: content.measures.filter(({ metric }) => !isConstant(metric)),
    figures,
    edition: `${ordinalOf(edition)} edition`,
    constants: constantsOf(content, results),
    method: methodOf(results),
  };
}
