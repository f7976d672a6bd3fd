import type { InputPath } from "../../input/input-path.js";
import { LIMITS } from "../../input/limits.js";
import { fold } from "../../input/names.js";
import { EDITIONS } from "../../rules/editions.js";
import { type Deployed, NEAREST, type Orders } from "../../rules/engagement/orders.js";
import { SPARE } from "../../rules/engagement/unit-slots.js";
import { GreaterDaemon } from "../../rules/special/daemon-units.js";
import { Daemon } from "../../rules/special/daemons.js";
import { FlickeringFire } from "../../rules/special/psykers.js";
import type { SideName } from "../../rules/state/combatant.js";
import { isPsyker, modelsOf, unitRulesOf } from "../../rules/state/model.js";
import { TARGET_POLICIES } from "../../rules/state/targets.js";
import type { TableFields } from "../../rules/table.js";
import type { Unit } from "../../rules/unit.js";
import type { UnitContext } from "../../units/named.js";
import { resolveUnit } from "../../units/resolve.js";
import { checkOnTable } from "../table-fields.js";
import { resolveSide } from "../unit-fields.js";
import type { DeployedFields } from "./deployed-form.js";

interface Setting {
  side: SideName;
  friends: Unit[];
  enemies: Unit[];
  table: TableFields["table"] | undefined;
  context: UnitContext;
}

/** Daemons assault, unless they can cast Flickering Fire. Other units hold, but for attackers that have no gun. */
function defaultOrders(unit: Unit, { side, context }: Setting): Orders {
  const rules = unitRulesOf(unit);
  if (EDITIONS[context.edition].psychicPhase && rules.has(FlickeringFire)) return "shoot";
  const unarmed = unit.models.every(({ ranged }) => ranged.length === 0);
  return rules.has(Daemon) || (side === "attacker" && unarmed) ? "assault" : "hold";
}

/** The one name that a text stands for, which several units may share. The start of a name will do. */
function nameAmong(typed: string, all: string[], what: string, place: InputPath): string | undefined {
  const names = [...new Set(all)];
  const exact = names.filter((name) => fold(name) === fold(typed));
  const found = exact.length > 0 ? exact : names.filter((name) => fold(name).startsWith(fold(typed)));
  if (found.length === 1) return found[0];
  if (found.length > 1) return place.error(`"${typed}" could be ${found.join(" or ")}. Give the whole name`);
  return place.error(`there is no ${what} "${typed}".${names.length > 0 ? ` Choose from: ${names.join(", ")}` : ""}`);
}

function arrivalOf(
  { arrive = {} }: DeployedFields,
  unit: Unit,
  place: InputPath,
  setting: Setting,
): Deployed["arrive"] {
  const { aim, transport, host, toward } = arrive;
  checkOnTable(aim, setting.table, place.at("aim"));
  if (aim && !host && !toward) return { aim, ...(transport && { transport }) };
  const greater = setting.friends.some((friend) => friend !== unit && unitRulesOf(friend).has(GreaterDaemon));
  if (aim || transport || !(host || greater) || !toward) {
    return place.error("arrive takes {aim: [x, y]} for Deep Strike, or {host: NAME, toward: [x, y]} for Summoning");
  }
  if (setting.context.edition !== 3)
    return place.error("Summoning needs edition 3. Set the edition, or give an aim to Deep Strike");
  const names = setting.friends.filter((friend) => friend !== unit).map(({ name }) => name);
  const hosts = (host ?? []).flatMap((each, index) => {
    const here = place.at("host", index);
    if (typeof each === "string" && greater && fold(each) === fold(GreaterDaemon.name)) return [];
    if (typeof each === "string") return nameAmong(each, names, "friendly unit", here) ?? [];
    checkOnTable(each.at, setting.table, here.at("at"));
    return each;
  });
  return { host: hosts, toward };
}

function conjurationOf(
  { conjure }: DeployedFields,
  unit: Unit,
  place: InputPath,
  { context }: Setting,
): Unit | undefined {
  if (!conjure) return undefined;
  if (!EDITIONS[context.edition].psychicPhase)
    return place.error("conjuring needs edition 7's psychic phase. Leave it out");
  if (!modelsOf(unit).some(isPsyker)) {
    return place.error(`${unit.name} has no psyker, so it cannot conjure. Give it a masteryLevel`);
  }
  return resolveUnit(conjure, place, context, "Conjured unit");
}

function deployed(typed: DeployedFields, unit: Unit, place: InputPath, setting: Setting): Deployed {
  const { at, to, arrive } = typed;
  if (!at === !arrive && !place.failed) {
    place.error(
      `${unit.name} needs ${at ? "only one of" : "either"} at: [x, y], where it starts, or arrive: {aim: [x, y]}`,
    );
  }
  if (to && !at)
    place.at("to").error('"to" is the far end of a line that starts at "at". Give that too, or leave it out');
  if (typed.waiting)
    place.at("waiting").error("in an engagement, a unit's place says whether it fights. Leave waiting out");
  checkOnTable(at, setting.table, place.at("at"));
  checkOnTable(to, setting.table, place.at("to"));
  const policies = [NEAREST, ...TARGET_POLICIES];
  const policy = policies.find((name) => name === fold(typed.target ?? NEAREST).replace("closest", NEAREST));
  const names = setting.enemies.map(({ name }) => name);
  const target =
    policy ?? nameAmong(typed.target as string, [...names, ...policies], "enemy unit or policy", place.at("target"));
  const conjure = conjurationOf(typed, unit, place.at("conjure"), setting);
  return {
    ...unit,
    ...(at && { at }),
    ...(to && { to }),
    ...(arrive && { arrive: arrivalOf(typed, unit, place.at("arrive"), setting) }),
    target: target ?? NEAREST,
    orders: typed.orders ?? defaultOrders(unit, setting),
    ...(conjure && { conjure }),
  };
}

type Sides<Units> = Partial<Record<SideName, Units[]>>;

/** Resolves both sides' units, with their places and orders. */
export function deploy(
  values: Sides<DeployedFields> & Partial<TableFields>,
  place: InputPath,
  context: UnitContext,
): Sides<Deployed> {
  const sides = ["attacker", "defender"] as const;
  const [attacker, defender] = sides.map((side) => {
    const whole = values[side]?.findIndex(({ roster, unit }) => roster !== undefined && unit === undefined) ?? -1;
    if (whole < 0) return resolveSide(values[side], place.at(side), context, LIMITS.deployedPerSide);
    return place
      .at(side, whole)
      .error("in an engagement each unit needs a place of its own. Name one unit of the roster");
  });
  if (!attacker || !defender) return {};
  const units = { attacker, defender };
  const entries = sides.map((side, index) => {
    const typed = values[side] as DeployedFields[];
    const setting = { side, friends: units[side], enemies: units[sides[1 - index]], table: values.table, context };
    if (typed.filter(({ conjure }) => conjure).length > SPARE.conjured) {
      place.at(side).error(`at most ${SPARE.conjured} units of a side can conjure`);
    }
    return [side, units[side].map((unit, at) => deployed(typed[at], unit, place.at(side, at), setting))];
  });
  return Object.fromEntries(entries);
}
