import { Shrouded } from "../../special/defending.js";
import * as inForce from "../../special/powers.js";
import {
  afflicting,
  type Discipline,
  firing,
  hindering,
  lasting,
  neverCast,
  prized,
  shielding,
  TEMPLATE_RANGE,
  witchfire,
} from "../power.js";

export const Biomancy: Discipline = {
  name: "Biomancy",
  primaris: witchfire("Smite", 1, [18, 4, 2, 4]),
  table: [
    prized(lasting(inForce.IronArm, { cost: 1, on: "psyker", shares: { defence: 0.6, melee: 0.4 } })),
    prized(lasting(inForce.Enfeeble, { cost: 1, on: "unit", range: 24, shares: { defence: 0.3, melee: 0.25 } })),
    witchfire("Life Leech", 1, [18, 6, 2, 2], { heals: true }, "If it takes a wound, the psyker regains one."),
    prized(lasting(inForce.WarpSpeed, { cost: 1, on: "psyker", shares: { melee: 0.7 } })),
    prized(
      lasting(inForce.Endurance, {
        cost: 2,
        on: "unit",
        range: 24,
        shares: ({ ignoresWounds }) => ({ defence: ignoresWounds ? 0.25 : 0.5 }),
      }),
    ),
    afflicting(
      "Haemorrhage",
      'A focussed witchfire of 18". A model takes two Toughness tests, and a wound for each failure. Each death makes another of its unit test once.',
      { cost: 2, range: 18, shape: "focussed", affliction: { by: "tests", of: "t", first: 2 } },
    ),
  ],
};

export const Divination: Discipline = {
  name: "Divination",
  primaris: lasting(inForce.Prescience, { cost: 2, on: "unit", range: 12, shares: { melee: 0.4, shooting: 0.4 } }),
  table: [
    lasting(inForce.Foreboding, { cost: 1, on: "ownUnit", shares: { melee: 0.15 } }),
    prized(lasting(inForce.Forewarning, { cost: 1, on: "unit", range: 12, shares: shielding(4) })),
    lasting(inForce.PerfectTiming, { cost: 1, on: "ownUnit", shares: { shooting: 0.15 } }),
    prized(
      lasting(inForce.Precognition, { cost: 1, on: "psyker", shares: { defence: 0.3, melee: 0.6, shooting: 0.6 } }),
    ),
    lasting(inForce.Misfortune, {
      cost: 2,
      on: "unit",
      range: 24,
      shares: ({ armour }) => ({ defence: armour <= 3 ? 0.5 : 0.05 }),
    }),
    neverCast("Scrier's Gaze", "The army re-rolls its Reserve rolls."),
  ],
};

export const Pyromancy: Discipline = {
  name: "Pyromancy",
  primaris: witchfire("Flame Breath", 1, [TEMPLATE_RANGE, 5, 4, 1, "Template", "Soul Blaze"]),
  table: [
    lasting(inForce.FieryForm, { cost: 1, on: "psyker", shares: shielding(4) }),
    lasting(inForce.FireShield, {
      cost: 1,
      on: "unit",
      range: 24,
      shares: ({ armour }) => ({ defence: armour <= 3 ? 0.1 : 0.2 }),
    }),
    witchfire(
      "Spontaneous Combustion",
      1,
      [18, 6, 3, 1, "Soul Blaze"],
      {
        shape: "focussed",
        neverMisses: true,
        further: { when: "slain", count: 2, hazard: { s: 5, ap: 4 } },
      },
      "If the model dies, two more are hit at S5 AP4.",
    ),
    witchfire("Sunburst", 1, [9, 4, 5, "2D6", "Ignores Cover", "Soul Blaze"], { shape: "nova" }),
    prized(witchfire("Inferno", 2, [24, 4, 5, 1, "Large Blast", "Ignores Cover", "Soul Blaze"])),
    prized(witchfire("Molten Beam", 2, [12, 8, 1, 1, "Melta"], { shape: "beam" })),
  ],
};

export const Telekinesis: Discipline = {
  name: "Telekinesis",
  primaris: witchfire("Assail", 1, [18, 6, 0, 1], { shape: "beam" }),
  table: [
    {
      name: "Crush",
      summary: 'A focussed witchfire of 18": one hit of Strength 2D6, at most 10, and AP D6.',
      uses: [
        {
          type: "witchfire",
          cost: 1,
          range: 18,
          shape: "focussed",
          neverMisses: true,
          weapons: [1, 2, 3, 4, 5, 6].flatMap((ap) => firing("Crush", 1, [18, "2D6", ap, 1]).weapons),
        },
      ],
    },
    neverCast("Objuration Mechanicum", "The target's guns get hot, and a vehicle takes a Haywire hit."),
    witchfire("Shockwave", 1, [9, 4, 0, "2D6", "Pinning"], { shape: "nova" }),
    neverCast("Levitation", "The psyker's unit moves 12\"."),
    prized(
      lasting(inForce.TelekineDome, {
        cost: 2,
        on: "area",
        range: 12,
        shares: shielding(5),
      }),
    ),
    prized(witchfire("Psychic Maelstrom", 2, [12, 10, 1, 1, "Large Blast", "Barrage"])),
  ],
};

export const Telepathy: Discipline = {
  name: "Telepathy",
  primaris: afflicting(
    "Psychic Shriek",
    'A witchfire of 18". The unit takes a wound for each point by which 3D6 beats its Leadership.',
    { cost: 1, range: 18, affliction: { by: "excess", dice: "3D6" } },
  ),
  table: [
    lasting(inForce.Dominate, { cost: 1, on: "unit", range: 24, shares: hindering }),
    lasting(inForce.MentalFortitude, {
      cost: 1,
      on: "unit",
      range: 24,
      rallies: true,
      shares: ({ fearless, unstable }) => ({ defence: fearless || unstable ? 0 : 0.1 }),
    }),
    lasting(inForce.Terrify, {
      cost: 1,
      on: "unit",
      range: 24,
      tests: { test: "Morale check", penalty: 0 },
      shares: (stats) => (stats.fearless || stats.unstable ? {} : hindering(stats)),
    }),
    prized(
      lasting(inForce.Shrouding, {
        cost: 1,
        on: "area",
        range: 6,
        shares: ({ has }) => ({ defence: has(Shrouded) ? 0 : 0.2 }),
      }),
    ),
    prized(lasting(inForce.Invisibility, { cost: 2, on: "unit", range: 24, shares: { defence: 0.75 } })),
    lasting(inForce.Hallucination, {
      cost: 2,
      on: "unit",
      range: 24,
      tests: { test: "Pinning test", penalty: 0 },
      shares: { melee: 0.3, shooting: 0.2 },
    }),
  ],
};
