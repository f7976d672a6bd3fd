import { Html, html } from "./html.js";
import { STYLE } from "./style.js";

/** Without an icon of its own, a served page would ask for one. */
const ICON =
  "data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 16 16'%3E" +
  "%3Crect width='16' height='16' rx='3' fill='%23b8297b'/%3E" +
  "%3Cpath d='M4 4h0M8 8h0M12 12h0' stroke='%23fff' stroke-width='3' stroke-linecap='round'/%3E%3C/svg%3E";

/** Shows the label of the chart mark under a mouse or a finger. */
const TOOLTIPS = `
const tip = document.body.appendChild(Object.assign(document.createElement("div"), { id: "tip", hidden: true }));
tip.setAttribute("role", "tooltip");
function show({ target, clientX, clientY }) {
  const text = target.closest?.(".chart path[aria-label]")?.getAttribute("aria-label");
  tip.hidden = !text;
  if (!text) return;
  tip.textContent = text;
  const left = Math.min(clientX - tip.offsetWidth / 2, document.documentElement.clientWidth - tip.offsetWidth - 4);
  const top = clientY - tip.offsetHeight - 16;
  tip.style.transform = "translate(" + Math.max(4, left) + "px," + (top < 0 ? clientY + 24 : top) + "px)";
}
addEventListener("pointermove", show);
addEventListener("pointerdown", show);
addEventListener("scroll", () => { tip.hidden = true; });
`;

export function pageHeader(view: Record<"topic" | "edition" | "title" | "answer", string>, description?: string): Html {
  return html`<header><p class="eyebrow">warpodds · ${view.topic} · ${view.edition}</p>
    <h1>${view.title}</h1><p class="answer">${view.answer}</p>
    ${description && html`<p class="lead">${description}</p>`}</header>`;
}

/** A whole offline page around some content. `style` adds to every page's own. */
export function page(title: string, body: Html, { tooltips, style = "" }: { tooltips: boolean; style?: string }): Html {
  return html`<!doctype html>
    <html lang="en"><head><meta charset="utf-8">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <title>${title} · warpodds</title>
    <link rel="icon" href="${ICON}">
    <style>${new Html([STYLE + style])}</style></head>
    <body><main>${body}</main>
    <footer>Made with warpodds, an unofficial tool that Games Workshop does not endorse.
    Built-in stat lines and points come from the BSData community's catalogues.</footer>
    ${tooltips && html`<script>{${new Html([TOOLTIPS])}}</script>`}</body></html>\n`;
}
