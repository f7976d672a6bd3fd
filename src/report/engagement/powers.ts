import type { PowerUse } from "../../kinds/details.js";
import type { Measure, ResultsOf } from "../content.js";
import { type Html, section } from "../html.js";
import { average } from "../numbers.js";
import { type Table, tableHtml } from "../table.js";
import { capitalised } from "../text.js";

type Engagement = ResultsOf<"engagement">;

const SIDES = ["attacker", "defender"] as const;
/** The terminal shows this many of a side's powers, and none that is cast in fewer than one game in twenty. */
const MOST_SHOWN = 8;
const RARE = 0.05;

function tableOf(powers: readonly PowerUse[]): Table {
  const isOneSided = powers.every(({ side }) => side === "attacker");
  return {
    columns: ["Power", "Side", "Tried, a game", "Manifested, a game"],
    rows: powers.map(({ name, side, tried, cast }) => [
      name,
      isOneSided ? "" : capitalised(side),
      average(tried, 2),
      average(cast, 2),
    ]),
    left: [0, 1],
  };
}

/** For the terminal. */
export function powersTable({ powers = [] }: Engagement): Table | undefined {
  const shown = SIDES.flatMap((side) =>
    powers.filter((power) => power.side === side && power.cast >= RARE).slice(0, MOST_SHOWN),
  );
  return shown.length > 0 ? tableOf(shown) : undefined;
}

export function powersSection({ powers = [] }: Engagement): Html | false {
  const lead =
    "Means over all games, so a power that is seldom rolled is seldom cast. A try is lost to a failed test or to Deny the Witch.";
  return powers.length > 0 && section("Psychic powers", lead, tableHtml(tableOf(powers)));
}

export function psychicMeasures({ metrics }: Engagement): Measure[] {
  return SIDES.flatMap((side): Measure[] => [
    { label: `Units conjured by the ${side}`, metric: metrics[`${side}UnitsConjured`], colour: side, incidental: true },
    { label: `Perils of the Warp on the ${side}`, metric: metrics[`${side}Perils`], colour: "warp", incidental: true },
  ]).filter(({ metric }) => metric);
}
