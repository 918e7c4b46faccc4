import type { Journey } from "../../journey.ts";

export function openJournal(_journey: Journey): void {}
