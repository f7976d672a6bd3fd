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
};

export function isOfType(trait: Exclude<keyof UnitType, "brings">, { type }: Group): boolean {
  return UNIT_TYPES[type][trait] === true;
}
