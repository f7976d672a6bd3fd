import type { Funnel, FunnelRow, Need } from "../../kinds/details.js";
import type { SideName } from "../../rules/state/combatant.js";
import { sumBy } from "../../stats/sum.js";
import { type Html, html, section } from "../html.js";
import { average, grouped, percent } from "../numbers.js";
import { paint } from "../style.js";
import { capitalised } from "../text.js";

/** A side's rows beyond this many are folded away. */
const MOST_SHOWN = 6;

const STEPS = ["attacks", "hits", "wounds", "unsaved", "slain"] as const;
type Step = (typeof STEPS)[number];

/** The roll that leads to a step, and what it is called with a die and without one. */
const ROLLS: Partial<Record<Step, { need: keyof FunnelRow["needs"]; verb: string; none: string }>> = {
  hits: { need: "hit", verb: "hit on", none: "no roll" },
  wounds: { need: "wound", verb: "wound on", none: "no roll" },
  unsaved: { need: "save", verb: "saved on", none: "no save" },
};

const GLANCES = { need: "wound", verb: "glance on", none: "no roll" } as const;
const ON_ARMOUR: Partial<Record<Step, string>> = { wounds: "glancing or penetrating", slain: "destroyed" };

/** Several rolls take a line each, and what set them is folded away. */
function needLines(needs: readonly Need[], { verb, none }: { verb: string; none: string }): Html {
  const chip = (roll: string): Html => html`<b>${roll === "none" ? none : `${verb} ${roll}`}</b>`;
  if (needs.length <= 1)
    return html`${needs.map(({ roll, why }) => html`<p class="need">${chip(roll)} <span>${why.join("; ")}</span></p>`)}`;
  const lines = [...new Set(needs.map(({ roll }) => roll))].map((roll) => {
    const same = needs.filter((need) => need.roll === roll);
    const share = sumBy(same, (need) => need.share);
    const causes = same.map(({ why }) => why.join("; ")).join(". Or ");
    return html`<details class="need"><summary>${chip(roll)} ${percent(share, 0)}</summary>${causes}</details>`;
  });
  return html`${lines}`;
}

function stepCell(row: FunnelRow, step: Step, most: number, period: string): Html {
  const roll = row.againstArmour && step === "wounds" ? GLANCES : ROLLS[step];
  const needs = roll && needLines(row.needs[roll.need], roll);
  const name = step === "attacks" && period === "volley" ? "shots" : (row.againstArmour && ON_ARMOUR[step]) || step;
  return html`<li><p class="count"><b>${average(row[step], 2)}</b> ${name}</p>
    <div class="bar"><i style="width:${((row[step] / most) * 100).toFixed(1)}%"></i></div>${needs}</li>`;
}

function rowOf(row: FunnelRow, most: number, period: string): Html {
  const { unit, model, weapon, initiative } = row;
  const about = [unit !== model && unit, weapon, initiative !== undefined && `Initiative ${initiative}`];
  return html`<div class="funnel"><h4>${model} <small>${about.filter(Boolean).join(" · ")}</small></h4>
    <ol>${STEPS.map((step) => stepCell(row, step, most, period))}</ol></div>\n`;
}

/** From attacks to models slain in the first round or volley, for each kind of model and weapon. */
export function funnelSection(funnel: Funnel | undefined, period: "round" | "volley"): Html | undefined {
  if (!funnel || funnel.rows.length === 0) return undefined;
  const most = funnel.rows.reduce((largest, row) => Math.max(largest, row.attacks, row.hits), 1);
  const cards = (["attacker", "defender"] satisfies SideName[]).map((side) => {
    const own = funnel.rows.filter((row) => row.side === side);
    if (own.length === 0) return undefined;
    const rows = own.map((row) => rowOf(row, most, period));
    const slain = sumBy(own, (row) => row.slain);
    const rest = rows.slice(MOST_SHOWN);
    return html`<div class="card side" style="--side:${paint(side)}">
      <h3>${capitalised(side)} <small>slays ${average(slain, 2)} models on average</small></h3>${rows.slice(0, MOST_SHOWN)}
      ${rest.length > 0 && html`<details><summary>${rest.length} more</summary>${rest}</details>`}</div>`;
  });
  const source =
    funnel.sampledRounds === undefined ? "Exact means" : `Means of ${grouped(funnel.sampledRounds)} samples`;
  const lead =
    `${source}, with the roll needed at each step and what set it. ` +
    (funnel.rows.some(({ needs }) => Object.values(needs).some((list) => list.length > 1))
      ? "Where the roll varies, each has its share of the attacks, and opens to say why. "
      : "") +
    (period === "round" ? "Models slain before they strike make no attacks. " : "") +
    "Unsaved wounds are past Feel No Pain, and include those wasted on a dead unit.";
  return section(`The first ${period}, step by step`, lead, html`<div class="stack">${cards}</div>`);
}
