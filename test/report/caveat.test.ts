import { expect, it } from "vitest";
import { compare, renderReport, summarize } from "../../src/index.js";
import { studyView } from "../../src/report/studies/view.js";
import { headlineOf } from "../../src/web/worker/views.js";
import { combat, gun, solve } from "../support/scenarios.js";

const fight = (unmodelled, a = 1) => combat({ unmodelled, a }, { ranged: gun() }, { charge: true });
const CAVEAT = "Grudge and Lucky Hat are not modelled, and could change this.";

it("names a unit's unmodelled rules with the answer, in the summary, the report and the workbench", async () => {
  const results = await solve(fight(["Grudge", "Lucky Hat"]));
  expect(summarize(results).split("\n\n")[0].replaceAll("\n", " ")).toContain(CAVEAT);
  expect(/<p class="answer">(.*?)<\/p>/s.exec(await renderReport(results))[1]).toContain(CAVEAT);
  expect((await headlineOf(results)).answer).toContain(CAVEAT);
});

it("leaves the game's own rules to the small print", async () => {
  const results = await solve(fight([]));
  expect(results.unmodelled).toContain("Overwatch");
  expect((await headlineOf(results)).answer).not.toContain("modelled");
});

it("names them with a study's conclusion too", async () => {
  const variants = [1, 2].map((a) => ({ name: `A${a}`, scenario: fight(["Grudge", "Lucky Hat"], a) }));
  expect(studyView(await compare({ variants, trials: 20 })).answer).toContain(CAVEAT);
});
