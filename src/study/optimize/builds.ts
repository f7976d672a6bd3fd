import type { Slot, Unit } from "../../rules/unit.js";
import { sumBy } from "../../stats/sum.js";
import type { LibraryEntry, LibraryUpgrade } from "../../units/library/entries.js";
import { findEntry } from "../../units/library/find.js";
import type { UnitFields } from "../../units/schema.js";
import { codexOf } from "../matchups/as-played.js";
import type { Entrant } from "../matchups/entrant.js";
import type { EntrantFactory } from "../matchups/entrant-factory.js";
import type { UnitEntry } from "../matchups/entries.js";

/** One unit at one size, with one set of upgrades. */
export interface Build {
  /** The same for equal builds, wherever they come from. */
  key: string;
  /** A short name, which no other build of the study has. */
  id: string;
  of: Builds;
  points: number;
  unit: Unit;
  /** As a scenario would write it. */
  fields: UnitFields;
  size: number;
  /** Those that the search chose. A roll for a reward is here once for each that is bought. */
  upgrades: LibraryUpgrade[];
  /** An army may have each artefact only once. */
  artefact?: string;
}

/** One upgrade more, or one fewer. */
export interface Change {
  upgrade: LibraryUpgrade;
  adds: boolean;
}

const rewardsIn = (chosen: LibraryUpgrade[]): number => sumBy(chosen, ({ tier, points }) => (tier ? points : 0));

/** The legal builds of one entry. What the entry states, its size or its upgrades, stays as it is. */
export class Builds {
  readonly name: string;
  /** The library's entry for it, or for its twin in a catalogue. */
  readonly twin?: LibraryEntry;
  readonly slot?: Slot;
  readonly codex?: string;
  readonly isUnique: boolean;
  readonly sizes: number[];
  private readonly upgrades: LibraryUpgrade[];
  private readonly joined: number;
  private readonly plain: ReturnType<EntrantFactory["build"]>;
  private readonly made = new Map<string, Build | undefined>();

  constructor(
    readonly entry: UnitEntry,
    { smallest, largest }: Entrant,
    private readonly factory: EntrantFactory,
    private readonly budget: number,
    private readonly id: string,
    /** Every list has one of these. */
    readonly locked: boolean,
  ) {
    const { fields } = entry;
    const { edition } = factory;
    this.plain = factory.build(entry);
    const unit = this.plain.unit as Unit;
    const builtIn = fields.unit !== undefined && !fields.roster && !entry.sources?.catalogues?.has(fields.unit);
    const found = findEntry(builtIn ? (fields.unit as string) : unit.name, edition);
    this.twin = typeof found !== "string" && (builtIn || found.name === unit.name) ? found : undefined;
    this.name = unit.name;
    this.slot = unit.slot ?? this.twin?.slot;
    this.codex = codexOf(unit);
    this.isUnique = this.twin ? !!this.twin.unique : largest === 1 && unit.models[0].character;
    this.joined = factory.joined(entry);
    this.sizes = Array.from({ length: largest - smallest + 1 }, (_, index) => smallest + index);
    const open = builtIn && !fields.upgrades && fields.points === undefined && fields.pointsPerModel === undefined;
    // Free options would fill the top places with twins of one list.
    this.upgrades = (open ? (this.twin?.upgrades ?? []) : []).filter(
      ({ points, editions }) => points > 0 && (editions?.includes(edition) ?? true),
    );
  }

  /** Nothing, if it is illegal or too dear, or pays for a rule that is not modelled. */
  build(size: number, chosen: LibraryUpgrade[]): Build | undefined {
    const upgrades = chosen.toSorted((a, b) => this.upgrades.indexOf(a) - this.upgrades.indexOf(b));
    const id = [this.id, size, ...upgrades.map((upgrade) => this.upgrades.indexOf(upgrade))].join();
    if (this.made.has(id)) return this.made.get(id);
    const requests = [...new Set(upgrades)].map((upgrade) => {
      const count = upgrades.filter((other) => other === upgrade).length;
      return { name: upgrade.name, ...(count > 1 && { count }) };
    });
    const fields: UnitFields = {
      ...this.entry.fields,
      ...(this.sizes.length > 1 && {
        models: size - this.joined + upgrades.filter(({ extraModel }) => extraModel).length,
      }),
      ...(upgrades.length > 0 && { upgrades: requests }),
    };
    const { unit, warnings } = this.factory.build(this.entry, fields);
    const points = unit?.points ?? 0;
    const isSound =
      upgrades.length === 0 ||
      (warnings.length <= this.plain.warnings.length && unit?.unmodelled.length === this.plain.unit?.unmodelled.length);
    const artefact = this.twin?.upgrades.find(
      ({ artefact, name }) => artefact && fields.upgrades?.some((each) => each.name === name),
    );
    const build =
      unit && isSound && points > 0 && points <= this.budget
        ? { key: JSON.stringify(unit), id, of: this, points, unit, fields, size, upgrades, artefact: artefact?.name }
        : undefined;
    this.made.set(id, build);
    return build;
  }

