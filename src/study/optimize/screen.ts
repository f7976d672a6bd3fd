import { whyNotJoin } from "../../kinds/engagement/joining.js";
import { isOfType } from "../../rules/special/unit-types.js";
import { countModels } from "../../rules/unit.js";
import { weightedSum } from "../../stats/estimates.js";
import type { LibraryUpgrade } from "../../units/library/entries.js";
import { isIndependent } from "../matchups/as-played.js";
import type { Build, Builds } from "./builds.js";
import type { Choice, Scorer } from "./scoring.js";
import { fielded } from "./scoring.js";

/** A choice, with what the screening expects it to add to a list. More is better, whatever the goal's direction. */
export interface Rated extends Choice {
  worth: number;
}

const isFast = ({ unit }: Build): boolean => unit.models.every((group) => isOfType("fast", group));

/** An upgrade is bought only if it is ahead on rough trials, and then ahead by so many standard errors on fresh ones. */
const CLEAR = 1;

const best = <Item>(items: Item[], by: (item: Item) => number): Item | undefined =>
  items.toSorted((a, b) => by(b) - by(a))[0];

/** Finds what each unit is worth alone, and which of its upgrades repay their cost. */
export class Screening {
  /** The builds that have met the field. */
  readonly tried = new Set<Build>();
  /** For each unit, its sets of upgrades at the size that they were measured at. Those with no upgrades come first. */
  private readonly rated = new Map<Builds, Rated[]>();

  constructor(
    private readonly pool: Builds[],
    private readonly scorers: { rough: Scorer; fine: Scorer },
    private readonly sign: number,
  ) {}

  private async rate(choices: Choice[], scorer: Scorer): Promise<Rated[]> {
    for (const { build } of choices) this.tried.add(build);
    const gains = await scorer.gains(choices);
    return choices.map((choice, index) => ({ ...choice, worth: this.sign * gains[index].mean }));
  }

  /** An Independent Character in each squad that suits it best. Any other build stands alone. */
  private inSquads(build: Build): Choice[] {
    if (!isIndependent(build.unit)) return [{ build }];
    const squads = [...this.rated.values()]
      .flatMap(
        (each) =>
          best(
            each.filter((squad) => squad.build.upgrades.length === 0),
            perPoint,
          ) ?? [],
      )
      .filter(
        ({ build: { unit, of } }) =>
          countModels(unit) > 1 && of.codex === build.of.codex && !whyNotJoin(build.unit, unit),
      )
      .filter(({ build: squad }) => (isFast(build) || !isFast(squad)) && build.of.joining(build, squad));
    const paced = squads.filter((squad) => isFast(squad.build) === isFast(build));
    const hosts = (paced.length > 0 ? paced : squads).toSorted((a, b) => perPoint(b) - perPoint(a));
    // A list is sure to have Troops, and must have a locked squad.
    const likely = hosts.filter(({ build: { of } }) => of.locked || of.slot === "Troops");
    const chosen = [...new Set([hosts[0], likely[0]])].flatMap((host) => (host ? { build, host: host.build } : []));
    return chosen.length > 0 ? chosen : [{ build }];
  }

  /** Measures these builds of every unit: the squads first, so that characters can then join them. */
  async start(buildsOf: (builds: Builds) => Build[]): Promise<void> {
    const all = this.pool.flatMap(buildsOf);
    for (const characters of [false, true]) {
      const choices = all
        .filter(({ unit }) => isIndependent(unit) === characters)
        .flatMap((build) => this.inSquads(build));
      for (const each of await this.rate(choices, this.scorers.rough))
        this.rated.set(each.build.of, [...(this.rated.get(each.build.of) ?? []), each]);
    }
  }

  /** How far each choice is ahead of a base for its cost, in standard errors. */
  private async leads(base: Choice, choices: Choice[], scorer: Scorer): Promise<number[]> {
    const builds = [base, ...choices].map(fielded);
    for (const { build } of choices) this.tried.add(build);
    const [own, ...others] = (await scorer.totals(builds)).map((total, index) =>
      weightedSum([[this.sign / builds[index].points, total]]),
    );
    return others.map(({ mean, variance }) => (mean - own.mean) / (Math.sqrt(variance + own.variance) + 1e-9));
  }

