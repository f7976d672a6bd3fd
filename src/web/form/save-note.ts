import { IMPOSSIBLE } from "../../rules/attack/die.js";
import { modelOf } from "../../rules/state/model.js";
import type { Group, Unit } from "../../rules/unit.js";

/** A rule such as Daemon gives a save that the profile does not have. */
export function invulnerableOf(unit: Unit, group: Group): string | undefined {
  const { invulnerable } = modelOf(unit, group).defence;
  return invulnerable < IMPOSSIBLE ? `${invulnerable}+` : undefined;
}

/** Why a typed invulnerable save is not the one that counts, if it is not. */
export function saveNote(unit: Unit, group: Group, typed: unknown): string | undefined {
  const best = invulnerableOf(unit, group);
  if (typed === undefined || best === undefined || best === typed) return undefined;
  const source = [...unit.rules, ...group.rules].find(
    (rule) => invulnerableOf({ ...unit, without: [...(unit.without ?? []), rule] }, group) !== best,
  );
  return `${source ?? "A special rule"} gives an invulnerable save of ${best}, and a model takes its best. For a worse one, take that rule away.`;
}
