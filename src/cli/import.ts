import { armyYaml } from "../battlescribe/roster/yaml.js";
import { legalityOf } from "../list/legal.js";
import { RULES } from "../list/text/findings.js";
import { printable } from "../report/text.js";
import { counted } from "../rules/words.js";
import type { Army } from "../units/sources.js";
import { warn } from "./output.js";
import { claimFile } from "./output-file.js";
import { type ArmyOptions, loadArmies } from "./rosters.js";

/** What each line of a typed list was taken to mean, and whether the army is legal. */
function understood({ list, faults = [], lines }: Army): string[] {
  if (!list || !lines) return [];
  const read = lines.flatMap(({ line, text, meaning, notes }, index) => {
    if (meaning === RULES && lines[index - 1]?.meaning === RULES) return [];
    const next = lines.findIndex((other, at) => at > index && other.meaning !== RULES);
    const last = meaning === RULES ? (lines.at(next < 0 ? -1 : next - 1)?.line ?? line) : line;
    const typed = last > line ? `Lines ${line} to ${last}` : `Line ${line}, "${text.trim().slice(0, 100)}"`;
    return [`${typed}: ${meaning}`, ...notes.map((note) => `! ${note}`)];
  });
  return [legalityOf(list, faults), ...faults.map((fault) => `! ${fault}`), "", ...read];
}

export async function importRoster(
  file: string,
  { out, json, force, ...options }: ArmyOptions & { out?: string; json?: boolean; force?: boolean },
): Promise<void> {
  const job = { command: "import", args: [file], flags: options };
  const write = out === undefined ? undefined : await claimFile(out, job, { format: json ? "json" : "yaml", force });
  if (force && !write) warn({ message: "--force has no effect without --out" });
  const [army] = await loadArmies([file], options);
  const skipped = army.skipped.map(({ name, points, why }) => ({ name, points, why }));
  const legal = army.faults && { legal: army.faults.length === 0 };
  const text = json ? `${JSON.stringify({ ...army, skipped, ...legal }, null, 2)}\n` : armyYaml(army, understood(army));
  if (!write) return void process.stdout.write(text);
  console.log(
    printable(`${counted(army.units.length, "unit")} written to ${await write(text)}; ${skipped.length} skipped`),
  );
}
