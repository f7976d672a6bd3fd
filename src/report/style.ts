/** Each colour on a light page and on a dark one. */
const PALETTE = {
  page: ["#f6f4f1", "#15131a"],
  card: ["#ffffff", "#201d28"],
  ink: ["#211d29", "#eeeaf4"],
  muted: ["#625c6e", "#aba4b9"],
  line: ["#e2dee6", "#3a3546"],
  track: ["#eeebf0", "#2e2a39"],
  accent: ["#a82270", "#f58cc8"],
  attacker: ["#0b7a75", "#43c6bb"],
  defender: ["#7446b8", "#b596f2"],
  neutral: ["#7d778a", "#8f889e"],
  warp: ["#a8329b", "#e58ad9"],
  good: ["#2b7fc4", "#5fb0f0"],
  risky: ["#d18f00", "#f2c14e"],
  bad: ["#c43d17", "#ff8259"],
  pink: ["#cf2a82", "#ff7fc1"],
  blue: ["#1769d1", "#66adff"],
  brimstone: ["#a36a00", "#f7c440"],
  rock: ["#a9a4b1", "#615b70"],
  scrub: ["#d5e8c4", "#2f4529"],
  "scrub-edge": ["#6f9a52", "#6f9a52"],
  zone: ["#f6d5cc", "#59322f"],
  veil: ["#ffffff55", "#201d2855"],
};

export type Colour = keyof typeof PALETTE;

/** Charts name their colours, so that one drawing serves light, dark and print. */
export function paint(colour: Colour): string {
  return `var(--${colour})`;
}

const variables = (scheme: 0 | 1): string =>
  Object.entries(PALETTE)
    .map(([name, values]) => `--${name}:${values[scheme]}`)
    .join(";");