  /** Tries one upgrade more or fewer than a unit's best build of the smallest size has, and then together all the changes that clearly help. */
  async climb(builds: Builds, passes: number): Promise<void> {
    const { rough, fine } = this.scorers;
    const known = this.rated.get(builds) ?? [];
    let base: Choice | undefined = best(
      known.filter(({ build }) => build.size === builds.sizes[0]),
      perPoint,
    );
    const hopeless = new Set<LibraryUpgrade>();
    for (let pass = 0; base && pass < passes; pass++) {
      const from: Choice = base;
      const choiceOf = (chosen: LibraryUpgrade[]): Choice[] => {
        const build = builds.build(from.build.size, chosen);
        if (!build) return [];
        // A mount changes which squads a character can join, and a chariot joins none.
        const isAlike =
          isFast(build) === isFast(from.build) && isIndependent(build.unit) === isIndependent(from.build.unit);
        return isAlike ? [{ build, host: from.host }] : this.inSquads(build).slice(0, 1);
      };
      const tries = builds
        .changesTo(from.build)
        .filter(({ upgrade }) => !hopeless.has(upgrade))
        .flatMap((change) =>
          choiceOf(builds.changed(from.build.upgrades, change)).map((choice) => ({ change, choice })),
        );
      const first = await this.leads(
        from,
        tries.map(({ choice }) => choice),
        rough,
      );
      const hopeful = tries.filter((_, index) => first[index] > 0);
      for (const { change } of tries.filter((each) => !hopeful.includes(each))) hopeless.add(change.upgrade);
      if (hopeful.length === 0) return;
      const second = await this.leads(
        from,
        hopeful.map(({ choice }) => choice),
        fine,
      );
      const helpful = [...hopeful.keys()]
        .filter((index) => second[index] > CLEAR)
        .sort((a, b) => second[b] - second[a]);
      const steps: Choice[] = [];
      let chosen = from.build.upgrades;
      for (const { change } of helpful.map((index) => hopeful[index])) {
        const next = builds.changed(chosen, change);
        const undoes = chosen.some((upgrade) => !from.build.upgrades.includes(upgrade) && !next.includes(upgrade));
        const [step] = undoes ? [] : choiceOf(next);
        if (!step) continue;
        steps.push(step);
        chosen = next;
      }
      if (steps.length === 0) return;
      const together = await this.leads(from, steps, fine);
      const kept = steps.filter((_, index) => together[index] > 0);
      known.push(...(await this.rate(kept, fine)));
      base = best(kept, (step) => together[steps.indexOf(step)]);
    }
  }

  /** Every set of upgrades that was kept, at every size. A size that was not measured is judged by those that were. */
  choices(): Rated[] {
    return [...this.rated].flatMap(([builds, known]) => {
      if (builds.sizes.length === 1) return known;
      const bare = known.filter(({ build }) => build.upgrades.length === 0);
      const [small, large] = [bare[0], bare[bare.length - 1]];
      const slope = (perPoint(large) - perPoint(small)) / (large.build.size - small.build.size || 1);
      return known
        .filter((each) => each === small || !bare.includes(each))
        .flatMap((kit) =>
          builds.sizes.flatMap((size) => {
            const build = builds.build(size, kit.build.upgrades);
            return build ? { build, worth: build.points * (perPoint(kit) + slope * (size - kit.build.size)) } : [];
          }),
        );
    });
  }

  /** Once every build has been measured: those that are better for their cost with each of their upgrades than without. */
  async allThatPay(): Promise<Rated[]> {
    const all = [...this.rated.values()].flat();
    const byId = new Map(all.map((each) => [`${each.build.id} ${each.host?.id}`, each]));
    const pays = (each: Rated): boolean => {
      const { of, size, upgrades } = each.build;
      return upgrades.every((upgrade) => {
        const isNeeded = upgrades.some(({ requires }) => requires === upgrade.name);
        const without = byId.get(
          `${of.build(size, of.changed(upgrades, { upgrade, adds: false }))?.id} ${each.host?.id}`,
        );
        return isNeeded || !without || perPoint(each) > perPoint(without);
      });
    };
    return this.rate(all.filter(pays), this.scorers.fine);
  }
}

export const perPoint = ({ worth, build }: Rated): number => worth / build.points;
