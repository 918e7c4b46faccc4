import { actAnywhere } from "../../anywhere.ts";
import type { Journey } from "../../journey.ts";

export function openJournal(journey: Journey): void {
  actAnywhere("journal", journey);
}
