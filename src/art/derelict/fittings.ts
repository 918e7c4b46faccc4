import type { Point } from "../../core/geometry.ts";
import type { Plate, Room } from "../../world/derelict/derelict.ts";

/** What stands on top of every hull: a ridge down the keel, vents over the engines, and a canopy. */
export function fittingsOver(engines: Room, bridge: Room): Plate[] {
  const keel = bridge.y + bridge.height / 2;
  const nose = bridge.x + bridge.width;
  const vents = engines.x + engines.width - 2;
  /** A plate from its half on one side, given as columns and rows out from the keel. */
  const across = (role: Plate["role"], half: readonly Point[]): Plate => ({
    role,
    outline: [
      ...half.map(({ x, y }) => ({ x, y: keel + y })),
      ...half.map(({ x, y }) => ({ x, y: keel - y })).reverse(),
    ],
  });
  return [
    across("fin", [
      { x: vents, y: 1 },
      { x: bridge.x + 3, y: 1 },
    ]),
    across("nozzle", [
      { x: engines.x + 1, y: 2.5 },
      { x: vents - 2, y: 2.5 },
      { x: vents + 1, y: 1 },
    ]),
    across("glass", [
      { x: bridge.x + 1, y: 1 },
      { x: bridge.x + 3, y: 2 },
      { x: nose - 4, y: 2 },
      { x: nose + 1, y: 0.4 },
    ]),
  ];
}
