import type { Box } from "./map.js";

export function boundsOfDiscs(discs: readonly { x: number; y: number; radius: number }[]): Box {
  const x = Math.min(...discs.map((disc) => disc.x - disc.radius));
  const y = Math.min(...discs.map((disc) => disc.y - disc.radius));
  const width = Math.max(...discs.map((disc) => disc.x + disc.radius)) - x;
  return { x, y, width, depth: Math.max(...discs.map((disc) => disc.y + disc.radius)) - y };
}

const overlap = (a: Box, b: Box): number =>
  Math.max(0, Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x)) *
  Math.max(0, Math.min(a.y + a.depth, b.y + b.depth) - Math.max(a.y, b.y));

/** How much worse it is for a caption to cover another than to cover a piece. */
const OVERPRINT = 20;

/** The centre of each caption: beside the thing that it names, inside the view, and where it hides least. */
export function placeCaptions(
  captions: { of: Box; width: number; depth: number }[],
  view: Box,
): { x: number; y: number }[] {
  const placed: Box[] = [];
  const within = (at: number, from: number, room: number): number => Math.max(from, Math.min(from + room, at));
  return captions.map(({ of, width, depth }) => {
    const [x, y] = [of.x + (of.width - width) / 2, of.y + (of.depth - depth) / 2];
    const rows = (away: number): { x: number; y: number }[] =>
      [x, x - width / 2, x + width / 2].flatMap((left) => [
        { x: left, y: of.y - (away + 1) * depth },
        { x: left, y: of.y + of.depth + away * depth },
      ]);
    const boxes = [...rows(0), { x: of.x + of.width, y }, { x: of.x - width, y }, ...rows(1), ...rows(2)].map(
      (corner) => ({
        x: within(corner.x, view.x, view.width - width),
        y: within(corner.y, view.y, view.depth - depth),
        width,
        depth,
      }),
    );
    const cost = (box: Box): number =>
      captions.reduce((sum, other) => sum + overlap(box, other.of), 0) +
      placed.reduce((sum, other) => sum + OVERPRINT * overlap(box, other), 0);
    const best = boxes.reduce((best, box) => (cost(box) < cost(best) - 1e-6 ? box : best));
    placed.push(best);
    return { x: best.x + width / 2, y: best.y + depth / 2 };
  });
}
