import { type Command, Option } from "commander";
import { LIMITS } from "../../input/limits.js";
import { collect, countUpTo, edition, trialCount } from "../arguments.js";

const EFFECTS = "a YAML file that says what unmodelled rules and wargear do, and fills blank characteristics";

const ROSTER = "a .ros or .rosz file, a typed list, or what `import` wrote; - reads standard input";
const CATALOGUE = "a BattleScribe catalogue, or a folder of them, for the units of a typed list; repeatable";

export function addRosterCommands(program: Command): void {
  program
    .command("units")
    .description("list the built-in units or those of a BattleScribe catalogue, or show one")
    .argument("[name...]", 'a unit, such as "Pink Horrors"')
    .option("--models <n>", "the unit's size", countUpTo(LIMITS.modelsPerUnit))
    .option("--upgrade <name>", "an upgrade to take; repeatable", collect)
    .option("--catalogue <path>", "a .cat, .catz, .gst or .gstz file, or a folder of them; repeatable", collect)
    .option("--effects <file>", EFFECTS)
    .option("--edition <n>", "7 (the default), 6 or 3", edition)
    .addOption(new Option("--json", "print the unit in the form that scenarios take").conflicts("csv"))
    .option("--csv", "print stat lines as CSV: a row for each unit, or for each group of one unit's models")
    .action(async (words, options) => {
      const name = words.join(" ") || undefined;
      if (options.catalogue || options.effects)
        await (await import("../catalogue-units.js")).catalogueUnits(name, options);
      else (await import("../units.js")).units(name, options);
    });

  program
    .command("import")
    .description("show how a roster or a typed list is read, and write its units as YAML for a scenario")
    .argument("<file>", ROSTER)
    .option("--catalogue <path>", CATALOGUE, collect)
    .option("--edition <n>", "7 (the default), 6 or 3; it decides what Pink Horrors do when they die", edition)
    .option("--effects <file>", EFFECTS)
    .option("--out <path>", "write to this file, in place of standard output")
    .option("--json", "print the units and what was skipped as JSON")
    .action(async (file, options) => (await import("../import.js")).importRoster(file, options));

  program
    .command("review")
    .description("play an army against others: how it does, what each unit is worth, and what to change")
    .argument("<file>", ROSTER)
    .option("--catalogue <path>", CATALOGUE, collect)
    .option(
      "--against <army>",
      "the enemy's file, or a built-in army: marines, eldar, necrons or orks (all four); repeatable",
      collect,
    )
    .option("--mission <name>", "objectives (the default), or killPoints")
    .option("--games <n>", "games against each army (300 among them all); more narrow every range", trialCount)
    .option("--edition <n>", "7 (the default), 6 or 3", edition)
    .option("--effects <file>", EFFECTS)
    .option("--frontage <n>", "how many of a unit's models can fight, or all (10 in a matchup, and all in a game)")
    .option("--assumptions", "play the games again under another frontage and each reading of Split")
    .option(
      "--trials <n>",
      "trials for each fight between two units (1,000), and without --games the most games",
      trialCount,
    )
    .option("--seed <text>", "any text; the same seed gives the same numbers")
    .option("--workers <n>", "threads to use; the results are the same on any number", countUpTo(LIMITS.workers))
    .option("--out <path>", "where the report goes (reports/NAME.html)")
    .option("--static", "leave scripts, and so tooltips, out of the report")
    .option("--json", "print the review as JSON, and write a report only if --out is given")
    .action(async (file, options) => (await import("../review.js")).reviewRoster(file, options));
}
