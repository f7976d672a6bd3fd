/** The units that a game makes. */
import type { InputPath } from "../../input/input-path.js";
import { cached } from "../../rules/cached.js";
import { EDITIONS, type EditionNumber } from "../../rules/editions.js";
import type { Library } from "../../rules/engagement/unit-slots.js";
import { brings, conjurationsOf, entryFor, isListed, powersBringing } from "../../rules/psychic/conjurations.js";
import { disciplineOf, POWERS } from "../../rules/psychic/disciplines.js";
import type { Conjuration, Power } from "../../rules/psychic/power.js";
import { knownBy, mayKnow, type Psyker, psykersOf } from "../../rules/psychic/psykers.js";
import { modelsOf } from "../../rules/state/model.js";
import { countModels, type Unit } from "../../rules/unit.js";
import { counted, listed } from "../../rules/words.js";
import { buildLibraryUnit } from "../../units/library/build.js";
import type { UnitContext } from "../../units/named.js";
import { resolveUnit } from "../../units/resolve.js";
import { distinct } from "../../units/rule-names.js";
import type { UnitFields } from "../../units/schema.js";

/** What a conjured unit's options may cost: a champion, an Icon and an Instrument, or a Herald's allowance. */
const [FREE_OPTIONS, HERALDS_OPTIONS] = [25, 30];
const MOST_CONJURED = 10;

const built = new Map<string, Unit>();

export const libraryOf =
  (edition: EditionNumber): Library =>
  (name, models, upgrades = []) =>
    cached(built, `${edition} ${name} ${models} ${upgrades}`, () => {
      const request = { name, models, upgrades: upgrades.map((upgrade) => ({ name: upgrade })), edition };
      const error = (_: unknown, message: string): never => {
        throw new Error(message);
      };
      // These units need not be of a legal size.
      return buildLibraryUnit(request, { error, warning() {} }) as Unit;
    });

const namesBrought = (powers: readonly Power[]): string[] =>
  distinct(powers.flatMap(conjurationsOf).flatMap((use) => use.brings.map(({ name }) => name)));

function checkSize(made: Unit, power: Power, place: InputPath): void {
  const use = conjurationsOf(power).find((each) => brings(each, made)) as Conjuration;
  const entry = entryFor(use, made);
  const most = entry?.models ?? (use.price ? 1 : MOST_CONJURED);
  const allowance = use.price === "aWound" ? HERALDS_OPTIONS : use.price ? 0 : FREE_OPTIONS;
  if (countModels(made) > most)
    place.error(`${power.name} brings ${counted(most, "model")} of ${made.name} at most. Lower "models"`);
  else if (entry && (made.points ?? 0) > (libraryOf(7)(entry.name, most).points ?? 0) + allowance)
    place.error(`${power.name} allows ${made.name} ${allowance || "no"} points of options. Remove some upgrades`);
}

/** The unit, with a power in place of one of a psyker's rolls: one on the power's own table, if there is one. */
function knowing(unit: Unit, psyker: Psyker, power: Power): Unit {
  const { fixed, rolls, groups } = psyker;
  const spent = rolls.lastIndexOf(disciplineOf(power) as Psyker["rolls"][number]);
  const disciplines = rolls.toSpliced(spent, 1).map(({ name }) => name);
  const powers = [...fixed, power].map(({ name }) => name);
  const models = unit.models.map(({ ...group }, index) => {
    if (!groups.includes(index)) return group;
    delete group.disciplines;
    const { rewards, ...rest } = group;
    return { ...rest, powers, ...(disciplines.length > 0 && { disciplines }), ...(rewards && { rewards }) };
  });
  return { ...unit, models };
}

/** A unit that is asked to conjure another. One of its psykers then knows the power, if it could have rolled it. */
export function conjuring(
  unit: Unit,
  typed: UnitFields,
  place: InputPath,
  context: UnitContext,
): (Unit & { conjure: Unit }) | undefined {
  if (!EDITIONS[context.edition].psychicPhase)
    return place.error("conjuring needs edition 7's psychic phase. Leave it out");
  const psykers = psykersOf(modelsOf(unit), unit.faction).sort((a, b) => b.level - a.level);
  if (psykers.length === 0)
    return place.error(`${unit.name} has no psyker, so it cannot conjure. Give it a masteryLevel`);
  const conjure = resolveUnit(typed, place, context, "Conjured unit");
  if (!conjure) return undefined;
  const open = POWERS.filter((power) => psykers.some((psyker) => mayKnow(psyker, power)));
  const choices = namesBrought(open);
  const fix =
    choices.length > 0
      ? `${unit.name} can conjure ${listed(choices)}`
      : `${unit.name} can know no conjuration, so leave this out`;
  if (typed.unit !== undefined && typed.name === undefined && !isListed(conjure))
    return place.error(`no power conjures ${conjure.name}. ${fix}`);
  const powers = powersBringing(conjure);
  const pairs = psykers.flatMap((psyker) =>
    powers.filter((power) => mayKnow(psyker, power)).map((power) => ({ psyker, power })),
  );
  if (pairs.length === 0)
    return place.error(
      `${conjure.name} takes ${powers.map(({ name }) => name).join(" or ")}, which ${unit.name} cannot know. ${fix}`,
    );
  const known = pairs.find(({ psyker, power }) => knownBy(psyker).includes(power));
  const learnt = pairs.find(({ psyker: { fixed, level, rolls } }) => rolls.length > 0 || fixed.length < level);
  const { psyker, power } = known ?? learnt ?? pairs[0];
  if (!known && !learnt)
    return place.error(
      `${psyker.name} has no roll left for ${power.name}. Put it among its "powers", or leave this out`,
    );
  checkSize(conjure, power, place);
  return { ...(known ? unit : knowing(unit, psyker, power)), conjure };
}
