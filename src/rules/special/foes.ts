import { fold } from "../../input/names.js";
import { Daemon, DaemonOfKhorne, DaemonOfNurgle, DaemonOfSlaanesh, DaemonOfTzeentch } from "./daemons.js";
import type { Foe, SpecialRule } from "./rule.js";
import { MonstrousCreature } from "./unit-types.js";

export const GODS: readonly SpecialRule[] = [DaemonOfKhorne, DaemonOfNurgle, DaemonOfSlaanesh, DaemonOfTzeentch];

/** The armies that a unit's `faction` can name. */
export const FACTIONS = [
  "Adepta Sororitas",
  "Adeptus Mechanicus",
  "Astra Militarum",
  "Chaos Space Marines",
  "Dark Eldar",
  "Eldar",
  "Grey Knights",
  "Imperial Knights",
  "Necrons",
  "Orks",
  "Space Marines",
  "Tau",
  "Tyranids",
] as const;

export const FOES: readonly Foe[] = [
  ...[Daemon, ...GODS].map(
    (rule): Foe => ({ name: rule.name.replace("Daemon", "Daemons"), matches: ({ has }) => has(rule) }),
  ),
  { name: "Characters", matches: ({ hasCharacter }) => hasCharacter },
  { name: "Psykers", matches: ({ hasPsyker }) => hasPsyker },
  { name: "Infantry", matches: ({ isInfantry }) => isInfantry },
  { name: "Monstrous Creatures", matches: ({ has }) => has(MonstrousCreature) },
  ...FACTIONS.map((name): Foe => ({ name, matches: ({ faction }) => faction === name })),
];

const singular = (name: string): string => fold(name.replace(/s\b/gi, "").replace(/^\W*chao daemon\W*$/i, "daemon"));

/** The foes in a bracket, such as `Eldar and Dark Eldar`, if all are known. */
export function readFoes(bracket: string): Foe[] | undefined {
  const foes = bracket
    .split(/\band\b|\bor\b|[&,/]/i)
    .map((typed) => FOES.find(({ name }) => singular(name) === singular(typed)));
  return foes.every((foe) => foe !== undefined) ? foes : undefined;
}
