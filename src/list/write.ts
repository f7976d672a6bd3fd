import { countModels } from "../rules/unit.js";
import { counted } from "../rules/words.js";
import { LIBRARY } from "../units/library/entries.js";
import { buildArmy } from "./build.js";
import type { ArmyList, ListUnit } from "./list.js";
import { membersOf, SEVENTH } from "./members.js";

const isSquad = (unit: string): boolean => LIBRARY.some(({ name, maxModels }) => name === unit && maxModels > 1);

/** `12 Pink Horrors: Iridescent Horror, 2x Lesser Reward`. */
export function unitLine({ unit, models, upgrades = [], warlord }: ListUnit): string {
  const taken = upgrades.map(({ name, count, on }) => `${count ? `${count}x ` : ""}${name}${on ? ` on ${on}` : ""}`);
  const options = [...taken, ...(warlord ? ["Warlord"] : [])].join(", ");
  return `${models && (models > 1 || isSquad(unit)) ? `${models} ` : ""}${unit}${options && `: ${options}`}`;
}

const cost = (points: number | undefined): string => (points === undefined ? "" : ` [${counted(points, "point")}]`);

/** A list as text that `readList` reads back as the same army. Throws `InputError` if a unit cannot be made. */
export function writeList(list: ArmyList, context = SEVENTH): string {
  const army = buildArmy(list, context);
  const members = membersOf(list, context);
  const lines = members.flatMap(({ request, slot, detachment, formation }, index) => {
    const before = members[index - 1];
    const opens = before?.detachment !== detachment;
    const heading = formation ?? slot;
    const alone = formation === detachment;
    const changes = opens || (before.formation ?? before.slot) !== heading;
    const unit = army.units[index];
    const models = countModels(unit);
    return [
      ...(opens ? ["", `++ ${alone && index > 0 ? "Separate formation: " : ""}${detachment} ++`] : []),
      ...(changes && heading && !alone ? ["", `+ ${heading} +`] : []),
      `${unitLine({ ...request, models })}${cost(unit.points)}`,
    ];
  });
  return `${[`+++ ${army.name.replace(/\s+/g, " ")}${cost(army.points)} +++`, ...lines].join("\n")}\n`;
}
