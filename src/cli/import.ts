import { armyYaml } from "../battlescribe/roster/yaml.js";
import { printable } from "../report/text.js";
import { counted } from "../rules/words.js";
import { warn } from "./output.js";
import { claimFile } from "./output-file.js";
import { type ArmyOptions, loadArmies } from "./rosters.js";

export async function importRoster(
  file: string,
  { out, json, force, ...options }: ArmyOptions & { out?: string; json?: boolean; force?: boolean },
): Promise<void> {
  const job = { command: "import", args: [file], flags: options };
  const write = out === undefined ? undefined : await claimFile(out, job, { format: json ? "json" : "yaml", force });
  if (force && !write) warn({ message: "--force has no effect without --out" });
  const [army] = await loadArmies([file], options);
  const skipped = army.skipped.map(({ name, points, why }) => ({ name, points, why }));
  const text = json ? `${JSON.stringify({ ...army, skipped }, null, 2)}\n` : armyYaml(army);
  if (!write) return void process.stdout.write(text);
  console.log(
    printable(`${counted(army.units.length, "unit")} written to ${await write(text)}; ${skipped.length} skipped`),
  );
}
