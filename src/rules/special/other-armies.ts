import { rollFor } from "../attack/die.js";
import { passesTest } from "../leadership.js";
import { aura, condition } from "./conditions.js";
import type { Hazard, SpecialRule } from "./rule.js";
import { onTheTable } from "./rule.js";
import { Flyer, Skimmer } from "./vehicles.js";

/** The rules of the armies that Daemons meet. */

export const ChapterTactics = onTheTable(
  "Chapter Tactics",
  "Those of the Ultramarines: once a game each, a turn of re-rolls to hit in shooting, in both, and in melee. For another Chapter, list its rules and take this one away.",
  {
    policy:
      "Space Marines are Ultramarines, and use the Devastator, Tactical and Assault Doctrines in turns 1, 2 and 3.",
  },
);

export const DecimatorProtocols: SpecialRule = {
  name: "Decimator Protocols",
  summary: "The model fires two weapons.",
  policy: "With Decimator Protocols a model fires the two weapons that do most harm.",
  actsIn: ["firing"],
  firesWeapons: 2,
};

export const Repair = onTheTable("Repair", "An Immobilised vehicle may give up its shooting to be mended on a 6.", {
  policy: "A vehicle with Repair always tries it.",
});

export const StrafingRun: SpecialRule = {
  name: "Strafing Run",
  summary: "+1 BS against anything but Flyers and Skimmers.",
  actsIn: ["firing"],
  inShooting: true,
  attack({ hit }, { melee, snapShot, target }) {
    if (melee || snapShot || hit.needs <= 2 || target.has(Flyer) || target.has(Skimmer)) return;
    hit.needs--;
    hit.why.push("Strafing Run gives +1 BS");
  },
};

export const BattleFocus = onTheTable("Battle Focus", "The unit can both shoot and Run.", {
  policy: "A unit with Battle Focus shoots and then Runs, unless it means to charge.",
});

export const WarShout: SpecialRule = {
  name: "War Shout",
  summary: "Enemies in its fight have -2 Leadership.",
  ...aura("War Shout", 0, "enemies", { bonus: { ld: -2 } }),
};

const DAZZLED = condition("Has struck a scattershield");
const BLINDED = condition("Blinded", { bonus: { ws: -9, bs: -9 }, until: "phaseEnds" });

export const Scattershield: SpecialRule = {
  name: "Scattershield",
  summary: "A 5+ invulnerable save. After it saves, nearby enemies pass an Initiative test or are WS and BS 1.",
  policy: "A Scattershield is taken to save in every round, so its enemies test in each round after their first.",
  actsIn: ["fighting", "under-fire", "deep-strike"],
  atLeast: { inv: "5+" },
  roundStarts({ foes, dice }) {
    for (const foe of foes) {
      const { initiative } = foe.stats;
      if (foe.bears(DAZZLED) && initiative > 0) {
        dice.log?.say(1, `${foe.name}: the Scattershield, an Initiative test at I${initiative},`);
        if (!passesTest(initiative, dice)) foe.gain(BLINDED);
      }
      foe.gain(DAZZLED);
    }
  },
};

export const Technomancer: SpecialRule = {
  name: "Technomancer",
  summary: "The unit has +1 to Reanimation Protocols, up to 4+.",
  policy: "Technomancer helps only models with Reanimation Protocols.",
  actsIn: ["fighting", "under-fire", "deep-strike"],
  wholeUnit: true,
  defence(defence) {
    // Rules apply in alphabetical order, so Reanimation Protocols has been seen.
    if (defence.reanimates) defence.reanimates--;
  },
};

export const Wraithflight: SpecialRule = {
  name: "Wraithflight",
  summary: "The unit moves over terrain and models, neither of which hinders a Beast here.",
  actsIn: [],
};

export const Waaagh = onTheTable(
  "Waaagh!",
  "Once a game, after turn 1, units with 'Ere We Go! can Run and then charge.",
  { policy: 'A Warboss calls his Waaagh! in the first turn that a mob that means to assault has an enemy within 18".' },
);

export const SupportingFire = onTheTable("Supporting Fire", 'The unit fires Overwatch for a friend within 6".');

const NOVA_SHIELD = condition("Nova Shield", { atLeast: { inv: "3+" }, to: ({ has }) => has(NovaReactor) });
const NOVA_CHARGED = condition("Nova-charged");
const REACTOR_BURN: Hazard = { ignores: ["armour", "invulnerable"], allocation: "inOrder" };
const HAS_FOUGHT = condition("Has fought since its turn began");
const REACTOR_ROLL = rollFor("Nova Reactor roll", { needs: 3, reroll: "none" });

export const NovaReactor: SpecialRule = {
  name: "Nova Reactor",
  summary: "As its turn starts, a 3+ gives it a 3+ invulnerable save or charges its gun, and less wounds it.",
  policy:
    "A Nova Reactor is used each turn, but not on a last wound or by the target of a shooting scenario. It charges a gun that can be, except in combat, and otherwise the shield.",
  actsIn: ["fighting", "firing"],
  roundStarts({ bearers }) {
    for (const unit of bearers) unit.gain(HAS_FOUGHT);
  },
  at: {
    ownTurnStarts(unit, dice) {
      const [{ woundsLeft, ranged }] = unit.living();
      const shoots = !unit.bears(HAS_FOUGHT) && ranged.some(({ rules }) => rules.includes(NovaCharge.name));
      for (const rule of [HAS_FOUGHT, NOVA_CHARGED, NOVA_SHIELD]) unit.lose(rule);
      if (woundsLeft === 1) return;
      dice.log?.say(1, `${unit.name}:`);
      const works = dice.roll(REACTOR_ROLL) !== 0;
      dice.log?.add(works ? ` its ${shoots ? "gun" : "shield"} is charged.` : " it takes a wound.");
      if (works) unit.gain(shoots ? NOVA_CHARGED : NOVA_SHIELD);
      else unit.suffer(REACTOR_BURN, 1, dice);
    },
  },
};

export const NovaCharge: SpecialRule = {
  name: "Nova-charge",
  summary: "The weapon fires only while a Nova Reactor has charged it.",
  actsIn: ["firing"],
  onWeapon: "ranged",
  firesOnlyWhile: NOVA_CHARGED,
};

export const SynapseCreature: SpecialRule = {
  name: "Synapse Creature",
  summary: 'Friendly units within 12" are Fearless, and free of Instinctive Behaviour.',
  aliases: ["Synapse"],
  ...aura("Synapse Creature", 12, "friends", { rules: ["Fearless"] }),
  rules: ["Fearless"],
};

export const InstinctiveBehaviour = onTheTable(
  "Instinctive Behaviour",
  "Out of synapse range, a failed Leadership test and then 1 to 3 on a D6 makes a brood with guns fall back, and any other strike itself and do nothing else.",
  { policy: "Instinctive Behaviour is tested only on a side that lists a Synapse Creature." },
);

export const SmokeLaunchers = onTheTable(
  "Smoke Launchers",
  "Once a game, in place of shooting, the vehicle has a 5+ cover save in the enemy's next turn.",
  {
    policy:
      'A vehicle uses its Smoke Launchers the first time that it is Shaken or has moved more than 6", with an enemy within 24".',
  },
);
