import type { Dice } from "../../../dice/dice.js";
import { cosine, sine } from "../../../geometry/direction.js";
import { ENEMY_GAP } from "../../arrival/ground.js";
import { D6 } from "../../attack/amount.js";
import { rollFor } from "../../attack/die.js";
import { Portalglyph } from "../../special/artefacts.js";
import { counted } from "../../words.js";
import type { Army } from "../army.js";
import type { Battlefield } from "../battlefield.js";
import { standBehind } from "../casualties.js";
import { type Piece, spot } from "../piece.js";

/** Policy: it is aimed this far behind its bearer, in the first turn that he is on the table. */
const BEHIND = 6;
const HITS = rollFor("Scatter die", { needs: 5, reroll: "none" });
const OPENS = rollFor("roll", { needs: 4, reroll: "none" });

/** One army's Portalglyph, and the Daemons that come out of it. */
export class Portal {
  private isPlaced = false;

  constructor(
    private readonly field: Battlefield,
    private readonly army: Army,
    private readonly glyph: Piece,
    private readonly troops: readonly Piece[],
  ) {}

  reset(): void {
    this.isPlaced = false;
  }

  /** As the Movement phase ends. Gives whether a unit came. */
  play(dice: Dice): boolean {
    const { field, glyph } = this;
    const bearer = this.isPlaced
      ? undefined
      : this.army.inGame.find(({ onTable, unit }) => onTable && unit.now.stats.has(Portalglyph));
    if (bearer) this.place(bearer, dice);
    const piece = glyph.onTable ? this.troops.find(({ isVacant }) => isVacant) : undefined;
    if (!piece) return false;
    dice.log?.say(1, `${glyph.name}:`);
    if (!dice.roll(OPENS)) return false;
    const { full } = piece.unit.states;
    piece.manifest(full.afterSlaying(full.models - dice.roll(D6)));
    field.exposeToStorm(piece);
    standBehind(piece, glyph, field);
    piece.maker = glyph.maker;
    piece.enter();
    piece.moved = true;
    dice.log?.add(` ${counted(piece.unit.now.models, "model")} of ${piece.name} step out.`);
    return true;
  }

  private place(bearer: Piece, dice: Dice): void {
    const { field, glyph } = this;
    const { footprint } = glyph;
    this.isPlaced = true;
    glyph.manifest(glyph.unit.states.full);
    glyph.enlist("hold");
    footprint.place(bearer.footprint.x, bearer.footprint.y, 1);
    footprint.turn(this.army.homeward.x, this.army.homeward.y);
    footprint.advance(bearer.footprint.reach + BEHIND);
    dice.log?.say(1, `${bearer.name}: places ${glyph.name},`);
    const inches = dice.roll(HITS) ? 0 : D6.total(4, dice);
    const direction = inches > 0 ? dice.fraction() : 0;
    footprint.turn(cosine(direction), sine(direction));
    footprint.advance(inches);
    const isBlocked = ({ onTable, footprint: other }: Piece): boolean => onTable && footprint.gapTo(other) < ENEMY_GAP;
    for (let left = inches; left > 0 && field.inGame.some(isBlocked); left--) footprint.advance(-1);
    field.keepOnTable(footprint);
    glyph.maker = bearer;
    glyph.enter();
    dice.log?.add(` at ${spot(footprint)}.`);
  }
}
