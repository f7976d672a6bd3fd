import type { ComponentChildren, VNode } from "preact";
import { LIMITS } from "../../input/limits.js";
import type { Path } from "../../input/problem.js";
import { countModels, type Unit } from "../../rules/unit.js";
import type { GroupFields, UnitFields } from "../../units/schema.js";
import { change, draft } from "../state/text.js";
import { Fold } from "../widgets/containers.js";
import { Check, Entry, Remove } from "../widgets/inputs.js";
import { entryOf } from "./offers.js";
import { UnitPicker } from "./picker.js";
import { RuleList } from "./rule-list.js";
import { StatLine } from "./stat-line.js";
import { Upgrades } from "./upgrades.js";
import { Weapons } from "./weapons.js";
import { pointsText } from "./words.js";

interface CardProps {
  path: Path;
  fields: UnitFields;
  /** As resolved, unless the scenario has errors. */
  unit: Unit | undefined;
}

/** The fields that pass to a unit that is picked in place of this one. */
const ROLE = ["at", "to", "arrive", "target", "waiting"];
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

function Groups({ path, fields, unit }: CardProps): VNode {
  const groups = fields.models as GroupFields[];
  const matched = ownGroups({ path, fields, unit }).length === groups.length;
  return (
    <>
      {groups.map((group, index) => {
        const resolved = matched ? unit?.models[index] : undefined;
        const at = [...path, "models", index];
        return (
          <div class="group" key={index}>
            <Entry
              label={resolved?.name ?? group.name ?? "Models"}
              value={group.count ?? 1}
              numeric
              steps={SIZES}
              onChange={(count) => change([[...at, "count"], count])}
            />
            <StatLine path={at} group={resolved} unit={unit} />
          </div>
        );
      })}
    </>
  );
}

function Joined({ path, fields, unit }: CardProps): VNode {
  const joined = fields.joined ?? [];
  // Lone characters are the last groups, one each. Anything else that has joined cannot be told from the rest.
  const last = unit?.models.slice(-joined.length);
  const groups = last?.every(({ count, character }) => count === 1 && character) ? last : [];
  return (
    <>
      {joined.map((character, index) => {
        const at = [...path, "joined", index];
        const name = character.name ?? character.unit ?? "Character";
        return (
          <fieldset class="joined" key={index} aria-label={name}>
            <div class="row">
              <b>with {name}</b>
              <Remove what={name} onClick={() => change([at, undefined])} />
            </div>
            <StatLine path={at} group={groups[index]} unit={unit} />
            <Upgrades path={at} fields={character} />
          </fieldset>
        );
      })}
      <UnitPicker label="+ Join a character" class="link" path={[...path, "joined", joined.length]} />
    </>
  );
}

export function UnitCard({
  removable,
  children,
  ...props
}: CardProps & { removable: boolean; children: ComponentChildren }): VNode {
  const { path, fields, unit } = props;
  const name = fields.name ?? entryOf(fields)?.name ?? fields.unit ?? unit?.name ?? "Unit";
  const own = ownGroups(props);
  const isInline = fields.unit === undefined;
  const setter = (key: string) => (value: unknown) => change([[...path, key], value]);
  const tweaks = [...(fields.rules ?? []), ...(fields.without ?? []).map((rule) => `no ${rule}`)];
  // A whole roster, or the like, is several units that the form cannot tell apart.
  if (isInline && fields.roster !== undefined)
    return <p class="card">Every unit of {fields.roster}. Change it in the YAML.</p>;
  return (
    <fieldset class="card unit-card" aria-label={name}>
      <div class="row">
        <UnitPicker
          label={name}
          name={`${name}: change the unit`}
          class="unit-name"
          path={path}
          kept={Object.fromEntries(Object.entries(fields).filter(([key]) => ROLE.includes(key)))}
        />
        {unit?.points !== undefined && <b class="cost">{pointsText(unit.points)}</b>}
        {removable && <Remove what={name} onClick={() => change([path, undefined])} />}
      </div>
      {Array.isArray(fields.models) ? (
        <Groups {...props} />
      ) : (
        <>
          <Size {...props} />
          <StatLine path={path} group={own[0]} unit={unit} />
          {own.length > 1 && fields.profile && (
            <p class="note">A changed characteristic applies to every model, leaders too.</p>
          )}
        </>
      )}
      {children}
      <Upgrades path={path} fields={fields} />
      <Fold title="Rules and weapons" note={tweaks.join(", ")}>
        <RuleList path={path} had={[...(unit?.rules ?? []), ...(own[0]?.rules ?? [])]} />
        {!Array.isArray(fields.models) && <Weapons path={path} group={own[0]} />}
        <div class="fields">
          {isInline && <Entry label="Name" value={fields.name} onChange={setter("name")} />}
          {isInline && fields.points === undefined && (
            <Entry label="Points a model" numeric value={fields.pointsPerModel} onChange={setter("pointsPerModel")} />
          )}
          {fields.points !== undefined && (
            <Entry label="Points for the unit" numeric value={fields.points} onChange={setter("points")} />
          )}
          <Entry label="Base" value={fields.base} placeholder={unit?.base} onChange={setter("base")} />
          {draft.value?.kind === "combat" && (
            <>
              <Entry
                label="Models fighting"
                numeric
                value={fields.frontage}
                placeholder="all"
                onChange={setter("frontage")}
              />
              <Check checked={!!fields.waiting} onChange={(waiting) => setter("waiting")(waiting || undefined)}>
                Starts outside the fight
              </Check>
            </>
          )}
        </div>
      </Fold>
      <Joined {...props} />
    </fieldset>
  );
}
