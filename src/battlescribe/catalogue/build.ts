import { LIMITS } from "../../input/limits.js";
import { counted, listed } from "../../rules/words.js";
import type { Report } from "../../units/library/request.js";
import { distinct } from "../../units/rule-names.js";
import type { DraftUnit, SourceRequest } from "../../units/sources.js";
import { textAt } from "../files/xml.js";
import { everySelection, isWeaponProfile, totalPoints } from "../selection.js";
import { convert } from "../unit/convert.js";
import { divide } from "../unit/divide.js";
import { EffectBook } from "../unit/reading.js";
import { forcedChoices, isWeapon, priceOf, settle } from "./defaults.js";
import { isHidden, switchesOf } from "./modifiers.js";
import type { Book, Option } from "./options.js";
import type { Pick } from "./pick.js";
import { nameOf, type Route, routesOf, routesTo, type Upgrade } from "./routes.js";
import { selectionOf } from "./selections.js";
import { isLegalSize, rankAndFile, resize, sizeOf } from "./size.js";
import { awkwardness, takeUpgrade } from "./upgrades.js";

/** An entry with its defaults. Its own limits are the army's concern, and are ignored. */
export function plainUnit(book: Book, option: Option): Pick {
  const unit: Pick = { slot: { option, groups: [] }, count: 1, children: [] };
  // A unit that shows only when an army-level switch is on has options that need the same switch.
  const shows = (armySwitch?: string): boolean => !isHidden(option.parts, { self: { ...unit, armySwitch } });
  const switches = shows() ? [] : switchesOf(option.parts).filter(shows);
  const isPlain = (id: string): boolean =>
    /vanilla|no unique|standard/i.test(textAt(book.targetOf({ targetId: id })?.element ?? {}, "name"));
  unit.armySwitch = switches.find(isPlain) ?? switches[0];
  settle(book, unit);
  return unit;
}

interface Wish extends Upgrade {
  index: number;
  routes: Route[];
}

/** Naming an upgrade twice is a count of two. */
function wishesOf(book: Book, unit: Pick, upgrades: Upgrade[], report: Report): Wish[] | undefined {
  const all = upgrades.length > 0 ? routesOf(book, unit) : [];
  const wishes: Wish[] = [];
  let sound = true;
  for (const [index, upgrade] of upgrades.entries()) {
    const routes = routesTo(book, unit, all, upgrade);
    if (typeof routes === "string") {
      report.error(["upgrades", index], routes);
      sound = false;
      continue;
    }
    const twin = wishes.find(
      (wish) => wish.routes.length === routes.length && wish.routes.every((route, at) => route === routes[at]),
    );
    if (twin) twin.count = (twin.count ?? 1) + (upgrade.count ?? 1);
    else wishes.push({ ...upgrade, index, routes });
  }
  return sound ? wishes : undefined;
}

/** Grants the wishes, whatever order they were listed in. False once an error is reported. */
function grant(unit: Pick, wishes: Wish[], resettle: () => void, notes: string[], report: Report): boolean {
  const depth = ({ routes }: Wish): number => Math.min(...routes.map((route) => route.length));
  const left = [...wishes];
  while (left.length > 0) {
    // New models come before what every model takes, and what the catalogue bars waits for what may unlock it.
    const turn = (wish: Wish): number =>
      (awkwardness(unit, wish.routes) >= 1000 ? 100 : 0) + (wish.on === undefined ? 0.5 : 0) + depth(wish);
    const [wish] = left.sort((a, b) => turn(a) - turn(b) || a.index - b.index).splice(0, 1);
    const [name, path] = [nameOf(wish.routes[0]), ["upgrades", wish.index]];
    const { count, barred, added } = takeUpgrade(unit, wish.routes, wish.count, resettle);
    if (count < (wish.count ?? 1)) {
      const cause =
        count === 0
          ? `there is no room for ${name} beside the other upgrades`
          : `only ${count} of ${name} can be taken here`;
      report.error(path, `${cause}. Remove an upgrade, lower its count, or add models`);
      return false;
    }
    if (barred) report.warning(path, `the catalogue allows ${name} only in certain armies or unit sizes`);
    if (!added && count > (wish.count ?? 0))
      report.warning(path, `the unit has ${name} already${count > 1 ? `, ${count} times` : ""}`);
    if (added && count > 1 && wish.count === undefined)
      notes.push(`${name} goes to all ${count} models that can take it. Give a count for fewer.`);
  }
  return true;
}

/** A catalogue's unit with the size and upgrades asked for, or undefined once an error is reported. */
export function buildUnit(book: Book, option: Option, request: SourceRequest, report: Report): DraftUnit | undefined {
  const { models, edition } = request;
  const refuse = (key: string, message: string): undefined => void report.error([key], message);
  if (models !== undefined && !(Number.isInteger(models) && models >= 1 && models <= LIMITS.modelsPerUnit)) {
    return refuse("models", `the number of models must be a whole number from 1 to ${LIMITS.modelsPerUnit}`);
  }
  const unit = plainUnit(book, option);
  const wishes = wishesOf(book, unit, request.upgrades, report);
  if (!wishes) return undefined;
  const rank = models === undefined ? undefined : rankAndFile(book, unit);
  const resettle = (): void => {
    settle(book, unit);
    if (rank && models) resize(book, unit, rank, models);
  };
  resettle();
  const notes: string[] = [];
  if (!grant(unit, wishes, resettle, notes, report)) return undefined;

  const parts = divide(selectionOf(book, unit));
  const [first, ...others] = parts.filter(({ why }) => !why).map(({ selection }) => selection);
  if (!first) return refuse("unit", `${option.name} cannot be used: ${parts[0].why}`);
  if (others.length > 0) {
    const names = distinct([first, ...others].map(({ name }) => `"${name}"`));
    return refuse("unit", `${option.name} is ${others.length + 1} units, not one. Name ${names.join(" or ")}`);
  }
  const size = sizeOf(book, unit);
  if (models !== undefined && size !== models) {
    const cause = rank
      ? "with these upgrades, the nearest size"
      : "it has no models that can be added or taken away, and its size";
    return refuse("models", `${option.name} cannot have ${counted(models, "model")}: ${cause} is ${size}`);
  }
  if (rank && !isLegalSize(rank))
    report.warning(["models"], `${option.name} cannot legally have ${counted(size, "model")}`);
  const forced = distinct(forcedChoices(book, unit));
  if (forced.length > 0) {
    const message = `${option.name}: the catalogue names no default, so the cheapest choice is taken: ${listed(forced)}`;
    report.warning(["unit"], `${message}. Name another as an upgrade`);
    notes.push(`${message}.`);
  }
  for (const { selection, why } of parts.filter((part) => part.why)) {
    const message = `${selection.name} (${counted(totalPoints(selection), "point")}) is left out: ${why}`;
    report.warning(["unit"], message);
    notes.push(`${message}.`);
  }
  const offersArms = book.menuOf(option).slots.some((slot) => isWeapon(book, slot) && priceOf(slot, unit) === 0);
  if (offersArms && !everySelection(first).some(({ profiles }) => profiles.some(isWeaponProfile))) {
    notes.push(`${option.name} has no weapons by default. The catalogue offers them as upgrades.`);
  }
  const effects = new EffectBook(request.effects);
  const draft = convert(first, { edition, effects, catalogue: book.name, notes });
  effects.reportUnused(report, draft.name);
  return draft;
}
