import { roundStep } from "../../bins.js";

/** A domain that holds these values with a little room, and round values within it. */
export function axisFor(values: number[], most = 6): { domain: [number, number]; ticks: number[] } {
  const least = values.reduce((a, b) => Math.min(a, b));
  const greatest = values.reduce((a, b) => Math.max(a, b));
  const room = (greatest - least || Math.abs(least) || 1) * 0.04;
  const [low, high] = [least === 0 ? 0 : least - room, greatest === 0 && least < 0 ? 0 : greatest + room];
  const step = roundStep(((high - low) * 1e9) / most) / 1e9;
  const first = Math.ceil(low / step);
  const length = Math.floor(high / step) - first + 1;
  return {
    domain: [low, high],
    ticks: Array.from({ length }, (_, index) => Number(((first + index) * step).toPrecision(12))),
  };
}

export const asPercent = (tick: number): string => `${Number((tick * 100).toPrecision(12))}%`;

/** As `axisFor`, for positive values on a logarithmic axis. */
export function ratioAxisFor(values: number[]): ReturnType<typeof axisFor> {
  const domain: [number, number] = [Math.min(...values) / 1.1, Math.max(...values) * 1.1];
  const ticks = [-2, -1, 0, 1, 2, 3, 4, 5].flatMap((power) => [1, 2, 5].map((digit) => Number(`${digit}e${power}`)));
  const within = (all: number[]): number[] => all.filter((tick) => tick >= domain[0] && tick <= domain[1]);
  return { domain, ticks: within(within(ticks).length > 2 ? ticks : axisFor(values, 5).ticks) };
}
