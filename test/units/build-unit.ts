import { buildLibraryUnit } from "../../src/units/library/build.js";
import { LIBRARY } from "../../src/units/library/entries.js";

/** Builds a unit and keeps what was reported. An upgrade may be a bare name. */
export function attempt(name, { models = undefined, upgrades = [], edition = 7 } = {}) {
  const [errors, warnings] = [[], []];
  const unit = buildLibraryUnit(
    { name, models, edition, upgrades: upgrades.map((each) => (typeof each === "string" ? { name: each } : each)) },
    {
      error: (path, message) => errors.push({ path, message }),
      warning: (path, message) => warnings.push({ path, message }),
    },
  );
  return { unit, errors, warnings };
}

export function build(name, request = {}) {
  const { unit, errors } = attempt(name, request);
  if (errors.length > 0) throw new Error(errors[0].message);
  return unit;
}

/** An upgrade's name, after that of any that it needs. */
export const withRequired = ({ name, requires }) => (requires ? [requires, name] : [name]);

/** An entry with no upgrade, and with each one. */
export const loadoutsOf = (entry) => [[], ...entry.upgrades.map(withRequired)];

export const ENTRIES = LIBRARY.map((entry) => [entry.name, entry]);
