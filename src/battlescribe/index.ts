import type { Catalogues, Roster } from "../units/sources.js";
import type { BattleScribeFile } from "./files/formats.js";

export type { Effect } from "../rules/effects/effect.js";
export type { Effects } from "../units/effects.js";
export type { Army, Catalogues, Roster, Skipped, Sources } from "../units/sources.js";
export type { BattleScribeFile };

// The readers, with their zip and XML libraries, are loaded only when they are first used.

/** Reads a `.ros` or `.rosz` file. Throws `InputError`. */
export async function readBattleScribeRoster(file: BattleScribeFile): Promise<Roster> {
  return (await import("./roster/roster.js")).openRoster(file);
}

/** Reads `.cat` and `.catz` files, with the `.gst` or `.gstz` of their game. Throws `InputError`. */
export async function readCatalogues(files: BattleScribeFile[]): Promise<Catalogues> {
  return (await import("./catalogue/catalogues.js")).openCatalogues(files);
}
