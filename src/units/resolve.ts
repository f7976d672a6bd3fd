import type { Place } from "../input/place.js";
import { readRule } from "../rules/special/catalogue.js";
import type { Unit } from "../rules/unit.js";
import { checkUnit } from "./checks.js";
import { finished } from "./groups.js";
import { type Member, muster, type UnitContext } from "./muster.js";
import { distinct } from "./rule-names.js";
import type { UnitFields } from "./schema.js";
import { DEFAULT_BASE } from "./values.js";
import { takeAway } from "./without.js";

/** The whole unit's cost, if the cost of every part is known. */
function costOf(typed: UnitFields, members: Member[], library: Unit | undefined, place: Place): number | undefined {
  const models = members.reduce((total, { group, joined }) => total + (joined ? 0 : group.count), 0);
  const perModel = typed.pointsPerModel;
  const own = perModel === undefined ? (models === 0 ? 0 : library?.points) : perModel * models;
  const sum = members.reduce((total, { joined }) => total + (joined ? (joined.points ?? NaN) : 0), own ?? NaN);
  const cost = Number.isNaN(sum) ? undefined : Number(sum.toFixed(6));
  if (perModel === undefined) return typed.points ?? cost;
  const here = place.at("pointsPerModel");
  if (typed.points !== undefined && typed.points !== cost) here.error("points and pointsPerModel disagree. Keep one");
  else if (cost === undefined) here.warning(`a joined model has no known cost. Give the whole unit's as "points"`);
  else if (typed.upgrades?.length)
    here.warning("pointsPerModel replaces the whole cost, so upgrades add nothing to it");
  return cost;
}

/** A unit in its full inline form, or nothing if it has faults. `label` names a unit that has no name. */
export function resolveUnit(typed: UnitFields, place: Place, context: UnitContext, label = "Unit"): Unit | undefined {
  const { members, library } = muster(typed, typed.name ?? label, place, context);
  const points = costOf(typed, members, library, place);
  const unsound = ["unit", "upgrades", "models", "joined", "rules", "type", "melee", "ranged", "without", "unmodelled"];
  if (unsound.some((key) => place.at(key).failed) || (typed.unit !== undefined && !library)) return undefined;
  for (const [index, name] of (typed.unmodelled ?? []).entries()) {
    if ("message" in readRule(name)) continue;
    place.at("unmodelled", index).warning(`${name} does nothing under "unmodelled". Move it to "rules" to apply it`);
  }

  const joiners = members.filter(({ joined }) => joined);
  const parts = [library ?? {}, ...joiners.map(({ joined }) => joined), typed];
  const gathered = (key: "unmodelled" | "notes"): string[] => distinct(parts.flatMap((part) => part?.[key] ?? []));
  const base = typed.base ?? library?.base ?? joiners[0]?.joined?.base ?? DEFAULT_BASE;
  const ownRules = distinct([...(library?.rules ?? []), ...(typed.rules ?? [])]);
  // A unit's `rules` are those of every model, so any that a joined model lacks move to the unit's own groups.
  const rules = ownRules.filter((rule) => joiners.every(({ group }) => group.rules.includes(rule)));
  const moved = ownRules.filter((rule) => !rules.includes(rule));
  if (joiners.length === members.length && moved.length > 0) {
    place.at("rules").error("a model from the library keeps its own rules. Put these in its group");
  }
  const whole: Unit = {
    name: typed.name ?? library?.name ?? label,
    models: members.map(({ group, joined }) =>
      finished({
        ...group,
        rules: joined ? group.rules.filter((rule) => !rules.includes(rule)) : [...moved, ...group.rules],
      }),
    ),
    rules,
    without: [library, ...joiners.map(({ joined }) => joined)].flatMap((part) => part?.without ?? []),
    unmodelled: gathered("unmodelled"),
    base,
  };
  const { name, models, without = [], ...left } = takeAway(whole, typed.without ?? [], place.at("without"));
  const notes = gathered("notes");
  const frontage = typed.frontage ?? library?.frontage;
  const unit: Unit = {
    name,
    ...(points !== undefined && { points }),
    models,
    rules: left.rules,
    ...(without.length > 0 && { without }),
    unmodelled: left.unmodelled,
    ...(notes.length > 0 && { notes }),
    base,
    ...(frontage !== undefined && { frontage }),
    ...(typed.waiting && { waiting: true }),
  };
  const sound = !place.failed;
  checkUnit(unit, place);
  return sound ? unit : undefined;
}
