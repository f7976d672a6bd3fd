/** The rules that a detachment or a formation gives to each of its units. */

import { passesLeadership } from "../leadership.js";
import { condition } from "./conditions.js";
import * as loci from "./loci.js";
import { type Aura, grantReroll, type SpecialRule } from "./rule.js";

const ON_THE_TABLE = { actsIn: ["manoeuvring"] } as const;

export const TheWarpUnleashed: SpecialRule = {
  name: "The Warp Unleashed",
  summary: "Daemonic Incursion. The unit re-rolls failed Instability tests.",
  actsIn: ["fighting", "instability"],
  rerollsInstability: true,
};

export const UnearthlyPower: SpecialRule = {
  name: "Unearthly Power",
  summary: "Daemonic Incursion. Its side may add or subtract 1 on the Warp Storm table.",
  policy:
    "Unearthly Power moves the Warp Storm towards a summoning or a surge, then a god's strike, and away from 2 to 4.",
  ...ON_THE_TABLE,
};

export const DaemonicCorruption: SpecialRule = {
  name: "Daemonic Corruption",
  summary:
    "Daemonic Incursion. An objective that it controls as its turn ends stays its side's, until the enemy controls it.",
  ...ON_THE_TABLE,
};

/** A Herald's locus reaches the other units of its formation. */
function harbinger(god: string, spread: SpecialRule[], more: Partial<SpecialRule> = {}): SpecialRule {
  const auras = spread.map((locus): [SpecialRule, Aura] => {
    const { name, rules, attack, strength } = locus;
    const swift = locus === loci.LocusOfSwiftness && { bonus: { i: 5 }, reorders: true };
    const given = condition(`${name} nearby`, { rules, attack, strength, ...swift, to: ({ has }) => has(rule) });
    return [locus, { range: 12, on: "friends", othersOnly: true, condition: given }];
  });
  const rule: SpecialRule = {
    name: `Harbinger of ${god}`,
    summary: `Its Herald's locus also works for the units of its formation within 12".`,
    auraBy: (has) => auras.find(([locus]) => has(locus))?.[1],
    ...ON_THE_TABLE,
    ...more,
  };
  return rule;
}

export const HarbingerOfKhorne = harbinger("Khorne", [loci.LocusOfWrath, loci.LocusOfFury, loci.LocusOfAbjuration]);
export const HarbingerOfNurgle = harbinger("Nurgle", [
  loci.LocusOfContagion,
  loci.LocusOfFecundity,
  loci.LocusOfVirulence,
]);
export const HarbingerOfSlaanesh = harbinger("Slaanesh", [
  loci.LocusOfBeguilement,
  loci.LocusOfSwiftness,
  loci.LocusOfGrace,
]);
export const HarbingerOfTzeentch = harbinger("Tzeentch", [loci.LocusOfConjuration], {
  policy:
    "Harbinger of Tzeentch spreads the Locus of Conjuration. Those of Change and Transmogrification stay in the Herald's unit.",
});

export const EscalatingBloodlust: SpecialRule = {
  name: "Escalating Bloodlust",
  summary: 'Murderhorde. +1 Attack within 6" of another unit that has this rule.',
  ...ON_THE_TABLE,
  aura: {
    range: 6,
    on: "friends",
    othersOnly: true,
    condition: condition("Bloodlust", { bonus: { a: 1 }, to: ({ has }) => has(EscalatingBloodlust) }),
  },
};

export const DistractingSwarmOfFlies: SpecialRule = {
  name: "Distracting Swarm of Flies",
  summary: "Tallyband. No Overwatch can be fired at the unit.",
  ...ON_THE_TABLE,
};

const NAUSEOUS = condition("Nauseous", { bonus: { s: -1, t: -1 }, until: "phaseEnds" });

export const EnfeeblingNausea: SpecialRule = {
  name: "Enfeebling Nausea",
  summary:
    "Tallyband. An enemy unit that was already locked with it passes a Leadership test, or has -1 Strength and Toughness for the round.",
  actsIn: ["fighting"],
  roundStarts({ lockedFoes, dice }) {
    for (const foe of lockedFoes) {
      dice.log?.say(1, `${foe.name}: Enfeebling Nausea, a Leadership test,`);
      if (!passesLeadership(foe.stats.leadership, dice)) foe.gain(NAUSEOUS);
    }
  },
};

const BEGUILED = condition("Beguiled by chimes", { bonus: { ws: -1, i: -1 }, until: "phaseEnds" });

export const BeguilingChimes: SpecialRule = {
  name: "Beguiling Chimes",
  summary: "Flayertroupe. Enemies in the fight have -1 WS and Initiative.",
  actsIn: ["fighting"],
  reorders: true,
  roundStarts({ foes }) {
    for (const foe of foes) foe.gain(BEGUILED);
  },
};

export const StormOfDaemonicFire: SpecialRule = {
  name: "Storm of Daemonic Fire",
  summary: "Warpflame Host. +1 Strength for its shots and witchfires.",
  actsIn: ["firing"],
  inShooting: true,
  strength: ({ melee }) => (melee ? 0 : 1),
};

export const CorrosiveSlime: SpecialRule = {
  name: "Corrosive Slime",
  summary: "Rotswarm. Its Hammer of Wrath is Poisoned (4+).",
  actsIn: ["fighting"],
  rules: ["Hammer of Wrath"],
  impact(impact) {
    impact.rules = [...(impact.rules ?? []), "Poisoned (4+)"];
  },
};

export const EagerForTheSlaughter: SpecialRule = {
  name: "Eager for the Slaughter",
  summary: 'Grand Cavalcade. The unit Runs, or moves Flat Out, 6" further.',
  ...ON_THE_TABLE,
};

export const CombinedMight: SpecialRule = {
  name: "Combined Might",
  summary:
    "Infernal Tetrad. With two such Princes on the table they re-roll 1s to hit; with three they also have +1 Strength, and with four +1 Toughness.",
  policy: "Combined Might counts the Princes as each turn, and each Shooting phase, begins.",
  ...ON_THE_TABLE,
};

export const WarpConduits: SpecialRule = {
  name: "Warp Conduits",
  summary: "Heralds Anarchic. Each such model adds one more die to its side's warp charge.",
  ...ON_THE_TABLE,
};

export const SeekersOfArcaneLore: SpecialRule = {
  name: "Seekers of Arcane Lore",
  summary: "Lorestealer Host. Re-rolls 1s to hit and to wound against a unit with a psyker.",
  policy: "Seekers of Arcane Lore works only against a unit with a psyker.",
  actsIn: ["fighting", "firing"],
  inShooting: true,
  attack({ hit, wound }, { target }) {
    for (const die of target.hasPsyker ? [hit, wound] : [])
      grantReroll(die, "ones", "Seekers of Arcane Lore re-rolls 1s");
  },
};
