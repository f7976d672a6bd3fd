import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { grouped } from "../../report/numbers.js";
import { parseDraft } from "../../scenario/parse.js";
import { cargo } from "../cargo.js";
import { topicOf } from "../form/words.js";
import { areCurrent, odds, wholeOdds } from "../run/odds.js";
import { painter } from "../run/pool.js";
import { messageOf } from "../run/work.js";
import { openFiles } from "../state/imports.js";
import { notify } from "../state/notice.js";
import { download, fileStem, link, usesImports } from "../state/sharing.js";
import { future, openText, past, redo, text, undo } from "../state/text.js";
import { Dialog, Opener } from "../widgets/containers.js";

function Examples({ close }: { close(): void }): VNode {
  const examples = cargo.examples.map((example) => ({ example, data: parseDraft(example).data }));
  const open = (example: string): void => {
    close();
    openText(example);
  };
  return (
    <Dialog title="Examples" onClose={close}>
      <div class="choices examples">
        {[...new Set(examples.map(({ data }) => String(data.kind)))].map((kind) => (
          <div key={kind}>
            <h3>{topicOf(kind)}</h3>
            {examples
              .filter(({ data }) => data.kind === kind)
              .map(({ example, data }) => (
                <button key={example} type="button" onClick={() => open(example)}>
                  <span>{String(data.name)}</span> <small>{String(data.description ?? "")}</small>
                </button>
              ))}
          </div>
        ))}
      </div>
    </Dialog>
  );
}

function Share({ close }: { close(): void }): VNode {
  const box = useRef<HTMLInputElement>(null);
  const address = link();
  const results = areCurrent.value ? wholeOdds.value?.results : undefined;
  const copy = async (): Promise<void> => {
    box.current?.select();
    try {
      await navigator.clipboard.writeText(address);
      close();
      notify("The link is copied.");
    } catch {
      box.current?.setCustomValidity("This browser does not let the page copy. Copy the selected link yourself.");
      box.current?.reportValidity();
    }
  };
  const saveReport = async (): Promise<void> => {
    if (results) download(`${fileStem()}.html`, await painter.run(new AbortController().signal, "reportOf", results));
  };
  const isLocal = location.protocol === "file:" || location.hostname === "127.0.0.1";
  return (
    <Dialog title="Share" onClose={close}>
      <h3>A link that carries the scenario</h3>
      <div class="row">
        <input ref={box} aria-label="Link" value={address} onFocus={(event) => event.currentTarget.select()} />
        <button type="button" class="primary" onClick={copy}>
          Copy
        </button>
      </div>
      {usesImports() && <p class="note">Imported units are written out in it, so its reader needs no files.</p>}
      {isLocal && (
        <p class="note">
          This page is on your own computer. Others can add the part from # to the address of their copy.
        </p>
      )}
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

export function Toolbar(): VNode {
  const chooser = useRef<HTMLInputElement>(null);
  const open = ({ currentTarget }: { currentTarget: HTMLInputElement }): void => {
    openFiles([...(currentTarget.files ?? [])]);
    currentTarget.value = "";
  };
  return (
    <header class="toolbar">
      <h1>
        warp<span>odds</span>
      </h1>
      <p>Whole-fight odds for Chaos Daemons</p>
      <button
        type="button"
        class="icon"
        aria-label="Undo"
        title="Undo"
        disabled={past.value.length === 0}
        onClick={undo}
      >
        ↶
      </button>
      <button
        type="button"
        class="icon redo"
        aria-label="Redo"
        title="Redo"
        disabled={future.value.length === 0}
        onClick={redo}
      >
        ↷
      </button>
      <Opener label="Examples">{(close) => <Examples close={close} />}</Opener>
      <button type="button" title="A scenario, a roster or catalogues" onClick={() => chooser.current?.click()}>
        Open
      </button>
      <input ref={chooser} type="file" multiple hidden onChange={open} />
      <Opener label="Share">{(close) => <Share close={close} />}</Opener>
    </header>
  );
}
