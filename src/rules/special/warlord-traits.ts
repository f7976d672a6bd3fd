import { D6 } from "../attack/amount.js";
import { passesLeadership } from "../leadership.js";
import { ANY_RANGE, aura, condition, testToughness } from "./conditions.js";
import { DaemonOfKhorne, DaemonOfSlaanesh, DaemonOfTzeentch } from "./daemons.js";
import type { Hazard, SpecialRule, TraitTable } from "./rule.js";
import { grantReroll, TRAIT_TABLES } from "./rule.js";
import { Vehicle } from "./vehicles.js";

/** The five tables of Warlord Traits for Daemons. A table's entries are the records that name it. */

export const Warlord: SpecialRule = {
  name: "Warlord",
  summary: 'The model leads its army. Set "warlord" on it to give it a Warlord Trait too.',
  actsIn: ["manoeuvring"],
};

function table(reward: TraitTable) {
  return (name: string, summary: string, record: Partial<SpecialRule>): SpecialRule => ({
    name,
    summary: `${reward}. ${summary}`,
    reward,
    actsIn: [],
    ...record,
  });
}

const [ofAny, ofKhorne, ofNurgle, ofSlaanesh, ofTzeentch] = TRAIT_TABLES.map(table);

const only = (god: SpecialRule): Pick<SpecialRule, "to"> => ({ to: ({ has }) => has(god) });
const ON_THE_TABLE = { actsIn: ["manoeuvring"] } as const;
const STRUCK = ["fighting", "under-fire"] as const;

export const DeathIncarnate = ofAny("Death Incarnate", "Its melee attacks cause Instant Death.", {
  rules: ["Instant Death"],
});

export const DestroyerOfMortals = ofAny("Destroyer of Mortals", "Its unit has Hatred.", {
  rules: ["Hatred"],
  wholeUnit: true,
});

export const HeraldOfDoom = ofAny(
  "Herald of Doom",
  "Every enemy unit takes Fear tests at -1.",
  aura("Herald of Doom", ANY_RANGE, "enemies", { fearPenalty: 1 }),
);

export const ImmortalCommander = ofAny(
  "Immortal Commander",
  'Friendly units within 12" re-roll failed Instability tests.',
  {
    ...aura("Immortal Commander", 12, "friends", { rerollsInstability: true }),
    actsIn: ["fighting", "instability"],
    rerollsInstability: true,
  },
);

export const LordOfUnreality = ofAny("Lord of Unreality", "Its side may re-roll the Warp Storm table.", {
  ...ON_THE_TABLE,
  policy: "Lord of Unreality re-rolls a Warp Storm of 2 to 4.",
});

export const WarpBeacon = ofAny(
  "Warp Beacon",
  'Friendly Daemons that Deep Strike within 6" of it do not scatter.',
  ON_THE_TABLE,
);

export const AspectOfDeath = ofKhorne(
  "Aspect of Death",
  "An enemy that fails a Fear test against it loses a wound, with no save, for each point that it failed by.",
  {
    actsIn: ["fighting"],
    policy: "Aspect of Death counts against any failed Fear test in its bearer's fight.",
  },
);

export const GloryOfBattle = ofKhorne("Glory of Battle", "It has Rampage.", { rules: ["Rampage"] });

export const ObliviousToPain = ofKhorne(
  "Oblivious to Pain",
  'It has Feel No Pain, and friendly Daemons of Khorne within 8" have Feel No Pain (6+).',
  {
    ...aura("Oblivious to Pain", 8, "friends", { rules: ["Feel No Pain (6+)"], ...only(DaemonOfKhorne) }),
    actsIn: STRUCK,
    rules: ["Feel No Pain"],
  },
);

export const ImmensePower = ofKhorne("Immense Power", "+1 Strength.", { actsIn: ["fighting"], bonus: { s: 1 } });

export const DevastatingBlow = ofKhorne("Devastating Blow", "It may swap all its attacks for one at Strength D, AP2.", {
  actsIn: ["fighting"],
  policy: "A model makes a Devastating Blow where that does more harm on average.",
  swap: { s: 10, ap: 2, rules: ["Destroyer"] },
});

export const RageIncarnate = ofKhorne(
  "Rage Incarnate",
  'Friendly Daemons of Khorne within 8" have Rage.',
  aura("Rage Incarnate", 8, "friends", { rules: ["Rage"], ...only(DaemonOfKhorne) }),
);

export const BlessedWithCorpulence = ofNurgle("Blessed with Corpulence", "+1 Wound.", {
  actsIn: [...STRUCK, "instability"],
  bonus: { w: 1 },
});

export const AcidicIchor = ofNurgle(
  "Acidic Ichor",
  "Each wound that it loses in melee deals its attackers an S1 AP2 Poisoned (4+) hit.",
  {
    actsIn: ["fighting"],
    reprisal: { hits: 1, s: 1, ap: 2, rules: ["Poisoned (4+)"] },
  },
);

export const PlagueflyHive = ofNurgle("Plaguefly Hive", 'Enemies within 7" fire only Snap Shots at its unit.', {
  actsIn: ["under-fire"],
  policy: "Plaguefly Hive goes by the range between the two units.",
  snapShotsWithin: 7,
});

