import type { VNode } from "preact";
import { LIMITS } from "../../input/limits.js";
import type { Path } from "../../input/problem.js";
import { isCounted } from "../../units/library/entries.js";
import { matching } from "../../units/library/find.js";
import type { ModelFields } from "../../units/schema.js";
import { reading } from "../state/reading.js";
import { change } from "../state/text.js";
import { Fold } from "../widgets/containers.js";
import { Check, Entry } from "../widgets/inputs.js";
import { entryOf } from "./offers.js";
import { pointsText } from "./words.js";

interface Option {
  name: string;
  points: number;
  aliases?: string[];
  perModel?: boolean;
  /** The highest count, where the user chooses how many models take it. */
  most?: number;
  excludes?: string[];
  requires?: string;
}

type Taken = NonNullable<ModelFields["upgrades"]>[number];

function optionsOf(fields: ModelFields): Option[] {
  const entry = entryOf(fields);
  if (entry)
    return entry.upgrades.map((upgrade) => ({ ...upgrade, most: isCounted(upgrade) ? upgrade.most : undefined }));
  const menu = fields.roster === undefined && reading.latest.value?.menus.get(fields.unit ?? "");
  return (menu || []).map((upgrade) => ({ ...upgrade, most: LIMITS.modelsPerUnit }));
}

export function Upgrades({ path, fields }: { path: Path; fields: ModelFields }): VNode | null {
  const known = optionsOf(fields);
  const taken = fields.upgrades ?? [];
  const nameOf = ({ name = "No name" }: Partial<Taken>): string => {
    const found = matching(name, known);
    return found.length === 1 ? found[0].name : name;
  };
  // One that the unit cannot take is listed too, so that it can be dropped.
  const strays = taken.map(nameOf).filter((name) => !known.some((option) => option.name === name));
  const options: Option[] = [...known, ...strays.map((name) => ({ name, points: Number.NaN }))];
  if (options.length === 0) return null;

  const write = (list: Taken[]): string | undefined => {
    const brief = list.map((each) => (each.count === undefined && each.on === undefined ? each.name : each));
    return change([[...path, "upgrades"], brief.length > 0 ? brief : undefined]);
  };
  /** Taking an upgrade drops its rivals and brings what it needs; dropping one drops what needs it. */
  const toggle = ({ name, excludes = [], requires }: Option, wanted: boolean): void => {
    const dropped = wanted ? excludes : [name];
    const gone = [
      ...dropped,
      ...known.filter((each) => dropped.includes(each.requires ?? "")).map((each) => each.name),
    ];
    const kept = taken.filter((each) => !gone.includes(nameOf(each)));
    const added = wanted ? [requires ?? [], name].flat().filter((each) => !kept.map(nameOf).includes(each)) : [];
    write([...kept, ...added.map((each) => ({ name: each }))]);
  };
  return (
    <Fold title="Upgrades" note={taken.map(nameOf).join(", ") || `${options.length} to choose from`}>
      {options.map((option) => {
        const { name, points, perModel, most } = option;
        const index = taken.findIndex((each) => nameOf(each) === name);
        return (
          <div class="upgrade" key={name}>
            <Check checked={index >= 0} onChange={(wanted) => toggle(option, wanted)}>
              {name}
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
            <small>
              {Number.isNaN(points)
                ? "not on its list"
                : points === 0
                  ? "free"
                  : `+${pointsText(points)}${perModel ? " each" : ""}`}
            </small>
          </div>
        );
      })}
    </Fold>
  );
}
