export interface Ruins {
  entries: string[];
}

export function newRuins(): Ruins {
  return { entries: [] };
}
