import { MONSTERS } from "../../../content/monsters.ts";
import { CellSet } from "../../../core/cell-set.ts";
import { distanceBetween, EIGHT_WAYS, type Point } from "../../../core/geometry.ts";
import { Flood, stepsOut } from "../../../core/paths.ts";
import type { CellTest } from "../../../core/sight.ts";
import { kindAt } from "../../../world/derelict/deck.ts";
import type { Crawl, Monster } from "../state.ts";
import { clearIn, has, isOccupied } from "../terrain.ts";
import type { Turn } from "../turn.ts";
import { openDoor } from "../walking.ts";

/** Further from you than this, a monster has lost the scent and waits. */
const SCENT_STEPS = 45;

type Gait = "phases" | "handy" | "plain";

/** How monsters find their way to you, or from you, during one of their turns. */
export class Hunt {
  private readonly maps = new Map<Gait, Flood>();

  constructor(readonly turn: Turn) {}

  stepsToPlayer(monster: Monster): number {
    return this.mapFor(monster).at(monster);
  }

  /** Steps nearer, or sideways round a crowd. Returns whether it could. */
  approach(monster: Monster): boolean {
    const map = this.mapFor(monster);
    const { player } = this.turn.crawl;
    const steps = map.at(monster);
    if (steps === Infinity) return false;
    const nearer = this.waysOut(monster).filter((cell) => map.at(cell) <= steps);
    nearer.sort(
      (a, b) => map.at(a) - map.at(b) || distanceBetween(a, player) - distanceBetween(b, player),
    );
    return this.enter(monster, nearer[0]);
  }

  /** Steps further off. Returns whether it could. */
  retreat(monster: Monster): boolean {
    const map = this.mapFor(monster);
    const further = this.waysOut(monster).filter((cell) => map.at(cell) > map.at(monster));
    return this.enter(monster, this.turn.dice.pickIfAny(further));
  }

  /** The empty cells that a monster could step to. */
  waysOut(monster: Monster): Point[] {
    const { crawl } = this.turn;
    const cells = stepsOut(monster, openTo(crawl, gaitOf(monster)));
    return cells.filter((cell) => !isOccupied(crawl, cell));
  }

  private enter(monster: Monster, cell: Point | undefined): boolean {
    if (!cell) return false;
    const isShut = kindAt(this.turn.crawl.wreck.deck, cell.x, cell.y) === "door";
    if (isShut && !has(monster, "phases")) openDoor(this.turn, cell);
    else Object.assign(monster, cell);
    return true;
  }

  /** Monsters that never move are part of the map; the rest are stepped round as they are met. */
  private mapFor(monster: Monster): Flood {
    const gait = gaitOf(monster);
    const known = this.maps.get(gait);
    if (known) return known;
    const { crawl } = this.turn;
    const fixtures = new CellSet(crawl.wreck.deck);
    for (const { kind, x, y } of crawl.monsters) {
      if (MONSTERS[kind].pace === "still") fixtures.add(x, y);
    }
    // A door opened during the turn changes nobody's way until the next.
    const deck = { ...crawl.wreck.deck, rows: [...crawl.wreck.deck.rows] };
    const isPassable = openTo({ ...crawl, wreck: { ...crawl.wreck, deck } }, gait);
    const isOpen: CellTest = (x, y) => isPassable(x, y) && !fixtures.has(x, y);
    const walk = { ways: EIGHT_WAYS, isOpen, limit: SCENT_STEPS };
    const map = new Flood(deck, crawl.player, walk);
    this.maps.set(gait, map);
    return map;
  }
}

function gaitOf(monster: Monster): Gait {
  if (has(monster, "phases")) return "phases";
  return has(monster, "handy") ? "handy" : "plain";
}

function openTo(crawl: Crawl, gait: Gait): CellTest {
  const { deck } = crawl.wreck;
  const isClear = clearIn(crawl);
  if (gait === "phases") return (x, y) => !["space", "airlock"].includes(kindAt(deck, x, y));
  if (gait === "handy") return (x, y) => isClear(x, y) || kindAt(deck, x, y) === "door";
  return isClear;
}
