import type { ComponentChildren, VNode } from "preact";
import { scenario } from "../state/reading.js";

interface DatedProps {
  /** Whether these are the present scenario's numbers. */
  fresh: boolean;
  class?: string;
  children: ComponentChildren;
}

/** Numbers, greyed while they are out of date. If errors keep them so, a screen reader passes over them too. */
export function Dated({ fresh, class: classes = "", children }: DatedProps): VNode {
  return (
    <div class={fresh ? classes : `${classes} stale`} inert={!scenario.value}>
      {children}
    </div>
  );
}
