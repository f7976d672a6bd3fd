import { DaemonOfNurgle } from "../../special/daemons.js";
import * as inForce from "../../special/powers.js";
import {
  afflicting,
  type Discipline,
  firing,
  hindering,
  lasting,
  type Power,
  prized,
  TEMPLATE_RANGE,
  witchfire,
} from "../power.js";

export const FLICKERING_FIRE: Power = {
  name: "Flickering Fire",
  aliases: ["Flickering Fire of Tzeentch"],
  summary: 'A witchfire of 2D6, 3D6 or 4D6 shots by its cost: 24", S5, AP4, Soul Blaze, Warpflame.',
  uses: [1, 2, 3].map((cost) =>
    firing("Flickering Fire", cost, [24, 5, 4, `${cost + 1}D6`, "Soul Blaze", "Warpflame"]),
  ),
};

export const Change: Discipline = {
  name: "Change",
  aliases: ["Tzeentch"],
  primaris: FLICKERING_FIRE,
  table: [
    witchfire("Tzeentch's Firestorm", 1, [24, "D6+1", 0, 1, "Blast", "Warpflame"]),
    witchfire("Bolt of Change", 1, [24, "D6+4", 2, 1, "Warpflame"], { shape: "beam" }),
    witchfire("Tzeentch's Warpflare", 1, [9, "D6", 4, "2D6", "Ignores Cover", "Warpflame"], { shape: "nova" }),
    {
      name: "Boon of Flame",
      summary: 'Conjures an Exalted Flamer within 12", or at the higher cost 3 Flamers or a Burning Chariot.',
      uses: [
        { type: "conjuration", cost: 2, range: 12, brings: [{ name: "Exalted Flamer", models: 1 }] },
        {
          type: "conjuration",
          cost: 3,
          range: 12,
          brings: [
            { name: "Flamers", models: 3 },
            { name: "Burning Chariot", models: 1 },
          ],
        },
      ],
    },
    witchfire("Infernal Gateway", 2, [18, "D6+4", 1, 1, "Blast", "Warpflame"]),
    witchfire("Prismatic Gaze", 3, [18, 10, 1, 1, "Destroyer"]),
  ],
};

export const Plague: Discipline = {
  name: "Plague",
  aliases: ["Nurgle"],
  primaris: witchfire("Stream of Corruption", 1, [TEMPLATE_RANGE, 1, 3, 1, "Template", "Poisoned (4+)"], {
    sparesVehicles: true,
  }),
  table: [
    lasting(inForce.DebilitatingDistention, { cost: 1, on: "unit", range: 24, shares: { melee: 0.1, shooting: 0.05 } }),
    witchfire("Plague Wind", 1, [12, 1, 2, 1, "Large Blast", "Poisoned (4+)"], { sparesVehicles: true }),
    lasting(inForce.MiasmaOfPestilence, { cost: 1, on: "ownUnit", shares: { melee: 0.3 } }),
    afflicting(
      "Rancid Visitations",
      'A nova of 12". Each unit takes a Toughness test or a wound, and tests again each time that a model dies.',
      { cost: 2, range: 12, shape: "nova", affliction: { by: "tests", of: "t", first: 1 } },
    ),
    afflicting(
      "Final Decomposition",
      'A focussed witchfire of 12". A model that is hit takes a wound with Instant Death if a D6 beats the Wounds that it has left.',
      { cost: 2, range: 12, shape: "focussed", affliction: { by: "decay" } },
    ),
    lasting(
      inForce.PutrescentVitality,
      ...[1, 2, 3].map((cost) => ({
        cost,
        on: "unit" as const,
        range: 24,
        only: DaemonOfNurgle,
        outcomes: inForce.PutrescentVitality.outcomes.map((rule) => ({
          ...rule,
          text: `${rule.text} (${cost})`,
          special: { ...rule.special, bonus: { t: cost } },
        })),
        shares: { defence: 0.25 * cost },
      })),
    ),
  ],
};

export const Excess: Discipline = {
  name: "Excess",
  aliases: ["Slaanesh"],
  primaris: witchfire("Lash of Slaanesh", 1, [24, 6, 0, 1, "Rending"], { shape: "beam" }),
  table: [
    prized(lasting(inForce.Acquiescence, { cost: 1, on: "unit", range: 18, shares: { melee: 0.35 } })),
    afflicting(
      "Pavane of Slaanesh",
      'A focussed witchfire of 24". A model takes a Leadership test or a wound, and each death makes another test.',
      { cost: 1, range: 24, shape: "focussed", affliction: { by: "tests", of: "ld", first: 1 } },
    ),
    lasting(inForce.ManiacalFervour, {
      cost: 1,
      on: "unit",
      range: 24,
      hits: { count: "D6", hazard: { s: 3 } },
      shares: { melee: 0.6, defence: -0.3 },
    }),
    lasting(inForce.Phantasmagoria, { cost: 1, on: "unit", range: 18, shares: hindering }),
    witchfire(
      "Slicing Shards",
      2,
      [24, 4, 4, 1, "Large Blast"],
      { further: { when: "failed", count: "D6", hazard: { s: 4, ap: 4 } } },
      "A unit that is hit passes a Leadership test or takes D6 more hits.",
    ),
    afflicting(
      "Cacophonic Choir",
      'A nova of 12". Each unit takes a wound for each point by which 2D6 beats its Leadership, and then a Pinning test.',
      {
        cost: 2,
        range: 12,
        shape: "nova",
        affliction: { by: "excess", dice: "2D6" },
        tests: { test: "Pinning test", penalty: 0 },
      },
    ),
  ],
};
