import { describe, expect, it } from "vitest";
import { gainOver, meanOfGames } from "../../src/study/armies/games.js";
import { opposingArmies, opposingArmy, opposingNamed } from "../../src/study/armies/opposing.js";

describe("the built-in armies", () => {
  it.each([300, 750, 1000, 1243, 1850, 2500, 3500])("are legal, and spend %i points", (points) => {
    for (const army of opposingArmies(points)) {
      expect(army.faults, army.name).toEqual([]);
      expect(army.points, army.name).toBeLessThanOrEqual(points);
      // A jetbike costs 27.
      expect(army.points, army.name).toBeGreaterThan(points - 27 - points / 100);
      expect(army.units.length, army.name).toBeLessThanOrEqual(30);
    }
  });

  it("keep their character", () => {
    const namesIn = (name) => opposingArmy(name, 1000).units.map((unit) => unit.name);
    expect(namesIn("marines")).toContain("Rhino");
    expect(namesIn("ELDAR")).toContain("Wraithknight");
  });

  it("are one squad where the points buy none", () => {
    expect(opposingArmies(10).map(({ units }) => units.length)).toEqual([1, 1, 1, 1]);
  });

  it("are known by their names alone", () => {
    expect(["horde", "space-marines", "tau"].map(opposingNamed)).toEqual(["Orks", "Space Marines", undefined]);
    expect(() => opposingArmy("Tau", 1000)).toThrow("Choose from Space Marines");
  });
});

describe("means of games", () => {
  it("weigh each set equally", () => {
    expect(
      meanOfGames([
        [0, 2],
        [3, 3, 3, 3],
      ]),
    ).toEqual({ mean: 2, variance: 1 / 4 });
  });

  it("lose the noise that a pair shares", () => {
    expect(gainOver([[11, 51, -19]], [[10, 50, -20]])).toEqual({ mean: 1, variance: 0 });
  });

  it("use every game of a longer base", () => {
    expect(gainOver([[5, 7]], [[1, 2, 3, 6]]).mean).toBe(3);
  });
});
