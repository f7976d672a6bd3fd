import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { FILE_LIMITS } from "../../src/battlescribe/files/formats.js";
import { program } from "../../src/cli/program.js";
import { USAGE } from "../../src/cli/usage.js";
import * as browser from "../../src/index.js";
import { LIMITS } from "../../src/input/limits.js";
import { MOST_POINTS } from "../../src/map/map-of.js";
import * as node from "../../src/node/index.js";
import { MAX_RESULTS_BYTES } from "../../src/results/read.js";
import { BUDGETS } from "../../src/run/analyze.js";
import { STUDY_LIMITS } from "../../src/study/limits.js";
import { LARGEST_BASE, SMALLEST_BASE } from "../../src/units/values.js";
import { expectGenerated, table } from "../support/generated.js";

const capitalised = (text) => text[0].toUpperCase() + text.slice(1);
const flagRow = ({ flags, description, mandatory }) => [
  `\`${flags}\``,
  capitalised(description) + (mandatory ? "; required" : ""),
];
const flagTable = (rows) => table(["Argument or flag", "Meaning"], rows);

const studyFlags = program.commands.find((command) => command.name() === "study").options;
const isStudyFlag = (option) =>
  studyFlags.some(({ flags, description }) => flags === option.flags && description === option.description);

function commandSection(command) {
  const isStudy = command.options.filter(isStudyFlag).length === studyFlags.length;
  const rows = [
    ...command.registeredArguments.map((argument) => [`\`${argument.name()}\``, capitalised(argument.description)]),
    ...command.options.filter((option) => !isStudy || !isStudyFlag(option)).map(flagRow),
  ];
  const notes = [
    ...command.aliases().map((alias) => `It can be spelled \`${alias}\`.`),
    ...(isStudy ? ["It takes [the flags of every study](#flags-of-every-study)."] : []),
  ];
  return [
    `## \`${command.name()} ${command.usage()}\``,
    [`${capitalised(command.description())}.`, ...notes].join(" "),
    ["```sh", ...USAGE[command.name()].map((call) => `warpodds ${call}`), "```"].join("\n"),
    flagTable(rows),
  ].join("\n\n");
}

it("lists today's commands and flags in docs/commands.md", () =>
  expectGenerated("commands.md", {
    commands: program.commands.map(commandSection).join("\n\n"),
    "study-flags": flagTable(studyFlags.map(flagRow)),
  }));

/** Every limit must have words, so that a new one cannot be left off the page. */
function limitRows(limits, words) {
  expect(Object.keys(words).sort()).toEqual(Object.keys(limits).sort());
  return Object.entries(words).map(([name, what]) => [what, limits[name]]);
}

const limitTable = (...rows) =>
  table(
    ["What", "Most"],
    rows.map(([what, most]) => [what, most.toLocaleString("en")]),
  );

it("lists today's limits in docs/limits.md", () =>
  expectGenerated("limits.md", {
    scenarios: limitTable(
      ...limitRows(LIMITS, {
        fileBytes: "Bytes in a scenario, study, effects file or typed army list",
        nesting: "Depth of its lists and keys",
        aliases: "Uses of one YAML anchor",
        textLength: "Characters in one text",
        listItems: "Entries in a list of rules, weapons or upgrades",
        listLines: "Lines in a typed army list",
        listLineLength: "Characters in one of them",
        listUnits: "Units in a typed army list",
        problems: "Problems listed before reading stops",
        unitsPerSide: "Units on a side",
        deployedPerSide: "Units on a side of an engagement",
        modelsPerSide: "Models on a side",
        groupsPerSide: "Groups of models on a side",
        woundsPerSide: "Wounds on a side",
        attacksPerSide: "Attacks on a side",
        groupsPerUnit: "Groups in a unit",
        modelsPerUnit: "Models in a unit",
        points: "Points for a unit",
        wounds: "Wounds of a model",
        attacks: "Attacks of a model",
        shots: "Shots of a weapon",
        covered: "Models under one Blast or Template",
        hullPoints: "Hull Points of a vehicle",
        vehiclesPerUnit: "Vehicles in a squadron",
        weaponsPerVehicle: "Weapons on a vehicle",
        rewards: "Rewards of one model",
        wanted: "Powers and rewards that a pregame wants",
        powers: "Psychic powers or rolls of one model",
        rounds: "Rounds or volleys",
        turns: "Turns",
        powerCost: "Warp charge cost of a power",
        psychicDice: "Dice in a psychic test, or in denying it",
        tableInches: "Inches in a table's side, a range or a distance",
        placedModels: "Placed models",
        terrainPieces: "Pieces of terrain",
        trials: "Trials",
        workers: "Threads",
      }),
      [`Millimetres across a base (at least ${SMALLEST_BASE})`, LARGEST_BASE],
      ["Points on a map", MOST_POINTS],
      ["Bytes in a results file", MAX_RESULTS_BYTES],
    ),
    studies: limitTable(
      ...limitRows(STUDY_LIMITS, {
        variants: "Variants in a comparison",
        axes: "Paths in a sweep",
        sweepCells: "Cells in a sweep",
        units: "Units in a study or a field",
        listPoints: "Points in a list",
        copies: "Copies of one unit in a list",
        armies: "Armies that a list is played against",
        lists: "Lists given",
      }),
    ),
    battlescribe: limitTable(
      ...limitRows(FILE_LIMITS, {
        bytes: "Bytes in a file, before and after unpacking",
        files: "Catalogue and game system files read together",
        nesting: "Depth of XML elements",
      }),
    ),
    solver: table(
      ["Method", "Steps of the rules", "Numbers held"],
      Object.entries(BUDGETS).map(([method, { paths, cells }]) => [
        `\`${method}\``,
        ...[paths, cells].map((most) => most.toLocaleString("en")),
      ]),
    ),
  }));

it("names every export in docs/library.md, and marks those that only Node has", () => {
  const rows = [...readFileSync("docs/library.md", "utf8").matchAll(/^\| `(\w+)[^`]*`( \(Node\))? \|/gm)];
  const documented = rows.map(([, name, mark = ""]) => name + mark);
  expect(documented.sort()).toEqual(
    Object.keys(node)
      .map((name) => (name in browser ? name : `${name} (Node)`))
      .sort(),
  );
});
