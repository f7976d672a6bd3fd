import type { FACTIONS } from "../../rules/special/foes.js";

export type Faction = (typeof FACTIONS)[number];

/** The first that matches counts. */
const ARMIES: [RegExp, Faction][] = [
  [/chaos space marines|daemonkin|crimson slaughter|black legion/i, "Chaos Space Marines"],
  [/dark eldar|haemonculus/i, "Dark Eldar"],
  [/eldar/i, "Eldar"],
  [/grey knights/i, "Grey Knights"],
  [/space marines|legiones astartes|(blood|dark) angels|space wolves|deathwatch/i, "Space Marines"],
  [/sororitas|sisters of battle/i, "Adepta Sororitas"],
  [/mechanicu[sm]|skitarii/i, "Adeptus Mechanicus"],
  [/astra militarum|imperial guard|death korps|elysian/i, "Astra Militarum"],
  [/necron/i, "Necrons"],
  [/\borks?\b/i, "Orks"],
  [/\btau\b/i, "Tau"],
  [/tyranid/i, "Tyranids"],
];

/** The army that a catalogue's name shows it to be of, for rules such as Preferred Enemy (Orks). */
export function factionOf(catalogue: string): Faction | undefined {
  return ARMIES.find(([pattern]) => pattern.test(catalogue))?.[1];
}
