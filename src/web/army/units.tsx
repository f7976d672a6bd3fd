import type { VNode } from "preact";
import { LIMITS } from "../../input/limits.js";
import type { ArmyList, ListUnit } from "../../list/list.js";
import { membersOf } from "../../list/members.js";
import { LIBRARY } from "../../units/library/entries.js";
import type { Offer } from "../form/offers.js";
import { Search } from "../form/picker.js";
import { optionsOf, UpgradeList } from "../form/upgrades.js";
import { pointsText } from "../form/words.js";
import { Dialog, Opener } from "../widgets/containers.js";
import { Check, Entry, Remove } from "../widgets/inputs.js";
import { Verdict } from "./list-box.js";
import { readings, rewrite, shownList } from "./reading.js";
import { armyTab, setup } from "./setup.js";

const isBuiltIn = ({ name, fields, catalogues }: Offer): boolean =>
  !catalogues && !fields.roster && LIBRARY.some((entry) => entry.name === name && entry.editions.includes(7));

function countIn(text = "", most: number): number | string {
  const count = Number(text);
  return Number.isInteger(count) && count >= 1 && count <= most ? count : `give a whole number from 1 to ${most}`;
}

function UnitCard({ list, index }: { list: ArmyList; index: number }): VNode {
  const unit = list.units[index];
  const { army } = readings.list.latest.value ?? {};
  const entry =
    setup.value.usesCatalogues && !unit.library ? undefined : LIBRARY.find(({ name }) => name === unit.unit);
  const points = army?.list?.units[index]?.unit === unit.unit ? army.units[index].points : undefined;
  const put = (units: ListUnit[], what?: string): undefined => void rewrite({ ...list, units }, what);
  const set = (changes: Partial<ListUnit>, what?: string): undefined =>
    put(list.units.with(index, { ...unit, ...changes }), what);
  const twins = list.units.filter((each) => each.unit === unit.unit);
  const name =
    twins.length > 1
      ? `${unit.unit} (${list.units.slice(0, index + 1).filter((each) => twins.includes(each)).length})`
      : unit.unit;
  return (
    <section class="card list-unit" aria-label={name}>
      <div class="row">
        <h3>{unit.unit}</h3>
        <small>{points === undefined ? "" : pointsText(points)}</small>
        <Remove what={name} onClick={() => put(list.units.toSpliced(index, 1))} />
      </div>
      <div class="row">
        {entry?.maxModels !== 1 ? (
          <Entry
            label="Models"
            name={`Models in ${name}`}
            numeric
            value={unit.models}
            steps={[entry?.minModels ?? 1, entry?.maxModels ?? LIMITS.modelsPerUnit]}
            onChange={(text) => {
              const models = countIn(text, LIMITS.modelsPerUnit);
              return typeof models === "string" ? models : set({ models }, `models ${index}`);
            }}
          />
        ) : entry.model.character ? (
          <Check
            checked={!!unit.warlord}
            onChange={(leads) => put(list.units.map((each, at) => ({ ...each, warlord: leads && at === index })))}
          >
            Warlord
          </Check>
        ) : (
          <span />
        )}
        {!entry?.unique && (
          <button
            type="button"
            class="link"
            aria-label={`Add another ${name}`}
            onClick={() => put(list.units.toSpliced(index + 1, 0, { ...unit, warlord: false }))}
          >
            Add another
          </button>
        )}
      </div>
      {entry ? (
        <UpgradeList
          known={optionsOf(entry, unit, 7)}
          taken={unit.upgrades ?? []}
          write={(taken) => {
            const counts = taken.map(({ count }) =>
              count === undefined ? count : countIn(`${count}`, LIMITS.modelsPerUnit),
            );
            const upgrades = taken.map((each, at) => ({ ...each, count: counts[at] as number | undefined }));
            return counts.find((count) => typeof count === "string") ?? set({ upgrades });
          }}
        />
      ) : (
        <p class="note">{unit.upgrades?.map((each) => each.name).join(", ")} Change its upgrades in the list's text.</p>
      )}
    </section>
  );
}

/** A new unit goes after the last of its role, and into that unit's detachment. */
function withUnit(list: ArmyList, { name, fields }: Offer): ArmyList {
  const slot = LIBRARY.find((entry) => entry.name === name)?.slot;
  const members = membersOf(list);
  const last = members.findLastIndex((member) => member.slot === slot && !member.formation);
  const at = last < 0 ? members.length : last + 1;
  const unit = { unit: name, models: fields.models as number | undefined, detachment: list.units[at - 1]?.detachment };
  return { ...list, units: list.units.toSpliced(at, 0, unit) };
}

export function UnitsEditor(): VNode {
  const [list, read] = [shownList.value, readings.list.latest.value];
  if (!list || !read) {
    return (
      <p class="callout warning">
        {read?.army
          ? "This army was written out whole from a roster, so its units are edited as text."
          : "Some of the list is not understood yet."}{" "}
        <button type="button" class="link" onClick={() => (armyTab.value = "List")}>
          Go to the list
        </button>
      </p>
    );
  }
  const headings = membersOf(list).map(({ formation, slot }) => formation ?? slot);
  return (
    <>
      <Verdict read={read} />
      <p class="note">An edit here writes the list's text out afresh. Undo brings yours back.</p>
      {list.units.map((_, index) => (
        <div key={index}>
          {headings[index] !== headings[index - 1] && <h2>{headings[index] ?? "Other units"}</h2>}
          <UnitCard list={list} index={index} />
        </div>
      ))}
      <Opener label="Add a unit" class="add-unit">
        {(close) => (
          <Dialog title="Choose a unit" onClose={close}>
            <Search
              only={isBuiltIn}
              onPick={(offer) => {
                close();
                rewrite(withUnit(list, offer));
              }}
            />
          </Dialog>
        )}
      </Opener>
    </>
  );
}
