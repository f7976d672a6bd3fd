/** Steps of a heat map's colour on each side of its middle. */
export const SHADES = 7;

const shades = ["good", "bad"].flatMap((colour) =>
  Array.from({ length: SHADES }, (_, index) => {
    const strength = Math.round((62 * (index + 1)) / SHADES);
    return `.${colour[0]}${index + 1}{background:color-mix(in srgb,var(--${colour}) ${strength}%,var(--card))}`;
  }),
);

/** What study reports add to the style of all reports. */
export const STUDY_STYLE = `
.findings{margin-top:10px;max-width:62em}
section>.card{margin-top:12px}
.heat{width:auto;border-collapse:separate;border-spacing:1px;font-size:13px;overflow-wrap:normal;line-height:1.2}
.heat td{text-align:center;min-width:26px;padding:5px 3px;border-radius:2px;white-space:nowrap}
@media screen and (prefers-color-scheme:dark){.heat td{color:#fff}}
.heat th{font-weight:400;font-size:12px;padding:2px 6px}
.heat tbody th{position:sticky;left:0;background:var(--card);text-align:right;white-space:nowrap}
@media (max-width:680px){.heat tbody th{white-space:normal;min-width:min(30vw,9em)}}
.heat thead th{vertical-align:bottom}
.heat thead th:first-child{position:sticky;left:0;background:var(--card);color:var(--muted);text-align:right}
.heat.upright thead th+th{padding:4px 0}
.heat.upright thead span{writing-mode:vertical-rl;rotate:180deg;height:max-content;max-height:15em;text-align:left}
.heat.dense,.heat.dense th{font-size:10px}
.heat.dense td{min-width:15px;padding:2px 0;font-size:9px}
.heat.dense tbody th{padding:0 4px 0 0}
.heat tbody tr:hover th{font-weight:700}
.key{display:flex;align-items:center;gap:6px;margin:4px 0 8px;font-size:12px;color:var(--muted)}
.key span{display:flex;flex:none;border:1px solid var(--line)}
.key i{width:8px;height:12px}
.list+.list{border-top:1px solid var(--line);margin-top:8px;padding-top:8px}
.list h4{display:flex;justify-content:space-between;gap:12px;font-size:14px}
.list ul{font-size:14px}
${shades.join("\n")}
`;
