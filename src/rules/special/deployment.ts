/** The rules of how units get onto the table and across it, which only an engagement asks for. */

import { onTheTable } from "./rule.js";

export const Outflank = onTheTable("Outflank", "May come from reserve on a side edge: its choice on a 5 or 6.");

export const AcuteSenses = onTheTable("Acute Senses", "Re-rolls the edge that it Outflanks from.");

export const Scout = onTheTable(
  "Scout",
  'May redeploy 6" (12" unless it is Infantry, a Walker or a monster), more than 12" from the enemy, and then cannot charge in turn 1.',
  { aliases: ["Scouts"], rules: ["Outflank"] },
);

export const Infiltrate = onTheTable(
  "Infiltrate",
  'May deploy anywhere more than 18" from the enemy, and then cannot charge in turn 1.',
  { aliases: ["Infiltrators"], rules: ["Outflank"] },
);

export const ObjectiveSecured = onTheTable(
  "Objective Secured",
  "Controls an objective against enemies that lack the rule. Troops have it in a mission.",
);

export const VectorStrike = onTheTable(
  "Vector Strike",
  "One unit that it Swoops or Zooms over takes a hit (D3 if in the air) at its own Strength and AP2, with no cover.",
);

export const Hover = onTheTable("Hover", "A Flyer may Hover in place of Zooming, and is then a Fast Skimmer.");

export const AssaultVehicle = onTheTable("Assault Vehicle", "Its passengers can charge after they disembark.", {
  aliases: ["Assault Ramp"],
});

export const DropPodAssault = onTheTable(
  "Drop Pod Assault",
  "It Deep Strikes and stops short of obstacles, and its passengers disembark at once. Half of a side's Drop Pods arrive in turn 1.",
  { rules: ["Deep Strike"], aliases: ["Inertial Guidance System"] },
);

export const MachineSpirit = onTheTable(
  "Power of the Machine Spirit",
  "A vehicle that has moved fires one more weapon at full BS.",
);

export const Bulky = onTheTable("Bulky", "Takes two places in a transport.");
export const VeryBulky = onTheTable("Very Bulky", "Takes three places in a transport.");
export const ExtremelyBulky = onTheTable("Extremely Bulky", "Takes five places in a transport.");
