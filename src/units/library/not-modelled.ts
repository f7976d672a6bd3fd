const COULD_MATTER: Record<string, string> = {
  "Attention Seeker": "Beasts of Nurgle may charge an enemy that has just charged nearby.",
  "Battle Focus": "May both Run and shoot in one phase.",
  "Brass Collar of Bloody Vengeance": 'Psykers within 12" suffer Perils on any double.',
  "Chapter Tactics": "A bonus that depends on the Chapter.",
  Contagion: "A wounded model passes a Toughness test or loses another wound.",
  Gloryseeker: "+D3 WS, Initiative and Attacks each round.",
  "The Doomstone": "Enemy characters in the fight may lose Leadership, and die at 0.",
  "The Portalglyph": "Opens a portal that may bring D6 Daemons each turn.",
  "Warp Mutation": "A slain character or monster may become a Chaos Spawn.",
  Warpdoom: "A slain character or monster explodes.",
  Witsteal: "A wounded model passes an Initiative test or loses another wound.",
  "Disruptive Song": 'Enemy psykers within 12" have -1 Leadership.',
  "Herald of Doom": "As Warlord, enemies take Fear tests at -1 Leadership.",
  "Immortal Commander": 'As Warlord, Daemons within 12" re-roll failed Instability tests.',
  "Instinctive Behaviour": "Away from synapse creatures, the brood may act by itself or turn on its own.",
  "Lord of Torment": "Gives D3 more warp charge after a turn in which an enemy failed a Morale check.",
  "Lord of Unreality": "As Warlord, re-rolls the Warp Storm table.",
  "Nurgling Infestation": "Heals a nearby base of Nurglings each turn.",
  "Purity of Spirit": "Casts Sanctic powers with no extra risk of Perils.",
  "Scrolls of Sorcery": "Casts one random power each turn, with no test.",
  "Slashing Attack": "Each Screamer scores D3 S4 hits on a unit that it turbo-boosts over.",
  "Spell Syphon": "Each power that the enemy casts gives a nearby friendly psyker a warp charge on a 6.",
  "Staff of Tomorrow": "Re-rolls any one die each turn.",
  "Supporting Fire": 'Fires Overwatch for friends within 6".',
  "The Eternal Dance": "Each turn, weakens or hurts a nearby enemy unit.",
  "The Oracular Dais": "One unit a turn arrives from reserve with no roll.",
  "The Tally of Pestilence": "Nearby Daemons of Nurgle grow stronger as their wounds add up.",
  "The Two Heads of Fate": "Chooses between two sets of psychic powers each turn.",
  "War Shout": "Enemies locked in combat with the model have -2 Leadership.",
  Wraithflight: "Moves through models and terrain freely.",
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
