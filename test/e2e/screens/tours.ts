/** Every screen and panel. To add one, add a stop to a tour that passes it, or a tour. */
import { ashore } from "../../game/town/visits.ts";
import { docked, flying } from "../../game/voyage/voyages.ts";
import { beginner } from "../careers.ts";
import { ALONE_TOURS } from "./alone-tours.ts";
import {
  boarding,
  cornered,
  dying,
  NAME,
  named,
  SHIP,
  shopper,
  travelled,
  wealthy,
} from "./cast.ts";
import { DELVE_TOURS } from "./delve-tours.ts";
import { ERRAND_TOURS } from "./errand-tours.ts";
import { LOBBY_TOURS } from "./lobby-tours.ts";
import { MINE_TOURS } from "./mine-tours.ts";
import { QUESTION_TOURS } from "./question-tours.ts";
import { REPLAY_TOURS } from "./replay-tours.ts";
import type { Stop, Tour } from "./tour.ts";
import { TROUBLE_TOURS } from "./trouble-tours.ts";
import { VAULT_TOURS } from "./vault-tours.ts";

const newcomer = () => named(beginner(NAME));

function shop(kind: string, sign: string, ...more: Stop[]): Tour {
  const { voyage, key } = shopper(kind);
  return { saves: () => [voyage], stops: [[kind, `enter ${key}`, sign], ...more] };
}

