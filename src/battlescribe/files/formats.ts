/** A BattleScribe file, zipped or not. The name is used in messages, and to name a roster that has no name. */
export interface BattleScribeFile {
  name: string;
  bytes: Uint8Array;
}

/** Each sort of file, by the name of its XML root. */
export const FORMATS = {
  roster: { noun: "roster", endings: ".ros or .rosz" },
  catalogue: { noun: "catalogue", endings: ".cat or .catz" },
  gameSystem: { noun: "game system", endings: ".gst or .gstz" },
} as const;

export type Format = keyof typeof FORMATS;

export const FILE_LIMITS = {
  /** Of a file, and of what an archive unpacks to. */
  bytes: 32_000_000,
  /** Catalogue and game system files read together. */
  files: 200,
  /** Of XML elements. */
  nesting: 100,
} as const;
