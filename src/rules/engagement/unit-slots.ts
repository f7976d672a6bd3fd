import type { Edition } from "../editions.js";
import type { Readings } from "../readings.js";
import { BLUE, BRIMSTONE, takesIn } from "../split-models.js";
import { Battle } from "../state/battle.js";
import type { Side, SideName } from "../state/combatant.js";
import type { Unit } from "../unit.js";
import { hitPointsOf } from "../unit.js";
import type { Deployed, EngagementOptions } from "./orders.js";

/** How many units a side can have at once, beyond those listed. */
export const SPARE = { conjured: 6, stormTroops: 2, stormHeralds: 1 };

/** New Horrors of a colour have this many places more than there are listed units that split. */
const SPARE_HORRORS = 2;

/** What the Warp Storm can bring. */
export interface StormUnits {
  herald: Unit;
  troops: Unit;
}

/** Units that a trial makes cost nothing, and each needs an object of its own to be told apart by. */
const copies = (unit: Unit, count: number): Unit[] => Array.from({ length: count }, () => ({ ...unit, points: 0 }));

/** New Horrors join a unit by its name, so those that can take them in keep theirs. */
const titled = (title: string, unit: Unit): Unit =>
  takesIn(unit, BLUE) || takesIn(unit, BRIMSTONE) ? unit : { ...unit, name: `${title} ${unit.name}` };

const woundsOf = ({ models }: Unit): number =>
  models.reduce((sum, { count, profile }) => sum + count * hitPointsOf(profile), 0);

/** A battle with a place for each listed unit, and spare places for the units that a game makes. */
export class UnitSlots {
  readonly battle: Battle;
  readonly conjured = new Map<Deployed, Unit[]>();
  readonly heralds: Unit[];
  readonly troops: Unit[];
  /** The most wounds that conjurations and the Warp Storm can bring in a game. */
  readonly mostMadeWounds: number;

  constructor(edition: Edition, readings: Readings, options: EngagementOptions, storm: StormUnits | undefined) {
    this.heralds = storm ? copies(titled("Storm-born", storm.herald), SPARE.stormHeralds) : [];
    this.troops = storm ? copies(titled("Storm-born", storm.troops), SPARE.stormTroops) : [];
    const conjuring = (side: SideName): Unit[] => {
      const conjurers = options[side].filter(({ conjure }) => conjure);
      const each = Math.min(options.turns, Math.floor(SPARE.conjured / conjurers.length));
      for (const unit of conjurers) this.conjured.set(unit, copies(titled("Conjured", unit.conjure as Unit), each));
      return conjurers.flatMap((unit) => this.conjured.get(unit) as Unit[]);
    };
    const attacker = [...options.attacker, ...conjuring("attacker"), ...this.heralds, ...this.troops];
    const defender = [...options.defender, ...conjuring("defender")];
    this.battle = new Battle(edition, readings, { attacker, defender }, ["attacker", "defender"]);

    // A dead unit's place is used again, so each maker can bring a unit in every turn.
    this.mostMadeWounds = 0;
    for (const side of [this.battle.attacker, this.battle.defender]) {
      const storms = storm && side.name === "attacker" ? [storm.herald, storm.troops] : [];
      const kinds = [...options[side.name].flatMap(({ conjure }) => conjure ?? []), ...storms];
      const made = kinds.flatMap((unit) => copies(unit, options.turns));
      this.battle.foresee(side, [...options[side.name], ...made]);
      this.mostMadeWounds += made.reduce((sum, unit) => sum + woundsOf(unit), 0);
      this.addHorrors(side);
    }
  }

  /** Horrors that split far apart form units of their own. */
  private addHorrors(side: Side): void {
    const isSpare = ({ states }: Side["units"][number]): boolean => !states.unit;
    const parents = side.units.filter(({ states: { full } }) => full.withSplit + full.withSplitAgain > 0);
    for (const offspring of [BLUE, BRIMSTONE]) {
      const hosts = side.units.filter(({ states }) => states.offspring === offspring);
      const wanted = hosts.length === 0 ? 0 : parents.length + SPARE_HORRORS;
      for (let place = hosts.filter(isSpare).length; place < wanted; place++)
        this.battle.add(side, undefined, offspring);
    }
  }
}
