import { chanceOfLeadership } from "../leadership.js";
import { Daemon } from "../special/daemons.js";
import type { InForce } from "../special/powers.js";
import type { Hazard, Rule, SpecialRule } from "../special/rule.js";
import type { UnitStats } from "../state/unit-stats.js";
import { needOf, type RangedWeapon } from "../unit.js";

/**
 * What a player expects of a blessing or a malediction, as shares of the harm that its target takes, deals in melee and
 * deals by shooting. They only choose between powers and between targets.
 */
export interface Shares {
  defence?: number;
  melee?: number;
  shooting?: number;
}

/** A test that a power makes its target take. */
export interface MoraleTest {
  test: "Pinning test" | "Morale check";
  penalty: number;
}

/** A blessing or a malediction. */
export interface Lasting {
  type: "blessing" | "malediction";
  cost: number;
  /** `area` is every friend in range of the psyker, wherever they go, and `areaOfAll` takes in enemies too. */
  on: "psyker" | "ownUnit" | "unit" | "ownUnitAndOther" | "area" | "areaOfAll";
  range: number;
  /** The condition that it gives. Where it has several, a roll picks one. */
  outcomes: readonly Rule[];
  /** A rule that its target must have. */
  only?: SpecialRule;
  /** `stats` are the target's, before the power. */
  shares: Shares | ((stats: UnitStats, enemy: UnitStats) => Shares);
  tests?: MoraleTest;
  /** Hits that the target takes at once. */
  hits?: { count: number | string; hazard: Hazard };
  /** A target that is falling back regroups. */
  rallies?: boolean;
  /** Friendly Daemons that Deep Strike in range do not scatter. */
  guides?: boolean;
}

/** How a witchfire with no weapon profile does harm. Its wounds allow no armour or cover save. */
export type Affliction =
  /** A wound for each point by which the dice beat the unit's Leadership. */
  | { by: "excess"; dice: string }
  /** A model takes so many tests, and a wound for each that it fails. Each death makes another model test. */
  | { by: "tests"; of: "t" | "ld"; first: number }
  /** A wound, unless the model beats the psyker on D6 plus Leadership. With `byMargin`, one for each point that it loses by. */
  | { by: "contest"; byMargin?: boolean }
  /** After a roll to hit, Instant Death if a D6 beats the Wounds that the model has left. */
  | { by: "decay" };

export interface Witchfire {
  type: "witchfire";
  cost: number;
  range: number;
  shape?: "beam" | "nova" | "focussed";
  /** Where there are several, a roll picks one. */
  weapons: readonly RangedWeapon[];
  affliction?: Affliction;
  /** It has a Strength, but needs no roll to hit. */
  neverMisses?: boolean;
  sparesVehicles?: boolean;
  tests?: MoraleTest;
  /** Further hits, if it has slain a model, or if it hits and the unit then fails a Leadership test. */
  further?: { when: "slain" | "failed"; count: number | string; hazard: Hazard };
  /** If it takes a wound, the psyker regains one. */
  heals?: boolean;
}

export interface Conjuration {
  type: "conjuration";
  cost: number;
  range: number;
  /** Library units, each with its size and its upgrades. The first that is of the caster's god is its usual choice. */
  brings: readonly { name: string; models: number; upgrades?: string[] }[];
  /** What the caster's side pays, once it is cast. */
  price?: "aWound" | "theCaster";
}

/** One way to cast a power. Most have only one. */
export type Use = Lasting | Witchfire | Conjuration;

export interface Power {
  name: string;
  aliases?: readonly string[];
  /** Our own paraphrase of what is modelled. */
  summary: string;
  /** Empty for a power that is rolled, but that no psyker casts here. */
  uses: readonly Use[];
  /** Policy: a player keeps it, and swaps another roll for the primaris power. */
  prized?: boolean;
  /** A failed Psychic test brings Perils of the Warp. */
  perilous?: boolean;
}

export interface Discipline {
  name: string;
  aliases?: readonly string[];
  primaris: Power;
  /** The results of a D6, in order. */
  table: readonly Power[];
}

export const prized = (power: Power): Power => ({ ...power, prized: true });

type Casting = Pick<Lasting, "cost" | "on" | "shares"> & Partial<Lasting>;

/** How a power that can be in force is cast. */
export function lasting({ name, summary, hostile, outcomes }: InForce, ...uses: Casting[]): Power {
  const type = hostile ? "malediction" : "blessing";
  return { name, summary, uses: uses.map((use) => ({ type, range: 0, outcomes, ...use })) };
}

/** A weapon's profile, where AP 0 is AP-. */
type Line = [range: number, s: RangedWeapon["s"], ap: number, shots: number | string, ...rules: string[]];

export function firing(name: string, cost: number, [range, s, ap, shots, ...rules]: Line): Witchfire {
  const weapon = { name, range, s, ...(ap > 0 && { ap }), type: `Assault ${shots}`, rules };
  return { type: "witchfire", cost, range, weapons: [weapon] };
}

/** A witchfire that is a weapon's profile. */
export function witchfire(name: string, cost: number, line: Line, more: Partial<Witchfire> = {}, also = ""): Power {
  const [range, s, ap, shots, ...rules] = line;
  const profile = [`${range}"`, `S${s}`, `AP${ap || "-"}`, `Assault ${shots}`, ...rules].join(", ");
  const summary = `A ${more.shape?.replace("focussed", "focussed witchfire") ?? "witchfire"}: ${profile}. ${also}`;
  return { name, summary: summary.trim(), uses: [{ ...firing(name, cost, line), ...more }] };
}

/** A witchfire that has no profile, and that does nothing to a vehicle. */
export function afflicting(
  name: string,
  summary: string,
  use: Pick<Witchfire, "cost" | "range" | "affliction" | "shape" | "tests">,
): Power {
  return { name, summary, uses: [{ type: "witchfire", weapons: [], sparesVehicles: true, ...use }] };
}

export const neverCast = (name: string, summary: string): Power => ({ name, summary, uses: [] });

/** How far a template reaches, and with Torrent. */
export const TEMPLATE_RANGE = 8;
export const TORRENT_RANGE = TEMPLATE_RANGE + 12;

/** The shares of a power that costs its target an action whenever it fails a Leadership test. */
export function hindering({ leadership }: Pick<UnitStats, "leadership">): Shares {
  const fails = 1 - chanceOfLeadership(leadership);
  return { melee: fails, shooting: fails };
}

/** The shares of a power that gives an invulnerable save, to which the bonuses that the unit has then add. */
export function shielding(gives: number): (stats: UnitStats) => Shares {
  return (stats) => {
    const { listed, rules } = stats.models[stats.living[0]];
    const own = Math.min(needOf(listed.profile.inv), rules.has(Daemon) ? 5 : 7);
    return warding((needs) => needs - Math.max(0, own - gives))(stats);
  };
}

/** The shares of a power that improves a unit's invulnerable save to what `better` makes of it. */
export function warding(better: (needs: number) => number): (stats: UnitStats) => Shares {
  return ({ living, models }) => {
    const { invulnerable, armour } = models[living[0]].defence;
    const saved = 1 - (Math.max(2, Math.min(invulnerable, better(invulnerable))) - 1) / (invulnerable - 1);
    // Good armour is used against most attacks anyway.
    return { defence: armour < invulnerable && armour <= 3 ? saved / 2 : saved };
  };
}
