import fc from "fast-check";
import { zipSync } from "fflate";
import { describe, expect, it } from "vitest";
import { FILE_LIMITS } from "../../src/battlescribe/files/formats.js";
import { readCatalogues, readRoster } from "../../src/index.js";
import { InputError } from "../../src/input/problem.js";
import { built, catalogueXml, entry, file, gameXml, rosterXml, selection, stats, tag, zipped } from "./xml.js";

const GOOD = rosterXml([selection("Guard & Hound", { points: 10 }, stats("Guard"))]);
const GAME = file("game.gst", gameXml());

describe("a roster file", () => {
  it.each([
    ["zipped", zipped("army.rosz", { "army.ros": GOOD })],
    ["zipped, with the wrong ending", zipped("army.ros", { "army.ros": GOOD })],
    ["zipped on a Mac", zipped("army.rosz", { "lists/army.ros": GOOD, "__MACOSX/lists/._army.ros": "\0\0" })],
    ["with a byte-order mark and CRLF", file("army.ros", `\ufeff${GOOD.replaceAll("\n", "\r\n")}`)],
    ["with a namespace prefix on no element", file("army.ros", GOOD.replace("<roster ", '<roster xmlns:xsd="x" '))],
  ])("reads the same %s", async (_, source) => {
    const plain = (await readRoster(file("army.ros", GOOD))).army();
    expect(plain.units[0].name).toBe("Guard & Hound");
    expect((await readRoster(source)).army()).toEqual(plain);
  });

  const ACCENTED = GOOD.replaceAll("Guard", "Garde d’élite");
  const utf16 = Buffer.from(`\ufeff${ACCENTED.replace("UTF-8", "UTF-16")}`, "utf16le");
  const western = Buffer.from(ACCENTED.replace("UTF-8", "windows-1252").replaceAll("’", "\x92"), "latin1");

  it.each([
    ["windows-1252", western],
    ["UTF-16", utf16],
    ["big-endian UTF-16", Buffer.from(utf16).swap16()],
  ])("keeps its letters in %s", async (_, bytes) => {
    expect((await readRoster({ name: "a.ros", bytes })).army().units[0].name).toBe("Garde d’élite & Hound");
  });

  it.each([
    [
      "not in the encoding that it declares",
      { name: "a.ros", bytes: Buffer.from(ACCENTED, "latin1") },
      /encoding UTF-8/,
    ],
    ["empty", file("a.ros", " \n"), /a\.ros: the file is empty/],
    ["cut short", file("a.ros", GOOD.slice(0, -40)), /cut short/],
    ["cut short in its first tag", file("a.ros", GOOD.slice(0, 60)), /cut short/],
    ["damaged", file("a.ros", GOOD.replace("</profiles>", "")), /a\.ros:\d+:\d+: its XML is damaged/],
    ["a zip with no roster", zipped("a.rosz", { "notes.txt": "hello" }), /holds no roster/],
    ["a zip of two rosters", zipped("a.rosz", { "a.ros": GOOD, "b.ros": GOOD }), /holds 2 BattleScribe files/],
    ["a zip cut short", { name: "a.rosz", bytes: zipped("", { "a.ros": GOOD }).bytes.slice(0, 200) }, /cut short/],
    ["a web page", file("a.ros", "<!DOCTYPE html><html></html>"), /not a BattleScribe roster/],
    ["a catalogue", file("a.cat", catalogueXml([])), /this is a catalogue, not a roster/],
    ["without selections", file("a.ros", rosterXml([])), /no selections/],
    [
      "for another game",
      file("a.ros", rosterXml([], { gameSystemId: "x", gameSystemName: "Kill Team" })),
      /is for Kill Team/,
    ],
    [
      "nested too deeply",
      file("a.ros", GOOD.replace("<forces>", `${"<a>".repeat(500)}${"</a>".repeat(500)}<forces>`)),
      /damaged/,
    ],
    [
      "declaring an entity",
      file("a.ros", GOOD.replace("<roster", '<!DOCTYPE roster [<!ENTITY x SYSTEM "notes.txt">]><roster')),
      /declares a DOCTYPE or entities/,
    ],
  ])("is refused when it is %s", async (_, source, message) => {
    const error = await readRoster(source).catch((thrown) => thrown);
    expect(error).toBeInstanceOf(InputError);
    expect(error.message).toMatch(message);
  });

  it("is refused when it unpacks past the limit, whatever size the archive states", async () => {
    const bytes = zipSync({ "a.ros": new Uint8Array(FILE_LIMITS.bytes + 1) }, { level: 1 });
    await expect(readRoster({ name: "a.rosz", bytes })).rejects.toThrow("more than the limit of 32,000,000 bytes");
    new DataView(bytes.buffer).setUint32(22, 10, true);
    await expect(readRoster({ name: "a.rosz", bytes })).rejects.toThrow("more than the limit");
  }, 60_000);

  it("is read or refused as bad input, wherever a piece is cut out", async () => {
    const cut = fc.tuple(fc.nat(GOOD.length), fc.nat(40));
    const holds = async ([at, length]) => {
      const outcome = await readRoster(file("a.ros", GOOD.slice(0, at) + GOOD.slice(at + length))).then(
        (roster) => roster.army(),
        (error) => error,
      );
      expect(outcome instanceof InputError || Array.isArray(outcome.units)).toBe(true);
    };
    await fc.assert(fc.asyncProperty(cut, holds), { seed: 1, numRuns: 300 });
  });
});

describe("catalogue files", () => {
  const GUARD = entry("Guard", { points: 10 }, stats("Guard"));

  it.each([
    ["no game system", [file("a.cat", catalogueXml([GUARD]))], /a\.cat: its game system is missing/],
    ["only a game system", [GAME], /Add a catalogue/],
    ["the old format", [file("a.cat", catalogueXml([], { battleScribeVersion: "1.15" })), GAME], /old format 1\.15/],
    ["a roster", [file("a.ros", GOOD), GAME], /this is a roster, not a catalogue/],
    ["one cut short", [file("a.cat", catalogueXml([GUARD]).slice(0, -20)), GAME], /cut short/],
  ])("are refused with %s", async (_, files, message) => {
    await expect(readCatalogues(files)).rejects.toThrow(message);
  });

  it("are read in format 2.00, where values are attributes", async () => {
    const old = catalogueXml([GUARD], { battleScribeVersion: "2.00" })
      .replace(
        /<characteristic (name="[^"]*") typeId=("[^"]*")>([^<]*)</g,
        '<characteristic $1 characteristicTypeId=$2 value="$3"><',
      )
      .replaceAll("typeId", "costTypeId");
    const { unit } = built(await readCatalogues([file("a.cat", old), GAME]), "Guard");
    expect(unit).toMatchObject({ points: 10, models: [{ profile: { ws: 4, ld: 8, sv: "3+" } }] });
  });

  it("name the catalogue that one of them links to and lacks", async () => {
    const linking = catalogueXml([GUARD, tag("catalogueLink", { name: "Armoury", targetId: "armoury" })]);
    const source = await readCatalogues([file("a.cat", linking), GAME]);
    expect(() => built(source, "Guard")).toThrow('it needs the catalogue "Armoury"');
  });
});
