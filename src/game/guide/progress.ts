/** From a new ship to a first sale, in order. */
export const STEPS = ["takeOff", "gather", "deliver", "sell"] as const;
export type Step = (typeof STEPS)[number];

/** How far a character has got with learning the game. */
export interface Progress {
  /** The first steps that are done. All but the last can come undone, when a haul is lost. */
  steps: Step[];
  /** Credits less debt, when last looked at: only a sale raises it. Null once the list is put away. */
  balance: number | null;
  /** The hints that have been read, by name. */
  hints: string[];
}

export function newProgress(): Progress {
  return { steps: [], balance: null, hints: [] };
}

/** The step in hand, unless they are over. */
export function currentStep({ steps }: Progress): Step | undefined {
  return steps.includes("sell") ? undefined : STEPS.find((step) => !steps.includes(step));
}

/** Whether the steps are done, and their list has yet to be put away. */
export function isBowingOut(progress: Progress): boolean {
  return currentStep(progress) === undefined && progress.balance !== null;
}

export function putAwayIfDone(progress: Progress): void {
  if (isBowingOut(progress)) progress.balance = null;
}

/** Spares a new character whatever their player has already been taught as another. */
export function inherit(progress: Progress, elder: Progress): void {
  if (currentStep(elder) === undefined) progress.steps = [...STEPS];
  progress.hints = [...new Set([...progress.hints, ...elder.hints])];
}
