import { type Command, Option } from "commander";
import { LIMITS } from "../../input/limits.js";
import { METHOD_CHOICES } from "../../results/methods.js";
import { collect, countUpTo, oneOf, trialCount } from "../arguments.js";

const GOAL = 'an event or metric, such as attackerWins or "lower mishap"';
const UNITS = 'units such as "Pink Horrors"; daemons, opponents, a god or an army; or roster and catalogue files';
const threadCount = countUpTo(LIMITS.workers);
const load = () => import("../studies/commands.js");

function acrossUnits(
  study: string,
): (words: string[], options: { field?: string[]; lock?: string[] }) => Promise<void> {
  return async (words, options) => {
    const { unitsIn } = await import("../unit-words.js");
    const units = unitsIn(words, [...(options.field ?? []), ...(options.lock ?? [])]);
    await (await load()).acrossUnits(study, units, options);
  };
}

function withStudyOptions(command: Command): Command {
  return command
    .option("--goal <goal>", GOAL)
    .option("--trials <n>", "trials for each variant, cell or matchup", trialCount)
    .option("--seed <text>", "the seed, in place of the file's")
    .option(
      "--method <method>",
      "one of monte-carlo (the default), exact, auto (exact if cheap), or reference",
      oneOf(METHOD_CHOICES),
    )
    .addOption(
      new Option("--workers <n>", "threads to use; the results are the same on any number")
        .argParser(threadCount)
        .conflicts("queue"),
    )
    .option("--queue <url>", "send the work to `warpodds worker` processes through Redis: redis://HOST:PORT")
    .option("--wait <seconds>", "how long --queue may be without a worker or Redis (10)", countUpTo(86_400))
    .option("--catalogue <file>", "a BattleScribe catalogue or folder to take units from; repeatable", collect)
    .option("--journal <file>", "keep finished cells in this file, and reuse those that it has")
    .option("--out <path>", "where the report goes (reports/NAME.html)")
    .option("--static", "leave scripts, and so tooltips, out of the report")
    .addOption(
      new Option("--json", "print the result as JSON, and write a report only if --out is given").conflicts("csv"),
    )
    .option("--csv", "print the figures as CSV, and write a report only if --out is given");
}

function withMatchupOptions(command: Command, field: string): Command {
  return command
    .option(
      "--field <unit>",
      `an opponent or a group, with a weight as in "Ork Boyz=2"; repeatable (${field})`,
      collect,
    )
    .option("--template <name>", "duel (on a table, the default), combat (melee alone), or a scenario file")
    .option("--frontage <n>", "how many of a unit's models can fight, or all (10)");
}

export function addStudyCommands(program: Command): void {
  const command = (name: string, description: string): Command => program.command(name).description(description);
  const studies = [
    command("compare", "set variants of a scenario against the first")
      .argument("<file...>", "two or more scenario files")
      .option("--side <side>", "whom the verdicts are for: attacker or defender (the side that differs)")
      .action(async (files, options) => (await load()).compare(files, options)),
    command("sweep", "run a scenario over a range of values")
      .argument("<file>", "a scenario file")
      .requiredOption("--vary <path=values>", "such as attacker.0.models=10..20, 10..20:2 or 5,10; repeatable", collect)
      .action(async (file, options) => (await load()).sweep(file, options)),
    command("sensitivity", "show what each characteristic, rule and reading is worth")
      .argument("<file>", "a scenario file")
      .option("--side <side>", "whose units to change: attacker or defender")
      .action(async (file, options) => (await load()).sensitivity(file, options)),
    withMatchupOptions(command("matrix", "show who beats whom at equal points"), "each other")
      .argument("[unit...]", `${UNITS} (the whole library, or --catalogue)`)
      .option("--ranking", "with --csv, print the ranking in place of the matchups")
      .action(acrossUnits("matrix")),
    withMatchupOptions(command("fair-points", "find the cost at which a unit breaks even"), "opponents")
      .argument("<unit...>", UNITS)
      .action(acrossUnits("fair-points")),
    withMatchupOptions(
      command("optimize", "search for the best legal army").alias("optimise"),
      "the four built-in armies",
    )
      .argument("[unit...]", `what a list may hold: ${UNITS} (daemons)`)
      .requiredOption("--points <n>", "the points that a list may spend")
      .option("--detachment <name>", "combined-arms (the default), incursion or unbound")
      .option(
        "--against <army>",
        "Space Marines, Eldar, Necrons, Orks or a roster file; repeatable (all four)",
        collect,
      )
      .option("--lock <unit>", 'a unit that every list has, such as "20 Bloodletters"; repeatable', collect)
      .option("--copies <n>", "the most of any one unit (3, or any in an Incursion)")
      .option("--spare <n>", "points that a list may leave unspent (a tenth)")
      .option("--top <n>", "how many lists to give (5, or 10 with a template)")
      .addOption(new Option("--list", "print only the best list, as text that review reads").conflicts(["json", "csv"]))
      .option("--exhaustive", "try every legal size and set of upgrades")
      .action(acrossUnits("optimize")),
    command("study", "run a study that is kept in a file")
      .argument("<file>", "a study file, in YAML or JSON")
      .action(async (file, options) => (await load()).runStudyFile(file, options)),
  ];
  studies.forEach(withStudyOptions);

  command("worker", "run the cells that studies send with --queue, until stopped")
    .requiredOption("--queue <url>", "the Redis server: redis://HOST:PORT")
    .option("--workers <n>", "threads to use", threadCount)
    .action(async (options) => (await import("../studies/worker.js")).worker(options));
}
