/** Every key table, under the heading that docs/keys.md gives it. */
import { DEAL_KEYS, FIND_KEYS, INVENTORY_KEYS } from "../../src/ui/panels/inventory/keys.ts";
import { EVERYWHERE } from "../../src/ui/panels/keys-panel.ts";
import { MENU_KEYS } from "../../src/ui/panels/menu-panel.ts";
import { READING_KEYS } from "../../src/ui/panels/reading-panel.ts";
import { ABOARD_KEYS } from "../../src/ui/scenes/aboard/scene.ts";
import { AIM_KEYS } from "../../src/ui/scenes/crawl/aim.ts";
import { HOMECOMING_KEYS } from "../../src/ui/scenes/crawl/homecoming.ts";
import { LOOK_KEYS } from "../../src/ui/scenes/crawl/look.ts";
import { CRAWL_KEYS } from "../../src/ui/scenes/crawl/scene.ts";
import { CREATION_KEYS } from "../../src/ui/scenes/creation/creation.ts";
import { DOCK_KEYS } from "../../src/ui/scenes/dock/scene.ts";
import { FLIGHT_KEYS, THROTTLE_KEYS } from "../../src/ui/scenes/flight/keys.ts";
import { STAR_MAP_KEYS } from "../../src/ui/scenes/maps/star-map.ts";
import { SYSTEM_MAP_KEYS } from "../../src/ui/scenes/maps/system-map.ts";
import { ROSTER_KEYS } from "../../src/ui/scenes/roster/roster.ts";
import { RENAME_KEYS } from "../../src/ui/scenes/sheet/rename.ts";
import { SHEET_KEYS } from "../../src/ui/scenes/sheet/sheet.ts";
import { COUNTER_KEYS } from "../../src/ui/scenes/shops/panel.ts";
import { TITLE_KEYS } from "../../src/ui/scenes/title/title.ts";
import { CITY_MAP_KEYS } from "../../src/ui/scenes/town/map.ts";
import { TOWN_KEYS } from "../../src/ui/scenes/town/scene.ts";
import { CHOOSE_CELL_KEYS } from "../../src/ui/turns/go-to.ts";

export const KEY_TABLES = {
  Everywhere: EVERYWHERE,
  Title: TITLE_KEYS,
  "New character": CREATION_KEYS,
  "List of characters": ROSTER_KEYS,
  "Character sheet": SHEET_KEYS,
  "Renaming your ship": RENAME_KEYS,
  "Aboard your ship": ABOARD_KEYS,
  "In flight": FLIGHT_KEYS,
  "In flight, without held keys": THROTTLE_KEYS,
  "System map": SYSTEM_MAP_KEYS,
  "Star map": STAR_MAP_KEYS,
  "Landed or docked": DOCK_KEYS,
  "In a city": TOWN_KEYS,
  "City map": CITY_MAP_KEYS,
  "At a counter": COUNTER_KEYS,
  "Aboard a wreck": CRAWL_KEYS,
  Aiming: AIM_KEYS,
  Looking: LOOK_KEYS,
  "Choosing a cell to go to": CHOOSE_CELL_KEYS,
  "After a wreck": HOMECOMING_KEYS,
  Inventory: INVENTORY_KEYS,
  "At an armourer's, besides": DEAL_KEYS,
  "Searching the inventory": FIND_KEYS,
  Menus: MENU_KEYS,
  "Logs, messages and lists of keys": READING_KEYS,
};
