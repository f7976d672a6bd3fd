import type { VNode } from "preact";
import { capitalised } from "../../report/text.js";
import { OPPOSING } from "../../study/armies/opposing.js";
import { Dock } from "../views/dock.js";
import { Fold, Tabs } from "../widgets/containers.js";
import { Check, Entry, Select } from "../widgets/inputs.js";
import { Advice, ExampleButton, headline } from "./advice.js";
import { ListBox } from "./list-box.js";
import { importedCatalogues } from "./reading.js";
import { armyHalf, armyTab, changeSetup, PASTED, setup } from "./setup.js";
import { UnitsEditor } from "./units.js";

function ListEditor(): VNode {
  const { list, usesCatalogues } = setup.value;
  return (
    <>
      {(importedCatalogues.value.length > 0 || usesCatalogues) && (
        <Check checked={usesCatalogues} onChange={(uses) => changeSetup({ usesCatalogues: uses })}>
          Look for units in the imported catalogues first
          {importedCatalogues.value.length === 0 && " (none is imported)"}
        </Check>
      )}
      <ListBox side="list" label="Your list" />
      {list.trim() === "" && (
        <>
          <p class="dropzone">
            Or drop in a list or a BattleScribe roster. For units that are not built in, drop in their catalogue.
          </p>
          <p class="narrow-only">
            <ExampleButton />
          </p>
        </>
      )}
    </>
  );
}

function OpponentEditor(): VNode {
  const { against, mission, games, seed } = setup.value;
  const choices = [
    { value: "", name: "All four built-in armies", about: "each at your army's points" },
    ...OPPOSING.map(({ name, about }) => ({ value: name, name, about })),
    { value: PASTED, name: "A list that I paste", about: "" },
  ];
  return (
    <>
      <fieldset class="opponents">
        <legend>Play against</legend>
        {choices.map(({ value, name, about }) => (
          <Check
            key={value}
            among="against"
            checked={against === value}
            onChange={() => changeSetup({ against: value })}
          >
            {name} <small>{capitalised(about)}</small>
          </Check>
        ))}
      </fieldset>
      {against === PASTED && <ListBox side="enemy" label="The opponent's list" />}
      <Fold title="The games" note={mission === "objectives" ? "Objectives" : "Kill points"}>
        <div class="fields">
          <Select
            label="Mission"
            value={mission}
            options={[
              ["objectives", "Objectives"],
              ["killPoints", "Kill points"],
            ]}
            onChange={(value) => changeSetup({ mission: value })}
          />
          <Entry
            label="Games against each"
            numeric
            value={games}
            placeholder="usual"
            onChange={(text = "") => void changeSetup({ games: text }, "games")}
          />
          <Entry
            label="Seed"
            value={seed}
            placeholder="usual"
            onChange={(text = "") => void changeSetup({ seed: text }, "seed")}
          />
        </div>
      </Fold>
    </>
  );
}

export function ArmyPage(): VNode {
  return (
    <>
      <div class={`halves army showing-${armyHalf.value}`}>
        <section class="scenario-half" aria-label="Army">
          <Tabs
            label="Edit"
            chosen={armyTab}
            panels={{ List: ListEditor, Units: UnitsEditor, Opponent: OpponentEditor }}
          />
        </section>
        <section class="answer-half" aria-label="Review">
          <Advice />
        </section>
      </div>
      <Dock half={armyHalf} see="See review">
        <p>{headline()}</p>
      </Dock>
    </>
  );
}
