import { InputError, type Problem } from "../../input/problem.js";
import type { CombatScenario, Scenario } from "../../kinds/scenario.js";
import type { EditionNumber } from "../../rules/editions.js";
import { countModels, type Unit } from "../../rules/unit.js";
import { resolveScenario } from "../../scenario/resolve.js";
import { findEntry } from "../../units/library/find.js";
import type { UnitFields } from "../../units/schema.js";
import { type StudyContext, untaken } from "../context.js";
import { fightsInMelee, squadFor, USUAL_UPGRADES } from "./as-played.js";
import { Entrant } from "./entrant.js";
import type { UnitEntry } from "./entries.js";

/** A unit with no upper limit is fielded in units of this size. */
const LARGEST = 64;

/** Takes a side's place in a scenario that must be whole to be resolved. */
export const STAND_IN = {
  name: "Unit",
  points: 10,
  models: 1,
  profile: { ws: 3, bs: 3, s: 3, t: 3, w: 1, i: 3, a: 1, ld: 7 },
};

export interface Opponent {
  entrant: Entrant;
  /** Those of a field add up to 1. */
  weight: number;
}

/** Turns a study's entries into entrants, each with a name of its own. */
export class EntrantFactory {
  private readonly names = new Set<string>();
  private readonly known = new Map<string, Entrant>();
  /** The usual upgrades that each entrant was given. */
  private readonly upgraded = new Map<Entrant, string[]>();
  /** The units of groups that were left out of a combat, since they strike no blows. */
  readonly bystanders = new Set<string>();

  constructor(
    private readonly context: StudyContext,
    readonly edition: EditionNumber,
    private readonly kind: Scenario["kind"],
  ) {}

  /** An entry's unit with some fields changed, unless it has errors; and its problems with paths from the unit. */
  build(
    { fields, sources }: UnitEntry,
    changes: UnitFields = {},
  ): { unit?: Unit; errors: Problem[]; warnings: Problem[] } {
    const warnings: Problem[] = [];
    const own = (problems: readonly Problem[]): Problem[] =>
      problems.flatMap(({ message, path = [] }) => (path[0] === "defender" ? [] : [{ message, path: path.slice(2) }]));
    const data = { kind: "combat", edition: this.edition, attacker: [{ ...fields, ...changes }], defender: [STAND_IN] };
    try {
      const options = { sources, onWarning: (problem: Problem) => warnings.push(problem) };
      return {
        unit: (resolveScenario(data, options) as CombatScenario).attacker[0],
        errors: [],
        warnings: own(warnings),
      };
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return { errors: own(error.problems), warnings: own(warnings) };
    }
  }

  /** How many of an entry's models are characters that have joined it. */
  joined(entry: UnitEntry): number {
    if (!entry.fields.joined) return 0;
    const [whole, alone] = [this.build(entry).unit, this.build(entry, { joined: [] }).unit];
    return whole && alone ? countModels(whole) - countModels(alone) : 0;
  }

  /** The unit with so many models of its own, if that is legal. */
  private legal(entry: UnitEntry, models: number): Unit | undefined {
    const { unit, warnings } = this.build(entry, { models });
    return warnings.some(({ path }) => path?.[0] === "models") ? undefined : unit;
  }

  /** On a table, an entry that says nothing of its upgrades or cost takes those of its usual upgrades that it is offered. */
  private asPlayed(entry: UnitEntry, plain: Unit): UnitEntry {
    const { unit, upgrades, roster, points, pointsPerModel, name: renamed } = entry.fields;
    if (unit === undefined || [upgrades, roster, points, pointsPerModel].some((field) => field !== undefined))
      return entry;
    const found = findEntry(renamed === undefined ? plain.name : unit, this.edition);
    const usual = (typeof found !== "string" && USUAL_UPGRADES[found.name]) || [];
    const taken: { name: string }[] = [];
    for (const name of usual) if (this.build(entry, { upgrades: [...taken, { name }] }).unit) taken.push({ name });
    return taken.length > 0 ? { ...entry, fields: { ...entry.fields, upgrades: taken } } : entry;
  }

