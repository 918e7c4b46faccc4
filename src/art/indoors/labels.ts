import { cellsOf, contains, type Point } from "../../core/geometry.ts";
import { indoorKindAt, indoorTileAt } from "../../world/town/interior.ts";
import type { Interior } from "../../world/town/types.ts";

interface Label extends Point {
  text: string;
}

type Room = Interior["rooms"][number];

/** What counts against a place for a label, in columns off centre. */
const COSTS = { southWall: 5, sharedWall: 12, unspaced: 8, window: 2, byDoor: 10 };

/** Each room's name, lettered in its north or south wall clear of doors and of the other names. */
export function labelsOf(interior: Interior): Label[] {
  const labels: Label[] = [];
  for (const room of interior.rooms.toSorted((a, b) => a.width - b.width)) {
    const [best] = placesFor(interior, room)
      .filter((place) => place.cost < Infinity && !labels.some((other) => overlap(place, other)))
      .sort((a, b) => a.cost - b.cost);
    if (best) labels.push(best);
  }
  return labels;
}

/** In a wall between two rooms, a name points to its own. */
function placesFor(interior: Interior, room: Room): (Label & { cost: number })[] {
  const walls = [
    { y: room.y - 1, beyond: room.y - 2, pointer: "▾", cost: 0 },
    {
      y: room.y + room.height,
      beyond: room.y + room.height + 1,
      pointer: "▴",
      cost: COSTS.southWall,
    },
  ];
  return walls.flatMap(({ y, beyond, pointer, cost }) => {
    const middle = { x: room.x + Math.floor(room.width / 2), y: beyond };
    const isShared = interior.rooms.some((other) => contains(other, middle));
    const name = isShared ? room.name + pointer : room.name;
    return [` ${name} `, name].flatMap((text) => {
      const slack = room.width - text.length;
      const base = cost + (isShared ? COSTS.sharedWall : 0) + (text === name ? COSTS.unspaced : 0);
      return cellsOf({ x: room.x, y, width: slack + 1, height: 1 }).map((start) => {
        const label = { ...start, text };
        return {
          ...label,
          cost: base + Math.abs(start.x - room.x - slack / 2) + costOfHiding(interior, label),
        };
      });
    });
  });
}

function costOfHiding(interior: Interior, { x, y, text }: Label): number {
  const kinds = [...text].map((_, index) => indoorKindAt(interior, x + index, y));
  if (kinds.some((kind) => kind !== "wall" && kind !== "window")) return Infinity;
  const isByDoor = [x - 1, x + text.length].some(
    (column) => indoorTileAt(interior, column, y).walkable,
  );
  return (kinds.includes("window") ? COSTS.window : 0) + (isByDoor ? COSTS.byDoor : 0);
}

function overlap(a: Label, b: Label): boolean {
  return a.y === b.y && a.x <= b.x + b.text.length && b.x <= a.x + a.text.length;
}
