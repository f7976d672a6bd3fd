import { expect, it } from "vitest";
import { analyze, parseScenario, summarize } from "../../src/index.js";
import { chanceOf } from "../../src/report/numbers.js";
import { phraseOf } from "../../src/report/result-names.js";
import { resultView } from "../../src/report/view.js";

const run = (text) => analyze(parseScenario(text), { trials: 200 });

it("tells driving off from destroying, where the results do", async () => {
  const results = await run("kind: combat\nattacker: 10 Bloodletters\ndefender: 10 Tactical Squad");
  const { attackerFled: _attacker, defenderFled: _defender, ...older } = results.events;
  const distribution = [
    { value: 0, p: 0.25 },
    { value: 3, p: 0.75 },
  ];
  const metrics = { ...results.metrics, defenderModels: { ...results.metrics.defenderModels, distribution } };
  const answerWith = (events) => resultView({ ...results, metrics, events }).answer;
  expect(answerWith({ ...older, defenderFled: chanceOf(0.6, 200) })).toContain(
    "the Tactical Squad is driven off 60% of the time and is destroyed 25%",
  );
  expect(answerWith(older)).not.toContain("driven off");
});

it("does not count a joined Herald as one of the unit", async () => {
  const results = await run(
    "kind: charge\ndistance: 7\nunit: {unit: Daemonettes, models: 20, joined: [Herald of Slaanesh]}",
  );
  expect(resultView(results).title).toBe('20 Daemonettes with the Herald of Slaanesh charge 7"');
});

it.each([
  ["kind: deep-strike\nunit: 10 Bloodletters\naim: [36, 24]", "a mishap of any sort never happens"],
  ["kind: psychic\ncost: 1\ndice: 1", "never causes Perils"],
])("says never of what the setup rules out: %s", async (text, words) => {
  expect(summarize(await run(text), { width: 400 })).toContain(words);
});

it("warns of a host inside a building", async () => {
  const at = (x) =>
    run(
      `kind: summoning\nunit: 8 Bloodletters\nhost: {at: [${x}, 12]}\ntoward: [36, 40]\nterrain: [{type: impassable, rect: [10, 10, 6, 6]}]`,
    );
  const counts = [await at(12), await at(30)].map(
    ({ warnings }) => warnings.filter((each) => /impassable/.test(each)).length,
  );
  expect(counts).toEqual([1, 0]);
});

it("words a result by turn as something done", () => {
  expect(phraseOf({ name: "chargedByTurn3", type: "event" })).toBe("the chance to have made a charge by turn 3");
});
