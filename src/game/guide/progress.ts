/** How far a character has got with learning the game. */
export interface Progress {
  steps: string[];
}

export function newProgress(): Progress {
  return { steps: [] };
}
