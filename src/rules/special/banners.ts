import { D3 } from "../attack/amount.js";
import { BANNER_SPENT, condition, graded } from "./conditions.js";
import { DaemonOfSlaanesh } from "./daemons.js";
import type { Bearer, RoundScene, SpecialRule } from "./rule.js";

/** A banner that works for one round of combat in a game. */
function raisedOnce(name: string, effect: string, raise: (unit: Bearer, scene: RoundScene) => void): SpecialRule {
  return {
    name,
    summary: `For one round of combat a game, ${effect}.`,
    policy: `A ${name} is used in its unit's first round of combat.`,
    rules: ["Icon of Chaos"],
    actsIn: ["fighting"],
    roundStarts(scene) {
      for (const unit of scene.bearers) {
        if (unit.bears(BANNER_SPENT)) continue;
        scene.dice.log?.say(1, `${unit.name}: raises the ${name}.`);
        unit.gain(BANNER_SPENT);
        raise(unit, scene);
      }
    },
  };
}

const PLAGUE_BANNER_RAISED = condition("Plague Banner raised", { rules: ["Poisoned (2+)"], until: "phaseEnds" });

export const PlagueBanner = raisedOnce("Plague Banner", "the unit's melee attacks are Poisoned (2+)", (unit) =>
  unit.gain(PLAGUE_BANNER_RAISED),
);

const ENRAPTURED = graded("Rapturous Standard", 3, (loss) => ({
  bonus: { ws: -loss },
  to: ({ has }) => !has(DaemonOfSlaanesh),
  until: "phaseEnds",
}));

export const RapturousStandard = raisedOnce(
  "Rapturous Standard",
  "enemies in the fight lose D3 WS, unless they are Daemons of Slaanesh",
  (_, { foes, dice }) => {
    const loss = dice.roll(D3);
    dice.log?.add(` its enemies have -${loss} WS.`);
    for (const foe of foes) foe.gain(ENRAPTURED[loss - 1]);
  },
);

export const BannerOfBlood: SpecialRule = {
  name: "Banner of Blood",
  summary: 'Once a game, the unit charges 6 + D6".',
  policy: "A Banner of Blood is used on the unit's first charge that could fail.",
  actsIn: ["charging"],
  rules: ["Icon of Chaos"],
};

export const BlastedStandard: SpecialRule = {
  name: "Blasted Standard",
  summary: "Once a game, a unit that is hit by the bearers' shooting or witchfire takes 2D6 more S4 AP- hits.",
  policy: "A Blasted Standard is used on its unit's first volley, which is taken to score a hit.",
  actsIn: ["firing"],
  rules: ["Icon of Chaos"],
};

export const IconOfFire: SpecialRule = {
  name: "Icon of Fire",
  summary: "The unit's melee attacks have Soul Blaze.",
  actsIn: [],
  wholeUnit: true,
  rules: ["Icon of Chaos", "Soul Blaze"],
};

export const ArcaneIcon: SpecialRule = {
  name: "Arcane Icon",
  summary: "The unit has Adamantium Will.",
  actsIn: [],
  rules: ["Icon of Chaos", "Adamantium Will"],
};

export const InstrumentOfChaos: SpecialRule = {
  name: "Instrument of Chaos",
  summary:
    "When the unit passes its reserve roll, one more Daemon unit that has not yet rolled arrives too. On the table, it re-rolls one die of its god's Warp Storm strike.",
  aliases: ["Instrument"],
  actsIn: ["manoeuvring"],
};
