import { sumBy } from "../../stats/sum.js";
import { cached } from "../cached.js";
import type { Edition } from "../editions.js";
import { brings, conjurationsOf } from "../psychic/conjurations.js";
import type { Conjuration, Power } from "../psychic/power.js";
import { castersOf, couldKnow, type Psyker } from "../psychic/psykers.js";
import type { Readings } from "../readings.js";
import { Portalglyph } from "../special/artefacts.js";
import { DaemonOfKhorne, DaemonOfNurgle, DaemonOfSlaanesh, DaemonOfTzeentch } from "../special/daemons.js";
import { GODS } from "../special/foes.js";
import { WarpMutation } from "../special/magic-weapons.js";
import { Riftbringer } from "../special/rewards.js";
import type { Rule } from "../special/rule.js";
import { BLUE, BRIMSTONE, takesIn } from "../split-models.js";
import { Battle } from "../state/battle.js";
import type { Side, SideName } from "../state/combatant.js";
import { modelsOf, unitRulesOf } from "../state/model.js";
import type { Group } from "../unit.js";
import { hitPointsOf, type Unit } from "../unit.js";
import { poolOf } from "../warp-charge.js";
import { withNumbers } from "../words.js";
import { type Deployed, type EngagementOptions, stormSides } from "./orders.js";

/** How many units the Warp Storm can have brought to a side at once. */
const STORM = { troops: 2, heralds: 1 };
/** The most Daemons that a 12 on its table brings, and that the Portalglyph does. */
const [STORM_TROOPS, PORTAL_TROOPS] = [15, 6];

/** New Horrors of a colour have a place for each unit that splits, counting this many made ones at most, and two more. */
const MADE_PARENTS = 3;
const SPARE_HORRORS = 2;

/** At best a conjuration takes about this many dice for each point of its cost, counting the attempts that fail. */
const DICE_A_CHARGE = 3;
/** There are places for this many times the units that the dice bring on average. */
const MARGIN = 1.5;

const TROOPS = new Map([
  [DaemonOfKhorne, "Bloodletters"],
  [DaemonOfNurgle, "Plaguebearers"],
  [DaemonOfSlaanesh, "Daemonettes"],
  [DaemonOfTzeentch, "Pink Horrors"],
]);

const GLYPH: Unit = {
  name: Portalglyph.name,
  models: [
    {
      name: Portalglyph.name,
      count: 1,
      profile: { bs: 0, front: 12, side: 12, rear: 12, hp: 1 },
      melee: [],
      ranged: [],
      rules: [],
      type: "Vehicle",
      character: false,
      masteryLevel: 0,
    },
  ],
  rules: ["Daemon", "Immobilised"],
  unmodelled: [],
  base: "76mm",
};

/** How many units Riftbringer, or Warp Mutation, can have brought to a side at once. */
const GIFTED = 2;

const SPAWN: Unit = {
  name: "Chaos Spawn",
  models: [
    {
      ...GLYPH.models[0],
      name: "Chaos Spawn",
      profile: { ws: 3, bs: 0, s: 5, t: 5, w: 3, i: 3, a: "D6", ld: 10 },
      type: "Beast",
    },
  ],
  rules: ["Fearless", "Rage", "Very Bulky"],
  unmodelled: [],
  base: "50mm",
};

/** A unit of the built-in library. */
export type Library = (name: string, models?: number, upgrades?: readonly string[]) => Unit;

/** The places that a side keeps for the units that a game makes. */
export interface Made {
  stormHeralds: Unit[];
  stormTroops: Unit[];
  riftTroops: Unit[];
  spawn: Unit[];
  portalglyph: Unit[];
  portalTroops: Unit[];
  /** By what is conjured, as JSON. */
  conjured: Map<string, Unit[]>;
}

/** How much call there is for a unit. */
interface Demand {
  unit: Unit;
  use: Conjuration;
  casters: number;
  /** How many of them know the power, on average. */
  knowing: number;
}

/** New Horrors join a unit by its name, so those that can take them in keep theirs. */
const titled = (title: string, unit: Unit): Unit =>
  takesIn(unit, BLUE) || takesIn(unit, BRIMSTONE) ? unit : { ...unit, name: `${title} ${unit.name}` };

