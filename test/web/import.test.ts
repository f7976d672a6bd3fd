import { writeFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { catalogueXml, entry, gameXml, rosterXml, selection, stats, zipped } from "../battlescribe/xml.js";
import { NO_CHROMIUM } from "../support/chromium.js";
import { workspace } from "../support/command.js";
import { MARKUP, markedUp } from "../support/markup.js";
import { FIGHT, visitor } from "./browser.js";

const guards = selection("Guards", { number: 5, points: 50 }, stats("Guard"));
const mob = entry(
  "Mob",
  { type: "unit" },
  entry("Thug", { points: 6, min: 5, max: 10 }, stats("Thug")),
  entry("Iron Halo", { points: 15, max: 1 }),
);
const FILES = {
  "army.rosz": zipped("", { "army.ros": rosterXml([guards, selection("Bunker", { points: 35 })]) }).bytes,
  "gang.cat": catalogueXml([mob]),
  "game.gst": gameXml(),
};

describe.skipIf(NO_CHROMIUM)("files and links in the workbench", () => {
  const visit = visitor();

  it("takes units from a dropped roster and catalogue, keeps them over a reload, and shares them in a link", async () => {
    const { page, side, button, pick, settled, download, link, drop } = await visit({ scenario: FIGHT });
    await drop({ ...FILES, "cut.ros": rosterXml([guards]).slice(0, -30) });
    await page.getByText("cut.ros: the file is cut short").waitFor();
    await page.getByRole("heading", { name: "Catalogues 1 unit" }).waitFor();
    await page.getByText("Skipped").click();
    await page.getByText("Bunker (35 pts)").waitFor();
    await pick(button(/change the unit/, side("Attacker")), "guards army");
    await pick(button(/change the unit/, side("Defender")), "mob");
    await side("Defender").getByText("Upgrades").click();
    await side("Defender").getByLabel("Iron Halo").check();
    await side("Defender").getByText("45 pts").waitFor();
    await page.reload();
    await side("Attacker").getByText("50 pts").waitFor();
    await settled();
    const results = await download("Results");

    const { warpodds, path } = workspace();
    for (const [name, contents] of Object.entries({ ...FILES, "mine.yaml": await download("Scenario") }))
      writeFileSync(path(name), contents);
    expect((await warpodds("run", "mine.yaml", "--json")).stdout).toBe(results);

    const friend = await visit({ link: await link() });
    await friend.settled();
    expect(await friend.download("Results")).toBe(results);

    await button("Remove army.rosz").click();
    await page.getByText('needs "army.rosz"').first().waitFor();
  });

  it("shows text from a link or a file as text, in every view", async () => {
    const { page, button, tab, side, settled, drop } = await visit({
      scenario: JSON.stringify({ ...markedUp(), trials: 300 }),
    });
    const isInert = async () =>
      expect(await page.evaluate(() => [window.ran, document.images.length])).toEqual([undefined, 0]);
    await page.getByRole("heading", { name: "The range of results" }).waitFor();
    expect(await page.locator(".headline h2").textContent()).toBe(MARKUP);
    await isInert();
    await button("Pin this result").click();
    await side("Attacker").getByLabel("T", { exact: true }).fill("6");
    await tab("Compare");
    await page.getByLabel("Name of pin 1").fill(MARKUP);
    await settled();
    await page.locator(".study:not(.stale) .answer").getByText(MARKUP).waitFor();
    await isInert();
    await tab("Dice");
    await page.locator(".trace").getByText(MARKUP).first().waitFor();
    await drop({
      "<img src=x>.ros": rosterXml([selection(MARKUP, { number: 2 }, stats("Guard"))], { name: MARKUP }),
    });
    await button("+ Add a unit", side("Attacker")).click();
    await page.getByRole("dialog").getByRole("heading", { name: "<img src=x" }).waitFor();
    await isInert();
  });
});
