import { JINKING, zoomsOrSwoops } from "./airborne.js";
import type { Has, SpecialRule } from "./rule.js";
import { grantReroll } from "./rule.js";
import { Fast, Flyer, Skimmer } from "./vehicles.js";

/** Other armies' aids to shooting. */

export const MultiTracker: SpecialRule = {
  name: "Multi-tracker",
  summary: "The model fires one more weapon.",
  policy: "With a Multi-tracker a model fires the weapons that do most harm.",
  actsIn: ["firing"],
};

export const AttachedDrone: SpecialRule = {
  name: "Attached Drone",
  summary: "The weapon is that of a vehicle's Drone, and fires at BS 2.",
  policy: "A vehicle's Drones stay attached to it.",
  actsIn: ["firing"],
  onWeapon: "ranged",
  bs: () => 2,
};

export const Gitfinda: SpecialRule = {
  name: "Gitfinda",
  summary: "The model is BS 3 if it has not moved.",
  actsIn: ["firing"],
  inShooting: true,
  bs: (bs, isStill) => (isStill ? Math.max(bs, 3) : bs),
};

export const SymbioticTargeting: SpecialRule = {
  name: "Symbiotic Targeting",
  summary: "+1 BS if the model has not moved, and does not mean to charge.",
  actsIn: ["firing"],
  inShooting: true,
  bs: (bs, isStill) => bs + Number(isStill),
};

export const Interceptor: SpecialRule = {
  name: "Interceptor",
  summary:
    "The weapon, or each weapon of the model, may fire at a unit that has just come from reserve, and then misses its next turn.",
  policy: "An Interceptor weapon fires at the nearest arrival that it can aim at, but not Snap Shots.",
  aliases: ["Early Warning Override"],
  actsIn: ["manoeuvring"],
  onWeapon: "any",
};

export const VelocityTracker: SpecialRule = {
  name: "Velocity Tracker",
  summary: "The model has Skyfire whenever that helps.",
  actsIn: ["firing"],
};

export const HelicalTargetingArray: SpecialRule = {
  name: "Helical Targeting Array",
  summary: "While the model stands still it has Skyfire whenever that helps, and Interceptor.",
  policy: "A Helical Targeting Array intercepts only for a unit whose orders are to hold.",
  actsIn: ["firing"],
};

function homesOn(name: string, quarry: string, test: (has: Has) => boolean): SpecialRule {
  return {
    name,
    summary: `Re-rolls misses against ${quarry}.`,
    actsIn: ["firing"],
    onWeapon: "ranged",
    attack({ hit }, { melee, target }) {
      if (!melee && test(target.has)) grantReroll(hit, "failures", `${name} re-rolls misses`);
    },
  };
}

export const HeatSeeker = homesOn(
  "Heat Seeker",
  "Flyers and Fast Skimmers",
  (has) => has(Flyer) || (has(Skimmer) && has(Fast)),
);

export const Seeking = homesOn("Seeking", "anything that Zooms or Swoops", zoomsOrSwoops);

export const AutoTargeting: SpecialRule = {
  name: "Auto-targeting",
  summary: "Allows no save for Jinking.",
  policy: "A unit that Jinks has no cover save of any kind against Auto-targeting.",
  aliases: ["Hydra Auto-targeting System", "Rapid Tracking"],
  actsIn: ["firing"],
  onWeapon: "any",
  inShooting: true,
  attack(attack, { target }) {
    attack.ignoresCover ||= target.has(JINKING.special);
  },
};

export const DivertPower: SpecialRule = {
  name: "Divert Power",
  summary: "The weapon fires only if its model has not moved.",
  actsIn: ["manoeuvring"],
  onWeapon: "ranged",
};

export const Markerlight: SpecialRule = {
  name: "Markerlight",
  summary: "The weapon does no harm. Each hit leaves a counter, which another Tau unit can spend for +1 BS.",
  policy:
    "A unit of which half or more have markerlights fires them in place of its guns, if another Tau unit can use them. Counters raise BS as far as 5, and are spent on nothing else.",
  aliases: ["Target Acquired"],
  actsIn: ["firing"],
  onWeapon: "ranged",
};

export const NetworkedMarkerlight: SpecialRule = {
  name: "Networked Markerlight",
  summary: "The unit fires its markerlights before its other weapons, and may spend their counters itself.",
  policy: "A Networked Markerlight always fires.",
  actsIn: ["firing"],
};
