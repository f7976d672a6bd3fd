import { HAIR } from "../../rules/arrival/formation.js";
import { overlapping } from "../../rules/arrival/ground.js";
import { markerSlots } from "../../rules/arrival/summoning.js";
import type { Battlefield } from "../../rules/engagement/battlefield.js";
import type { Footprint } from "../../rules/engagement/footprint.js";
import { type PlacedModel, radiusOf } from "../../rules/table.js";
import { counted } from "../../rules/words.js";
import type { Sentence } from "../small-print.js";

export const DEFAULT_COVER = "5+";

function overhangs({ x, y, dx, dy, count, radius }: Footprint, { options: { table } }: Battlefield): boolean {
  const outside = (at: number, size: number): boolean => at < radius - HAIR || at > size - radius + HAIR;
  return Array.from({ length: count }).some(
    (_, i) => outside(x + dx[i], table.width) || outside(y + dy[i], table.depth),
  );
}

/** What may not be as its writer meant. The field must be as a game starts. */
export function warningsOf(field: Battlefield): Sentence[] {
  const { terrain, cover } = field.options;
  const placed = field.pieces.filter(({ listed }) => listed?.at);
  const summoned = field.pieces.filter(({ listed }) => listed?.arrive && "host" in listed.arrive);
  return [
    ...placed.flatMap(({ name, unit, footprint }, index) => {
      const friend = placed
        .slice(0, index)
        .find((other) => other.unit.side === unit.side && other.footprint.gapTo(footprint) < -HAIR);
      return [
        overhangs(footprint, field) && `${name} starts partly off the table. Move it in from the edge.`,
        friend && `${name} starts on top of ${friend.name}. Move them apart.`,
      ];
    }),
    ...summoned.map(({ name, unit, footprint }) => {
      const room = markerSlots(footprint.radius).length;
      return unit.now.models > room && `The marker holds ${counted(room, "base")} of ${name}, so the rest are lost.`;
    }),
    ...summoned.map(({ name, listed }) => {
      const hosts = listed?.arrive && "host" in listed.arrive ? listed.arrive.host : [];
      const isInside = ({ at, base }: PlacedModel): boolean =>
        overlapping(terrain, "impassable", radiusOf(base)).some((zone) => zone.covers(...at));
      return (
        hosts.some((host) => typeof host !== "string" && isInside(host)) &&
        `A host of ${name} stands in impassable terrain. Move it clear.`
      );
    }),
    cover !== DEFAULT_COVER &&
      !terrain.some(({ type }) => type === "difficult") &&
      "cover has no effect, as only difficult terrain gives it and the table has none.",
  ];
}
