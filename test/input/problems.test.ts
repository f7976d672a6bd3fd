import { describe, expect, it } from "vitest";
import { LIMITS } from "../../src/input/limits.js";
import { parseScenario } from "../../src/scenario/parse.js";
import { resolveScenario } from "../../src/scenario/resolve.js";
import { combat, errorsOf, inline, PROFILE, warningsOf, where } from "./helpers.js";

const deepStrike = (lines) => `kind: deep-strike\nunit: Bloodletters\naim: [30, 20]\n${lines}`;
const summoning = (lines) => `kind: summoning\nunit: Bloodletter Pack\n${lines}`;
const many = (count, item) => `[${Array(count).fill(item).join(", ")}]`;
const bomb = [..."bcdefgh"].map((name, at) => `${name}: &${name} ${many(9, `*${"abcdefg"[at]}`)}`).join("\n");

/** Each row is a text, the part of it that the one problem points at, and words of its message. */
function each(rows, problemsOf) {
  it.each(rows.map(([text, part, words]) => [words, text, part]))("%s", (words, text, part) => {
    const problems = problemsOf(text);
    expect(problems).toEqual([expect.stringContaining(words)]);
    expect(problems[0].split(": ")[0]).toBe(part === "" ? "1:1" : where(text, part));
  });
}

describe("a file that cannot be read", () => {
  each(
    [
      ["", "", "the scenario is empty"],
      ["# later\n", "", "`warpodds init combat` writes one"],
      ['<?xml version="1.0"?>\n<roster/>', "", "`warpodds review`"],
      ["PK\x03\x04\0", "", "`warpodds review`"],
      ["- kind: combat", "", "this is a list"],
      [inline("melee: {ap: -}"), "-}", 'Write "-" with the quotes, or none'],
      [`${inline()}cover: -\n`, "-", "a bare - is not valid YAML"],
      ["kind: combat\nattacker:\n\tunit: Nurglings", "\t", "Indent with spaces"],
      [`${inline()}rounds:3\nseed: a`, ":3", "needs a space after its colon"],
      [inline("melee: {ap:3}"), "ap:3", '"ap: 3"'],
      [`${inline()}name: Round 2: revenge`, ": rev", "Put quotes around the whole value"],
      [`${inline()}catalogues: [a\nseed: b`, "[a", "this bracket is never closed"],
      [`${inline()}name: *Big*`, "*Big", "put quotes around it"],
      [`${inline()}kind: combat`, "kind", '"kind" is given twice'],
      [combat("unit: Nurglings, profile: {ws: 4, WS: 5}"), "WS", '"ws" and "WS" both set ws'],
      [`${inline()}---\n${inline()}`, "---", "a second document"],
      ['{\n\t"kind": "combat",\n\t// why\n\t"seed": "a"\n}', "//", "start a comment with #"],
      ["{kind: combat, trials: 1,000,000}", "000", "without commas"],
      [new TextDecoder().decode(Buffer.from(inline(), "utf16le")), "", "not UTF-8"],
      [new TextDecoder().decode(Buffer.from("name: Démons", "latin1")), "\ufffd", "Save the file as UTF-8"],
      [`a: &a [x, x]\n${bomb}`, many(9, "*a").slice(1), "aliases (*name) repeat"],
      [JSON.stringify({ schemaVersion: 1, kind: "combat", scenario: {} }), "", "a results file"],
      ["#".repeat(LIMITS.fileBytes + 1), "", "over the limit"],
    ],
    errorsOf,
  );

  it("is refused where its nesting passes the limit", () => {
    expect(errorsOf("[".repeat(500_000))).toEqual([expect.stringMatching(/^1:2\d: .* nested more than 20 deep/)]);
  });
});

