import type { Signal } from "@preact/signals";
import type { ComponentChildren, VNode } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";

interface TabsProps<Name extends string> {
  label: string;
  chosen: Signal<Name>;
  panels: Record<Name, () => VNode>;
  badges?: Partial<Record<Name, number>>;
}

export function Tabs<Name extends string>({ label, chosen, panels, badges }: TabsProps<Name>): VNode {
  const id = useId();
  const names = Object.keys(panels) as Name[];
  const Panel: () => VNode = panels[chosen.value];
  const onKeyDown = ({ key }: KeyboardEvent): void => {
    const by = { ArrowLeft: names.length - 1, ArrowRight: 1 }[key];
    if (!by) return;
    chosen.value = names[(names.indexOf(chosen.value) + by) % names.length];
    document.getElementById(id + chosen.value)?.focus();
  };
  return (
    <>
      <div role="tablist" aria-label={label} onKeyDown={onKeyDown}>
        {names.map((name) => (
          <button
            key={name}
            type="button"
            role="tab"
            id={id + name}
            aria-selected={name === chosen.value}
            tabIndex={name === chosen.value ? 0 : -1}
            onClick={() => {
              chosen.value = name;
            }}
          >
            {name}
            {!!badges?.[name] && <span class="badge">{badges[name]}</span>}
          </button>
        ))}
      </div>
      <div role="tabpanel" aria-labelledby={id + chosen.value}>
        <Panel />
      </div>
    </>
  );
}

/** A modal dialog, open for as long as it is rendered. */
export function Dialog({
  title,
  onClose,
  children,
}: {
  title: string;
  onClose(): void;
  children: ComponentChildren;
}): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const opener = document.activeElement as HTMLElement;
    dialog.current?.showModal();
    return () => void setTimeout(() => opener.focus());
  }, []);
  return (
    <dialog ref={dialog} aria-label={title} onClose={onClose} {...{ closedby: "any" }}>
      <div class="row">
        <h2>{title}</h2>
        <button type="button" class="remove" aria-label="Close" onClick={onClose}>
          ×
        </button>
      </div>
      {children}
    </dialog>
  );
}

/** A button that opens a dialog. */
export function Opener(props: {
  label: ComponentChildren;
  name?: string;
  class?: string;
  children(close: () => void): VNode;
}): VNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button
        type="button"
        class={props.class}
        aria-label={props.name}
        aria-haspopup="dialog"
        onClick={() => setOpen(true)}
      >
        {props.label}
      </button>
      {open && props.children(() => setOpen(false))}
    </>
  );
}

/** A part that folds away, with a few words on what it holds. */
export function Fold({ title, note, children }: { title: string; note?: string; children: ComponentChildren }): VNode {
  // Most folds are never opened, so what they hold is not made until then.
  const [isOpen, setOpen] = useState(false);
  return (
    <details class="fold" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>
        <b>{title}</b> <span>{note}</span>
      </summary>
      {isOpen && children}
    </details>
  );
}
