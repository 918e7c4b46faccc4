import type { Colour } from "../../../../core/colour.ts";
import { everyCell } from "../patches.ts";
import { Sprite } from "../sprite.ts";

/** A to Z, three dots by five. Each digit is a row, and its bits are the dots. */
const LETTERS =
  "25755 65656 34443 65556 74647 74644 34553 55755 72227 11152 55655 44447 57755 65555 25552 65644 25563 65655 34216 72222 55557 55552 55775 55255 55222 71247".split(
    " ",
  );
const LETTER = { width: 3, height: 5 };
const DOT = 2;
const PADDING = 4;
const BOARD = 0x10101a;

/** A board lettered in capitals. Any other character is a space. */
export function signSprite(text: string, colour: Colour): Sprite {
  const pitch = (LETTER.width + 1) * DOT;
  const [width, height] = [
    text.length * pitch - DOT + 2 * PADDING,
    LETTER.height * DOT + 2 * PADDING,
  ];
  const sign = Sprite.of(() => colour, width, height);
  sign.fill({ x: 1, y: 1, width: width - 2, height: height - 2 }, BOARD);
  [...text].forEach((letter, place) => {
    const rows = LETTERS[letter.charCodeAt(0) - "A".charCodeAt(0)] ?? "";
    for (const { x, y } of everyCell(LETTER)) {
      if (!(Number(rows[y]) & (1 << (LETTER.width - 1 - x)))) continue;
      sign.fill(
        { x: PADDING + place * pitch + x * DOT, y: PADDING + y * DOT, width: DOT, height: DOT },
        colour,
      );
    }
  });
  return sign;
}
