/** Every key table, in the order that the settings screen and docs/keys.md list them. */

import type { KeyScreen } from "./keys.ts";
import { HISTORY_FIND_KEYS, HISTORY_KEYS } from "./panels/history.ts";
import { DEAL_KEYS, FIND_KEYS, INVENTORY_KEYS } from "./panels/inventory/keys.ts";
import { EVERYWHERE } from "./panels/keys-panel.ts";
import {
  CITY_MENU_KEYS,
  MINE_MENU_KEYS,
  SHIP_MENU_KEYS,
  SUMMARY_KEYS,
} from "./panels/local-keys.ts";
import { MENU_KEYS } from "./panels/menu-panel.ts";
import { PAUSE_KEYS } from "./panels/pause-menu.ts";
import { READING_KEYS } from "./panels/reading-panel.ts";
import { ABOARD_KEYS } from "./scenes/aboard/scene.ts";
import { ALMANAC_KEYS, WAIT_KEYS } from "./scenes/almanac/keys.ts";
import { BOARD_KEYS } from "./scenes/board/keys.ts";
import { AIM_KEYS } from "./scenes/crawl/aim.ts";
import { HOMECOMING_KEYS } from "./scenes/crawl/homecoming.ts";
import { CRAWL_KEYS } from "./scenes/crawl/keys.ts";
import { CREATION_KEYS } from "./scenes/creation/creation.ts";
import { DOCK_KEYS } from "./scenes/dock/scene.ts";
import { FLIGHT_KEYS, THROTTLE_KEYS } from "./scenes/flight/keys.ts";
import { JOURNAL_FIND_KEYS, JOURNAL_KEYS } from "./scenes/journal/keys.ts";
import { LOBBY_KEYS } from "./scenes/lobby/keys.ts";
import { VAULT_LOBBY_KEYS } from "./scenes/lobby/vault/keys.ts";
import { MANUAL_KEYS, MANUAL_SEARCH_KEYS } from "./scenes/manual/keys.ts";
import { STAR_MAP_KEYS } from "./scenes/maps/star-map.ts";
import { SYSTEM_MAP_KEYS } from "./scenes/maps/system-map.ts";
import { MINE_KEYS } from "./scenes/mines/keys.ts";
import { REPLAY_KEYS, REPLAY_ROUND_KEYS } from "./scenes/replay/keys.ts";
import { ROSTER_KEYS } from "./scenes/roster/roster.ts";
import { SCORES_KEYS } from "./scenes/scores/keys.ts";
import {
  KEY_SEARCH_KEYS,
  REBINDING_KEYS,
  SETTING_TEXT_KEYS,
  SETTINGS_KEYS,
} from "./scenes/settings/keys.ts";
import { RENAME_KEYS } from "./scenes/sheet/rename.ts";
import { SHEET_KEYS } from "./scenes/sheet/sheet.ts";
import { COUNTER_KEYS } from "./scenes/shops/panel.ts";
import { ENDING_KEYS } from "./scenes/thread/ending.ts";
import { TITLE_KEYS } from "./scenes/title/keys.ts";
import { CITY_MAP_KEYS } from "./scenes/town/map.ts";
import { TOWN_KEYS } from "./scenes/town/scene.ts";
import { DOWNFALL_KEYS } from "./scenes/vault/downfall-keys.ts";
import {
  VAULT_AIM_KEYS,
  VAULT_CALL_KEYS,
  VAULT_ITEM_KEYS,
  VAULT_KEYS,
  VAULT_MORE_KEYS,
} from "./scenes/vault/keys.ts";
import { IN_SIGHT_KEYS } from "./turns/in-sight.ts";
import { LOOK_KEYS } from "./turns/look.ts";

