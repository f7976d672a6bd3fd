const COULD_MATTER: Record<string, string> = {
  "Brass Collar of Bloody Vengeance": 'Psykers within 12" suffer Perils on any double.',
  "The Portalglyph": "Opens a portal that may bring D6 Daemons each turn.",
  "Disruptive Song": 'Enemy psykers within 12" have -1 Leadership.',
  Ghosthelm: "Spends a warp charge to cancel a wound from Perils of the Warp.",
  "Psychic Hood": "Denies the Witch for nearby units.",
  "Runes of the Farseer": "Re-rolls one Psychic test or Deny the Witch roll a phase.",
  "Shadow in the Warp": 'Enemy psykers within 12" have -3 Leadership.',
  "The Endless Grimoire": "A Warlord that rolls only on the Change table knows all of it.",
  "Warp Contradiction": "Turns over the dice of one Psychic test a turn.",
  "Lord of Torment": "Gives D3 more warp charge after a turn in which an enemy failed a Morale check.",
  "Purity of Spirit": "Casts Sanctic powers with no extra risk of Perils.",
  "Scrolls of Sorcery": "Casts one random power each turn, with no test.",
  "Spell Syphon": "Each power that the enemy casts gives a nearby friendly psyker a warp charge on a 6.",
  "Staff of Tomorrow": "Re-rolls any one die each turn.",
  "The Two Heads of Fate": "Chooses between two sets of psychic powers each turn.",
};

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
