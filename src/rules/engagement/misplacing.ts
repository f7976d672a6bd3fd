import { judgeLanding, MISHAP } from "../arrival/deep-strike.js";
import type { TableFields } from "../table.js";
import type { Point } from "./footprint.js";
import type { Site } from "./site.js";

/** The spots are an inch apart, or more on a table so large that there would be over this many. */
const MOST_SPOTS = 4_000;

/** Where the opponent puts a misplaced unit. */
export class Misplacing {
  /** The spots that terrain and the table's edge allow, grouped by how many models they put in difficult terrain: most first. */
  private tiers: Point[][] | undefined = undefined;

  constructor(
    private readonly site: Site,
    private readonly table: TableFields["table"],
  ) {}

  /** Policy: the legal spot with most models in difficult terrain, and of those the farthest from the unit's target. */
  farthestFrom({ x, y }: Point, models: number): Point | undefined {
    this.tiers ??= this.survey(models);
    for (const spots of this.tiers) {
      let farthest: Point | undefined;
      let most = -1;
      for (const spot of spots) {
        const squared = (spot.x - x) * (spot.x - x) + (spot.y - y) * (spot.y - y);
        if (squared <= most || !this.site.fits(spot, models)) continue;
        farthest = spot;
        most = squared;
      }
      if (farthest) return farthest;
    }
    return undefined;
  }

  private survey(models: number): Point[][] {
    const { width, depth } = this.table;
    const step = Math.max(1, Math.sqrt((width * depth) / MOST_SPOTS));
    const tiers: Point[][] = [];
    for (let x = 0; x <= width; x += step) {
      for (let y = 0; y <= depth; y += step) {
        const outcome = judgeLanding(this.site.inspect(x, y, "ground"), models);
        if (outcome === MISHAP) continue;
        tiers[outcome] ??= [];
        tiers[outcome].push({ x, y });
      }
    }
    // The outermost come first, so that few others are ever the farthest so far.
    const outward = ({ x, y }: Point): number => Math.abs(x / width - 0.5) + Math.abs(y / depth - 0.5);
    return tiers
      .filter(Boolean)
      .reverse()
      .map((spots) => spots.sort((a, b) => outward(b) - outward(a)));
  }
}
