import type { VNode } from "preact";
import { counted } from "../../rules/words.js";
import { baseName, sortOf } from "../file-names.js";
import { cataloguesNamed, files, forget, importedSources, unnaming } from "../state/imports.js";
import { change } from "../state/text.js";
import { Fold } from "../widgets/containers.js";
import { Remove } from "../widgets/inputs.js";
import { pointsText } from "./words.js";

/** Catalogues that the scenario names and the page lacks. One that no unit needs can be dropped. */
export function MissingCatalogues(): VNode {
  const missing = cataloguesNamed()
    .map(baseName)
    .filter((name) => sortOf(name) && files.value?.every((file) => file.name !== name));
  return (
    <>
      {missing.map((name) => (
        <p class="callout warning" key={name}>
          {name} is not imported. Drop it here, or{" "}
          <button type="button" class="link" onClick={() => change(unnaming(name))}>
            go on without it
          </button>
          , and its units are then the built-in ones of their names.
        </p>
      ))}
    </>
  );
}

/** The rosters and catalogues that have been dropped in. */
export function Imports(): VNode {
  if (!files.value?.length) {
    return (
      <p class="dropzone">Drop in a BattleScribe roster, or a catalogue with its game system, to use its units.</p>
    );
  }
  return (
    <>
      <h2>Imported {importedSources.busy.value && <small>Reading…</small>}</h2>
      {importedSources.latest.value?.map(({ title, units, skipped, files, problems }) => (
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
          {problems.map((problem) => (
            <p key={problem} class="callout warning">
              {problem}
            </p>
          ))}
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
