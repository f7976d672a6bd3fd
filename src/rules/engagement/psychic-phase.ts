import type { Dice } from "../../dice/dice.js";
import { passesLeadership } from "../leadership.js";
import {
  type Denial,
  denies,
  flippableTest,
  harnessedIn,
  hasPerils,
  PLAIN_DENIAL,
  psychicTest,
} from "../psychic/casting.js";
import { diceToDeny, planDice, threatOf } from "../psychic/dice-plan.js";
import { sufferPerils } from "../psychic/perils.js";
import type { Power } from "../psychic/power.js";
import { GrimoireOfTrueNames } from "../special/artefacts.js";
import { BANNER_SPENT, condition } from "../special/conditions.js";
import { Dominate, Phantasmagoria } from "../special/powers.js";
import { Ghosthelm, RunesOfTheFarseer, WarpContradiction } from "../special/psykers.js";
import { TyrantOfTheWarp } from "../special/warlord-traits.js";
import type { Army } from "./army.js";
import { Auras } from "./auras.js";
import type { Battlefield } from "./battlefield.js";
import { endPhase, removeCasualties } from "./casualties.js";
import type { Piece } from "./piece.js";
import { Sight } from "./psychic/aiming.js";
import type { Caster, Spell } from "./psychic/caster.js";
import { Conjurations } from "./psychic/conjuring.js";
import { useGrimoire } from "./psychic/grimoire.js";
import { LastingPowers } from "./psychic/lasting.js";
import { Outlook } from "./psychic/outlook.js";
import { Portal } from "./psychic/portalglyph.js";
import { PsychicForce, warpChargeOn } from "./psychic/psychic-force.js";
import { Witchfires } from "./psychic/witchfire.js";
import type { Reserves } from "./reserves.js";
import type { UnitSlots } from "./unit-slots.js";

/** Policy: what helps later powers is cast first. */
const ORDER = ["blessing", "malediction", "conjuration", "witchfire"];
const inOrder = (a: Spell, b: Spell): number =>
  a.type === b.type ? b.worth - a.worth : ORDER.indexOf(a.type) - ORDER.indexOf(b.type);

/** The spells that have dice, in order. They are too few to repay a call of `sort`. */
function planOf(options: readonly Spell[]): Spell[] {
  const plan: Spell[] = [];
  for (const spell of options) {
    if (spell.dice === 0) continue;
    let at = plan.length;
    for (; at > 0 && inOrder(plan[at - 1], spell) > 0; at--) plan[at] = plan[at - 1];
    plan[at] = spell;
  }
  return plan;
}

const FROZEN = condition("Failed a test to shoot or Run", { forbids: ["shooting", "Running"], until: "ownTurnEnds" });

const isDue = ({ piece }: Caster): boolean => piece.wounds > 0 && !piece.hasPowers;

const mustTestToAct = ({ unit }: Piece): boolean =>
  unit.bears(Dominate.outcomes[0]) || unit.bears(Phantasmagoria.outcomes[0]);

function willAct({ name, unit }: Piece, action: string, dice: Dice): boolean {
  dice.log?.say(1, `${name}: a Leadership test to ${action},`);
  return passesLeadership(unit.stats.leadership, dice);
}

/** Both sides' Psychic phases, and what powers and artefacts do between them. */
export class PsychicPhase {
  readonly forces: PsychicForce[];
  readonly auras: Auras;
  private readonly outlook: Outlook;
  private readonly lasting: LastingPowers;
  private readonly witchfires: Witchfires;
  private readonly conjurations: Conjurations;
  /** The blessings that cover an area. */
  private readonly areas: Spell[] = [];
  private readonly portals = new Map<Army, Portal>();
  private options: Spell[] = [];
  private plan: Spell[] = [];
  /** Counts every Psychic phase of every game. */
  private phase = 0;
  private pool = 0;
  private denyPool = 0;

