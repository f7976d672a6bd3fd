import { fold } from "../../input/names.js";
import { InputError } from "../../input/problem.js";
import type { EditionNumber } from "../../rules/editions.js";
import { countModels, type Unit } from "../../rules/unit.js";
import { sumBy } from "../../stats/sum.js";
import { gapsIn } from "../../units/gaps.js";
import { matching, mismatch } from "../../units/library/find.js";
import type { Report } from "../../units/library/request.js";
import type { Army, DraftUnit, Roster, Skipped, SourceRequest } from "../../units/sources.js";
import type { BattleScribeFile } from "../files/formats.js";
import { open } from "../files/open.js";
import { pointsOf, textAt } from "../files/xml.js";
import { everySelection, rounded, type Selection, totalPoints } from "../selection.js";
import { completed } from "../unit/completed.js";
import { convert } from "../unit/convert.js";
import { type ArmyPart, BUILDING, divide } from "../unit/divide.js";
import { isHarmless } from "../unit/harmless.js";
import { UserEffects } from "../unit/import-notes.js";
import { hasModels, modelSetsOf, nameOf } from "../unit/models.js";
import { ruleName } from "../unit/spelling.js";
import { type Detachment, detachmentsOf } from "./selections.js";

/** `armyRules` are those of its force, and of selections such as a Legion or a Rite of War. */
type RosterPart = ArmyPart & { catalogue: string; armyRules: string[] };

function partsOf({ catalogue, selections, rules }: Detachment): RosterPart[] {
  const parts = selections.flatMap(divide);
  const switches = selections.filter((selection) => !hasModels(selection) && divide(selection)[0].why !== BUILDING);
  const armyRules = [...rules, ...switches.flatMap(everySelection).flatMap((each) => each.rules)].map(
    ({ name }) => name,
  );
  return parts.map((part) => ({ ...part, catalogue, armyRules }));
}

/** Which units an army's rule covers is only in its wording, so it is listed for all of them and applied to none. */
function draftOf(
  { selection, catalogue, armyRules }: RosterPart,
  edition: EditionNumber,
  effects: UserEffects,
  report?: Report,
): DraftUnit {
  const wide = armyRules.filter((name) => !isHarmless(name));
  const stated = wide.filter((name) => effects.find(name)).map((name) => ({ name, values: {} }));
  const unit = convert(
    { selection: { ...selection, rules: [...selection.rules, ...stated] }, catalogue },
    edition,
    effects,
    report,
  );
  const had = [...unit.rules, ...unit.unmodelled].map(fold);
  const rest = wide
    .filter((name) => !effects.find(name))
    .map((name) => ruleName(name).name)
    .filter((name) => !had.includes(fold(name)));
  return { ...unit, unmodelled: [...unit.unmodelled, ...new Set(rest.map((name) => `${name} (army rule)`))] };
}

const titleOf = ({ name, customName }: Selection): string => customName || name;

class RosterFile implements Roster {
  constructor(
    private readonly name: string,
    private readonly points: number,
    private readonly parts: RosterPart[],
  ) {}

  army({ edition = 7, effects: stated }: Parameters<Roster["army"]>[0] = {}, report?: Report): Army {
    const effects = new UserEffects(stated);
    const units: Unit[] = [];
    const skipped: Skipped[] = [];
    for (const part of this.parts) {
      const draft = part.why ? undefined : draftOf(part, edition, effects);
      const unit = draft ? completed(draft) : (part.why as string);
      if (typeof unit !== "string") units.push(unit);
      else
        skipped.push({
          name: titleOf(part.selection),
          points: totalPoints(part.selection),
          why: unit,
          ...(draft && gapsIn(draft) && { incomplete: true }),
        });
    }
    const counted = sumBy(this.parts, ({ selection }) => totalPoints(selection));
    const difference = rounded(this.points - counted);
    if (this.points !== 0 && difference !== 0) {
      skipped.push({
        name: "Unaccounted points",
        points: difference,
        why: "the roster's total differs from the sum of its selections",
      });
    }
    if (report) effects.reportUnused(report, "this roster");
    return { name: this.name, points: this.points || rounded(counted), units, skipped };
  }

