import { InputPath } from "../input/input-path.js";
import type { Unit } from "../rules/unit.js";
import { sumBy } from "../stats/sum.js";
import { Loadout } from "../units/library/loadout.js";
import type { UnitContext } from "../units/named.js";
import { resolveUnit } from "../units/resolve.js";
import type { Army } from "../units/sources.js";
import { chartNamed, formationNamed, INCURSION, kindOf } from "./detachments.js";
import { faultsOf } from "./legal.js";
import type { ArmyList } from "./list.js";
import { type Member, membersOf, SEVENTH } from "./members.js";

/** A unit as a scenario's `unit:` makes it, with the rules of its formation and detachment. */
function unitOf(
  { request, slot, detachment, formation }: Member,
  place: InputPath,
  context: UnitContext,
): Unit | undefined {
  const { unit, library, models, upgrades, warlord } = request;
  const loadout = new Loadout();
  const rules = loadout.rules([
    ...((formation && formationNamed(formation)?.rules) || []),
    ...(kindOf(detachment) === INCURSION.name ? INCURSION.rules : []),
  ]);
  // The role of Troops brings Objective Secured, which only a chart of roles gives.
  const lacksSecured = slot === "Troops" && !chartNamed(detachment);
  const built = resolveUnit(
    { unit, library, models, upgrades, warlord, slot, rules, unmodelled: [...loadout.unmodelled] },
    place,
    context,
  );
  if (lacksSecured) delete built?.slot;
  return built;
}

/** The army that a list asks for, legal or not. Throws `InputError` if a unit cannot be made. */
export function buildArmy(list: ArmyList, context = SEVENTH): Army {
  const place = InputPath.root();
  const units = membersOf(list, context).flatMap(
    (member, index) => unitOf(member, place.at("units", index), context) ?? [],
  );
  place.finish();
  const points = sumBy(units, (unit) => unit.points ?? 0);
  return { name: list.name ?? "Army", points, units, skipped: [], list, faults: faultsOf(list, context) };
}
