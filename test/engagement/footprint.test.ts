import fc from "fast-check";
import { expect, it } from "vitest";
import { Footprint } from "../../src/rules/engagement/footprint.js";

const inches = (most) => fc.integer({ min: -4 * most, max: 4 * most }).map((quarters) => quarters / 4);
const point = (most) => fc.record({ x: inches(most), y: inches(most) });
const unit = fc.record({ at: point(12), offsets: fc.array(point(6), { minLength: 1, maxLength: 12 }) });

const basesOf = ({ x, y, dx, dy, count }) => Array.from({ length: count }, (_, i) => [x + dx[i], y + dy[i]]);

it("measures between the nearest two bases, as they move and thin", () => {
  fc.assert(
    fc.property(unit, unit, point(20), (first, second, shooter) => {
      const [a, b] = [first, second].map(({ at, offsets }, id) => {
        const footprint = new Footprint(0.5, 12, id);
        footprint.place(at.x, at.y, offsets.length, offsets);
        return footprint;
      });
      const changes = [
        () => {},
        () => a.face(b),
        () => a.advance(2),
        () => b.thin(b.count - 2, shooter),
        () => a.trim(1),
      ];
      for (const change of changes) {
        change();
        const gaps = basesOf(a).flatMap(([x, y]) => basesOf(b).map(([u, v]) => Math.hypot(x - u, y - v) - 1));
        expect(a.gapTo(b)).toBeCloseTo(Math.min(...gaps), 9);
        expect(b.gapTo(a)).toBeCloseTo(Math.min(...gaps), 9);
        expect([-0.01, 0.01].map((more) => a.isWithin(Math.min(...gaps) + more, b))).toEqual([false, true]);
        for (const [from, to] of [
          [a, b],
          [b, a],
        ]) {
          from.face(to);
          expect(to.gapFrom(from.front.x, from.front.y) - 0.5).toBeCloseTo(Math.min(...gaps), 9);
        }
        expect(a.leastGapTo(b)).toBeLessThanOrEqual(Math.min(...gaps) + 1e-9);
      }
    }),
    { seed: 40_000, numRuns: 500 },
  );
});
