import { Command, Option } from "commander";
import manifest from "../../package.json" with { type: "json" };
import { LIMITS } from "../input/limits.js";
import type { KindName } from "../kinds/scenario.js";
import { METHOD_CHOICES } from "../results/methods.js";
import { collect, countUpTo, inchesApart, oneOf, precision, trialCount } from "./arguments.js";
import { addRosterCommands } from "./commands/rosters.js";
import { addStudyCommands } from "./commands/studies.js";
import { addUsage } from "./usage.js";

const CATALOGUE = "a BattleScribe catalogue, or a folder of them, to take units from; repeatable";

/** The kinds themselves would load the whole engine. The compiler checks that these are all of them. */
const KINDS = {
  combat: 0,
  shooting: 0,
  instability: 0,
  "deep-strike": 0,
  summoning: 0,
  charge: 0,
  psychic: 0,
  engagement: 0,
  pregame: 0,
} satisfies Record<KindName, 0>;

// Each command's code is loaded only when it runs, so that the program starts quickly.
export const program = new Command("warpodds")
  .description("Whole-fight odds for Warhammer 40,000 Chaos Daemons. Unofficial.")
  .version(manifest.version)
  .exitOverride();

program
  .command("run")
  .description("work out a scenario's odds, and write a report of charts")
  .argument("<file...>", "scenario files, in YAML or JSON")
  .option("--trials <n>", "trials to run, in place of the file's (1,000,000)", trialCount)
  .option("--precision <margin>", "sample until every chance is known this closely, such as 0.1%", precision)
  .option("--seed <text>", "the seed, in place of the file's")
  .option(
    "--method <method>",
    "one of monte-carlo (the default), exact, auto (exact if cheap), or reference (every die)",
    oneOf(METHOD_CHOICES),
  )
  .option("--workers <n>", "threads to use; the results are the same on any number", countUpTo(LIMITS.workers))
  .option("--catalogue <path>", CATALOGUE, collect)
  .option("--out <path>", "where the report goes (reports/NAME.html); a folder for several files")
  .option("--static", "leave scripts, and so tooltips, out of the report")
  .addOption(new Option("--json", "print the results file, and write a report only if --out is given").conflicts("csv"))
  .option("--csv", "print each chance and mean as CSV, and write a report only if --out is given")
  .action(async (files, options) => (await import("./run.js")).run(files, options));

program
  .command("ui")
  .description("open the workbench in a browser, or write it as one offline page")
  .option("--out <file>", "write the page to this HTML file, and open nothing")
  .option("--port <n>", "the port to serve it on, to this computer only (40400)", countUpTo(65_535))
  .option("--no-open", "print the address, and open no browser")
  .action(async (options) => (await import("./ui.js")).ui(options));

program
  .command("trace")
  .description("show one trial die by die")
  .argument("<file>", "a scenario file")
  .option(
    "--where <condition>",
    'the first trial with this, such as banished, "not landed" or "rounds>=5"; repeatable',
    collect,
  )
  .option("--seed <text>", "the seed, in place of the file's")
  .option("--trials <n>", "how many trials --where searches (200,000)", trialCount)
  .option("--catalogue <path>", CATALOGUE, collect)
  .option("--json", "print the trace as JSON")
  .action(async (file, options) => (await import("./trace.js")).trace(file, options));

program
  .command("map")
  .description("find the best place for a Deep Strike or a Summoning, with heat maps of the whole table")
  .argument("<file>", "a deep-strike or summoning scenario; its aim or host may be left out")
  .option("--step <inches>", "the distance between points (1)", inchesApart)
  .option("--catalogue <path>", CATALOGUE, collect)
  .option("--out <path>", "where the report goes (reports/NAME-map.html)")
  .option("--static", "leave scripts, and so tooltips, out of the report")
  .option("--json", "print the map as JSON, and write a report only if --out is given")
  .action(async (file, options) => (await import("./map.js")).map(file, options));

program
  .command("report")
  .description("draw the report of a saved result again")
  .argument("<file>", "a results file, as printed by run --json")
  .option("--out <path>", "where the report goes (reports/NAME.html)")
  .option("--static", "leave scripts, and so tooltips, out of the report")
  .action(async (file, options) => (await import("./report.js")).report(file, options));

program
  .command("init")
  .description("write a commented starter scenario")
  .argument("<kind>", `one of ${Object.keys(KINDS).join(", ")}`)
  .argument("[file]", "where it goes (KIND.yaml)")
  .option("--force", "replace the file if it exists")
  .action(async (kind, file, options) => (await import("./init.js")).init(kind, file, options));

program
  .command("rules")
  .description("list the special rules that are modelled, or show one")
  .argument("[name...]", 'a rule, such as "Feel No Pain"')
  .option("--json", "print them as JSON")
  .action(async (words, options) => (await import("./rules.js")).rules(words.join(" ") || undefined, options));

addStudyCommands(program);
addRosterCommands(program);
for (const command of program.commands) {
  if (command.options.some(({ long }) => long === "--out")) {
    command.option("--force", "replace a file that this same job did not write");
  }
}
addUsage(program);
