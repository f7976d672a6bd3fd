import type { Group, Unit } from "../unit.js";
import type { Army } from "./army.js";
import type { Piece } from "./piece.js";

/** Where a listed unit's models are in a game: a piece, and its groups there. */
export interface Models {
  piece: Piece;
  groups: number[];
}

const isCopyOf = (joined: Group, own: Group): boolean =>
  own.rules.every((rule) => joined.rules.includes(rule)) &&
  JSON.stringify({ ...joined, rules: [] }) === JSON.stringify({ ...own, rules: [] });

/** Finds each of a list's units, whose names must differ. A character that has joined a unit is some of that unit's last groups. */
export function findModels({ pieces }: Army, units: readonly Unit[]): Models[] {
  const listed = pieces.filter((piece) => piece.listed);
  const places = listed.flatMap((piece) => {
    const { models } = piece.kind;
    const own = units.find(({ name }) => name === piece.listed?.name)?.models.length ?? 0;
    const first = piece.unit.states.models.length - models.length;
    return models.map((group, index) => ({ piece, group, at: first + index, isJoined: index >= own }));
  });
  const found = new Map<Unit, Models>();
  // Of two characters that differ only by a rule, the one with it must choose first.
  for (const unit of units.toSorted((a, b) => b.models[0].rules.length - a.models[0].rules.length)) {
    const isHost = listed.some((piece) => piece.listed?.name === unit.name);
    const own = unit.models.map((group) => {
      const index = places.findIndex((place) =>
        isHost
          ? !place.isJoined && place.piece.listed?.name === unit.name
          : place.isJoined && isCopyOf(place.group, group),
      );
      if (index < 0) throw new Error(`${unit.name} is not in the game`);
      return places.splice(index, 1)[0];
    });
    found.set(unit, { piece: own[0].piece, groups: own.map(({ at }) => at) });
  }
  return units.map((unit) => found.get(unit) as Models);
}

/** From the next game on, the army starts without these models and with all its others. Nothing is deployed afresh. */
export function leaveOut({ pieces }: Army, absent: readonly Models[]): void {
  for (const piece of pieces) if (piece.listed) piece.opening = piece.unit.states.full;
  for (const { piece, groups } of absent)
    for (const group of groups) piece.opening = piece.opening.withWounds(group, 0);
}
