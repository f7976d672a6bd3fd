import type { Weapon } from "../unit.js";
import type { Penetration, SpecialRule } from "./rule.js";
import { againstArmour } from "./rule.js";
import { Destroyer } from "./weapons.js";

/** The rules of attacks that matter only against vehicles. */

function antiTank(
  name: string,
  summary: string,
  change: Partial<Penetration>,
  more: Partial<SpecialRule> = {},
): SpecialRule {
  return {
    name,
    summary,
    actsIn: ["fighting", "firing"],
    onWeapon: "any",
    attack: (attack) => againstArmour(attack, name, change),
    ...more,
  };
}

export const Armourbane = antiTank(
  "Armourbane",
  "Rolls one more D6 against armour.",
  { extraDie: true },
  { aliases: ["Armorbane"] },
);

export const Melta: SpecialRule = {
  name: "Melta",
  summary: "Rolls one more D6 against armour within half range.",
  actsIn: ["firing"],
  onWeapon: "ranged",
  attack(attack, { withinHalfRange, target }) {
    if (withinHalfRange && !target.has(CeramitePlating)) againstArmour(attack, "Melta", { extraDie: true });
  },
};

export const CeramitePlating: SpecialRule = {
  name: "Ceramite Plating",
  summary: "Melta rolls no extra D6 against the vehicle.",
  aliases: ["Armoured Ceramite"],
  actsIn: ["under-fire"],
};

export const Lance = antiTank("Lance", "Counts armour above 12 as 12.", { lance: true });

export const Haywire = antiTank("Haywire", "In place of the roll against armour, 2 to 5 glances and 6 penetrates.", {
  table: "Haywire",
});

export const TouchOfRust = antiTank(
  "Touch of Rust",
  "A 6 against armour that would do nothing glances.",
  { glancesOnSix: true },
  { actsIn: ["fighting"], onWeapon: "melee" },
);

export const TankHunters = antiTank(
  "Tank Hunters",
  "The unit re-rolls a roll against armour that does nothing.",
  { rerolls: true },
  {
    aliases: ["Tank Hunter"],
    wholeUnit: true,
    policy: "A glancing hit is kept, and not re-rolled for a penetrating one.",
  },
);

export const Sunder = antiTank("Sunder", "Re-rolls a roll against armour that does nothing.", { rerolls: true });

export const MachineDestroyer: SpecialRule = {
  name: "Machine Destroyer",
  summary: "A Destroyer weapon re-rolls a 1 on its table against a vehicle.",
  actsIn: ["fighting", "firing"],
  onWeapon: "any",
  attack(attack, _context, _rule, has) {
    if (has(Destroyer)) againstArmour(attack, "Machine Destroyer", { rerollsTable: true });
  },
};

function grenades(name: string, weapon: Omit<Weapon, "name">, more: Partial<SpecialRule> = {}): SpecialRule {
  const profile = [`S${weapon.s} AP${weapon.ap ?? "-"}`, ...weapon.rules].join(", ");
  return {
    name: `${name}s`,
    summary: `Against a vehicle or a Monstrous Creature, one model of the unit may swap its attacks for one at ${profile}.`,
    policy: "One model uses a grenade in melee where that does more harm on average. None is thrown.",
    aliases: [name],
    actsIn: ["fighting"],
    grenade: { name, ...weapon },
    ...more,
  };
}

export const KrakGrenades = grenades("Krak Grenade", { s: 6, ap: 4, rules: [] });
export const MeltaBombs = grenades("Melta Bomb", { s: 8, ap: 1, rules: ["Armourbane", "Unwieldy"] });
export const HaywireGrenades = grenades("Haywire Grenade", { s: 2, rules: ["Haywire"] });
export const PlasmaGrenades = grenades("Plasma Grenade", { s: 4, ap: 4, rules: [] }, { rules: ["Assault Grenades"] });
