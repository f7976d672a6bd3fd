import { capitalised, spaced } from "./text.js";

/** An event or a metric, by its name in a results file. */
export interface NamedResult {
  name: string;
  type: "event" | "metric";
}

const PHRASES: Record<string, string> = {
  attackerWins: "the attacker's chance to win",
  defenderWins: "the defender's chance to win",
  bothDestroyed: "the chance that both sides are destroyed",
  undecided: "the chance of an undecided fight",
  banished: "the chance of Banishment",
  realityBlinks: "the chance that Reality Blinks",
  wipedOut: "the chance of a wipe-out",
  passed: "the chance to pass",
  failed: "the chance to fail",
  mishap: "the chance of a mishap",
  landed: "the chance to land",
  neverArrived: "the chance of never arriving",
  intact: "the chance to arrive intact",
  canAssault: "the chance to assault at once",
  charged: "the chance to make the charge",
  manifested: "the chance to manifest",
  attackerFled: "the chance that the attacker flees",
  defenderFled: "the chance that the defender flees",
  explodes: "the chance that a vehicle Explodes",
  immobilised: "the chance that a vehicle is left Immobilised",
  grounded: "the chance of being Grounded",
  attackerChampionSlain: "the chance that the attacker's champion is slain",
  defenderChampionSlain: "the chance that the defender's champion is slain",
  hullPointsLost: "Hull Points lost",
  misplaced: "the chance of being misplaced",
  destroyed: "the chance of being destroyed on arrival",
  denied: "the chance of being denied",
  all: "the chance to have all that is wanted",
  any: "the chance to have any of what is wanted",
  wantedHad: "wanted powers and rewards had",
  perils: "the chance of Perils of the Warp",
  chargedByTurn: "the chance to have made a charge by turn",
  onTableByTurn: "the chance to be on the table by turn",
  summonedByTurn: "the chance to be summoned by turn",
  attackerPointsLost: "the attacker's points lost",
  defenderPointsLost: "the defender's points lost",
  draw: "the chance of a draw",
  attackerVictoryPoints: "the attacker's Victory Points",
  defenderVictoryPoints: "the defender's Victory Points",
  attackerObjectives: "the objectives that the attacker holds",
  defenderObjectives: "the objectives that the defender holds",
  attackerKillPoints: "the attacker's kill points",
  defenderKillPoints: "the defender's kill points",
  turns: "turns played",
  rounds: "rounds fought",
  models: "models left",
  wounds: "wounds dealt",
  attackerModels: "the attacker's models left",
  defenderModels: "the defender's models left",
  attackerWarpCharge: "the attacker's warp charge",
  defenderWarpCharge: "the defender's warp charge",
  attackerUnitsConjured: "the attacker's units conjured",
  defenderUnitsConjured: "the defender's units conjured",
  attackerPerils: "the attacker's Perils of the Warp",
  defenderPerils: "the defender's Perils of the Warp",
  instabilityWounds: "Instability wounds",
  blueHorrorsCreated: "Blue Horrors created",
  brimstoneHorrorsCreated: "Brimstone Horrors created",
};

/** `the chance of a mishap`, `points traded`. */
export function phraseOf({ name, type }: NamedResult): string {
  const [stem, turn] = name.split(/(\d+)$/);
  if (Object.hasOwn(PHRASES, stem)) return turn ? `${PHRASES[stem]} ${turn}` : PHRASES[stem];
  return type === "event" ? `the chance of "${spaced(name)}"` : spaced(name);
}

/** For a column or an axis. */
export const headingOf = (result: NamedResult): string => capitalised(phraseOf(result).replace(/^the /, ""));
