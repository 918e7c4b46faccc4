/** What is round you on foot, for someone who can't see the map. */
import { DIRECTIONS, type Direction, type Point, samePoint } from "../../core/geometry.ts";
import { namesOf } from "../../core/tables.ts";
import { listed } from "../../core/words.ts";

/** "north-east". */
export function directionName(direction: Direction): string {
  return direction.replace(/[A-Z]/, (letter) => `-${letter.toLowerCase()}`);
}

/** The same, for one of the eight steps. */
export function wayName(step: Point): string {
  const direction = namesOf(DIRECTIONS).find((name) => samePoint(DIRECTIONS[name], step));
  return direction ? directionName(direction) : "";
}

/** Names the open ways or the shut ones, whichever are fewer. */
export function waysWords(ways: readonly Point[], isOpen: (way: Point) => boolean): string {
  const open = ways.filter(isOpen).map(wayName);
  const shut = ways.filter((way) => !isOpen(way)).map(wayName);
  if (shut.length === 0) return "Open every way";
  if (open.length === 0) return "No way is open";
  return open.length > shut.length ? `Open every way but ${listed(shut)}` : `Open ${listed(open)}`;
}
