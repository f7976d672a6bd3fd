import type { VNode } from "preact";
import type { Path } from "../../input/problem.js";
import type { Group, Weapon } from "../../rules/unit.js";
import { type Data, valueAt } from "../state/data.js";
import { change, draft } from "../state/text.js";
import { Entry } from "../widgets/inputs.js";

const SORTS = {
  melee: { title: "Melee", keys: ["s", "ap"], blank: { name: "Close combat weapon" } },
  ranged: {
    title: "Ranged",
    keys: ["range", "s", "ap", "type"],
    blank: { name: "Gun", range: 24, s: 4, type: "Rapid Fire" },
  },
};
const LABELS: Record<string, string> = { s: "S", ap: "AP", range: "Range", type: "Type" };

/** The weapons of the rank and file. To change one is to write out the unit's whole list of that sort. */
export function Weapons({ path, group }: { path: Path; group?: Group }): VNode {
  return (
    <>
      {Object.entries(SORTS).map(([sort, { title, keys, blank }]) => {
        const at = [...path, sort];
        const own = valueAt(draft.value, at) as Weapon[] | undefined;
        const weapons = own ?? group?.[sort as keyof typeof SORTS] ?? [];
        const set = (index: number, key: string, text: string | undefined): string | undefined =>
          own
            ? change([[...at, index, key], text])
            : change([at, weapons.with(index, { ...weapons[index], [key]: text })]);
        return (
          <div key={sort} class="weapons">
            {weapons.map((weapon, index) => (
              <fieldset key={index} class={`weapon ${sort}`}>
                <legend>
                  {weapon.name ?? title} <small>{weapon.rules?.join(", ")}</small>
                </legend>
                {keys.map((key) => (
                  <Entry
                    key={key}
                    label={LABELS[key]}
                    name={`${LABELS[key]} of ${weapon.name ?? title}`}
                    value={(weapon as unknown as Data)[key]}
                    placeholder="–"
                    onChange={(text) => set(index, key, text)}
                  />
                ))}
              </fieldset>
            ))}
            {weapons.length === 0 && (
              <button type="button" class="link" onClick={() => change([at, [blank]])}>
                + {title} weapon
              </button>
            )}
            {own && (
              <p class="note">
                Every model has this, leaders too.{" "}
                <button type="button" class="link" onClick={() => change([at, undefined])}>
                  Reset {sort} weapons
                </button>
              </p>
            )}
          </div>
        );
      })}
    </>
  );
}
