import { describe, expect, it } from "vitest";
import { resolveScenario } from "../../src/index.js";
import { DISCIPLINES } from "../../src/rules/psychic/disciplines.js";
import { knownBy, psykersOf } from "../../src/rules/psychic/psykers.js";
import { modelsOf } from "../../src/rules/state/model.js";
import { unit } from "../support/scenarios.js";

const resolved = (fields) => resolveScenario({ kind: "combat", attacker: [fields], defender: [unit()] }).attacker[0];
const names = (all) => all.map(({ name }) => name);
const psykers = (fields) => {
  const made = resolved(fields);
  return psykersOf(modelsOf(made), made.faction);
};
const herald = (masteryLevel, fields = {}) => ({ unit: "Herald of Tzeentch", masteryLevel, ...fields });

it("has six powers on each table", () => {
  for (const { table } of DISCIPLINES) expect(new Set(names(table)).size).toBe(6);
});

describe("a psyker's tables", () => {
  it.each([
    [herald(1), "Change Malefic Divination"],
    [{ unit: "Pink Horrors" }, "Change"],
    [{ unit: "The Changeling" }, "Change Malefic"],
    [{ unit: "Herald of Nurgle", upgrades: "ML1" }, "Plague Malefic Biomancy"],
    [{ unit: "Keeper of Secrets" }, "Excess Malefic Telepathy"],
    [{ unit: "Daemon Prince of Nurgle", upgrades: "ML1" }, "Plague Malefic Biomancy Telekinesis Telepathy"],
    [unit({ masteryLevel: 2, faction: "Tyranids" }), "Hive Mind"],
  ])("of %j are %s", (fields, tables) => {
    expect(names(psykers(fields)[0].allowed).join(" ")).toBe(tables);
  });

  it.each([
    [herald(2), "Malefic Malefic"],
    [{ unit: "Screamers", joined: herald(3) }, "Divination Malefic Malefic"],
    [{ unit: "Daemon Prince of Tzeentch", upgrades: "ML3" }, "Biomancy Biomancy Biomancy"],
    [{ unit: "Keeper of Secrets" }, "Telepathy"],
    [{ unit: "Pink Horrors" }, "Change"],
    [{ unit: "Be'lakor" }, ""],
    [unit({ masteryLevel: 2 }), ""],
  ])("are by default, for %j, %j", (fields, rolls) => {
    expect(names(psykers(fields)[0].rolls).join(" ")).toBe(rolls);
  });
});

describe("what a psyker knows with no roll", () => {
  it.each([
    [herald(2, { disciplines: "Divination, Divination" }), ["Prescience", "Flickering Fire"]],
    [herald(2, { disciplines: ["Divination", "Malefic"] }), ["Flickering Fire"]],
    [herald(2, { powers: "cursed earth" }), ["Cursed Earth", "Flickering Fire"]],
    [herald(1, { powers: ["Forewarning", "Prescience"] }), ["Forewarning", "Prescience", "Flickering Fire"]],
    [herald(1, { powers: "none", without: "Flickering Fire" }), []],
    [{ unit: "Be'lakor", powers: "Invisibility" }, ["Invisibility"]],
    [{ unit: "Grey Knights" }, ["Banishment", "Hammerhand", "Force"]],
  ])("is, for %j, %j", (fields, known) => {
    expect(names(knownBy(psykers(fields)[0]))).toEqual(known);
    expect(resolved(resolved(fields))).toEqual(resolved(fields));
  });
});

it("counts a Herald and his Horrors as two psykers", () => {
  const found = psykers({ unit: "Pink Horrors", upgrades: "Iridescent Horror", joined: herald(3) });
  expect(found.map(({ groups, level }) => [groups, level])).toEqual([
    [[0, 1], 1],
    [[2], 3],
  ]);
});

it.each([
  [herald(1, { disciplines: "Biomancy" }), /cannot roll on Biomancy. Its tables are Change, Malefic and Divination/],
  [herald(1, { powers: "Invisibility" }), /cannot know Invisibility, which is of Telepathy/],
  [herald(1, { powers: "Forwarning" }), /Did you mean "Forewarning"/],
  [herald(1, { disciplines: ["Malefic", "Malefic"] }), /has 1 roll, but this takes 2/],
  [herald(1, { powers: ["Forewarning", "Cursed Earth"] }), /has 1 roll, but this takes 2/],
  [herald(3, { disciplines: ["Change", "Change", "Change"] }), /at most 2 may be on Change/],
  [herald(2, { powers: ["Forewarning", "Forewarning"] }), /only once/],
  [{ unit: "Pink Horrors", disciplines: "Malefic" }, /cannot roll on Malefic. Its tables are Change/],
  [{ unit: "Bloodletters", powers: "Summoning" }, /is no psyker/],
  [{ unit: "Screamers", powers: "Forewarning", joined: herald(1) }, /Move this to Herald of Tzeentch/],
  [{ unit: "Be'lakor", disciplines: "Malefic" }, /always knows Psychic Shriek/],
])("refuses %j", (fields, message) => {
  expect(() => resolved(fields)).toThrow(message);
});
