import type { Dice } from "../../core/dice.ts";
import type { Point } from "../../core/geometry.ts";
import type { Room } from "./derelict.ts";
import type { Draft } from "./draft.ts";

/** The chance of a door between rooms that can already reach each other, and the fewest such doors. */
const LOOP_CHANCE = 0.3;
const LEAST_LOOPS = 2;
const AJAR_CHANCE = 0.15;
const SHORT_WALL = { min: 6, max: 13 };

/** A wall between two rooms, with the cells in it that could be a door. */
interface Partition {
  rooms: readonly [Room, Room];
  /** The step through it. */
  through: Point;
  cells: Point[];
}

/** Opens every room on to the corridors beside it, joins up the rest, then adds some ways round. */
export function hangDoors(draft: Draft, rooms: readonly Room[], keel: number, dice: Dice): void {
  const isMain = ({ rooms: pair, cells }: Partition) =>
    pair.some(({ kind }) => kind === "corridor") || cells.some(({ y }) => y === keel);
  const partitions = dice.shuffled(rooms.flatMap((room) => partitionsOf(draft, room)));
  const groups = new Map(rooms.map((room, index) => [room, index]));
  let loops = 0;

  for (const partition of partitions.toSorted((a, b) => Number(isMain(b)) - Number(isMain(a)))) {
    const [first, second] = partition.rooms.map((room) => groups.get(room) ?? 0);
    if (first === second && !isMain(partition)) {
      if (loops >= LEAST_LOOPS && !dice.chance(LOOP_CHANCE)) continue;
      loops++;
    }
    for (const [room, group] of groups) if (group === second) groups.set(room, first ?? 0);
    hang(draft, partition, keel, dice);
  }
}

/** The partitions to a room's east and south, so that each is found once. */
function partitionsOf(draft: Draft, room: Room): Partition[] {
  const found = new Map<Room, Partition>();
  const note = (x: number, y: number, through: Point) => {
    const other = draft.roomAt(x + through.x, y + through.y);
    if (!other || draft.roomAt(x - through.x, y - through.y) !== room) return;
    const partition = found.get(other) ?? { rooms: [room, other], through, cells: [] };
    partition.cells.push({ x, y });
    found.set(other, partition);
  };
  for (let y = room.y; y < room.y + room.height; y++) note(room.x + room.width, y, { x: 1, y: 0 });
  for (let x = room.x; x < room.x + room.width; x++) note(x, room.y + room.height, { x: 0, y: 1 });
  return [...found.values()];
}

function hang(draft: Draft, { rooms, through, cells }: Partition, keel: number, dice: Dice): void {
  const { x, y } = doorway(cells, keel, dice);
  const isLock = rooms.some(({ kind }) => kind === "airlock");
  draft.set(x, y, isLock || dice.chance(AJAR_CHANCE) ? "open-door" : "door");
  draft.keptClear.add(x + through.x, y + through.y);
  draft.keptClear.add(x - through.x, y - through.y);
}

/** On the keel if it can be, and off to one side of a short wall, to leave space for the room's name. */
function doorway(cells: readonly Point[], keel: number, dice: Dice): Point {
  const onKeel = cells.find(({ y }) => y === keel);
  if (onKeel) return onKeel;
  const isShort = cells.length >= SHORT_WALL.min && cells.length <= SHORT_WALL.max;
  const index = isShort ? dice.pick([1, cells.length - 2]) : Math.floor(cells.length / 2);
  return cells[index] ?? dice.pick(cells);
}
