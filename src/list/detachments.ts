/** How an army may be put together. Units and upgrades have the library's names. */
import type { Slot } from "../rules/unit.js";

/** A detachment whose chart is of battlefield roles. Dedicated Transports take no slot. */
export interface Chart {
  name: string;
  /** The fewest and most of each role. */
  slots: Partial<Record<Slot, [number, number]>>;
}

export const COMBINED_ARMS: Chart = {
  name: "Combined Arms Detachment",
  slots: {
    HQ: [1, 2],
    Troops: [2, 6],
    Elites: [0, 3],
    "Fast Attack": [0, 3],
    "Heavy Support": [0, 3],
    "Lord of War": [0, 1],
  },
};

export const ALLIED: Chart = {
  name: "Allied Detachment",
  slots: { HQ: [1, 1], Troops: [1, 2], Elites: [0, 1], "Fast Attack": [0, 1], "Heavy Support": [0, 1] },
};

export const CHARTS = [COMBINED_ARMS, ALLIED];

/** An army with no detachments, which may have any units. */
export const UNBOUND = "Unbound";

export const HERALDS_PER_SLOT = 4;

/** Each Prince is Heavy Support in a detachment that has one of these. */
export const PRINCES_LORDS: Record<string, string[]> = {
  "Daemon Prince of Khorne": ["Skarbrand", "Bloodthirster of Unfettered Fury"],
  "Daemon Prince of Tzeentch": ["Lord of Change", "Kairos Fateweaver"],
  "Daemon Prince of Nurgle": ["Great Unclean One", "Ku'gath"],
  "Daemon Prince of Slaanesh": ["Keeper of Secrets"],
};

export type Role = "Core" | "Auxiliary" | "Command";

/** So many units, in any mix of these. */
export interface Part {
  of: string[];
  min: number;
  max: number;
  /** A unit that can take any of these upgrades must take one. */
  needs?: string[];
}

export interface Formation {
  name: string;
  /** What it counts as in a Daemonic Incursion. Without one it can only stand alone. */
  role?: Role;
  /** It is a choice of the Incursion, and no formation that could stand alone. */
  choiceOnly?: boolean;
  parts: Part[];
  /** The special rules that each of its units gains. */
  rules: string[];
}

export const INCURSION = {
  name: "Daemonic Incursion",
  choices: {
    Core: [1, Number.POSITIVE_INFINITY],
    Auxiliary: [1, Number.POSITIVE_INFINITY],
    // Its chart shows three, and its restrictions say four.
    Command: [0, 4],
  } as Record<Role, [number, number]>,
  rules: ["Daemonic Corruption", "Patronage of the Dark Gods", "The Warp Unleashed", "Unearthly Power"],
};

const exactly = (count: number, ...of: string[]): Part => ({ of, min: count, max: count });
const one = (...of: string[]): Part => exactly(1, ...of);
const PRINCES = Object.keys(PRINCES_LORDS);