const woundsOf = ({ models }: Unit): number => sumBy(models, ({ count, profile }) => count * hitPointsOf(profile));
const castersIn = (unit: Unit): Psyker[] => castersOf(modelsOf(unit), unit.faction);
const kindsOf = ({ conjured, ...rest }: Made): Unit[][] => [...conjured.values(), ...Object.values(rest)];

/** A battle with a place for each listed unit, and spare places for the units that a game makes. */
export class UnitSlots {
  readonly battle: Battle;
  readonly made: Record<SideName, Made>;
  /** The most wounds that made units can have in a game. */
  readonly mostMadeWounds: number;
  private readonly prices = new Map<Unit, number>();

  constructor(
    private readonly edition: Edition,
    readings: Readings,
    private readonly options: EngagementOptions,
    private readonly library: Library,
  ) {
    this.made = { attacker: this.placesOf("attacker"), defender: this.placesOf("defender") };
    // A trace tells namesakes apart as a report does.
    const names = withNumbers([...options.attacker, ...options.defender].map(({ name }) => name));
    const unitsOf = (side: SideName): Unit[] => [
      ...options[side].map((unit, index) => ({
        ...unit,
        name: names[side === "attacker" ? index : options.attacker.length + index],
      })),
      ...kindsOf(this.made[side]).flat(),
    ];
    const sides = { attacker: unitsOf("attacker"), defender: unitsOf("defender") };
    this.battle = new Battle(edition, readings, sides, ["attacker", "defender"]);
    this.mostMadeWounds = 0;
    for (const side of [this.battle.attacker, this.battle.defender]) {
      // A dead unit's place is used again.
      const made = kindsOf(this.made[side.name]).flatMap((places) =>
        places.length === 0 ? [] : Array.from({ length: places.length + options.turns }, () => places[0]),
      );
      this.battle.foresee(side, [...options[side.name], ...made]);
      this.mostMadeWounds += sumBy(made, woundsOf);
      this.addHorrors(side);
    }
    if (edition.psychicPhase) this.expectPowers();
  }

  /** Its cost, or what it would have cost if a game had not made it. 0 where that is not known. */
  priceOf(unit: Unit): number {
    return this.prices.get(unit) ?? unit.points ?? 0;
  }

  /** The places for what a psyker brings with a conjuration. `asked` is the `conjure` of its unit. */
  placesFor(side: SideName, asked: Unit | undefined, psyker: Psyker, power: Power, use: Conjuration): Unit[] {
    return this.made[side].conjured.get(JSON.stringify(this.choiceOf(asked, psyker, power, use))) ?? [];
  }

  /** Units that a trial makes cost nothing, and each needs an object of its own to be told apart by. */
  private copies(unit: Unit, count: number): Unit[] {
    const copies = Array.from({ length: count }, () => ({ ...unit, points: 0 }));
    for (const copy of copies) this.prices.set(copy, unit.points ?? 0);
    return copies;
  }

  /** Policy: the Warp Storm and the Portalglyph bring Daemons of the first god that a side lists, or else of Khorne. */
  private placesOf(side: SideName): Made {
    const { options, library } = this;
    const rules = options[side].map(unitRulesOf);
    const [god = DaemonOfKhorne] = rules.flatMap(({ has }) => GODS.filter(has));
    const troops = TROOPS.get(god) as string;
    const storms = stormSides(options).includes(side);
    const hasPortal = rules.some(({ has }) => has(Portalglyph));
    const anyModel = (test: (group: Group) => boolean): boolean =>
      options[side].some(({ models }) => models.some(test));
    const mayRift = ({ rewards = [] }: Group): boolean =>
      rewards.includes("Exalted") || rules.some(({ has }) => has(Riftbringer));
    const born = (name: string, models: number, places: number): Unit[] =>
      storms ? this.copies(titled("Storm-born", library(name, models)), places) : [];
    return {
      stormHeralds: born(god.name.replace("Daemon", "Herald"), 1, STORM.heralds),
      stormTroops: born(troops, STORM_TROOPS, STORM.troops),
      riftTroops: this.copies(titled("Rift-born", library(troops, STORM_TROOPS)), anyModel(mayRift) ? GIFTED : 0),
      spawn: this.copies(SPAWN, anyModel(({ melee }) => melee[0]?.rules.includes(WarpMutation.name)) ? GIFTED : 0),
      portalglyph: hasPortal ? this.copies(GLYPH, 1) : [],
      portalTroops: hasPortal ? this.copies(titled("Portal-born", library(troops, PORTAL_TROOPS)), options.turns) : [],
      conjured: this.edition.psychicPhase ? this.conjuredBy(options[side]) : new Map(),
    };
  }

