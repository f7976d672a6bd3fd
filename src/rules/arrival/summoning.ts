import { lengthOf } from "../../geometry/direction.js";
import { type Census, type Offset, Survey } from "../../geometry/survey.js";
import { type PlacedModel, type Position, radiusOf, type TableFields } from "../table.js";
import { LAST_RING, slotsWithin } from "./formation.js";
import { BLOCKED, blocking, IN_REACH, within } from "./ground.js";
import { Scatter } from "./scatter.js";

export const MARKER_RADIUS = 2.5;
/** A 6" move and a 6" charge. */
const ASSAULT_REACH = 12;

/** A summoning's outcome holds the models lost, and whether the rest can assault. */
export const lostIn = (outcome: number): number => outcome >> 1;
export const canAssaultIn = (outcome: number): boolean => (outcome & 1) === 1;

/** Models with no free slot are destroyed. Policy: so are those beyond the marker's slots. */
export function judgeSummoning(census: Census, models: number): number {
  const lost = Math.max(0, models - census.count(LAST_RING, 0, BLOCKED));
  return 2 * lost + Math.min(1, census.count(LAST_RING, IN_REACH, BLOCKED));
}

export function markerSlots(radius: number): Offset[] {
  return slotsWithin(MARKER_RADIUS, radius);
}

/** The marker touches the host's base, on the side that faces a point. */
export function markerCentre([x, y]: Position, hostRadius: number, toward: Position): Position {
  const out = (hostRadius + MARKER_RADIUS) / lengthOf(toward[0] - x, toward[1] - y);
  return [x + (toward[0] - x) * out, y + (toward[1] - y) * out];
}

/** The scatter of the marker for a pack of this size and base radius. The host counts as a friendly base. */
export function summoningScatter(
  ground: TableFields & { host: PlacedModel; toward: Position },
  models: number,
  radius: number,
): Scatter {
  const { host, toward, friends, enemies } = ground;
  const blocked = blocking({ ...ground, friends: [...friends, host] }, radius);
  const survey = new Survey(markerSlots(radius), [blocked, [], within(ASSAULT_REACH, enemies, radius)]);
  const centre = markerCentre(host.at, radiusOf(host.base), toward);
  return new Scatter(centre, "2D6", survey, (census) => judgeSummoning(census, models));
}
