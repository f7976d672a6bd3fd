import { D3, D6 } from "../attack/amount.js";
import { AUTOMATIC } from "../attack/die.js";
import { cached } from "../cached.js";
import { condition, graded, raise, testToughness } from "./conditions.js";
import type { Hazard, Rule, SpecialRule } from "./rule.js";
import { sixToHitOf } from "./rule.js";
import { Vehicle } from "./vehicles.js";

/** The rules of the weapons that Daemons take as rewards and artefacts. */

function ofWeapons(name: string, summary: string, record: Partial<SpecialRule>): SpecialRule {
  return { name, summary, actsIn: ["fighting"], onWeapon: "melee", ...record };
}

function woundsAgain(name: string, test: "toughness" | "initiative"): SpecialRule {
  return ofWeapons(
    name,
    `A model that loses a wound to it passes a test of its ${test} or takes another, with no armour save.`,
    {
      attack(attack) {
        attack.woundsAgain = { name, test };
      },
    },
  );
}

export const Contagion = woundsAgain("Contagion", "toughness");
export const Witsteal = woundsAgain("Witsteal", "initiative");

const WARPDOOM: Hazard = { s: 5 };

export const Warpdoom = ofWeapons(
  "Warpdoom",
  'A character or Monstrous Creature that it slays explodes, for D6 S5 hits on each unit within D6".',
  {
    policy: "Warpdoom's explosion reaches every unit in the fight, and no other.",
    afterBlows({ leadersSlain, friends, foes, dice }) {
      for (let left = leadersSlain; left > 0; left--) {
        for (const unit of [...friends, ...foes]) {
          dice.log?.say(2, `${unit.name}: hits from Warpdoom,`);
          unit.suffer(WARPDOOM, dice.roll(D6), dice);
        }
      }
    },
  },
);

export const WarpMutation = ofWeapons(
  "Warp Mutation",
  "On a 2+, a character or Monstrous Creature that it slays becomes a Chaos Spawn of its bearer's side.",
  {
    actsIn: ["manoeuvring"],
  },
);

const GLORY = graded("Glory", 3, (by) => ({
  bonus: { ws: by, i: by, a: by },
  to: ({ has }) => has(Gloryseeker),
  until: "phaseEnds",
}));

export const Gloryseeker: SpecialRule = ofWeapons(
  "Gloryseeker",
  "Each round of combat, a D3 is added to WS, Initiative and Attacks.",
  {
    reorders: true,
    roundStarts({ bearers, dice }) {
      for (const unit of bearers) {
        dice.log?.say(1, `${unit.name}: Gloryseeker,`);
        raise(unit, GLORY, dice.roll(D3));
      }
    },
  },
);

export const BladeKing = ofWeapons("Blade King", "Hits on 2+ in a challenge.", {
  policy: "Blade King counts only in a challenge.",
  attack({ hit }, { inChallenge }) {
    if (!inChallenge || hit.needs <= 2) return;
    hit.needs = 2;
    hit.why.push("Blade King hits on 2+");
  },
});

const GORE: Hazard = { s: 3, ap: 4 };

export const SearingGore = ofWeapons("Searing Gore", "Each model that it slays deals its own unit D3 S3 AP4 hits.", {
  afterBlows({ target, slain, dice }) {
    if (slain === 0) return;
    dice.log?.say(2, `${target.name}: hits from Searing Gore,`);
    target.suffer(GORE, D3.total(slain, dice), dice);
  },
});

export const SundererOfTime = ofWeapons(
  "Sunderer of Time",
  "A model that loses a wound to it is removed, and comes back on a 4+ as each of its turns starts.",
  {
    policy: "A model that Sunderer of Time removes can come back only in an engagement, where it rejoins its unit.",
    attack(attack) {
      attack.removes = true;
      attack.wound.why.push("Sunderer of Time removes a wounded model");
    },
  },
);

export const Anathema = ofWeapons("Anathema", "Its 6s to hit are Strength D.", {
  attack(attack) {
    sixToHitOf(attack).changes.push({ name: "Anathema", rules: ["Destroyer"] });
    attack.hit.why.push("Anathema is Strength D on a 6");
  },
});

export const HyperInfection = ofWeapons("Hyper-infection", "Its hits wound with no roll.", {
  attack(attack) {
    attack.wound = { needs: AUTOMATIC, reroll: "none", why: ["Hyper-infection wounds automatically"] };
  },
});

export const MassContagion = ofWeapons(
  "Mass Contagion",
  "For each model that it slays, the unit passes a Toughness test or takes a wound, with no armour save.",
  {
    afterBlows({ target, slain, dice }) {
      for (let left = slain; left > 0; left--) testToughness(target, "Mass Contagion", dice);
    },
  },
);

export const BladeBlitz = ofWeapons("Blade Blitz", "+2 Attacks.", { bonus: { a: 2 } });

export const Soulgreed = ofWeapons("Soulgreed", "Its bearer regains a wound for each model that it slays.", {
  afterBlows({ striker, group, slain, dice }) {
    for (let left = slain; left > 0; left--) {
      const bearer = striker.living().find((model) => model.group === group && model.isHurt);
      if (!bearer) return;
      dice.log?.say(2, `${bearer.name}: regains a wound by Soulgreed.`);
      bearer.regainWound();
    }
  },
});

const agonies = new Map<number, Rule>();

export const Agonising = ofWeapons(
  "Agonising",
  "Re-rolls failed wounds, and a model that it wounds makes no attacks in that round.",
  {
    policy: "Agonising stops the attacks of a character or a lone model, and not of one model among many alike.",
    rules: ["Shred"],
    afterBlows({ target, hurt }) {
      for (const { group } of target.living().filter((model) => model.count === 1 && (hurt >> model.group) & 1)) {
        const record: Partial<SpecialRule> = {
          profile: { a: 0 },
          to: (model) => model.group === group,
          until: "phaseEnds",
        };
        target.gain(cached(agonies, group, () => condition(`Agony of group ${group}`, record)));
      }
    },
  },
);

export const Incorporeal = ofWeapons("Incorporeal", "Its AP is its victim's Initiative, or AP1 against a vehicle.", {
  attack(attack, { target }) {
    attack.apIsInitiative = true;
    if (target.has(Vehicle)) attack.ap = 1;
  },
});
