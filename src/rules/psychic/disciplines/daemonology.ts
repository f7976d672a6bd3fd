import { Daemon } from "../../special/daemons.js";
import * as inForce from "../../special/powers.js";
import {
  afflicting,
  type Conjuration,
  type Discipline,
  lasting,
  neverCast,
  type Power,
  prized,
  TORRENT_RANGE,
  warding,
  witchfire,
} from "../power.js";

const each = (models: number, ...names: string[]): Conjuration["brings"] => names.map((name) => ({ name, models }));

export const SUMMONING: Power = {
  name: "Summoning",
  summary:
    'Conjures, within 12", 10 Pink Horrors, Daemonettes, Plaguebearers or Bloodletters, 5 Flesh Hounds or Seekers, or 3 Flamers or Nurglings.',
  uses: [
    {
      type: "conjuration",
      cost: 3,
      range: 12,
      brings: [
        ...each(10, "Daemonettes", "Pink Horrors", "Plaguebearers"),
        ...each(5, "Flesh Hounds", "Seekers"),
        ...each(10, "Bloodletters"),
        ...each(3, "Flamers", "Nurglings"),
      ],
    },
  ],
};

export const SACRIFICE: Power = {
  name: "Sacrifice",
  summary: 'Conjures a Herald within 6", with up to 30 points of options. A friendly model within 6" loses a wound.',
  uses: [
    {
      type: "conjuration",
      cost: 1,
      range: 6,
      price: "aWound",
      brings: [
        { name: "Herald of Tzeentch", models: 1, upgrades: ["Mastery Level 2"] },
        ...each(1, "Herald of Khorne", "Herald of Nurgle", "Herald of Slaanesh"),
      ],
    },
  ],
};

export const POSSESSION: Power = {
  name: "Possession",
  summary:
    'Conjures a Greater Daemon within 6", and removes the psyker, or the whole of a Brotherhood. A failed test brings Perils.',
  perilous: true,
  uses: [
    {
      type: "conjuration",
      cost: 3,
      range: 6,
      price: "theCaster",
      brings: each(
        1,
        "Bloodthirster of Unfettered Fury",
        "Bloodthirster of Insensate Rage",
        "Wrath of Khorne Bloodthirster",
        "Lord of Change",
        "Great Unclean One",
        "Keeper of Secrets",
      ),
    },
  ],
};

export const Malefic: Discipline = {
  name: "Malefic",
  aliases: ["Malefic Daemonology", "Daemonology (Malefic)"],
  primaris: SUMMONING,
  table: [
    prized(
      lasting(inForce.CursedEarth, {
        cost: 1,
        on: "areaOfAll",
        range: 12,
        only: Daemon,
        guides: true,
        shares: warding((needs) => needs - 1),
      }),
    ),
    witchfire("Dark Flame", 1, [TORRENT_RANGE, 4, 5, 1, "Template", "Torrent", "Soul Blaze"]),
    witchfire("Infernal Gaze", 1, [18, 3, 4, 1, "Armourbane", "Fleshbane"], { shape: "beam" }),
    prized(SACRIFICE),
    prized({
      name: "Incursion",
      summary: 'Conjures 3 Screamers, Plague Drones, Fiends or Bloodcrushers within 12".',
      uses: [
        {
          type: "conjuration",
          cost: 3,
          range: 12,
          brings: each(3, "Screamers", "Plague Drones", "Fiends", "Bloodcrushers"),
        },
      ],
    }),
    POSSESSION,
  ],
};

export const Sanctic: Discipline = {
  name: "Sanctic",
  aliases: ["Sanctic Daemonology", "Daemonology (Sanctic)"],
  primaris: lasting(inForce.Banishment, {
    cost: 1,
    on: "unit",
    range: 24,
    only: Daemon,
    shares({ living, models }) {
      const { invulnerable } = models[living[0]].defence;
      return { defence: invulnerable >= 6 ? 0 : 1 / (invulnerable - 1) };
    },
  }),
  table: [
    neverCast("Gate of Infinity", "The psyker's unit Deep Strikes anew."),
    prized(lasting(inForce.Hammerhand, { cost: 1, on: "ownUnit", shares: { melee: 0.45 } })),
    prized(lasting(inForce.Sanctuary, { cost: 1, on: "ownUnit", shares: warding((needs) => needs - 1) })),
    afflicting(
      "Purge Soul",
      'A focussed witchfire of 24". A model takes a wound unless it beats the psyker on D6 plus Leadership.',
      { cost: 1, range: 24, shape: "focussed", affliction: { by: "contest" } },
    ),
    prized(witchfire("Cleansing Flame", 2, [9, 5, 4, "2D6", "Ignores Cover", "Soul Blaze"], { shape: "nova" })),
    {
      ...witchfire(
        "Vortex of Doom",
        3,
        [12, 10, 1, 1, "Blast", "Destroyer"],
        {},
        "A failed test brings Perils. Its marker does not stay on the table.",
      ),
      perilous: true,
    },
  ],
};
