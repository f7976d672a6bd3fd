import type { VNode } from "preact";
import { commandLine } from "../../report/parts/reproduce.js";
import { assets } from "../assets.js";
import { NEVER, reader, reportPool } from "../run/pool.js";
import { messageOf, useWork } from "../run/work.js";
import { ARMY } from "../state/link.js";
import { notify } from "../state/notice.js";
import { download, linkTo, stemOf } from "../state/sharing.js";
import { Dialog } from "../widgets/containers.js";
import { CopyBox, LocalNote } from "../widgets/copy-box.js";
import { catalogues, readings } from "./reading.js";
import { present } from "./reviewing.js";
import { openList, PASTED, recentLists, setup } from "./setup.js";

export function Lists({ close }: { close(): void }): VNode {
  const own = [...new Set(Object.values(recentLists.value).reverse())];
  const groups = {
    "Your recent lists": own.filter((text) => text !== setup.value.list && text !== assets.list),
    "An example": [assets.list],
  };
  return (
    <Dialog title="Examples and recent work" onClose={close}>
      <div class="choices examples">
        {Object.entries(groups).map(([heading, texts]) => (
          <div key={heading}>
            {texts.length > 0 && <h3>{heading}</h3>}
            {texts.map((list) => {
              const [first, ...rest] = list.trim().split(/\s*\n\s*/);
              return (
                <button
                  key={list}
                  type="button"
                  onClick={() => {
                    close();
                    openList({ list });
                  }}
                >
                  <span>{first.slice(0, 60)}</span> <small>{rest.join(" · ").slice(0, 140)}</small>
                </button>
              );
            })}
          </div>
        ))}
      </div>
    </Dialog>
  );
}

/** The command that gives the same numbers, for the list as it is downloaded. */
function commandFor(stem: string): string {
  const { against, mission, games, seed } = setup.value;
  const flags = {
    against: against === PASTED ? "opponent.txt" : against || undefined,
    mission: mission === "objectives" ? undefined : mission,
    games: games || undefined,
    seed: seed || undefined,
    catalogue: catalogues.value.map(({ name }) => name),
  };
  return commandLine({ command: "review", args: [`${stem}.txt`], flags });
}

export function ShareArmy({ close }: { close(): void }): VNode {
  const written = useWork<string>(async (signal, give) => {
    const { army, text = "" } = readings.list.latest.value ?? {};
    give(army?.list ? await reader.run(signal, "listText", army.list, army.skipped, catalogues.value) : text);
  });
  const text = written.latest.value;
  const review = present.value?.review;
  const isWhole = review?.pending.length === 0;
  const stem = stemOf(readings.list.latest.value?.army?.name) ?? "army";
  const { against, enemy, usesCatalogues } = setup.value;
  const saveReport = async (): Promise<void> => {
    if (review) download(`${stem}.html`, await reportPool.run(NEVER, "reviewReportOf", review, commandFor(stem)));
  };
  return (
    <Dialog title="Share" onClose={close}>
      <h3>The list as text</h3>
      {text === undefined ? (
        <p class="note">Writing out the list…</p>
      ) : (
        <CopyBox what="List" value={text} rows={6} onCopied={close} />
      )}
      <h3>A link that carries the list and its opponent</h3>
      <CopyBox
        what="Link"
        value={linkTo(JSON.stringify({ ...setup.value, enemy: against === PASTED ? enemy : "" }), ARMY)}
        onCopied={close}
      />
      {usesCatalogues && <p class="note">Its reader will need the same catalogues.</p>}
      <LocalNote />
      <h3>Download</h3>
      <div class="downloads">
        <button type="button" disabled={!text} onClick={() => download(`${stem}.txt`, text ?? "")}>
          <span>List</span> <small>Text, for this page or the command line</small>
        </button>
        <button
          type="button"
          disabled={!isWhole}
          onClick={() => saveReport().catch((error) => notify(messageOf(error), true))}
        >
          <span>Report</span>{" "}
          <small>{isWhole ? "One offline page of charts" : "Ready once the review has finished"}</small>
        </button>
      </div>
    </Dialog>
  );
}
