/** Who takes the tours: people with the longest names allowed, brought to where each begins. */

import { characters } from "../../../src/core/text.ts";
import { visitOf } from "../../../src/game/town/visit.ts";
import { followTipOff } from "../../../src/game/voyage/boarding.ts";
import { SETTINGS } from "../../../src/store/settings/settings.ts";
import { indoorTileAt, interiorOf } from "../../../src/world/town/interior.ts";
import { armour, crawlOf, salvage, weapon } from "../../game/crawl/fixture.ts";
import { board, die, takeOff, trader } from "../../game/logbook/careers.ts";
import { ashore, buildingOf } from "../../game/town/visits.ts";
import { artifact, kept } from "../../game/trade/customers.ts";
import { veteran } from "../careers.ts";

/** Forty characters each: wide, emoji and combining ones, and the ship's nearly all wide. */
export const NAME = "Zoe\u0308 星野ひかり 🚀 Nguye\u0302\u0303n-Featherstonehaugh 十三世";
export const SHIP =
  "銀河鉄道の夜を越えて星の海へ漕ぎ出す小さな回収船🌙e\u0301第二十七号改良型零式大白鷺丸";

/** The longest that a hero under the ground may have. */
export const HERO = characters(NAME).slice(0, SETTINGS.heroName.maxLength).join("");

const STEPS = { up: [0, -1], down: [0, 1], left: [-1, 0], right: [1, 0] };

export function named(voyage) {
  Object.assign(voyage.captain, { name: NAME, ship: SHIP });
  return voyage;
}

/** With full lockers, a long record, ore to sell and something for a scholar. */
export function wealthy(voyage) {
  const { gear, lockers, boardings, lore, credits } = veteran(NAME);
  lockers.push(kept(artifact()), kept(salvage("jump-coil"), 3));
  Object.assign(voyage.ship, { fuel: 2, ore: { iron: 12 } });
  return named(Object.assign(voyage, { gear, lockers, boardings, lore, credits }));
}

/** In flight, with markets, rumours and a death in the journal. */
export function travelled() {
  const voyage = trader(2);
  board(voyage);
  die(voyage);
  takeOff(voyage);
  voyage.ship.fuel = 4;
  return named(voyage);
}

export function boarding(voyage) {
  followTipOff(voyage);
  return voyage;
}

/** Between a log and the airlock, on a pile, with monsters in sight. */
export function cornered(voyage) {
  const picture = `
    ##########
    #?.....1.#
    0@..o...2#
    #......3.#
    ##########`;
  const cast = ["brood-nest", "vac-husk", "rust-mite"];
  const crawl = crawlOf(picture, { cast, using: [armour("vac-helmet")], asleep: true });
  const items = [weapon("cleaver"), salvage("star-gyro"), artifact()];
  const stacks = items.map((item) => ({ item, count: 1, wasYours: false }));
  crawl.piles.push({ x: 1, y: 2, stacks });
  return { ...voyage, crawl };
}

/** One turn from bleeding to death. */
export function dying(voyage) {
  Object.assign(voyage.crawl.player, { health: 1, bleeding: 1 });
  return voyage;
}

/** Someone a step from a shop's counter, and the key that takes that step. */
export function shopper(shop: string) {
  const voyage = wealthy(ashore());
  return { voyage, key: standIndoors(voyage, shop, ({ counter }) => counter) };
}

/** Stands them beside one of some cells of a building, and gives the key that steps into it. */
export function standIndoors(voyage, kind, cellsIn) {
  const building = buildingOf(voyage, (each) => each.kind === kind);
  const interior = interiorOf(visitOf(voyage).town, building);
  const spots = cellsIn(interior).flatMap(({ x, y }) =>
    Object.entries(STEPS).map(([key, [dx, dy]]) => ({ key, x: x - dx, y: y - dy })),
  );
  const isFree = ({ x, y }) =>
    indoorTileAt(interior, x, y).walkable &&
    !interior.residents.some((at) => at.x === x && at.y === y);
  const { key, x, y } = spots.find(isFree);
  Object.assign(voyage.whereabouts.post, { building: building.id, x, y });
  return key;
}
