import type { Dice } from "../../dice/dice.js";
import type { Step } from "../../engine/program.js";
import { DISCIPLINES } from "../../rules/psychic/disciplines.js";
import type { Discipline, Power } from "../../rules/psychic/power.js";
import { knownBy, type Psyker } from "../../rules/psychic/psykers.js";
import { rollOn } from "../../rules/psychic/rolling.js";
import { sumBy } from "../../stats/sum.js";
import type { Wishes } from "./wishes.js";

/** One psyker's rolls, or those of one of its heads. */
export interface Roller {
  psyker: Psyker;
  /** What it knows before them. */
  known: readonly Power[];
  /** Absent where it picks each table as it goes. */
  tables: readonly Discipline[] | undefined;
  /** The tables that its rolls can go on. */
  open: readonly Discipline[];
  rolls: number;
}

/** Policy: a psyker that is given no tables, and has a choice, rolls last and picks them by what the army still lacks. */
export function rollersOf(psykers: readonly Psyker[]): Roller[] {
  const rollers = psykers.flatMap((psyker): Roller[] => {
    const { heads, rolls, allowed = DISCIPLINES, level, free, isTold } = psyker;
    if (!isTold && heads.length === 0 && allowed.length > 1)
      return [{ psyker, known: free, tables: undefined, open: allowed, rolls: level }];
    const known = knownBy(psyker);
    return (heads.length > 0 ? heads : [rolls]).map((tables) => ({
      psyker,
      known,
      tables,
      open: tables,
      rolls: tables.length,
    }));
  });
  return rollers.toSorted((a, b) => Number(!a.tables) - Number(!b.tables));
}

const rollsOn = (table: Discipline, { tables, open, rolls }: Roller): number =>
  tables ? tables.filter((each) => each === table).length : open.includes(table) ? rolls : 0;

/** A psyker's rolls, knowing who rolls after it. */
class PowerRolls {
  constructor(
    private readonly roller: Roller,
    private readonly later: readonly Roller[],
    private readonly wishes: Wishes,
  ) {}

  play(dice: Dice): void {
    const { psyker, tables, rolls } = this.roller;
    const known = [...this.roller.known];
    const used: Discipline[] = [];
    for (let roll = 0; roll < rolls; roll++) {
      const table = tables?.[roll] ?? this.choose(used);
      if (!table) break;
      used.push(table);
      const rolled = rollOn(table, (power) => known.includes(power), dice);
      if (!rolled) continue;
      dice.log?.say(1, `${psyker.name}, on ${table.name}: ${rolled.name}.`);
      const swaps = !this.wishes.lacks(rolled.name) && this.swaps(table, used);
      if (swaps) dice.log?.add(` It is swapped for ${table.primaris.name}.`);
      const power = swaps ? table.primaris : rolled;
      known.push(power);
      this.wishes.gain(power.name, dice);
    }
    if (tables || !this.isFocused(used) || !this.wishes.lacks(used[0].primaris.name)) return;
    dice.log?.say(1, `${psyker.name}: ${used[0].primaris.name}, by Psychic Focus.`);
    this.wishes.gain(used[0].primaris.name, dice);
  }

  /** All its rolls so far are on one table, and the rest can be. */
  private isFocused(used: readonly Discipline[]): boolean {
    const { patron, mostOnPatron, level } = this.roller.psyker;
    return new Set(used).size === 1 && (used[0] !== patron || mostOnPatron >= level);
  }

  private missingOn({ table }: Discipline): number {
    return table.filter(({ name }) => this.wishes.lacks(name)).length;
  }

  /** Where the first power that is missing from a table stands among those wanted. */
  private firstOn({ table }: Discipline): number {
    return this.wishes.names.findIndex((name) => this.wishes.lacks(name) && table.some((power) => power.name === name));
  }

  /** The army's rolls after this psyker's last one that could go on a table. */
  private rollsAfter(table: Discipline): number {
    return sumBy(this.later, (roller) => rollsOn(table, roller));
  }

  /** The table that has most of what is missing. The last rolls go where a wanted primaris power can be had for a swap. */
  private choose(used: readonly Discipline[]): Discipline | undefined {
    const { psyker, open, rolls } = this.roller;
    const tables = open.filter(
      (table) => table !== psyker.patron || used.filter((each) => each === table).length < psyker.mostOnPatron,
    );
    const primaris = tables.filter((table) => this.wishes.lacks(table.primaris.name));
    const best = tables
      .filter((table) => this.missingOn(table) > 0)
      .sort((a, b) => this.missingOn(b) - this.missingOn(a) || this.firstOn(a) - this.firstOn(b))[0];
    const urgent = primaris.filter(
      (table) => this.rollsAfter(table) === 0 && !(table === best && this.isFocused([...used, table])),
    );
    return urgent.length >= rolls - used.length ? urgent[0] : (best ?? primaris[0]);
  }

  /**
   * Policy: a roll that is not wanted is swapped for a wanted primaris power as late as is safe, since a power that the
   * psyker keeps cannot be rolled again.
   */
  private swaps(table: Discipline, used: readonly Discipline[]): boolean {
    const { tables, rolls, open } = this.roller;
    if (!this.wishes.lacks(table.primaris.name)) return false;
    const own = tables ? tables.slice(used.length).filter((each) => each === table).length : rolls - used.length;
    const elsewhere = tables ? 0 : sumBy(open, (other) => (other === table ? 0 : this.missingOn(other)));
    if (!tables && elsewhere === 0 && this.isFocused(used)) return false;
    return (
      own === 0 || this.missingOn(table) === 0 || own + this.rollsAfter(table) <= this.missingOn(table) + elsewhere
    );
  }
}

export function powerSteps(rollers: readonly Roller[], wishes: Wishes): Step[] {
  return rollers.map((roller, index) => {
    const rolls = new PowerRolls(roller, rollers.slice(index + 1), wishes);
    return (dice) => rolls.play(dice);
  });
}
