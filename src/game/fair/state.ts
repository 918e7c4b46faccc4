/** How much of one of a visiting trader's wares has changed hands. */
export interface Dealing {
  trader: string;
  ware: number;
  count: number;
  /** It is forgotten after this, when the trader has gone. */
  lastDay: number;
}

export interface Fairs {
  dealings: Dealing[];
}

export function newFairs(): Fairs {
  return { dealings: [] };
}
