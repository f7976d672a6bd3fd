import { readRule } from "../../rules/special/catalogue.js";
import { UNIT_TYPES } from "../../rules/special/unit-types.js";
import type { Group, RangedWeapon, Weapon } from "../../rules/unit.js";
import type { LibraryModel } from "./equipment.js";
import { NOT_MODELLED } from "./not-modelled.js";

/** What a unit type brings beyond the rules in `UNIT_TYPES`. */
export const TYPE_RULES: Readonly<Record<string, readonly string[]>> = {
  ...Object.fromEntries(
    Object.keys(UNIT_TYPES)
      .filter((type) => /Creature$|^Super-heavy Walker$/.test(type))
      .map((type) => [type, ["Smash Attack"]]),
  ),
};

const HARMLESS = new Set(NOT_MODELLED.filter(({ matters }) => !matters).map(({ name }) => name));

/** Clean spellings, and null for a rule that is not modelled. Reading an unknown name is slow, so each is read once. */
const spelled = new Map<string, string | null>();

function modelledAs(name: string): string | null {
  if (!spelled.has(name)) {
    const rule = readRule(name);
    spelled.set(name, "message" in rule ? null : rule.text);
  }
  return spelled.get(name) ?? null;
}

/** In melee a pistol is a plain close combat weapon. */
export function pistolsInMelee(guns: readonly RangedWeapon[]): Weapon[] {
  return guns.filter(({ type }) => type === "Pistol").map(({ name }) => ({ name, s: "user", rules: [] }));
}

/** Turns one unit's data into groups and modelled rules, and keeps what is left over. */
export class Loadout {
  readonly unmodelled = new Set<string>();
  readonly notes = new Set<string>();

  rules(names: readonly string[] = []): string[] {
    const modelled = new Set<string>();
    for (const name of names) {
      const text = modelledAs(name);
      if (text) modelled.add(text);
      else if (!HARMLESS.has(name)) this.unmodelled.add(name);
    }
    return [...modelled];
  }

  group(model: LibraryModel, count: number): Group {
    const ranged = model.ranged.map((gun) => this.weapon(gun));
    const melee = [...model.melee.map((weapon) => this.weapon(weapon)), ...pistolsInMelee(ranged)];
    const rules = this.rules([...model.rules, ...(TYPE_RULES[model.type] ?? [])]);
    const { name, profile, type, character, masteryLevel, powers, rewards } = model;
    const gifts = { ...(powers && { powers }), ...(rewards && { rewards }) };
    return { name, count, profile, melee, ranged, rules, type, character, masteryLevel, ...gifts };
  }

  weapon<Some extends Weapon>(weapon: Some): Some {
    const { name, rules } = weapon;
    const torrent = rules.includes("Torrent") ? `, after the 12" that Torrent allows` : "";
    if (rules.includes("Template")) this.notes.add(`${name}: a template is taken to reach 8"${torrent}.`);
    return { ...weapon, rules: this.rules(rules) };
  }
}
