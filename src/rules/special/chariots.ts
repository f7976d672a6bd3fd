import { rollFor } from "../attack/die.js";
import { aura, condition, DREAD, graded, raise } from "./conditions.js";
import { DaemonOfKhorne } from "./daemons.js";
import { Warpflame } from "./flames.js";
import { LocusOfAbjuration, LocusOfFury, LocusOfWrath } from "./loci.js";
import type { Rule, SpecialRule } from "./rule.js";

/** The rules of the Daemons' Chariots. */

const ON_IMPACT = "counts only in the Hammer of Wrath of a charge.";

export const AuraOfChange: SpecialRule = {
  name: "Aura of Change",
  summary: "Its Hammer of Wrath has Warpflame.",
  policy: `Aura of Change ${ON_IMPACT}`,
  actsIn: ["fighting"],
  confers: [Warpflame.inflicts as Rule],
  impact(impact) {
    impact.rules = [...(impact.rules ?? []), "Warpflame"];
  },
};

export const BloodletterCrew: SpecialRule = {
  name: "Bloodletter Crew",
  summary: "Two more attacks at WS5, I4, S4 and AP3, which are S5 when it charges.",
  actsIn: ["fighting"],
  crew: { ws: 5, i: 4, a: 2, weapon: { name: "Bloodletter Crew", s: 4, ap: 3, rules: ["Furious Charge"] } },
};

export const BlueHorrorCrew: SpecialRule = {
  name: "Blue Horror Crew",
  summary: 'Enemy units within 6" have -1 Leadership.',
  ...aura("Blue Horror Crew", 6, "enemies", { bonus: { ld: -1 } }),
};

export const Fleshshredder: SpecialRule = {
  name: "Fleshshredder",
  summary: "Its Hammer of Wrath is D6 S4 Rending hits for each Hull Point that it has left.",
  policy: `Fleshshredder ${ON_IMPACT}`,
  actsIn: ["fighting"],
  // Rules apply in alphabetical order, so Chariot has been seen.
  impact: (impact) =>
    Object.assign(impact, { hits: "D6", forEachHullPoint: true, s: 4, rules: [...(impact.rules ?? []), "Rending"] }),
};

const FEASTING_ROLL = rollFor("Gorefeast roll", { needs: 4, reroll: "none" });

export const Gorefeast: SpecialRule = {
  name: "Gorefeast",
  summary: "If its Hammer of Wrath takes a wound, it regains a Hull Point on a 4+.",
  policy: `Gorefeast ${ON_IMPACT}`,
  actsIn: ["fighting"],
  afterImpact({ striker, group, dice }) {
    const chariot = striker.living().find((model) => model.group === group && model.isDamaged);
    if (!chariot) return;
    dice.log?.say(2, `${chariot.name}:`);
    if (dice.roll(FEASTING_ROLL) === 0) return;
    dice.log?.add(" it regains a Hull Point.");
    chariot.regainHullPoint();
  },
};

const SCENT = graded("Soulscent", 12, (a) => ({ bonus: { a }, to: ({ has }) => has(Soulscent), until: "phaseEnds" }));

export const Soulscent: SpecialRule = {
  name: "Soulscent",
  summary: "+1 Attack for each wound that its Hammer of Wrath has just taken.",
  policy: `Soulscent ${ON_IMPACT}`,
  actsIn: ["fighting"],
  afterImpact: ({ striker, wounds }) => raise(striker, SCENT, wounds),
};

const LENT_LOCI = [LocusOfWrath, LocusOfFury, LocusOfAbjuration].map((locus) => ({
  locus,
  lent: condition(`${locus.name}, from the Blood Throne`, {
    rules: locus.rules,
    to: ({ has }) => has(DaemonOfKhorne),
    until: "phaseEnds",
  }),
}));

export const Totem: SpecialRule = {
  name: "Totem of Endless Bloodletting",
  summary: `Daemons of Khorne within 6" have its rider's locus.`,
  policy: "The Totem of Endless Bloodletting lends its rider's locus to every unit in its fight.",
  actsIn: ["fighting"],
  auraBy(has) {
    const held = LENT_LOCI.find(({ locus }) => has(locus));
    return held && { range: 6, on: "friends", condition: held.lent };
  },
};

export const Dreadskulls: SpecialRule = {
  name: "Dreadskulls",
  summary: "Daemons that charge a unit that it has hit this turn are not slowed by cover.",
  policy: "Dreadskulls marks a unit that loses a wound to it.",
  actsIn: ["manoeuvring"],
  onWeapon: "ranged",
  inflicts: DREAD,
};
