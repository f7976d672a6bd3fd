import { describe, expect, it } from "vitest";
import { buildArmy } from "../../src/list/build.js";
import { faultsOf, legalityOf, slotsOf } from "../../src/list/legal.js";

const units = (...names) => names.map((unit) => (typeof unit === "string" ? { unit } : unit));
const many = (count, unit) => Array(count).fill(unit);
const within = (labels, ...names) => units(...names).map((unit) => ({ ...unit, ...labels }));
const TROOPS = many(2, "Nurglings");
const faults = (...names) => faultsOf({ units: units(...names) });
const INCURSION = { detachment: "Daemonic Incursion" };
const TALLYBAND = ["Herald of Nurgle", ...many(7, "Nurglings")];

describe("a Combined Arms Detachment", () => {
  it("needs an HQ and two Troops", () => {
    expect(faults("Lord of Change", ...TROOPS)).toEqual([]);
    expect(faults("Nurglings")).toEqual([
      "The Combined Arms Detachment needs at least 1 HQ choice, and has none.",
      "The Combined Arms Detachment needs at least 2 Troops choices, and has 1.",
    ]);
  });

  it("has four Heralds in one slot, and no fifth", () => {
    const heralds = [...many(3, "Herald of Khorne"), "Karanak"];
    expect(faults("Skarbrand", ...heralds, ...TROOPS)).toEqual([]);
    expect(faults(...heralds, "Skulltaker", ...TROOPS)).toEqual([expect.stringMatching(/4 Heralds, and has 5/)]);
    expect(faults("Skarbrand", "The Masque", "Karanak", ...TROOPS)).toEqual([expect.stringMatching(/2 HQ.* has 3/)]);
  });

  it("moves a Prince to Heavy Support beside its own god's Greater Daemon", () => {
    const list = { units: units("Kairos Fateweaver", "Daemon Prince of Tzeentch", "Daemon Prince of Nurgle") };
    expect(slotsOf(list)).toEqual(["HQ", "Heavy Support", "HQ"]);
    expect(buildArmy(list).units.map(({ slot }) => slot)).toEqual(slotsOf(list));
  });

  it.each([
    [many(4, "Screamers"), /3 Fast Attack choices, and has 4/],
    [["Be'lakor"], /Be'lakor only once/],
    [[{ unit: "Fiends", models: 10 }], /3 to 9 models, and this one has 10/],
    [[{ unit: "Herald of Khorne", upgrades: [{ name: "Greater Reward", count: 2 }] }], /30 points.* has 40/],
    [["Ork Boyz"], /one faction/],
    [many(2, { unit: "Herald of Khorne", upgrades: [{ name: "Grimoire" }] }), /Grimoire of True Names only once/],
  ])("refuses %j", (more, why) => {
    expect(faults("Be'lakor", ...TROOPS, ...more)).toEqual([expect.stringMatching(why)]);
  });

  it("counts a second detachment's slots apart", () => {
    const second = within({ detachment: "Combined Arms Detachment 2" }, "Skarbrand", ...TROOPS);
    expect(faults("Be'lakor", "Lord of Change", ...TROOPS, ...second)).toEqual([]);
  });
});

describe("a Daemonic Incursion", () => {
  it("needs a Core and an Auxiliary choice, and finds them where they are not named", () => {
    const list = { units: within(INCURSION, ...TALLYBAND, "Furies", "Be'lakor", "Lord of Change") };
    expect(faultsOf(list)).toEqual([]);
    expect(legalityOf(list, [])).toBe("The army is legal as a Daemonic Incursion.");
    expect(faults(...within(INCURSION, ...TALLYBAND))).toEqual([expect.stringMatching(/1 Auxiliary choice/)]);
    expect(faults(...list.units, ...within(INCURSION, "Fiends"))).toEqual([expect.stringMatching(/Fiends in none/)]);
  });

  it("gives its rules and a formation's to their units, applied or listed", () => {
    const { units: built } = buildArmy({ units: within(INCURSION, ...TALLYBAND, "Furies") });
    const [nurglings, furies] = [built[1], built[8]].map(({ rules, unmodelled }) => [...rules, ...unmodelled]);
    expect(nurglings).toEqual(expect.arrayContaining(["Enfeebling Nausea", "The Warp Unleashed"]));
    expect(furies).toContain("The Warp Unleashed");
    expect(furies).not.toContain("Enfeebling Nausea");
  });
});

describe("a formation", () => {
  it("has exactly its units", () => {
    const tallyband = (...names) => faults(...within({ formation: "Tallyband" }, ...names));
    expect(tallyband(...TALLYBAND)).toEqual([]);
    expect(tallyband(...TALLYBAND.slice(0, 7), "Fiends")).toEqual([
      "The Tallyband needs 7 units of Plaguebearers or Nurglings, and has 6.",
      "The Tallyband cannot have Fiends.",
    ]);
  });

  it("has the upgrades that it needs", () => {
    const skyhost = (leader) => faults(...within({ formation: "Burning Skyhost" }, leader, ...many(9, "Screamers")));
    expect(skyhost("Herald of Tzeentch")).toEqual([expect.stringMatching(/must take Disc/)]);
    expect(skyhost({ unit: "Herald of Tzeentch", upgrades: [{ name: "Disc" }] })).toEqual([]);
    expect(skyhost("The Blue Scribes")).toEqual([]);
  });
});
