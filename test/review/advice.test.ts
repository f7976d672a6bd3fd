import { describe, expect, it } from "vitest";
import { buildArmy } from "../../src/list/build.js";
import { answerOf } from "../../src/report/review/games.js";
import { summarizeReview } from "../../src/report/review/summary.js";
import { applyEdit } from "../../src/review/edits.js";
import { review } from "../../src/review/review.js";
import { leastSquares } from "../../src/stats/least-squares.js";
import { sum } from "../../src/stats/sum.js";
import { playArmy } from "../../src/study/armies/games.js";
import { runCell } from "../../src/study/cell.js";

const unit = (name, models, ...upgrades) => ({
  unit: name,
  models,
  upgrades: upgrades.map((each) => ({ name: each })),
});
const armyOf = (...units) => buildArmy({ units });
const play = (army, enemy, match) => playArmy({ run: runCell }, army, enemy, { games: 1, seed: "a", ...match });

describe("a unit that sits a game out", () => {
  const enemy = armyOf(unit("Conscripts"));

  it("is no loss to its army, and no kill for the enemy", async () => {
    const army = armyOf(unit("Land Raider"), unit("Captain"), unit("Tactical Squad"));
    const { lost, enemyVictoryPoints, modelsLeft } = await play(army, enemy, {
      mission: "killPoints",
      absences: [[1, 2]],
    });
    // Lasguns cannot harm a Land Raider, so only Linebreaker is left.
    expect([lost[1], modelsLeft[1]]).toEqual([0, 1]);
    expect(enemyVictoryPoints[1]).toBeLessThanOrEqual(1);
  });

  it("leaves its character, its squad or its passengers to play", async () => {
    const army = armyOf(unit("Rhino"), unit("Captain"), unit("Tactical Squad"));
    const [post] = armyOf(unit("Drop Pod")).units;
    const harmless = { units: [{ ...post, models: [{ ...post.models[0], ranged: [] }] }] };
    const { modelsLeft } = await play(army, harmless, { absences: [[0], [0, 1], [0, 2]] });
    expect(modelsLeft.slice(1)).toEqual([6, 5, 1]);
  });
});

describe("a review's advice", async () => {
  const list = { units: [unit("Warboss"), unit("Ork Boyz"), unit("Ork Boyz"), unit("Lootas")] };
  const built = buildArmy(list);
  const [lootas] = built.units.slice(-1);
  const idle = { ...lootas, name: "Idlers", points: 120, models: [{ ...lootas.models[0], count: 1, ranged: [] }] };
  const army = { ...built, list: undefined, units: [...built.units, idle] };
  const partials = [];
  const spec = {
    against: armyOf(unit("Ork Boyz", 20), unit("Ork Boyz", 20), unit("Lootas", 8)),
    games: 120,
    trials: 10,
  };
  const result = await review({ army, ...spec }, { onPartial: (partial) => partials.push(partial) });

  it("ranks a unit that can only draw fire below one that shoots, and confirms a change that drops it", () => {
    const [idlers, guns] = ["Idlers", "Lootas"].map((name) => result.units.find((each) => each.name === name).value);
    expect(idlers.high).toBeLessThan(guns.low);
    expect(idlers.tier).toBeGreaterThan(guns.tier);
    expect(result.changes[0].edit.remove).toContain(4);
    expect(answerOf(result)).toMatch(/clearly helps: \w+ Idlers/);
  });

  it("can be read at every stage, and ends as the whole review", () => {
    expect(partials.length).toBeGreaterThan(3);
    for (const partial of partials) expect(summarizeReview(partial)).not.toMatch(/NaN|undefined/);
    expect(partials.at(-1)).toEqual(result);
  });

  it("gives changes that make legal lists of no more points", async () => {
    const { changes, unclearChanges } = await review({ army: built, ...spec, games: 4 });
    expect([...changes, ...unclearChanges].length).toBeGreaterThan(0);
    for (const { edit, points } of [...changes, ...unclearChanges]) {
      const changed = buildArmy(applyEdit(list, edit));
      expect([changed.faults, changed.points]).toEqual([[], points]);
      expect(points).toBeLessThanOrEqual(built.points);
    }
  });
});

describe("a review under other assumptions", () => {
  const spec = { assumptions: true, games: 30, trials: 2, mission: "killPoints" };

  it("plays the same games again with another frontage, and says what that changes", async () => {
    const armies = { army: armyOf(unit("Hormagaunts", 30)), against: armyOf(unit("Ork Boyz", 10), unit("Warboss")) };
    const [wide, narrow] = [await review({ ...armies, ...spec }), await review({ ...armies, ...spec, frontage: 10 })];
    expect([wide, narrow].map(({ reconsidered }) => reconsidered.map(({ value }) => value))).toEqual([[10], ["all"]]);
    expect(wide.wins.value + wide.reconsidered[0].change.value).toBeCloseTo(narrow.wins.value, 9);
    expect(narrow.wins.value + narrow.reconsidered[0].change.value).toBeCloseTo(wide.wins.value, 9);
    expect(summarizeReview(wide)).toMatch(/At most 10 models of each unit fight +\d+%/);
  });

  it("tries each reading of Split where an army has Horrors", async () => {
    const armies = { army: armyOf(unit("Blue Horrors")), against: armyOf(unit("Conscripts")) };
    const { reconsidered } = await review({ ...armies, ...spec, games: 2 });
    expect(reconsidered.map(({ value }) => value)).toEqual([10, "none", "allButBanished"]);
  });
});

it("fits a line by least squares, unless the inputs cannot be told apart", () => {
  const { coefficients, freedom } = leastSquares(
    [0, 1, 2, 3].map((x) => [1, x]),
    [1, 2, 6, 7],
  );
  // The residuals are 0.3, -0.9, 0.9 and -0.3, and the inputs' squares about their mean come to 5.
  expect([freedom, coefficients[1]]).toEqual([
    2,
    { mean: expect.closeTo(2.2), variance: expect.closeTo(sum([0.09, 0.81]) / 5) },
  ]);
  expect(
    leastSquares(
      [
        [1, 2],
        [2, 4],
        [3, 6],
      ],
      [1, 2, 3],
    ),
  ).toBeUndefined();
});
