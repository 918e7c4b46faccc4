/** What a captain has seen for themselves. */
export interface Logbook {
  entries: string[];
}

export function newLogbook(): Logbook {
  return { entries: [] };
}
