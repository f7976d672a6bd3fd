import { defaulted, fields, optional, required } from "../input/forms/fields.js";
import { type Form, refined } from "../input/forms/form.js";
import { list, numbers } from "../input/forms/lists.js";
import { choice, inches, whole } from "../input/forms/scalars.js";
import type { InputPath } from "../input/input-path.js";
import { LIMITS } from "../input/limits.js";
import type { PlacedModel, Position, TableFields, Terrain } from "../rules/table.js";
import { DEFAULT_BASE } from "../rules/unit.js";
import { rules } from "../units/rule-names.js";
import { base } from "../units/values.js";

const coordinate = inches(-LIMITS.tableInches, LIMITS.tableInches);
const length = inches(0.01, LIMITS.tableInches);
const tableSide = inches(1, LIMITS.tableInches);

export const position: Form<Position> = numbers(["x", coordinate], ["y", coordinate]);

const table = fields(
  "the table",
  { width: defaulted(tableSide, 72, "Inches along x."), depth: defaulted(tableSide, 48, "Inches along y.") },
  {
    shorthand(text) {
      const [, width, depth] = /^([^x×]+)[x×]([^x×]+)$/i.exec(text) ?? [];
      // 6x4 is in feet.
      return width && Number.parseFloat(width) > 12 ? { width, depth } : undefined;
    },
    example: "its size in inches, such as {width: 72, depth: 48}",
  },
);

const terrain: Form<Terrain> = refined(
  fields(
    "a piece of terrain",
    {
      type: required(
        choice(["impassable", "difficult"], { impassible: "impassable" }),
        "Either impassable or difficult.",
      ),
      rect: optional(
        numbers(["x", coordinate], ["y", coordinate], ["width", length], ["depth", length]),
        "[x, y, width, depth], from its low corner.",
      ),
      circle: optional(numbers(["x", coordinate], ["y", coordinate], ["radius", length]), "[x, y, radius]."),
    },
    { aliases: { rectangle: "rect" } },
  ),
  (piece, place) => {
    if (place.failed) return undefined;
    if (!piece.rect !== !piece.circle) return piece as Terrain;
    return place.error("a piece of terrain needs one shape: rect: [x, y, width, depth] or circle: [x, y, radius]");
  },
);

const at = required(position, "The centre of its base, as [x, y] in inches.");
const BASE_AND_RULES = {
  base: defaulted(base, DEFAULT_BASE, "The diameter of its base."),
  rules: defaulted(rules, [], "Its special rules, such as Icon of Chaos and Daemon of Khorne."),
};

export const placedModel: Form<PlacedModel> = fields("a placed model", { at, ...BASE_AND_RULES });

const placedLine: Form<PlacedModel> = refined(
  fields(
    "a placed model",
    {
      at,
      to: optional(position, "The far end of a line of models."),
      models: optional(whole(1, LIMITS.placedModels), "How many models stand evenly spaced from `at` to `to`."),
      ...BASE_AND_RULES,
    },
    { aliases: { from: "at", count: "models" } },
  ),
  (line, place) => {
    if (place.failed || place.draft) return line;
    if (line.to && line.models === undefined) {
      place.at("to").error(`"to" needs "models", the number of models in the line`, true);
    } else if (!line.to && (line.models ?? 1) > 1) {
      place.at("models").error(`several models need "to", the far end of their line`, true);
    } else if (line.to && line.models === 1) place.at("to").warning(`a line of one model stands at "at" alone`);
    return line;
  },
);

const placed = list(placedLine, { max: LIMITS.placedModels });

export const TABLE_FIELDS = {
  table: defaulted(table, {}, "The table's size in inches."),
  terrain: defaulted(list(terrain, { max: LIMITS.terrainPieces }), [], "Impassable and difficult terrain."),
  enemies: defaulted(placed, [], "Enemy models on the table."),
  friends: defaulted(placed, [], "Friendly models on the table."),
};

export function checkOnTable(
  point: Position | undefined,
  size: TableFields["table"] | undefined,
  place: InputPath,
): void {
  if (!point || !size) return;
  const [x, y] = point;
  if (x >= 0 && x <= size.width && y >= 0 && y <= size.depth) return;
  place.error(`[${x}, ${y}] is off the table. Keep x from 0 to ${size.width} and y from 0 to ${size.depth}`);
}

function boundsOf(piece: Terrain): [x: number, y: number, width: number, depth: number] {
  if ("rect" in piece) return piece.rect;
  const [x, y, radius] = piece.circle;
  return [x - radius, y - radius, 2 * radius, 2 * radius];
}

/** Checks that what is placed is on the table, and that there is not too much of it. */
export function checkTable(values: Partial<TableFields>, place: InputPath): void {
  const size = values.table;
  let total = 0;
  for (const key of ["enemies", "friends"] as const) {
    for (const [index, line] of (values[key] ?? []).entries()) {
      checkOnTable(line.at, size, place.at(key, index, "at"));
      checkOnTable(line.to, size, place.at(key, index, "to"));
      const before = total;
      total += line.models ?? 1;
      if (before <= LIMITS.placedModels && total > LIMITS.placedModels) {
        place.at(key, index).error(`this takes the placed models past the limit of ${LIMITS.placedModels}`);
      }
    }
  }
  for (const [index, [x, y, width, depth]] of (values.terrain ?? []).map(boundsOf).entries()) {
    if (size && (x >= size.width || y >= size.depth || x + width <= 0 || y + depth <= 0)) {
      place.at("terrain", index).warning("this terrain is off the table, so it does nothing");
    }
  }
}