/** The names here, and the actions' own, are written in players' config.toml: never change one. */
// biome-ignore format: a screen to a line
export const KEY_SCREENS: readonly KeyScreen[] = [
  { name: "everywhere", title: "Everywhere", keys: EVERYWHERE },
  { name: "title", title: "Title", keys: TITLE_KEYS, names: { create: "new" } },
  { name: "new-character", title: "New character", keys: CREATION_KEYS, isTyping: true, names: { back: "cancel" } },
  { name: "characters", title: "List of characters", keys: ROSTER_KEYS, names: { remove: "delete", back: "close" } },
  { name: "sheet", title: "Character sheet", keys: SHEET_KEYS },
  { name: "renaming", title: "Renaming your ship", keys: RENAME_KEYS, isTyping: true },
  { name: "ship", title: "Aboard your ship", keys: ABOARD_KEYS },
  { name: "flight", title: "In flight", keys: FLIGHT_KEYS },
  { name: "flight", title: "In flight, without held keys", keys: THROTTLE_KEYS },
  { name: "system-map", title: "System map", keys: SYSTEM_MAP_KEYS, names: { swap: "star-map", wreck: "next-wreck", market: "next-market" } },
  { name: "star-map", title: "Star map", keys: STAR_MAP_KEYS, names: { swap: "system-map", lastLane: "previous-lane" } },
  { name: "journal", title: "Journal", keys: JOURNAL_KEYS },
  { name: "journal-search", title: "Searching the journal", keys: JOURNAL_FIND_KEYS, isTyping: true, names: { close: "cancel" } },
  { name: "almanac", title: "Almanac", keys: ALMANAC_KEYS, names: { voice: "reading", kind: "event-type", vantage: "seen-from" } },
  { name: "waiting", title: "Waiting", keys: WAIT_KEYS },
  { name: "dock", title: "Landed or docked", keys: DOCK_KEYS, names: { fill: "fill-tank", topUp: "fuel-one-jump", delve: "hire-frame" } },
  { name: "city", title: "In a city", keys: TOWN_KEYS },
  { name: "city-map", title: "City map", keys: CITY_MAP_KEYS },
  { name: "counter", title: "At a counter", keys: COUNTER_KEYS },
  { name: "board", title: "At a notice board", keys: BOARD_KEYS },
  { name: "ending", title: "The ending", keys: ENDING_KEYS },
  { name: "wreck", title: "Aboard a wreck", keys: CRAWL_KEYS, names: { aim: "fire", patch: "medpatch" } },
  { name: "aiming", title: "Aiming", keys: AIM_KEYS },
  { name: "looking", title: "Looking", keys: LOOK_KEYS },
  { name: "in-sight", title: "What is in sight", keys: IN_SIGHT_KEYS },
  { name: "after-a-wreck", title: "After a wreck", keys: HOMECOMING_KEYS },
  { name: "inventory", title: "Inventory", keys: INVENTORY_KEYS, names: { patch: "medpatch" } },
  { name: "armourer", title: "At an armourer's, besides", keys: DEAL_KEYS, besides: [INVENTORY_KEYS] },
  { name: "inventory-search", title: "Searching the inventory", keys: FIND_KEYS, isTyping: true, names: { back: "cancel" } },
  { name: "mine-lobby", title: "Choosing a mine", keys: LOBBY_KEYS },
  { name: "mine", title: "In a mine", keys: MINE_KEYS, names: { pass: "wait", symbols: "guide-symbols", footwork: "guide-weapons", demons: "guide-demons" } },
  { name: "vault-lobby", title: "Choosing a vault", keys: VAULT_LOBBY_KEYS },
  { name: "vault", title: "In a vault", keys: VAULT_KEYS, names: { take: "pick-up", tiptoe: "move-without-picking-up", fightOn: "fight-to-the-death", putOn: "put-on-ring" } },
  { name: "downfall", title: "In a vault with Downfall's keys", keys: DOWNFALL_KEYS, names: { take: "pick-up", throw: "fire", open: "open-door", shut: "close-door", roam: "explore" } },
  { name: "vault-aiming", title: "Choosing a direction in a vault", keys: VAULT_AIM_KEYS, names: { close: "cancel" } },
  { name: "vault-item", title: "Choosing an item in a vault", keys: VAULT_ITEM_KEYS },
  { name: "vault-calling", title: "Naming an item in a vault", keys: VAULT_CALL_KEYS, isTyping: true, names: { keep: "accept", close: "cancel" } },
  { name: "vault-more", title: "At --More--", keys: VAULT_MORE_KEYS },
  { name: "scores", title: "Score board", keys: SCORES_KEYS, names: { leave: "close" } },
  { name: "replay", title: "Watching a recording", keys: REPLAY_KEYS },
  { name: "replay-round", title: "Typing a round", keys: REPLAY_ROUND_KEYS, isTyping: true },
  { name: "manual", title: "Manual", keys: MANUAL_KEYS, names: { search: "find" } },
  { name: "manual-search", title: "Searching the manual", keys: MANUAL_SEARCH_KEYS, isTyping: true },
  { name: "settings", title: "Settings", keys: SETTINGS_KEYS, names: { back: "previous", forward: "next" } },
  { name: "settings-text", title: "Typing a setting", keys: SETTING_TEXT_KEYS, isTyping: true },
  { name: "rebinding", title: "Changing keys", keys: REBINDING_KEYS },
  { name: "rebinding-search", title: "Searching the keys", keys: KEY_SEARCH_KEYS, isTyping: true, names: { close: "cancel" } },
  { name: "menus", title: "Menus", keys: MENU_KEYS },
  { name: "paused", title: "Paused, besides", keys: PAUSE_KEYS, besides: [MENU_KEYS] },
  { name: "paused", title: "Paused aboard your ship, besides", keys: SHIP_MENU_KEYS, besides: [MENU_KEYS, PAUSE_KEYS] },
  { name: "paused", title: "Paused in a city, besides", keys: CITY_MENU_KEYS, besides: [MENU_KEYS, PAUSE_KEYS] },
  { name: "paused", title: "Paused in a mine, besides", keys: MINE_MENU_KEYS, besides: [MENU_KEYS, PAUSE_KEYS] },
  { name: "after-a-ruin", title: "After a ruin played by itself, besides", keys: SUMMARY_KEYS, besides: [MENU_KEYS] },
  { name: "messages", title: "Earlier messages", keys: HISTORY_KEYS },
  { name: "messages-search", title: "Searching the messages", keys: HISTORY_FIND_KEYS, isTyping: true, names: { back: "cancel" } },
  { name: "reading", title: "Logs, messages and lists of keys", keys: READING_KEYS },
];
