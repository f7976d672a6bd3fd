/** A unit while its lines are being read. It may still be one of several. */
import type { Slot } from "../../rules/unit.js";
import type { ListUnit } from "../list.js";
import type { Details, Entry, Option } from "./entries.js";
import type { Line, Span } from "./findings.js";
import { type Item, namesIn } from "./vocabulary.js";

/** An upgrade that was typed. */
export interface Wanted {
  item: Item;
  line: Line;
  count?: number;
  cost?: number;
  on?: string;
  /** It follows a reward with no comma, as what that roll is swapped for. */
  explains?: boolean;
}

export interface Draft {
  line: Line;
  item: Item;
  entries: Entry[];
  /** The numbers beside its name that are no costs, and the size that a list of its models gives. */
  numbers: Item[];
  size?: number;
  costs: number[];
  /** Of the models that are added to its smallest size, where they are priced apart. */
  modelsCost?: number;
  wanted: Wanted[];
  god?: Item;
  /** Its leader, or another model, is listed apart from the rank and file. */
  itemised?: boolean;
  /** The unit that it is "the same as". */
  like?: Draft;
  /** A transport's squad. */
  owner?: Draft;
  /** Words that are left out if the unit's cost shows that they bought nothing. */
  loose: { line: Line; span: Span }[];
  heading?: Slot;
  labels: Pick<ListUnit, "detachment" | "formation" | "warlord">;
}

export const detailsOf = ({ entries }: Pick<Draft, "entries">): Details[] => entries.map((entry) => entry.details());

/** The upgrades of a unit that some words could be. */
export function optionsIn(item: Item, { options, masteryLevel }: Details): Option[] {
  const called = (name: string): Option[] => options.filter((option) => [option.name, option.twin].includes(name));
  const extra = /^plus(\d)$/.exec(item.words.join())?.[1];
  if (extra) return called(`Mastery Level ${masteryLevel + Number(extra)}`);
  return [...new Set(namesIn(item, "upgrade", (name) => called(name).length > 0).flatMap(called))];
}

export const optionsFor = (item: Item, draft: Draft): Option[] =>
  detailsOf(draft).flatMap((details) => optionsIn(item, details));

/** Whether a unit has this without buying it. Horrors have whatever Mastery Level their number gives. */
export function alwaysHas(item: Item, { gear, masteryLevel }: Details): boolean {
  const level = Number(/^ml(\d)$/.exec(item.words.join())?.[1]);
  const isBrotherhood = gear.some((name) => name.startsWith("Brotherhood"));
  if (level) return level === masteryLevel || isBrotherhood;
  if (item.words.join() === "psyker") return masteryLevel > 0 || isBrotherhood;
  return namesIn(item, "gear", (name) => gear.includes(name)).length > 0;
}

/** A number with no sign is a cost if it is too large for a size, and not far too small for a cost. */
export function isCost({ value = 0, use }: Item, draft: Draft): boolean {
  if (use) return use === "cost";
  return detailsOf(draft).some(({ maxModels, points }) => value > maxModels && value >= Math.min(points * 0.6, 40));
}
