import type { RewardTier } from "../../rules/special/rule.js";
import { DAEMONS, type EntryData, OPPONENTS, UPGRADES, type UpgradeData } from "./data.js";

/** An upgrade as one unit can take it. */
export interface LibraryUpgrade extends UpgradeData {
  name: string;
  /** For each model that takes it. */
  points: number;
  /** Named without a `count`, it goes to every model that may take it. */
  perModel: boolean;
  /** The highest `count`, at the unit's largest size. It is 1 for an upgrade that the unit takes as a whole. */
  most: number;
  /** The upgrades that the unit cannot have as well. */
  excludes: string[];
}

export interface LibraryEntry extends Omit<EntryData, "upgrades"> {
  /** False for an opponent. */
  daemon: boolean;
  upgrades: LibraryUpgrade[];
}

/** Whether the user chooses how many models take it. */
export function isCounted({ taken }: UpgradeData): boolean {
  return taken === "some" || taken === "each";
}

const areRivals = (one: UpgradeData, other: UpgradeData): boolean =>
  (one.slot !== undefined && one.slot === other.slot) || !!(one.artefact && other.artefact);

const REWARD_POINTS: Record<RewardTier, number> = { Lesser: 10, Greater: 20, Exalted: 30 };

/** The costs of the rewards that an entry can afford. */
function rewardsOf({ rewardBudget = 0, faction }: EntryData): [string, number][] {
  return Object.entries(UPGRADES).flatMap(([name, { tier, god = faction }]): [string, number][] =>
    tier && god === faction && REWARD_POINTS[tier] <= rewardBudget ? [[name, REWARD_POINTS[tier]]] : [],
  );
}

function entryOf(data: EntryData, daemon: boolean): LibraryEntry {
  const offered = [...Object.entries(data.upgrades ?? {}), ...rewardsOf(data)].map(([name, cost]) =>
    typeof cost === "number" ? { ...UPGRADES[name], name, points: cost } : { ...cost, name },
  );
  const champion = offered.find(({ leads }) => leads)?.name;
  const upgrades = offered.map((upgrade): LibraryUpgrade => {
    const rivals = offered.filter((other) => other !== upgrade && areRivals(upgrade, other));
    const takers = data.maxModels - (data.leader && upgrade.by !== "anyone" ? 1 : 0);
    const rolls = upgrade.rolled ? Math.floor((data.rewardBudget ?? 0) / upgrade.points) : 1;
    return {
      ...upgrade,
      ...(upgrade.tier && champion && { requires: champion }),
      perModel: upgrade.taken === "all" || upgrade.taken === "each",
      most: isCounted(upgrade) ? takers : rolls,
      excludes: isCounted(upgrade) ? [] : rivals.map(({ name }) => name),
    };
  });
  return { ...data, daemon, upgrades };
}

export const LIBRARY: readonly LibraryEntry[] = [
  ...DAEMONS.map((data) => entryOf(data, true)),
  ...OPPONENTS.map((data) => entryOf(data, false)),
];

/** `10 to 20`, or `1`. */
export function sizesOf({ minModels, maxModels }: Pick<EntryData, "minModels" | "maxModels">): string {
  return minModels === maxModels ? `${minModels}` : `${minModels} to ${maxModels}`;
}
