/** What ties one screen's actions to another's. The names here are written in players' files. */
import { DIRECTIONS } from "../../core/geometry.ts";
import { namesOf } from "../../core/tables.ts";
import { kebab } from "../../store/settings/spelling.ts";

/** An action that is rebound once, for every table that has it. */
interface Shared {
  section: keyof typeof SHARED_SECTIONS;
  name: string;
  /** Its name in those tables. */
  action: string;
  /** Its default keys, where other actions go by the same name. */
  keys?: readonly string[];
  help: string;
}

export const SHARED_SECTIONS = {
  move: "Walking, aiming and looking",
  common: "Wherever they work",
  lists: "Lists and menus",
};

const COMPASS = namesOf(DIRECTIONS).map((direction) => ({ direction, name: kebab(direction) }));
const EIGHT_NAMES = COMPASS.map(({ name }) => name);

// biome-ignore format: an action to a line
export const SHARED: readonly Shared[] = [
  ...COMPASS.map(({ direction, name }): Shared => ({ section: "move", name, action: `step ${direction}`, help: `Step or point ${name}` })),
  ...COMPASS.map(({ direction, name }): Shared => ({ section: "move", name: `run-${name}`, action: `stride ${direction}`, help: `Run or point far ${name}` })),
  { section: "move", name: "wait", action: "wait", help: "Wait a turn" },
  { section: "common", name: "go-to", action: "goTo", help: "Go to a place, or any cell" },
  { section: "common", name: "explore", action: "explore", help: "Explore" },
  { section: "common", name: "look", action: "look", help: "Look about" },
  { section: "common", name: "in-sight", action: "inSight", help: "List what is in sight" },
  { section: "common", name: "pick-up", action: "pickUp", help: "Pick up what is here" },
  { section: "common", name: "inventory", action: "inventory", help: "Open your inventory" },
  { section: "common", name: "sheet", action: "sheet", help: "Open your character sheet" },
  { section: "common", name: "journal", action: "journal", keys: ["q"], help: "Open your journal" },
  { section: "common", name: "almanac", action: "almanac", help: "Open the almanac" },
  { section: "common", name: "messages", action: "history", help: "Read earlier messages" },
  { section: "common", name: "menu", action: "menu", keys: ["esc"], help: "Open the menu" },
  { section: "lists", name: "up", action: "up", keys: ["up", "k"], help: "Go up a row" },
  { section: "lists", name: "down", action: "down", keys: ["down", "j"], help: "Go down a row" },
  { section: "lists", name: "page-up", action: "pageUp", help: "Go up by a page or half" },
  { section: "lists", name: "page-down", action: "pageDown", help: "Go down by a page or half" },
  { section: "lists", name: "first", action: "first", help: "Go to the top" },
  { section: "lists", name: "last", action: "last", help: "Go to the end" },
  { section: "lists", name: "next", action: "next", keys: ["tab"], help: "Go to the next target or place" },
  { section: "lists", name: "previous", action: "previous", keys: ["shift+tab"], help: "Go to the previous target or place" },
];

interface Lead {
  lead: string;
  withShift?: boolean;
  /** It can do without its lead's key, and so takes it from nothing else. */
  givesWay?: boolean;
}

function followingMoves(screen: string, directions: readonly string[]): Record<string, Lead> {
  return Object.fromEntries(
    directions.flatMap((name) => [
      [`${screen}.walk-${name}`, { lead: `move.${name}` }],
      [`${screen}.run-${name}`, { lead: `move.${name}`, withShift: true }],
    ]),
  );
}

/** Until it is given keys of its own, each of these takes its lead's in place of the usual ones. */
export const LEADS: Readonly<Record<string, Lead>> = {
  ...Object.fromEntries(
    COMPASS.map(({ name }) => [`move.run-${name}`, { lead: `move.${name}`, withShift: true }]),
  ),
  // These have keys of their own for moving, since digits are weapons in one and counts in the other.
  ...followingMoves("mine", ["north", "east", "south", "west"]),
  ...followingMoves("vault", EIGHT_NAMES),
  ...followingMoves("downfall", EIGHT_NAMES),
  "aiming.fire": { lead: "wreck.fire" },
  "aiming.reload": { lead: "wreck.reload" },
  "looking.close": { lead: "common.look", givesWay: true },
  "looking.go": { lead: "common.go-to", givesWay: true },
  "in-sight.up": { lead: "lists.up" },
  "in-sight.down": { lead: "lists.down" },
  "in-sight.go": { lead: "common.go-to", givesWay: true },
  "in-sight.close": { lead: "common.in-sight", givesWay: true },
  "journal.close": { lead: "common.journal", givesWay: true },
  "almanac.close": { lead: "common.almanac", givesWay: true },
  "sheet.close": { lead: "common.sheet", givesWay: true },
  "inventory.close": { lead: "common.inventory", givesWay: true },
  "city-map.close": { lead: "city.map", givesWay: true },
  "system-map.close": { lead: "flight.system-map", givesWay: true },
  "system-map.star-map": { lead: "flight.star-map" },
  "star-map.close": { lead: "flight.star-map", givesWay: true },
  "star-map.system-map": { lead: "flight.system-map" },
};

/** Keys that stay, as `esc` does everywhere, so that the settings can always be reached and changed. */
export const KEPT: Readonly<Record<string, readonly string[]>> = {
  "everywhere.help": ["f1"],
  "everywhere.quit": ["ctrl+c"],
  "title.settings": ["s"],
  "lists.up": ["up"],
  "lists.down": ["down"],
  "menus.choose": ["enter"],
  "settings.change": ["enter"],
  "rebinding.change": ["enter"],
};

/** These type a number or name a row, and so aren't actions to rebind. */
export const FIXED: readonly string[] = ["inventory.count", "vault.count", "vault-item.letter"];
