import { describe, expect, it } from "vitest";
import { NO_CHROMIUM } from "../support/chromium.js";
import { DROP, FIGHT, faultsOf, visitor } from "./browser.js";

describe.skipIf(NO_CHROMIUM)("the workbench's accessibility", () => {
  const visit = visitor();

  it("has no fault that axe-core finds in the form, the odds, a dialog, a comparison or the editor", async () => {
    const { page, button, tab, side, settled } = await visit({ scenario: FIGHT });
    await page.getByRole("heading", { name: "The range of results" }).waitFor();
    await page.evaluate(() => {
      for (const fold of document.querySelectorAll("details.fold")) fold.open = true;
    });
    expect(await faultsOf(page)).toEqual([]);
    await button("Pin this result").click();
    await button(/change the unit/, side("Attacker")).click();
    expect(await faultsOf(page)).toEqual([]);
    await button(/^Daemonettes/).click();
    await tab("YAML");
    await tab("Compare");
    await settled();
    await page.locator(".study:not(.stale) .chart").first().waitFor();
    expect(await faultsOf(page)).toEqual([]);
  });

  it("fits a phone in the dark, where a finger drags the aim", async () => {
    const phone = { viewport: { width: 360, height: 740 }, colorScheme: "dark", hasTouch: true };
    const { page, button, tab, settled } = await visit({ scenario: DROP, ...phone });
    await page.getByLabel(/^Shading/).waitFor();
    await settled();
    expect(await page.evaluate(() => getComputedStyle(document.body).backgroundColor)).toBe("rgb(21, 19, 26)");
    const cloth = await page.locator(".board .cloth").boundingBox();
    const screen = await page.context().newCDPSession(page);
    const touch = (type, ...inches) => {
      const touchPoints = inches.map((y) => ({
        x: cloth.x + cloth.width / 2,
        y: cloth.y + (1 - y / 24) * cloth.height,
      }));
      return screen.send("Input.dispatchTouchEvent", { type, touchPoints });
    };
    await touch("touchStart", 8);
    for (const y of [10, 12, 14]) await touch("touchMove", y);
    await touch("touchEnd");
    await button("Aim, at 18, 14").waitFor();
    await settled();
    await page.locator(".report:not(.stale)").waitFor();
    expect(await faultsOf(page)).toEqual([]);
    await tab("Dice");
    await page.locator(".trace:not(.stale) h3").first().waitFor();
    expect(await faultsOf(page)).toEqual([]);
    await button("Edit").click();
    expect(await faultsOf(page)).toEqual([]);
  });

  it("changes a unit, its size and the view by keyboard alone", async () => {
    const { page } = await visit({ scenario: FIGHT });
    const { keyboard } = page;
    const focused = () =>
      page.evaluate(
        () =>
          document.activeElement.ariaLabel ??
          document.activeElement.labels?.[0]?.textContent ??
          document.activeElement.textContent,
      );
    const tabTo = async (name) => {
      for (let presses = 0; presses < 80 && (await focused()) !== name; presses++) await keyboard.press("Tab");
      expect(await focused()).toBe(name);
    };
    await tabTo("Assault Squad: change the unit");
    await keyboard.press("Enter");
    await keyboard.type("daemonettes");
    await keyboard.press("ArrowDown");
    await keyboard.press("Enter");
    await expect.poll(focused, { timeout: 30_000 }).toBe("Daemonettes: change the unit");
    await tabTo("Models");
    await keyboard.press("ArrowUp");
    await page.getByRole("heading", { name: "11 Daemonettes charge 16 Pink Horrors" }).waitFor();
    await tabTo("Odds");
    await keyboard.press("ArrowLeft");
    await page.getByRole("heading", { name: /^Trial 1 of seed/ }).waitFor();
  });
});
