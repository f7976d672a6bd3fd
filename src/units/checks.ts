import type { InputPath } from "../input/input-path.js";
import { LIMITS } from "../input/limits.js";
import { DaemonicInstability } from "../rules/special/daemons.js";
import { Jink } from "../rules/special/defending.js";
import { GODS } from "../rules/special/foes.js";
import { BlueHorrors, Split, SplitAgain } from "../rules/special/horrors.js";
import type { SpecialRule } from "../rules/special/rule.js";
import { rulesOf } from "../rules/special/rule-set.js";
import { isOfType } from "../rules/special/unit-types.js";
import { countModels, type Unit } from "../rules/unit.js";
import { weaponsOf } from "../rules/vehicles/damage.js";
import { listed } from "../rules/words.js";
import { distinct } from "./rule-names.js";
import { checkUnder } from "./under.js";

/** Reports what no unit may be. */
export function checkUnit(unit: Unit, place: InputPath): void {
  const tooMany = (count: number, noun: string, limit: number): void => {
    if (count > limit) place.error(`${unit.name} has ${count} ${noun}, and the limit is ${limit}`);
  };
  tooMany(countModels(unit), "models", LIMITS.modelsPerUnit);
  tooMany(unit.models.length, "groups of models", LIMITS.groupsPerUnit);
  tooMany(unit.points ?? 0, "points", LIMITS.points);

  const sets = unit.models.map((group) => rulesOf(unit, group));
  const groupsThat = (has: boolean, rule: SpecialRule): string[] =>
    distinct(unit.models.filter((_, index) => sets[index].has(rule) === has).map(({ name }) => name));
  const has = (rule: SpecialRule): boolean => sets.some((set) => set.has(rule));

  const vehicles = unit.models.filter((group) => isOfType("vehicle", group));
  tooMany(countModels({ ...unit, models: vehicles }), "vehicles", LIMITS.vehiclesPerUnit);
  for (const group of vehicles) tooMany(weaponsOf(group).length, "weapons on one vehicle", LIMITS.weaponsPerVehicle);
  if (vehicles.length > 0 && vehicles.length < unit.models.length) {
    place.error(
      `${unit.name} mixes vehicles (${listed(distinct(vehicles.map(({ name }) => name)))}) and other models. Make two units`,
    );
  }
  const stable = groupsThat(false, DaemonicInstability);
  if (stable.length > 0 && has(DaemonicInstability)) {
    place.error(
      `${unit.name} mixes models with Daemonic Instability (${listed(groupsThat(true, DaemonicInstability))}) ` +
        `and without it (${listed(stable)}). Give it to all of them or to none, or make two units`,
    );
  }
  if (has(BlueHorrors) && (has(Split) || has(SplitAgain))) {
    place
      .at("rules")
      .error(
        `${unit.name} has both Split and the Blue Horrors counters that Split replaced. ` +
          `Keep one; "without" takes a rule from a library unit`,
      );
  }
  if (unit.jink && !has(Jink))
    place.at("jink").error(`${unit.name} cannot Jink. Add Jink to its rules, or remove this`);
  if (unit.swooping && !unit.models.every((group) => isOfType("swoops", group))) {
    place.at("swooping").error(`only a Flying Monstrous Creature can Swoop. Set "type", or remove this`);
  }
  if (!place.failed) checkUnder(unit, place);
  const gods = GODS.filter(has).map(({ name }) => name);
  if (gods.length > 1) place.warning(`${unit.name} mixes ${listed(gods)}, which the game does not allow`);
}
