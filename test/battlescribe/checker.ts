// Checks on a catalogue's units that need no answer key. `npm run check-catalogues -- FOLDER` runs them on a folder.
import {
  everySelection,
  isModelProfile,
  isVehicleProfile,
  isWeaponProfile,
  wordsOf,
} from "../../src/battlescribe/selection.js";
import { completed } from "../../src/battlescribe/unit/completed.js";
import { convert } from "../../src/battlescribe/unit/convert.js";
import { UserEffects } from "../../src/battlescribe/unit/import-notes.js";
import { twinOf } from "../../src/battlescribe/unit/library-twin.js";
import { buildLibraryUnit } from "../../src/units/library/build.js";
import { LIBRARY } from "../../src/units/library/entries.js";

const sum = (items, each) => items.reduce((total, item) => total + each(item), 0);
const sizeOf = (unit) => sum(unit.models, ({ count }) => count);
const keyOf = (name) => wordsOf(name).join("");
const rulesOf = (unit, group) => [...unit.rules, ...group.rules];
const SILENT = { error() {}, warning() {} };

/** A pistol is listed as a gun and as a melee weapon, and is one weapon. */
const copiesOn = ({ melee, ranged }, name) =>
  Math.max(...[melee, ranged].map((weapons) => weapons.filter((weapon) => weapon.name === name).length));
const carried = (unit, name) => sum(unit.models, (group) => group.count * copiesOn(group, name));

const weaponsIn = ({ profiles }) => [...new Set(profiles.filter(isWeaponProfile).map(({ name }) => name))];
const SAYS_TWO = /^(two|2 ?x?|(a )?pair(ed| of)?|dual)\b|\(?\bx ?2\)?$|^twin(?![- ]?link).*(claw|sword|blade|fist)s$/i;
const MAY_BE_SEVERAL = /\b(two|three|four|six|pair|paired|dual|twin|x ?\d|\d ?x?)\b|s\)?$/i;
const isMelee = ({ values }) => !/\d|temp|hell/i.test(values.range ?? "");

/** Compares the weapons that the models carry with those that the selections hold. */
function weaponFaults({ unit, selection }) {
  const all = everySelection(selection);
  const said = [...unit.unmodelled, ...unit.rules, ...(unit.notes ?? [])].join().toLowerCase();
  const size = sizeOf(unit);
  return [...new Set(all.flatMap(weaponsIn))].flatMap((name) => {
    const holders = all.filter((each) => weaponsIn(each).includes(name));
    const isModel = (each) => everySelection(each).some(({ profiles }) => profiles.some(isModelProfile));
    const isTwo = (each) => !isModel(each) && weaponsIn(each).length === 1 && SAYS_TWO.test(each.name);
    // The unit's own entry often repeats, for reference, a profile that its models' entries hold.
    const counted = holders.filter((each) => !everySelection(each).some((at) => at !== each && holders.includes(at)));
    const least = Math.min(
      12 * sizeOf(unit),
      sum(counted, (each) => each.number * (isTwo(each) && !SAYS_TWO.test(name) ? 2 : 1)),
    );
    const isForAll = (each) =>
      isModel(each) || (each.number === 1 && (each.points === 0 || each.perModel || /s\b|squad|unit/i.test(each.name)));
    const most = sum(
      counted,
      (each) =>
        (isForAll(each) ? Math.max(size, each.number) : each.number) *
        (MAY_BE_SEVERAL.test(each.name) || MAY_BE_SEVERAL.test(name) ? 6 : 1),
    );
    const has = carried(unit, name);
    const profile = holders[0].profiles.find((each) => isWeaponProfile(each) && each.name === name);
    // A melee weapon with several profiles is held once, in one of them.
    const heldOtherwise =
      isMelee(profile) && holders.some((each) => weaponsIn(each).some((at) => at !== name && carried(unit, at) > 0));
    // An option may say that it replaces a weapon, a shield takes the second hand, and ammunition needs a gun to fit.
    const isGivenUp =
      all.some((each) => /^(replace|swap) /i.test(each.name) || (isMelee(profile) && /shield/i.test(each.name))) ||
      (has > 0 && /ammunition/i.test(holders[0].name));
    const isExplained =
      heldOtherwise ||
      /grenade|bomb/i.test(name) ||
      wordsOf(name).some((word) => word.length > 3 && wordsOf(said).includes(word));
    if (has < least && !(isExplained && has === 0) && !heldOtherwise && !isGivenUp)
      return [["weapon lost", `${name}: ${has} of ${least}`]];
    return has > most ? [["weapon doubled", `${name}: ${has} for ${most}`]] : [];
  });
}

/** No model of a squad has more than two of a weapon. */
function armfulFaults({ unit }) {
  return unit.models.flatMap((group) =>
    [...new Set([...group.melee, ...group.ranged].map(({ name }) => name))]
      .filter((name) => copiesOn(group, name) > 2 && group.profile.w < 3)
      .map((name) => ["weapon doubled", `${group.name} has ${copiesOn(group, name)} of ${name}`]),
  );
}

