import { HULLS, type HullKind } from "../../content/hulls.ts";
import { ROOMS, type RoomKind } from "../../content/rooms.ts";
import type { Dice } from "../../core/dice.ts";
import { type Box, cellsOf, extentOf, inset, type Point, plus } from "../../core/geometry.ts";
import { namesOf } from "../../core/tables.ts";
import type { Plate, Room } from "./derelict.ts";
import { hangDoors } from "./doors.ts";
import { Draft } from "./draft.ts";
import { layArk } from "./hulls/ark.ts";
import { layCatamaran } from "./hulls/catamaran.ts";
import { layCourier } from "./hulls/courier.ts";
import { layFrigate } from "./hulls/frigate.ts";
import { layHauler } from "./hulls/hauler.ts";
import { layLiner } from "./hulls/liner.ts";
import { layPilgrim } from "./hulls/pilgrim.ts";
import { laySurveyor } from "./hulls/surveyor.ts";
import type { Identity } from "./identity.ts";
import { fitLock } from "./lock.ts";
import { type Compartment, Yard } from "./yard.ts";

/** A ship with its walls and doors, but nothing in it. */
export interface Plan {
  draft: Draft;
  rooms: Room[];
  plates: Plate[];
  airlock: Point;
}

const FAMILIES: Record<HullKind, (yard: Yard) => void> = {
  hauler: layHauler,
  courier: layCourier,
  frigate: layFrigate,
  pilgrim: layPilgrim,
  liner: layLiner,
  catamaran: layCatamaran,
  surveyor: laySurveyor,
  ark: layArk,
};

/** Every ship has these, before any spare compartment is left to chance. */
const ESSENTIALS: readonly RoomKind[] = ["med-bay", "berths"];
/** Each room of a kind makes another of that kind this much less likely. */
const REPEAT_PENALTY = 0.25;
const VIEWPORT_DEPTH = 3;

export function drawPlan(identity: Identity, dice: Dice): Plan {
  const yard = new Yard(dice, identity.size);
  FAMILIES[identity.hull](yard);
  const lock = fitLock(yard);

  const bounds = deckBoundsOf(yard.plates, lock);
  const origin = { x: -bounds.x, y: -bounds.y };
  const draft = new Draft(bounds.width, bounds.height);
  const dealUse = dealerOfUses(identity.hull, yard.compartments, dice);
  const rooms = dice.shuffled(yard.compartments).map((compartment) => {
    const { use, width, height } = compartment;
    const kind = use === "spare" ? dealUse() : use;
    const room = { kind, ...plus(compartment, origin), width, height };
    for (const cell of floorOf(compartment)) draft.carve(plus(cell, origin), room);
    return room;
  });
  rooms.sort((a, b) => a.x - b.x || a.y - b.y);

  hangDoors(draft, rooms, origin.y, dice);
  for (const room of rooms) if (room.kind === "bridge") glaze(draft, room);
  const airlock = plus(lock, origin);
  draft.set(airlock.x, airlock.y, "airlock");
  return { draft, rooms, airlock, plates: yard.plates.map((plate) => moved(plate, origin)) };
}

/** The rooms that people lived and worked in. */
export function cabinsOf(rooms: readonly Room[]): Room[] {
  return rooms.filter(({ kind }) => kind !== "corridor" && kind !== "airlock");
}

/** Gives out uses for the spare compartments, favouring those that the ship still lacks. */
function dealerOfUses(hull: HullKind, laid: readonly Compartment[], dice: Dice): () => RoomKind {
  const weights = new Map(
    namesOf(ROOMS).map((kind) => [kind, ROOMS[kind].commonness + (HULLS[hull].rooms[kind] ?? 0)]),
  );
  const noteUse = (kind: RoomKind) => weights.set(kind, (weights.get(kind) ?? 0) * REPEAT_PENALTY);
  for (const { use } of laid) if (use !== "spare") noteUse(use);
  const owed = [...ESSENTIALS];
  return () => {
    const kind = owed.pop() ?? dice.pickBy([...weights.keys()], (each) => weights.get(each) ?? 0);
    noteUse(kind);
    return kind;
  };
}

function floorOf(room: Compartment): Point[] {
  return cellsOf(room).filter(({ x, y }) => {
    const fromEast = room.x + room.width - 1 - x;
    const fromFlank = Math.min(y - room.y, room.y + room.height - 1 - y);
    if (room.shape === "nose") return fromEast + 2 * fromFlank >= 4;
    if (room.shape === "round") return Math.min(fromEast, x - room.x) + 2 * fromFlank >= 2;
    return true;
  });
}

/** Turns the walls round the tip of the bridge into glass. */
function glaze(draft: Draft, bridge: Room): void {
  for (const { x, y } of cellsOf(inset(bridge, -1, 0))) {
    const isForward = x > bridge.x + bridge.width - VIEWPORT_DEPTH;
    if (isForward && draft.kindAt(x, y) === "wall") draft.set(x, y, "viewport");
  }
}

/** The cells that the hull covers, and the rows beyond the airlock where its name is lettered. */
function deckBoundsOf(plates: readonly Plate[], lock: Point): Box {
  const points = plates.flatMap(({ role, outline }) => (role === "stripe" ? [] : outline));
  const cells = points.map(({ x, y }) => ({ x: Math.round(x), y: Math.round(y) }));
  return extentOf([...cells, { x: lock.x, y: lock.y + 2 * Math.sign(lock.y) }]);
}

/** In a finished plate whole numbers are the corners of cells, and points are kept to an eighth. */
function moved({ role, outline }: Plate, origin: Point): Plate {
  // Adding 0 turns a -0, which JSON would not keep, into 0.
  const snap = (value: number) => Math.round((value + 0.5) * 8) / 8 + 0;
  return {
    role,
    outline: outline.map(({ x, y }) => ({ x: snap(x + origin.x), y: snap(y + origin.y) })),
  };
}
