/** Secret rooms are told from the layout alone, so that anyone's map has them too. */
import { FLOOR, POINT, WALL } from "../../content/dungeons.ts";
import { EIGHT_WAYS } from "../../core/geometry.ts";
import type { Dungeon } from "./types.ts";

const LARGEST_SECRET = 12;

/** A secret room is at most this share of the map's largest part. */
const SECRET_SHARE = 0.25;

export function isSecretSize(cells: number, largestPart: number): boolean {
  return cells <= LARGEST_SECRET && cells <= largestPart * SECRET_SHARE;
}

/** The small parts that are walled in all round, each as its cells' places in the layout. */
export function secretRooms(dungeon: Dungeon): number[][] {
  const parts = partsOf(dungeon);
  const largest = parts.reduce((most, part) => Math.max(most, part.length), 0);
  return parts.filter((part) => isSecretSize(part.length, largest));
}

/** The dungeon as players may see it: no points of interest, and rock for its secret rooms. */
export function withoutSecrets(dungeon: Dungeon): Dungeon {
  const tiles = [...dungeon.layout.replaceAll(POINT, FLOOR)];
  for (const cell of secretRooms(dungeon).flat()) tiles[cell] = WALL;
  return { ...dungeon, layout: tiles.join("") };
}

/** Open cells, grouped by which touch, even at a corner. */
function partsOf({ layout, width }: Dungeon): number[][] {
  const isWaiting = Array.from(layout, (tile) => tile !== WALL);
  const parts: number[][] = [];
  for (let first = isWaiting.indexOf(true); first >= 0; first = isWaiting.indexOf(true, first)) {
    const part = [first];
    isWaiting[first] = false;
    for (const cell of part) {
      for (const step of EIGHT_WAYS) {
        const x = (cell % width) + step.x;
        const next = cell + step.y * width + step.x;
        if (x < 0 || x >= width || !isWaiting[next]) continue;
        isWaiting[next] = false;
        part.push(next);
      }
    }
    parts.push(part);
  }
  return parts;
}
