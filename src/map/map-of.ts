import { InputError } from "../input/problem.js";
import { worded } from "../kinds/assumptions.js";
import type { Scenario } from "../kinds/scenario.js";
import type { Position, TableFields } from "../rules/table.js";
import { deepStrikeSource } from "./deep-strike.js";
import type { MapSource } from "./map-source.js";
import { summoningSource } from "./summoning.js";
import type { LayerHeading, MapOptions, MapPoint, MapScenario, TableMap } from "./table-map.js";

/** Enough for a 96" by 48" table at a quarter of an inch. */
export const MOST_POINTS = 75_000;
const MOST_BY_DEFAULT = 20_000;

/** Finer than this, values differ only by rounding. */
const rounded = (value: number): number => Math.round(value * 1e9) / 1e9;

const marksAlong = (length: number, step: number): number => Math.floor(rounded(length / step)) + 1;

function stepFor({ width, depth }: TableFields["table"], asked: number | undefined): number {
  const points = (step: number): number => marksAlong(width, step) * marksAlong(depth, step);
  const finest = (unit: number, most: number): number => {
    let steps = 1;
    while (points(steps * unit) > most) steps++;
    return rounded(steps * unit);
  };
  if (asked === undefined) return finest(1, MOST_BY_DEFAULT);
  const widest = Math.min(width, depth);
  if (asked > 0 && asked <= widest && points(asked) <= MOST_POINTS) return asked;
  throw new InputError(
    `the step must be from ${finest(0.05, MOST_POINTS)}" to ${widest}" on this table, ` +
      `as a map has at most ${MOST_POINTS.toLocaleString("en")} points`,
  );
}

export function unmappable(kind: string): string {
  return (
    `a map needs a deep-strike or summoning scenario, and this one's kind is ${kind}. ` +
    "`warpodds init deep-strike` writes one to start from"
  );
}

/** The first point that no other beats, going by each score in turn. */
function bestOf(points: readonly MapPoint[], scores: readonly ((point: MapPoint) => number)[]): MapPoint {
  const lead = (point: MapPoint, best: MapPoint): number =>
    scores.reduce((decided, score) => decided || score(point) - score(best), 0);
  return points.reduce((best, point) => (lead(point, best) > 0 ? point : best));
}

/** Works out a Deep Strike from every aim, or a Summoning from every place of the host. Throws `InputError`. */
export function mapOf(scenario: MapScenario | Scenario, options: MapOptions = {}): TableMap {
  if (scenario.kind !== "deep-strike" && scenario.kind !== "summoning") throw new InputError(unmappable(scenario.kind));
  const { kind, table, enemies } = scenario;
  const step = stepFor(table, options.step);
  const source: MapSource = kind === "summoning" ? summoningSource(scenario) : deepStrikeSource(scenario);
  const { reach, risk } = source;
  const headings = enemies.length > 0 ? [reach, risk] : [risk];

  function pointAt(at: Position): MapPoint | undefined {
    const values = source.valuesAt(at)?.map(rounded);
    return values && { at, values: { ...(enemies.length > 0 && { [reach.name]: values[0] }), [risk.name]: values[1] } };
  }

  const [x, y] = [table.width, table.depth].map((length) =>
    Array.from({ length: marksAlong(length, step) }, (_, mark) => rounded(mark * step)),
  );
  const grid = y.map((up, done) => {
    options.onProgress?.({ done, total: y.length });
    return x.map((across) => pointAt([across, up]));
  });
  const points = grid.flat().filter((point) => point !== undefined);
  if (points.length === 0) throw new InputError("the host cannot stand at any point of the map. Try a smaller step");

  const scoreBy =
    ({ name, better }: LayerHeading) =>
    ({ values }: MapPoint): number =>
      (better === "higher" ? 1 : -1) * (values[name] ?? 0);
  const central = ({ at }: MapPoint): number => -((at[0] - table.width / 2) ** 2 + (at[1] - table.depth / 2) ** 2);
  const layers = headings.map((heading) => ({
    ...heading,
    values: grid.map((row) => row.map((point) => point?.values[heading.name] ?? null)),
    best: bestOf(points, [...[heading, ...headings].map(scoreBy), central]),
  }));
  const own = source.given && pointAt(source.given);
  const { unmodelled, warnings, ...print } = source.smallPrint();
  const assumptions = worded(print.assumptions);
  if (source.given && !own) warnings.push("The host cannot stand where the scenario has it, so that is not compared.");
  if (enemies.length === 0) assumptions.push("There are no enemies on the table, so only the risk is mapped.");
  return {
    schemaVersion: 1,
    kind,
    scenario,
    step,
    x,
    y,
    layers,
    best: layers[0].best,
    ...(own && { given: own }),
    assumptions,
    unmodelled,
    warnings,
  };
}
