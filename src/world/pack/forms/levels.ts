/** What `lvl.cfg` may say. */
import { TRAPS } from "../../../content/vault/calls.ts";
import { LAYOUTS } from "../../../content/vault/rules.ts";
import { TERRAINS } from "../../../content/vault/terrain.ts";
import { namesOf } from "../../../core/tables.ts";
import { inRow, listOf, oneOf, orWord, shaped } from "../grammar/arguments.ts";
import { flag, form, needed, optional, repeated, usually } from "../grammar/fields.ts";
import { CHANCE, dice, whole } from "../grammar/numbers.ts";
import { COLOUR, LOOK, NAME, plain, TEXT, WORD } from "../grammar/wording.ts";
import { call } from "./calls.ts";
import { DESCRIPTION, ITEM_NAME, MOST_LEVELS, ODDS } from "./shared.ts";

const LAYOUT = oneOf("LAYOUT", "a layout", namesOf(LAYOUTS));
const SIZE = inRow({ width: whole(40, 200, "WIDTH"), height: whole(20, 100, "HEIGHT") });

// biome-ignore format: a field to a line
export const BRANCH = form({
  what: "a branch",
  heads: ["branch"],
  header: shaped("ID", WORD),
  fields: {
    name: optional("name", plain(NAME), "What the player is told, in place of the id."),
    levels: usually("levels", orWord("endless", whole(1, MOST_LEVELS)), "1", "How deep it goes."),
    layout: usually("ltype", LAYOUT, "rooms", "How its levels are made."),
    lastLayout: optional("bottom", LAYOUT, "How its last level is made, if that differs."),
    size: usually("size", SIZE, "80 22", "Of each level, in cells."),
    floor: optional("floor", COLOUR, "Of its floors, in place of the terrain's own."),
    wall: optional("wall", COLOUR, "Of its walls."),
    colour: optional("color", COLOUR, "Of the stairs into it."),
    creatureCount: optional("num_monsters", dice(0, 200), "How many on a level, in place of the layout's choice."),
    creatures: usually("monsters", orWord("all", listOf(NAME)), "all", "Which are found here."),
    itemCount: optional("num_items", dice(0, 200), "How many items on a level, in place of `item_tries`."),
    rewards: repeated("reward", ITEM_NAME, "An item that lies on its last level."),
    boss: optional("boss", NAME, "A creature that waits on its last level, and is found nowhere else."),
    danger: optional("danger", whole(1, MOST_LEVELS), "How deep its first level counts as. If left out, one more than the way in."),
    lava: usually("lava", CHANCE, "0%", "That a level has lava."),
    isPortal: flag("is_portal", "The ways in and out are portals, and you don't arrive on the way out."),
    isUnmapped: flag("doesn't_map_out doesnt_map_out", "The hero forgets its levels while exploring them."),
  },
});

export const CONNECTION = form({
  what: "a connection",
  heads: ["conn"],
  header: inRow({
    from: shaped("FROM", WORD),
    to: shaped("TO", WORD),
    fromDepth: whole(1, MOST_LEVELS, "FROM_LEVEL"),
    toDepth: whole(1, MOST_LEVELS, "TO_LEVEL"),
  }),
  fields: {},
});

// biome-ignore format: a field to a line
export const TRAP = form({
  what: "a trap",
  heads: ["trap"],
  header: NAME,
  fields: {
    look: usually("dsp", LOOK, "^ magenta", "How it is drawn once found."),
    odds: usually("odds", ODDS, "1", "Against the other traps."),
    does: needed("does", call("ACTION", "something that a trap does", TRAPS), "mystery", "What stepping on it does."),
    item: optional("shoots", ITEM_NAME, "What a miss leaves on the floor."),
    sayings: repeated("says", TEXT, "One of the things that it may say."),
    description: DESCRIPTION,
  },
});

export const GROUND = form({
  what: "a terrain",
  heads: ["terrain"],
  header: oneOf("TERRAIN", "a terrain", TERRAINS),
  fields: {
    look: optional("dsp", LOOK, "How it is drawn."),
    name: optional("name", plain(NAME), "What it is called."),
  },
});
