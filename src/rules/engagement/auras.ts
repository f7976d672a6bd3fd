import { HAIR } from "../arrival/formation.js";
import { cached } from "../cached.js";
import type { Aura, Rule } from "../special/rule.js";
import type { Combatant } from "../state/combatant.js";
import type { UnitStats } from "../state/unit-stats.js";
import type { Battlefield } from "./battlefield.js";
import type { Piece } from "./piece.js";

/** An aura, and the unit that gives it off. */
interface Source {
  readonly piece: Piece;
  readonly aura: Aura;
}

/** One that lasts while a power does. */
interface CastSource extends Source {
  spell: { isActive: boolean; caster: { isAlive: boolean } };
}

const reached = new WeakMap<UnitStats, Map<Rule, boolean>>();

/** Whether a condition would apply to any of a unit's living models. */
export function reaches(condition: Rule, { now, states }: Combatant): boolean {
  if (!condition.special.to) return true;
  const known = reached.get(now.stats) ?? cached(reached, now.stats, () => new Map<Rule, boolean>());
  return (
    known.get(condition) ??
    cached(known, condition, () => now.under(states.registry.noConditions.with(condition)).has(condition.special))
  );
}

/** Between the nearest bases. A unit is always in range of itself. */
export function isWithin(range: number, { footprint }: Piece, other: Piece): boolean {
  if (footprint === other.footprint) return true;
  return footprint.isWithin(range + HAIR, other.footprint);
}

/** The conditions that units have for being near a model. Policy: a whole unit has one if any of its bases is in range. */
export class Auras {
  private readonly cast: CastSource[] = [];
  /** The pieces that could have an aura by a rule, each with those that it has, by its stats. */
  private readonly bearers: [Piece, Map<UnitStats, Source[]>][];
  /** By the condition that they give: the sources that are active. */
  private readonly active = new Map<Rule, Source[]>();
  /** The conditions that some unit may have now. */
  private readonly given = new Set<Rule>();

  constructor(private readonly field: Battlefield) {
    this.bearers = field.pieces
      .filter(({ unit }) => unit.states.everyRule.rules.some(({ special }) => special.aura ?? special.auraBy))
      .map((piece) => [piece, new Map()]);
  }

  add(source: CastSource): void {
    this.cast.push(source);
  }

  /** Gives and takes away conditions, by where the units stand now. */
  update(): void {
    const { active, given } = this;
    for (const source of this.cast) if (source.spell.isActive && source.spell.caster.isAlive) this.activate(source);
    for (const [piece, known] of this.bearers) {
      if (!piece.onTable) continue;
      const { stats } = piece.unit;
      const sources = known.get(stats) ?? cached(known, stats, () => stats.auras.map(({ aura }) => ({ piece, aura })));
      for (const source of sources) this.activate(source);
    }
    if (given.size === 0) return;
    for (const condition of given) {
      const sources = active.get(condition) as Source[];
      for (const piece of this.field.inGame) {
        if (piece.onTable && this.covers(sources, piece) && reaches(condition, piece.unit)) piece.unit.gain(condition);
        else if (piece.unit.conditions.id !== 0) piece.unit.lose(condition);
      }
      if (sources.length === 0) given.delete(condition);
      sources.length = 0;
    }
  }

  private activate(source: Source): void {
    const { condition } = source.aura;
    this.given.add(condition);
    (this.active.get(condition) ?? cached(this.active, condition, () => [])).push(source);
  }

  private covers(sources: readonly Source[], other: Piece): boolean {
    for (const { piece, aura } of sources) {
      const isFor = aura.on === "all" || (aura.on === "friends") === (piece.unit.side === other.unit.side);
      if (isFor && !(aura.othersOnly && piece === other) && isWithin(aura.range, piece, other)) return true;
    }
    return false;
  }
}
