import { matching, mismatch } from "../../units/library/find.js";
import type { UnitRequest } from "../../units/library/request.js";
import { distinct } from "../../units/rule-names.js";
import { type Entry, isModelProfile, isPartOf, isVehicleProfile } from "../selection.js";
import { isOffered } from "./defaults.js";
import type { Book, Slot } from "./options.js";
import { everyPick, type Pick } from "./pick.js";
import { costOf, plainInfoOf } from "./selections.js";

export type Upgrade = UnitRequest["upgrades"][number];

/** The entries from a unit down to one of its options. */
export type Route = Slot[];

const LONGEST_ROUTE = 6;
const MOST_ROUTES = 20_000;

/** The picks that a route would make under a holder, not yet added to it. */
function imagined(route: Route, holder: Pick): Pick[] {
  let parent = holder;
  return route.map((slot) => (parent = { slot, parent, count: 1, children: [] }));
}

const profilesOf = (book: Book, slot: Slot): Entry[] => plainInfoOf(book, slot.option).profiles;

/** Every option of a unit, nearest first. A vehicle's own options are left out. */
export function routesOf(book: Book, unit: Pick): Route[] {
  const routes: Route[] = book.menuOf(unit.slot.option).slots.map((slot) => [slot]);
  for (let index = 0; index < routes.length && routes.length < MOST_ROUTES; index++) {
    const route = routes[index];
    const last = route[route.length - 1];
    if (route.length === LONGEST_ROUTE || profilesOf(book, last).some(isVehicleProfile)) continue;
    routes.push(...book.menuOf(last.option).slots.map((slot) => [...route, slot]));
  }
  return routes;
}

export const nameOf = (route: Route): string => route[route.length - 1].option.name;

export const isOpen = (route: Route, holder: Pick): boolean =>
  imagined(route, holder).every(({ slot, parent }) => isOffered(slot, parent as Pick));

/** The routes to what an upgrade names, or why there are none. `Sergeant/Boltgun Hand/Power Fist` names a place too. */
export function routesTo(book: Book, unit: Pick, all: Route[], { name, on }: Upgrade): Route[] | string {
  const open = all.filter((route) => isOpen(route, unit));
  const named = (typed: string, routes: Route[]): { name: string }[] =>
    matching(
      typed,
      distinct(routes.map(nameOf)).map((each) => ({ name: each })),
    );
  const steps = named(name, all).length > 0 ? [name] : name.split("/");
  const last = steps.pop() as string;
  const exact = named(last, all).filter((each) => isPartOf(each.name, last));
  const found =
    exact.length > 0 ? exact : ([named(last, open), named(last, all)].find((names) => names.length > 0) ?? []);
  if (found.length === 0 || (exact.length === 0 && found.length > 1)) {
    const names = distinct(open.map(nameOf)).map((each) => ({ name: each }));
    if (names.length === 0) return `${unit.slot.option.name} has no upgrades. Remove "${name}"`;
    return `${mismatch("upgrade", last, found, names)}${found.length > 1 ? "" : ` "warpodds units" with the unit's name and --catalogue lists them`}`;
  }
  const routes = all.filter((route) => found.some((each) => each.name === nameOf(route)));
  const passes = (route: Route, step: string): boolean =>
    route.some(({ option, groups }) => [option, ...groups].some((each) => isPartOf(step, each.name)));
  const there = routes.filter((route) => steps.every((step) => passes(route, step)));
  if (there.length === 0) return `${nameOf(routes[0])} is not under "${steps.join("/")}". Leave that part out`;
  if (on === undefined) return there;
  const bearers = there.map((route) => {
    const slots = route.length > 1 ? route.slice(0, -1) : [unit.slot];
    const names = slots.flatMap((slot) => [
      slot.option.name,
      ...profilesOf(book, slot)
        .filter(isModelProfile)
        .map((line) => line.name),
    ]);
    const leads = slots.some((slot) =>
      profilesOf(book, slot).some(({ values }) => /char/i.test(values.unittype ?? "")),
    );
    return { route, name: names[0], aliases: [...names, ...(leads ? ["Leader", "Champion"] : [])] };
  });
  const taken = matching(on, bearers).map(({ route }) => route);
  const takers = distinct(bearers.map((bearer) => `"${bearer.name}"`)).join(" or ");
  return taken.length > 0 ? taken : `${nameOf(there[0])} cannot go on "${on}". In this unit it goes on ${takers}`;
}

/** What a unit can take and does not have, with the cost of one. Vehicles are left out. */
export function pricedUpgrades(book: Book, unit: Pick): { name: string; points: number }[] {
  const had = new Set(everyPick(unit).map(({ slot }) => slot.option.name));
  const priced = new Map<string, number>();
  for (const route of routesOf(book, unit)) {
    const last = imagined(route, unit)[route.length - 1];
    const isNew = !had.has(nameOf(route)) && !priced.has(nameOf(route));
    if (isNew && isOpen(route, unit) && !profilesOf(book, last.slot).some(isVehicleProfile))
      priced.set(nameOf(route), costOf(last));
  }
  return [...priced].map(([name, points]) => ({ name, points }));
}
