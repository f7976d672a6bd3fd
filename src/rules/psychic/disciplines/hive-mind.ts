import * as inForce from "../../special/powers.js";
import { afflicting, type Discipline, firing, hindering, lasting, neverCast, prized } from "../power.js";

export const HiveMind: Discipline = {
  name: "Hive Mind",
  aliases: ["Powers of the Hive Mind", "The Hive Mind", "Tyranid"],
  primaris: neverCast("Dominion", "The psyker's synapse range is 6\" longer."),
  table: [
    prized(
      lasting(inForce.Catalyst, {
        cost: 1,
        on: "ownUnitAndOther",
        range: 12,
        shares: ({ ignoresWounds }) => ({ defence: ignoresWounds ? 0 : 0.33 }),
      }),
    ),
    {
      name: "The Horror",
      summary: 'An enemy unit within 24" takes a Pinning test at -2.',
      uses: [
        {
          type: "malediction",
          cost: 1,
          on: "unit",
          range: 24,
          outcomes: [],
          tests: { test: "Pinning test", penalty: 2 },
          shares: (stats) => (stats.fearless || stats.unstable ? {} : hindering({ leadership: stats.leadership - 2 })),
        },
      ],
    },
    neverCast("Onslaught", "A unit may Run and then shoot."),
    prized(lasting(inForce.Paroxysm, { cost: 1, on: "unit", range: 24, shares: { melee: 0.25, shooting: 0.45 } })),
    prized(
      afflicting(
        "Psychic Scream",
        'A nova of 6". Each unit takes a wound for each point by which 2D6+2 beats its Leadership.',
        { cost: 1, range: 6, shape: "nova", affliction: { by: "excess", dice: "2D6+2" } },
      ),
    ),
    prized({
      name: "Warp Blast",
      aliases: ["Warp Lance"],
      summary: 'A witchfire: either 24", S5, AP3, Blast, or 18", S10, AP2, Lance.',
      uses: [firing("Warp Blast", 2, [24, 5, 3, 1, "Blast"]), firing("Warp Blast", 2, [18, 10, 2, 1, "Lance"])],
    }),
  ],
};
