export interface Thread {
  entries: string[];
}

export function newThread(): Thread {
  return { entries: [] };
}
