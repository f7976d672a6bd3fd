import { readdirSync, readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { buildArmy } from "../../src/list/build.js";
import { FORMATIONS } from "../../src/list/detachments.js";
import { faultsOf } from "../../src/list/legal.js";
import { doubtsIn, notesIn, readList } from "../../src/list/read.js";
import { unitLine, writeList } from "../../src/list/write.js";
import { countModels } from "../../src/rules/unit.js";
import { LIBRARY } from "../../src/units/library/entries.js";
import { findEntry } from "../../src/units/library/find.js";
import { ARMY_BUILDER, BATTLESCRIBE_2, DOUBTFUL, FORUM, HTML, INCURSION, MARKDOWN, PHRASES } from "./typed.js";

const messages = (problems) => problems.map(({ line, message }) => `${line}: ${message}`);
const notes = (text) => messages(notesIn(readList(text).lines));

function read(text) {
  const { list, lines } = readList(text);
  expect(messages(doubtsIn(lines))).toEqual([]);
  return list;
}

const folder = new URL("lists/", import.meta.url);

it.each(readdirSync(folder).filter((name) => name.endsWith(".txt")))("reads %s", (name) => {
  const [text, expected] = [name, name.replace(".txt", ".expected.json")].map((file) =>
    readFileSync(new URL(file, folder), "utf8"),
  );
  const { points, units } = buildArmy(read(text));
  const right = JSON.parse(expected);
  expect({
    points,
    units: units.map((unit) => ({ unit: unit.name, models: countModels(unit), points: unit.points })),
  }).toEqual({
    ...right,
    units: right.units.map((unit) => ({ ...unit, unit: findEntry(unit.unit, 7).name })),
  });
  expect(notes(text)).toEqual([]);
});

it.each(PHRASES.flatMap(([texts, units]) => texts.map((text) => [text, units])))("reads %j", (text, units) => {
  expect(read(text).units.map(unitLine)).toEqual(units);
  expect(notes(text).filter((note) => note.includes("The list has"))).toEqual([]);
});

it.each(DOUBTFUL)("doubts %j", (text, line, message) => {
  expect(doubtsIn(readList(text).lines)[0]).toMatchObject({ line, message: expect.stringMatching(message) });
});

describe("a whole list", () => {
  it.each(Object.entries({ MARKDOWN, HTML, ARMY_BUILDER, FORUM }))("reads as %s", (_, text) => {
    expect(
      read(text)
        .units.map(unitLine)
        .map((line) => line.split(/[:,] /).sort()),
    ).toEqual([
      ["Greater Locus of Fury", "Herald of Khorne", "Juggernaut"],
      ["13 Bloodletters", "Bloodreaper", "Icon of Chaos"],
      ["7 Flesh Hounds"],
    ]);
    expect(read(text).name).toMatch(/Red Tide$/);
    expect(notes(text)).toEqual([]);
  });

  it("reads BattleScribe's wrappers and summaries as no units", () => {
    expect(buildArmy(read(BATTLESCRIBE_2)).units.map(({ points }) => points)).toEqual([120, 45, 295, 105, 90, 275, 80]);
    expect(notes(BATTLESCRIBE_2)).toEqual([]);
  });

  it("doubts a line that is added to a printout", () => {
    for (const line of ["10 Bloodleters", "Bloodleters", "Chaos Spawn [30pts]", "5x Chaos Spawn"])
      expect(doubtsIn(readList(`${MARKDOWN}\n${line}`).lines), line).toHaveLength(1);
  });

  it("reads a unit that is added under a printout's rules", () => {
    for (const line of ["3 Nurglings", "Nurglings [45pts]"])
      expect(unitLine(read(`${HTML}<p>${line}</p>`).units.at(-1))).toBe("3 Nurglings");
  });

  it("follows the headings of an Incursion", () => {
    const list = read(INCURSION);
    expect(list.units.map(({ formation }) => formation).join()).toBe(
      `${"Tallyband,".repeat(8)}${"Forgehost,".repeat(3)},`,
    );
    expect(faultsOf(list)).toEqual([]);
  });

  it("numbers a second detachment", () => {
    const half = "CAD\nLoC\n2x3 Nurglings\n";
    expect(read(half + half).units[3].detachment).toBe("Combined Arms Detachment 2");
  });

  it("leaves out a fortification, and says so", () => {
    expect(readList("Skarbrand\nAegis Defense Line w/ comms relay - 70\nTotal 295")).toMatchObject({
      skipped: [{ name: "Aegis Defence Line", points: 70 }],
    });
    expect(readList("Skarbrand\nAegis 50").skipped[0].points).toBe(50);
  });

  it("offers each fix as the line would then be", () => {
    const fixesOf = (text) => readList(text).lines[0].doubts[0].fixes;
    expect(fixesOf("- 11 Pink Horors, icon")[0].text).toBe("- 11 Pink Horrors, icon");
    expect(fixesOf("Overlord, res orb, warscythe").at(-1)).toEqual({
      name: 'Leave out "res orb"',
      text: "Overlord, warscythe",
    });
  });

  it.each([
    ["Herald of Tzeentch (ML3, maybe disc)", '"disc" is in a remark'],
    ["Herald of Tzeentch, disc or ML3", '"ML3" is in a remark'],
    ["Herald of Khorne\nHe usually rides a Juggernaut", '"Juggernaut" is in a remark'],
    ["5 Plague Drones, 2 with rot proboscis", "All 5 have it"],
    ["GUO, balesword, 2 greater", "Balesword is read as one of the Greater Rewards"],
  ])("says what it assumed of %j", (text, note) => {
    expect(notes(text)).toEqual([expect.stringContaining(note)]);
  });
});

describe("points", () => {
  it("are checked for a unit and for the army", () => {
    expect(notes("Skarbrand 225\n11 Pink Horrors - 100\nTotal: 325")).toEqual([
      "2: The list has 100 points for Pink Horrors, and it costs 99 here.",
      "3: The list has a total of 325 points, and it comes to 324 here.",
    ]);
  });

  it("never change a size that is given", () => {
    expect(read("10 Bloodletters - 120").units[0].models).toBe(10);
  });
});

describe("a written list", () => {
  const unit = fc
    .tuple(
      fc.constantFrom(...LIBRARY.filter(({ editions }) => editions.includes(7))),
      fc.nat(),
      fc.array(fc.nat(), { maxLength: 4 }),
    )
    .map(([{ name, minModels, maxModels, upgrades }, size, picks]) => ({
      unit: name,
      models: minModels + (size % (maxModels - minModels + 1)),
      upgrades: [...new Set(picks.flatMap((pick) => upgrades[pick % upgrades.length] ?? []))].map(({ name, most }) => ({
        name,
        ...(most > 1 && size % 2 === 0 && { count: 2 }),
      })),
    }))
    .filter((request) => {
      try {
        return !!buildArmy({ units: [request] });
      } catch {
        return false;
      }
    });

  it("is read back exactly", () => {
    const lists = fc.record({
      name: fc.constantFrom("The Red Tide", "Nurglings", "1850 CAD"),
      units: fc.array(unit, { minLength: 1, maxLength: 8 }),
    });
    fc.assert(
      fc.property(lists, (list) => {
        const text = writeList(list);
        expect(read(text), text).toEqual(list);
        expect(notes(text), text).toEqual([]);
      }),
      { seed: 1, numRuns: 30 },
    );
  });

  it("keeps its detachments and formations", () => {
    const members = ({ name, parts }) => parts.map(({ of }) => ({ unit: of[0], formation: name }));
    const inside = FORMATIONS.filter(({ role }) => role).flatMap(members);
    const units = [
      { unit: "Skarbrand", warlord: true },
      ...inside.map((each) => ({ ...each, detachment: "Daemonic Incursion" })),
      ...FORMATIONS.filter(({ role }) => !role).flatMap(members),
      { unit: "Herald of Nurgle", formation: "Tallyband 2" },
      { unit: "Ork Boyz", detachment: "Allied Detachment" },
      { unit: "Fiends", detachment: "Combined Arms Detachment 2" },
    ];
    expect(read(writeList({ units })).units.map(({ models, upgrades, ...rest }) => rest)).toEqual(units);
  });
});

it("reads any text without failing", () => {
  const words = [...PHRASES.flatMap(([texts]) => texts), FORUM, INCURSION]
    .join(" ")
    .replace(/\d{3}/g, "$&pts")
    .split(/(?<=\W)/);
  fc.assert(
    fc.property(fc.array(fc.constantFrom(...words), { maxLength: 30 }), (parts) => {
      const { list, lines } = readList(parts.join(""));
      if (doubtsIn(lines).length === 0) expect(faultsOf(list)).toBeInstanceOf(Array);
    }),
    { seed: 1, numRuns: 200 },
  );
});
