import type { Dice } from "../../../dice/dice.js";
import { brings } from "../../psychic/conjurations.js";
import { slayModel, woundModel } from "../../psychic/perils.js";
import type { Conjuration } from "../../psychic/power.js";
import type { Army } from "../army.js";
import { isWithin } from "../auras.js";
import type { Battlefield } from "../battlefield.js";
import { removeCasualties } from "../casualties.js";
import type { Piece } from "../piece.js";
import type { Reserves } from "../reserves.js";
import type { UnitSlots } from "../unit-slots.js";
import type { Spell } from "./caster.js";
import type { Outlook } from "./outlook.js";

/** A new unit needs this many turns to earn its cost. One that comes later can still stand in the way, or on an objective. */
const TURNS_TO_EARN = 3;
/** What a scenario asks a psyker to conjure counts for this many times its cost, so that it is tried first. */
const ASKED_FOR = 4;

/** What a spell brings. */
interface Brought {
  places: Piece[];
  worth: number;
  isAskedFor: boolean;
}

export class Conjurations {
  private readonly brought = new Map<Spell, Brought>();

  constructor(
    private readonly field: Battlefield,
    private readonly outlook: Outlook,
    private readonly slots: UnitSlots,
    private readonly reservesOf: (army: Army) => Reserves,
  ) {}

  /** Once for each spell, before any game. */
  prepare(spell: Spell, use: Conjuration): void {
    const { piece, psyker } = spell.caster;
    const kept = this.slots.placesFor(piece.unit.side.name, piece.listed?.conjure, psyker, spell.power, use);
    const places = this.field.piecesOf(kept);
    if (places.length === 0) return;
    const worth = places[0].woundWorth * places[0].unit.states.full.wounds;
    const asked = piece.listed?.conjure;
    this.brought.set(spell, { places, worth, isAskedFor: asked !== undefined && brings(use, asked) });
  }

  /** Gives the spell's worth. */
  aim(spell: Spell, { price }: Conjuration): number {
    const { caster } = spell;
    const { turn, options } = this.field;
    const brought = this.brought.get(spell);
    const isNew = !caster.piece.listed && caster.piece.arrivedIn === turn;
    if (!brought || isNew || !this.vacantFor(brought)) return 0;
    if (brought.isAskedFor) return brought.worth * ASKED_FOR;
    const paid =
      price === "theCaster" ? this.outlook.worthOfCaster(caster) : price ? this.victimOf(spell).woundWorth : 0;
    return (brought.worth - paid) * Math.min(1, Math.max(1, options.turns - turn) / TURNS_TO_EARN);
  }

  /** Gives the new unit. */
  resolve(spell: Spell, { price, range }: Conjuration, dice: Dice): Piece {
    const { piece, psyker, group } = spell.caster;
    const place = this.vacantFor(this.brought.get(spell) as Brought) as Piece;
    const payer = price === "aWound" ? this.victimOf(spell) : piece;
    const { unit } = payer;
    unit.atOnset = unit.now;
    if (price === "aWound" && payer.onTable) {
      dice.log?.say(2, `${payer.name}: the sacrifice.`);
      woundModel(unit, unit.now.victim, 1, dice);
    } else if (price === "theCaster" && group >= 0) {
      dice.log?.say(2, `${psyker.name} is removed.`);
      if (psyker.isBrotherhood) unit.become(unit.states.none);
      else slayModel(unit, group);
    }
    this.reservesOf(this.field.armyOf(piece)).conjure(place, place.unit.states.full, piece, dice, range);
    place.maker = piece.maker ?? piece;
    if (price) removeCasualties(payer, piece, this.field, dice);
    return place;
  }

  private vacantFor({ places }: Brought): Piece | undefined {
    for (const place of places) if (place.isVacant) return place;
    return undefined;
  }

  /** Policy: the friendly unit in range whose wounds are cheapest. */
  private victimOf({ caster: { piece }, use }: Spell): Piece {
    let victim = piece;
    for (const other of this.field.armyOf(piece).placed) {
      const isCheaper = !victim.onTable || other.woundWorth < victim.woundWorth;
      if (isCheaper && isWithin(use.range, piece, other)) victim = other;
    }
    return victim;
  }
}
