import type { VNode } from "preact";
import type { Path } from "../../input/problem.js";
import type { Group } from "../../rules/unit.js";
import { NONE } from "../../units/values.js";
import { type Data, valueAt } from "../state/data.js";
import { change, draft } from "../state/text.js";
import { Remove } from "../widgets/inputs.js";
import { Control } from "./fields.js";
import { fieldsAt } from "./schema.js";

const BLANKS = {
  melee: { name: "Melee weapon", s: "user" },
  ranged: { name: "Gun", range: 24, s: 4, type: "Rapid Fire" },
};
const LABELS: Record<string, string> = { name: "Name", range: "Range" };
/** What an emptied field becomes. Left out, it would be filled in again from the weapon of that name. */
const EMPTIED: Data = { ap: NONE, rules: [] };

/** A group's weapons of one sort. To change one is to write out the whole list. */
export function Weapons({ path, group, sort }: { path: Path; group?: Group; sort: keyof typeof BLANKS }): VNode {
  const at = [...path, sort];
  const own = valueAt(draft.value, at) as Data[] | undefined;
  const carried = (group?.[sort] ?? []) as object[] as Data[];
  const weapons = own ?? carried;
  const set = (index: number, key: string, value: unknown): string | undefined => {
    // A weapon that is renamed keeps the profile that its old name gave it.
    const whole = key === "name" ? shown(weapons[index]) : weapons[index];
    return own && key !== "name"
      ? change([[...at, index, key], value])
      : change([at, weapons.with(index, { ...whole, [key]: value })]);
  };
  const shown = (weapon: Data): Data => ({ ...carried.find(({ name }) => name === weapon.name), ...weapon });
  return (
    <div class="weapons">
      {weapons.map(shown).map((weapon, index) => {
        const owner = String(weapon.name ?? `${sort} weapon ${index + 1}`);
        return (
          <fieldset key={index} class={`weapon ${sort}`} aria-label={owner}>
            {Object.entries(fieldsAt(draft.value?.kind, at)).map(
              ([key, field]) =>
                (key !== "mode" || index > 0) && (
                  <Control
                    key={key}
                    of={key}
                    field={field}
                    label={LABELS[key]}
                    owner={owner}
                    value={weapon[key] === NONE ? undefined : weapon[key]}
                    onChange={(value) => set(index, key, value ?? EMPTIED[key])}
                  />
                ),
            )}
            <Remove what={owner} onClick={() => change([at, weapons.toSpliced(index, 1)])} />
          </fieldset>
        );
      })}
      <div class="row">
        <button type="button" class="link" onClick={() => change([at, [...weapons, BLANKS[sort]]])}>
          + {sort === "melee" ? "Melee" : "Ranged"} weapon
        </button>
        {own && valueAt(draft.value, [...path, "unit"]) !== undefined && (
          <button type="button" class="link" onClick={() => change([at, undefined])}>
            Reset {sort} weapons
          </button>
        )}
      </div>
    </div>
  );
}