  /** Policy: what its unit is asked to conjure, or else the first on the power's list that is of the psyker's god. */
  private choiceOf(asked: Unit | undefined, { model }: Psyker, power: Power, use: Conjuration): Unit | undefined {
    if (asked && conjurationsOf(power).some((each) => brings(each, asked)))
      return brings(use, asked) ? asked : undefined;
    const god = GODS.find(model.rules.has);
    const build = ({ name, models, upgrades }: Conjuration["brings"][number]): Unit =>
      this.library(name, models, upgrades);
    return build(use.brings.find((entry) => god && unitRulesOf(build(entry)).has(god)) ?? use.brings[0]);
  }

  /** Places for more than a side's dice are likely to conjure. Conjured psykers conjure in their turn. */
  private conjuredBy(listed: readonly Deployed[]): Made["conjured"] {
    const demands = new Map<string, Demand>();
    const makers: { unit: Unit; asked?: Unit; weight: number }[] = listed.map((unit) => ({
      unit,
      asked: unit.conjure,
      weight: 1,
    }));
    for (const { unit: maker, asked, weight } of makers) {
      for (const psyker of castersIn(maker)) {
        for (const [power, chance] of couldKnow(psyker)) {
          for (const use of conjurationsOf(power)) {
            const unit = this.choiceOf(asked, psyker, power, use);
            if (!unit) continue;
            const demand = cached(demands, JSON.stringify(unit), () => {
              makers.push({ unit, weight: chance * weight });
              return { unit, use, casters: 0, knowing: 0 };
            });
            demand.casters++;
            demand.knowing += chance * weight;
          }
        }
      }
    }
    const { turns } = this.options;
    const pool =
      6 +
      sumBy(listed, (unit) =>
        poolOf(
          modelsOf(unit),
          unit.models.map(({ count }) => count),
        ),
      );
    const placesFor = ({ use, casters, knowing }: Demand): number => {
      const aTurn = Math.min(knowing, pool / (DICE_A_CHARGE * use.cost));
      const times = use.price === "theCaster" ? 1 : turns;
      return Math.min(casters * times, Math.ceil(MARGIN * times * aTurn) + 1);
    };
    return new Map(
      [...demands].map(([key, demand]) => [key, this.copies(titled("Conjured", demand.unit), placesFor(demand))]),
    );
  }

  /** A combat is made ready for the powers that can change when, or whether, models strike. */
  private expectPowers(): void {
    const { battle } = this;
    for (const side of [battle.attacker, battle.defender]) {
      const psykers = side.units.flatMap(({ states }) => castersOf(states.models, states.unit?.faction));
      const powers = new Set(psykers.flatMap((psyker) => [...couldKnow(psyker).keys()]));
      const matters = ({ special }: Rule): boolean => !!(special.reorders || special.roundStarts || special.bonus?.i);
      for (const use of [...powers].flatMap(({ uses }) => uses)) {
        if (use.type === "witchfire" || use.type === "conjuration") continue;
        const { units } = use.type === "blessing" ? side : battle.enemyOf(side);
        for (const { states } of units) states.expect(use.outcomes.filter(matters));
      }
    }
  }

  /** Horrors that split far apart form units of their own. */
  private addHorrors(side: Side): void {
    const isSpare = ({ states }: Side["units"][number]): boolean => !states.unit;
    const parents = side.units.filter(({ states: { full } }) => full.withSplit + full.withSplitAgain > 0);
    const made = parents.filter(({ states }) => this.prices.has(states.unit as Unit)).length;
    for (const offspring of [BLUE, BRIMSTONE]) {
      const hosts = side.units.filter(({ states }) => states.offspring === offspring);
      const wanted = hosts.length === 0 ? 0 : parents.length - made + Math.min(made, MADE_PARENTS) + SPARE_HORRORS;
      for (let place = hosts.filter(isSpare).length; place < wanted; place++)
        this.battle.add(side, undefined, offspring);
    }
  }
}