  constructor(
    private readonly field: Battlefield,
    slots: UnitSlots,
    reservesOf: (army: Army) => Reserves,
  ) {
    this.forces = [field.attacker, field.defender].map(
      (army) => new PsychicForce(army, field.options.turns, field.battle.edition),
    );
    this.auras = new Auras(field);
    this.outlook = new Outlook(field);
    this.lasting = new LastingPowers(field, this.outlook, this.auras);
    this.witchfires = new Witchfires(field);
    this.conjurations = new Conjurations(field, this.outlook, slots, reservesOf);
    for (const spell of this.forces.flatMap(({ casters }) =>
      casters.flatMap(({ spells }) => [...spells.values()].flat()),
    )) {
      const { use } = spell;
      if (use.type === "conjuration") this.conjurations.prepare(spell, use);
      else if (use.type !== "witchfire" && this.lasting.prepare(spell, use)) this.areas.push(spell);
    }
    for (const army of [field.attacker, field.defender]) {
      army.guides = this.areas.filter(({ use, caster }) => "guides" in use && field.armyOf(caster.piece) === army);
      const { portalglyph, portalTroops } = slots.made[army.side.name];
      const [glyph] = field.piecesOf(portalglyph);
      if (glyph) this.portals.set(army, new Portal(field, army, glyph, field.piecesOf(portalTroops)));
      this.forceOf(army).conjured.most += portalTroops.length;
    }
  }

  reset(): void {
    for (const spell of this.areas) spell.isActive = false;
    for (const portal of this.portals.values()) portal.reset();
    for (const force of this.forces) {
      force.syphoned = 0;
      force.army.side.failedMorale = false;
    }
  }

  /** As a player's turn starts, after its own units' conditions have ended. */
  startTurn(army: Army, dice: Dice): void {
    for (const { unit } of army.enemy.inGame) if (unit.conditions.id !== 0) unit.reach("enemyTurnStarts", dice);
    this.forceOf(army).isTormenting = army.enemy.side.failedMorale;
    for (const force of this.forces) {
      force.beginTurn();
      force.army.side.failedMorale = false;
      this.generatePowers(force, dice);
    }
    this.auras.update();
    for (const piece of army.inGame) {
      if (!mustTestToAct(piece) || !piece.onTable || piece.melee !== 0) continue;
      if (piece.orders !== "hold" && !willAct(piece, "move", dice)) piece.mayMove = false;
      if (!willAct(piece, "shoot or Run", dice)) piece.unit.gain(FROZEN);
      if (piece.orders === "assault" && !willAct(piece, "charge", dice)) piece.mayCharge = false;
    }
  }

  /** As the Movement phase ends, and then the Psychic phase, if the edition has one. */
  play(army: Army, dice: Dice): void {
    const force = this.forceOf(army);
    const { field, outlook } = this;
    const casts = force.casters.length > 0;
    if (this.portals.get(army)?.play(dice)) force.conjured.value++;
    if (casts || force.grimoires.length > 0) outlook.update();
    for (const piece of force.grimoires) {
      if (piece.onTable && piece.unit.now.stats.has(GrimoireOfTrueNames))
        useGrimoire(piece, field, outlook, () => force.rerolls(dice), dice);
    }
    if (casts) {
      for (const { unit } of field.inGame) {
        if (unit.now.wounds > 0)
          unit.reach(unit.side === army.side ? "ownPsychicPhaseStarts" : "enemyPsychicPhaseStarts", dice);
      }
      for (const spell of this.areas) if (spell.caster.piece.unit.side === army.side) spell.isActive = false;
    }
    this.auras.update();
    if (!casts) return;
    this.castAll(force, dice);
    endPhase(true, field, dice);
    this.auras.update();
  }

  private forceOf(army: Army): PsychicForce {
    return this.forces[army === this.field.attacker ? 0 : 1];
  }

  /** For the units that have come into the game since it was last done. */
  private generatePowers({ casters }: PsychicForce, dice: Dice): void {
    if (!casters.some(isDue)) return;
    const due = casters.filter(isDue);
    for (const caster of due) caster.generatePowers(dice);
    for (const { piece } of due) piece.hasPowers = true;
  }

  private castAll(force: PsychicForce, dice: Dice): void {
    const { army, casters } = force;
    this.phase++;
    this.generatePowers(force, dice);
    let reads = false;
    for (const caster of casters) {
      caster.triesLeft = caster.level;
      while (caster.used.pop());
      if (caster.heads.length > 1 && caster.isAlive) this.chooseHead(caster, dice);
      reads ||= caster.readsScrolls && caster.isAlive;
    }
    if (!this.findOptions(force) && !reads) {
      force.syphoned = 0;
      return;
    }
    const face = dice.d6();
    this.pool = face + warpChargeOn(army) + force.extraCharge(dice);
    this.denyPool = face + warpChargeOn(army.enemy);
    dice.log?.say(1, `Psychic phase: rolled ${face}, for ${this.pool} warp charge against ${this.denyPool}.`);
    while (this.followPlan(force, dice) && this.pool > 0 && this.findOptions(force));
    this.plan = [];
    for (const caster of reads ? casters : [])
      if (caster.readsScrolls && caster.isAlive) this.readScrolls(caster, force, dice);
  }

