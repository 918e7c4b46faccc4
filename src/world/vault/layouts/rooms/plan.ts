/** Up to nine rooms and the passages between them, darker and more secret with depth. */
import type { Dice } from "../../../../core/dice.ts";
import { inset } from "../../../../core/geometry.ts";
import type { Room, Secret } from "../../types.ts";
import { Draft } from "../draft.ts";
import type { Brief, Plan } from "../layout.ts";
import { digPassage } from "./passages.ts";
import { linksAmong, plotsOf } from "./plots.ts";
import { digSites } from "./sites.ts";

/** Gloom grows from nothing on the first level to its full this many below. */
const GLOOM_DEPTHS = 10;
/** At full gloom, when every room is dark. */
const SECRET_DOOR_CHANCE = 1 / 5;
const HIDDEN_PASSAGE_CHANCE = 1 / 40;
const POOL_MARGIN = { x: 4, y: 2 };

export function roomsAndPassages(brief: Brief, dice: Dice): Plan {
  const gloom = Math.min(1, (brief.depth - 1) / GLOOM_DEPTHS);
  const draft = new Draft(brief);
  const sites = digSites(draft, plotsOf(brief), gloom, dice);
  for (const [from, to] of linksAmong(sites, dice)) digPassage(draft, from, to, dice);
  const rooms = sites.flatMap(({ room }) => room ?? []);
  if (brief.hasLava) for (const room of rooms) pourPool(draft, room);
  const secrets = [
    ...rooms.flatMap((room) => hideDoors(draft, room, gloom * SECRET_DOOR_CHANCE, dice)),
    ...hidePassages(draft, gloom * HIDDEN_PASSAGE_CHANCE, dice),
  ];
  return { rows: draft.rows(), rooms, secrets };
}

/** In the middle of a room that is large enough to leave a way round. */
function pourPool(draft: Draft, room: Room): void {
  if (!room.isMaze) draft.fill(inset(room, POOL_MARGIN.x, POOL_MARGIN.y), "lava");
}

function hideDoors(draft: Draft, room: Room, chance: number, dice: Dice): Secret[] {
  if (room.isMaze) return [];
  const hidden = room.exits.filter(() => dice.chance(chance));
  for (const door of hidden) {
    const isInSide = door.x === room.x || door.x === room.x + room.width - 1;
    draft.put(door, isInSide ? "wallDown" : "wallAcross");
  }
  return hidden.map((door) => ({ ...door, terrain: "doorway" }));
}

function hidePassages(draft: Draft, chance: number, dice: Dice): Secret[] {
  const hidden = draft.allOf("passage").filter(() => dice.chance(chance));
  for (const cell of hidden) draft.put(cell, "rock");
  return hidden.map((cell) => ({ ...cell, terrain: "passage" }));
}
