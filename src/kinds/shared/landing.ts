import type { Offset } from "../../geometry/survey.js";
import type { Scatter } from "../../rules/arrival/scatter.js";
import type { Landing, LandingArc } from "../details.js";

const rounded = (value: number): number => Number(value.toFixed(6));

/** A scatter's arcs for the report, joined where `name` calls their outcomes the same. */
export function landingOf(
  scatter: Scatter,
  slots: Offset[],
  name: (outcome: number) => LandingArc["outcome"],
): Landing {
  const [x, y] = scatter.centre;
  const arcs: LandingArc[] = [];
  for (const { distance, from, to, chance, outcome } of scatter.arcs()) {
    const arc = { distance, from: from * 360, to: to * 360, p: chance, outcome: name(outcome) };
    const last = arcs.at(-1);
    if (last?.distance !== distance || last.outcome !== arc.outcome) arcs.push(arc);
    else Object.assign(last, { to: arc.to, p: last.p + chance });
  }
  return {
    centre: [rounded(x), rounded(y)],
    formation: slots.map((slot) => [rounded(x + slot.x), rounded(y + slot.y)]),
    scatter: scatter.dice,
    arcs,
  };
}
