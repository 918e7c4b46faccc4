/** Finding a city's shops. */
import { SHOPS, type ShopKind } from "../../content/town/buildings.ts";
import { isNameIn } from "../../core/tables.ts";
import type { Building } from "../../world/town/types.ts";
import type { TownEvent } from "./events.ts";
import type { Visit } from "./visit.ts";

/** How near its door you must pass to notice a shop: about as far as the smallest screen shows. */
const NOTICE = { across: 26, down: 10 };

export function isShop(building: Building): building is Building & { kind: ShopKind } {
  return isNameIn(SHOPS, building.kind);
}

export function unfoundShops({ town, acquaintance }: Visit): Building[] {
  return town.buildings.filter(
    (building) => isShop(building) && !acquaintance.found.includes(building.id),
  );
}

export function noticeShops(visit: Visit): TownEvent[] {
  const { you, acquaintance } = visit;
  const isNear = ({ door }: Building) =>
    Math.abs(door.x - you.x) <= NOTICE.across && Math.abs(door.y - you.y) <= NOTICE.down;
  const noticed = unfoundShops(visit).filter(isNear);
  acquaintance.found.push(...noticed.map((shop) => shop.id));
  return noticed.map((building) => ({ type: "found", building }));
}
