import type { Colour } from "../../core/colour.ts";

const SLOT_BITS = 14;
/** No colour has its top byte set. */
const EMPTY = 0xffffffff;
/** Odd constants that scatter colours over the slots (Knuth's multiplicative hash). */
const SCATTER = [0x9e3779b1, 0x85ebca6b] as const;

type OfColours = (colour: Colour, other?: Colour) => Colour;

/** Remembers recent answers for a colour or a pair, in a fixed space, however many go by. */
export function memoised(work: (colour: Colour, other: Colour) => Colour): OfColours {
  const colours = new Uint32Array(1 << SLOT_BITS).fill(EMPTY);
  const others = new Uint32Array(1 << SLOT_BITS);
  const answers = new Uint32Array(1 << SLOT_BITS);
  return (colour, other = 0) => {
    const slot =
      (Math.imul(colour, SCATTER[0]) ^ Math.imul(other, SCATTER[1])) >>> (32 - SLOT_BITS);
    if (colours[slot] !== colour || others[slot] !== other) {
      colours[slot] = colour;
      others[slot] = other;
      answers[slot] = work(colour, other);
    }
    return answers[slot] ?? 0;
  };
}