  /**
   * An entry with a size has that size only. Any other has its legal sizes, which are found by trying them.
   * On a table it is fielded as a player would field it, unless it is wanted `bare`.
   */
  entrant(given: UnitEntry, bare = false): Entrant | undefined {
    const plain = this.build(given);
    const isPlayed = this.kind === "engagement" && !bare;
    const entry = isPlayed && plain.unit ? this.asPlayed(given, plain.unit) : given;
    const { fields, place, grouped } = entry;
    const { unit, errors, warnings } = entry === given ? plain : this.build(entry);
    if (unit && grouped && this.kind === "combat" && !fightsInMelee(unit)) {
      this.bystanders.add(unit.name);
      return undefined;
    }
    const title = unit?.name ?? fields.name ?? fields.unit;
    if (unit && !unit.points) errors.push({ message: `${title} has no cost. Give it "points" or "pointsPerModel"` });
    if (grouped && errors.length > 0) this.context.warn({ message: `${title} is left out: ${errors[0].message}` });
    else for (const { message, path = [] } of errors) place.at(...path).error(message);
    if (!unit || errors.length > 0) return undefined;
    for (const { message, path = [] } of warnings) {
      if (grouped) this.context.warn({ message });
      else place.at(...path).warning(message);
    }

    const fixed = fields.models !== undefined || fields.points !== undefined || fields.roster !== undefined;
    const key = JSON.stringify([unit, fixed, isPlayed]);
    if (this.known.has(key)) return this.known.get(key);
    const [smallest, joined] = [countModels(unit), this.joined(entry)];
    const squadFields = isPlayed ? squadFor(unit, this.edition) : undefined;
    const squad = squadFields && this.build({ fields: squadFields, place }).unit;
    let largest = smallest;
    for (
      let step = fixed || squad || !this.legal(entry, smallest + 1 - joined) ? 0 : LARGEST / 2;
      step >= 1;
      step /= 2
    ) {
      if (this.legal(entry, largest + step - joined)) largest += step;
    }
    const name = untaken(unit.name, this.names);
    const sized = (size: number): Unit => ({
      ...((size > smallest && this.legal(entry, size - joined)) || unit),
      name,
    });
    const entrant = new Entrant(name, smallest, largest, sized, squad);
    if (entry !== given)
      this.upgraded.set(
        entrant,
        (fields.upgrades ?? []).map((upgrade) => upgrade.name),
      );
    this.known.set(key, entrant);
    return entrant;
  }

  /** What was added to an entrant to field it, such as `Mastery Level 3; joins 16 Pink Horrors`. */
  additionsTo(entrant: Entrant): string | undefined {
    const upgrades = this.upgraded.get(entrant) ?? [];
    const { squad } = entrant;
    const copies = (name: string): number => upgrades.filter((other) => other === name).length;
    const parts = [
      [...new Set(upgrades)].map((name) => (copies(name) > 1 ? `${copies(name)}x ${name}` : name)).join(", "),
      squad && `${entrant.unit(1).capacity ? "carries" : "joins"} ${squad.name} (${countModels(squad)} models)`,
    ];
    return parts.filter(Boolean).join("; ") || undefined;
  }

  /** Each unit once, with the sum of its entries' weights. Throws `InputError`. */
  field(entries: UnitEntry[]): Opponent[] {
    const weights = new Map<Entrant, number>();
    for (const entry of entries) {
      const entrant = this.entrant(entry);
      if (entrant) weights.set(entrant, (weights.get(entrant) ?? 0) + (entry.weight ?? 1));
    }
    this.context.place.finish();
    if (weights.size === 0)
      entries[0].place.error("none of these units can be used, since none has a cost and a full profile");
    this.context.place.finish();
    const total = [...weights.values()].reduce((sum, weight) => sum + weight, 0);
    return [...weights].map(([entrant, weight]) => ({ entrant, weight: weight / total }));
  }
}
