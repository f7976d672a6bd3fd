import { fold } from "../../input/names.js";
import { wields } from "../combat/fighter.js";
import { Daemon } from "../special/daemons.js";
import { Force } from "../special/powers.js";
import { Daemonbane } from "../special/weapons.js";
import { Malefic, Sanctic } from "./disciplines/daemonology.js";
import { Change, Excess, Plague } from "./disciplines/gods.js";
import { HiveMind } from "./disciplines/hive-mind.js";
import { Biomancy, Divination, Pyromancy, Telekinesis, Telepathy } from "./disciplines/rulebook.js";
import { RunesOfFate } from "./disciplines/runes-of-fate.js";
import { type Discipline, lasting, type Power } from "./power.js";

export const DISCIPLINES: readonly Discipline[] = [
  ...[Change, Plague, Excess, Malefic, Sanctic],
  ...[Biomancy, Divination, Pyromancy, Telekinesis, Telepathy, HiveMind, RunesOfFate],
];

/** A psyker with a Force weapon knows it. It is of no discipline. */
export const FORCE: Power = lasting(Force, {
  cost: 1,
  on: "ownUnit",
  shares(stats, enemy) {
    const { wounds, eternalWarrior, feelNoPain } = enemy.models[enemy.living[0]].defence;
    const banes = enemy.has(Daemon) && wields(stats, Daemonbane) ? 0.4 : 0;
    return { melee: banes + (eternalWarrior ? 0 : Math.min(2, wounds - 1)) + (feelNoPain < 7 ? 0.4 : 0) };
  },
});

export const powersOf = ({ primaris, table }: Discipline): Power[] => [primaris, ...table];

/** Those of the disciplines. */
export const POWERS: readonly Power[] = DISCIPLINES.flatMap(powersOf);

function byName<Named extends Power | Discipline>(all: readonly Named[]): (text: string) => Named | undefined {
  const named = new Map(all.flatMap((each) => [each.name, ...(each.aliases ?? [])].map((name) => [fold(name), each])));
  return (text) => named.get(fold(text));
}

export const powerNamed = byName(POWERS);
export const disciplineNamed = byName(DISCIPLINES);

const tables = new Map(DISCIPLINES.flatMap((discipline) => powersOf(discipline).map((power) => [power, discipline])));

export const disciplineOf = (power: Power): Discipline | undefined => tables.get(power);
