import type { EditionNumber } from "../../rules/editions.js";
import type { RewardTier } from "../../rules/special/rule.js";
import type { Base, ListedProfile, Profile, Slot, Strength, Unit } from "../../rules/unit.js";
import khorne from "./data/khorne.json" with { type: "json" };
import nurgle from "./data/nurgle.json" with { type: "json" };
import opponents from "./data/opponents.json" with { type: "json" };
import packs from "./data/packs.json" with { type: "json" };
import slaanesh from "./data/slaanesh.json" with { type: "json" };
import tzeentch from "./data/tzeentch.json" with { type: "json" };
import undivided from "./data/undivided.json" with { type: "json" };
import upgrades from "./data/upgrades.json" with { type: "json" };
import weapons from "./data/weapons.json" with { type: "json" };

interface Sourced {
  /** Where BSData and the fan transcription of the codex differ, which one is followed. Results do not list these. */
  sources?: string[];
}

/** A weapon with a `range` also has a `type`. Here and below, `rules` has real names, modelled or not. */
export interface WeaponData extends Sourced {
  aliases?: string[];
  s: Strength;
  ap?: number;
  range?: number;
  type?: string;
  rules?: string[];
  /** Its bearer fires it or the gun listed before it, whichever does more harm. */
  alternative?: true;
  /** A gun's other modes, by name. */
  modes?: Record<string, WeaponData>;
}

export interface ModelData {
  name: string;
  profile: ListedProfile;
  type: string;
  character?: boolean;
  masteryLevel?: number;
  /** The psychic powers that it always knows. It then rolls for none. */
  powers?: string[];
  /** Names from weapons.json. A pistol is listed under `ranged` only. */
  melee?: string[];
  ranged?: string[];
  /** Names of wargear or rules. */
  wargear?: string[];
}

export interface UpgradeData {
  aliases?: string[];
  /** Names of wargear, weapons or rules. By default it gives that of its own name, unless it has a `profile`. */
  gives?: string[];
  /** The weapons that its model gives up. */
  replaces?: string[];
  /** The unit's rules that it gives up. */
  loses?: string[];
  /** Its model's new name, characteristics and Mastery Level. */
  model?: string;
  profile?: Partial<Profile>;
  masteryLevel?: number;
  powers?: string[];
  /** It is one of the guns that the entry's `modelsPerGun` limits. */
  rationed?: boolean;
  /** Who may take it, when that is not the rank and file. */
  by?: "leader" | "anyone";
  /** When not by one model only: by `all` who may, or by any number, which is one (`some`) or all (`each`) unless told. */
  taken?: "some" | "each" | "all";
  /** It goes on the model that took this other upgrade. */
  requires?: string;
  /** Upgrades that share a slot are alternatives: for each model if they are counted, and otherwise for the unit. */
  slot?: string;
  /** Its model becomes the unit's leader. */
  leads?: boolean;
  /** Its model is outside the unit's legal size, and costs the upgrade's points alone. */
  extraModel?: boolean;
  /** A steed's base, which is assumed. */
  base?: Base;
  /** It is a Daemonic Reward, which every entry with a `rewardBudget` offers at its tier's price. */
  tier?: RewardTier;
  /** It is a roll on its tier's table, and a model may buy several. Any other reward is what one roll is swapped for. */
  rolled?: boolean;
  /** A Hellforged Artefact. A model may have one, and an army one of each. */
  artefact?: boolean;
  /** Only this god's Daemons may take it. */
  god?: string;
  editions?: EditionNumber[];
  note?: string;
}

export interface EntryData extends Sourced {
  name: string;
  aliases?: string[];
  /** A god, `Undivided`, or an opponent's army from `FACTIONS`. */
  faction: string;
  slot: Slot;
  /** An army may have only one. */
  unique?: boolean;
  /** Up to four Heralds of Chaos share one HQ slot. */
  herald?: boolean;
  /** The trait that it has as a Warlord, in place of a roll. */
  warlordTrait?: string;
  transport?: Pick<Unit, "capacity" | "firePoints">;
  /** Those that it belongs to. It can be used in the others, with a warning. */
  editions: EditionNumber[];
  minModels: number;
  maxModels: number;
  /** At the smallest size, with no upgrades. Both costs are absent where they are not known. */
  points?: number;
  pointsPerModel?: number;
  base: Base;
  baseAssumed?: boolean;
  rules: string[];
  /** The rank and file. */
  model: ModelData;
  /** A leader that the unit always has, by what differs from the rank and file. */
  leader?: Partial<Omit<ModelData, "profile">> & { profile?: Partial<Profile> };
  /**
   * Costs, by names from upgrades.json, or whole upgrades that are this entry's own. The models that they single out die in
   * the reverse of this order.
   */
  upgrades?: Record<string, number | (UpgradeData & { points: number })>;
  /** The points of Daemonic Rewards that its one model, or else its champion, may take. */
  rewardBudget?: number;
  /** The unit may have one rationed gun for each so many models. */
  modelsPerGun?: number;
  byEdition?: Partial<Record<EditionNumber, { base?: Base; rules?: string[] }>>;
  notes?: string[];
}

export const DAEMONS = [khorne, tzeentch, nurgle, slaanesh, undivided, packs].flat() as EntryData[];
export const OPPONENTS = opponents as EntryData[];
export const UPGRADES = upgrades as Record<string, UpgradeData>;
export const WEAPONS = weapons as Record<string, WeaponData>;
