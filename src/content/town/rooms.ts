import { HALL_ROOMS } from "./rooms/halls.ts";
import { HOME_ROOMS } from "./rooms/homes.ts";
import { SHOP_ROOMS } from "./rooms/shops.ts";
import { WORK_ROOMS } from "./rooms/works.ts";

export const TOWN_ROOMS = { ...HOME_ROOMS, ...SHOP_ROOMS, ...WORK_ROOMS, ...HALL_ROOMS };

export type TownRoomKind = keyof typeof TOWN_ROOMS;
