import { LIMITS } from "../input/limits.js";
import { buildArmy } from "../list/build.js";
import { faultsOf } from "../list/legal.js";
import type { ArmyList, ListUnit } from "../list/list.js";
import type { EditionNumber } from "../rules/editions.js";
import { countModels, type Unit } from "../rules/unit.js";
import { listed } from "../rules/words.js";
import { sumBy } from "../stats/sum.js";
import { costOf, entryOf } from "../study/armies/costs.js";
import { LIBRARY, type LibraryEntry } from "../units/library/entries.js";
import type { Army } from "../units/sources.js";
import { promiseOf, rest } from "./appraise.js";
import { applyEdit, type Edit, edited } from "./edits.js";
import type { Sort, Worth } from "./worth.js";

/** Changes that may help: a unit that is worth little makes way for more of what is worth most, or for a new unit. */

export interface Candidate {
  label: string;
  edit: Edit;
  units: Unit[];
}

export interface Evidence {
  army: Army;
  sorts: (Sort & Worth)[];
  /** The units that the enemies spend most on. */
  threats: Unit[];
  edition: EditionNumber;
}

/** So many of the least valuable sorts of unit are offered up, and a change spends at least this share of what it frees. */
const WEAKEST = 4;
const SPENDS = 0.85;
/** Before any game, units' values are taken to differ from what their deeds suggest by about this share of the army's mean. */
const SPREAD = 0.4;
const NEWCOMERS = 6;
/** The guide to a new unit is rough, so only this share of its promised lead is believed. */
const BELIEVED = 0.5;

/** A roster has no requests, so they are made from its units' names, which is enough to check its slots. */
const listOf = ({ list, units }: Army): ArmyList =>
  list ?? { units: units.map((unit) => ({ unit: unit.name, models: countModels(unit), slot: unit.slot })) };

const phraseOf = (name: string, models = 1): string => (models > 1 ? `${models} ${name}` : name);

/** Each sort's worth for a point. A noisy measure is drawn toward what the unit's harm suggests. */
function likelyValues(sorts: Evidence["sorts"]): number[] {
  const total = (of: (sort: Sort & Worth) => number): number => sumBy(sorts, (sort) => sort.indexes.length * of(sort));
  const points = total(({ unit }) => unit.points ?? 0);
  const mean = Math.max(0.25, total(({ worth }) => worth?.value ?? 0) / points);
  const usualHarm =
    Math.max(
      1,
      total(({ deeds }) => deeds?.dealt ?? 0),
    ) / points;
  return sorts.map(({ unit: { points = 1 }, value, deeds }) => {
    const prior = deeds ? (mean * (1 + deeds.dealt / points / usualHarm)) / 2 : mean;
    if (!value) return prior;
    const error = (value.high - value.low) / 400;
    const trust = 1 / (1 + (error / (SPREAD * mean)) ** 2);
    return prior + trust * (value.value / 100 - prior);
  });
}

/** The largest legal unit of a request's sort that the points buy. */
function largest(request: ListUnit, points: number): ListUnit | undefined {
  const { minModels = 1, maxModels = 0 } = entryOf(request) ?? {};
  const sizes = Array.from({ length: maxModels - minModels + 1 }, (_, index) => ({
    ...request,
    models: maxModels - index,
  }));
  return costOf({ ...request, models: minModels }) <= points ? sizes.find((each) => costOf(each) <= points) : undefined;
}

/** `values` is the worth that the models added to squads are likely to bring. */
type Plan = Omit<Candidate, "units"> & { values: number };

class Planner {
  readonly list: ArmyList;
  readonly values: number[];
  private readonly faults: string[];

  constructor(private readonly evidence: Evidence) {
    const { army, sorts, edition } = evidence;
    const values = likelyValues(sorts);
    this.list = listOf(army);
    this.values = army.units.map((_, index) => values[sorts.findIndex(({ indexes }) => indexes.includes(index))]);
    this.faults = faultsOf(this.list, { edition });
  }

  private pointsAt(index: number): number {
    return this.evidence.army.units[index].points ?? 0;
  }

  /** The units that the library makes just as they are, from their requests. Only those can be copied or enlarged. */
  get known(): number[] {
    const { units } = this.list;
    return [...units.keys()].filter((index) => costOf(units[index]) === this.pointsAt(index));
  }

  /** A change may leave a fault as it was, or mend it, and may add none. */
  private isLegal(edit: Edit): boolean {
    const list = applyEdit(this.list, edit);
    const faults = faultsOf(list, { edition: this.evidence.edition });
    return list.units.length <= LIMITS.deployedPerSide && faults.every((fault) => this.faults.includes(fault));
  }

