import type { Command } from "commander";
import { LIMITS } from "../../input/limits.js";
import { collect, countUpTo, edition } from "../arguments.js";

export function addRosterCommands(program: Command): void {
  program
    .command("units")
    .description("list the built-in units, or show one")
    .argument("[name...]", 'a unit, such as "Pink Horrors"')
    .option("--models <n>", "the unit's size", countUpTo(LIMITS.modelsPerUnit))
    .option("--upgrade <name>", "an upgrade to take; repeatable", collect)
    .option("--edition <n>", "7 (the default), 6 or 3", edition)
    .option("--json", "print the unit in the form that scenarios take")
    .action(async (words, options) => (await import("../units.js")).units(words.join(" ") || undefined, options));
}
