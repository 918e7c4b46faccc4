import { clamp } from "../../core/numbers.ts";
import { type Line, lineText } from "../../core/spans.ts";

/** In milliseconds: to notice some text, and for each of its characters. */
const TO_NOTICE = 2000;
const TO_READ = 50;
/** A long wait between two frames may have been spent on another screen, so it counts for this. */
const LONGEST_GAP = 3000;

/** How long some text has been on screen, against how long it takes to read. */
export class ReadingTime {
  private readonly needed: number;
  private spent = 0;
  private lastSeen: number | undefined;

  constructor(text: Line) {
    this.needed = TO_NOTICE + TO_READ * lineText(text).length;
  }

  /** 1 once there has been time to read it all. */
  get share(): number {
    return (this.spent + this.sinceSeen()) / this.needed;
  }

  /** Call it whenever the text is drawn. */
  noteSeen(): void {
    this.spent += this.sinceSeen();
    this.lastSeen = Date.now();
  }

  private sinceSeen(): number {
    return this.lastSeen === undefined ? 0 : clamp(Date.now() - this.lastSeen, 0, LONGEST_GAP);
  }
}