describe("a wrong name", () => {
  each(
    [
      [inline().replace("combat", "combt"), "combt", 'Did you mean "combat"?'],
      [inline().replace("combat", "brawl"), "brawl", '"brawl". The choices are'],
      [`${inline()}models: 10`, "models", 'It can go under "attacker" or "defender". The keys here are'],
      [`${inline()}leadershipFloor: 2`, "leadership", 'It can go under "readings". The keys here are'],
      [combat("unit: Nurglings, t: 5"), "t: 5", 'It can go under "profile". The keys here are'],
      [combat("unit: Bloodletters with Icon"), "Bloodletters", 'Its options go under "upgrades"'],
      [combat("unit: army.rosz"), "army", "write {roster: FILE}"],
      [inline().replace("kind: combat\n", ""), "", 'It looks like "kind: combat"'],
      [inline().replace("defender", "defendr"), "defendr", 'Did you mean "defender"?'],
      [inline().replace("ld:", "lds:"), "lds", 'Did you mean "ld"?'],
      [combat("unit: Bloodleters"), "Bloodleters", 'Did you mean "Bloodletters"?'],
      [inline("rules: [Fear, Rendng]"), "Rendng", 'Did you mean "Rending"?'],
      [inline("rules: Combat Squads"), "Combat Squads", `Move it to the unit's "unmodelled" list`],
      ["kind: instability\nunit: Bloodletters\nupgrades: [Icon of Kaos]", "Icon", '"Icon of Chaos"'],
      [`${inline()}__proto__: {rounds: 1}`, "__proto__", 'unknown key "__proto__"'],
      [inline("constructor: 1"), "constructor", 'unknown key "constructor"'],
      [inline("type: toString"), "toString", 'unknown type "toString"'],
    ],
    errorsOf,
  );
});

describe("what cannot be meant", () => {
  each(
    [
      [inline().replace(" bs: 4,", "").replace(", ld: 8", ""), "{ws", "lacks bs and ld"],
      [combat(`profile: ${PROFILE}`), "{profile", 'needs "models"'],
      [combat("name: Bloodletters, models: 10"), "{name", "has no profile"],
      [inline("melee: Power Fits"), "Power", 'Did you mean "Power Fist"?'],
      [inline("ranged: {s: 4, type: Pistol}"), "{s", 'needs "range"'],
      [inline("melee: {rules: [Feel No Pain]}"), "Feel", "a weapon cannot carry"],
      [inline("upgrades: Icon"), "upgrades", "only a library or catalogue unit"],
      [inline("points: 70, pointsPerModel: 15"), "15", "disagree"],
      [inline("joined: Herald of Khorne, points: 1"), "{name", "mixes models with Daemonic Instability"],
      [combat("unit: Pink Horrors, rules: [Blue Horrors]"), "[Blue", "both Split and the Blue Horrors counters"],
      [combat("unit: Pink Horrors, without: [Split Agin]"), "Split", 'Did you mean "Split"?'],
      [combat("models: [Herald of Khorne], profile: {t: 5}"), "profile", "keeps its own profile"],
      [combat("unit: Nurglings, profile: {sv: 3+/5++, inv: 4+}"), "4+", "Keep one"],
      [inline("waiting: yes"), "yes", "every unit of the attacker is waiting"],
      [`${inline()}catalogues: [Daemons.cat]`, "[Daemons", "catalogues have not been read"],
      ["kind: instability\nunit: 3 Nurglings\nwoundsThisPhase: 12", "12", "at most 11"],
      ["kind: instability\nunit: Tactical Squad", "Tactical", "does not have Daemonic Instability"],
      ["kind: shooting\nattacker: Tactical Squad\ndefender: Nurglings", "", 'needs "range"'],
      [deepStrike("table: {width: 24}"), "[30", "Keep x from 0 to 24"],
      [deepStrike("enemies: [{at: [1, 1], to: [1, 49], models: 3}]"), "[1, 49", "off the table"],
      [deepStrike("friends: {at: [1, 1], to: [1, 9]}"), "to:", '"to" needs "models"'],
      [deepStrike("friends: {at: [1, 1], models: 3}"), "models", 'need "to"'],
      [deepStrike("terrain: {type: difficult}"), "{type", "needs one shape"],
      [summoning("host: {at: [-1, 5]}\ntoward: [9, 9]"), "[-1", "is off the table"],
      [summoning("host: {at: [9, 9]}\ntoward: [9, 9]"), "[9", "gives no direction"],
      [summoning("host: {at: [9, 9]}\ntoward: [9, 20]\nedition: 7"), "7", "summoning needs edition 3"],
    ],
    errorsOf,
  );
});

