import * as z from "zod";
import { defaulted, fields, optional, type Values } from "../../input/forms/fields.js";
import { type Form, isRecord, textOf } from "../../input/forms/form.js";
import { list } from "../../input/forms/lists.js";
import { choice, words, yesOrNo } from "../../input/forms/scalars.js";
import { fold } from "../../input/names.js";
import { ORDERS, RESERVES } from "../../rules/engagement/orders.js";
import type { PlacedModel } from "../../rules/table.js";
import { type UnitFields, unit, unitWith } from "../../units/schema.js";
import { base } from "../../units/values.js";
import { placedModel, position } from "../table-fields.js";

const transport = fields(
  "a transport",
  {
    base: defaulted(base, "127mm", "The diameter of the space that it takes, 127mm by default."),
    guidance: defaulted(yesOrNo, false, "Whether its scatter stops short of obstacles, as a drop pod's does."),
  },
  {
    shorthand: (text) => (fold(text) === "droppod" ? { guidance: true } : undefined),
    example: "drop pod, or {base: 127mm, guidance: true}",
  },
);

const isPoint = (typed: unknown): boolean =>
  Array.isArray(typed) && typed.length === 2 && typed.every((part) => /^-?[\d.]+"?$/.test(textOf(part) ?? ""));

/** A bare `[x, y]` is a model that stands there. */
const placed = (typed: unknown): unknown => (isPoint(typed) ? { at: typed } : typed);

const host: Form<string | PlacedModel> = {
  schema: () => z.union([words.schema(), placedModel.schema()]),
  read: (typed, place) => (isRecord(placed(typed)) ? placedModel : words).read(placed(typed), place),
};

const hostList = list(host);
const hosts: typeof hostList = { ...hostList, read: (typed, place) => hostList.read(placed(typed), place) };

const arrive = fields(
  "arrive",
  {
    aim: optional(position, "Deep Strike: where the first model is aimed, as [x, y]."),
    transport: optional(transport, "Deep Strike: what the unit comes down in."),
    follows: optional(yesOrNo, "Deep Strike: whether the aim moves to near its target as it arrives."),
    host: optional(hosts, "Summoning: the names of host units, or placed models such as {at: [36, 12]}."),
    toward: optional(position, "Summoning: the marker goes on the side of the host that faces this point."),
  },
  {
    aliases: { hosts: "host" },
    example: "{aim: [x, y]} for Deep Strike, or {host: NAME, toward: [x, y]} for Summoning",
  },
);

const PLACING = {
  at: optional(position, "Where the unit's centre starts, as [x, y]. With no place given, it is deployed for you."),
  to: optional(position, "With at, the far end of a line of its models."),
  arrive: optional(arrive, "How the unit comes from reserve."),
  reserve: optional(
    choice(RESERVES, { true: "edge", yes: "edge", flank: "outflank", outflanking: "outflank" }),
    "It moves on from reserve: at its own table edge, or with outflank at a side edge.",
  ),
  inside: optional(words, "The name of the transport that it starts in."),
  joins: optional(
    words,
    "The unit that an Independent Character joins, or none. By default a suitable one, if it has no place.",
  ),
  redeployed: optional(
    yesOrNo,
    "Whether it used Scout or Infiltrate to reach its place, and so cannot charge in turn 1.",
  ),
  target: optional(
    words,
    "An enemy unit's name, or best (the default), nearest, first, weakest, strongest or dearest.",
  ),
  orders: optional(
    choice(ORDERS, { charge: "assault", advance: "assault", stand: "hold" }),
    "assault, shoot or hold. By default, whichever suits what it can do to this enemy.",
  ),
  conjure: optional(
    unit,
    "The unit that its psyker tries to conjure each turn. It then knows that power, in place of one roll.",
  ),
};

export type DeployedFields = UnitFields & Values<typeof PLACING>;

export const deployedUnit: Form<DeployedFields> = unitWith(PLACING);
