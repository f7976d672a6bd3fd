const COULD_MATTER: Record<string, string> = {};

/** The user places and sizes every unit. */
const HARMLESS: Record<string, string> = {
  "Combat Squads": "May deploy as two units of five.",
  "Combined Squad": "May merge with other squads before the game.",
};

export interface NotModelled {
  name: string;
  /** Our own paraphrase. */
  summary: string;
  /** Whether it could change a result. Only those that could are listed under a unit's `unmodelled`. */
  matters: boolean;
}

/** The library's real rules that are not modelled. */
export const NOT_MODELLED: readonly NotModelled[] = Object.entries({ ...COULD_MATTER, ...HARMLESS }).map(
  ([name, summary]) => ({ name, summary, matters: name in COULD_MATTER }),
);
