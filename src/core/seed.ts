/** A universe: a number from 0 to 2^64-1, held as decimal text so that it is never rounded. */
export type Seed = string;

/** Which set of generators made a record or a save. Changing what a seed yields starts a new one. */
export const EDITION = 1;

export const MAX_SEED = 0xffff_ffff_ffff_ffffn;
export const MAX_SEED_TEXT = 1024;

const FNV_OFFSET = 0xcbf2_9ce4_8422_2325n;
const FNV_PRIME = 0x100_0000_01b3n;

/** Text that can't be a seed. The message names the cause and is fit to show. */
export class SeedError extends Error {}

/**
 * Reads a seed as someone typed it. A whole number stands for itself; other text is hashed, ignoring
 * case, surrounding space and how its accents are encoded.
 */
export function parseSeed(typed: string): Seed {
  const length = [...typed].length;
  if (length > MAX_SEED_TEXT) {
    throw new SeedError(`seed text is ${length} characters long; the most is ${MAX_SEED_TEXT}`);
  }
  const text = foldCase(typed.normalize("NFKC").trim());
  if (text === "") {
    throw new SeedError("the seed is empty; give a number or some text");
  }
  if (!/^[+-]?\d+$/.test(text)) {
    return hashText(text).toString();
  }
  const number = BigInt(text);
  if (number < 0n || number > MAX_SEED) {
    throw new SeedError(`seed ${text} is out of range; numbers run from 0 to ${MAX_SEED}`);
  }
  return number.toString();
}

/** A seed that nobody chose: the only randomness that doesn't come from another seed. */
export function randomSeed(): Seed {
  // biome-ignore lint/style/noRestrictedGlobals: this is where a universe begins
  return String(crypto.getRandomValues(new BigUint64Array(1))[0]);
}

/** Going through upper case folds the letters that lower-casing alone misses, such as ß and ς. */
export function foldCase(text: string): string {
  return text.toLowerCase().toUpperCase().toLowerCase().normalize("NFKC");
}

/** 64-bit FNV-1a over the text's UTF-8 bytes. */
function hashText(text: string): bigint {
  let hash = FNV_OFFSET;
  for (const byte of new TextEncoder().encode(text)) {
    hash = ((hash ^ BigInt(byte)) * FNV_PRIME) & MAX_SEED;
  }
  return hash;
}
