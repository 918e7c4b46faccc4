import type { MouseEvent } from "../terminal/events.ts";

/** Two clicks on one cell within this many milliseconds are a double click. */
const DOUBLE_CLICK = 300;

/** Thins out what the mouse reports, before the stage sees it. */
export class Mouse {
  private move: MouseEvent | undefined;
  private moveUnderWay: MouseEvent | undefined;
  private opener: { x: number; y: number; time: number } | undefined;

  /** Of a burst of moves, only the last matters. */
  moved(event: MouseEvent): void {
    this.move = event;
    this.opener = undefined;
  }

  takeMove(): MouseEvent | undefined {
    const { move } = this;
    this.move = undefined;
    return move;
  }

  /** Keeps a move that was made over a moving picture, in place of any other. */
  keep(move: MouseEvent | undefined): void {
    this.moveUnderWay = move;
  }

  /** Makes the kept move again, since a pointer at rest reports nothing. True if there was one. */
  repeatKept(): boolean {
    const kept = this.moveUnderWay;
    this.moveUnderWay = undefined;
    this.move ??= kept;
    return kept !== undefined;
  }

  clickOpenedScene({ x, y }: MouseEvent, time: number): void {
    this.opener = { x, y, time };
  }

  /** The second half of a double click must not choose from what the first half opened. */
  isEcho({ gesture, x, y }: MouseEvent, now: number): boolean {
    const { opener } = this;
    if (gesture !== "click" || !opener) return false;
    return x === opener.x && y === opener.y && now - opener.time < DOUBLE_CLICK;
  }
}
