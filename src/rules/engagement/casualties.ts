import type { Dice } from "../../dice/dice.js";
import { HAIR } from "../arrival/formation.js";
import { ENEMY_GAP } from "../arrival/ground.js";
import { hasHeavyCasualties, holds } from "../morale.js";
import { testAfterShooting } from "../shooting/lone-shooting.js";
import { createdBy, receive } from "../split.js";
import { BLUE, BRIMSTONE, type Offspring } from "../split-models.js";
import type { Battlefield } from "./battlefield.js";
import { fallBack } from "./falling-back.js";
import { type Piece, spot } from "./piece.js";

const SPLIT_RANGE = 6;

/** Policy: a new unit stands directly behind the one that it came from, as the nearest enemy sees it. */
export function standBehind(piece: Piece, parent: Piece, field: Battlefield): void {
  const { footprint } = piece;
  const { x, y, reach } = parent.footprint;
  const enemies = field.armyOf(piece).enemy;
  footprint.place(x, y, 1);
  const enemy = enemies.nearestTo(piece);
  footprint.face((enemy ?? parent).footprint);
  footprint.place(x, y, piece.unit.now.models);
  if (parent.onTable) footprint.advance(-(reach + footprint.reach));
  while (enemies.nearestTo(piece, (_, gap) => gap <= ENEMY_GAP)) footprint.advance(-ENEMY_GAP);
  field.keepOnTable(footprint);
}

/** New Horrors join a unit of their colour within 6", or else form one. With no place left for that, they join the nearest. */
function placeHorrors(models: number, offspring: Offspring, parent: Piece, field: Battlefield, dice: Dice): void {
  const army = field.armyOf(parent);
  const isHost = ({ unit }: Piece): boolean => unit.states.offspring === offspring;
  const nearest = army.nearestTo(parent, isHost);
  const isNear = nearest && parent.footprint.gapTo(nearest.footprint) <= SPLIT_RANGE + HAIR;
  const vacant = isNear ? undefined : army.pieces.find((piece) => isHost(piece) && piece.isVacant);
  const host = vacant ?? nearest;
  // Every place can be held by a unit that has died in this phase. Models with no room are lost.
  if (!host) return;
  receive(host.unit, models, field.battle, dice);
  if (!vacant) {
    host.matchBasesToModels();
    return;
  }
  vacant.enlist(parent);
  vacant.enter();
  vacant.mayCharge = false;
  field.exposeToStorm(vacant);
  standBehind(vacant, parent, field);
  dice.log?.add(` They stand at ${spot(vacant.footprint)}.`);
}

/** Most units come through most phases with nothing to settle. */
const isUntouched = ({ unit }: Piece): boolean =>
  unit.now === unit.atPhaseStart && unit.stance === 0 && unit.conditions.id === 0;

/** Ends the phase for some pieces. Losses are counted before any new model is added. */
function split(pieces: readonly Piece[], field: Battlefield, dice: Dice): void {
  let splits: { parent: Piece; blue: number; brimstone: number }[] | undefined;
  for (let i = 0; i < pieces.length; i++) {
    const parent = pieces[i];
    if (isUntouched(parent)) continue;
    const { unit } = parent;
    if (unit.now !== unit.atPhaseStart) {
      const [blue, brimstone] = [createdBy(unit, BLUE), createdBy(unit, BRIMSTONE)];
      if (blue + brimstone > 0) splits = [...(splits ?? []), { parent, blue, brimstone }];
      if (parent.melee !== 0 && !parent.onTable) field.release(parent);
    }
    // Reality Blinks can also bring back the bases that Overwatch took.
    if (unit.now !== unit.atPhaseStart || parent.onTable) parent.matchBasesToModels();
    unit.beginPhase();
  }
  if (!splits) return;
  // Brimstones go first, since new Blue Horrors may take the place of their dead parents.
  for (const offspring of [BRIMSTONE, BLUE]) {
    for (const { parent, [offspring.colour]: models } of splits)
      if (models > 0) placeHorrors(models, offspring, parent, field, dice);
  }
}

/** After a unit has been shot or blasted. One that is wiped out splits at once, so that later shooters can hit the new unit. */
export function removeCasualties(piece: Piece, from: { x: number; y: number }, field: Battlefield, dice: Dice): void {
  piece.footprint.thin(piece.unit.now.models, from);
  piece.unit.atOnset = piece.unit.now;
  if (piece.unit.now.wounds === 0) split([piece], field, dice);
}

/** `testsMorale` says that heavy casualties in this phase cause a Morale check. */
export function endPhase(testsMorale: boolean, field: Battlefield, dice: Dice): void {
  const { pieces } = field;
  const { edition } = field.battle;
  let touched = false;
  for (let i = 0; i < pieces.length; i++) {
    const piece = pieces[i];
    if (isUntouched(piece)) continue;
    touched = true;
    const { unit } = piece;
    if (!piece.onTable) continue;
    unit.reach("phaseEnds", dice);
    if (!testsMorale || piece.melee !== 0 || !hasHeavyCasualties(unit)) continue;
    dice.log?.heading(1, `${piece.name}: a quarter or more lost in this phase.`);
    const penalty = Number(edition.moralePenalty === "outnumbering" && unit.states.isBelowHalf(unit.now));
    if (edition.shootingCausesInstability && unit.stats.unstable) testAfterShooting(unit, field.instability, dice);
    else if (piece.fallingBack || !holds(unit, "Morale check", penalty, false, dice)) fallBack(piece, field, dice);
  }
  if (touched) split(pieces, field, dice);
}
