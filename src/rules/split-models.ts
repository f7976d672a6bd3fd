import { fold } from "../input/names.js";
import type { Group, Profile, Unit } from "./unit.js";

/** What Split or Split Again creates. */
export interface Offspring {
  colour: "blue" | "brimstone";
  /** The name of the unit that they join or form. */
  name: string;
  /** Models created for each model lost. */
  each: number;
  /** The list price of one. */
  points: number;
  group: Group;
}

function horror(name: string, profile: Pick<Profile, "s" | "t" | "w" | "a">, rules: string[]): Group {
  return {
    name,
    count: 0,
    profile: { ws: 3, bs: 3, i: 3, ld: 7, ...profile },
    melee: [],
    ranged: [],
    rules: ["Daemon of Tzeentch", "Daemonic Instability", "Brotherhood of Sorcerers", ...rules],
    type: "Infantry",
    character: false,
    masteryLevel: 0,
  };
}

export const BLUE: Offspring = {
  colour: "blue",
  name: "Blue Horrors",
  each: 2,
  points: 5,
  group: horror("Blue Horror", { s: 2, t: 2, w: 1, a: 1 }, ["Split Again", "Mage's Offspring"]),
};

export const BRIMSTONE: Offspring = {
  colour: "brimstone",
  name: "Brimstone Horrors",
  each: 1,
  points: 3,
  group: horror("Brimstone Horrors", { s: 1, t: 1, w: 2, a: 2 }, []),
};

/** New Horrors join a unit by its name. */
export function takesIn(unit: Pick<Unit, "name">, offspring: Offspring): boolean {
  return fold(unit.name) === fold(offspring.name);
}