  /** Drops a unit, buys `wanted` if it is given, and spends the rest on models for the most valuable squads. */
  plan(dropped: number, wanted?: ListUnit): Plan | undefined {
    const { units } = this.list;
    const { detachment, formation } = units[dropped];
    const freed = this.pointsAt(dropped);
    const bought = wanted && largest({ ...wanted, warlord: undefined, detachment, formation }, freed);
    if (wanted && (!bought || bought.unit === units[dropped].unit)) return undefined;
    const edit: Edit = { remove: [], add: [] };
    const growths = new Map<string, string[]>();
    let [left, values] = [freed - (bought ? costOf(bought) : 0), 0];
    for (const index of this.known.filter((each) => each !== dropped).sort((a, b) => this.values[b] - this.values[a])) {
      const grown = largest(units[index], this.pointsAt(index) + left);
      const more = (grown?.models ?? 0) - countModels(this.evidence.army.units[index]);
      if (!grown || more <= 0) continue;
      const spent = costOf(grown) - this.pointsAt(index);
      [left, values] = [left - spent, values + spent * this.values[index]];
      edit.remove.push(index);
      edit.add.push(grown);
      const sizes = `from ${(grown.models ?? 0) - more} to ${grown.models}`;
      growths.set(grown.unit, [...(growths.get(grown.unit) ?? []), sizes]);
    }
    edit.remove.push(dropped);
    if (bought) edit.add.push(bought);
    if (left > (1 - SPENDS) * freed || !this.isLegal(edit)) return undefined;
    const gone = this.evidence.army.units[dropped];
    const old = phraseOf(gone.name, countModels(gone));
    const swap = bought ? `Swap ${old} for ${phraseOf(bought.unit, bought.models)}` : `Drop ${old}`;
    const enlarged = [...growths].map(([name, sizes]) =>
      sizes.length > 1 ? `${sizes.length} units of ${name} (${[...new Set(sizes)].join(", ")})` : `${name} ${sizes[0]}`,
    );
    return { label: enlarged.length > 0 ? `${swap}, and enlarge ${listed(enlarged)}` : swap, edit, values };
  }
}

/** The library's units of the army's codex that it lacks, with how each promises beside the army's own. */
async function newcomers(
  { army, threats, edition }: Evidence,
  list: ArmyList,
  most: number,
): Promise<[ListUnit, number][]> {
  const own = list.units.flatMap((request) => entryOf(request) ?? []);
  const isKin = (entry: LibraryEntry): boolean =>
    own.some(({ daemon, faction }) => (daemon ? entry.daemon : entry.faction === faction));
  const priced = army.units.filter(({ points }) => points);
  const usual =
    sumBy(priced, (unit) => (unit.points ?? 0) * promiseOf(unit, threats, edition)) /
    sumBy(priced, ({ points = 0 }) => points);
  const rated: [ListUnit, number][] = [];
  for (const entry of LIBRARY.filter((each) => isKin(each) && !own.includes(each) && each.editions.includes(edition))) {
    const request = { unit: entry.name };
    if (costOf(request) > most) continue;
    await rest();
    const [unit] = buildArmy({ units: [request] }, { edition }).units;
    rated.push([request, promiseOf(unit, threats, edition) / usual]);
  }
  return rated.sort((a, b) => b[1] - a[1]).slice(0, NEWCOMERS);
}

function unitsAfter({ army, edition }: Evidence, edit: Edit): Unit[] {
  const { list, units } = army;
  const isWhole = list?.units.every((request, index) => costOf(request) === units[index].points);
  if (list && isWhole) return buildArmy(applyEdit(list, edit), { edition }).units;
  return edited(units, edit.remove, buildArmy({ units: edit.add }, { edition }).units);
}

/** The most promising legal changes. */
export async function candidatesFor(evidence: Evidence, count: number): Promise<Candidate[]> {
  const { army, sorts } = evidence;
  const planner = new Planner(evidence);
  const { list, values } = planner;
  const pointsAt = (index: number): number => army.units[index].points ?? 0;
  const priced = sorts.map(({ indexes }) => indexes[0]).filter(pointsAt);
  if (priced.length === 0) return [];
  const mean =
    sumBy([...values.keys()], (index) => values[index] * pointsAt(index) || 0) / sumBy([...values.keys()], pointsAt);
  const offers: [ListUnit | undefined, number][] = [
    [undefined, 0],
    ...planner.known
      .filter((index) => priced.includes(index))
      .map((index): [ListUnit, number] => [list.units[index], values[index]]),
    ...(await newcomers(evidence, list, Math.max(...priced.map(pointsAt)))).map(
      ([request, promise]): [ListUnit, number] => [request, mean * (1 + BELIEVED * (promise - 1))],
    ),
  ];
  const plans: (Plan & { dropped: number; wanted?: ListUnit; gain: number })[] = [];
  const shortfall = (index: number): number => (mean - values[index]) * pointsAt(index);
  let droppable = 0;
  for (const dropped of priced.toSorted((a, b) => shortfall(b) - shortfall(a))) {
    await rest();
    const own = offers.flatMap(([wanted, value]) => {
      const plan = planner.plan(dropped, wanted);
      const bought = wanted && plan ? value * costOf(plan.edit.add[plan.edit.add.length - 1]) : 0;
      return plan ? { ...plan, dropped, wanted, gain: plan.values + bought - values[dropped] * pointsAt(dropped) } : [];
    });
    plans.push(...own);
    if (own.length > 0 && ++droppable === WEAKEST) break;
  }
  const chosen: typeof plans = [];
  while (chosen.length < count && plans.length > 0) {
    // A change that repeats part of one already chosen would teach less.
    const appeal = (plan: (typeof plans)[number]): number =>
      plan.gain -
      (Math.abs(plan.gain) / 2) *
        chosen.filter((other) => other.dropped === plan.dropped || other.wanted === plan.wanted).length;
    chosen.push(...plans.sort((a, b) => appeal(b) - appeal(a)).splice(0, 1));
  }
  return chosen.map(({ label, edit }) => ({ label, edit, units: unitsAfter(evidence, edit) }));
}
