import { fileURLToPath } from "node:url";
import { describe, expect, it } from "vitest";
import { buildArmy } from "../../src/list/build.js";
import { loadRoster } from "../../src/node/battlescribe.js";
import { renderReview } from "../../src/report/review/render.js";
import { summarizeReview } from "../../src/report/review/summary.js";
import { review } from "../../src/review/review.js";
import { warpChargeIn } from "../../src/review/warp-charge.js";
import { analyze } from "../../src/run/analyze.js";
import { resolveScenario } from "../../src/scenario/resolve.js";
import { army, building, selection, stats } from "../battlescribe/xml.js";

const SLOW = 120_000;
const daemons = (
  await loadRoster(fileURLToPath(new URL("../../scenarios/rosters/four-powers.ros", import.meta.url)))
).army();
const squad = (name, number, points = 14 * number) => selection(name, { number, points }, stats("Marine"));
const marines = await army(squad("<b>Marines</b>", 5));
const result = await review({ army: daemons, against: marines, trials: 2000, games: 2 });
const unit = (name) => result.units.find((each) => each.name === name);

describe("the review of a Daemon army", () => {
  it("covers every unit, and says that the sides are uneven", () => {
    expect(result.units).toHaveLength(10);
    expect([...result.units, ...result.skipped].reduce((sum, { points }) => sum + points, 0)).toBe(1243);
    expect(result.warnings).toEqual([expect.stringContaining("the sides are uneven")]);
  });

  it(
    "agrees with the exact answer for a matchup, each way",
    async () => {
      const own = daemons.units.find(({ name }) => name === "Plaguebearers of Nurgle");
      const exact = (attacker, defender) =>
        analyze(resolveScenario({ kind: "combat", attacker, defender }), { method: "exact", details: false });
      const [charging, charged] = [await exact(own, marines.units), await exact(marines.units, own)];
      const [meeting] = unit(own.name).matchups;
      const expectNear = ({ value, low, high }, truth) => expect(Math.abs(value - truth)).toBeLessThan(high - low);
      expectNear(meeting.charging.wins, charging.events.attackerWins.p);
      expectNear(meeting.charged.wins, charged.events.defenderWins.p);
      expectNear(meeting.charged.pointsTraded, -charged.metrics.pointsTraded.mean);
      expectNear(meeting.charged.instabilityWounds, charged.metrics.instabilityWounds.mean);
    },
    SLOW,
  );

  it("gives the losses of one Instability test", () => {
    // At Leadership 6, rolls of 7 to 11 cost 1 to 5 models, and a double 6 costs all ten.
    const lost = (6 * 1 + 5 * 2 + 4 * 3 + 3 * 4 + 2 * 5 + 10) / 36;
    expect(unit("Plaguebearers of Nurgle").instability[0]).toEqual({
      lostBy: 1,
      modelsLost: expect.closeTo(lost, 9),
      wipedOut: expect.closeTo(1 / 36, 9),
    });
  });

  it("gives arrival odds that improve with distance", () => {
    const [near, middle, far] = unit("Bloodletters of Khorne").arrival;
    expect(near.mishap).toBeGreaterThan(middle.mishap);
    expect(middle.mishap).toBeGreaterThan(far.mishap);
    expect(far.onTableByTurn2).toBeLessThan(2 / 3);
    expect(far.onTableByTurn2).toBeGreaterThan((2 / 3) * (1 - far.mishap));
  });

  it("follows the warp charge as Horrors die and split", () => {
    const { total, sources, underFire } = result.warpCharge;
    expect([total, sources.map(({ warpCharge }) => warpCharge)]).toEqual([8, [2, 3, 2, 1]]);
    // A volley kills 20 × 2/3 × 2/3 × 11/18 Pink Horrors, and each leaves two Blue.
    expect(underFire[1].horrors).toBeCloseTo(37 + (20 * 4 * 11) / (9 * 18), 0);
    for (const { warpCharge, withoutSplit } of underFire.slice(1)) expect(warpCharge).toBeGreaterThan(withoutSplit);
    expect(underFire.at(-1).withoutSplit).toBeCloseTo(2, 0);
  });

  it(
    "is told in a terminal and on a page, where names stay text",
    async () => {
      const text = summarizeReview(result, 80);
      for (const part of [
        "of its games",
        "What each unit is worth.",
        "Changes.",
        "Instability.",
        "Arrival.",
        "8 at the start",
        "Soul Grinder",
        "Not modelled",
      ])
        expect(text.replaceAll("\n", " ")).toContain(part);
      expect(Math.max(...text.split("\n").map(({ length }) => length))).toBeLessThanOrEqual(80);
      const page = await renderReview(result);
      expect(page).toContain("&lt;b&gt;Marines");
      expect(page).not.toMatch(/<b>Marines|NaN|undefined/);
    },
    SLOW,
  );
});

describe("the review of another army", () => {
  it("meets the built-in armies at its own points, and counts alike units once", async () => {
    const plain = await review({
      army: await army(squad("Guard", 10), squad("Guard", 10), squad("Gift", 1, 0)),
      trials: 4,
    });
    const [guard, gift] = plain.units;
    expect([guard.name, guard.copies, guard.instability, guard.arrival, gift.value]).toEqual([
      "Guard",
      2,
      undefined,
      undefined,
      undefined,
    ]);
    expect(plain.outcomes.map(({ opponent, games }) => [opponent, games])).toEqual(
      ["Space Marines", "Eldar", "Necrons", "Orks"].map((name) => [name, 4]),
    );
    for (const { points } of plain.outcomes) expect(Math.abs(points - 270)).toBeLessThanOrEqual(10);
    expect(await renderReview(plain)).not.toMatch(/NaN|undefined|<h2>Warp charge/);
  });

  it("wins against itself as often as it loses, and gives what its guns do", async () => {
    const own = buildArmy({ units: [{ unit: "Tactical Squad" }] });
    const { outcomes, units } = await review({ army: own, against: own, trials: 60 });
    const [{ margin }] = outcomes;
    expect(Math.abs(margin.value)).toBeLessThan(margin.high - margin.low);
    // Ten shots at 2/3, 1/2 and 1/3, at 14 points a wound.
    expect(units[0].matchups[0].shooting).toEqual({
      range: 12,
      wounds: expect.closeTo(10 / 9),
      points: expect.closeTo(140 / 9),
    });
  });

  it("is refused if it has no units", async () => {
    await expect(review({ army: await army(selection("Tower", {}, building("Tower"))) })).rejects.toThrow(
      "has no units that can fight",
    );
  });
});

it("counts a Brotherhood's Mastery Level once, as a psychic test does", async () => {
  const profile = { ws: 4, bs: 4, s: 4, t: 4, w: 1, i: 4, a: 1, ld: 9 };
  const coven = { name: "Coven", models: 5, profile, masteryLevel: 2, rules: ["Brotherhood of Sorcerers"] };
  const scenario = resolveScenario({ kind: "psychic", cost: 1, units: [coven] });
  const { casting } = await analyze(scenario, { method: "exact" });
  const { sources } = await warpChargeIn(scenario.units, ["Coven"]);
  expect([sources[0].warpCharge, casting.pool[0].warpCharge]).toEqual([2, 2]);
});
