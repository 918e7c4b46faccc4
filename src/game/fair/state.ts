export interface Fairs {
  entries: string[];
}

export function newFairs(): Fairs {
  return { entries: [] };
}
