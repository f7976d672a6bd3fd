import type { VNode } from "preact";
import { KINDS } from "../../kinds/kinds.js";
import { EDITION_NUMBERS, ordinalOf } from "../../rules/editions.js";
import { READINGS, type Readings } from "../../rules/readings.js";
import { odds } from "../run/odds.js";
import { type Data, valueAt } from "../state/data.js";
import { change, draft, openKind } from "../state/text.js";
import { editorTab } from "../state/view.js";
import { TABLE_KEYS } from "../table/pieces.js";
import { Fold } from "../widgets/containers.js";
import { Check, Select } from "../widgets/inputs.js";
import { Fields } from "./fields.js";
import { Imports, MissingCatalogues } from "./imports.js";
import { Problems } from "./problems.js";
import { editionOf, fieldsOf, sidesOf } from "./schema.js";
import { Side } from "./side.js";
import { topicOf } from "./words.js";

/** Fields that have a place of their own on the form. */
const PLACED = ["kind", "edition", "readings", "catalogues", "description"];
/** Fields that few need, in the order in which they are shown. */
const FOLDED = ["name", "trials", "seed", "target", "removal", "covered", "inTurn", "force"];

const EDITION_NOTES = {
  7: "7th edition is the 2014 rulebook, where Horrors Split as they have since 2016.",
  6: "6th edition is the 2013 rules, where slain Horrors leave Blue Horrors counters.",
  3: "3rd edition has its own stat lines, Instability and Summoning.",
};

function ReadingChoices({ data }: { data: Data }): VNode {
  const names = Object.keys(READINGS) as (keyof Readings)[];
  const used = odds.latest.value?.results.readingsUsed ?? [];
  const changed = names.filter(
    (name) => ![undefined, READINGS[name].choices[0].value].includes(valueAt(data, ["readings", name]) as never),
  );
  return (
    <Fold title="Readings" note={changed.length > 0 ? `${changed.length} changed` : "where the books leave room"}>
      {names.map((name) => {
        const { question, choices } = READINGS[name];
        const chosen = valueAt(data, ["readings", name]) ?? choices[0].value;
        return (
          <fieldset key={name}>
            <legend>
              {question} {!used.includes(name) && <small>No effect here.</small>}
            </legend>
            {choices.map(({ value, meaning }, index) => (
              <Check
                key={meaning}
                among={name}
                checked={value === chosen}
                onChange={() => change([["readings", name], index > 0 ? value : undefined])}
              >
                {meaning}
              </Check>
            ))}
          </fieldset>
        );
      })}
    </Fold>
  );
}

function KindFields({ data }: { data: Data }): VNode {
  const fields = fieldsOf(data.kind);
  const sides = sidesOf(data).toSorted((a, b) => Number(b.isList) - Number(a.isList));
  const placed = [...PLACED, ...sides.map(({ key }) => key), ...("table" in fields ? TABLE_KEYS : [])];
  const keys = Object.keys(fields).filter((key) => !placed.includes(key));
  const controls = (shown: string[]): VNode => <Fields path={[]} keys={() => shown} />;
  return (
    <>
      {sides.map((side) => (
        <Side key={side.key} side={side} />
      ))}
      <h2>Situation</h2>
      <div class="card">
        {controls(keys.filter((key) => !FOLDED.includes(key)))}
        {"table" in fields && <p class="note">Positions, enemies and terrain are set on the table, under Odds.</p>}
        <ReadingChoices data={data} />
        <Fold title="More" note="title, trials, seed">
          {controls(FOLDED.filter((key) => keys.includes(key)))}
        </Fold>
      </div>
    </>
  );
}

export function ScenarioForm(): VNode {
  const data = draft.value;
  if (!data) {
    return (
      <>
        <Problems />
        <p class="note">The form returns when the YAML can be read.</p>
        <button type="button" onClick={() => (editorTab.value = "YAML")}>
          Mend the YAML
        </button>
      </>
    );
  }
  return (
    <>
      <div class="fields">
        <Select
          label="Question"
          value={data.kind}
          options={KINDS.map(({ kind }) => [kind, topicOf(kind)] as const)}
          onChange={(kind) => openKind(kind as string)}
        />
        <Select
          label="Edition"
          value={editionOf(data)}
          options={EDITION_NUMBERS.map((number) => [number, ordinalOf(number)] as const)}
          onChange={(edition) => change([["edition"], edition])}
        />
      </div>
      <p class="note">{EDITION_NOTES[editionOf(data)]}</p>
      <KindFields key={data.kind} data={data} />
      <MissingCatalogues />
      <Imports />
      <Problems />
    </>
  );
}
