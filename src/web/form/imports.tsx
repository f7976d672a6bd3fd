import type { VNode } from "preact";
import { counted } from "../../rules/words.js";
import { files, forget, shelves } from "../state/imports.js";
import { Fold } from "../widgets/containers.js";
import { Remove } from "../widgets/inputs.js";
import { pointsText } from "./words.js";

/** The rosters and catalogues that have been dropped in. */
export function Imports(): VNode {
  if (!files.value?.length) {
    return (
      <p class="dropzone">Drop in a BattleScribe roster, or a catalogue with its game system, to use its units.</p>
    );
  }
  return (
    <>
      <h2>Imported {shelves.busy.value && <small>Reading…</small>}</h2>
      {shelves.latest.value?.map(({ title, units, skipped, files, problem }) => (
        <div class="card" key={files[0]}>
          <h3>
            {title} <small>{counted(units.length, "unit")}</small>
          </h3>
          {files.map((name) => (
            <div class="row" key={name}>
              <small>{name}</small>
              <Remove what={name} onClick={() => forget(name)} />
            </div>
          ))}
          {problem && <p class="callout warning">{problem}</p>}
          {skipped.length > 0 && (
            <Fold title="Skipped" note={counted(skipped.length, "selection")}>
              <ul class="note">
                {skipped.map(({ name, points, why }, index) => (
                  <li key={index}>
                    {name} ({pointsText(points)}): {why}
                  </li>
                ))}
              </ul>
            </Fold>
          )}
        </div>
      ))}
    </>
  );
}
