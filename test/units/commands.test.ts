import { afterEach, describe, expect, it, vi } from "vitest";
import { rules } from "../../src/cli/rules.js";
import { units } from "../../src/cli/units.js";
import { InputError } from "../../src/input/problem.js";
import { SPECIAL_RULES } from "../../src/rules/special/catalogue.js";
import { LIBRARY } from "../../src/units/library/entries.js";
import { build } from "./build-unit.js";

function printed(command, name, options = {}) {
  const write = vi.spyOn(process.stdout, "write").mockReturnValue(true);
  command(name, options);
  return write.mock.lastCall[0];
}

afterEach(() => vi.restoreAllMocks());

describe("warpodds units", () => {
  it("lists every unit, or an edition's", () => {
    const text = printed(units, undefined);
    for (const { name } of LIBRARY) expect(text).toContain(name);
    const third = JSON.parse(printed(units, undefined, { edition: 3, json: true })).filter(({ daemon }) => daemon);
    expect(third.map(({ name }) => name.split(" ")[1])).toEqual(["Pack", "Pack", "Pack", "Pack"]);
  });

  it("shows the saves that rules bring, and the upgrades", () => {
    const text = printed(units, "bloodletters", { models: 12 });
    expect(text).toContain("Bloodletters: 12 models, 120 points");
    expect(text).toMatch(/5 +5 +4 +3 +1 +4 +1 +7 +6\+ +5\+/);
    expect(text).toContain("Banner of Blood: 10 points; needs Icon of Chaos");
  });

  it("prints the resolved unit as JSON, with warnings apart", () => {
    const warn = vi.spyOn(process.stderr, "write").mockReturnValue(true);
    const text = printed(units, "Pink Horrors", { models: 4, upgrade: ["Icon"], edition: 6, json: true });
    expect(JSON.parse(text)).toEqual(build("Pink Horrors", { models: 4, upgrades: ["Icon"], edition: 6 }));
    expect(warn.mock.lastCall[0]).toContain("10 to 20");
  });

  it.each([
    ["Horrors", {}],
    ["Furies", { edition: 5 }],
    ["Furies", { models: 0 }],
    ["Furies", { upgrade: ["Icon"] }],
    [undefined, { models: 5 }],
  ])("refuses %s with %j", (name, options) => expect(() => units(name, options)).toThrow(InputError));
});

describe("warpodds rules", () => {
  it("lists the modelled rules, and then the others", () => {
    const [modelled, others] = printed(rules, undefined).split("In the built-in library, and not modelled");
    for (const { name } of SPECIAL_RULES) expect(modelled).toContain(name);
    expect(others).toContain("Combat Squads");
  });

  it("explains one rule as people type it", () => {
    expect(printed(rules, "fnp 4+")).toContain("Feel No Pain (modelled)");
    expect(JSON.parse(printed(rules, "combat squads", { json: true }))).toMatchObject({ modelled: false });
    expect(() => rules("rendng", {})).toThrow('Did you mean "Rending"?');
  });
});