function psykerFaults({ unit, selection }) {
  const names = everySelection(selection).flatMap((each) =>
    [each, ...each.rules, ...each.profiles].map(({ name }) => name),
  );
  const sign = names.find((name) => /^psyker(\W*$|\W+(mastery|level|lvl|ml|\d))|^mastery\W*(level|\d)/i.test(name));
  const casts = (group) => group.masteryLevel > 0 || rulesOf(unit, group).includes("Brotherhood of Sorcerers");
  return sign && !unit.models.some(casts) ? [["psyker of level 0", sign]] : [];
}

function costFaults({ unit, selection, said }) {
  const [size, [first]] = [sizeOf(unit), unit.models];
  const faults = [];
  if (!(unit.points / size >= 2) && !/no cost/.test(said)) faults.push(`${size} models cost ${unit.points}`);
  if (size === 1 && !first.character && first.profile.w === 1 && unit.points > 60 && !/only one model/.test(said))
    faults.push(`one model with one Wound costs ${unit.points}`);
  const paidFor = everySelection(selection).filter(
    ({ type, points, number }) => type === "model" && points > 0 && number > 1,
  );
  if (sum(paidFor, ({ number }) => number) > size && !/left out of the unit/.test(said))
    faults.push(`${size} models, and ${sum(paidFor, ({ number }) => number)} paid for`);
  return faults.map((fault) => ["models against cost", fault]);
}

function unarmedFaults({ unit, said }) {
  const twin = twinOf(unit.name, 7);
  if (twin && !twin.model.melee && !twin.model.ranged) return [];
  return unit.models
    .filter((group) => group.character && group.melee.length + group.ranged.length === 0 && !/no weapon/.test(said))
    .map((group) => ["character with no weapon", group.name]);
}

/** A mark or a piece of wargear is applied or listed, and never both or neither. */
function ruleFaults({ unit, selection }) {
  const everywhere = unit.models.flatMap((group) => rulesOf(unit, group));
  const twice = unit.unmodelled.filter((name) => everywhere.includes(name));
  const marks = everySelection(selection).filter(({ name }) =>
    /^mark of (khorne|nurgle|slaanesh|tzeentch)/i.test(name),
  );
  const listed = unit.unmodelled.filter(
    (name) => marks.length > 0 && /^mark of (khorne|nurgle|slaanesh|tzeentch)/i.test(name),
  );
  const lacksRage = marks.some(({ name }) => /khorne/i.test(name)) && !everywhere.includes("Rage");
  return [...twice, ...listed, ...(lacksRage ? ["Mark of Khorne"] : [])].map((name) => ["rule listed or lost", name]);
}

/** Compares a unit at its default size with the built-in unit of the same name and army. */
function twinFaults({ unit, said }, catalogue) {
  const entry = LIBRARY.find(
    (each) =>
      each.editions.includes(7) &&
      keyOf(each.name) === keyOf(unit.name) &&
      keyOf(catalogue).startsWith(keyOf(each.daemon ? "Chaos Daemons" : each.faction)) &&
      !/FW|Supplement/.test(catalogue),
  );
  const twin = entry && buildLibraryUnit({ name: entry.name, upgrades: [], edition: 7 }, SILENT);
  if (!twin) return [];
  const facts = (each) => {
    const [{ profile, type, masteryLevel, melee, ranged }] = each.models;
    const { inv: _, ...line } = profile;
    const hits = melee.find(({ s, ap }) => ap || s !== "user");
    const guns = [...new Set(ranged.map(({ s, ap, type }) => `S${s} AP${ap} ${type}`))].sort().join();
    const forced = /cheapest choice/.test(said);
    return {
      size: sizeOf(each),
      ...(!forced && { points: each.points }),
      ...line,
      type,
      masteryLevel,
      melee: `S${hits?.s} AP${hits?.ap}`,
      guns,
    };
  };
  const [own, theirs] = [facts(unit), facts(twin)];
  return Object.keys({ ...own, ...theirs })
    .filter((key) => own[key] !== theirs[key])
    .map((key) => ["unlike the built-in unit", `${key} is ${own[key]}, not ${theirs[key]}`]);
}

/** A character's armour or mount holds his stat line, and is not a unit. */
function listingFaults({ unit }, name) {
  const [model] = unit.models;
  const isOwnName = wordsOf(name).some((word) => wordsOf(model.name).includes(word));
  const isGear = /armour$/i.test(name)
    ? !/ (in|with|w\/) /.test(name)
    : !isOwnName && model.melee.length + model.ranged.length === 0;
  return sizeOf(unit) === 1 && model.character && isGear ? [["wargear listed as a unit", name]] : [];
}

