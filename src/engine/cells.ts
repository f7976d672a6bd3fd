import type { Board, Measure, Memory } from "./program.js";

/** One whole number of a board. It starts each trial at 0. */
export class Cell implements Measure {
  value = 0;

  /** `most` matters only for a cell that is measured. */
  constructor(readonly most: number) {}

  read(): number {
    return this.value;
  }
}

/** A board that is nothing but a few whole numbers. */
export class Cells implements Board, Memory {
  over = false;
  private readonly cells: Cell[] = [];

  get width(): number {
    return this.cells.length;
  }

  add(most = 0): Cell {
    const cell = new Cell(most);
    this.cells.push(cell);
    return cell;
  }

  reset(): void {
    for (let i = 0; i < this.cells.length; i++) this.cells[i].value = 0;
  }

  save(state: Int32Array, at: number): void {
    for (let i = 0; i < this.cells.length; i++) state[at + i] = this.cells[i].value;
  }

  load(state: Int32Array, at: number): void {
    for (let i = 0; i < this.cells.length; i++) this.cells[i].value = state[at + i];
  }
}
