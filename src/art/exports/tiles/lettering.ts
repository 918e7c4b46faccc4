import type { Colour } from "../../../core/colour.ts";
import { everyCell } from "../patches.ts";
import { Sprite } from "./sprite.ts";

/** A to Z, three dots by five. Each digit is a row, and its bits are the dots. */
const LETTERS = [
  "25755 65656 34443 65556 74647 74644 34553 55755 72227 11152 55655 44447 57755",
  "65555 25552 65644 25563 65655 34216 72222 55557 55552 55775 55255 55222 71247",
].flatMap((line) => line.split(" "));
const LETTER = { width: 3, height: 5 };
const DOT = 2;
const PITCH = (LETTER.width + 1) * DOT;

/** A line of capitals on a clear ground. Any character but a letter is a space. */
export function lettering(text: string, colour: Colour, cover = 1): Sprite {
  const line = new Sprite(text.length * PITCH - DOT, LETTER.height * DOT);
  [...text.toUpperCase()].forEach((letter, place) => {
    const rows = LETTERS[letter.charCodeAt(0) - "A".charCodeAt(0)] ?? "";
    for (const { x, y } of everyCell(LETTER)) {
      const isInked = Number(rows[y]) & (1 << (LETTER.width - 1 - x));
      const dot = { x: place * PITCH + x * DOT, y: y * DOT, width: DOT, height: DOT };
      if (isInked) line.fill(dot, colour, cover);
    }
  });
  return line;
}
