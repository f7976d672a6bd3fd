/** The most bands that a heat map has, beside the one for 0. */
export const SHADES = 10;

/** Hues from the least to the most. Lightness alone tells the shades apart, for readers who see no colour. */
const HUES = { higher: [175, 270], lower: [95, 10] };

function shades(from: number, to: number, hues: (first: number, last: number) => number[]): string {
  const rules = Object.entries(HUES).flatMap(([better, [first, last]]) =>
    Array.from({ length: SHADES }, (_, index) => {
      const between = (low: number, high: number): string => (low + ((high - low) * index) / (SHADES - 1)).toFixed(3);
      const [start, end] = hues(first, last);
      const chroma = (0.035 + 0.1 * Math.min(1, index / 5)).toFixed(3);
      return `.${better} .s${index + 1}{--shade:oklch(${between(from, to)} ${chroma} ${between(start, end)})}`;
    }),
  );
  return rules.join("");
}

/** What a map's report adds to the style of all reports. */
export const MAP_STYLE = `
.s0{--shade:var(--card)}
.barred{--shade:var(--rock)}
${shades(0.95, 0.42, (first, last) => [first, last])}
@media screen and (prefers-color-scheme:dark){${shades(0.3, 0.84, (first, last) => [last, first])}}
.heat{max-width:none;margin:6px 0}
.heat .cells path{fill:var(--shade);shape-rendering:crispEdges}
.heat text{fill:var(--muted);font-size:11px;text-anchor:middle;dominant-baseline:central}
.heat text.best{fill:var(--ink);font-weight:700;font-size:12px;stroke:var(--card);stroke-width:3px;stroke-linejoin:round;paint-order:stroke}
@container (min-width:430px){.heat text{font-size:8px}.heat text.best{font-size:9.5px}}
.scale{display:flex;margin:4px 0 0;font-size:12px;color:var(--muted);white-space:nowrap}
.scale span{flex:1 1 0;min-width:0;display:flex;flex-direction:column;align-items:flex-end}
.scale i{align-self:stretch;height:12px;background:var(--shade);border-block:1px solid var(--line)}
.scale .s0 i{border-left:1px solid var(--line)}
.scale b{font-weight:400;translate:50%}
.scale span:last-child b{translate:none}
.points{max-width:640px;margin-top:18px}
.points .values{font-size:14px;overflow-wrap:normal}
.points tr>*{padding:3px 0 3px 8px}
.points tr>:first-child{padding-left:0}
.points td{white-space:nowrap}
`;
