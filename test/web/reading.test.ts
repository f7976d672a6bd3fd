import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { parseScenario } from "../../src/index.js";
import { saveNote } from "../../src/web/form/save-note.js";
import { edited } from "../../src/web/state/edit.js";
import { comparisonOf } from "../../src/web/views/variants.js";
import { unitsIn } from "../../src/web/worker/imports.js";
import { menuOf, read, scenarioIn, withoutFiles } from "../../src/web/worker/reading.js";
import { catalogueXml, entry, gameXml, stats } from "../battlescribe/xml.js";

const fight = (attacker, defender, more = "") =>
  `kind: combat\n${more}attacker: [${attacker}]\ndefender: [${defender}]\n`;

describe("imported units", () => {
  const mob = entry(
    "Mob",
    { type: "unit" },
    entry("Thug", { points: 6, min: 5, max: 10 }, stats("Thug")),
    entry("Iron Halo", { points: 15, max: 1 }),
  );
  const twin = entry("Bloodletters", { type: "unit" }, entry("Fake", { points: 1, min: 10, max: 20 }, stats("Fake")));
  const files = [new File([catalogueXml([mob, twin])], "gang.cat"), new File([gameXml()], "game.gst")];
  const text = fight(
    "{unit: Mob, models: 8, upgrades: [Iron Halo]}",
    "{unit: Bloodletters, library: true, models: 10}",
    "catalogues: [gang.cat, game.gst]\n",
  );
  const costs = ({ attacker, defender }) => [attacker[0].points, defender[0].points];

  it("cost a link's reader what they cost its sender, at any size", async () => {
    const link = await withoutFiles(text, files);
    expect(parseScenario(link)).toEqual((await read(text, files)).scenario);
    const larger = edited(edited(text, ["defender", 0, "models"], 12), ["attacker", 0, "models"], 10);
    const sent = costs((await read(larger, files)).scenario);
    const size = parseScenario(link).attacker[0].models[0].count + 2;
    const got = edited(edited(link, ["defender", 0, "models"], 12), ["attacker", 0, "models", 0, "count"], size);
    expect([sent, costs(parseScenario(got))]).toEqual([
      [75, 120],
      [75, 120],
    ]);
  });

  it("show the price that an upgrade adds at their size", async () => {
    const thug = entry("Thug", { points: 6, min: 5, max: 20 }, stats("Thug"), entry("Club", { points: 2, max: 1 }));
    const own = [new File([catalogueXml([entry("Gang", { type: "unit" }, thug)])], "clubs.cat"), files[1]];
    const costOf = async (upgrades) =>
      (
        await read(
          fight(`{unit: Gang, models: 20, upgrades: [${upgrades}]}`, "10 Daemonettes", "catalogues: [clubs.cat]\n"),
          own,
        )
      ).scenario.attacker[0].points;
    const menu = await menuOf({ catalogues: ["clubs.cat"] }, own, { unit: "Gang", models: 20 });
    expect(menu).toEqual([{ name: "Club", points: (await costOf("Club")) - (await costOf("")) }]);
    expect(menu[0].points).toBeGreaterThan(0);
  });

  it("stay on offer beside a catalogue that cannot be used", async () => {
    const bad = new File([catalogueXml([mob]).slice(0, -40)], "cut.cat");
    const { units, problems, source } = await unitsIn([bad, ...files]);
    expect(units.map(({ name }) => name).sort()).toEqual(["Bloodletters", "Mob"]);
    expect([problems, source]).toEqual([
      [expect.stringContaining("cut.cat")],
      { catalogues: ["gang.cat", "game.gst"] },
    ]);
  });

  it("are never taken from one file for two paths", async () => {
    const both = fight("Mob", "Mob", "catalogues: [a/gang.cat, b/gang.cat]\n");
    expect((await read(both, files)).errors[0].message).toContain("have one name");
  });
});

it("knows one unit while the other has an error", async () => {
  const { scenario, units } = await read(fight("No Such Unit", "16 Pink Horrors"), []);
  expect([scenario, [...units.keys()], units.get("defender,0").name]).toEqual([
    undefined,
    ["defender,0"],
    "Pink Horrors",
  ]);
});

it("opens the scenario of a results file", async () => {
  const saved = readFileSync(new URL("../fixtures/v1/combat.results.json", import.meta.url), "utf8");
  const { attacker } = parseScenario(await scenarioIn(new File([saved], "combat.results.json")));
  expect(attacker).toMatchObject(JSON.parse(saved).scenario.attacker);
});

it.each([
  ["6+", true],
  ["none", true],
  ["5+", false],
  ["4+", false],
])("says whether a Daemon's save overrules a typed %s", (inv, isOverruled) => {
  const [unit] = parseScenario(fight(`{unit: Bloodletters, profile: {inv: ${inv}}}`, "10 Daemonettes")).attacker;
  const note = saveNote(unit, unit.models[0], inv);
  expect(note).toEqual(isOverruled ? expect.stringMatching(/^Daemon.* of 5\+/) : undefined);
});

it("compares for the side that was changed, and leaves out a pin against another enemy", () => {
  const [old, pinned, now] = [
    ["Assault Squad", 16],
    ["Bloodletters", 16],
    ["Bloodletters", 20],
  ].map(([attacker, horrors], index) => ({
    name: String(index),
    scenario: parseScenario(fight(`10 ${attacker}`, `${horrors} Pink Horrors`)),
  }));
  expect(comparisonOf([old, pinned, now], now)).toEqual({ side: "defender", variants: [pinned, now] });
  expect(comparisonOf([old, pinned], pinned)).toEqual({ side: "attacker", variants: [old, pinned] });
  expect(comparisonOf([pinned, now], now, "attacker")).toEqual({ side: "attacker", variants: [pinned, now] });
});