/** Every hull that was selected is a model, with the file's armour and Hull Points. */
function hullFaults({ unit, selection }) {
  const lineOf = ({ front, side, rear, hp }) => [front, side, rear, hp].join("/");
  const hulls = everySelection(selection).flatMap(({ profiles, number }) =>
    Array(number)
      .fill(profiles.find(isVehicleProfile) ?? [])
      .flat()
      .map(({ values }) => lineOf(values)),
  );
  const vehicles = unit.models.flatMap(({ profile, count }) =>
    profile.front ? Array(count).fill(lineOf(profile)) : [],
  );
  const [wanted, got] = [hulls, vehicles].map((lines) => lines.sort().join(", "));
  // A blank in the file is refused, with its own message.
  return wanted === got || /\/(,|$)/.test(got) ? [] : [["vehicle changed", `${got} for ${wanted}`]];
}

const CHECKS = [hullFaults, weaponFaults, armfulFaults, psykerFaults, costFaults, unarmedFaults, ruleFaults];

function build(catalogues, request) {
  const warnings = [];
  const selected = catalogues.select(
    { upgrades: [], ...request },
    { error() {}, warning: (_, text) => warnings.push(text) },
  );
  if (!selected) return undefined;
  const unit = convert(selected, 7, new UserEffects());
  return { ...selected, unit, said: [...warnings, ...(unit.notes ?? []), ...unit.unmodelled].join("\n") };
}

/** More models cost more, and have the weapons of the others. */
function growthFaults(small, large) {
  const added = sizeOf(large.unit) - sizeOf(small.unit);
  const faults = [];
  if (large.unit.points <= small.unit.points) faults.push(["models against cost", `${added} more models are free`]);
  const most = ({ unit }) => Math.max(...unit.models.map(({ melee, ranged }) => melee.length + ranged.length));
  const bare = ({ unit }) => unit.models.some(({ melee, ranged }) => melee.length + ranged.length === 0);
  const known = small.unit.models.map(({ name }) => name);
  const grown = { unit: { models: large.unit.models.filter(({ name }) => known.includes(name)) } };
  if (most(grown) > most(small) + 1) faults.push(["weapon doubled", "a model has more weapons in a larger unit"]);
  if (bare(grown) && !bare(small)) faults.push(["weapon lost", "a model has no weapon in a larger unit"]);
  return faults;
}

/** One more of a weapon was asked for, so the unit has one more, unless the option is the whole unit's. */
function upgradeFaults(before, after, name) {
  const picks = everySelection(after.selection).filter((each) => each.name === name);
  const [weapon, ...others] = picks.flatMap(weaponsIn);
  if (!weapon || others.length > 0 || picks[0].perModel || picks[0].points === 0 || MAY_BE_SEVERAL.test(name))
    return [];
  const gained = carried(after.unit, weapon) - carried(before.unit, weapon);
  return gained > 1 && after.unit.points - before.unit.points < (gained * picks[0].points) / picks[0].number
    ? [["weapon doubled", `one ${name} gives ${gained}`]]
    : [];
}

/**
 * Builds a unit at its default size, at a larger one, and there with some of its upgrades in turn.
 * With no upgrades to try, it builds only the first. Returns that unit, or why it cannot run, and each fault as
 * `{check, detail, request}`.
 */
export function checkUnit(catalogues, name, upgradesTried) {
  const faults = [];
  const record = (request, found) => faults.push(...found.map(([check, detail]) => ({ check, detail, request })));
  const check = (request) => {
    const built = build(catalogues, request);
    if (built)
      record(
        request,
        CHECKS.flatMap((each) => each(built)),
      );
    return built;
  };
  const plain = check({ name });
  if (!plain) return { unit: "not built", faults: [{ check: "not built", detail: "", request: { name } }] };
  record({ name }, [...twinFaults(plain, plain.catalogue), ...listingFaults(plain, name)]);
  const unit = completed(plain.unit);
  if (upgradesTried === 0) return { unit, faults };

  const size = sizeOf(plain.unit);
  const isLegal = (models) => /^(?!.*legally)/s.test(build(catalogues, { name, models })?.said ?? "legally");
  const models = [2 * size, size + 1].find(isLegal);
  const base = models ? check({ name, models }) : plain;
  if (models) record({ name, models }, growthFaults(plain, base));

  const offered = catalogues.upgradeNames(name);
  // A leader's promotion takes the place of one model at most.
  for (const upgrade of offered.filter((each) => /^(upgrade|promote)|veteran s|champion$/i.test(each))) {
    const request = { name, upgrades: [{ name: upgrade, count: 1 }] };
    const led = check(request);
    if (led && sizeOf(led.unit) < size) record(request, [["models against cost", `${upgrade} loses a model`]]);
  }
  const step = Math.max(1, offered.length / upgradesTried);
  for (let at = step / 2; at < offered.length; at += step) {
    const upgrade = offered[Math.floor(at)];
    const request = { name, models, upgrades: [{ name: upgrade, count: 1 }] };
    const upgraded = check(request);
    if (upgraded) record(request, upgradeFaults(base, upgraded, upgrade));
  }
  return { unit, faults };
}

/** Of units as `checkUnit` gives them, the share that run, and the share that also have nothing unmodelled. */
export function sharesOf(units) {
  const share = (test) => units.filter((unit) => typeof unit === "object" && test(unit)).length / units.length;
  return { run: share(() => true), whole: share(({ unmodelled }) => unmodelled.length === 0) };
}
