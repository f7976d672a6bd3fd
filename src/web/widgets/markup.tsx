import type { VNode } from "preact";

/** Markup from the report's templates, which escape every user's text. */
export function Markup({ markup, class: classes }: { markup: string; class?: string }): VNode {
  return <div class={classes} dangerouslySetInnerHTML={{ __html: markup }} />;
}
