// What a side would gain by giving one unit another order than its default. The tests and sensible-play.mjs share this.

const ORDERS = ["assault", "shoot", "hold"];
const DAEMONS = [
  ...["14 Bloodletters", "15 Daemonettes", "14 Plaguebearers", "16 Pink Horrors", "9 Flesh Hounds", "10 Seekers"],
  ...["6 Screamers", "6 Flamers", "3 Plague Drones", "Lord of Change", "Great Unclean One", "Soul Grinder of Nurgle"],
];
const ENEMIES = [
  ...[
    "10 Tactical Squad",
    "10 Assault Squad",
    "5 Terminator Squad",
    "7 Grey Knights",
    "24 Ork Boyz",
    "10 Genestealers",
  ],
  ...["12 Necron Warriors", "12 Fire Warriors", "6 Windriders", "30 Conscripts", "Dreadnought", "Riptide"],
];

/** The same duels for the same count, between 18" and 36" apart. */
export function duels(count) {
  let state = 1;
  const below = (limit) => {
    state = (state * 48_271) % 2_147_483_647;
    return state % limit;
  };
  const placed = (names, y) => {
    const [, models, unit] = /^(?:(\d+) )?(.*)$/.exec(names[below(names.length)]);
    return [{ unit, ...(models && { models: Number(models) }), at: [36, y] }];
  };
  return Array.from({ length: count }, () => ({
    kind: "engagement",
    attacker: placed(DAEMONS, 6),
    defender: placed(ENEMIES, 24 + below(19)),
    first: below(2) ? "attacker" : "defender",
  }));
}

/**
 * For each unit and each other order under which it fights, the gain as a share of its cost, with its standard error.
 * An order fights if the unit does a quarter of the harm that it does by default.
 */
export async function regretsIn({ analyze }, scenario, trials) {
  const usual = await analyze(scenario, { trials });
  const regrets = [];
  for (const [side, sign, offset] of [
    ["attacker", 1, 0],
    ["defender", -1, scenario.attacker.length],
  ]) {
    for (const [index, unit] of scenario[side].entries()) {
      for (const orders of ORDERS.filter((other) => other !== unit.orders)) {
        const changed = { ...scenario, [side]: scenario[side].with(index, { ...unit, orders }) };
        const other = await analyze(changed, { trials });
        const [dealt, usuallyDealt] = [other, usual].map(({ byTurn }) => byTurn.units[offset + index].dealt);
        if (dealt <= usuallyDealt / 4) continue;
        const [one, base] = [other.metrics.pointsTraded, usual.metrics.pointsTraded];
        regrets.push({
          label: `${unit.name}: ${orders} in place of ${unit.orders}`,
          gain: (sign * (one.mean - base.mean)) / unit.points,
          error: Math.sqrt((one.sd ** 2 + base.sd ** 2) / trials) / unit.points,
        });
      }
    }
  }
  return regrets;
}