  /** Policy: the head whose powers are worth most in this turn. */
  private chooseHead(caster: Caster, dice: Dice): void {
    const worthOf = (power: Power): number =>
      Math.max(0, ...(caster.spells.get(power) as Spell[]).map((spell) => this.aim(spell) / spell.cost));
    const totalOf = (head: Power[], other: Power[]): number =>
      head.reduce((total, power) => total + (other.includes(power) ? 0 : worthOf(power)), 0);
    const [first, second] = caster.heads;
    caster.known = totalOf(second, first) > totalOf(first, second) ? second : first;
    dice.log?.say(1, `${caster.psyker.name} uses head ${caster.known === first ? 1 : 2}.`);
  }

  private aim(spell: Spell, sight = new Sight(this.field)): number {
    const { use } = spell;
    if (use.type === "witchfire") spell.worth = this.witchfires.aim(spell, use, sight);
    else spell.worth = use.type === "conjuration" ? this.conjurations.aim(spell, use) : this.lasting.aim(spell, use);
    return spell.worth;
  }

  /** Lists the spells that are worth something now, and gives whether there are any. */
  private findOptions({ casters }: PsychicForce): boolean {
    const options: Spell[] = [];
    this.options = options;
    const sight = new Sight(this.field);
    for (const caster of casters) {
      if (!caster.isAlive || caster.triesLeft === 0 || !caster.piece.hasPowers) continue;
      caster.perilsCost = this.outlook.perilsCostOf(caster);
      for (const power of caster.known) {
        for (const spell of caster.spells.get(power) as Spell[]) {
          if (spell.claim.triedIn === this.phase || this.aim(spell, sight) <= 0) continue;
          // A second psyker's blessing on the same unit matters only if the first fails.
          const isLasting = spell.type === "blessing" || spell.type === "malediction";
          if (isLasting && this.isRepeat(spell)) spell.worth /= 4;
          spell.weighRisk();
          options.push(spell);
        }
      }
    }
    return options.length > 0;
  }

  private isRepeat({ use, target, claim }: Spell): boolean {
    for (const other of this.options)
      if (other.use === use && other.target === target && other.claim !== claim) return true;
    return false;
  }

  /** Shares out the pool and casts. Gives whether things turned out otherwise than planned, so that a new plan may use dice. */
  private followPlan(force: PsychicForce, dice: Dice): boolean {
    planDice(this.options, this.pool);
    const plan = planOf(this.options);
    this.plan = plan;
    let hasChanged = false;
    for (let next = 0; next < plan.length; next++) {
      const spell = plan[next];
      const { caster, claim } = spell;
      const spent = Math.min(spell.dice, this.pool);
      spell.dice = 0;
      const isAble =
        caster.isAlive && caster.triesLeft > 0 && caster.known.includes(spell.power) && spent >= spell.cost;
      if (!isAble || (next > 0 && this.aim(spell) <= 0)) {
        hasChanged = true;
        continue;
      }
      if (mustTestToAct(caster.piece) && !willAct(caster.piece, "cast", dice)) {
        for (const other of force.casters) if (other.piece === caster.piece) other.triesLeft = 0;
        hasChanged = true;
        continue;
      }
      claim.triedIn = this.phase;
      caster.triesLeft--;
      this.pool -= spent;
      hasChanged = (this.attempt(spell, spent, force, dice) && spell.type === "conjuration") || hasChanged;
    }
    return hasChanged;
  }

  private announce({ caster, power, target, cost, count }: Spell, dice: Dice): void {
    count.tried.value++;
    if (!dice.log) return;
    const { piece, psyker } = caster;
    const who = psyker.isBrotherhood || piece.unit.states.full.models === 1 ? piece.name : psyker.name;
    dice.log.say(1, `${who}: ${power.name}${target === piece ? "" : ` on ${target.name}`}, at cost ${cost},`);
  }

