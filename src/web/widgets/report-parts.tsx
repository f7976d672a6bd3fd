import type { VNode } from "preact";
import { useMemo } from "preact/hooks";

/** Markup from the report's templates, which escape every user's text. */
export function Markup({ markup, class: classes }: { markup: string; class?: string }): VNode {
  return <div class={classes} dangerouslySetInnerHTML={{ __html: markup }} />;
}

function partsOf(page: string, selector: string): string {
  const report = new DOMParser().parseFromString(page, "text/html");
  for (const title of report.querySelectorAll("h1")) title.outerHTML = `<h2 class="title">${title.innerHTML}</h2>`;
  for (const scroller of report.querySelectorAll<HTMLElement>(".scroll")) scroller.tabIndex = 0;
  return [...report.querySelectorAll(`main > :is(${selector})`)].map(({ outerHTML }) => outerHTML).join("");
}

/** Some of the top-level parts of a report's page. */
export function ReportParts({ page, selector }: { page: string; selector: string }): VNode {
  return <Markup markup={useMemo(() => partsOf(page, selector), [page, selector])} />;
}
