import { estimateOf, type Measured } from "../stats/estimates.js";

/** Prices are tried on a ladder with this many rungs to a doubling, about 1% apart. Rung 0 is the list price. */
const RUNGS = 64;
/** An eighth of the list price, and eight times it. */
export const LAST_RUNG = 3 * RUNGS;

/** Six digits, since powers differ in their last bits between JavaScript engines. */
export function priceAt(rung: number, listPrice: number): number {
  return Number((listPrice * 2 ** (rung / RUNGS)).toPrecision(6));
}

/** The rungs that can be tried. */
export type Ladder = [lowest: number, highest: number];

/**
 * Where a falling function passes 0: it strides out from `start`, then halves the gap down to `fine` rungs and draws
 * a straight line. The answer is an infinity if it passes beyond the ladder.
 */
export async function rootOf(
  at: (rung: number) => Promise<number>,
  [lowest, highest]: Ladder,
  { start, stride, fine }: { start: number; stride: number; fine: number },
): Promise<number> {
  const point = async (wanted: number): Promise<{ rung: number; value: number }> => {
    const rung = Math.max(lowest, Math.min(highest, Math.round(wanted)));
    return { rung, value: await at(rung) };
  };
  let near = await point(start);
  let far = near;
  const way = near.value > 0 ? 1 : -1;
  for (let step = stride; far.value > 0 === near.value > 0; step *= 2) {
    if (far.rung === (way > 0 ? highest : lowest)) return way * Number.POSITIVE_INFINITY;
    near = far;
    far = await point(near.rung + way * Math.min(step, RUNGS));
  }
  while (Math.abs(far.rung - near.rung) > fine) {
    const middle = await point((near.rung + far.rung) / 2);
    if (middle.value > 0 === near.value > 0) near = middle;
    else far = middle;
  }
  return near.rung + (near.value / (near.value - far.value)) * (far.rung - near.rung);
}

/** A unit's advantage over its opponents when its models cost a rung's price. */
export type Advantage = (rung: number) => Promise<Measured>;

export function roughRoot(advantage: Advantage, ladder: Ladder, start: number, stride: number): Promise<number> {
  return rootOf(async (rung) => (await advantage(rung)).mean, ladder, { start, stride, fine: 6 });
}

/** The break-even rung, and the rungs between which the advantage cannot be told from 0 (Fieller's interval). */
export async function preciseRoot(
  advantage: Advantage,
  ladder: Ladder,
  near: number,
): Promise<Record<"value" | "low" | "high", number>> {
  const of = (end: "value" | "low" | "high", start: number): Promise<number> =>
    rootOf(async (rung) => estimateOf(await advantage(rung))[end], ladder, { start, stride: 1, fine: 1 });
  const value = await of("value", near);
  const [low, high] = await Promise.all([of("low", value), of("high", value)]);
  return { value, low: Math.min(low, value), high: Math.max(high, value) };
}
