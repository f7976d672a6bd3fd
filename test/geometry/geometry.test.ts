import fc from "fast-check";
import { expect, it } from "vitest";
import { cosine, directionOf, sine } from "../../src/geometry/direction.js";
import { Survey } from "../../src/geometry/survey.js";
import { Disc, OutsideBox, RoundedBox } from "../../src/geometry/zones.js";

const TURN = 2 * Math.PI;
const between = (min, max) => fc.integer({ min: min * 1000, max: max * 1000 }).map((whole) => whole / 1000);
const check = (property, numRuns) => fc.assert(property, { seed: 1, numRuns });

it("has sines and cosines that match Math", () => {
  check(
    fc.property(between(-3, 3), (turns) => {
      expect(sine(turns)).toBeCloseTo(Math.sin(turns * TURN), 13);
      expect(cosine(turns)).toBeCloseTo(Math.cos(turns * TURN), 13);
    }),
    1000,
  );
});

it("has directions that match Math, on the axes too", () => {
  const coordinate = fc.oneof(fc.constant(0), between(-50, 50));
  check(
    fc.property(coordinate, coordinate, (x, y) => {
      expect(directionOf(x, y)).toBeCloseTo((Math.atan2(y, x) / TURN + 1) % 1, 13);
    }),
    1000,
  );
});

it("does not count touching as overlapping", () => {
  const box = { left: 0, right: 4, low: 0, high: 4 };
  for (const [zone, touching, inside] of [
    [new Disc(0, 0, 5), [3, 4], [3, 3.999]],
    [new RoundedBox(box, 5), [9, 2], [8.999, 2]],
    [new RoundedBox(box, 5), [7, 8], [7, 7.999]],
    [new OutsideBox(box), [4, 2], [4.001, 2]],
  ]) {
    expect([zone.covers(...touching), zone.covers(...inside)]).toEqual([false, true]);
  }
});

it("finds the same arcs as trying every direction", () => {
  const [place, size] = [between(-12, 12), between(0.5, 8)];
  const box = fc
    .tuple(place, place, size, size)
    .map(([x, y, width, depth]) => ({ left: x, right: x + width, low: y, high: y + depth }));
  const zone = fc.oneof(
    fc.tuple(place, place, size).map((circle) => new Disc(...circle)),
    fc.tuple(box, between(0.2, 2)).map((sides) => new RoundedBox(...sides)),
    size.map((room) => new OutsideBox({ left: -room, right: 9.1, low: -7.1, high: 2 * room })),
  );
  const point = fc.record({ x: between(-2, 2), y: between(-2, 2), tier: fc.nat(1) });
  const layers = fc.array(fc.array(zone, { maxLength: 3 }), { minLength: 1, maxLength: 3 });
  const DIRECTIONS = 360;
  check(
    fc.property(fc.array(point, { minLength: 1, maxLength: 6 }), layers, between(1, 12), (points, zones, radius) => {
      const seen = [];
      const countsOf = (census) => [0, 1].flatMap((tier) => [1, 2, 4].map((layer) => census.count(tier, layer))).join();
      const arcs = new Survey(points, zones).around(0, 0, radius, (census) => seen.push(countsOf(census)) - 1);
      expect([...arcs.map(({ from }) => from), 1]).toEqual([0, ...arcs.map(({ to }) => to)]);
      for (let step = 0.37; step < DIRECTIONS; step++) {
        const turns = step / DIRECTIONS;
        const [x, y] = [radius * Math.cos(turns * TURN), radius * Math.sin(turns * TURN)];
        const inside = (tier, layer = []) =>
          points.filter((at) => at.tier === tier && layer.some((one) => one.covers(x + at.x, y + at.y))).length;
        const counts = [0, 1].flatMap((tier) => [0, 1, 2].map((layer) => inside(tier, zones[layer]))).join();
        expect(seen[arcs.find(({ to }) => turns < to).outcome]).toBe(counts);
      }
    }),
    80,
  );
});
