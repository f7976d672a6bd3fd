import type { Path } from "../../input/problem.js";
import { sumBy } from "../../stats/sum.js";
import { isCounted, type LibraryEntry, type LibraryUpgrade } from "./entries.js";
import { matching, mismatch } from "./find.js";
import type { Report, UnitRequest } from "./request.js";

/** An upgrade that the user asked for. */
export interface Choice {
  upgrade: LibraryUpgrade;
  count?: number;
  on?: string;
  path: Path;
}

function unknownUpgrade({ name, upgrades }: LibraryEntry, typed: string, found: LibraryUpgrade[]): string {
  if (upgrades.length === 0) return `the library has no upgrades for ${name}. Remove "${typed}"`;
  const message = mismatch("upgrade", typed, found, upgrades);
  return found.length > 1 ? message : `${message} ${name} can take: ${upgrades.map((each) => each.name).join(", ")}`;
}

function conflict(choice: Choice, choices: readonly Choice[]): string | undefined {
  const { upgrade, count = 1 } = choice;
  const { name, requires, rolled } = upgrade;
  const earlier = choices.slice(0, choices.indexOf(choice)).map((other) => other.upgrade);
  const rival = earlier.find((other) => upgrade.excludes.includes(other.name));
  if (!Number.isInteger(count) || count < 1) return `the count of ${name} must be a whole number, 1 or more`;
  if (rival) return `${name} and ${rival.name} are alternatives. Keep one of them`;
  if (!isCounted(upgrade) && !rolled && earlier.includes(upgrade))
    return `${name} can be taken only once. Remove this one`;
  if (!upgrade.taken && !rolled && count > 1) return `${name} can be taken only once. Remove its count`;
  if (requires && !choices.some((other) => other.upgrade.name === requires)) {
    return `${name} needs ${requires}. Add "${requires}" to the upgrades`;
  }
  return undefined;
}

/** Says so if this is the reward that takes its model past its budget. */
function overspent({ name, rewardBudget = 0 }: LibraryEntry, choice: Choice, choices: Choice[]): string | undefined {
  const cost = ({ upgrade, count = 1 }: Choice): number => (upgrade.tier ? upgrade.points * count : 0);
  const before = sumBy(choices.slice(0, choices.indexOf(choice)), cost);
  if (before > rewardBudget || before + cost(choice) <= rewardBudget) return undefined;
  const budget = `${choice.upgrade.requires ?? name} may take ${rewardBudget} points of Daemonic Rewards`;
  return `${budget}, and these come to ${sumBy(choices, cost)}. Remove one. A weapon or artefact is bought in place of a roll, not beside it`;
}

/** The upgrades in the order in which they are applied, whatever order they were listed in. Undefined after an error. */
export function readChoices(entry: LibraryEntry, request: UnitRequest, report: Report): Choice[] | undefined {
  const included = (entry.model.wargear ?? []).map((name) => ({ name }));
  let repeats = 0;
  const choices = request.upgrades.flatMap(({ name, count, on }, index): Choice[] => {
    const path = ["upgrades", index];
    const found = matching(name, entry.upgrades);
    if (found.length === 1) return [{ upgrade: found[0], count, on, path }];
    const [own] = matching(name, included);
    if (own) {
      repeats++;
      report.warning(path, `${entry.name} always has ${own.name}, so listing it adds nothing`);
    } else report.error(path, unknownUpgrade(entry, name, found));
    return [];
  });
  const allowed = choices.filter((choice) => {
    const { name, editions } = choice.upgrade;
    if (editions && !editions.includes(request.edition)) {
      report.warning(choice.path, `${name} is not from edition ${request.edition}, and may do nothing in it`);
    }
    const excess = overspent(entry, choice, choices);
    if (excess) report.warning(choice.path, excess);
    const problem = conflict(choice, choices);
    if (problem) report.error(choice.path, problem);
    return !problem;
  });
  if (allowed.length + repeats < request.upgrades.length) return undefined;
  // Choices that could go on anyone wait for those that name their model, and those for everyone come last.
  const wait = ({ upgrade, on, count }: Choice): number =>
    isCounted(upgrade) && on === undefined ? 1 + Number(upgrade.perModel && count === undefined) : 0;
  const turn = (choice: Choice): number =>
    entry.upgrades.indexOf(choice.upgrade) + wait(choice) * entry.upgrades.length;
  const eachRoll = (choice: Choice): Choice[] =>
    choice.upgrade.rolled ? Array(choice.count ?? 1).fill({ ...choice, count: 1 }) : [choice];
  return allowed.flatMap(eachRoll).sort((a, b) => turn(a) - turn(b));
}
