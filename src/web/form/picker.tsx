import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Path } from "../../input/problem.js";
import { importer } from "../run/pool.js";
import { useWork } from "../run/work.js";
import { files, importedSources } from "../state/imports.js";
import { notify } from "../state/notice.js";
import { Dialog, Opener } from "../widgets/containers.js";
import { type Offer, offers } from "./offers.js";
import { pick } from "./picking.js";

interface PickerProps {
  label: ComponentChildren;
  name?: string;
  class: string;
  /** Where the unit goes. */
  path: Path;
  /** Gives a new unit its place on the table. */
  placing?(): object;
}

/** Up and Down move through the search box and the units. */
function moveFocus(event: KeyboardEvent): void {
  const by = { ArrowUp: -1, ArrowDown: 1 }[event.key];
  if (!by) return;
  event.preventDefault();
  const stops = [...(event.currentTarget as HTMLElement).querySelectorAll<HTMLElement>("input, button")];
  stops[stops.indexOf(event.target as HTMLElement) + by]?.focus();
}

interface SearchProps {
  joining?: boolean;
  only?(offer: Offer): boolean;
  onPick(offer: Offer): void;
}

export function Search({ joining, only = () => true, onPick }: SearchProps): VNode {
  const [search, setSearch] = useState("");
  const box = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => queueMicrotask(() => box.current?.focus()), []);
  const characters = useWork<string[]>(async (signal, give) => {
    const names = importedSources.latest.value?.flatMap(({ source, units }) =>
      "catalogues" in source && units.length > 0 ? source.catalogues : [],
    );
    const catalogues = files.value?.filter(({ name }) => names?.includes(name));
    if (joining && catalogues?.length) give(await importer.run(signal, "charactersIn", catalogues));
  });
  const found = offers(search, joining ? (characters.latest.value ?? []) : undefined).filter(only);
  const groups = [...new Set(found.map(({ group }) => group))];
  return (
    <form
      class="picker"
      onKeyDown={moveFocus}
      onSubmit={(event) => {
        event.preventDefault();
        if (found.length > 0) onPick(found[0]);
      }}
    >
      <input
        ref={box}
        type="search"
        aria-label="Search units"
        placeholder="Search by name or army"
        value={search}
        onInput={(event) => setSearch(event.currentTarget.value)}
      />
      {joining && characters.busy.value && <p class="note">Reading the catalogues…</p>}
      <div class="choices">
        {groups.map((group) => (
          <div key={group}>
            <h3>{group}</h3>
            {found
              .filter((offer) => offer.group === group)
              .map((offer) => (
                <button key={offer.name} type="button" onClick={() => onPick(offer)}>
                  <span>{offer.name}</span> <small>{offer.about}</small>
                </button>
              ))}
          </div>
        ))}
        {found.length === 0 && (
          <p class="note">
            No unit matches.{" "}
            {offers("custom").some(only) && 'Search for "custom" to type a stat line, or import a catalogue.'}
          </p>
        )}
      </div>
    </form>
  );
}

export function UnitPicker(props: PickerProps): VNode {
  const joining = props.path.includes("joined");
  return (
    <Opener label={props.label} name={props.name} class={props.class}>
      {(close) => (
        <Dialog title={joining ? "Choose a character" : "Choose a unit"} onClose={close}>
          <Search
            joining={joining}
            onPick={(offer) => {
              close();
              const problem = pick(offer, props.path, props.placing?.());
              if (problem) notify(problem, true);
            }}
          />
        </Dialog>
      )}
    </Opener>
  );
}
