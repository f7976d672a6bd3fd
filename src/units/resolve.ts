import type { InputPath } from "../input/input-path.js";
import { readRule } from "../rules/special/catalogue.js";
import { isOfType } from "../rules/special/unit-types.js";
import type { Unit } from "../rules/unit.js";
import { DEFAULT_BASE } from "../rules/unit.js";
import { checkUnit } from "./checks.js";
import { finished, withRewards } from "./groups.js";
import { Loadout } from "./library/loadout.js";
import { type Member, muster } from "./muster.js";
import type { UnitContext } from "./named.js";
import { withPowers } from "./powers.js";
import { distinct } from "./rule-names.js";
import type { UnitFields } from "./schema.js";
import type { DraftUnit } from "./sources.js";
import { takeAway } from "./without.js";

/** Fields of a unit that do not reach the models that have joined it. */
const OF_OWN_MODELS = [
  "profile",
  "melee",
  "ranged",
  "rules",
  "type",
  "character",
  "masteryLevel",
  "disciplines",
  "powers",
  "rewards",
  "warlord",
  "pointsPerModel",
] as const;

/** Fields that decide which models and rules a unit has. After a fault in one, further checks would mislead. */
const FOUNDATIONS = [
  "unit",
  "roster",
  "upgrades",
  "effects",
  "models",
  "joined",
  "rules",
  "type",
  "melee",
  "ranged",
  "without",
  "unmodelled",
];

/** The whole unit's cost, if the cost of every part is known. */
function costOf(
  typed: UnitFields,
  members: Member[],
  library: DraftUnit | undefined,
  place: InputPath,
): number | undefined {
  const models = members.reduce((total, { group, joined }) => total + (joined ? 0 : group.count), 0);
  const perModel = typed.pointsPerModel;
  const own =
    perModel === undefined ? (models === 0 ? 0 : library?.points) : perModel * models + (typed.extraPoints ?? 0);
  const sum = members.reduce((total, { joined }) => total + (joined ? (joined.points ?? NaN) : 0), own ?? NaN);
  const cost = Number.isNaN(sum) ? undefined : Number(sum.toFixed(6));
  if (typed.points === undefined && own !== undefined && cost === undefined) {
    place.warning(`a joined model has no known cost, so neither has the unit. Give the whole unit's as "points"`);
  }
  if (typed.extraPoints !== undefined && (perModel === undefined || (own ?? 0) < 0))
    place.at("extraPoints").error(`this adds to "pointsPerModel", and the two must come to 0 or more`);
  if (perModel === undefined) return typed.points ?? cost;
  const here = place.at("pointsPerModel");
  if (typed.points !== undefined && typed.points !== cost) here.error("points and pointsPerModel disagree. Keep one");
  else if (typed.upgrades?.length) here.warning("pointsPerModel replaces the whole cost, so upgrades add nothing");
  return cost;
}

/** A unit in its full inline form, or nothing if it has faults. `label` names a unit that has no name. */
export function resolveUnit(
  typed: UnitFields,
  place: InputPath,
  context: UnitContext,
  label = "Unit",
): Unit | undefined {
  const loadout = new Loadout();
  const { members: listed, library } = muster(typed, typed.name ?? label, place, { ...context, loadout });
  const points = costOf(typed, listed, library, place);
  const members = listed.flatMap((member) => withRewards(member.group, loadout).map((group) => ({ ...member, group })));
  if (FOUNDATIONS.some((key) => place.at(key).failed) || (typed.unit !== undefined && !library)) return undefined;
  for (const [index, name] of (typed.unmodelled ?? []).entries()) {
    if ("message" in readRule(name)) continue;
    place.at("unmodelled", index).warning(`${name} does nothing under "unmodelled". Move it to "rules" to apply it`);
  }

  const troops = listed.filter(({ group, joined }) => !joined && !group.character && group.count > 1);
  if (library && typed.rewards?.length && troops.length > 0) {
    place
      .at("rewards")
      .warning(`every ${troops[0].group.name} is given these. For the champion alone, list them under "upgrades"`);
  }

  const joiners = members.filter(({ joined }) => joined);
  const borrowed = { unmodelled: [...loadout.unmodelled], notes: [...loadout.notes] };
  const parts = [library ?? {}, ...joiners.map(({ joined }) => joined), borrowed, typed];
  const gathered = (key: "unmodelled" | "notes"): string[] => distinct(parts.flatMap((part) => part?.[key] ?? []));
  const base = typed.base ?? library?.base ?? joiners[0]?.joined?.base ?? DEFAULT_BASE;
  const ownRules = distinct([...(library?.rules ?? []), ...(typed.rules ?? [])]);
  // A unit's `rules` are those of every model, so any that a joined model lacks move to the unit's own groups.
  const rules = ownRules.filter((rule) => joiners.every(({ group }) => group.rules.includes(rule)));
  const moved = ownRules.filter((rule) => !rules.includes(rule));
  for (const key of joiners.length === members.length && !place.failed ? OF_OWN_MODELS : []) {
    if (typed[key] === undefined) continue;
    place.at(key).error(`every model here is from the library and keeps its own ${key}. Set it in a group`, true);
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
    unmodelled: gathered("unmodelled"),
    base,
  };
  const { name, models, without = [], ...left } = takeAway(whole, typed.without ?? [], place.at("without"));
  const rebased = joiners.filter(({ joined }) => (joined?.base ?? base) !== base);
  const notes = distinct([
    ...gathered("notes"),
    ...rebased.map(({ group }) => `${group.name} stands on the unit's ${base} base.`),
  ]);
  const faction = typed.faction ?? library?.faction;
  const slot = typed.slot ?? library?.slot;
  const { capacity = library?.capacity, firePoints = library?.firePoints } = typed;
  const unit: Unit = {
    name,
    ...(points !== undefined && { points }),
    ...(faction && { faction }),
    ...(slot && { slot }),
    ...(capacity && { capacity }),
    ...(firePoints && { firePoints }),
    models,
    rules: left.rules,
    ...(without.length > 0 && { without }),
    unmodelled: left.unmodelled,
    ...(notes.length > 0 && { notes }),
    base,
    ...(typed.frontage !== undefined && { frontage: typed.frontage }),
    ...(typed.waiting && { waiting: true }),
    ...(typed.under?.length && { under: typed.under }),
    ...(typed.jink !== undefined && { jink: typed.jink }),
    ...(typed.swooping !== undefined && { swooping: typed.swooping }),
  };
  if (context.edition === 3 && models.some((group) => isOfType("vehicle", group))) {
    place.error(
      `${name} is a vehicle, and only the vehicle rules of editions 7 and 6 are modelled. Change the edition`,
    );
  }
  checkUnit(unit, place);
  const armed = place.failed
    ? unit
    : withPowers(
        unit,
        members.map(({ group }) => group.asked),
      );
  return place.failed ? undefined : armed;
}
