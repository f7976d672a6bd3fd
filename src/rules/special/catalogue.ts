import { fold, nearest } from "../../input/names.js";
import * as antiTank from "./anti-tank.js";
import * as artefacts from "./artefacts.js";
import * as assault from "./assault.js";
import * as attacking from "./attacking.js";
import * as banners from "./banners.js";
import * as changeling from "./changeling.js";
import * as chariots from "./chariots.js";
import * as daemonUnits from "./daemon-units.js";
import * as daemons from "./daemons.js";
import * as defending from "./defending.js";
import * as deployment from "./deployment.js";
import * as flames from "./flames.js";
import { FOES, readFoes } from "./foes.js";
import * as formations from "./formations.js";
import * as guns from "./guns.js";
import * as horrors from "./horrors.js";
import * as hulls from "./hulls.js";
import * as loci from "./loci.js";
import * as magicWeapons from "./magic-weapons.js";
import * as morale from "./morale.js";
import * as movement from "./movement.js";
import * as otherArmies from "./other-armies.js";
import * as otherTroops from "./other-troops.js";
import type { InForce } from "./powers.js";
import * as powers from "./powers.js";
import * as psykers from "./psykers.js";
import * as rewards from "./rewards.js";
import type { Rule, SpecialRule, Table } from "./rule.js";
import { TABLES } from "./rule.js";
import * as targeting from "./targeting.js";
import { MonstrousCreature } from "./unit-types.js";
import * as vehicles from "./vehicles.js";
import * as warlordTraits from "./warlord-traits.js";
import * as weapons from "./weapons.js";

const TOPICS = [
  antiTank,
  artefacts,
  assault,
  attacking,
  banners,
  changeling,
  chariots,
  daemonUnits,
  daemons,
  defending,
  deployment,
  flames,
  formations,
  guns,
  horrors,
  hulls,
  otherTroops,
  targeting,
  loci,
  magicWeapons,
  morale,
  movement,
  otherArmies,
  psykers,
  rewards,
  vehicles,
  warlordTraits,
  weapons,
];

/** Every modelled rule, by name. */
export const SPECIAL_RULES: readonly SpecialRule[] = TOPICS.flatMap((topic): SpecialRule[] => Object.values(topic))
  .concat(MonstrousCreature)
  .sort((a, b) => (fold(a.name) < fold(b.name) ? -1 : 1));

export const REWARD_TABLES = Object.fromEntries(
  TABLES.map((tier) => [tier, SPECIAL_RULES.filter(({ reward }) => reward === tier)]),
) as Record<Table, SpecialRule[]>;

/** What a unit can be `under`, by name. */
export const IN_FORCE: Readonly<Record<string, InForce>> = Object.fromEntries(
  Object.values(powers).map((power) => [power.name, power]),
);

const byName = new Map(
  SPECIAL_RULES.flatMap((special) => [special.name, ...(special.aliases ?? [])].map((name) => [fold(name), special])),
);

/** Why a text is not a modelled rule. `unknown` means that its name is not; otherwise its bracket is at fault. */
export interface RuleMistake {
  message: string;
  unknown: boolean;
}

/** Reads a rule as people type it: `feel no pain(5+)`, `Poisoned 2+`, `Hatred (Daemons of Khorne)`. */
export function readRule(typed: string): Rule | RuleMistake {
  const text = typed.trim();
  const cut = text.search(/[(:\d]/);
  const name = cut < 0 ? text : text.slice(0, cut);
  const bracket = cut < 0 ? "" : fold(text.slice(cut));
  const special = byName.get(fold(name.replace("&", "and")));
  if (!special) {
    return {
      unknown: true,
      // Most callers only ask whether a rule is known, and finding the nearest name is slow.
      get message() {
        const guess = nearest(
          name,
          SPECIAL_RULES.map((rule) => rule.name),
        );
        return `unknown rule "${text}". Did you mean "${guess}"? A rule that warpodds does not know can go under "unmodelled"`;
      },
    };
  }
  const mistake = (message: string): RuleMistake => ({ message: `"${text}": ${message}`, unknown: false });
  const bare: Rule = { special, text: special.name, roll: special.defaultRoll ?? 7 };
  if (bracket === "") return bare;
  if (special.takes === "roll") {
    if (!/^[2-6]$/.test(bracket)) return mistake(`the roll must be 2+ to 6+, as in "${special.name} (4+)"`);
    return { ...bare, text: `${special.name} (${bracket}+)`, roll: Number(bracket) };
  }
  if (special.takes !== "foe") return mistake(`${special.name} takes no value. Write "${special.name}"`);
  if (bracket === "everything") return bare;
  const foes = readFoes(text.slice(cut));
  if (foes) return { ...bare, text: `${special.name} (${foes.map(({ name }) => name).join(" and ")})`, foes };
  return mistake(
    `the only foes that warpodds can tell apart are ${FOES.map(({ name }) => name).join(", ")}. ` +
      `Write plain "${special.name}" if it applies against this enemy, or put it under "unmodelled"`,
  );
}

const known = new Map<string, Rule>();

/** A rule whose text is known to be good, because it comes from a resolved unit or from this catalogue. */
export function ruleNamed(text: string): Rule {
  const rule = known.get(text) ?? readRule(text);
  if ("message" in rule) throw new Error(rule.message);
  known.set(text, rule);
  return rule;
}
