/** The words that players type. Letter case, plurals, "of" and "the" never matter. */

const table = (rows: Record<string, string>): [string, string[]][] =>
  Object.entries(rows).map(([name, typed]) => [name, typed.split(", ")]);

/** Short forms that stand for some words of a name, so that they combine: `Tz DP`. */
export const SHORT_FORMS = table({
  Daemon: "demon, deamon",
  Daemonic: "demonic, deamonic",
  Daemonette: "demonette, deamonette, nette, ette",
  Tzeentch: "tz, tze, tzee, tzeench, tzeetch, tzentch, tzeentchian",
  Khorne: "kh, khornate, korne",
  Nurgle: "nurg, nurgl",
  Slaanesh: "sl, slaan, slanesh, slaaneshi, slannesh, slaneesh",
  "Daemon Prince": "dp",
  Bloodthirster: "bt, thirster",
  "Soul Grinder": "sg, soulgrinder",
  "Wrath of Khorne": "wok",
  "Insensate Rage": "ir",
  "Unfettered Fury": "uf",
  Armour: "armor, armoured, armored",
  Reward: "gift, rew",
  Greater: "gtr, grtr",
  Exalted: "exalt, exhalted, ex",
  Locus: "loci",
  Sergeant: "sgt, sarge, serg",
  Veteran: "vet",
  Tactical: "tac",
  Terminator: "termie, termy, termi",
  Centurion: "cent",
  Dreadnought: "dread, dred, dreadnaught",
  Librarian: "libby, lib",
  "Twin-linked": "tl",
  Defence: "defense",
});

/** Whole names, of units and of upgrades. */
export const NICKNAMES = table({
  "Lord of Change": "LoC, Big Bird, Chicken",
  "Kairos Fateweaver": "Fatey, Fatie, KFW, Kairos Fateweaver Oracle of Tzeentch, Fate Weaver",
  "Keeper of Secrets": "KoS, Kipper",
  "Great Unclean One": "GUO, Unclean One",
  "Bloodthirster of Insensate Rage": "BoIR, D Bloodthirster, Dthirster",
  "Bloodthirster of Unfettered Fury": "BoUF",
  "Be'lakor": "Bela, Belkor",
  Skarbrand: "Skarbrand the Exiled One",
  "Herald of Tzeentch": "HoT, Tzerald, Tzherald",
  "Herald of Khorne": "HoK, Kherald",
  "Herald of Nurgle": "HoN",
  "Herald of Slaanesh": "HoS",
  "Pink Horrors": "PH, Pinkies",
  "Brimstone Horrors": "Brims, Pair of Brimstone Horrors",
  Bloodletters: "Letters, BL",
  Plaguebearers: "PB, Plaguies, Bearers",
  "Flesh Hounds": "Dogs, Khorne Dogs, Puppies, Doggies",
  Nurglings: "Lings, Nurgling Swarms",
  "Plague Drones": "Rot Flies",
  "Skull Cannon": "Khannon",
  ...Object.fromEntries(
    ["Khorne", "Tzeentch", "Nurgle", "Slaanesh"].flatMap((god) => [
      [`Soul Grinder of ${god}`, "Soul Grinder of Chaos, Chaos Soul Grinder"],
      [`Daemon Prince of ${god}`, "Daemon Prince of Chaos, Chaos Daemon Prince"],
    ]),
  ),
  "Tactical Squad": "Marines, Tactical Marine Squad, Space Marine Tactical Squad",
  "Terminator Assault Squad": "Terminators, TH SS Terminators",
  Windriders: "Jetbikes",
  Wraithknight: "WK",
  "Mastery Level 1": "Psyker",
  "Lesser Reward": "LR, LG, Lesser, Minor Reward",
  "Greater Reward": "GR, GG, Greater, Major Reward",
  "Exalted Reward": "ER, EG, Exalted",
  "Greater Etherblade": "GEB",
  "Grimoire of True Names": "Grim, Grimoire, GoTN, Book, Good Book, Grimore",
  "The Portalglyph": "Portal, Glyph",
  "The Impossible Robe": "Robes",
  "A'rgath": "A'rgath the King of Blades",
  "Daemonic Flight": "Wings, Winged, Flying, Flight, Fly",
  "Warp-forged Armour": "Armour, WFA, Warp Armour, Armour Save, 3+, 3+ Armour, 3+ Save",
  Juggernaut: "Jugger, Jugg, Jug, Juggy",
  "Disc of Tzeentch": "Disk, Disk of Tzeentch",
  "Palanquin of Nurgle": "Palaquin",
  "Exalted Locus of Conjuration": "LoC, ELoC, Conj",
  "Greater Locus of Fecundity": "FNP Locus, Feel No Pain Locus",
  "Greater Locus of Fury": "Rage Locus",
  "Exalted Locus of Wrath": "Hatred Locus",
  "Icon of Chaos": "Icon Bearer, Standard, Standard Bearer, Banner, Chaos Icon",
  "Instrument of Chaos": "Musician, Instr, Inst, Instrument Bearer",
  "Power Fist": "PF",
  "Power Klaw": "PK",
  "Thunder Hammer": "TH",
  "Storm Shield": "SS",
  "Melta Bombs": "MB",
  "Multi-melta": "MM",
  "Heavy Bolter": "HB",
  Boltgun: "Bolter",
});

