import { spawnSync } from "node:child_process";
import { describe, expect, it } from "vitest";
import { ARMY, fragmentOf } from "../../src/web/state/link.js";
import { HTML } from "../list/typed.js";
import { NO_CHROMIUM } from "../support/chromium.js";
import { CLI } from "../support/command.js";
import { codeNames, faultsOf, PAGE, visitor } from "./browser.js";

const LIST = "Herald of Khorne, jugger - 100\n2x10 Bloodletters\n5 Furies";
const SMALL = { list: LIST, against: "Orks", games: "6", seed: "friday" };
const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true };

describe.skipIf(NO_CHROMIUM)("the Army page", () => {
  const open = visitor();

  async function visit({ setup, ...options } = {}) {
    const link = setup && PAGE + fragmentOf(JSON.stringify({ mission: "objectives", ...setup }), ARMY);
    const user = await open({ ...(link && { link }), ...options });
    const { page } = user;
    return {
      ...user,
      box: page.getByLabel("Your list"),
      shows: (text) => page.getByText(text).first().waitFor(),
      reviewed: () => page.getByText(/games against each army$/).waitFor({ state: "attached" }),
    };
  }

  it("is offered on the opening page, and reads, mends and edits a pasted list by keyboard", async () => {
    const { page, button, box, shows, tab, side } = await visit();
    await button("An army list").press("Enter");
    await box.fill("Herald\n10 Bloodleters - 110\n3 Nurglings\n<b>Mephiston</b>");
    await shows("3 lines to mend");
    expect(await faultsOf(page)).toEqual([]);
    await button("Herald of Khorne").press("Enter");
    await shows("2 lines to mend");
    await page.getByLabel("Text of line 2").fill("10 Bloodletters - 110");
    await page.keyboard.press("Enter");
    await shows("1 line to mend");
    await button("Leave the line out").press("Enter");
    await shows("The army is legal as a Combined Arms Detachment.");
    await shows("The list has 110 points for Bloodletters, and it costs 100 here.");
    const mended = "Herald of Khorne\n10 Bloodletters - 110\n3 Nurglings\n// <b>Mephiston</b>";
    expect(await box.inputValue()).toBe(mended);
    await button("Stop").click();

    await tab("Units");
    await page.getByLabel("Models in Bloodletters", { exact: true }).press("ArrowUp");
    await page.keyboard.press("ArrowUp");
    await side("Herald of Khorne").locator("summary").press("Enter");
    await page.getByLabel("Juggernaut").press("Space");
    await shows("265 points, in 3 units.");
    await button("Remove Nurglings").click();
    await shows("needs at least 2 Troops choices, and has 1");
    await button("Add a unit").click();
    await page.getByRole("searchbox").fill("plaguebearers");
    await page.keyboard.press("Enter");
    await shows("310 points, in 3 units.");
    expect(await faultsOf(page)).toEqual([]);
    await tab("List");
    expect(await box.inputValue()).toContain("12 Bloodletters [120 points]\n10 Plaguebearers");
    while ((await box.inputValue()) !== mended) await button("Undo").click();
  });

  it("gives the command line's review, and compares a suggested change", async () => {
    const { page, button, box, answer, reviewed, download, side, shows } = await visit({ setup: SMALL });
    await reviewed();
    const flags = ["review", "-", "--against", "Orks", "--games", "6", "--seed", "friday", "--json", "--workers", "1"];
    const printed = JSON.parse(spawnSync(process.execPath, [CLI, ...flags], { input: LIST, encoding: "utf8" }).stdout);
    const first = await answer();
    expect(first).toBe(printed.conclusion);
    const report = await download("Report");
    expect(report).toContain("--against Orks --games 6 --seed friday");
    for (const { value } of printed.units) expect(report).toContain(`${Math.abs(Math.round(value.value))}`);
    expect([...(await faultsOf(page)), ...(await page.evaluate(codeNames))]).toEqual([]);

    await button(/^Try it/)
      .first()
      .click();
    await shows(/It now wins \d+% of its games, and won \d+% before/);
    expect(await box.inputValue()).not.toBe(LIST);
    await button("Go back", side("Before and after")).click();
    await shows(first);
    expect(await box.inputValue()).toBe(LIST);
  });

  it("plays a pasted opponent on a phone, and shares both lists as a link", async () => {
    const { page, button, tab, shows, reviewed, answer, link, download } = await visit({
      setup: { ...SMALL, games: "2" },
      ...PHONE,
    });
    await button("Edit").tap();
    await tab("Opponent");
    await page.getByLabel("A list that I paste").tap();
    await page.getByLabel("The opponent's list").fill("+++ Waaagh +++\n2x20 Boyz, nob w/ PK");
    await shows("310 points, in 2 units.");
    expect(await faultsOf(page)).toEqual([]);
    await button("See review").tap();
    await reviewed();
    expect(await answer()).toContain("Against Waaagh");
    expect(await faultsOf(page)).toEqual([]);
    expect(await download("List")).toContain("Herald of Khorne: Juggernaut [100 points]");
    const friend = await visit({ link: await link() });
    await friend.reviewed();
    expect(await friend.answer()).toBe(await answer());
  });

  it("keeps each tab's list through a reload, and takes a dropped file", async () => {
    const first = await visit({ setup: { list: "Skarbrnd" } });
    const second = await visit({ beside: first.page });
    expect(await second.box.inputValue()).toBe("Skarbrnd");
    await second.drop({ "export.html": `${HTML}<p>3 Nurglinks</p>` });
    await second.button("Nurglings").waitFor();
    for (const { page } of [first, second]) await page.reload();
    expect(await first.box.inputValue()).toBe("Skarbrnd");
    expect(await second.box.inputValue()).toMatch(/^Red Tide.*\n3 Nurglinks$/s);
    await second.button("Examples").click();
    await second.button(/^Skarbrnd/).click();
    expect(await second.box.inputValue()).toBe("Skarbrnd");
  });

  it("keeps among the recent lists one that is pasted over", async () => {
    const { page, box, button, shows } = await visit({ setup: { list: "Skarbrnd" } });
    await page.getByLabel("Text of line 1").fill("3 Nurglinks");
    for (const keys of ["Control+a", "Control+c"]) await page.keyboard.press(keys);
    for (const keys of ["Control+a", "Control+v"]) await box.press(keys);
    await shows('Did you mean "Nurglings"');
    await button("Examples").click();
    await button(/^Skarbrnd/).waitFor();
  });

  it("lends a typed list to a scenario that names it, and says when a link is damaged", async () => {
    const { page, drop, settled, answer, shows } = await visit();
    await drop({
      "fight.yaml": "kind: combat\ntrials: 100\nattacker: {roster: mine.txt}\ndefender: Ork Boyz",
      "mine.txt": "5 Khorne dogs",
    });
    await page.locator(".headline .answer").getByText("Flesh Hounds").waitFor();
    await settled();
    expect(await answer()).toContain("Flesh Hounds");
    await page.goto(PAGE + fragmentOf(JSON.stringify(SMALL), ARMY).slice(0, -9));
    await shows("its list is not the one shown");
  });
});
