import type { Group } from "../unit.js";
import type { SpecialRule } from "./rule.js";

export const MonstrousCreature: SpecialRule = {
  name: "Monstrous Creature",
  summary: "Fires two weapons, and Unwieldy does not slow it.",
  actsIn: ["fighting"],
  rules: ["Smash", "Hammer of Wrath", "Fear", "Move Through Cover", "Relentless"],
};

interface UnitType {
  /** The modelled rules that it brings. */
  brings: readonly string[];
  infantry?: boolean;
  /** It moves 12", falls back 3D6", and moves through difficult terrain at full speed. */
  fast?: boolean;
  /** Difficult terrain does not shorten its charge. */
  nimble?: boolean;
  /** It charges with a jump pack or wings. */
  airborne?: boolean;
  /** Difficult terrain is dangerous to it. */
  mounted?: boolean;
  swoops?: boolean;
  /** Which characteristics a vehicle has beside BS, armour and Hull Points. */
  vehicle?: "none" | "walker" | "rider";
  cavalry?: boolean;
  /** It Turbo-boosts in place of Running, and is never Pinned. */
  bike?: boolean;
  jetbike?: boolean;
  jetPack?: boolean;
}

const MOUNTED = { fast: true, nimble: true, mounted: true };

export const UNIT_TYPES: Readonly<Record<string, UnitType>> = {
  Infantry: { brings: [], infantry: true },
  Beast: { brings: ["Move Through Cover", "Fleet"], fast: true, nimble: true },
  Cavalry: { brings: ["Hammer of Wrath", "Fleet"], ...MOUNTED, cavalry: true },
  Bike: { brings: ["Hammer of Wrath", "Relentless", "Jink"], ...MOUNTED, bike: true },
  Jetbike: { brings: ["Hammer of Wrath", "Relentless", "Jink"], ...MOUNTED, bike: true, jetbike: true },
  "Eldar Jetbike": {
    brings: ["Hammer of Wrath", "Relentless", "Jink"],
    ...MOUNTED,
    bike: true,
    jetbike: true,
    jetPack: true,
  },
  "Jump Infantry": { brings: ["Hammer of Wrath", "Deep Strike"], infantry: true, fast: true, airborne: true },
  "Jet Pack Infantry": { brings: ["Deep Strike", "Relentless"], infantry: true, jetPack: true },
  "Jet Pack Cavalry": {
    brings: ["Hammer of Wrath", "Fleet", "Deep Strike", "Relentless"],
    ...MOUNTED,
    cavalry: true,
    jetPack: true,
  },
  "Monstrous Creature": { brings: ["Monstrous Creature"] },
  "Flying Monstrous Creature": {
    brings: ["Monstrous Creature", "Deep Strike", "Jink", "Vector Strike"],
    fast: true,
    airborne: true,
    swoops: true,
  },
  "Jump Monstrous Creature": { brings: ["Monstrous Creature", "Deep Strike"], fast: true, airborne: true },
  "Jet Pack Monstrous Creature": { brings: ["Monstrous Creature", "Deep Strike"], jetPack: true },
  "Gargantuan Creature": { brings: ["Gargantuan Creature"], fast: true },
  "Jump Gargantuan Creature": { brings: ["Gargantuan Creature", "Deep Strike"], fast: true, airborne: true },
  "Flying Gargantuan Creature": {
    brings: ["Gargantuan Creature", "Deep Strike", "Jink"],
    fast: true,
    airborne: true,
    swoops: true,
  },
  Vehicle: { brings: ["Vehicle"], vehicle: "none", fast: true },
  Walker: { brings: ["Walker"], vehicle: "walker" },
  Chariot: { brings: ["Chariot"], vehicle: "rider", ...MOUNTED },
  Flyer: { brings: ["Flyer"], vehicle: "none", fast: true },
  "Super-heavy Vehicle": { brings: ["Super-heavy"], vehicle: "none", fast: true },
  "Super-heavy Walker": { brings: ["Super-heavy", "Walker", "Smash", "Stomp"], vehicle: "walker", fast: true },
  "Super-heavy Flyer": { brings: ["Super-heavy", "Flyer"], vehicle: "none", fast: true },
};

export function isOfType(trait: Exclude<keyof UnitType, "brings">, { type }: Pick<Group, "type">): boolean {
  return UNIT_TYPES[type][trait] !== undefined;
}