  /** A character's build and a squad's as one unit. */
  joining(character: Build, squad: Build): Build | undefined {
    const { models: _, ...model } = character.fields;
    const fields = { ...squad.fields, joined: [model] };
    const id = `${character.id} in ${squad.id}`;
    if (!this.made.has(id)) {
      const { unit } = this.factory.build(squad.of.entry, fields);
      this.made.set(id, unit && { ...character, id, key: JSON.stringify(unit), points: unit.points ?? 0, unit });
    }
    return this.made.get(id);
  }

  /** An upgrade comes with what it needs, and takes the place of its rivals and of the rewards that no longer fit. */
  changed(chosen: LibraryUpgrade[], { upgrade, adds }: Change): LibraryUpgrade[] {
    if (!adds)
      return chosen.filter((other, index) => index !== chosen.indexOf(upgrade) && other.requires !== upgrade.name);
    const needed = this.upgrades.filter((other) => other.name === upgrade.requires && !chosen.includes(other));
    let kept = chosen.filter(({ name }) => !upgrade.excludes.includes(name));
    while (rewardsIn(kept) > 0 && rewardsIn([...kept, upgrade]) > (this.twin?.rewardBudget ?? 0)) {
      const rival = kept.findLastIndex(({ tier }) => tier === upgrade.tier);
      kept = kept.toSpliced(rival < 0 ? kept.findLastIndex(({ tier }) => tier) : rival, 1);
    }
    return [...kept, ...needed, upgrade];
  }

  changesTo({ upgrades: chosen }: Build): Change[] {
    return this.upgrades.flatMap((upgrade) => [
      ...(upgrade.rolled || !chosen.includes(upgrade) ? [{ upgrade, adds: true }] : []),
      ...(chosen.includes(upgrade) ? [{ upgrade, adds: false }] : []),
    ]);
  }

  /** With no upgrades, at the smallest and the largest size that the points allow. */
  bare(): Build[] {
    const fits = (size: number): boolean => this.build(size, []) !== undefined;
    const ends = new Set([this.sizes.find(fits), this.sizes.findLast(fits)]);
    return [...ends].flatMap((size) => (size && this.build(size, [])) || []);
  }

  /** At its smallest size, with these of its upgrades, if it can take any. */
  with(names: readonly string[]): Build | undefined {
    const chosen = names.flatMap((name) => this.upgrades.filter((upgrade) => upgrade.name === name));
    return chosen.length > 0 ? this.build(this.sizes[0], chosen) : undefined;
  }

  /** Every size with every set of upgrades that is allowed and within the points. They are counted without being built. */
  *choices(): Generator<[size: number, chosen: LibraryUpgrade[]]> {
    const { upgrades, twin } = this;
    function* sets(chosen: LibraryUpgrade[], from: number): Generator<LibraryUpgrade[]> {
      if (chosen.every(({ requires }) => !requires || chosen.some(({ name }) => name === requires))) yield chosen;
      for (let index = from; index < upgrades.length; index++) {
        const upgrade = upgrades[index];
        const more = [...chosen, upgrade];
        if (chosen.some(({ name }) => upgrade.excludes.includes(name)) || rewardsIn(more) > (twin?.rewardBudget ?? 0))
          continue;
        yield* sets(more, upgrade.rolled ? index : index + 1);
      }
    }
    const bare = this.sizes.flatMap((size) => this.build(size, []) ?? []);
    for (const chosen of sets([], 0)) {
      for (const { size, points } of bare) {
        if (points + sumBy(chosen, (upgrade) => upgrade.points * (upgrade.perModel ? size : 1)) <= this.budget)
          yield [size, chosen];
      }
    }
  }
}
