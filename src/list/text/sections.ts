import type { Slot } from "../../rules/unit.js";
import { COMBINED_ARMS, formationNamed, INCURSION, kindOf } from "../detachments.js";
import type { Draft } from "./draft.js";
import { type Entry, titleOf } from "./entries.js";
import { type Item, is, namesIn, type Sort } from "./vocabulary.js";

export const HEADING_SORTS: Sort[] = ["slot", "detachment", "formation", "role", "separate", "grouping", "aside"];

/** Follows the headings of a list, to say which detachment and formation each unit is in. */
export class Sections {
  slot?: Slot;
  /** The units here are spare models, and not in the army. */
  isAside = false;
  /** A blank line or a role has come since the last unit, so a formation may have ended. */
  hasGap = false;
  namesDetachment = false;
  private detachment?: string;
  private formation?: string;
  private isSeparate = false;
  private readonly placed: Pick<Draft, "labels" | "entries">[] = [];

  /** Takes a heading, and says what it was if it changes anything. */
  enter(item: Item): string | undefined {
    const [[slot], [detachment], [formation]] = (["slot", "detachment", "formation"] as const).map((sort) =>
      namesIn(item, sort),
    );
    this.isAside = is(item, "aside");
    if (slot) [this.slot, this.hasGap] = [slot as Slot, true];
    if (detachment) this.open(detachment);
    if (is(item, "separate")) this.isSeparate = true;
    const isChoice = is(item, "role") || (formation && formationNamed(formation)?.choiceOnly);
    if (isChoice && !this.namesDetachment) this.open(INCURSION.name);
    if (is(item, "role")) this.formation = undefined;
    if (formation) [this.formation, this.hasGap] = [this.numbered(formation, "formation"), false];
    return slot ?? detachment ?? formation;
  }

  open(detachment: string): void {
    this.detachment = this.numbered(detachment, "detachment");
    this.namesDetachment = true;
    [this.formation, this.slot, this.isSeparate] = [undefined, undefined, false];
  }

  /** The next unit's place. */
  place(entries: Entry[]): Draft["labels"] {
    if (this.formation && this.hasEnded(this.formation, entries)) this.formation = undefined;
    const { detachment = COMBINED_ARMS.name, formation } = this;
    const isChoice = kindOf(detachment) === INCURSION.name && !this.isSeparate && formationNamed(formation ?? "")?.role;
    const labels = { ...((!formation || isChoice) && { detachment }), ...(formation && { formation }) };
    this.placed.push({ labels, entries });
    this.hasGap = false;
    return labels;
  }

  private hasEnded(label: string, entries: Entry[]): boolean {
    const formation = formationNamed(label);
    const fits = (of: string[], some: Entry[]): boolean => some.some((entry) => of.includes(titleOf(entry)));
    const members = this.placed.filter(({ labels }) => labels.formation === label);
    const hasRoom = formation?.parts.some(
      ({ of, max }) => fits(of, entries) && members.filter((member) => fits(of, member.entries)).length < max,
    );
    return members.length > 0 && !hasRoom && (this.hasGap || !!formation?.choiceOnly);
  }

  private numbered(name: string, key: "detachment" | "formation"): string {
    const labels = new Set(this.placed.flatMap(({ labels }) => labels[key] ?? []));
    const earlier = [...labels].filter((label) => kindOf(label) === name).length;
    return earlier === 0 ? name : `${name} ${earlier + 1}`;
  }
}
