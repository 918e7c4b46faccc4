import * as v from "valibot";
import { BOSS_LEVEL } from "../../content/mines/demons.ts";
import { MINE_WEAPONS, QUALITIES } from "../../content/mines/weapons.ts";
import { EDITION } from "../../core/seed.ts";
import { DEEPEST } from "../../world/mine/types.ts";
import { AT, about, BOX, cell, positive, text, tileMap, titled, whole } from "./parts.ts";

const monster = titled(
  "MineMonster",
  v.object({
    ...AT,
    level: about(`The boss's is ${BOSS_LEVEL}.`, v.pipe(positive, v.maxValue(BOSS_LEVEL))),
    name: text,
  }),
);

const item = titled(
  "MineItem",
  v.object({
    ...AT,
    name: text,
    kind: v.picklist(["potion", "mushroom", ...MINE_WEAPONS]),
    quality: v.optional(
      about(
        "Weapons only: from 0, for training, to 5, for vorpal.",
        v.pipe(whole, v.maxValue(QUALITIES.length - 1)),
      ),
    ),
  }),
);

export const mineRecord = about(
  "A floor of a mine, as it is first found. Its name, size and path make it again.",
  v.object({
    name: about("The mine's, in the one spelling that all ways of typing it come to.", text),
    size: about("Width and height, as in 40x40.", v.pipe(v.string(), v.regex(/^\d+x\d+$/))),
    path: about(
      "A digit for each stair taken down. The first floor's is empty.",
      v.pipe(v.string(), v.regex(/^[01]*$/), v.maxLength(DEEPEST - 1)),
    ),
    depth: about(`From 1 to ${DEEPEST}.`, v.pipe(positive, v.maxValue(DEEPEST))),
    map: tileMap,
    up: about("Where you arrive.", cell),
    down: about("The stairs that add 0 and 1 to the path. The deepest have none.", v.array(cell)),
    rooms: about("The box of each room's floor.", v.array(titled("MineRoom", v.object(BOX)))),
    monsters: v.array(monster),
    items: v.array(item),
    edition: about("Within an edition, a name always yields the same.", v.literal(EDITION)),
  }),
);
