import type { ComponentChildren, VNode } from "preact";
import { LIMITS } from "../../input/limits.js";
import type { Path } from "../../input/problem.js";
import { countModels, type Group, type Unit } from "../../rules/unit.js";
import { sumBy } from "../../stats/sum.js";
import type { GroupFields, UnitFields } from "../../units/schema.js";
import { change, draft } from "../state/text.js";
import { Fold } from "../widgets/containers.js";
import { Entry, Remove } from "../widgets/inputs.js";
import { Fields } from "./fields.js";
import { entryOf } from "./offers.js";
import { UnitPicker } from "./picker.js";
import { removeUnit, renameUnit } from "./picking.js";
import { RuleList } from "./rule-list.js";
import { StatLine } from "./stat-line.js";
import { Upgrades } from "./upgrades.js";
import { Weapons } from "./weapons.js";
import { pointsText } from "./words.js";

interface CardProps {
  path: Path;
  fields: UnitFields;
  /** As resolved, unless it has errors. */
  unit: Unit | undefined;
}

/** Fields that have a place of their own on a card. Every other field of the schema gets a control under More. */
const PLACED = [
  ...[
    "unit",
    "roster",
    "name",
    "models",
    "count",
    "profile",
    "upgrades",
    "joined",
    "rules",
    "without",
    "melee",
    "ranged",
  ],
  ...["at", "to", "arrive", "reserve", "inside", "joins", "redeployed", "orders", "target", "conjure"],
];
const SIZES: [number, number] = [1, LIMITS.modelsPerUnit];

/** How many of the unit's groups are its own, and not characters that have joined it. */
const ownGroups = ({ fields, unit }: CardProps): Unit["models"] =>
  unit?.models.slice(0, unit.models.length - (fields.joined?.length ?? 0)) ?? [];

function Size(props: CardProps): VNode | null {
  const { path, fields, unit } = props;
  const entry = entryOf(fields);
  const size =
    (fields.models as number | undefined) ??
    entry?.minModels ??
    (unit && countModels({ ...unit, models: ownGroups(props) }));
  const set = (models: unknown): string | undefined => change([[...path, "models"], models]);
  if (entry?.maxModels === 1 && size === 1) return null;
  return (
    <div class="size">
      <Entry label="Models" value={size} numeric steps={SIZES} onChange={set} />
      {entry && entry.maxModels > entry.minModels && (
        <label class="slider">
          <small>{entry.minModels}</small>
          <input
            type="range"
            aria-label="Size in its legal range"
            min={entry.minModels}
            max={entry.maxModels}
            value={size}
            onInput={(event) => set(event.currentTarget.value)}
          />
          <small>{entry.maxModels}</small>
        </label>
      )}
    </div>
  );
}

interface DetailProps {
  path: Path;
  unitPath: Path;
  fields: UnitFields;
  /** The resolved models that the fields are shown for. */
  group: Group | undefined;
  unit: Unit | undefined;
}

/** What a unit, one of its groups and a joined character all have, beyond a size and a stat line. */
function Details({ path, unitPath, fields, group, unit }: DetailProps): VNode {
  const isUnit = path === unitPath;
  const hasGroups = Array.isArray(fields.models);
  const tweaks = [...(fields.rules ?? []), ...(fields.without ?? []).map((rule) => `no ${rule}`)];
  const applies: Record<string, unknown> = {
    library: fields.unit && !fields.roster && draft.value?.catalogues,
    effects: fields.unit && !entryOf(fields),
    extraPoints: fields.pointsPerModel !== undefined,
    waiting: draft.value?.kind === "combat",
  };
  const others = (all: string[]): string[] =>
    all.filter((key) => !PLACED.includes(key) && (key in fields || !(key in applies) || applies[key]));
  const rename = (name: string | undefined): string | undefined =>
    isUnit ? renameUnit(path, name) : change([[...path, "name"], name]);
  return (
    <>
      <Upgrades path={path} fields={fields} />
      <Fold title={hasGroups ? "Rules of every model" : "Rules and weapons"} note={tweaks.join(", ")}>
        <RuleList path={path} unitPath={unitPath} had={[...((isUnit && unit?.rules) || []), ...(group?.rules ?? [])]} />
        {(["melee", "ranged"] as const).map(
          (sort) => (!hasGroups || fields[sort]) && <Weapons key={sort} path={path} group={group} sort={sort} />,
        )}
      </Fold>
      <Fold title="Name, type and cost">
        <Entry label="Name" value={fields.name} placeholder={isUnit ? unit?.name : group?.name} onChange={rename} />
        <Fields
          path={path}
          keys={others}
          usual={{
            type: group?.type,
            character: group?.character,
            masteryLevel: group?.masteryLevel,
            base: unit?.base,
            faction: unit?.faction,
          }}
        />
      </Fold>
    </>
  );
}

