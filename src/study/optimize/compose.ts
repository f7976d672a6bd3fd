import { Stream } from "../../dice/stream.js";
import { LIMITS } from "../../input/limits.js";
import { sumBy } from "../../stats/sum.js";
import type { Layout, Section } from "./layouts.js";
import type { Choice } from "./scoring.js";
import { pointsIn } from "./scoring.js";
import type { Rated } from "./screen.js";

/** A choice in its place in a layout. */
export interface Placed extends Rated {
  section: Section;
}

export interface Composed {
  list: Placed[];
  merit: number;
}

export interface Terms {
  points: number;
  /** How many points a list may leave unspent, where any list leaves so few. */
  spare: number;
  copies: number;
  /** Whether all the units must be of one codex. */
  oneCodex: boolean;
  /** The full check of a list, which is too slow for every step of a search. */
  isLegal(list: Placed[]): boolean;
  /** What a list is judged by, from the sum of its choices' worth and its cost. */
  merit(worth: number, points: number): number;
}

/** This outweighs any worth. */
const FORBIDDEN = 1e9;
const PER_POINT_SHORT = 1e3;

export const keyOf = (list: readonly Choice[]): string =>
  list
    .map(({ build }) => build.key)
    .sort()
    .join();

/** How many of the limits that reach across sections a list breaks. */
function faultsIn(list: Placed[], { copies, oneCodex }: Terms): number {
  let faults = 0;
  for (let index = 0; index < list.length; index++) {
    const { build, host } = list[index];
    const { name, isUnique, locked, codex } = build.of;
    let [namesakes, squads, guests] = [0, 0, 0];
    for (let at = 0; at < list.length; at++) {
      const other = list[at];
      if (other.build.of.name === name) namesakes++;
      if (host && other.build.of.name === host.of.name) squads++;
      if (host && other.host?.of.name === host.of.name) guests++;
      if (at < index && build.artefact !== undefined && other.build.artefact === build.artefact) faults++;
    }
    if (!locked && namesakes > (isUnique ? 1 : copies)) faults++;
    if (guests > squads) faults++;
    if (oneCodex && codex !== list[0].build.of.codex) faults++;
  }
  return faults;
}

/** The cheapest list that has the locked units and fills each section, whatever other limits it breaks. */
function cheapest(layout: Layout, choices: Rated[]): Placed[] | undefined {
  const byCost = choices.toSorted((a, b) => a.build.points - b.build.points);
  const list: Placed[] = [];
  const countIn = (section: Section): number => list.filter((each) => each.section === section).length;
  for (const builds of new Set(choices.flatMap(({ build: { of } }) => (of.locked ? of : [])))) {
    const places = byCost
      .filter(({ build }) => build.of === builds)
      .flatMap((choice) =>
        layout.filter(({ accepts }) => accepts(choice.build)).map((section) => ({ ...choice, section })),
      );
    const place =
      places.find(({ section }) => countIn(section) < section.min) ??
      places.find(({ section }) => countIn(section) < section.max);
    if (!place) return undefined;
    list.push(place);
  }
  for (const section of layout) {
    const choice = byCost.find(({ build }) => !build.of.locked && section.accepts(build));
    while (choice && countIn(section) < section.min) list.push({ ...choice, section });
    if (countIn(section) < section.min) return undefined;
  }
  return list;
}

/**
 * The best lists that a random search of a layout meets, best first. Each step changes up to three units, and may be for the
 * worse by a margin that narrows to nothing, so that the search can leave a list that no single change improves.
 */
export function compose(
  layout: Layout,
  choices: Rated[],
  terms: Terms,
  search: { seed: string; steps: number; keep: number },
): Composed[] {
  let list = cheapest(layout, choices);
  if (!list || pointsIn(list) > terms.points) return [];
  const stream = new Stream().start(search.seed, 0);
  const below = (count: number): number => Math.floor(stream.fraction() * count);
  const any = <Item>(items: readonly Item[]): Item => items[below(items.length)];
  // A unit is drawn before one of its builds, so that a unit with many builds is not tried more often.
  const offers = new Map(
    layout.map((section) => {
      const own = choices.filter(({ build }) => section.accepts(build)).map((choice) => ({ ...choice, section }));
      const units = [...new Set(own.map(({ build }) => build.of))];
      const byUnit = new Map(units.map((of) => [of, own.filter(({ build }) => build.of === of)]));
      return [section, { byUnit, free: [...byUnit].flatMap(([{ locked }, each]) => (locked ? [] : [each])) }];
    }),
  );
  const edit = (edited: Placed[]): void => {
    const [at, way] = [below(edited.length), below(4)];
    const { section, build } = edited[at];
    const target = way === 0 ? any(layout) : section;
    const { byUnit, free } = offers.get(target) as NonNullable<ReturnType<typeof offers.get>>;
    const count = edited.reduce((total, each) => total + Number(each.section === target), 0);
    if (way === 0) {
      if (count < target.max && free.length > 0 && edited.length < LIMITS.deployedPerSide) edited.push(any(any(free)));
    } else if (way === 1 || build.of.locked) edited[at] = any(byUnit.get(build.of) as Placed[]);
    else if (way === 2 || count <= section.min) edited[at] = any(any(free));
    else edited.splice(at, 1);
  };
  const meritOf = (some: Placed[], points: number): number =>
    terms.merit(
      sumBy(some, ({ worth }) => worth),
      points,
    ) -
    PER_POINT_SHORT * Math.max(0, terms.points - terms.spare - points);

  const worths = choices.map(({ worth }) => terms.merit(worth, terms.points)).sort((a, b) => a - b);
  const widest = (worths[worths.length - 1] - worths[0]) / 4;
  const found: (Composed & { key: string })[] = [];
  let current = Number.NEGATIVE_INFINITY;
  for (let step = 0; step < search.steps; step++) {
    const next: Placed[] = [...list];
    for (let edits = step === 0 ? 0 : 1 + below(3); edits > 0; edits--) edit(next);
    const points = sumBy(next, ({ build }) => build.points);
    if (points > terms.points + 1e-6) continue;
    const merit = meritOf(next, points);
    const left = 1 - step / search.steps;
    const [floor, bar] = [current - widest * left * left, found[search.keep - 1]?.merit ?? Number.NEGATIVE_INFINITY];
    if (merit < floor && merit <= bar) continue;
    const faults = faultsIn(next, terms);
    if (merit - faults * FORBIDDEN >= floor) [list, current] = [next, merit - faults * FORBIDDEN];
    if (faults > 0 || merit <= bar) continue;
    const key = next
      .map(({ build }) => build.id)
      .sort()
      .join(" ");
    if (found.some((other) => other.key === key)) continue;
    found.splice(found.findLastIndex((other) => other.merit >= merit) + 1, 0, { list: next, merit, key });
    found.length = Math.min(found.length, search.keep);
  }
  return found.filter((each) => terms.isLegal(each.list));
}