/** What a name that fits several means, unless the points say otherwise. */
export const USUAL = ["Pink Horrors", "Terminator Squad"];

export const HEADINGS = {
  slot: table({
    HQ: "HQ, Headquarters, H.Q.",
    Troops: "Troop, TR, T",
    Elites: "Elite, EL, E",
    "Fast Attack": "Fast, FA, F",
    "Heavy Support": "Heavy, HS, H, Hvy",
    "Lord of War": "LoW",
    "Dedicated Transport": "Transport, DT",
  }),
  detachment: table({
    "Combined Arms Detachment": "CAD, Combined Arms",
    "Allied Detachment": "Allies, Allied",
    "Daemonic Incursion": "Incursion, Daemon Incursion, Daemonic Incursion Detachment, CD Daemonic Incursion",
    Unbound: "Unbound Army",
  }),
};

const words = (text: string): string[] => text.split(", ");

/** Words that are no part of any name, by what they do. */
export const KEYWORDS = {
  role: words("Core, Auxiliary, Aux, Command"),
  separate: words("Formation Detachment, Separate Formation"),
  /** A heading that changes nothing. */
  grouping: words(
    "Daemonic Heralds, Heralds of Chaos, Formation, Detachment, Primary, Primary Detachment, Fortification, " +
      "Secondary Detachment, Main Force, No Force Org Slot, No FOC, Other, Characters, Chaos Daemons, Codex, Faction, Warp Storm Table",
  ),
  /** The models under such a heading are not in the army. */
  aside: words("Summoning, Summons, Summoned, Summoning Pool, Summon Pool, Sideboard, Spares, Spare Models"),
  building: words(
    "Aegis Defence Line, Aegis, ADL, Void Shield Generator, VSG, Imperial Bastion, Bastion, Imperial Bunker, " +
      "Skyshield Landing Pad, Skyshield, Firestorm Redoubt, Fortress of Redemption, Promethium Relay Pipes",
  ),
  total: words("Total, Subtotal, Grand Total, Sum, Total Roster Cost, Army Total, Points Total"),
  warlord: words("Warlord, WL, General"),
  same: words("Same as above, Same as before, Same again, Same, As above, Ditto, Identical, Another, Again, Copy"),
  command: words("Full Command, FC"),
  not: words("No, Without, Not"),
  /** A unit that is named after one of these is another of the list. */
  joins: words("Joins, Joining, Joined, Attached, Leads, Leading, Led By, Go, Goes, In, Inside"),
  with: words("With, W, On, Riding, Mounted, Has, Including, Incl, Inc, Upgraded, Armed, Equipped"),
  and: words("And, Plus, Then, Also"),
  filler: words(
    "A, An, Each, Ea, Apiece, Both, All, Unit, Squad, Pack, Brood, Mob, Model, Base, Man, Upgrade, Option, Wargear, Selections, " +
      "Points, Pts, Cost, Base Cost, Size, Qty, Quantity, Name, Naked, Bare, Barebones, Stock, Vanilla, None, Free, " +
      "Mark, Marked, Daemon, Extra, Additional, X, At, Choice, Loadout, Gear, Save, Reserve, Deep Striking, Outflanking, Painted, Proxy, ObSec",
  ),
  /** What follows one of these may not be in the army. */
  unsure: words("or, either, if, maybe, perhaps, possibly, probably, might, could, should, would, instead"),
  /** Sentences have these, and names do not. */
  chat: words(
    "I, I'm, I've, I'll, I'd, me, my, we, our, you, your, he, he's, him, his, she, her, it, it's, they, them, their, " +
      "this, that, these, those, here, there, is, are, was, be, been, will, can, may, must, have, " +
      "had, do, don't, to, for, from, as, but, so, because, when, what, how, why, who, which, any, some, just, " +
      "very, really, run, running, take, taking, took, got, gave, give, bring, brought, use, using, " +
      "list, army, thanks, thank, cheers, hi, hey, hello, please, thoughts, comments, edit, note, sent, posted, luck, welcome, advice, oh, ok, lol",
  ),
};

/** Free wargear and headings of rules that printouts list, and that the library has no need to name. */
export const PRINTED = words(
  "Psyker, Greater Magic Weapons, Magic Weapons, Hellforged Artefacts, Warlord Trait, Tzeentch Psyker Powers, Frag Grenades, " +
    "Krak Grenades, Frag and Krak Grenades, Power Armour, Close Combat Weapon, CCW, Invulnerable Save, Character, " +
    "Searchlight, Smoke Launchers, Magic Made Manifest, Daemonic Gifts, Special Rules, Unit Type, Unique",
);