// biome-ignore format: a stop to a line
export const TOURS: Record<string, Tour> = {
  "first launch": {
    saves: () => [],
    stops: [
      ["title-empty", "", "new"],
      ["creation", `n '${NAME}' down 'Drift' down '${SHIP}' down '1312'`, "NEW CHARACTER"],
      ["ship-first", "enter", "is yours"],
      ["ship-menu", "esc", "PAUSED"],
      ["manual", "m", "MANUAL"],
      ["manual-search", "/ 'fuel'", "fuel"],
    ],
  },
  title: {
    saves: () => [beginner("Wren"), wealthy(docked())],
    config: "colour = 'purple'",
    stops: [
      ["title", "", "carry on"],
      ["characters", "l", "CHARACTERS"],
      ["characters-delete", "d", "DELETE THIS SAVE?"],
      ["sheet", "esc esc c", "Zoe"],
      ["sheet-end", "pagedown pagedown pagedown pagedown pagedown pagedown pagedown pagedown", "rename"],
      ["renaming", `r '${SHIP}'`, "RENAME"],
      ["settings", "esc esc s", "SETTINGS"],
      ["settings-problems", "enter", "PROBLEMS"],
      ["rebinding", "esc up enter", "KEYS"],
      ["rebinding-search", "/ 'fire'", "fire"],
      ["rebinding-menu", "enter enter", "Add"],
      ["rebinding-catch", "esc a", "Press"],
      ["rebinding-clash", "r", "Reload"],
    ],
  },
  docked: {
    saves: () => [wealthy(docked())],
    stops: [
      ["dock", "enter", "undock"],
      ["inventory", "i", "LOCKERS"],
      ["inventory-lockers", "right down", "LOCKERS"],
      ["inventory-menu", "enter", "choose"],
      ["inventory-search", "esc / 'coil'", "coil"],
      ["inventory-keys", "esc ?", "KEYS: "],
      ["ship", "esc esc e", "Lockers"],
      ["ship-go-to", "G", "GO TO"],
      ["ship-look", "esc x", "LOOKING"],
    ],
  },
  "taking work": {
    saves: () => [wealthy(docked())],
    stops: [
      ["board", "enter b", "DOCK BOARD"],
      ["board-taken", "enter", "Taken."],
      ["journal-contracts", "q", "Time left"],
      ["giving-up", "x", "GIVE IT UP"],
      ["contract-failed", "y", "CONTRACT FAILED"],
    ],
  },
  flying: {
    saves: () => [travelled()],
    stops: [
      ["flight", "enter", "Speed"],
      ["autopilot", "p", "AUTOPILOT"],
      ["system-map", "esc m", "PLACES"],
      ["star-map", "g tab", "LANES"],
      ["journal-1", "esc q", "Rumours"],
      ["journal-2", "tab", "Rumours"],
      ["journal-3", "tab", "Rumours"],
      ["journal-4", "tab", "Rumours"],
      ["journal-standing", "tab", "RANKS"],
      ["journal-search", "/ 'iron'", "iron"],
    ],
  },
  "flying by throttle": {
    saves: () => [named(flying())],
    config: "throttle = true",
    stops: [
      ["flight-throttle", "enter", "laser"],
      ["flight-keys", "?", "KEYS: "],
      ["almanac", "esc a", "today"],
      ["waiting", "w", "HOLD STATION"],
    ],
  },
  city: {
    saves: () => [named(ashore())],
    stops: [
      ["city", "enter", "explore"],
      ["city-map", "m", "close"],
      ["city-go-to", "esc G", "GO TO"],
      ["city-in-sight", "esc v", "IN SIGHT"],
      ["city-menu", "esc esc", "PAUSED"],
    ],
  },
  broker: shop("broker", "iron", ["indoors", "esc", "Credits"], ["indoors-menu", "esc", "Back out to the street"]),
  doctor: shop("doctor", "medpatch"),
  scholar: shop("scholar", "leave", ["scholar-selling", "enter enter", "SELL IT?"]),
  shipyard: shop("shipyard", "tank"),
  tavern: shop("tavern", "DRINK", ["tavern-rumour", "enter", "DRINK"]),
  armourer: shop("armourer", "restocked", ["armourer-rack", "right", "buy"]),
  wreck: {
    saves: () => [boarding(newcomer())],
    stops: [
      ["wreck", "enter", "Health"],
      ["wreck-menu", "esc", "PAUSED"],
      ["wreck-abandon", "up enter", "ABANDON SHIP?"],
      ["homecoming-abandoned", "y", "LOST"],
    ],
  },
  death: {
    saves: () => [dying(boarding(wealthy(newcomer())))],
    stops: [["homecoming-death", "enter .", "Killed by"]],
  },
  fight: {
    saves: () => [cornered(newcomer())],
    stops: [
      ["wreck-fight", "enter", "rust-mite"],
      ["wreck-look", "x", "LOOKING"],
      ["wreck-in-sight", "esc v", "IN SIGHT"],
      ["aiming", "esc f", "AIMING"],
      ["pick-up", "esc g", "PICK UP"],
      ["wreck-log", "up enter up", "Entry 1"],
      ["wreck-inventory", "esc i", "PACK"],
      ["messages", "esc M", "MESSAGES"],
      ["messages-search", "/ 'pick'", "pick"],
      ["homecoming", "esc esc left", "BROUGHT BACK"],
    ],
  },
  ...ERRAND_TOURS,
  ...LOBBY_TOURS,
  ...MINE_TOURS,
  ...REPLAY_TOURS,
  ...DELVE_TOURS,
  ...VAULT_TOURS,
  ...ALONE_TOURS,
  ...QUESTION_TOURS,
  ...TROUBLE_TOURS,
};

/** The stops where the game's own words may end in an ellipsis, and why. A player's name always may. */
export const MAY_SHORTEN = {
  settings: "it marks the rows that open another panel",
  rebinding: "the line that is picked out is repeated in full below",
  lobby: "it marks the row that asks for a name",
  "mine-lobby": "it marks the row that asks for a name",
  "replay-lobby": "it marks the row that asks for a name",
  "vault-lobby": "it marks the row that asks for a seed",
  "vault-lobby-playing": "it marks the row that asks for a seed",
  "manual-search": "each match is an excerpt",
  almanac: "the event that is picked out is named in full below",
  "almanac-festival": "the event that is picked out is named in full below",
};
