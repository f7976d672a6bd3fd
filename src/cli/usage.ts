import type { Command } from "commander";

/** Ways to call each command, for its help, its usage errors and docs/commands.md. The files come with the package. */
export const USAGE: Readonly<Record<string, readonly string[]>> = {
  run: ["run scenarios/horrors-hold.yaml", "run scenarios/lost-by-four.yaml --method exact --json"],
  ui: ["ui", "ui --out workbench.html"],
  trace: ["trace scenarios/lost-by-four.yaml --where banished"],
  map: ["map scenarios/bloodletters-drop.yaml"],
  report: ["report results.json"],
  init: ["init combat", "init deep-strike drop.yaml"],
  rules: ["rules", 'rules "Feel No Pain"'],
  compare: ["compare scenarios/horrors-hold-2013.yaml scenarios/horrors-hold.yaml --goal defenderWins"],
  sweep: ["sweep scenarios/horrors-hold.yaml --vary defender.models=10..20:2 --goal defenderWins"],
  sensitivity: ["sensitivity scenarios/bloodletters-charge.yaml"],
  matrix: ['matrix Khorne --field "Ork Boyz=2" --field "Tactical Squad"'],
  "fair-points": ['fair-points "Pink Horrors"'],
  optimize: ['optimize Khorne --points 500 --lock "10 Bloodletters"'],
  study: ["study scenarios/studies/icon-or-eleventh.yaml"],
  worker: ["worker --queue redis://localhost:6379"],
  units: ["units", "units Bloodletters --models 15 --upgrade Icon --json"],
  import: ["import scenarios/rosters/four-powers.ros"],
  review: ["review scenarios/rosters/four-powers.ros", "review scenarios/rosters/four-powers.ros --against orks"],
};

function shown(heading: string, calls: readonly string[]): string {
  return [`\n${heading}`, ...calls.map((call) => `  warpodds ${call}`)].join("\n");
}

export function addUsage(program: Command): void {
  const start = shown("Start with:", ["init combat", "run combat.yaml"]);
  program.addHelpText("after", start).showHelpAfterError(`${start}\n\n"warpodds --help" lists the commands.`);
  for (const command of program.commands) {
    const examples = shown("For example:", USAGE[command.name()]);
    command.addHelpText("after", examples);
    command.showHelpAfterError(`${examples}\n\n"warpodds ${command.name()} --help" lists its options.`);
  }
}
