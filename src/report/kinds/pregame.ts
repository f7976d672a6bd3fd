import { listed } from "../../rules/words.js";
import type { Describer, OddsRow } from "../content.js";
import { chanceOf } from "../numbers.js";

export const pregame: Describer<"pregame"> = (
  { scenario: { units, want }, events, metrics, wanted = [], trials },
  figures,
) => {
  const { all, any } = events;
  const names = listed(want);
  const isOne = want.length === 1;
  const whole = want.length === 2 ? "both" : "all of";
  const none = { p: 1 - any.p, low: 1 - any.high, high: 1 - any.low };
  const rows: OddsRow[] = [
    { label: isOne ? names : want.length === 2 ? "Both" : "All of them", chance: all, colour: "good" },
    ...(isOne ? [] : [{ label: "At least one", chance: any, colour: "neutral" } as const]),
    { label: isOne ? `No ${names}` : want.length === 2 ? "Neither" : "None", chance: none, colour: "bad" },
  ];
  const each = wanted.map(({ name, p }): OddsRow => ({ label: name, chance: chanceOf(p, trials), colour: "warp" }));
  return {
    topic: "Before the game",
    title: `Rolling for ${names}`,
    answer: isOne
      ? `the army has ${names} in ${figures.chance(all)} of games.`
      : `the army has ${whole} ${names} in ${figures.chance(all)} of games, and at least one in ${figures.chance(any)}.`,
    setting: [`The army wants ${names}, on any of its models.`],
    odds: [{ heading: "What the army has", rows }, ...(isOne ? [] : [{ heading: "One by one", rows: each }])],
    measures: want.length > 2 ? [{ label: "How many of them it has", metric: metrics.wantedHad, colour: "good" }] : [],
    forces: [{ heading: "Rolling", colour: "good", units }],
  };
};
