import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { LIMITS } from "../../input/limits.js";
import type { Path } from "../../input/problem.js";
import type { EditionNumber } from "../../rules/editions.js";
import { listed } from "../../rules/words.js";
import { buildLibraryUnit } from "../../units/library/build.js";
import type { LibraryEntry } from "../../units/library/entries.js";
import { isCounted } from "../../units/library/entries.js";
import { matching } from "../../units/library/find.js";
import type { GroupFields, UnitFields } from "../../units/schema.js";
import { importer } from "../run/pool.js";
import { useWork } from "../run/work.js";
import { cataloguesNamed, files } from "../state/imports.js";
import { change } from "../state/text.js";
import { Fold } from "../widgets/containers.js";
import { Check, Entry } from "../widgets/inputs.js";
import { edition, entryOf } from "./offers.js";
import { pointsText } from "./words.js";

interface Option {
  name: string;
  points?: number;
  aliases?: string[];
  perModel?: boolean;
  /** The highest count, where the user chooses how many models take it. */
  most?: number;
  excludes?: string[];
  requires?: string;
}

type Taken = NonNullable<UnitFields["upgrades"]>[number];
type Fields = UnitFields & GroupFields;

const sizeOf = ({ models, count }: Fields): number | undefined =>
  Array.isArray(models)
    ? models.reduce((total, group) => total + (group.unit ? 0 : (group.count ?? 1)), 0)
    : (models ?? count);

function nameAmong(known: Option[], { name = "No name" }: Partial<Taken>): string {
  const found = matching(name, known);
  return found.length === 1 ? found[0].name : name;
}

/** Taking an upgrade drops its rivals and brings what it needs; dropping one drops what needs it. */
function toggled(taken: Taken[], known: Option[], { name, excludes = [], requires }: Option): Taken[] {
  const names = (list: Taken[]): string[] => list.map((each) => nameAmong(known, each));
  const wanted = !names(taken).includes(name);
  const dropped = wanted ? excludes : [name];
  const gone = [...dropped, ...known.filter((each) => dropped.includes(each.requires ?? "")).map((each) => each.name)];
  const kept = taken.filter((each) => !gone.includes(nameAmong(known, each)));
  const added = wanted ? [requires ?? [], name].flat().filter((each) => !names(kept).includes(each)) : [];
  return [...kept, ...added.map((each) => ({ name: each }))];
}

export function libraryOptions(fields: Fields): Option[] | undefined {
  const entry = entryOf(fields);
  return entry && optionsOf(entry, fields, edition());
}

/** A built-in unit's upgrades, each at what ticking it adds to the cost, or unticking it saves. */
export function optionsOf(entry: LibraryEntry, fields: Fields, edition: EditionNumber): Option[] {
  const taken = (fields.upgrades ?? []).filter(({ name }) => name);
  const costWith = (upgrades: Taken[]): number =>
    buildLibraryUnit({ name: entry.name, models: sizeOf(fields), upgrades, edition }, { error() {}, warning() {} })
      ?.points ?? Number.NaN;
  const known = entry.upgrades.map((upgrade) => ({
    ...upgrade,
    most: isCounted(upgrade) || upgrade.rolled ? upgrade.most : undefined,
  }));
  const now = costWith(taken);
  return known.map((option) => {
    const sign = taken.some((each) => nameAmong(known, each) === option.name) ? -1 : 1;
    const paid = sign * (costWith(toggled(taken, known, option)) - now);
    return Number.isNaN(paid) ? option : { ...option, points: paid };
  });
}

/** A catalogue's unit is priced in a worker, and its prices are blank while they are out of date. */
function useCatalogueOptions(fields: Fields): Option[] {
  const isListed = fields.unit !== undefined && fields.roster === undefined && !entryOf(fields);
  const request = JSON.stringify(
    isListed && [cataloguesNamed(), { unit: fields.unit, models: sizeOf(fields), upgrades: fields.upgrades }],
  );
  const asked = useSignal(request);
  useEffect(() => {
    asked.value = request;
  }, [request]);
  const work = useWork<Option[]>(async (signal, give) => {
    const [catalogues, unit] = JSON.parse(asked.value) || [];
    give(unit && files.value ? await importer.run(signal, "menuOf", { catalogues }, files.value, unit) : []);
  });
  const isFresh = work.fresh.value && asked.value === request;
  return (work.latest.value ?? []).map(({ name, points }) => ({
    name,
    points: isFresh ? points : undefined,
    most: LIMITS.modelsPerUnit,
  }));
}

function priceText(points: number | undefined): string {
  if (points === undefined) return "";
  return points === 0 ? "free" : `${points > 0 ? "+" : "−"}${pointsText(Math.abs(points))}`;
}

export function Upgrades({ path, fields }: { path: Path; fields: Fields }): VNode {
  const imported = useCatalogueOptions(fields);
  const write = (list: Taken[]): string | undefined => {
    const brief = list.map((each) => (each.count === undefined && each.on === undefined ? each.name : each));
    return change([[...path, "upgrades"], brief.length > 0 ? brief : undefined]);
  };
  return <UpgradeList known={libraryOptions(fields) ?? imported} taken={fields.upgrades ?? []} write={write} />;
}

interface UpgradeListProps {
  known: Option[];
  taken: Taken[];
  /** Takes the new upgrades, and says what is wrong with them, if anything. */
  write(taken: Taken[]): string | undefined;
}

export function UpgradeList({ known, taken, write }: UpgradeListProps): VNode | null {
  const nameOf = (each: Taken): string => nameAmong(known, each);
  // One that the unit cannot take is listed too, so that it can be dropped.
  const strays = taken.map(nameOf).filter((name) => !known.some((option) => option.name === name));
  const options: Option[] = [...known, ...strays.map((name) => ({ name }))];
  if (options.length === 0) return null;
  return (
    <Fold title="Upgrades" note={taken.map(nameOf).join(", ") || `${options.length} to choose from`}>
      {options.map((option) => {
        const { name, points, perModel, most } = option;
        const index = taken.findIndex((each) => nameOf(each) === name);
        // Its price is net of these, and so may be a saving.
        const rivals = index < 0 ? taken.map(nameOf).filter((each) => option.excludes?.includes(each)) : [];
        return (
          <div class="upgrade" key={name}>
            <Check checked={index >= 0} onChange={() => write(toggled(taken, known, option))}>
              {name}
              {rivals.length > 0 && <small> in place of {listed(rivals)}</small>}
            </Check>
            {index >= 0 && most !== undefined && most > 1 && (
              <Entry
                label="×"
                name={`Models with ${name}`}
                numeric
                value={taken[index].count}
                placeholder={perModel ? "all" : 1}
                onChange={(count) => write(taken.with(index, { ...taken[index], count: count as never }))}
              />
            )}
            {index >= 0 && most !== undefined && (
              <Entry
                label="on"
                class="bearer"
                name={`The model that has ${name}`}
                value={taken[index].on}
                placeholder="any"
                onChange={(on) => write(taken.with(index, { ...taken[index], on }))}
              />
            )}
            <small>{known.length > 0 && strays.includes(name) ? "not on its list" : priceText(points)}</small>
          </div>
        );
      })}
    </Fold>
  );
}
