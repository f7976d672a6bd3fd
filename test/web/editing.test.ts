import { describe, expect, it } from "vitest";
import { parseScenario } from "../../src/index.js";
import { parseDraft } from "../../src/scenario/parse.js";
import { catalogueXml, entry, gameXml, rosterXml, selection, stats } from "../battlescribe/xml.js";
import { NO_CHROMIUM } from "../support/chromium.js";
import { DROP, FIGHT, visitor } from "./browser.js";

describe.skipIf(NO_CHROMIUM)("editing in the workbench", () => {
  const visit = visitor();

  it("keeps one tab's work whatever another does", async () => {
    const first = await visit({ scenario: FIGHT });
    await first.side("Defender").waitFor();
    const second = await visit({ beside: first.page });
    await first.side("Defender").getByLabel("Models", { exact: true }).fill("19");
    await second.page.reload();
    await second.side("Attacker").getByLabel("Models", { exact: true }).fill("7");
    await second.page.getByLabel("Question").selectOption("Charge");
    const third = await visit({ beside: first.page });
    await Promise.all([first.page.close(), second.page.close()]);
    await third.button("Examples").click();
    await third.button(/10 Assault Squad v 19 Pink Horrors/).click();
    expect(await third.download("Scenario")).toBe(FIGHT.replace("16", "19"));
  });

  it("takes a double click as one, and a unit that is picked again as no change", async () => {
    const scenario = FIGHT.replace("defender:", "  - 10 Daemonettes\n  - 11 Daemonettes\ndefender:");
    const { page, side, button, tab, pick, settled, download } = await visit({ scenario });
    await pick(button("Pink Horrors: change the unit"), "pink horrors");
    expect(await download("Scenario")).toBe(scenario);
    await settled();
    await button("Pin this result").click();
    await button("Remove Daemonettes", side("Attacker")).first().dblclick();
    expect(parseDraft(await download("Scenario")).data.attacker.map(({ models }) => models)).toEqual([10, 11]);
    await settled();
    await button("Pin this result").click();
    await tab("Compare");
    await button("Remove Pin 1").dblclick();
    expect(await page.locator(".pin").count()).toBe(1);
    await button("Undo").click();
    await button("Remove Pin 1").waitFor();
  });

  it("shows the price that is paid, keeps a paid weapon, and gives back a rule", async () => {
    const scenario =
      "kind: combat\ntrials: 200\nattacker: {unit: Assault Squad, models: 10}\ndefender: 10 Bloodletters\n";
    const { page, side, button, pick, download } = await visit({ scenario });
    const [marines, daemons] = [side("Attacker"), side("Defender")];
    await daemons.getByText("Upgrades").click();
    // The banner needs an Icon, which comes with it.
    await daemons.locator(".upgrade", { hasText: "Banner of Blood" }).getByText("+20 pts").waitFor();
    await daemons.getByLabel("Inv", { exact: true }).fill("6+");
    await daemons.getByText("gives an invulnerable save of 5+").waitFor();
    await daemons.getByText("Rules and weapons").click();
    await button("Remove Daemonic Instability", daemons).click();
    await daemons.getByLabel("A rule to add").fill("daemonic instability");
    await page.keyboard.press("Enter");
    await pick(button("+ Join a character", daemons), "herald khorne");
    const herald = daemons.getByRole("group", { name: "Herald of Khorne" });
    await herald.getByText("Rules and weapons").click();
    await button("+ Ranged weapon", herald).click();
    await herald.getByLabel("Name of Gun").fill("Skull cannon");
    await herald.getByLabel("Add to: Rules of Skull cannon").fill("rending");
    await page.keyboard.press("Enter");
    await page.getByRole("heading", { name: /10 Bloodletters with the Herald of Khorne/ }).waitFor();

    await marines.getByText("Upgrades").click();
    await marines.getByRole("checkbox", { name: "Power Fist" }).check();
    await marines.getByText("Rules and weapons").click();
    await marines
      .getByLabel(/^AP of/)
      .first()
      .fill("4");
    const { attacker, defender } = parseScenario(await download("Scenario"));
    const weapons = attacker[0].models.flatMap(({ melee }) => melee);
    expect([weapons[0].ap, weapons.some(({ name }) => name === "Power Fist")]).toEqual([4, true]);
    expect(defender[0].rules).toContain("Daemonic Instability");
    expect(defender[0].models.at(-1).ranged).toMatchObject([{ name: "Skull cannon", rules: ["Rending"] }]);
  });

  it("keeps two files of one name, and a built-in unit beside its namesake in a catalogue", async () => {
    const { page, side, button, pick, settled, download, drop } = await visit({ scenario: FIGHT });
    const army = (name) => rosterXml([selection(name, { number: 5, points: 50 }, stats(name))]);
    const unit = (name) => entry(name, { type: "unit" }, entry("Thug", { points: 6, min: 5, max: 20 }, stats("Thug")));
    await drop({ "New Roster.ros": army("Guards") });
    await page.getByText("Imported New Roster.ros").waitFor();
    await drop({
      "New Roster.ros": army("Raiders"),
      "gang.cat": catalogueXml([unit("Mob"), unit("Pink Horrors")]),
      "game.gst": gameXml(),
    });
    await page.getByRole("heading", { name: "Catalogues 2 units" }).waitFor();
    await page.reload();
    for (const name of ["New Roster.ros", "New Roster (2).ros"]) await button(`Remove ${name}`).waitFor();
    const horrors = parseScenario(FIGHT).defender;
    await pick(button(/change the unit/, side("Attacker")), "mob catalogues");
    await side("Attacker").getByText("30 pts").waitFor();
    await settled();
    expect(JSON.parse(await download("Results")).scenario.defender).toEqual(horrors);

    await pick(button(/change the unit/, side("Attacker")), "raiders");
    await button("Remove gang.cat").click();
    await button("Remove gang.cat").waitFor({ state: "detached" });
    await settled();
    expect(parseDraft(await download("Scenario")).data.catalogues).toBeUndefined();
  });

  it("undoes a move by Ctrl+Z, follows it in the piece's boxes, and gives the odds from the user's own aim", async () => {
    const { page, button, side } = await visit({ scenario: DROP });
    await page.getByText(/From your aim:.*\d%/).waitFor();
    await side("Unit").getByLabel("Models", { exact: true }).fill("12");
    await button(/^Aim, at/).press("ArrowUp");
    await page.getByLabel("x", { exact: true }).fill("20");
    await page.keyboard.press("Control+z");
    await expect.poll(() => page.getByLabel("x", { exact: true }).inputValue()).toBe("18");
    expect(await side("Unit").getByLabel("Models", { exact: true }).inputValue()).toBe("12");
  });

  it("keeps an engagement whole when a host changes and an enemy is added", async () => {
    const scenario = `kind: engagement
edition: 3
trials: 100
attacker:
  - {unit: Tactical Squad, at: [36, 7]}
  - {unit: Bloodletters, arrive: {host: Tactical Squad, toward: [36, 40]}}
defender: [{unit: Conscripts, at: [36, 41], target: Tactical}]
`;
    const { button, pick, settled, download } = await visit({ scenario });
    await settled();
    await pick(button("Tactical Squad: change the unit"), "assault squad");
    await pick(button("+ Enemy unit"), "boyz");
    await settled();
    const { scenario: ran, warnings } = JSON.parse(await download("Results"));
    expect([ran.attacker[1].arrive.host, ran.defender[0].target]).toEqual([["Assault Squad"], "Assault Squad"]);
    expect(ran.defender).toHaveLength(2);
    expect(warnings.join()).not.toContain("on top of");
  });

  it("shows as automatic what a scenario leaves open, and holds a unit in reserve", async () => {
    const scenario = "kind: engagement\ntrials: 2\nattacker: 10 Bloodletters\ndefender: 10 Ork Boyz\n";
    const { side, download } = await visit({ scenario });
    const chosen = (label) => side("Attacker").getByLabel(label, { exact: true }).locator(":checked").textContent();
    expect(await Promise.all(["Starts", "Orders", "Target"].map(chosen))).toEqual(["Automatic", "Best", "Best"]);
    await side("Attacker").getByLabel("Starts", { exact: true }).selectOption("In reserve");
    expect(await download("Scenario")).toContain("reserve: edge");
  });

  it("shows a failed charge, and keeps that trial", async () => {
    const { page, tab } = await visit({ scenario: "kind: charge\ntrials: 500\nunit: 10 Bloodletters\ndistance: 5\n" });
    await tab("Dice");
    await page.getByLabel("Show a trial with").selectOption("A failed charge");
    await page.reload();
    await page.locator(".trace:not(.stale) h3").first().waitFor();
    expect(await page.getByLabel("Show a trial with").locator(":checked").textContent()).toBe("A failed charge");
    expect(await page.locator(".trace").textContent()).not.toContain("What happened: charged");
  });
});
