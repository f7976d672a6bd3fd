import { combat } from "./scenarios.js";

/** Text that would act if it reached a page, a chart's expressions or a terminal unescaped. */
export const MARKUP = `</script></text><img src=x onerror="window.ran=1">'&amp;{{datum}}`;

export const markedUp = () => ({
  ...combat(
    { name: MARKUP, models: [{ name: MARKUP, count: 3, melee: { name: MARKUP, s: "user" } }], unmodelled: [MARKUP] },
    [{ name: `${MARKUP}2`, models: 2 }, { models: 2 }],
    { rounds: 2 },
  ),
  name: MARKUP,
  description: MARKUP,
  seed: MARKUP,
});
