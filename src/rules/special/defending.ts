import { rollFor } from "../attack/die.js";
import type { SpecialRule } from "./rule.js";

export const FeelNoPain: SpecialRule = {
  name: "Feel No Pain",
  summary: "Cancels an unsaved wound on its roll (5+ if bare), but not Instant Death.",
  aliases: ["FNP"],
  actsIn: ["fighting", "under-fire", "instability", "deep-strike"],
  takes: "roll",
  defaultRoll: 5,
  defence(defence, rule) {
    defence.feelNoPain = Math.min(defence.feelNoPain, rule.roll);
  },
};

export const EternalWarrior: SpecialRule = {
  name: "Eternal Warrior",
  summary: "Instant Death takes only one wound.",
  actsIn: ["fighting", "under-fire"],
  defence(defence) {
    defence.eternalWarrior = true;
  },
};

export const Shrouded: SpecialRule = {
  name: "Shrouded",
  summary: "Cover save 2 better, so 5+ in the open.",
  actsIn: ["under-fire"],
  defence: ({ coverBonuses }) => coverBonuses.push(["Shrouded", 2]),
  wholeUnit: true,
};

export const Stealth: SpecialRule = {
  name: "Stealth",
  summary: "Cover save 1 better, so 6+ in the open.",
  actsIn: ["under-fire"],
  defence: ({ coverBonuses }) => coverBonuses.push(["Stealth", 1]),
  wholeUnit: true,
};

export const ReanimationProtocols: SpecialRule = {
  name: "Reanimation Protocols",
  summary:
    "Cancels an unsaved wound on its roll (5+ if bare, and 4+ at best), or one worse against Instant Death. It does not add to Feel No Pain.",
  aliases: ["Reanimation Protocol"],
  actsIn: ["fighting", "under-fire", "deep-strike"],
  takes: "roll",
  defaultRoll: 5,
  defence(defence, rule) {
    defence.reanimates = Math.min(defence.reanimates ?? rule.roll, rule.roll);
  },
};

const REGAIN_ROLL = rollFor("It Will Not Die roll", { needs: 5, reroll: "none" });

export const ItWillNotDie: SpecialRule = {
  name: "It Will Not Die",
  summary: "As each of its own turns ends, a wounded model regains a wound on a 5+.",
  aliases: ["IWND"],
  actsIn: ["fighting", "under-fire"],
  at: {
    ownTurnEnds(unit, dice) {
      for (const model of unit
        .living()
        .filter(({ has, isHurt, isDamaged }) => has(ItWillNotDie) && (isHurt || isDamaged))) {
        dice.log?.say(1, `${model.name}:`);
        const regains = dice.roll(REGAIN_ROLL) !== 0;
        dice.log?.add(regains ? " it regains a wound." : " no change.");
        if (regains && model.isHurt) model.regainWound();
        else if (regains) model.regainHullPoint();
      }
    },
  },
};

export const Swarms: SpecialRule = {
  name: "Swarms",
  summary:
    "An unsaved Blast or Template wound counts twice, unless it is Instant Death. Terrain does not slow the unit.",
  aliases: ["Swarm"],
  actsIn: ["under-fire", "charging"],
  defence(defence) {
    defence.swarm = true;
  },
};

function lookedOutFor(name: string, needs: number): SpecialRule {
  return {
    name,
    summary: `Look Out, Sir: when the model is next to die, each wound passes to a model that is no character on a ${needs}+.`,
    actsIn: ["fighting", "under-fire"],
    defence(defence) {
      defence.lookOutSir = Math.min(defence.lookOutSir, needs);
    },
  };
}

export const LookOutSir = lookedOutFor("Look Out Sir", 4);
export const IndependentCharacter = lookedOutFor("Independent Character", 2);

export const Jink: SpecialRule = {
  name: "Jink",
  summary: "The model may take a 4+ cover save until its next turn, in which it fires only Snap Shots.",
  actsIn: ["under-fire"],
};