/** The groups that a unit lists as its own, or the characters that have joined it. */
function Groups({ path, fields, unit, of }: CardProps & { of: "models" | "joined" }): VNode {
  const groups = (fields[of] ?? []) as GroupFields[];
  const own = ownGroups({ path, fields, unit });
  const resolved = of === "models" ? own : (unit?.models.slice(own.length) ?? []);
  // A group that names a squad is several groups once it is resolved, and then they cannot be paired off.
  const isPaired = resolved.length === groups.length && (of === "models" || resolved.every(({ count }) => count === 1));
  return (
    <>
      {groups.map((group, index) => {
        const models = isPaired ? resolved[index] : undefined;
        const at = [...path, of, index];
        const name = group.name ?? models?.name ?? group.unit ?? "Models";
        // The number of these models is set under Upgrades, where it is paid for.
        const isBought = of === "models" && index > 0 && !group.unit && !!fields.upgrades?.length;
        return (
          <fieldset class="group" key={index} aria-label={name}>
            <div class="row">
              {of === "joined" && (group.count ?? 1) === 1 ? (
                <b>with {name}</b>
              ) : isBought ? (
                <b>
                  {group.count ?? 1} × {name}
                </b>
              ) : (
                <Entry
                  label={name}
                  value={group.count ?? 1}
                  numeric
                  steps={SIZES}
                  onChange={(count) => change([[...at, "count"], count])}
                />
              )}
              {(of === "joined" || (groups.length > 1 && !isBought)) && (
                <Remove what={name} onClick={() => change([at, undefined])} />
              )}
            </div>
            <StatLine path={at} group={models} unit={unit} />
            <Details path={at} unitPath={path} fields={group} group={models} unit={unit} />
          </fieldset>
        );
      })}
    </>
  );
}

export function UnitCard({
  removable,
  children,
  ...props
}: CardProps & { removable: boolean; children?: ComponentChildren }): VNode {
  const { path, fields, unit } = props;
  const name = fields.name ?? entryOf(fields)?.name ?? fields.unit ?? unit?.name ?? "Unit";
  const own = ownGroups(props);
  const groups = Array.isArray(fields.models) ? fields.models : undefined;
  const remover = removable && <Remove what={name} onClick={() => removeUnit(path)} />;
  // A whole roster is several units that the form cannot tell apart.
  if (fields.unit === undefined && fields.roster !== undefined)
    return (
      <p class="card row">
        Every unit of {fields.roster}. Change it in the YAML.{remover}
      </p>
    );
  const listGroups = (): void => {
    const profile = fields.unit || fields.profile ? undefined : own[0]?.profile;
    const listed = groups
      ? [...groups, { name: `Model ${groups.length + 1}`, profile }]
      : own.map(({ name, count }) => ({ name, count }));
    change([[...path, "models"], listed]);
  };
  return (
    <fieldset class="card unit-card" aria-label={name}>
      <div class="row">
        <UnitPicker label={name} name={`${name}: change the unit`} class="unit-name" path={path} />
        {unit?.points !== undefined && <b class="cost">{pointsText(unit.points)}</b>}
        {remover}
      </div>
      {groups ? (
        <Groups {...props} of="models" />
      ) : (
        <>
          <Size {...props} />
          <StatLine path={path} group={own[0]} unit={unit} />
          {own.length > 1 && fields.profile && (
            <p class="note">A changed characteristic applies to every model, leaders too.</p>
          )}
        </>
      )}
      {fields.points !== undefined && (
        <p class="note">Its cost is fixed at any size. Give points a model for one that follows.</p>
      )}
      {children}
      <Details path={path} unitPath={path} fields={fields} group={groups ? undefined : own[0]} unit={unit} />
      <Groups {...props} of="joined" />
      <div class="row more">
        <UnitPicker label="+ Join a character" class="link" path={[...path, "joined", fields.joined?.length ?? 0]} />
        <button type="button" class="link" disabled={!unit} onClick={listGroups}>
          {groups ? "+ Another kind of model" : "Edit model by model"}
        </button>
        {groups && fields.unit && (
          <button
            type="button"
            class="link"
            onClick={() => change([[...path, "models"], sumBy(groups, ({ count = 1 }) => count)])}
          >
            Reset its models
          </button>
        )}
      </div>
    </fieldset>
  );
}
