import { lengthOf } from "../../geometry/direction.js";
import { type Census, type Offset, Survey } from "../../geometry/survey.js";
import { type PlacedModel, type Position, radiusOf, type TableFields } from "../table.js";
import { LAST_RING, slotsWithin } from "./formation.js";
import { BLOCKED, blocking, IN_REACH, onTopOf, within } from "./ground.js";
import { Scatter } from "./scatter.js";

export const MARKER_RADIUS = 2.5;
/** A 6" move and a 6" charge. */
export const ASSAULT_REACH = 12;

/** A summoning's outcome holds the models lost, and whether the rest can assault. */
export const lostIn = (outcome: number): number => outcome >> 1;
export const canAssaultIn = (outcome: number): boolean => (outcome & 1) === 1;

/** Models with no free slot are destroyed. Policy: so are those beyond the marker's slots. */
function judgeSummoning(census: Census, models: number): number {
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

/** The scatter of the marker from any host, for a pack of this size and base radius. The host counts as a friendly base. */
export function summoningScatter(
  ground: TableFields,
  models: number,
  radius: number,
): (host: PlacedModel, toward: Position) => Scatter {
  const slots = markerSlots(radius);
  const blocked = blocking(ground, radius);
  const inReach = within(ASSAULT_REACH, ground.enemies, radius);
  const judge = (census: Census): number => judgeSummoning(census, models);
  return (host, toward) => {
    const survey = new Survey(slots, [blocked.concat(onTopOf([host], radius)), [], inReach]);
    return new Scatter(markerCentre(host.at, radiusOf(host.base), toward), "2D6", survey, judge);
  };
}
