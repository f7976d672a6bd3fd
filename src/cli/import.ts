import { resolve } from "node:path";
import { armyYaml } from "../battlescribe/roster/yaml.js";
import { InputError } from "../input/problem.js";
import { writeWhole } from "../node/files.js";
import { printable } from "../report/text.js";
import { counted } from "../rules/words.js";
import { type ArmyOptions, loadArmies } from "./rosters.js";

export async function importRoster(
  file: string,
  { out, json, ...options }: ArmyOptions & { out?: string; json?: boolean },
): Promise<void> {
  if (out !== undefined && [file, options.effects].some((input) => input && resolve(input) === resolve(out))) {
    throw new InputError([{ file: out, message: "--out would replace a file that is being read. Name another" }]);
  }
  const [army] = await loadArmies([file], options);
  const skipped = army.skipped.map(({ name, points, why }) => ({ name, points, why }));
  const text = json ? `${JSON.stringify({ ...army, skipped }, null, 2)}\n` : armyYaml(army);
  if (out === undefined) process.stdout.write(text);
  else {
    await writeWhole(out, text);
    console.log(printable(`${counted(army.units.length, "unit")} written to ${out}; ${skipped.length} skipped`));
  }
}
