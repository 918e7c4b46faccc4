import { MAX_DANGER } from "../../content/dangers.ts";
import type { Source } from "../../content/items.ts";
import type { People } from "../../content/peoples.ts";
import { type Find, ROOMS } from "../../content/rooms.ts";
import { CellSet } from "../../core/cell-set.ts";
import type { Dice } from "../../core/dice.ts";
import type { Point } from "../../core/geometry.ts";
import { sumOf } from "../../core/numbers.ts";
import { itemGrams } from "../gear/describe.ts";
import { type Item, MEDPATCH } from "../gear/item.ts";
import { rollArmour, rollArtifact, rollFood, rollSalvage, rollWeapon } from "../gear/roll.ts";
import type { Derelict, Room } from "./derelict.ts";
import type { Identity } from "./identity.ts";
import type { Plan } from "./plan.ts";

/** Salvage is added until there is this much aboard, so that you always have to choose. */
const LEAST_GRAMS = 45_000;
/** Rooms are stocked more thinly on a ship with more of them than this. */
const USUAL_ROOMS = 14;
const BEST_STOCK = 2;

interface Provenance {
  quality: number;
  people: People;
  source: Source;
}

const ROLLS: Record<Find, (dice: Dice, from: Provenance) => Item> = {
  weapon: rollWeapon,
  tool: (dice, from) => rollWeapon(dice, { ...from, source: "tool" }),
  "strange-weapon": (dice, from) => rollWeapon(dice, { ...from, source: "sacred" }),
  armour: rollArmour,
  "warded-armour": (dice, from) => rollArmour(dice, { ...from, source: "sacred" }),
  medpatch: () => ({ ...MEDPATCH }),
  food: rollFood,
  salvage: rollSalvage,
  artifact: rollArtifact,
};

/** Stocks each room with what such a room would hold, one thing to a cell and none under a monster. */
export function scatterLoot(
  plan: Plan,
  identity: Identity,
  taken: readonly Point[],
  dice: Dice,
): Derelict["items"] {
  const items: Derelict["items"] = [];
  const occupied = CellSet.of(plan.draft, taken);
  const isFree = ({ x, y }: Point) => !occupied.has(x, y);
  const floors = new Map<Room, Point[]>();
  const drop = (room: Room, find: Find) => {
    const floor = floors.get(room) ?? plan.draft.standingIn(room);
    floors.set(room, floor);
    const cell = dice.pick(floor);
    const item = ROLLS[find](dice, provenanceOf(room, identity));
    const spot = isFree(cell) ? cell : floor.find(isFree);
    if (!spot) return;
    occupied.add(spot.x, spot.y);
    items.push({ ...spot, item, count: 1 });
  };

  const thinning = Math.min(1, Math.sqrt(USUAL_ROOMS / plan.rooms.length));
  for (const room of plan.rooms) {
    const { plenty, staple, finds } = ROOMS[room.kind];
    const count = Math.floor(plenty * thinning + dice.fraction());
    if (staple) drop(room, staple);
    for (let found = staple ? 1 : 0; found < count; found++) drop(room, dice.weighted(finds));
  }
  const stores = plan.rooms.filter(({ kind }) => ROOMS[kind].staple === "salvage");
  while (sumOf(items, ({ item }) => itemGrams(item)) < LEAST_GRAMS)
    drop(dice.pick(stores), "salvage");
  return items;
}

function provenanceOf(room: Room, { danger, people }: Identity): Provenance {
  const { stock = 0, source = "crew" } = ROOMS[room.kind];
  return { quality: (danger - 1 + stock) / (MAX_DANGER - 1 + BEST_STOCK), people, source };
}
