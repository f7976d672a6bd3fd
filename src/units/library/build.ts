import { LIMITS } from "../../input/limits.js";
import type { EditionNumber } from "../../rules/editions.js";
import type { Unit } from "../../rules/unit.js";
import { sumBy } from "../../stats/sum.js";
import { readChoices } from "./choices.js";
import { type LibraryEntry, sizesOf } from "./entries.js";
import { findEntry } from "./find.js";
import { Loadout } from "./loadout.js";
import type { Report, UnitRequest } from "./request.js";
import { Squad, type Stack } from "./squad.js";

export type { Report, UnitRequest };

/** A unit from the built-in library, or undefined once an error is reported. */
export function buildLibraryUnit(request: UnitRequest, report: Report): Unit | undefined {
  const entry = findEntry(request.name, request.edition);
  if (typeof entry === "string") {
    report.error(["unit"], entry);
    return undefined;
  }
  if (!entry.editions.includes(request.edition)) report.warning(["unit"], borrowed(entry, request.edition));
  const choices = readChoices(entry, request, report);
  const extra = choices?.filter(({ upgrade }) => upgrade.extraModel).length ?? 0;
  const legal = { minModels: entry.minModels + extra, maxModels: entry.maxModels + extra };
  const models = request.models ?? legal.minModels;
  if (!Number.isInteger(models) || models < 1 || models > LIMITS.modelsPerUnit) {
    report.error(["models"], `the number of models must be a whole number from 1 to ${LIMITS.modelsPerUnit}`);
    return undefined;
  }
  if (models < legal.minModels || models > legal.maxModels) {
    report.warning(["models"], `the legal size of ${entry.name} is ${sizesOf(legal)}, and this unit has ${models}`);
  }
  if (!choices) return undefined;
  const squad = new Squad(entry, models);
  for (const choice of choices) {
    const problem = squad.equip(choice);
    if (problem === undefined) continue;
    report.error(choice.path, problem);
    return undefined;
  }
  const guns = sumBy(squad.stacks, ({ count, took }) => (took.some(({ rationed }) => rationed) ? count : 0));
  if (entry.modelsPerGun && guns > Math.max(1, Math.floor(models / entry.modelsPerGun))) {
    const limit = `one special or heavy weapon for every ${entry.modelsPerGun} models`;
    report.warning(["upgrades"], `${entry.name} may have ${limit}, and this unit of ${models} has ${guns}`);
  }
  return assemble(entry, squad.stacks, request.edition);
}

function borrowed({ name, editions }: LibraryEntry, edition: EditionNumber): string {
  return `${name}: the stat lines are those of edition ${editions[0]}, used here with the rules of edition ${edition}`;
}

function costOf({ points, pointsPerModel = 0, minModels }: LibraryEntry, stacks: Stack[]): number | undefined {
  if (points === undefined) return undefined;
  const each = ({ took }: Stack): number =>
    took.reduce((total, upgrade) => total + upgrade.points - (upgrade.extraModel ? pointsPerModel : 0), pointsPerModel);
  return stacks.reduce((total, stack) => total + stack.count * each(stack), points - minModels * pointsPerModel);
}

function assemble(entry: LibraryEntry, stacks: Stack[], edition: EditionNumber): Unit {
  const loadout = new Loadout();
  const variant = entry.byEdition?.[edition];
  const upgrades = [...new Set(stacks.flatMap(({ took }) => took))];
  const isKept = (rule: string): boolean => !upgrades.some(({ loses }) => loses?.includes(rule));
  const rules = loadout.rules([...entry.rules, ...(variant?.rules ?? [])].filter(isKept));
  const models = stacks.map(({ model, count }) => loadout.group(model, count));
  const steed = upgrades.find(({ base }) => base)?.base;
  const base = steed ?? variant?.base ?? entry.base;
  const native = entry.daemon ? entry.editions.includes(edition) : edition === entry.editions[0];
  const notes = [
    ...(native ? [] : [`${borrowed(entry, edition)}.`]),
    ...(entry.notes ?? []),
    ...upgrades.flatMap(({ note }) => note ?? []),
    ...upgrades.flatMap(({ name, by, replaces }) =>
      by === "leader" && replaces ? `The sergeant keeps his pistol beside his ${name}, and no other weapon.` : [],
    ),
    ...loadout.notes,
    ...(steed || entry.baseAssumed ? [`${entry.name}: round ${base} bases are assumed.`] : []),
  ];
  const points = costOf(entry, stacks);
  return {
    name: entry.name,
    ...(points !== undefined && { points }),
    ...(!entry.daemon && { faction: entry.faction }),
    slot: entry.slot,
    ...entry.transport,
    models,
    rules,
    unmodelled: [...loadout.unmodelled],
    ...(notes.length > 0 && { notes }),
    base,
  };
}
