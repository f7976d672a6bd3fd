import * as inForce from "../../special/powers.js";
import { afflicting, type Discipline, firing, lasting, prized, witchfire } from "../power.js";

const storm = (cost: number, marker: string): ReturnType<typeof firing> =>
  firing("Eldritch Storm", cost, [24, 3, 3, 1, marker, "Fleshbane", "Haywire", "Pinning"]);

export const RunesOfFate: Discipline = {
  name: "Runes of Fate",
  primaris: lasting(inForce.Guide, { cost: 1, on: "unit", range: 24, shares: { shooting: 0.4 } }),
  table: [
    witchfire(
      "Executioner",
      1,
      [24, "user", 0, 3, "Fleshbane"],
      { shape: "focussed", neverMisses: true },
      "Spare hits pass to other models, in place of the further hits that each death brings.",
    ),
    prized(lasting(inForce.Doom, { cost: 2, on: "unit", range: 24, shares: { defence: 0.35 } })),
    lasting(inForce.WillOfAsuryan, {
      cost: 2,
      on: "area",
      range: 12,
      shares: ({ fearless, unstable }) => ({ defence: fearless || unstable ? 0 : 0.1 }),
    }),
    prized(
      lasting(inForce.Fortune, {
        cost: 2,
        on: "unit",
        range: 24,
        shares: ({ armour }) => ({ defence: armour <= 3 ? 0.55 : 0.35 }),
      }),
    ),
    afflicting(
      "Mind War",
      'A focussed witchfire of 24". A model takes a wound for each point by which the psyker beats it on D6 plus Leadership. It keeps its WS and BS.',
      { cost: 2, range: 24, shape: "focussed", affliction: { by: "contest", byMargin: true } },
    ),
    prized({
      name: "Eldritch Storm",
      summary:
        'A witchfire: 24", S3, AP3, Fleshbane, Haywire, Pinning. It is a Large Blast at cost 3, and an Apocalyptic Blast at 4.',
      uses: [storm(3, "Large Blast"), storm(4, "Apocalyptic Blast")],
    }),
  ],
};
