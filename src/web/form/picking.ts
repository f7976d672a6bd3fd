import { fold } from "../../input/names.js";
import type { Path } from "../../input/problem.js";
import type { DeployedFields } from "../../kinds/engagement/deployed-form.js";
import { baseName } from "../file-names.js";
import { type Data, namedUnitsIn, valueAt } from "../state/data.js";
import { cataloguesNamed, importedSources } from "../state/imports.js";
import { unitAt } from "../state/reading.js";
import { type Change, change, draft } from "../state/text.js";
import { entryOf, type Offer } from "./offers.js";
import { sidesOf } from "./schema.js";

/** The fields that pass to a unit that is picked in place of another. */
const ROLE = ["at", "to", "arrive", "target", "waiting"];

const fieldsAt = (path: Path): DeployedFields | undefined => valueAt(draft.value, path) as DeployedFields | undefined;
const nameOf = (fields: DeployedFields = {}): string => fields.name ?? entryOf(fields)?.name ?? fields.unit ?? "";

/** Units name their hosts and their targets. These changes follow a unit to its new name, or let go of one that is gone. */
function following(path: Path, name: string | undefined): Change[] {
  const nameAt = (at: Path): string => fold(fieldsAt(at)?.name ?? unitAt(at)?.name ?? nameOf(fieldsAt(at)));
  const all = path.length === 2 ? sidesOf(draft.value as Data).flatMap(({ paths }) => paths) : [];
  const others = all.filter((at) => at.join() !== path.join());
  const friends = others.filter(([side]) => side === path[0]);
  // The start of a name will do, and a name that a friend answers to is still good.
  const isThis = (typed: unknown): boolean => {
    const answers = (at: Path): boolean => typeof typed === "string" && nameAt(at).startsWith(fold(typed));
    return answers(path) && !friends.some((at) => nameAt(at) === fold(typed as string));
  };
  return others.flatMap((at): Change[] => {
    const { target, arrive } = fieldsAt(at) ?? {};
    if (at[0] !== path[0]) return isThis(target) ? [[[...at, "target"], name]] : [];
    const hosts = arrive?.host?.flatMap((host) => (isThis(host) ? (name ?? []) : host));
    return arrive?.host?.some(isThis) ? [[[...at, "arrive", "host"], hosts?.length ? hosts : undefined]] : [];
  });
}

export const removeUnit = (path: Path): void =>
  void change(
    [path, undefined],
    ...following(path, undefined).map(([at, value]): Change => {
      const isLater = at[0] === path[0] && at[1] > path[1];
      return [isLater ? at.with(1, Number(at[1]) - 1) : at, value];
    }),
  );

export function renameUnit(path: Path, name: string | undefined): string | undefined {
  return change([[...path, "name"], name], ...following(path, nameOf({ ...fieldsAt(path), name }) || undefined));
}

/** A catalogue takes over every name that it has, so these changes keep the scenario's units what they were. */
function naming(catalogues: string[]): Change[] {
  const added = catalogues.filter((file) => !cataloguesNamed().some((path) => baseName(path) === file));
  if (added.length === 0) return [];
  const offered =
    importedSources.latest.value?.find(({ source }) => "catalogues" in source)?.units.map(({ name }) => name) ?? [];
  const kept = namedUnitsIn(draft.value).flatMap(({ path, fields }): Change[] => {
    if (entryOf(fields)) return [[[...path, "library"], true]];
    // Where two catalogues have a name, each adds its army's. The older catalogue's units come first.
    const twin =
      !fields.roster && !offered.includes(fields.unit) && offered.find((name) => name.startsWith(`${fields.unit} (`));
    return twin ? [[[...path, "unit"], twin]] : [];
  });
  return [...kept, [["catalogues"], [...cataloguesNamed(), ...added]]];
}

function isPicked(old: DeployedFields, { name, fields, catalogues }: Offer): boolean {
  if (!fields.unit) return old.unit === undefined && old.name === name;
  const entry = entryOf(old);
  if (!fields.roster && !catalogues) return entry?.name === name;
  return !entry && fold(old.unit ?? "") === fold(name) && baseName(old.roster ?? "") === (fields.roster ?? "");
}

/** Puts a unit at a path, and says what is wrong with that, if anything. Picking the unit that is there changes nothing. */
export function pick(offer: Offer, path: Path, placing?: object): string | undefined {
  const old = fieldsAt(path);
  if (old && isPicked(old, offer)) return undefined;
  const { name, fields, catalogues = [] } = offer;
  const isBuiltIn = !!fields.unit && !fields.roster && catalogues.length === 0;
  const references = old ? following(path, name) : [];
  const unit = {
    ...fields,
    ...(isBuiltIn && cataloguesNamed().length > 0 && { library: true }),
    // An imported unit may go by another name than it is listed under.
    ...(!isBuiltIn && references.length > 0 && { name }),
    ...Object.fromEntries(Object.entries(old ?? {}).filter(([key]) => ROLE.includes(key))),
    ...placing,
  };
  return change(...naming(catalogues), [path, unit], ...references);
}
