import { rollFor } from "../attack/die.js";
import type { RangedWeapon } from "../unit.js";
import { condition } from "./conditions.js";
import type { RewardTier, SpecialRule } from "./rule.js";
import { sixToHitOf } from "./rule.js";

/** The three tables of Daemonic Rewards. A table's entries are the records of its tier. */

function reward(tier: RewardTier, name: string, summary: string, record: Partial<SpecialRule>): SpecialRule {
  return { name, summary: `${tier} Reward. ${summary}`, reward: tier, actsIn: [], ...record };
}

function gun(tier: RewardTier, name: string, weapon: Omit<RangedWeapon, "name">): SpecialRule {
  const { range, s, ap, type, rules } = weapon;
  const summary = `A gun: ${range}", S${s} AP${ap}, ${[type, ...rules].join(", ")}.`;
  return reward(tier, name, summary, { actsIn: ["firing"], ranged: [{ name, ...weapon }] });
}

export const BurningBlood = reward(
  "Lesser",
  "Burning Blood",
  "Each wound that it loses in melee deals its attackers D3 S4 AP5 hits.",
  {
    actsIn: ["fighting"],
    reprisal: { hits: "D3", s: 4, ap: 5 },
  },
);

export const CleavingStrike = reward("Lesser", "Cleaving Strike", "Its 6s to hit in melee are at double Strength.", {
  actsIn: ["fighting"],
  attack(attack) {
    sixToHitOf(attack).changes.push({ name: "Cleaving Strike", doubles: true });
    attack.hit.why.push("Cleaving Strike doubles Strength on a 6");
  },
});

export const CorrosiveBreath = gun("Lesser", "Corrosive Breath", {
  range: 8,
  s: 5,
  ap: 5,
  type: "Assault 1",
  rules: ["Template", "Armourbane"],
});

export const SpellBreaker = reward("Lesser", "Spell Breaker", "It has Adamantium Will.", {
  rules: ["Adamantium Will"],
});

export const WarpBreath = gun("Lesser", "Warp Breath", {
  range: 18,
  s: 8,
  ap: 4,
  type: "Assault 1",
  rules: ["Soul Blaze"],
});

export const WarpStrider = reward("Lesser", "Warp Strider", "Its unit has +1 to reserve rolls.", {
  actsIn: ["deep-strike", "manoeuvring"],
});

export const Corpulescence = reward("Greater", "Corpulescence", "+1 Wound, and It Will Not Die.", {
  actsIn: ["fighting", "under-fire", "instability"],
  bonus: { w: 1 },
  rules: ["It Will Not Die"],
});

export const DaemonicResilience = reward(
  "Greater",
  "Daemonic Resilience",
  "It has Feel No Pain (4+). A Soul Grinder's rule of this name instead ignores Shaken and Stunned on a 2+.",
  {
    aliases: ["Daemonic Resilence"],
    rules: ["Feel No Pain (4+)"],
  },
);

export const DarkBlessing = reward("Greater", "Dark Blessing", "It re-rolls failed invulnerable saves.", {
  actsIn: ["fighting", "under-fire", "deep-strike"],
  defence(defence) {
    defence.rerollsInvulnerable = "Dark Blessing";
  },
});

export const HellfireGaze = gun("Greater", "Hellfire Gaze", {
  range: 18,
  s: 8,
  ap: 1,
  type: "Assault 1",
  rules: ["Lance"],
});

export const TouchOfUncreation = reward(
  "Greater",
  "Touch of Uncreation",
  "Its melee attacks have Armourbane and Fleshbane.",
  {
    rules: ["Armourbane", "Fleshbane"],
  },
);

export const UnbreakableHide = reward("Greater", "Unbreakable Hide", "It has a 3+ armour save.", {
  actsIn: ["fighting", "under-fire", "deep-strike"],
  atLeast: { sv: "3+" },
});

export const DoublyBlessed = reward("Exalted", "Doubly Blessed", "It rolls another Exalted Reward, and a Lesser one.", {
  rollsAgain: ["Exalted", "Lesser"],
});

export const Riftbringer = reward(
  "Exalted",
  "Riftbringer",
  "After a round in which it takes a wound from an enemy, 9 or more on 2D6, +1 for every three such wounds, summons 2D6+3 Daemons.",
  { actsIn: ["manoeuvring"] },
);

const FED = condition("Has fed on a soul", { until: "phaseEnds" });
const FEEDING_ROLL = rollFor("Souleater roll", { needs: 2, reroll: "none" });

export const Souleater: SpecialRule = reward(
  "Exalted",
  "Souleater",
  "After a round in which it takes a wound from an enemy, it gains a Wound on a 2+, up to 10.",
  {
    actsIn: ["fighting"],
    growsTo: 10,
    afterBlows: ({ striker }) => striker.gain(FED),
    at: {
      phaseEnds(unit, dice) {
        const eater = unit.bears(FED) && unit.living().find(({ has }) => has(Souleater));
        if (!eater) return;
        dice.log?.say(1, `${eater.name}:`);
        const feeds = dice.roll(FEEDING_ROLL) !== 0;
        dice.log?.add(feeds ? " it gains a Wound." : " no change.");
        if (feeds && eater.isHurt) eater.regainWound();
        else if (feeds && eater.count === 1 && eater.profile.w < (Souleater.growsTo as number)) eater.grow();
      },
    },
  },
);

export const UnholyFrenzy = reward("Exalted", "Unholy Frenzy", "It has Rage and Rampage.", {
  rules: ["Rage", "Rampage"],
});

export const WarpTether = reward(
  "Exalted",
  "Warp Tether",
  "The first time that it is slain, it comes back in its next turn with one wound.",
  {
    actsIn: ["manoeuvring"],
    policy: "A model with Warp Tether rejoins its unit, or Deep Strikes behind where that fell.",
  },
);

export const WindOfChaos = gun("Exalted", "Wind of Chaos", {
  range: 24,
  s: "2D6",
  ap: 4,
  type: "Assault 1",
  rules: ["Blast", "Flux"],
});
