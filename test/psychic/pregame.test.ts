import { describe, expect, it } from "vitest";
import { parseResults, renderReport, resolveScenario, summarize, trace } from "../../src/index.js";
import { expectAgreement } from "../support/agreement.js";
import { run, solve } from "../support/scenarios.js";

const pregame = (units, ...want) => ({ kind: "pregame", units, want });
const herald = (masteryLevel, disciplines = undefined) => ({ unit: "Herald of Tzeentch", masteryLevel, disciplines });
const lord = (...rewards) => ({ unit: "Lord of Change", rewards });

describe("the chance to have all that is wanted", () => {
  it.each([
    ["a god's primaris power is free", pregame(herald(1, "Malefic"), "Flickering Fire"), 1],
    ["Psychic Focus is free", pregame(herald(2, "Divination, Divination"), "Prescience", "Forewarning"), 1 / 3],
    ["a primaris power takes a roll", pregame(herald(2, "Divination, Malefic"), "Prescience", "Forewarning"), 0],
    // A first roll that misses is swapped, and so can come up again.
    [
      "the swap comes after a roll is seen",
      pregame(herald(3, "Divination, Divination, Malefic"), "Prescience", "Forewarning"),
      1 / 6 + (5 / 6) * (1 / 6),
    ],
    [
      "one psyker swaps for the army",
      pregame([herald(2, "Malefic, Divination"), herald(2, "Malefic, Divination")], "Summoning", "Cursed Earth"),
      11 / 36,
    ],
    ["fixed powers need no roll", pregame({ unit: "Be'lakor" }, "Invisibility", "Shrouding"), 1],
    [
      "each of Fateweaver's heads rolls",
      pregame({ unit: "Kairos Fateweaver" }, "Cursed Earth", "Prismatic Gaze"),
      11 / 36,
    ],
    ["Horrors roll on Change", pregame({ unit: "Pink Horrors" }, "Boon of Flame"), 1 / 6],
    ["with no tables, a psyker rolls for what is wanted", pregame(herald(3), "Forewarning"), 1 / 2],
    // The first is found on roll 1 or 2, which leaves two rolls or one for the second.
    [
      "and moves on once it has it",
      pregame(herald(3), "Forewarning", "Cursed Earth"),
      (1 / 6) * (2 / 6) + (1 / 6) * (1 / 6),
    ],
    ["and stays on one table for its Focus", pregame(herald(2), "Summoning", "Cursed Earth"), 1 / 3],
    ["and keeps its last roll for a primaris power", pregame(herald(3), "Summoning", "Forewarning"), 1 / 3],
    ["and keeps to half on its god's table", pregame(herald(3), "Prismatic Gaze"), 1 / 3],
    ["a model rolls no reward twice", pregame(lord("Greater", "Greater"), "Corpulescence", "Dark Blessing"), 1 / 15],
    [
      "a named reward leaves five to roll",
      pregame(lord("Dark Blessing", "Greater"), "Corpulescence", "Dark Blessing"),
      1 / 5,
    ],
    ["a weapon takes a roll", pregame(lord("Greater", "Greater"), "Greater Etherblade", "Corpulescence"), 1 / 3],
    ["an artefact is certain", pregame(lord("Exalted"), "Grimoire"), 1],
    ["another god's weapon is not", pregame(lord("Greater"), "Balesword"), 0],
    ["a Warlord rolls its trait", pregame({ ...lord(), warlord: true }, "Born of Sorcery"), 1 / 6],
  ])("is right where %s", async (_, scenario, all) => {
    expect((await solve(scenario)).events.all.p).toBeCloseTo(all, 9);
  });
});

const STAR = pregame([herald(3), { ...herald(2), rewards: "Exalted" }], "Forewarning", "Cursed Earth", "Grimoire");

it.each(["monte-carlo", "reference"])("gives the exact odds by %s", async (method) => {
  expectAgreement(await run(STAR, { method, trials: 5_000 }), await solve(STAR));
});

it("reports each thing's own chance, and opens its saved results", async () => {
  const results = parseResults(JSON.stringify(await solve(STAR)));
  expect(results.wanted.map(({ name }) => name)).toEqual(["Forewarning", "Cursed Earth", "Grimoire of True Names"]);
  expect(results.wanted[0].p).toBeCloseTo(1 - (3 / 6) * (4 / 6), 9);
  expect(summarize(results, { width: 200 })).toMatch(/^The army has all of Forewarning, Cursed Earth and Grimoire/);
  expect(await renderReport(results)).toContain("One by one");
});

it("traces every roll", async () => {
  const text = JSON.stringify(await trace(resolveScenario(pregame(herald(2, "Divination, Malefic"), "Forewarning"))));
  expect(text).toMatch(/Herald of Tzeentch, on Divination: .*Herald of Tzeentch, on Malefic: /);
});

it("warns of what nobody can get", async () => {
  const { warnings } = await solve(pregame(herald(1), "Invisibility", "Corpulescence"));
  expect(warnings).toEqual([
    expect.stringMatching(/Nobody rolls on Telepathy/),
    expect.stringMatching(/Greater Reward/),
  ]);
});

it.each([
  [pregame(herald(1), "Forwarning"), /Did you mean "Forewarning"/],
  [pregame(herald(1), "Forewarning", "forewarning"), /counts once/],
  [pregame(herald(1)), /want is empty/],
  [{ ...pregame(herald(1), "Forewarning"), edition: 6 }, /needs edition 7/],
])("refuses %j", (scenario, message) => {
  expect(() => resolveScenario(scenario)).toThrow(message);
});
