/** Force, in the kinds that have no Psychic phase. */
import { cached } from "../../rules/cached.js";
import { EDITIONS } from "../../rules/editions.js";
import { PLAIN_DENIAL } from "../../rules/psychic/casting.js";
import { MOST_DICE } from "../../rules/psychic/dice-plan.js";
import { Force } from "../../rules/special/weapons.js";
import type { Battle } from "../../rules/state/battle.js";
import type { SideName } from "../../rules/state/combatant.js";
import { modelsOf } from "../../rules/state/model.js";
import type { Unit } from "../../rules/unit.js";
import { poolOf } from "../../rules/warp-charge.js";
import { sumBy } from "../../stats/sum.js";
import { assume } from "../assumptions.js";
import { bestOf, spendsUpTo } from "../psychic/attempt.js";
import type { CombatScenario, ShootingScenario } from "../scenario.js";
import type { Policy } from "../small-print.js";

type Scenario = CombatScenario | ShootingScenario;
type Weapons = "melee" | "ranged";

/** More dice than this change little, and take long to work out. */
const MOST_DENYING = 30;

const wieldsForce = (unit: Unit, sort: Weapons): boolean =>
  unit.models.some(
    (group) =>
      group[sort].some(({ rules }) => rules.includes(Force.name)) ||
      (sort === "melee" && [...unit.rules, ...group.rules].includes(Force.name)),
  );

const chargeOf = (unit: Unit): number =>
  poolOf(
    modelsOf(unit),
    unit.models.map(({ count }) => count),
  );

const chances = new Map<string, number>();

/** Policy: casters share their side's dice and the enemy's evenly, and each spends as `kind: psychic` would advise. */
function chanceOfForce(casters: number, charge: number, enemyCharge: number): number {
  return cached(chances, `${casters} ${charge} ${enemyCharge}`, () => {
    const given = (face: number): number => {
      const denyDice = Math.min(MOST_DENYING, Math.round((face + enemyCharge) / casters));
      const most = Math.min(MOST_DICE, Math.floor((face + charge) / casters));
      const spends = spendsUpTo(most, { cost: 1, denyDice, denial: PLAIN_DENIAL });
      return spends[bestOf(spends) - 1].manifested;
    };
    return sumBy([1, 2, 3, 4, 5, 6], given) / 6;
  });
}

/** The two sides, with each unit that has such Force weapons under that power: always, never, or as often as it is cast. */
export function withForce(scenario: Scenario, sort: Weapons): Record<SideName, Unit[]> {
  const { force, edition, attacker, defender } = scenario;
  const armed = (units: Unit[], enemies: Unit[]): Unit[] => {
    const casters = units.filter(
      (unit) => wieldsForce(unit, sort) && !unit.under?.some(({ name }) => name === Force.name),
    );
    if (force === false || casters.length === 0) return units;
    // Only a psyker has a Force weapon, so one that lists no Mastery Level counts as level 1.
    const charge = sumBy(units, (unit) => Math.max(chargeOf(unit), Number(casters.includes(unit))));
    const isCast = force === undefined && EDITIONS[edition].psychicPhase;
    const power = {
      name: Force.name,
      ...(isCast && { chance: chanceOfForce(casters.length, charge, sumBy(enemies, chargeOf)) }),
    };
    return units.map((unit) => (casters.includes(unit) ? { ...unit, under: [...(unit.under ?? []), power] } : unit));
  };
  return { attacker: armed(attacker, defender), defender: sort === "melee" ? armed(defender, attacker) : defender };
}

/** What is assumed of Force, and of psykers' other powers. */
export function psykerPolicies({ units, edition }: Battle, scenario: Scenario, sort: Weapons): Policy[] {
  const { force, attacker, defender } = scenario;
  const listed = [...attacker, ...defender];
  const wielders = (sort === "melee" ? listed : attacker).filter((unit) => wieldsForce(unit, sort));
  const cast = units.flatMap(({ name, states: { unit } }) => {
    const chance = unit && !listed.includes(unit) ? unit.under?.at(-1)?.chance : undefined;
    return chance === undefined ? [] : [assume("force", name, Math.round(chance * 100))];
  });
  const others =
    edition.psychicPhase &&
    listed.some((unit) => chargeOf(unit) > 0) &&
    "But for Force, psykers cast no powers here. Set under for those in force, or use an engagement.";
  if (wielders.length === 0)
    return [force !== undefined && "force has no effect, since no weapon here has Force.", others];
  if (cast.length > 0) return [...cast, others];
  return [
    force === false
      ? "Force weapons are not active."
      : "Force weapons are active throughout. Set force to false to see them without.",
    others,
  ];
}
