const FNV_OFFSET = 0x811c_9dc5;
const FNV_PRIME = 0x0100_0193;

/** 2^28 bits in all, which is 32 MB once every page is in use. */
const SLOT_BITS = 28;
const PAGE_BITS = 13;
const PAGE_SLOTS = 1 << PAGE_BITS;

/**
 * Remembers names in bounded memory, as one bit for each hash (a Bloom filter). It never admits a
 * name twice; the price is that, rarely, it turns away one that is new.
 */
export class SeenNames {
  private readonly pages = new Map<number, Uint8Array>();

  /** Notes a name, and says whether it is new. */
  admit(name: string): boolean {
    const slot = hash(name) >>> (32 - SLOT_BITS);
    const page = this.page(slot >>> PAGE_BITS);
    const byte = (slot % PAGE_SLOTS) >>> 3;
    const bit = 1 << (slot % 8);
    const before = page[byte] ?? 0;
    page[byte] = before | bit;
    return (before & bit) === 0;
  }

  private page(number: number): Uint8Array {
    const page = this.pages.get(number) ?? new Uint8Array(PAGE_SLOTS / 8);
    this.pages.set(number, page);
    return page;
  }
}

/** 32-bit FNV-1a. */
function hash(text: string): number {
  let sum = FNV_OFFSET;
  for (let at = 0; at < text.length; at++) sum = Math.imul(sum ^ text.charCodeAt(at), FNV_PRIME);
  return sum;
}
