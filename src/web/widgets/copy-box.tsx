import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { notify } from "../state/notice.js";

interface CopyBoxProps {
  what: "Link" | "List";
  value: string;
  /** For a text of several lines. */
  rows?: number;
  onCopied(): void;
}

export function CopyBox({ what, value, rows, onCopied }: CopyBoxProps): VNode {
  const box = useRef<HTMLInputElement & HTMLTextAreaElement>(null);
  const noun = what.toLowerCase();
  const copy = async (): Promise<void> => {
    box.current?.select();
    try {
      await navigator.clipboard.writeText(value);
      onCopied();
      notify(`The ${noun} is copied.`);
    } catch {
      box.current?.setCustomValidity(`This browser does not let the page copy. Copy the selected ${noun} yourself.`);
      box.current?.reportValidity();
    }
  };
  const props = { ref: box, "aria-label": what, value, onFocus: () => box.current?.select() };
  return (
    <div class="row">
      {rows ? <textarea rows={rows} {...props} /> : <input {...props} />}
      <button type="button" class="primary" aria-label={rows ? "Copy the list" : undefined} onClick={copy}>
        Copy
      </button>
    </div>
  );
}

export function LocalNote(): VNode | null {
  if (location.protocol !== "file:" && location.hostname !== "127.0.0.1") return null;
  return (
    <p class="note">This page is on your own computer. Others can add the part from # to the address of their copy.</p>
  );
}
