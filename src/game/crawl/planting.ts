/** Putting things deep into a wreck or a ruin once the seed has made it. */
import { Dice } from "../../core/dice.ts";
import { boundsOf, cellsOf, EIGHT_WAYS, type Point } from "../../core/geometry.ts";
import { DistanceMap } from "../../core/paths.ts";
import { kindAt } from "../../world/derelict/deck.ts";
import type { Plant } from "../errands/plants.ts";
import { keepsakeIn } from "../items/keepsakes.ts";
import { addFinds, pileAt, stacksOn } from "../items/piles.ts";
import { addMonster } from "./begin.ts";
import { fullHealthOf } from "./might.ts";
import type { Crawl, Purpose } from "./state.ts";
import { SURVIVOR_HEALTH } from "./survivors.ts";
import { clearIn, isOccupied, stepsFromYou, walkableIn } from "./terrain.ts";
import { lookAround } from "./vision.ts";

/** A plant goes in this share of the floor that is furthest from where you come in. */
const DEEPEST_SHARE = 0.2;

/** Call it as you come in. What has been planted before stays wherever it has got to. */
export function plant(crawl: Crawl, plants: readonly Plant[]): void {
  const dice = Dice.resume(crawl.dice);
  for (const each of plants) {
    if (crawl.planted.includes(each.tag)) continue;
    crawl.planted.push(each.tag);
    put(crawl, each, dice.pick(cellsFor(crawl, each)));
  }
  crawl.dice = dice.state();
  crawl.purposes = purposesIn(crawl);
  lookAround(crawl);
}

function put(crawl: Crawl, plant: Plant, cell: Point): void {
  const { tag } = plant;
  if (plant.type === "keepsake") {
    addFinds(crawl, cell, [{ item: { ...plant.item }, count: 1 }]);
  } else if (plant.type === "quarry") {
    const monster = addMonster(crawl, plant.kind, cell);
    monster.quarry = { tag, name: plant.name };
    monster.health = fullHealthOf(monster);
  } else {
    const { name, people } = plant;
    const state = { health: SURVIVOR_HEALTH, bearing: "hiding", spoke: 0 } as const;
    crawl.survivors.push({ ...cell, tag, name, people, ...state });
  }
}

function cellsFor(crawl: Crawl, plant: Plant): Point[] {
  const hidden = plant.type === "keepsake" && plant.isHidden ? secretCells(crawl) : [];
  if (hidden.length === 0) return deepCells(crawl, DEEPEST_SHARE);
  return preferring(hidden, ({ x, y }) => kindAt(crawl.wreck.deck, x, y) === "dais");
}

/** The furthest `share` of the empty floor that you can walk to; if it can be, out in the open. */
export function deepCells(crawl: Crawl, share: number): Point[] {
  const steps = stepsFromYou(crawl);
  const isClear = clearIn(crawl);
  const cells = emptyCells(crawl)
    .filter((cell) => steps.at(cell) < Infinity)
    .sort((a, b) => steps.at(b) - steps.at(a));
  const deepest = cells.slice(0, Math.ceil(cells.length * share));
  const bare = preferring(deepest, (cell) => !pileAt(crawl, cell));
  return preferring(bare, ({ x, y }) => EIGHT_WAYS.every((way) => isClear(x + way.x, y + way.y)));
}

/** The floor that only a secret door leads to. */
function secretCells(crawl: Crawl): Point[] {
  const { deck } = crawl.wreck;
  const isWalkable = walkableIn(crawl);
  const isOpen = (x: number, y: number) => isWalkable(x, y) || kindAt(deck, x, y) === "secret-door";
  const bySecrets = new DistanceMap(deck, crawl.player, { ways: EIGHT_WAYS, isOpen });
  const openly = stepsFromYou(crawl);
  return emptyCells(crawl).filter(
    (cell) => bySecrets.at(cell) < Infinity && openly.at(cell) === Infinity,
  );
}

function emptyCells(crawl: Crawl): Point[] {
  const isClear = clearIn(crawl);
  return cellsOf(boundsOf(crawl.wreck.deck)).filter(
    (cell) => isClear(cell.x, cell.y) && !isOccupied(crawl, cell),
  );
}

function preferring(cells: Point[], isBetter: (cell: Point) => boolean): Point[] {
  const better = cells.filter(isBetter);
  return better.length > 0 ? better : cells;
}

/** Whatever is here to be fetched, slain or brought out, with any keepsake that you once fell with. */
function purposesIn({ piles, monsters, survivors }: Crawl): Purpose[] {
  const lying = stacksOn(piles);
  return [
    ...lying.flatMap(({ item }): Purpose[] =>
      item.category === "keepsake" ? [{ type: "keepsake", tag: item.tag, name: item.title }] : [],
    ),
    ...monsters.flatMap(({ quarry }): Purpose[] => (quarry ? [{ type: "quarry", ...quarry }] : [])),
    ...survivors.map(({ tag, name }): Purpose => ({ type: "survivor", tag, name })),
  ];
}

/** How a purpose stands. It is `done` once it needs nothing more of you than to leave. */
export function progressOf(crawl: Crawl, { type, tag }: Purpose): "undone" | "done" | "failed" {
  if (type === "keepsake") return keepsakeIn(crawl.gear.stacks, tag) ? "done" : "undone";
  const fate = crawl.fates.find((each) => each.tag === tag)?.fate;
  if (fate) return fate === "died" ? "failed" : "done";
  const survivor = crawl.survivors.find((each) => each.tag === tag);
  return survivor && survivor.bearing !== "hiding" ? "done" : "undone";
}