  /** Gives whether the power was manifested. */
  private attempt(spell: Spell, spent: number, force: PsychicForce, dice: Dice): boolean {
    const { caster, use, cost } = spell;
    const { group, piece } = caster;
    const standard = use.type === "witchfire" && this.witchfires.declaresStandard(spell, use);
    this.announce(spell, dice);
    const test = this.takeTest(spell, spent, force, dice);
    const harnessed = harnessedIn(test);
    if (hasPerils(test) || (harnessed < cost && spell.power.perilous)) this.strikeWithPerils(caster, force, dice);
    const isManifested = harnessed >= cost && !this.isDenied(spell, harnessed, force, dice);
    if (isManifested) this.resolve(spell, group, harnessed > cost, standard, force, dice);
    if (standard) piece.unit.gain(BANNER_SPENT);
    return isManifested;
  }

  private takeTest({ caster, cost, anyDouble }: Spell, spent: number, force: PsychicForce, dice: Dice): number {
    const harnessing = {
      needs: caster.needs,
      anyDouble: anyDouble || this.forceOf(force.army.enemy).endangers(caster.piece),
    };
    const test = caster.mayUse(WarpContradiction)
      ? flippableTest(spent, cost, harnessing, () => caster.uses(WarpContradiction), dice)
      : psychicTest(spent, harnessing, dice);
    const harnessed = harnessedIn(test);
    if (harnessed < cost && caster.uses(RunesOfTheFarseer)) {
      dice.log?.add(` With the ${RunesOfTheFarseer.name},`);
      return psychicTest(spent - harnessed, harnessing, dice, test);
    }
    return harnessed === cost - 1 && force.rerolls(dice) ? psychicTest(1, harnessing, dice, test) : test;
  }

  private strikeWithPerils(caster: Caster, force: PsychicForce, dice: Dice): void {
    const { piece } = caster;
    if (caster.uses(TyrantOfTheWarp)) {
      dice.log?.add(` ${TyrantOfTheWarp.name} ignores them.`);
      return;
    }
    const isShielded = (): boolean => {
      if (this.pool === 0 || !caster.mayUse(Ghosthelm)) return false;
      dice.log?.add(` The ${Ghosthelm.name} cancels a wound.`);
      this.pool--;
      return true;
    };
    piece.unit.atOnset = piece.unit.now;
    force.perils.value++;
    const { losesPower, drained } = sufferPerils(piece.unit, caster.groupInPeril(dice), isShielded, dice);
    if (losesPower) caster.loseRandomPower(dice);
    this.pool = Math.max(0, this.pool - drained);
    this.denyPool = Math.max(0, this.denyPool - drained);
    removeCasualties(piece, piece, this.field, dice);
  }

  private denialOf({ use, target, caster }: Spell, force: PsychicForce): Denial {
    const isHostile = use.type === "witchfire" || use.type === "malediction";
    return isHostile ? this.forceOf(force.army.enemy).denialFor(target, caster.level) : PLAIN_DENIAL;
  }

  /** Policy: the enemy keeps its dice for a later power if they would save more there. */
  private isDenied(spell: Spell, harnessed: number, force: PsychicForce, dice: Dice): boolean {
    if (this.denyPool < harnessed) return false;
    let later = 0;
    for (const other of this.plan)
      if (other.dice > 0) later = Math.max(later, threatOf(other, this.denyPool, this.denialOf(other, force)));
    const denial = this.denialOf(spell, force);
    const spent = diceToDeny(spell.worth, harnessed, this.denyPool, denial, later);
    this.denyPool -= spent;
    return denies(harnessed, spent, denial, dice);
  }

  private resolve(
    spell: Spell,
    group: number,
    isFocussed: boolean,
    standard: boolean,
    force: PsychicForce,
    dice: Dice,
  ): void {
    const { use } = spell;
    spell.count.cast.value++;
    this.forceOf(force.army.enemy).syphoned++;
    if (use.type === "witchfire") this.witchfires.resolve(spell, use, group, isFocussed, standard, dice);
    else if (use.type !== "conjuration") this.lasting.resolve(spell, use, dice);
    else {
      this.conjurations.resolve(spell, use, dice);
      force.conjured.value++;
      this.generatePowers(force, dice);
    }
  }

  /** The power is manifested with no test, as if it had harnessed just its cost. One with no target is wasted. */
  private readScrolls(caster: Caster, force: PsychicForce, dice: Dice): void {
    const power = caster.readScrolls(dice);
    const [spell] = caster.spells.get(power) as Spell[];
    dice.log?.say(1, `${caster.psyker.name}: the scrolls give ${power.name}.`);
    if (this.aim(spell) <= 0) return;
    this.announce(spell, dice);
    dice.log?.add(" with no test.");
    if (!this.isDenied(spell, spell.cost, force, dice)) this.resolve(spell, caster.group, false, false, force, dice);
  }
}
