import type { Signal } from "@preact/signals";
import type { ComponentChildren, VNode } from "preact";

interface DockProps {
  half: Signal<"scenario" | "answer">;
  /** The label of the way to the answer. */
  see: string;
  children: ComponentChildren;
}

/** On a narrow screen, the way to the other half. It keeps the answer in sight during an edit or a drag. */
export function Dock({ half, see, children }: DockProps): VNode {
  const editing = half.value === "scenario";
  const flip = (): void => {
    half.value = editing ? "answer" : "scenario";
    scrollTo(0, 0);
  };
  return (
    <div class="dock">
      {children}
      <button type="button" class="primary" onClick={flip}>
        {editing ? see : "Edit"}
      </button>
    </div>
  );
}