  build({ name, models, upgrades, edition, effects: stated }: SourceRequest, report: Report): DraftUnit | undefined {
    const part = this.find(name, edition);
    if (typeof part === "string" || part.why) {
      report.error(
        ["unit"],
        typeof part === "string" ? part : `${titleOf(part.selection)} cannot be used: ${part.why}`,
      );
      return undefined;
    }
    if (upgrades.length > 0) {
      report.error(
        ["upgrades"],
        `a roster's unit has the upgrades in the roster. Change the roster, or use "rules", "melee" or "profile"`,
      );
      return undefined;
    }
    const effects = new UserEffects(stated);
    const unit = draftOf(part, edition, effects, report);
    effects.reportUnused(report, unit.name);
    return models === undefined ? unit : resized(unit, part.selection, models, report);
  }

  /** Units that share a name are told apart by number, unless they are alike. */
  private find(typed: string, edition: EditionNumber): RosterPart | string {
    const drafts = this.parts.map((part) => (part.why ? undefined : draftOf(part, edition, new UserEffects())));
    const titles = this.parts.map(({ selection }, index) => drafts[index]?.name ?? titleOf(selection));
    const named = this.parts.map((part, index) => {
      const title = titles[index];
      const twins = titles.flatMap((other, at) => (other === title ? [at] : []));
      const name = twins.length > 1 ? `${title} (${twins.indexOf(index) + 1})` : title;
      return { name, aliases: [title, part.selection.name], part, signature: JSON.stringify(drafts[index] ?? title) };
    });
    const usable = named.filter(({ part }) => !part.why);
    const all = matching(typed, named);
    const found = all.some(({ part }) => !part.why) ? all.filter(({ part }) => !part.why) : all;
    if (new Set(found.map(({ signature }) => signature)).size === 1) return found[0].part;
    if (usable.length === 0) return `${this.name} has no units that can fight. "warpodds import" says why`;
    const message = mismatch("unit", typed, found, usable);
    return found.length > 1 ? message : `${message} The roster has ${usable.map(({ name }) => `"${name}"`).join(", ")}`;
  }
}

/** Rank and file are added or taken away, at their cost in the roster. */
function resized(unit: DraftUnit, selection: Selection, models: number, report: Report): DraftUnit | undefined {
  const [first, ...others] = unit.models;
  const change = models - countModels(unit as Unit);
  if (change === 0) return unit;
  if (first.count + change < 0) {
    report.error(
      ["models"],
      `${unit.name} has ${models - change - first.count} models beside its rank and file. Give at least that many`,
    );
    return undefined;
  }
  const set = modelSetsOf(selection).find((each) => first.name === nameOf(each))?.selection ?? selection;
  report.warning(["models"], `${unit.name} has ${models - change} models in the roster, and ${models} here`);
  const groups = [{ ...first, count: first.count + change }, ...others].filter(({ count }) => count > 0);
  return { ...unit, points: rounded((unit.points ?? 0) + (change * totalPoints(set)) / set.number), models: groups };
}

export function openRoster(source: BattleScribeFile): Roster {
  const root = open(source, "roster").root();
  const parts = detachmentsOf(root).flatMap(partsOf);
  if (parts.length === 0)
    throw new InputError([
      { file: source.name, message: "the roster has no selections. Add units to it, and save it again" },
    ]);
  const own = textAt(root, "customName") || textAt(root, "name");
  const stem = source.name.replace(/^.*[/\\]|\.[^.]*$/g, "");
  return new RosterFile(/^(new roster|unnamed list)?$/i.test(own) ? stem : own, pointsOf(root), parts);
}
