/** Which hint is on show. Each has its turn once, when it first matters, and one at a time. */

import { namesOf } from "../../core/tables.ts";
import type { Progress } from "./progress.ts";
import type { Situation } from "./situation.ts";

export interface Occasion {
  matters(situation: Situation): boolean;
  /** It can't wait for one that isn't urgent to be read. */
  isUrgent?: boolean;
}

export interface Showing<Name extends string> {
  name: Name;
  /** How much of its time for reading it has had, from 0 to 1 and beyond. */
  read: number;
}

/** A hint that is cut short before this share of its time will have another turn. */
const ENOUGH_READ = 0.5;

/** The hint to show now: the one on show until it has been read, else the first that matters. */
export function dueHint<Name extends string>(
  table: Readonly<Record<Name, Occasion>>,
  situation: Situation,
  showing: Showing<Name> | undefined,
): Name | undefined {
  const { hints } = situation.voyage.progress;
  const unread = namesOf(table).filter((name) => name !== showing?.name && !hints.includes(name));
  const firstOf = (names: Name[]) => names.find((name) => table[name].matters(situation));
  const urgent = firstOf(unread.filter((name) => table[name].isUrgent));
  if (!showing || showing.read >= 1) return urgent ?? firstOf(unread);
  const givesWay = !table[showing.name].isUrgent || !table[showing.name].matters(situation);
  return urgent && givesWay ? urgent : showing.name;
}

/** Takes a hint off show. True if it counts as read, and so will never come again. */
export function retireHint(progress: Progress, { name, read }: Showing<string>): boolean {
  if (read < ENOUGH_READ) return false;
  progress.hints.push(name);
  return true;
}
