import type { Unit } from "../../rules/unit.js";
import type { LibraryUpgrade } from "../../units/library/entries.js";
import { findEntry } from "../../units/library/find.js";
import type { UnitFields } from "../../units/schema.js";
import type { Entrant } from "../matchups/entrant.js";
import type { EntrantFactory } from "../matchups/entrant-factory.js";
import type { UnitEntry } from "../matchups/entries.js";

/** One unit at one size, with one set of upgrades. */
export interface Build {
  /** The same for equal builds, wherever they come from. */
  key: string;
  points: number;
  unit: Unit;
  /** As a scenario would write it. */
  fields: UnitFields;
  size: number;
  /** Those that the search chose. */
  upgrades: LibraryUpgrade[];
}

/** The legal builds of one entry. What the entry states, its size or its upgrades, stays as it is. */
export class Builds {
  readonly name: string;
  /** A lone character, of which a list has one at most. */
  readonly single: boolean;
  private readonly upgrades: LibraryUpgrade[];
  private readonly joined: number;
  private readonly sizes: number[];
  private readonly made = new Map<string, Build | undefined>();

  constructor(
    private readonly entry: UnitEntry,
    entrant: Entrant,
    private readonly factory: EntrantFactory,
    private readonly budget: number,
  ) {
    const { fields } = entry;
    const { smallest, largest } = entrant;
    const { name, models } = factory.build(entry).unit as Unit;
    const { edition } = factory;
    const builtIn = fields.unit !== undefined && !fields.roster && !entry.sources?.catalogues?.has(fields.unit);
    const found = builtIn ? findEntry(fields.unit as string, edition) : "";
    const open =
      typeof found !== "string" &&
      !fields.upgrades &&
      fields.points === undefined &&
      fields.pointsPerModel === undefined;
    this.name = name;
    this.joined = factory.joined(entry);
    this.single = largest === 1 && models[0].character;
    // Free options, such as Warlord Traits, would fill the top places with twins of one list.
    this.upgrades = open
      ? found.upgrades.filter(
          ({ points, editions, tier, artefact }) =>
            points > 0 && !tier && !artefact && (editions?.includes(edition) ?? true),
        )
      : [];
    this.sizes = Array.from({ length: largest - smallest + 1 }, (_, index) => smallest + index);
  }

  /** Nothing, if it is illegal or too dear. */
  private build(size: number, chosen: LibraryUpgrade[]): Build | undefined {
    const upgrades = this.upgrades.filter((upgrade) => chosen.includes(upgrade));
    const id = [size, ...upgrades.map(({ name }) => name)].join();
    if (this.made.has(id) || !this.sizes.includes(size)) return this.made.get(id);
    const fields: UnitFields = {
      ...this.entry.fields,
      ...(this.sizes.length > 1 && {
        models: size - this.joined + upgrades.filter(({ extraModel }) => extraModel).length,
      }),
      ...(upgrades.length > 0 && { upgrades: upgrades.map(({ name }) => ({ name })) }),
    };
    const { unit } = this.factory.build(this.entry, fields);
    const points = unit?.points ?? 0;
    const build =
      unit && points > 0 && points <= this.budget
        ? { key: JSON.stringify(unit), points, unit, fields, size, upgrades }
        : undefined;
    this.made.set(id, build);
    return build;
  }

  /** With an upgrade added, along with what it needs and in place of its rivals; or else with it removed. */
  private toggled(chosen: LibraryUpgrade[], upgrade: LibraryUpgrade): LibraryUpgrade[] {
    if (chosen.includes(upgrade)) return chosen.filter((other) => other !== upgrade && other.requires !== upgrade.name);
    const needed = this.upgrades.filter(({ name }) => name === upgrade.requires);
    return [...chosen.filter(({ name }) => !upgrade.excludes.includes(name)), ...needed, upgrade];
  }

  /** One model or one upgrade away. */
  neighbours({ size, upgrades }: Pick<Build, "size" | "upgrades">): Build[] {
    return [
      ...[size - 1, size + 1].map((other) => this.build(other, upgrades)),
      ...this.upgrades.map((upgrade) => this.build(size, this.toggled(upgrades, upgrade))),
    ].filter((build) => build !== undefined);
  }

  /** Where a search starts: the smallest, middle and largest sizes that fit, and the smallest with each upgrade. */
  starters(): Build[] {
    const bare = this.sizes.flatMap((size) => this.build(size, []) ?? []);
    const spread = [bare[0], bare[Math.floor(bare.length / 2)], bare[bare.length - 1]];
    const upgraded = this.upgrades.map((upgrade) => this.build(this.sizes[0], this.toggled([], upgrade)));
    return [...new Set([...spread, ...upgraded])].filter((build) => build !== undefined);
  }

  all(): Build[] {
    const found = new Set(this.starters());
    // A Set's iterator reaches what is added meanwhile.
    for (const build of found) for (const neighbour of this.neighbours(build)) found.add(neighbour);
    return [...found];
  }
}
