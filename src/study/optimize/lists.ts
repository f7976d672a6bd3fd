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

interface Scoring<Some> {
  /** This adds up over a list's items. */
  worth(item: Some): number;
  /** This must rise with the sum of `worth` at any one cost. */
  score(sum: number, points: number): number;
}

/** The tables hold about this many numbers at most, which is 64 MB. */
const MOST_CELLS = 8_000_000;
const MOST_STEPS = 20_000;
/** Sums that differ by less than this are the same but for rounding. */
const HAIR = 1e-9;

const gcd = (a: number, b: number): number => (b === 0 ? a : gcd(b, a % b));

/** Costs are counted in steps: the largest that divides them all or, if the tables would be too large, a coarser one. */
function stepFor(slots: Slot<Item>[], points: number): number {
  const costs = slots.flatMap(({ items }) => items.map((item) => Math.round(item.points * 1e4)));
  const tables = slots.reduce((total, { most }) => total + most + 1, 1);
  return Math.max(costs.reduce(gcd, 0) / 1e4, points / Math.min(MOST_STEPS, MOST_CELLS / tables));
}

/**
 * The best `keep` lists. Dynamic programming finds the most that the rest of a list can add for each cost, and a
 * search then follows only the choices that can still reach the top. No list is ever over the budget.
 */
export function bestLists<Some extends Item>(
  slots: Slot<Some>[],
  budget: Budget,
  keep: number,
  { worth, score }: Scoring<Some>,
): Some[][] {
  const step = stepFor(slots, budget.points);
  const size = Math.floor(budget.points / step + HAIR) + 1;
  const choices = slots.map(({ items }) =>
    items.map((item) => ({ item, gain: worth(item), cost: Math.ceil(item.points / step - HAIR) })),
  );
  const impossible = (): Float64Array => new Float64Array(size).fill(Number.NEGATIVE_INFINITY);

  // rest[slot][taken][cost] is the most that can be added, for just that cost, once so many of the slot are taken.
  const rest: Float64Array[][] = [...slots.map(() => []), [impossible().fill(0, 0, 1)]];
  for (let slot = slots.length - 1; slot >= 0; slot--) {
    const { least, most } = slots[slot];
    for (let taken = most; taken >= 0; taken--) {
      const best = taken >= least ? rest[slot + 1][0].slice() : impossible();
      const after = rest[slot][taken + 1];
      for (const { gain, cost } of taken < most ? choices[slot] : []) {
        for (let at = cost; at < size; at++) if (after[at - cost] + gain > best[at]) best[at] = after[at - cost] + gain;
      }
      rest[slot][taken] = best;
    }
  }
  const possible = [...rest[0][0].keys()].filter((cost) => cost > 0 && Number.isFinite(rest[0][0][cost]));
  const totals = possible.filter((cost) => (possible[possible.length - 1] - cost) * step <= budget.spare + HAIR);
  const top = totals.reduce(
    (most, cost) => Math.max(most, score(rest[0][0][cost], cost * step)),
    Number.NEGATIVE_INFINITY,
  );

  // The search looks only within a gap of the top score, and the gap widens until it holds enough lists.
  for (let gap = HAIR * (1 + Math.abs(top)); ; gap *= 4) {
    const found: { list: Some[]; score: number }[] = [];
    let isWhole = true;
    for (const total of totals) {
      const extend = (list: Some[], slot: number, taken: number, from: number, left: number, sum: number): void => {
        if (left < 0 || !Number.isFinite(rest[slot][taken][left])) return;
        const reach = score(sum + rest[slot][taken][left], total * step);
        if (found.length === keep && reach <= found[keep - 1].score + HAIR) return;
        if (reach < top - gap) isWhole = false;
        else if (slot === slots.length) {
          found.splice(found.findLastIndex((other) => other.score >= reach) + 1, 0, { list, score: reach });
          found.length = Math.min(found.length, keep);
        } else {
          if (taken >= slots[slot].least) extend(list, slot + 1, 0, 0, left, sum);
          for (let index = from; taken < slots[slot].most && index < choices[slot].length; index++) {
            const { item, gain, cost } = choices[slot][index];
            extend([...list, item], slot, taken + 1, index, left - cost, sum + gain);
          }
        }
      };
      extend([], 0, 0, 0, total, 0);
    }
    if (found.length === keep || isWhole) return found.map(({ list }) => list);
  }
}
