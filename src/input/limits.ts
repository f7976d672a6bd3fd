/** The most that a scenario may ask for. Anything beyond is refused before work starts. */
export const LIMITS = {
  fileBytes: 1_000_000,
  nesting: 20,
  textLength: 2_000,
  /** Of rules, weapons, upgrades and other lists that have no limit of their own. */
  listItems: 200,
  /** Uses of one YAML anchor, counting those inside other aliases. */
  aliases: 1_000,
  /** Reading stops after this many problems. */
  problems: 100,
  /** Of a typed army list. A printout with every rule in full has about 1,500 lines. */
  listLines: 10_000,
  listLineLength: 5_000,
  listUnits: 100,
  unitsPerSide: 24,
  /** In an engagement. */
  deployedPerSide: 30,
  groupsPerUnit: 30,
  /** For one model. */
  rewards: 8,
  powers: 20,
  /** In a pregame. */
  wanted: 10,
  vehiclesPerUnit: 12,
  weaponsPerVehicle: 20,
  modelsPerUnit: 1_000,
  modelsPerSide: 2_000,
  /** These three bound the memory and time of a trial, which the limits on single units and models do not. */
  groupsPerSide: 200,
  woundsPerSide: 5_000,
  attacksPerSide: 10_000,
  /** Of one model. */
  wounds: 20,
  hullPoints: 30,
  attacks: 30,
  shots: 50,
  /** Models under one Blast or Template. */
  covered: 30,
  points: 100_000,
  /** Also of volleys. */
  rounds: 100,
  turns: 20,
  powerCost: 10,
  /** Spent on one psychic test, or on denying it. */
  psychicDice: 60,
  trials: 1e12,
  tableInches: 1_000,
  placedModels: 2_000,
  terrainPieces: 200,
  workers: 256,
} as const;
