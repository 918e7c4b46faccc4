/** Reads mouse reports: https://invisible-island.net/xterm/ctlseqs/ctlseqs.html#h2-Mouse-Tracking */
import type { MouseEvent } from "./events.ts";
import { CSI, OLD_MOUSE_REPORT } from "./tokenizer.ts";

/** A final `m` would be a button coming up, which means nothing to the game. */
const SGR_REPORT = /^<(\d{1,3});(\d{1,5});(\d{1,5})M$/;
/** The old form sends each number as one byte, raised by this. */
const OLD_OFFSET = 32;

const MODIFIERS = 4 | 8 | 16;
const MOTION = 32;
const WHEEL = 64;

const GESTURES: Readonly<Record<number, MouseEvent["gesture"]>> = {
  0: "click",
  2: "rightClick",
  [WHEEL]: "wheelUp",
  [WHEEL + 1]: "wheelDown",
};

export function isMouseReport(sequence: string): boolean {
  return sequence.startsWith(`${CSI}<`) || sequence.startsWith(OLD_MOUSE_REPORT);
}

/** What a whole report says, if it is sound and is something that the game uses. */
export function mouseEvent(report: string): MouseEvent | undefined {
  const [button = 0, column = 0, row = 0] = numbersIn(report);
  const gesture = button & MOTION ? "move" : GESTURES[button & ~MODIFIERS];
  if (gesture === undefined || button < 0 || column < 1 || row < 1) return undefined;
  return { type: "mouse", gesture, x: column - 1, y: row - 1 };
}

function numbersIn(report: string): number[] {
  if (report.startsWith(OLD_MOUSE_REPORT)) {
    const bytes = report.slice(OLD_MOUSE_REPORT.length);
    return Array.from(bytes, (byte) => byte.charCodeAt(0) - OLD_OFFSET);
  }
  return SGR_REPORT.exec(report.slice(CSI.length))?.slice(1).map(Number) ?? [];
}
