export interface Almanacs {
  entries: string[];
}

export function newAlmanacs(): Almanacs {
  return { entries: [] };
}
