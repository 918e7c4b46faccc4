export interface Almanacs {
  /** The systems whose almanacs you have bought, in the order that you bought them. */
  systems: number[];
}

export function newAlmanacs(): Almanacs {
  return { systems: [] };
}
