// Two plain models hit and wound each other on 4+, and a plain shot hits on 3+ and wounds on 4+.
import { expect } from "vitest";
import { combat, gun, having, shooting, solve } from "../support/scenarios.js";

export const rules = (...names) => ({ rules: names });
export const weapon = (...names) => ({ melee: { name: "Weapon", rules: names } });
export const firing = (fields, ...names) => ({ ranged: gun({ ...fields, rules: names }) });
export const model = (name, count, profile = {}, ...names) => ({ name, count, profile, rules: names });

/** Ten models that never strike. */
export const DUMMIES = { models: 10, a: 0 };

/** A combat in which nobody tests Morale or Fear. */
export const fight = (attacker, defender, fields = {}) =>
  combat(
    [attacker].flat().map((unit) => having(unit, "Fearless")),
    [defender].flat().map((unit) => having(unit, "Fearless")),
    fields,
  );

export const meanOf = async (scenario, metric) => (await solve(scenario)).metrics[metric].mean;

export async function expectSlain(attacker, defender, slain, fields = {}) {
  const target = { ...DUMMIES, ...defender };
  const models = Array.isArray(target.models)
    ? target.models.reduce((sum, { count }) => sum + count, 0)
    : target.models;
  expect(models - (await meanOf(fight(attacker, target, fields), "defenderModels"))).toBeCloseTo(slain, 9);
}

export async function expectShotWounds(attacker, defender, wounds, fields = {}) {
  const target = Array.isArray(defender) ? defender : { models: 10, ...defender };
  expect(await meanOf(shooting(attacker, target, fields), "wounds")).toBeCloseTo(wounds, 9);
}
