import { describe, expect, it } from "vitest";
import { readDocument } from "../../src/input/document.js";
import { runStudy } from "../../src/study/file.js";
import { refusal } from "./support.js";

function study(text) {
  const { data, locate } = readDocument(`${text}\ntrials: 50`, "study.yaml");
  return runStudy(data, { locate });
}

const FIGHT = "scenario: {kind: combat, attacker: 10 Bloodletters, defender: 10 Ork Boyz}";
const sweep = (vary) => `study: sweep\n${FIGHT}\nvary: ${vary}`;
const compare = (keys) => `study: compare\n${FIGHT}\nvariants: [{name: A}, {name: B, ${keys}}]`;
const matrix = (field) => `study: matrix\nunits: Bloodletters\nfield: ${field}`;
const optimize = (keys) => `study: optimize\nunits: 10 Bloodletters\nfield: Ork Boyz\n${keys}\ntemplate: combat`;
const WEIGHTED = matrix("[{unit: Ork Boyz, weight: 2}, Tactical Squad]");

describe("a study file as people type it", () => {
  it.each([
    ["nested axes", sweep("{defender: {models: 10..11}}"), sweep("{defender.models: 10..11}")],
    ["an axis as its flag", sweep("defender.models=10..11"), sweep("{defender.models: 10..11}")],
    [
      "a list of such",
      sweep("[defender.models=10..11, rounds=1..2]"),
      sweep("{defender.models: 10..11, rounds: 1..2}"),
    ],
    [
      "nested changes",
      compare("set: {defender: {models: 20, profile: {t: 5}}}"),
      compare("set: {defender.models: 20, defender.profile.t: 5}"),
    ],
    [
      "a whole unit",
      compare("set: {defender: {unit: Daemonettes, models: 12}}"),
      compare("set: {defender: 12 Daemonettes}"),
    ],
    ["points with their unit", optimize("points: 200pts\nspare: 20 Points"), optimize("points: 200\nspare: 20")],
    ["unit for units", matrix("Ork Boyz").replace("units", "unit"), matrix("Ork Boyz")],
    ["a map of weights", matrix("{Ork Boyz: 2, Tactical Squad: 1}"), WEIGHTED],
    ["a weight in a list", matrix("[Ork Boyz: 2, Tactical Squad]"), WEIGHTED],
  ])("reads %s", async (_, typed, clean) => {
    expect(await study(typed)).toEqual(await study(clean));
  });

  it.each([
    [`${matrix("Ork Boyz")}\nedition: 6`, /study.yaml:4.*"edition".*can go under "template"/],
    [compare("defender.models: 20"), /"defender.models".*can go under "set"\./],
    [`${sweep("{rounds: 1..2}")}\nunits: Bloodletters`, /unknown key "units"/],
    ["kind: fair-points\nunits: Bloodletters", /Write "study: fair-points"/],
    ["kind: combat", /looks like a scenario/],
    [sweep("\n  defender:\n    base: 25mm\n    models: 10-12"), /study.yaml:6.*Write a range as/],
    [sweep("{defender.models: 10, defender: {models: 11}}"), /defender.models is given twice/],
    [matrix("\n  Ork Boyz: 2\n  Tactical Sqad: 1"), /study.yaml:5.*Tactical Squad/],
    [optimize("points: 200.5pts"), /must be a whole number/],
  ])("names the fix for %j", async (typed, message) => {
    expect(await refusal(study(typed))).toMatch(message);
  });
});