const INFECTED = condition("Infected", {
  until: "phaseEnds",
  at: {
    phaseEnds(unit, dice) {
      if (unit.living().some(({ isHurt }) => isHurt)) testToughness(unit, "Virulent Touch", dice);
    },
  },
});

export const VirulentTouch = ofNurgle(
  "Virulent Touch",
  "A model that it wounds in melee passes a Toughness test as the phase ends, or takes a wound with no armour save.",
  {
    actsIn: ["fighting"],
    inflicts: INFECTED,
  },
);

export const ImpenetrableHide = ofNurgle("Impenetrable Hide", "It has Feel No Pain, or +1 to the one that it has.", {
  actsIn: [...STRUCK, "instability", "deep-strike"],
  defence(defence) {
    // Rules apply in alphabetical order, so Feel No Pain has been seen.
    defence.feelNoPain = defence.feelNoPain > 6 ? 5 : Math.max(2, defence.feelNoPain - 1);
  },
});

const ROT: Hazard = { s: 1, rules: ["Poisoned (5+)"], ignores: ["armour"] };

// A psychic power has the trait's own name, as a reward has that of Warp Tether.
export const MiasmaTrait = ofNurgle(
  "Miasma of Pestilence Trait",
  'An enemy unit within 7" that loses a wound in a phase takes D6 Poisoned (5+) hits as it ends, with no armour save.',
  aura("Miasma of Pestilence Trait", 7, "enemies", {
    at: {
      phaseEnds(unit, dice) {
        if (!unit.isWoundedThisPhase) return;
        dice.log?.say(1, `${unit.name}: hits from the Warlord's miasma,`);
        unit.suffer(ROT, dice.roll(D6), dice);
      },
    },
  }),
);

export const CelerityOfSlaanesh = ofSlaanesh("Celerity of Slaanesh", "Its unit can Run and then charge.", {
  ...ON_THE_TABLE,
  runsAndCharges: true,
});

export const QuicksilverDuellist = ofSlaanesh("Quicksilver Duellist", "It re-rolls misses in a challenge.", {
  actsIn: ["fighting"],
  policy: "Quicksilver Duellist counts only in a challenge.",
  attack({ hit }, { inChallenge }) {
    if (inChallenge) grantReroll(hit, "failures", "Quicksilver Duellist re-rolls misses");
  },
});

export const Murderdance = ofSlaanesh(
  "The Murderdance",
  "Every friendly Daemon of Slaanesh re-rolls 1s to hit in melee.",
  aura("The Murderdance", ANY_RANGE, "friends", {
    ...only(DaemonOfSlaanesh),
    attack: ({ hit }) => grantReroll(hit, "ones", "The Murderdance re-rolls 1s"),
  }),
);

export const FatalCaress = ofSlaanesh("Fatal Caress", "Its 6s to wound in melee cause Instant Death.", {
  rules: ["Decapitating Blow"],
});

export const SavageHedonist = ofSlaanesh("Savage Hedonist", "+1 Attack.", { actsIn: ["fighting"], bonus: { a: 1 } });

const BEWITCHED = condition("Bewitched", { bonus: { ws: -5 }, until: "phaseEnds" });

export const BewitchingAura = ofSlaanesh(
  "Bewitching Aura",
  "Each round, enemy units in its fight pass a Leadership test or have -5 WS.",
  {
    actsIn: ["fighting"],
    roundStarts({ foes, dice }) {
      for (const foe of foes.filter(({ stats }) => !stats.has(Vehicle))) {
        dice.log?.say(1, `${foe.name}: Bewitching Aura, a test at Leadership ${foe.stats.leadership},`);
        if (!passesLeadership(foe.stats.leadership, dice)) foe.gain(BEWITCHED);
      }
    },
  },
);

export const BornOfSorcery = ofTzeentch("Born of Sorcery", "It harnesses warp charge on 3+.", ON_THE_TABLE);

export const IncorporealForm = ofTzeentch("Incorporeal Form", "Attacks on its unit are made at -1 WS and BS.", {
  actsIn: STRUCK,
  policy: "Incorporeal Form does not change a Snap Shot.",
  hinders: { ws: 1, bs: 1 },
});

export const WarpTetherTrait = ofTzeentch(
  "Warp Tether Trait",
  'Friendly Daemons of Tzeentch within 9" have +1 to their invulnerable save.',
  {
    ...aura("Warp Tether Trait", 9, "friends", { bonus: { inv: 1 }, ...only(DaemonOfTzeentch) }),
    actsIn: STRUCK,
  },
);

export const LorekeeperOfTzeentch = ofTzeentch(
  "Lorekeeper of Tzeentch",
  "+1 Mastery Level. A model that is no psyker adds a warp charge to its side, but casts nothing.",
  {
    ...ON_THE_TABLE,
    masteryLevels: 1,
  },
);

export const TyrantOfTheWarp = ofTzeentch(
  "Tyrant of the Warp",
  "It ignores its first Perils of the Warp in each Psychic phase.",
  ON_THE_TABLE,
);

export const Daemonspark = ofTzeentch(
  "Daemonspark",
  'The melee attacks of friendly Daemons of Tzeentch within 9" have Soul Blaze.',
  aura("Daemonspark", 9, "friends", { rules: ["Soul Blaze"], ...only(DaemonOfTzeentch) }),
);
