/** The witchfires that have no weapon profile. */
import type { Dice } from "../../dice/dice.js";
import { DerivedRoll } from "../../dice/roll.js";
import { sum } from "../../stats/sum.js";
import { PerModel } from "../attack/amount.js";
import { rollFor } from "../attack/die.js";
import { toHitShooting } from "../attack/profile.js";
import { cached } from "../cached.js";
import { chanceOfLeadership, passesLeadership, passesTest } from "../leadership.js";
import type { Hazard } from "../special/rule.js";
import type { Combatant } from "../state/combatant.js";
import type { UnitStats } from "../state/unit-stats.js";
import { counted } from "../words.js";
import { woundModel } from "./perils.js";
import type { Affliction } from "./power.js";

const NO_ARMOUR: Hazard = { ignores: ["armour"] };

/** Of the psyker. */
export interface Will {
  bs: number;
  ld: number;
}

const rolls = new Map<string, DerivedRoll>();
function rollOf(amount: string): DerivedRoll {
  return cached(rolls, amount, () => {
    const each = new PerModel(amount);
    return new DerivedRoll((dice) => each.total(1, dice));
  });
}

function failsTest(of: "t" | "ld", { stats }: Combatant, group: number, dice: Dice): boolean {
  const { name, profile } = stats.models[group].group;
  dice.log?.say(2, `${name}: a ${of === "t" ? "Toughness" : "Leadership"} test,`);
  return !(of === "t" ? passesTest(profile.t, dice) : passesLeadership(profile.ld, dice));
}

/** Wounds that are meant for one model, which Look Out, Sir may pass to another. */
function strikeModel(unit: Combatant, group: number, wounds: number, dice: Dice, slays = false): void {
  for (let left = wounds; left > 0 && unit.now.counts[group] > 0; left--) {
    const { isLookedOutFor, defence } = unit.stats.models[group];
    const { mate } = unit.now;
    const passed =
      isLookedOutFor &&
      mate >= 0 &&
      dice.roll(rollFor("Look Out, Sir roll", { needs: defence.lookOutSir, reroll: "none" }));
    const victim = passed ? mate : group;
    const { models } = unit.now;
    woundModel(unit, victim, 1, dice, slays ? "slaying" : "invulnerable");
    if (!passed && unit.now.models < models) return;
  }
}

const woundsFrom = ({ byMargin }: { byMargin?: boolean }, lead: number): number =>
  byMargin ? Math.max(0, lead) : Number(lead >= 0);

/** `group` holds the model that a focussed witchfire falls on. */
export function afflict(affliction: Affliction, will: Will, unit: Combatant, group: number, dice: Dice): void {
  if (affliction.by === "excess") {
    const { leadership } = unit.stats;
    dice.log?.say(2, `${unit.name}: ${affliction.dice} against Leadership ${leadership},`);
    const wounds = Math.max(0, dice.roll(rollOf(affliction.dice)) - leadership);
    dice.log?.add(` ${counted(wounds, "wound")}.`);
    if (wounds > 0) unit.suffer(NO_ARMOUR, wounds, dice);
  } else if (affliction.by === "tests") {
    for (let tests = affliction.first, next = group; unit.now.wounds > 0; tests = 1, next = unit.now.victim) {
      const { models } = unit.now;
      let failed = 0;
      for (let test = 0; test < tests; test++) failed += Number(failsTest(affliction.of, unit, next, dice));
      strikeModel(unit, next, failed, dice);
      if (unit.now.models === models) return;
    }
  } else if (affliction.by === "contest") {
    const { name, profile } = unit.stats.models[group].group;
    const [own, theirs] = [dice.d6() + will.ld, dice.d6() + profile.ld];
    dice.log?.say(2, `The psyker scores ${own}, and ${name} ${theirs}.`);
    strikeModel(unit, group, woundsFrom(affliction, own - theirs), dice);
  } else {
    const { wounds } = unit.stats.models[group].defence;
    dice.log?.say(2, "To hit, and then a D6 against the Wounds left:");
    if (dice.roll(rollFor("hit roll", toHitShooting(will.bs))) && dice.d6() > (unit.now.left[group] % wounds || wounds))
      strikeModel(unit, group, 1, dice, true);
  }
}

/** The wounds that it takes from a unit's first model, roughly and on average. */
export function meanAffliction(affliction: Affliction, will: Will, { living, models, leadership }: UnitStats): number {
  const { defence, group } = models[living[0]];
  const unsaved = ((defence.invulnerable - 1) / 6) * ((defence.feelNoPain - 1) / 6);
  if (affliction.by === "excess")
    return (
      unsaved *
      sum(
        rollOf(affliction.dice)
          .odds()
          .chances.map((chance, roll) => chance * Math.max(0, roll - leadership)),
      )
    );
  if (affliction.by === "contest") {
    const taken = (lead: number): number => Math.min(defence.wounds, unsaved * woundsFrom(affliction, lead));
    // The difference of two D6 is 2D6 less 7.
    const { chances } = rollOf("2D6").odds();
    return sum(chances.map((chance, roll) => chance * taken(will.ld - group.profile.ld + roll - 7)));
  }
  if (affliction.by === "decay")
    return (
      unsaved *
      (Math.min(5, will.bs) / 6) *
      Math.max(0, 1 - defence.wounds / 6) *
      (defence.eternalWarrior ? 1 : defence.wounds)
    );
  const fails = affliction.of === "t" ? 1 - Math.min(5, group.profile.t) / 6 : 1 - chanceOfLeadership(group.profile.ld);
  const each = fails * unsaved;
  return defence.wounds > 1 ? affliction.first * each : (1 - (1 - each) ** affliction.first) / (1 - each);
}
