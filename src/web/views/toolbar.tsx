import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { grouped } from "../../report/numbers.js";
import type { UnitFields } from "../../units/schema.js";
import { Lists, ShareArmy } from "../army/dialogs.js";
import { openDropped } from "../army/files.js";
import { earlier, later, redoSetup, undoSetup } from "../army/setup.js";
import { assets } from "../assets.js";
import { sidesOf } from "../form/schema.js";
import { topicOf } from "../form/words.js";
import { areCurrent, odds, wholeOdds } from "../run/odds.js";
import { NEVER, reader, reportPool } from "../run/pool.js";
import { messageOf, useWork } from "../run/work.js";
import { type Data, dataIn, usesImports, valueAt } from "../state/data.js";
import { future, past, redo, text, undo } from "../state/history.js";
import { files } from "../state/imports.js";
import { notify } from "../state/notice.js";
import { download, fileStem, linkTo } from "../state/sharing.js";
import { draft, openText, recentTexts } from "../state/text.js";
import { page } from "../state/view.js";
import { Dialog, Opener } from "../widgets/containers.js";
import { CopyBox, LocalNote } from "../widgets/copy-box.js";

/** `10 Assault Squad v 16 Pink Horrors`. */
function castOf(data: Data): string {
  const named = ({ name, unit, models }: UnitFields): string =>
    `${typeof models === "number" ? `${models} ` : ""}${name ?? unit ?? "Unit"}`;
  const sides = sidesOf(data).map(({ paths }) =>
    paths.map((path) => named(valueAt(data, path) as UnitFields)).join(", "),
  );
  return sides.filter(Boolean).join(" v ");
}

function Examples({ close }: { close(): void }): VNode {
  const own = recentTexts().map((scenario) => {
    const data = dataIn(scenario);
    const name = data ? (data.name ?? topicOf(String(data.kind))) : "Unfinished YAML";
    return { scenario, group: "Your recent work", name, about: data ? castOf(data) : scenario.slice(0, 80) };
  });
  const examples = assets.examples.map((scenario) => {
    const { kind, name, description } = dataIn(scenario) as Data;
    return { scenario, group: topicOf(String(kind)), name, about: description };
  });
  const choices = [...own.filter(({ scenario }) => scenario !== text.value), ...examples];
  const open = (scenario: string): void => {
    close();
    openText(scenario);
  };
  return (
    <Dialog title="Examples and recent work" onClose={close}>
      <div class="choices examples">
        {[...new Set(choices.map(({ group }) => group))].map((heading) => (
          <div key={heading}>
            <h3>{heading}</h3>
            {choices
              .filter(({ group }) => group === heading)
              .map(({ scenario, name, about }) => (
                <button key={scenario} type="button" onClick={() => open(scenario)}>
                  <span>{String(name)}</span> <small>{String(about ?? "")}</small>
                </button>
              ))}
          </div>
        ))}
      </div>
    </Dialog>
  );
}

function Share({ close }: { close(): void }): VNode {
  const portable = useWork<string>(async (signal, give) => {
    if (usesImports(draft.value)) give(await reader.run(signal, "withoutFiles", text.value, files.value ?? []));
  });
  const needsFiles = usesImports(draft.value);
  const carried = needsFiles && !portable.failure.value ? portable.latest.value : text.value;
  const address = linkTo(carried ?? "");
  const results = areCurrent.value ? wholeOdds.value?.results : undefined;
  const saveReport = async (): Promise<void> => {
    if (results) download(`${fileStem()}.html`, await reportPool.run(NEVER, "reportOf", results));
  };
  return (
    <Dialog title="Share" onClose={close}>
      <h3>A link that carries the scenario</h3>
      {carried === undefined ? (
        <p class="note">Writing out the imported units…</p>
      ) : (
        <CopyBox what="Link" value={address} onCopied={close} />
      )}
      {needsFiles && portable.latest.value && (
        <p class="note">Imported units are written out in it, so its reader needs no files.</p>
      )}
      {portable.failure.value && (
        <p class="note bad">
          The scenario has an error, so its imported units are not in this link. Its reader will need the same files.
        </p>
      )}
      <LocalNote />
      <h3>Download</h3>
      <div class="downloads">
        <button type="button" onClick={() => download(`${fileStem()}.yaml`, text.value)}>
          <span>Scenario</span> <small>YAML, for this page or the command line</small>
        </button>
        <button
          type="button"
          disabled={!results}
          onClick={() => download(`${fileStem()}.results.json`, `${JSON.stringify(results)}\n`)}
        >
          <span>Results</span> <small>JSON, with every chance and distribution</small>
        </button>
        <button
          type="button"
          disabled={!results}
          onClick={() => saveReport().catch((error) => notify(messageOf(error), true))}
        >
          <span>Report</span> <small>One offline page of charts</small>
        </button>
      </div>
      <p class="note">
        {results
          ? `From ${grouped(results.trials)} trials${odds.busy.value ? " so far" : ""}.`
          : "There are no results to download yet."}
      </p>
    </Dialog>
  );
}

/** What the bar's buttons do on each page. */
const PAGES = {
  fight: { label: "A single fight", past, future, undo, redo, Examples, Share },
  army: {
    label: "An army list",
    past: earlier,
    future: later,
    undo: undoSetup,
    redo: redoSetup,
    Examples: Lists,
    Share: ShareArmy,
  },
};

export function Toolbar(): VNode {
  const { past, future, undo, redo, Examples, Share } = PAGES[page.value];
  const chooser = useRef<HTMLInputElement>(null);
  const open = ({ currentTarget }: { currentTarget: HTMLInputElement }): void => {
    openDropped([...(currentTarget.files ?? [])]);
    currentTarget.value = "";
  };
  return (
    <header class="toolbar">
      <h1>
        warp<span>odds</span>
      </h1>
      <nav aria-label="Pages">
        {(["fight", "army"] as const).map((name) => (
          <button
            key={name}
            type="button"
            aria-current={page.value === name ? "page" : undefined}
            onClick={() => (page.value = name)}
          >
            {PAGES[name].label}
          </button>
        ))}
      </nav>
      <p>Odds for Chaos Daemons</p>
      <button
        type="button"
        class="icon repeats"
        aria-label="Undo"
        title="Undo"
        disabled={past.value.length === 0}
        onClick={undo}
      >
        ↶
      </button>
      <button
        type="button"
        class="icon redo repeats"
        aria-label="Redo"
        title="Redo"
        disabled={future.value.length === 0}
        onClick={redo}
      >
        ↷
      </button>
      <Opener label="Examples">{(close) => <Examples close={close} />}</Opener>
      <button type="button" title="A scenario, a list, a roster or catalogues" onClick={() => chooser.current?.click()}>
        Open
      </button>
      <input ref={chooser} type="file" multiple hidden onChange={open} />
      <Opener label="Share">{(close) => <Share close={close} />}</Opener>
    </header>
  );
}