export const STYLE = `
:root{color-scheme:light dark;${variables(0)}}
@media screen and (prefers-color-scheme:dark){:root{${variables(1)}}}
*{box-sizing:border-box;margin:0}
body{background:var(--page);color:var(--ink);overflow-wrap:anywhere;-webkit-text-size-adjust:100%;
font:15px/1.45 system-ui,-apple-system,"Segoe UI",Roboto,"Liberation Sans",Arial,sans-serif}
main,footer{max-width:1120px;margin:auto;padding:clamp(16px,3vw,32px) clamp(10px,2.5vw,24px)}
footer{padding-top:0;color:var(--muted);font-size:13px}
section{margin-top:32px}
h1{font-size:clamp(24px,4vw,34px);line-height:1.15;margin:4px 0 10px}
h2{font-size:21px;line-height:1.25}
h3{font-size:15px;margin-bottom:8px}
h4{font-size:16px}
a{color:var(--accent)}
small{font-size:13px;font-weight:400;color:var(--muted)}
ul{padding-left:20px}
li+li{margin-top:3px}
code,pre{font:13px/1.45 ui-monospace,Menlo,Consolas,"Liberation Mono",monospace}
code{background:var(--track);border-radius:3px;padding:1px 4px}
pre{background:var(--track);border-radius:6px;padding:10px 12px;margin:8px 0;white-space:pre-wrap}
pre code{padding:0}
summary{cursor:pointer;color:var(--muted);font-size:13px;padding:4px 0}
.eyebrow{color:var(--accent);font-size:12px;font-weight:700;letter-spacing:.06em;text-transform:uppercase}
.answer{font-size:clamp(18px,2.4vw,23px);line-height:1.35;max-width:46em}
.answer+.lead{margin-top:8px}
.lead{color:var(--muted);max-width:62em;margin-top:4px}
.note{color:var(--muted);font-size:13px;margin-top:8px}
.cards,.stack{display:grid;gap:12px;margin-top:12px;grid-template-columns:minmax(0,1fr)}
.cards{grid-template-columns:repeat(auto-fill,minmax(min(100%,300px),1fr))}
.cards>.stack{margin:0;align-content:start}
.cards.top{margin-top:18px}
.cards.pair{grid-template-columns:repeat(auto-fill,minmax(min(100%,max(340px,40%)),1fr))}
.card{background:var(--card);border:1px solid var(--line);border-radius:10px;padding:12px clamp(10px,1.4vw,16px);min-width:0}
.side{border-top:4px solid var(--side)}
.side>h3{color:var(--side)}
.entry h3{font-size:18px;margin:4px 0 6px}
.callout{background:var(--card);border:1px solid var(--line);border-left:5px solid var(--pink);border-radius:8px;
padding:10px 14px;margin-top:12px;font-size:14px}
.callout ul{margin-top:4px}
.warning{border-left-color:var(--risky)}
.chart{container-type:inline-size;max-width:520px}
.chart>svg{display:block;width:100%;height:auto}
.chart text,.chart [aria-hidden]{pointer-events:none}
.chart path[fill=transparent][aria-label]:hover{fill:var(--ink);fill-opacity:.08}
@container (min-width:430px){.chart text[font-size="12px"]{font-size:9px}}
.maps .chart{margin:8px 0}
.maps text{paint-order:stroke;stroke:var(--track);stroke-width:2px}
.patterns{position:absolute}
.legend{display:flex;flex-wrap:wrap;gap:2px 14px;padding:0;margin-bottom:6px;font-size:13px;list-style:none}
.legend li{display:flex;gap:6px;margin:0}
.legend svg{flex:none;margin-top:2px}
.averages div:last-child{min-height:0}
.averages div{display:flex;justify-content:space-between;gap:12px;min-height:44px;font-size:13.5px}
.averages dd{flex:none;text-align:right;line-height:1.2}
.averages b{font-size:15.5px}
.averages small{display:block;font-size:12px}
table{width:100%;border-collapse:collapse;font-variant-numeric:tabular-nums}
.values{font-size:13px;text-align:right}
.values tr>:first-child{text-align:left}
.compact thead th{color:var(--muted);font-size:12px;font-weight:400;vertical-align:bottom}
.compact tr>:first-child{min-width:4.4em}
.compact tr>*+*{padding-left:5px;overflow-wrap:normal}
.values tbody th{font-weight:400}
.values tbody tr{border-top:1px solid var(--line)}
.unit+.unit,.funnel+.funnel{border-top:1px solid var(--line);margin-top:12px;padding-top:10px}
.stats{table-layout:fixed;text-align:center;margin:6px 0;font-size:14px}
.stats thead th{color:var(--muted);font-size:12px;border-bottom:1px solid var(--line)}
.stats tbody th{text-align:left;padding:6px 0 2px}
.profile{background:var(--track);font-weight:600}
.gear{text-align:left;padding:2px 0 0}
.fact{font-size:13px}
.fact b{color:var(--muted);margin-right:2px}
.funnel ol{display:grid;gap:4px 14px;padding:0;margin-top:4px;list-style:none}
.funnel li{display:grid;grid-template-columns:8.2em 1fr;align-items:center;align-content:start;margin:0;font-size:14px}
.bar{height:9px;border-radius:2px;background:var(--track)}
.bar i{display:block;height:100%;border-radius:2px;background:var(--side)}
.need{grid-column:1/-1;font-size:13px;color:var(--muted)}
.need summary{padding:0}
.need b{color:var(--ink);font-weight:400;background:var(--track);border-radius:3px;padding:0 4px}
@media (min-width:680px){
.funnel ol{grid-template-columns:repeat(5,1fr)}
.funnel li{display:block}
.need{margin-top:5px}
.need span{display:block}}
.scroll{overflow-x:auto}
.scroll::before{content:"Scroll sideways for more →";display:block;position:sticky;left:0;height:0;overflow:hidden;
color:var(--accent);font-size:12px;font-weight:600}
@keyframes scrolls{from,to{height:20px}}
@supports (animation-timeline:scroll()){.scroll::before{animation:scrolls linear both;animation-timeline:scroll(nearest inline)}}
@supports not (animation-timeline:scroll()){@media (max-width:680px){.scroll::before{height:20px}}}
.results{font-size:13.5px;overflow-wrap:normal}
.results th{color:var(--muted);font-size:12px;vertical-align:bottom}
.results td{border-top:1px solid var(--line);vertical-align:top}
.results th,.results td{padding:4px 6px}
.results .words{text-align:left}
.results .figure{text-align:right}
.results td>*{white-space:nowrap}
.results small{font-size:12px}
.results .figure+.words{padding-left:14px}
@media (max-width:480px){.results{font-size:12.5px}.results th,.results td{padding:4px 3px}.results .figure+.words{padding-left:6px}}
section>.scroll{margin-top:12px}
#tip{position:fixed;left:0;top:0;max-width:min(300px,92vw);padding:6px 9px;border-radius:6px;pointer-events:none;
background:var(--ink);color:var(--card);font-size:13px;white-space:pre-line}
@media print{
body{background:none;font-size:13px;print-color-adjust:exact;-webkit-print-color-adjust:exact}
main{padding:0}
.cards,.cards.pair{grid-template-columns:1fr 1fr}
.card:not(.side),.unit,.funnel,.callout{break-inside:avoid}
h2,h3,h2+.lead{break-after:avoid}
.card details:not([open]):has(.values),#tip{display:none}
.side details::details-content{content-visibility:visible}}
`;
