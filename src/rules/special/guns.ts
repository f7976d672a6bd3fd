import { againstArmour, grantReroll, type Marker, rend, type SpecialRule, sixToHitOf, woundOn } from "./rule.js";
import { GargantuanCreature } from "./vehicles.js";

/** A rule that only a shot is changed by. */
function ofGuns(
  name: string,
  summary: string,
  attack?: SpecialRule["attack"],
  more?: Partial<SpecialRule>,
): SpecialRule {
  const onShots: SpecialRule["attack"] = (profile, context, rule, has) => {
    if (!context.melee) attack?.(profile, context, rule, has);
  };
  return { name, summary, actsIn: ["firing"], onWeapon: "ranged", attack: onShots, ...more };
}

function blast(name: string, marker: Marker, radius: number): SpecialRule {
  const summary = `Hits the stated number of models if the marker scatters, less BS, no more than its radius of ${radius}". No Snap Shots.`;
  return ofGuns(name, summary, (attack) => {
    attack.marker = marker;
  });
}

export const Blast = blast("Blast", "blast", 1.5);
export const LargeBlast = blast("Large Blast", "largeBlast", 2.5);
export const MassiveBlast = blast("Massive Blast", "massiveBlast", 3.5);
export const ApocalypticBlast = blast("Apocalyptic Blast", "apocalypticBlast", 5);

export const Template: SpecialRule = ofGuns(
  "Template",
  "Hits the stated number of models with no roll and no cover save. In Overwatch it scores D3 hits.",
  (attack, _context, _rule, has) => {
    attack.marker = has(Hellstorm) ? "hellstorm" : "template";
    attack.ignoresCover = true;
  },
);

export const Hellstorm = ofGuns(
  "Hellstorm",
  'A Template of twice the length, which covers twice as many models. Give the weapon a range of 16".',
  undefined,
  { rules: ["Template"] },
);

export const Torrent = ofGuns(
  "Torrent",
  'A Template that starts up to 12" away. Give the weapon a range of 20".',
  undefined,
  {
    rules: ["Template"],
    actsIn: [],
  },
);

export const Barrage = ofGuns("Barrage", "Strikes a vehicle on its side armour.", (attack) =>
  againstArmour(attack, "Barrage", { facing: "side" }),
);

export const PrimaryWeapon = ofGuns(
  "Primary Weapon",
  "Rolls one more D6 against armour, and sets the lowest aside.",
  (attack) => againstArmour(attack, "Primary Weapon", { ordnance: true }),
);

export const GetsHot = ofGuns(
  "Gets Hot",
  "A 1 to hit, after any re-roll, wounds the firer, who has its armour or invulnerable save. A Blast or Template rolls a D6 for this first.",
  (attack) => {
    attack.getsHot = true;
  },
);

export const OneUseOnly = ofGuns(
  "One Use Only",
  "The weapon fires only the first time that its unit shoots.",
  undefined,
  {
    aliases: ["One Use", "One Shot", "One Shot Only"],
  },
);

export const Gauss = ofGuns(
  "Gauss",
  "A 6 to wound always wounds, and a 6 against armour at least glances.",
  (attack) => {
    woundOn(attack, 6, "Gauss");
    againstArmour(attack, "Gauss", { glancesOnSix: true });
  },
  {
    aliases: ["Gauss Weapon"],
  },
);

export const GravAmp: SpecialRule = {
  name: "Grav-amp",
  summary: "The model's Graviton weapons re-roll failures to wound, or to harm a vehicle.",
  policy: "A Grav-amp helps only Graviton weapons.",
  actsIn: ["firing"],
  inShooting: true,
};

export const Graviton = ofGuns(
  "Graviton",
  "Wounds on the target's armour save, or on a 6 if it has none. Against a vehicle, a 6 takes a Hull Point and Immobilises.",
  (attack, { target }, _rule, has) => {
    attack.wound.needs = Math.min(6, target.armour);
    attack.wound.why = ["Graviton wounds on the armour save"];
    againstArmour(attack, "Graviton", { table: "Graviton", rerollsTable: has(GravAmp) });
    if (has(GravAmp)) grantReroll(attack.wound, "failures", "Grav-amp re-rolls failures");
  },
);

export const Sniper = ofGuns(
  "Sniper",
  "Wounds on 4+, and a 6 to wound is AP2. It is Strength 4 against armour.",
  (attack, { target }) => {
    againstArmour(attack, "Sniper", { strength: 4 });
    attack.wound.needs = target.has(GargantuanCreature) ? 6 : 4;
    attack.wound.why = [`Sniper wounds on ${attack.wound.needs}+, at AP2 on a 6`];
    attack.rending = true;
  },
  { policy: "Snipers do not use Precision Shots to pick out models." },
);

export const Tesla = ofGuns(
  "Tesla",
  "A 6 to hit scores two more hits, except with Snap Shots.",
  (attack, { snapShot }) => {
    if (snapShot) return;
    sixToHitOf(attack).hits += 2;
    attack.hit.why.push("Tesla adds two hits on a 6");
  },
);

export const Bladestorm = ofGuns("Bladestorm", "A 6 to wound always wounds, at AP2.", (attack) =>
  rend(attack, "Bladestorm"),
);

export const Skyfire = ofGuns(
  "Skyfire",
  "Fires at full BS at Flyers, Flying Monstrous Creatures and Skimmers, and only Snap Shots at anything else.",
);

export const Flux = ofGuns(
  "Flux",
  "A rolled Strength of 11 or 12 is Strength 10, with a Large Blast in place of a Blast.",
);
