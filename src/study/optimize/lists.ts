/** Something that a list can hold. */
export interface Item {
  points: number;
}

/** A list takes from `least` to `most` of these items, and may repeat one. */
export interface Slot<Some extends Item> {
  items: Some[];
  least: number;
  most: number;
}

export interface Budget {
  points: number;
  /** How far short of the dearest possible list a list may be. */
  spare: number;
}

/** A list as a chain, so that lists share their beginnings. */
interface Link<Some> {
  sum: number;
  item?: Some;
  rest?: Link<Some>;
}

/** For each total cost, its best lists, the best first. */
type Table<Some> = Map<number, Link<Some>[]>;

function offer<Some>(table: Table<Some>, cost: number, link: Link<Some>, keep: number): boolean {
  const best = table.get(cost);
  if (!best) table.set(cost, [link]);
  else if (best.length === keep && best[keep - 1].sum >= link.sum) return false;
  else {
    best.splice(best.findLastIndex(({ sum }) => sum >= link.sum) + 1, 0, link);
    best.length = Math.min(best.length, keep);
  }
  return true;
}

/**
 * The best `keep` lists, exactly, by dynamic programming over their cost. `worth` adds up over a list's items, and
 * `score` must rise with that sum at any one cost.
 */
export function bestLists<Some extends Item>(
  slots: Slot<Some>[],
  budget: Budget,
  keep: number,
  { worth, score }: { worth(item: Some): number; score(sum: number, points: number): number },
): Some[][] {
  let table: Table<Some> = new Map([[0, [{ sum: 0 }]]]);
  for (const { items, least, most } of slots) {
    const byCount = [table, ...Array.from({ length: most }, (): Table<Some> => new Map())];
    for (const item of items) {
      const gain = worth(item);
      for (let count = 1; count <= most; count++) {
        for (const [spent, links] of byCount[count - 1]) {
          const cost = Math.round((spent + item.points) * 1e4) / 1e4;
          if (cost <= budget.points)
            links.every((rest) => offer(byCount[count], cost, { sum: rest.sum + gain, item, rest }, keep));
        }
      }
    }
    table = new Map();
    for (const [cost, links] of byCount.slice(least).flatMap((each) => [...each])) {
      links.every((link) => offer(table, cost, link, keep));
    }
  }
  const floor = [...table.keys()].reduce((dearest, cost) => Math.max(dearest, cost), 0) - budget.spare;
  const itemsOf = ({ item, rest }: Link<Some>): Some[] => (item && rest ? [...itemsOf(rest), item] : []);
  return [...table]
    .filter(([cost]) => cost > 0 && cost >= floor)
    .flatMap(([cost, links]) => links.map((link) => ({ link, cost, score: score(link.sum, cost) })))
    .sort((a, b) => b.score - a.score || a.cost - b.cost)
    .slice(0, keep)
    .map(({ link }) => itemsOf(link));
}
