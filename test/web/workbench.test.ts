import { writeFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { analyze, parseScenario, renderReport, trace } from "../../src/index.js";
import { KINDS } from "../../src/kinds/kinds.js";
import { studyCsv } from "../../src/report/studies/csv.js";
import { parseDraft } from "../../src/scenario/parse.js";
import { alternativesOf } from "../../src/study/alternatives.js";
import { compare, sweep } from "../../src/study/index.js";
import { edited } from "../../src/web/state/edit.js";
import { fragmentOf } from "../../src/web/state/link.js";
import { NO_CHROMIUM } from "../support/chromium.js";
import { workspace } from "../support/command.js";
import { codeNames, DROP, FIGHT, visitor } from "./browser.js";

describe.skipIf(NO_CHROMIUM)("the workbench in Chromium", () => {
  const visit = visitor();

  it("opens on a worked example with its charts, and can be stopped and changed in a long run", async () => {
    const { page, button, side } = await visit();
    await page.getByRole("heading", { name: "Can the Horrors hold?" }).waitFor();
    await page.getByRole("figure", { name: "How it ends" }).getByText("Pink Horrors win").waitFor();
    await page.getByText("More", { exact: true }).click();
    await page.getByLabel("Trials", { exact: true }).fill("1e11");
    await page.getByText(/^[1-9][\d,]{5,} of 100,000,000,000 trials$/).waitFor();
    await side("Defender").getByLabel("Models", { exact: true }).fill("20");
    await page.getByRole("heading", { name: /charges 20 Pink Horrors/ }).waitFor();
    await button("Stop").click();
    await button("Run again").waitFor();
  });

  it("gives every kind's starter the command line's results, byte for byte, and shows no code name", async () => {
    const { warpodds, path } = workspace();
    // More than one block, and not a whole number of them.
    const texts = KINDS.map(({ starter, kind }) => edited(starter, ["trials"], kind === "engagement" ? 500 : 20_001));
    const files = texts.map((text, index) => {
      writeFileSync(path(`${index}.yaml`), text);
      return `${index}.yaml`;
    });
    const printed = warpodds("run", ...files, "--json");
    const { page, settled, download } = await visit({ scenario: FIGHT });
    const saved = [];
    for (const file of files) {
      await page.locator("input[type=file]").setInputFiles(path(file));
      await page.getByText(`Opened ${file}`).waitFor();
      await settled();
      expect(await page.evaluate(codeNames), file).toEqual([]);
      saved.push(await download("Results"));
    }
    expect(saved).toEqual((await printed).stdout.split(/(?<=\n)/));
  });

  it("picks a unit, prices it, edits it, and writes all that into the user's YAML", async () => {
    const { page, side, button, pick, settled, download } = await visit({ scenario: FIGHT });
    const attacker = side("Attacker");
    await pick(button(/change the unit/, attacker), "bloodlet");
    await attacker.getByText("100 pts").waitFor();
    await button("More: Models", attacker).click();
    await attacker.getByText("Upgrades").click();
    await attacker.getByLabel("Banner of Blood").check();
    await attacker.getByText("130 pts").waitFor();
    await attacker.getByLabel("WS", { exact: true }).fill("7");
    await attacker.getByLabel("T", { exact: true }).clear();
    await page.keyboard.type("11");
    await attacker.getByRole("alert").getByText("from 1 to 10").waitFor();
    await pick(button("+ Join a character", side("Defender")), "herald tz");
    await page.getByLabel("Edition").selectOption("6th");
    await page.getByText("Readings", { exact: true }).first().click();
    await page.getByLabel("Leadership stops at 2").check();
    await page.getByLabel("Through cover").check();
    await button("Undo").click();
    await settled();

    const text = await download("Scenario");
    expect(text).toMatch(/^# Friday's game.*# mine/s);
    expect(parseDraft(text).data).toEqual({
      ...{ kind: "combat", edition: 6, trials: 3000, readings: { leadershipFloor: 2 } },
      attacker: [
        {
          unit: "Bloodletters",
          models: 11,
          upgrades: [{ name: "Icon of Chaos" }, { name: "Banner of Blood" }],
          profile: { ws: 7 },
        },
      ],
      defender: [{ unit: "Pink Horrors", models: 16, joined: [{ unit: "Herald of Tzeentch" }] }],
    });
    const results = await analyze(parseScenario(text));
    expect(await download("Report")).toBe(await renderReport(results, { alternatives: await alternativesOf(results) }));
  });

  it("compares with a pin, sweeps a field and shows the dice, as the library does", async () => {
    const { page, side, button, tab, settled, saved } = await visit({ scenario: FIGHT });
    await settled();
    await button("Pin this result").click();
    await side("Defender").getByLabel("Models", { exact: true }).fill("20");
    await button("Compare with now").click();
    await page.getByText("Defender models: 16 → 20").waitFor();
    await page.getByText('"Now" is better than "Pin 1"').waitFor();
    const larger = FIGHT.replace("16", "20");
    const variants = [
      { name: "Pin 1", scenario: parseScenario(FIGHT) },
      { name: "Now", scenario: parseScenario(larger) },
    ];
    expect(await saved(button("Download CSV"))).toBe(studyCsv(await compare({ variants, goal: "defenderWins" })));

    await tab("Sweep");
    await page.getByLabel("Trials each").selectOption("1,000");
    await page.getByLabel("Vary", { exact: true }).selectOption("Pink Horrors: models (defender)");
    await page.getByLabel("Values").fill("10..20:5");
    const swept = await sweep({
      scenario: parseDraft(larger).data,
      vary: { "defender.0.models": "10..20:5" },
      trials: 1000,
    });
    expect(await saved(button("Download CSV"))).toBe(studyCsv(swept));

    await tab("Dice");
    await page.getByLabel("Show a trial with").selectOption("Banished");
    const { trial, lines } = trace(parseScenario(larger), { where: "banished" });
    await page.locator(".trace:not(.stale)").getByText(`Trial ${trial} of seed`).waitFor();
    expect(await page.locator(".trace").textContent()).toContain(lines.map(({ text }) => text).join(""));
  });

  it("moves the aim, enemies and terrain over the heat map, by mouse and by keyboard", async () => {
    const { page, button, settled, answer, download } = await visit({ scenario: DROP });
    const cells = page.locator(".board .cells:not(.stale)");
    await cells.waitFor();
    await settled();
    const [before, shading] = [await answer(), await cells.innerHTML()];
    const cloth = await page.locator(".board .cloth").boundingBox();
    const drag = async (...points) => {
      for (const [index, [x, y]] of points.entries()) {
        await page.mouse.move(cloth.x + (x / 36) * cloth.width, cloth.y + (1 - y / 24) * cloth.height, { steps: 3 });
        await (index === 0 ? page.mouse.down() : page.mouse.up());
      }
    };
    await drag([18, 8], [10, 12]);
    await button("Aim, at 10, 12").waitFor();
    await settled();
    expect(await answer()).not.toBe(before);
    // The line stops whole at the table's edge.
    await drag([18, 20], [35, 18]);
    await button(/^Terrain 1/).press("ArrowLeft");
    await button(/^Size of terrain 1/).press("ArrowUp");
    await button("Add: Icon").click();
    await page.getByLabel("x", { exact: true }).fill("9");
    await page.getByLabel("y", { exact: true }).fill("7");
    await settled();
    await cells.waitFor();
    expect(await cells.innerHTML()).not.toBe(shading);
    expect(parseDraft(await download("Scenario")).data).toMatchObject({
      aim: [10, 12],
      enemies: [{ at: [24, 18], to: [36, 18], models: 5 }],
      terrain: [{ rect: [25, 4, 4, 5] }],
      friends: [{ at: [9, 7], rules: ["Icon of Chaos", "Daemon of Khorne"] }],
    });
    expect(JSON.parse(await download("Results")).events.mishap.p).toBe(0);
  });

  it("deploys an engagement's units, and edits their rules and weapons", async () => {
    const scenario = "kind: engagement\ntrials: 200\nattacker: {unit: Bloodletters, at: [36, 10]}\n";
    const { page, side, button, pick, settled, download } = await visit({ scenario });
    await side("Attacker").getByLabel("Starts", { exact: true }).selectOption("Deep Strike");
    await button(/^Bloodletters, at/).press("ArrowUp");
    await button("Add: Icon").click();
    const defender = side("Defender");
    await pick(button("+ Add a unit", defender), "tactical");
    await settled();
    await defender.getByLabel("Orders").selectOption("Assault");
    await defender.getByText("Rules and weapons").click();
    await defender.getByLabel("AP of Boltgun").fill("3");
    await defender.getByLabel("A rule to add").fill("fnp nonsense");
    await page.keyboard.press("Enter");
    await defender.getByRole("alert").getByText("Unknown rule").waitFor();
    await defender.getByLabel("A rule to add").fill("feel no pain");
    await page.keyboard.press("Enter");
    await settled();
    const { attacker, defender: marines, friends } = parseScenario(await download("Scenario"));
    expect(friends[0].rules).toEqual(["Icon of Chaos", "Daemon of Khorne"]);
    expect(attacker).toMatchObject([{ arrive: { aim: [36, 11] } }]);
    expect(marines).toMatchObject([
      { at: [36, 41], orders: "assault", rules: expect.arrayContaining(["Feel No Pain"]) },
    ]);
    expect(marines[0].models[0].ranged[0]).toMatchObject({ name: "Boltgun", range: 24, ap: 3 });
  });

  it("has a form for a scenario that is far from finished", async () => {
    const { page, tab } = await visit({ scenario: FIGHT });
    const unfinished = [
      ...KINDS.map(({ kind }) => `kind: ${kind}`),
      "kind: summoning\nhost: {}\nenemies: [{to: [1, 1]}]\nterrain: [{rect: [1, 1, 1, 1]}]\nunit: {models: [{}]}",
      "kind: engagement\nattacker: [{arrive: {}, upgrades: [{}], joined: [{}], melee: [{}], conjure: {}}, {roster: a.ros}]",
    ];
    for (const view of ["Odds", "Sweep"]) {
      await tab(view);
      for (const text of unfinished) {
        await page.evaluate((fragment) => location.assign(fragment), fragmentOf(text));
        await page.waitForFunction(() => location.hash === "");
      }
    }
    expect(await page.getByLabel("Question").locator(":checked").textContent()).toBe("Engagement");
  });

  it("marks an error at its line, keeps half-typed YAML over a reload, and survives a damaged link", async () => {
    const { page, button, tab, settled, download } = await visit({ scenario: FIGHT });
    await settled();
    await button("Pin this result").click();
    await tab("YAML");
    await page.getByLabel("Scenario as YAML").press("Control+End");
    await page.keyboard.type("round: 3");
    await page.reload();
    await page.getByRole("status").getByText('Did you mean "rounds"?').first().waitFor();
    expect(await page.locator(".cm-lintRange-error").allTextContents()).toEqual(
      expect.arrayContaining([expect.stringContaining("round")]),
    );
    expect(await download("Scenario")).toBe(`${FIGHT}round: 3`);
    await button("Line 10").click();
    await page.locator(".cm-focused").waitFor();
    await page.keyboard.type("#");
    await button("Pinned").waitFor();

    await page.goto(page.url() + fragmentOf(DROP).slice(0, -9));
    await page.getByText("This link is damaged").waitFor();
    expect(await download("Scenario")).toBe(`${FIGHT}#round: 3`);
  });
});