export const FORMATIONS: readonly Formation[] = [
  {
    name: "Murderhorde",
    role: "Core",
    parts: [one("Herald of Khorne", "Skulltaker"), exactly(8, "Bloodletters", "Flesh Hounds", "Bloodcrushers")],
    rules: ["Escalating Bloodlust", "Harbinger of Khorne"],
  },
  {
    name: "Tallyband",
    role: "Core",
    parts: [one("Herald of Nurgle", "Epidemius"), exactly(7, "Plaguebearers", "Nurglings")],
    rules: ["Distracting Swarm of Flies", "Enfeebling Nausea", "Harbinger of Nurgle"],
  },
  {
    name: "Warpflame Host",
    role: "Core",
    parts: [one("Herald of Tzeentch", "The Changeling"), exactly(9, "Pink Horrors", "Flamers", "Exalted Flamer")],
    rules: ["Storm of Daemonic Fire", "Harbinger of Tzeentch"],
  },
  {
    name: "Flayertroupe",
    role: "Core",
    parts: [one("Herald of Slaanesh", "The Masque"), exactly(6, "Daemonettes", "Fiends")],
    rules: ["Beguiling Chimes", "Harbinger of Slaanesh"],
  },
  {
    name: "Gorethunder Battery",
    role: "Auxiliary",
    parts: [{ ...one("Herald of Khorne"), needs: ["Blood Throne of Khorne"] }, exactly(3, "Skull Cannon")],
    rules: ["Skullrain Salvo", "Harbinger of Khorne"],
  },
  {
    name: "Rotswarm",
    role: "Auxiliary",
    parts: [one("Herald of Nurgle"), exactly(7, "Plague Drones", "Beasts of Nurgle")],
    rules: ["Corrosive Slime", "Dubious Command", "Harbinger of Nurgle"],
  },
  {
    name: "Burning Skyhost",
    role: "Auxiliary",
    parts: [
      {
        ...one("Herald of Tzeentch", "The Blue Scribes"),
        needs: ["Disc of Tzeentch", "Burning Chariot of Tzeentch", "The Oracular Dais"],
      },
      exactly(9, "Screamers", "Burning Chariot"),
    ],
    rules: ["Trail of Transmuting Flame", "Harbinger of Tzeentch"],
  },
  {
    name: "Grand Cavalcade",
    role: "Auxiliary",
    parts: [
      { ...one("Herald of Slaanesh"), needs: ["Steed of Slaanesh", "Seeker Chariot", "Exalted Seeker Chariot"] },
      exactly(6, "Seekers", "Hellflayer", "Seeker Chariots", "Exalted Seeker Chariots"),
    ],
    rules: ["Eager for the Slaughter", "Murderous Impact", "Harbinger of Slaanesh"],
  },
  {
    name: "Forgehost",
    role: "Auxiliary",
    parts: [exactly(3, ...["Khorne", "Tzeentch", "Nurgle", "Slaanesh"].map((god) => `Soul Grinder of ${god}`))],
    rules: ["Desperate Competition"],
  },
  {
    name: "Infernal Tetrad",
    role: "Command",
    parts: PRINCES.map((prince) => one(prince)),
    rules: ["Combined Might", "Shared Power"],
  },
  { name: "Daemon Flock", role: "Auxiliary", choiceOnly: true, parts: [one("Furies")], rules: [] },
  { name: "The Hunter of Khorne", role: "Auxiliary", choiceOnly: true, parts: [one("Karanak")], rules: [] },
  {
    name: "Daemon Lord",
    role: "Command",
    choiceOnly: true,
    parts: [
      one(
        ...Object.values(PRINCES_LORDS).flat(),
        "Bloodthirster of Insensate Rage",
        "Wrath of Khorne Bloodthirster",
        "Be'lakor",
        ...PRINCES,
      ),
    ],
    rules: [],
  },
  {
    name: "Brimstone Conflagration",
    parts: [one("Exalted Flamer"), { of: ["Brimstone Horrors"], min: 3, max: 9 }],
    rules: ["Malicious Self-immolation", "Sea of Living Flame"],
  },
  { name: "Heralds Anarchic", parts: [{ of: ["Herald of Tzeentch"], min: 3, max: 9 }], rules: ["Warp Conduits"] },
  {
    name: "Lorestealer Host",
    parts: [one("The Blue Scribes"), { of: ["Blue Horrors"], min: 3, max: 9 }],
    rules: ["Empowered by Knowledge", "Seekers of Arcane Lore"],
  },
  {
    name: "Omniscient Oracles",
    parts: [one("Kairos Fateweaver"), { of: ["Lord of Change"], min: 1, max: 3 }],
    rules: ["Knowledge of Past, Present and Future"],
  },
];

/** `Murderhorde`, for `Murderhorde 2`. */
export const kindOf = (label: string): string => label.replace(/ \d+$/, "");

export const formationNamed = (label: string): Formation | undefined =>
  FORMATIONS.find(({ name }) => name === kindOf(label));

export const chartNamed = (label: string): Chart | undefined => CHARTS.find(({ name }) => name === kindOf(label));