describe("what is doubtful", () => {
  each(
    [
      [combat("unit: Bloodletters, models: 4"), "4", "the legal size"],
      [inline("melee: {rules: Twin-linked}"), "Twin", "does nothing on a melee weapon"],
      [inline("rules: Ignores Cover"), "Ignores", "the rules of a ranged weapon"],
      [inline("unmodelled: [Rending]"), "Rending", 'Move it to "rules"'],
      [combat("unit: Bloodletters, joined: Herald of Nurgle"), "{unit", "the game does not allow"],
      [`${inline()}rounds:\n`, "rounds", "counts as left out"],
      [`${inline()}charge: no\nchargeThroughCover: yes`, "yes", "because charge is false"],
      ["kind: instability\nunit: {unit: Nurglings, frontage: 2}", "2", "only in close combat"],
      [deepStrike("terrain: {type: difficult, circle: [80, 9, 2]}"), "{type", "off the table"],
    ],
    warningsOf,
  );
});

describe("limits", () => {
  const squad = (models) => `{models: ${models}, profile: ${PROFILE}}`;
  const side = (units) => `kind: combat\ndefender: Nurglings\nattacker: ${units}`;
  it.each([
    ["trials", (n) => `${inline()}trials: ${n}`],
    ["rounds", (n) => `${inline()}rounds: ${n}`],
    ["textLength", (n) => `${inline()}name: ${"x".repeat(n)}`],
    ["listItems", (n) => inline(`rules: ${many(n, "Fear")}`)],
    ["unitsPerSide", (n) => side(many(n, "Nurglings"))],
    ["groupsPerUnit", (n) => combat(`profile: ${PROFILE}, models: ${many(n, "{count: 1}")}`)],
    ["modelsPerUnit", (n) => side(squad(`[{count: 1}, {count: ${n - 1}}]`))],
    ["modelsPerSide", (n) => side(`[${squad(900)}, ${squad(900)}, ${squad(n - 1800)}]`)],
    ["wounds", (n) => combat(`unit: Nurglings, profile: {w: ${n}}`)],
    ["attacks", (n) => combat(`unit: Nurglings, profile: {a: D6+${n - 6}}`)],
    ["shots", (n) => inline(`ranged: {range: 6, s: 4, type: Heavy ${n}}`)],
    ["points", (n) => inline(`pointsPerModel: ${n / 5}`)],
    ["turns", (n) => deepStrike(`turns: ${n}`)],
    ["tableInches", (n) => deepStrike(`table: {width: ${n}}`)],
    ["terrainPieces", (n) => deepStrike(`terrain: ${many(n, "{type: difficult, circle: [1, 1, 1]}")}`)],
    ["placedModels", (n) => deepStrike(`friends: {at: [1, 1]}\nenemies: {at: [1, 1], to: [9, 9], models: ${n - 1}}`)],
  ])("%s is reached and not passed", (name, text) => {
    expect(errorsOf(text(LIMITS[name]))).toEqual([]);
    const [error, ...others] = errorsOf(text(LIMITS[name] + 1));
    expect(error.replaceAll(",", "")).toContain(` ${LIMITS[name]}`);
    expect(others).toEqual([]);
  });

  it("stops listing problems at the limit", () => {
    const errors = errorsOf(inline() + Array.from({ length: 500 }, (_, at) => `key${at}: 1\n`).join(""));
    expect(errors).toHaveLength(LIMITS.problems + 1);
  });
});

describe("problems", () => {
  it("are all thrown together, in the file's order", () => {
    const text =
      "kind: combat\nrounds: 0\nattacker:\n  unit: Bloodleters\n  rules: [Feer]\ndefender: Nurglings\ntrails: 5";
    expect(() => parseScenario(text, { file: "a.yaml" })).toThrow(
      /^a.yaml:2:9: .*\na.yaml:4:9: .*\na.yaml:5:11: .*\na.yaml:7:1: .*"trials"\?$/,
    );
  });

  it("in plain data are named by their path", () => {
    const data = { kind: "combat", attacker: { unit: "Nurglings", Models: 0 }, defender: "Nurglings" };
    expect(() => resolveScenario(data)).toThrow(/^attacker\.0\.models: /);
  });
});
