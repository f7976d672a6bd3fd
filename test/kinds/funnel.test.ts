import { expect, it } from "vitest";
import { combat, gun, run, shooting, solve } from "../support/scenarios.js";

const steps = ({ attacks, hits, wounds, unsaved, slain }) => [attacks, hits, wounds, unsaved, slain];
const near = (values) => values.map((value) => expect.closeTo(value, 9));
const rolls = ({ needs }) => [needs.hit, needs.wound, needs.save].map((step) => step.map(({ roll }) => roll).join());

it("follows a volley from shots to models slain", async () => {
  const guns = { models: 9, ranged: gun({ type: "Rapid Fire", s: 5, ap: 4, rules: ["Twin-linked"] }) };
  const [row] = (await solve(shooting(guns, { models: 30, sv: "4+", rules: ["Feel No Pain"] }, { cover: "5+" }))).funnel
    .rows;
  const unsaved = 16 * (2 / 3) * (2 / 3) * (2 / 3);
  expect(steps(row)).toEqual(near([18, 16, 16 * (2 / 3), unsaved, unsaved]));
  expect(rolls(row)).toEqual(["3+", "3+", "5+"]);
  expect(row.needs.hit[0].why.join()).toMatch(/Twin-linked/);
  expect(row.needs.save[0].why.join()).toMatch(/AP4.*Feel No Pain/);
});

it("gives slain models no attacks, and is the same by any method", async () => {
  const scenario = combat(
    { models: 4, ws: 5, i: 5, rules: ["Furious Charge"] },
    { models: 20, sv: "5+" },
    { charge: true, rounds: 3 },
  );
  const { funnel } = await solve(scenario);
  const [first, second] = funnel.rows;
  const slain = 8 * (2 / 3) * (2 / 3) * (2 / 3);
  expect(steps(first)).toEqual(near([8, 16 / 3, 32 / 9, slain, slain]));
  expect(first.needs.wound[0].why.join()).toMatch(/Furious Charge/);
  expect(steps(second).slice(0, 4)).toEqual(near([1, 1 / 2, 1 / 4, 1 / 4].map((share) => share * (20 - slain))));
  expect([first.initiative, second.initiative]).toEqual([5, 4]);
  expect((await run(scenario, { trials: 10 })).funnel).toEqual(funnel);
});

it("counts wasted wounds as unsaved, and not as slain", async () => {
  const [row] = (await solve(shooting({ models: 6 }, {}))).funnel.rows;
  expect([row.unsaved, row.slain]).toEqual(near([2, 1 - (2 / 3) ** 6]));
});

it("shares the roll to hit between passing and failing a Fear test", async () => {
  const [row] = (await solve(combat({ models: 6 }, { models: 9, a: 0, rules: ["Fear"] }))).funnel.rows;
  const shares = Object.fromEntries(row.needs.hit.map(({ roll, share }) => [roll, share]));
  expect(shares).toEqual({ "4+": expect.closeTo(21 / 36, 9), "5+": expect.closeTo(15 / 36, 9) });
  expect(row.hits).toBeCloseTo(6 * (21 / 36 / 2 + 15 / 36 / 3), 9);
});

it("has a timeline that starts at full strength and ends at the means", async () => {
  const { timeline, metrics } = await solve(combat({ models: 5 }, { models: 6 }, { rounds: 4 }));
  expect(timeline.map(({ mean }) => [mean.length, mean[0], mean[4]])).toEqual([
    near([5, 5, metrics.attackerModels.mean]),
    near([5, 6, metrics.defenderModels.mean]),
  ]);
});

it("counts the models that a Stomp overruns", async () => {
  const profile = { ws: 4, bs: 4, s: 1, i: 1, a: 0, front: 13, side: 12, rear: 12, hp: 6 };
  const attacker = { name: "Giant", models: 1, type: "Super-heavy Walker", profile };
  const { funnel, metrics } = await solve({
    ...combat({}, { models: 20, a: 0, t: 10, rules: ["Fearless"] }),
    attacker,
  });
  // Two Stomps on average, of which one in six removes three models.
  expect(funnel.rows.find(({ weapon }) => weapon === "Stomp (Overrun)").slain).toBeCloseTo(1, 9);
  expect(metrics.defenderModels.mean).toBeCloseTo(19, 9);
});
