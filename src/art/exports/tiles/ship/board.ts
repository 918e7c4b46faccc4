import { MONSTERS } from "../../../../content/monsters.ts";
import { ROOMS } from "../../../../content/rooms.ts";
import type { Tile } from "../../../../content/tiles/tile.ts";
import { TILES, type TileKind } from "../../../../content/tiles.ts";
import { namesOf } from "../../../../core/tables.ts";
import { kindAt } from "../../../../world/derelict/deck.ts";
import type { Derelict } from "../../../../world/derelict/derelict.ts";
import { itemColour, itemName, itemValue, stackGrams } from "../../../../world/gear/describe.ts";
import {
  type Barrier,
  type Board,
  cellMarker,
  type Layer,
  type Marker,
  type Terrain,
} from "../board.ts";
import { itemToken, monsterToken } from "../tokens.ts";
import { paintShip } from "./paint.ts";

const AMBIENT = 0x484c60;

const BARRIERS: Partial<Record<TileKind, Barrier>> = {
  space: "void",
  wall: "wall",
  viewport: "wall",
  door: "shut-door",
  airlock: "shut-door",
  "open-door": "open-door",
};

const TERRAINS = Object.fromEntries(
  namesOf(TILES).map((kind) => [kind, terrainOf(kind, TILES[kind])]),
) as Record<TileKind, Terrain>;

export function shipBoard(derelict: Derelict, isForPlayers: boolean): Board {
  const { name, people, hull, danger, deck } = derelict;
  const board: Board = {
    width: deck.width,
    height: deck.height,
    properties: { name, kind: "ship", people, hull, danger: isForPlayers ? undefined : danger },
    terrainAt: ({ x, y }) => TERRAINS[kindAt(deck, x, y)],
    paint: () => paintShip(derelict, board),
    layers: [...planLayers(derelict), ...(isForPlayers ? [] : secretLayers(derelict))],
    ambient: AMBIENT,
  };
  return board;
}

function terrainOf(kind: TileKind, { name, walkable, opaque, glow }: Tile): Terrain {
  // An outline round something that glows would shut its light in.
  const barrier = BARRIERS[kind] ?? (opaque && !glow ? "tall" : "open");
  return { kind, name, walkable, glow, barrier };
}

function planLayers({ rooms, airlock }: Derelict): Layer[] {
  const wayIn = cellMarker(airlock, "airlock");
  const markers = rooms.map((room) => ({
    name: ROOMS[room.kind].name,
    kind: room.kind,
    shape: room,
  }));
  return [
    { name: "rooms", colour: 0x88b0e0, markers },
    { name: "entrances", colour: TILES.airlock.colour, markers: [wayIn] },
  ];
}

function secretLayers({ logs, items, monsters }: Derelict): Layer[] {
  const entries = logs.map((log, index) =>
    cellMarker(log, "log", `log ${index + 1}`, { text: log.text }),
  );
  return [
    { name: "logs", colour: TILES["log-terminal"].colour, markers: entries },
    { name: "items", colour: 0xffd050, markers: items.map(itemMarker) },
    { name: "monsters", colour: 0xff6058, markers: monsters.map(monsterMarker) },
  ];
}

function itemMarker(stack: Derelict["items"][number]): Marker {
  const { x, y, item, count } = stack;
  return {
    name: itemName(item),
    kind: item.kind,
    shape: { x, y, token: itemToken(item, itemColour(item)) },
    properties: {
      category: item.category,
      count,
      value: itemValue(item),
      grams: stackGrams(stack),
    },
  };
}

function monsterMarker({ x, y, kind }: Derelict["monsters"][number]): Marker {
  const { name, body, colour, health, plating, pace, attack, about } = MONSTERS[kind];
  const damage = attack && `${attack.damage.min}-${attack.damage.max} ${attack.damageType}`;
  return {
    name,
    kind,
    shape: { x, y, token: monsterToken(body, colour) },
    properties: { body, health, plating, pace, damage, about },
  };
}
