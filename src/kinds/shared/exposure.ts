import { PathDice } from "../../dice/path-dice.js";
import type { Volley } from "../../rules/attack/volley.js";
import type { Survivors } from "../../rules/state/survivors.js";
import { sum } from "../../stats/sum.js";

/**
 * How many of a volley's attacks fall on each group, on average, given the chance of each number of attacks on each
 * target. Wasted ones fall on the last group.
 */
export function exposureOf(volley: Volley, volleys: Map<Survivors, number[]>): number[] {
  const { attack } = volley;
  const { living, models } = attack.target;
  const exposure = models.map(() => 0);
  const guard = (group: number): string =>
    JSON.stringify([attack.needs(group).wound, attack.needs(group).save, attack.losses(group).reduce((a, b) => a + b)]);
  const alike = new Set(living.map(guard)).size <= 1;
  const last = living.at(-1) ?? 0;
  const dice = new PathDice();
  for (const [target, chances] of volleys) {
    let beyond = sum(chances);
    const walk = volley.walkFrom(target);
    let route = walk.route(target, 0);
    for (let made = 0; made < chances.length - 1; made++) {
      beyond -= chances[made] ?? 0;
      if (alike) {
        exposure[last] += beyond;
        continue;
      }
      route.places.forEach((place, index) => {
        dice.begin(beyond * route.odds.chances[index]);
        do {
          const group = place.wounds === 0 ? last : attack.allocate(place, dice);
          exposure[group < 0 ? last : group] += dice.weight;
        } while (dice.next());
      });
      route = walk.extend(route);
    }
  }
  return exposure;
}
