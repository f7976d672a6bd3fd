import { isNone } from "../../input/forms/scalars.js";
import type { InputPath } from "../../input/input-path.js";
import { LIMITS } from "../../input/limits.js";
import { fold } from "../../input/names.js";
import { BEST, type Deployed, NEAREST } from "../../rules/engagement/orders.js";
import { placesFor, refusesBulky } from "../../rules/engagement/passengers.js";
import { GreaterDaemon } from "../../rules/special/daemon-units.js";
import { Outflank } from "../../rules/special/deployment.js";
import type { SideName } from "../../rules/state/combatant.js";
import { unitRulesOf } from "../../rules/state/model.js";
import { TARGET_POLICIES } from "../../rules/state/targets.js";
import type { TableFields } from "../../rules/table.js";
import { countModels, type Unit } from "../../rules/unit.js";
import { listed } from "../../rules/words.js";
import type { UnitContext } from "../../units/named.js";
import { checkOnTable } from "../table-fields.js";
import { resolveEntries } from "../unit-fields.js";
import type { DeployedFields } from "./deployed-form.js";
import { whyNotJoin } from "./joining.js";
import { conjuring } from "./made-units.js";
import type { Recruit } from "./recruit.js";
import { isLoneCharacter, JOINS_NONE } from "./recruit.js";

interface Setting {
  side: SideName;
  friends: Unit[];
  enemies: Unit[];
  table: TableFields["table"] | undefined;
  context: UnitContext;
  /** The transports that have passengers so far. */
  loaded: Set<string>;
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
  const { aim, transport, follows, host, toward } = arrive;
  checkOnTable(aim, setting.table, place.at("aim"));
  if (aim && !host && !toward) return { aim, ...(transport && { transport }), ...(follows && { follows }) };
  const greater = setting.friends.some((friend) => friend !== unit && unitRulesOf(friend).has(GreaterDaemon));
  if (aim || transport || follows || !(host || greater) || !toward) {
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

const PLACES = ["at", "arrive", "reserve", "inside", "joins"] as const;

/** The one friend that a name stands for. */
function friendNamed(typed: string, unit: Unit, place: InputPath, { friends }: Setting): Unit | undefined {
  const others = friends.filter((friend) => friend !== unit);
  const name = nameAmong(
    typed,
    others.map((friend) => friend.name),
    "friendly unit",
    place,
  );
  const named = others.filter((friend) => friend.name === name);
  return named.length > 1
    ? place.error(`${named.length} units are called ${name}. Give each a name of its own`)
    : named[0];
}

function carrierOf({ inside }: DeployedFields, unit: Unit, place: InputPath, setting: Setting): string | undefined {
  const carrier = inside === undefined ? undefined : friendNamed(inside, unit, place, setting);
  if (!carrier) return undefined;
  const { name, capacity } = carrier;
  const places = placesFor(unit, carrier);
  if (!capacity) return place.error(`${name} is no transport. Name one, or give it a capacity`);
  if (!Number.isFinite(places))
    return place.error(`only Infantry can embark, so ${unit.name} cannot. Leave inside out`);
  if (places > countModels(unit) && refusesBulky(carrier))
    return place.error(`${name} takes no Bulky models, so ${unit.name} cannot embark. Name another transport`);
  if (places > capacity)
    return place.error(`${unit.name} takes ${places} places, and ${name} has ${capacity}. Make the unit smaller`);
  if (setting.loaded.has(name)) return place.error(`${name} already carries a unit. Name another transport`);
  setting.loaded.add(name);
  return name;
}

function hostOf({ joins }: DeployedFields, unit: Unit, place: InputPath, setting: Setting): string | undefined {
  if (joins === undefined || isNone(joins)) return joins && JOINS_NONE;
  if (!isLoneCharacter(unit))
    return place.error(`${unit.name} is not one Independent Character, so it cannot join a unit`);
  const host = friendNamed(joins, unit, place, setting);
  const fault = host && (isLoneCharacter(host) ? "name the unit that both are to join" : whyNotJoin(unit, host));
  return fault ? place.error(`${unit.name} cannot join ${host?.name}: ${fault}`) : host?.name;
}

function recruited(typed: DeployedFields, unit: Unit, place: InputPath, setting: Setting): Recruit {
  const { at, to, arrive, reserve, redeployed, orders } = typed;
  const joins = hostOf(typed, unit, place.at("joins"), setting);
  const stated = PLACES.filter((key) => typed[key] !== undefined && (key !== "joins" || joins !== JOINS_NONE));
  if (stated.length > 1 && !place.failed) place.error(`${unit.name} needs only one of ${listed(stated)}`);
  for (const key of joins && joins !== JOINS_NONE ? (["orders", "target", "conjure"] as const) : [])
    if (typed[key]) place.at(key).error(`${unit.name} goes with the unit that it joins. Set ${key} there`);
  if (redeployed && !at)
    place.at("redeployed").error('this says how a unit got to "at". Give that too, or leave it out');
  if (reserve === "outflank" && !unitRulesOf(unit).has(Outflank))
    place.at("reserve").error(`${unit.name} cannot Outflank. Give it that rule, or write reserve: edge`);
  if (to && !at)
    place.at("to").error('"to" is the far end of a line that starts at "at". Give that too, or leave it out');
  if (typed.waiting)
    place.at("waiting").error("in an engagement, a unit's place says whether it fights. Leave waiting out");
  checkOnTable(at, setting.table, place.at("at"));
  checkOnTable(to, setting.table, place.at("to"));
  const policies = [BEST, NEAREST, ...TARGET_POLICIES];
  const policy = policies.find((name) => name === fold(typed.target ?? BEST).replace("closest", NEAREST));
  const names = setting.enemies.map(({ name }) => name);
  const target =
    policy ?? nameAmong(typed.target as string, [...names, ...policies], "enemy unit or policy", place.at("target"));
  return {
    ...(typed.conjure ? (conjuring(unit, typed.conjure, place.at("conjure"), setting.context) ?? unit) : unit),
    at,
    to,
    arrive: arrive && arrivalOf(typed, unit, place.at("arrive"), setting),
    reserve,
    inside: carrierOf(typed, unit, place.at("inside"), setting),
    joins,
    redeployed,
    target,
    orders,
  };
}

type Sides<Units> = Partial<Record<SideName, Units[]>>;

/** Resolves both sides' units, with such places and orders as they are given. */
export function deploy(
  values: Sides<DeployedFields> & Partial<TableFields>,
  place: InputPath,
  context: UnitContext,
): Sides<Recruit> {
  const sides = ["attacker", "defender"] as const;
  const [attacker, defender] = sides.map((side) =>
    resolveEntries(values[side], place.at(side), context, LIMITS.deployedPerSide),
  );
  if (!attacker || !defender) return {};
  const units = { attacker, defender };
  const entries = sides.map((side, index) => {
    const typed = values[side] as DeployedFields[];
    const [friends, enemies] = [units[side].flat(), units[sides[1 - index]].flat()];
    const setting = { side, friends, enemies, table: values.table, context, loaded: new Set<string>() };
    const recruit = (entry: Unit[], at: number): Recruit[] =>
      entry.map((unit) => recruited(typed[at], unit, place.at(side, at), setting));
    return [side, units[side].flatMap(recruit)];
  });
  return Object.fromEntries(entries);
}
