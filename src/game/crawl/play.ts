/** The rules of a wreck: a command goes in, the crawl changes, and events come out. */

import { Dice } from "../../core/dice.ts";
import { type Point, pointOf, samePoint } from "../../core/geometry.ts";
import { kindAt, tileAt } from "../../world/derelict/deck.ts";
import { endsRun, type Ground } from "../turns/running.ts";
import { fire, reload } from "./attacks.ts";
import type { CrawlCommand } from "./commands.ts";
import type { CrawlEvent } from "./events.ts";
import { moveSurvivors } from "./following.ts";
import { moveMonsters } from "./monsters.ts";
import { isNoticed } from "./noticing.ts";
import { search } from "./secrets.ts";
import type { Crawl } from "./state.ts";
import { findSurvivors } from "./survivors.ts";
import { isBulkhead, monsterAt } from "./terrain.ts";
import { passTime } from "./time.ts";
import { type Cost, isOver, sighting, type Turn } from "./turn.ts";
import { useItems } from "./using.ts";
import { isLampDimmed, lookAround, monstersInSight } from "./vision.ts";
import { wakeThoseInSight } from "./waking.ts";
import { closeDoors, step } from "./walking.ts";

/** After an `ended` event the crawl is finished, and takes no more commands. */
export function play(crawl: Crawl, command: CrawlCommand): CrawlEvent[] {
  if (command.type === "run") return run(crawl, command.step);
  const turn: Turn = { crawl, dice: Dice.resume(crawl.dice), events: [], sight: lookAround(crawl) };
  const known = monstersInSight(crawl, turn.sight);
  const wasDimmed = isLampDimmed(crawl);
  if (act(turn, command) === "turn") answer(turn);
  if (isLampDimmed(crawl) !== wasDimmed && !isOver(turn)) {
    turn.events.push({ type: wasDimmed ? "lampRecovered" : "lampDimmed" });
  }
  for (const monster of monstersInSight(crawl, turn.sight)) {
    if (!known.includes(monster))
      turn.events.push({ type: "spotted", monster: sighting(turn, monster) });
  }
  crawl.dice = turn.dice.state();
  return turn.events;
}

function act(turn: Turn, command: Exclude<CrawlCommand, { type: "run" }>): Cost {
  switch (command.type) {
    case "step":
      return step(turn, command.step);
    case "wait":
      return "turn";
    case "search":
      return search(turn);
    case "fire":
      return fire(turn, command.at);
    case "reload":
      return reload(turn);
    case "closeDoor":
      return closeDoors(turn);
    case "abandon":
      turn.events.push({ type: "ended", ending: "abandoned" });
      return "free";
    default:
      return useItems(turn, command);
  }
}

/** The wreck's reply to what you did: twice over, if the first stuns you. */
function answer(turn: Turn): void {
  const { player } = turn.crawl;
  player.footing = "firm";
  playRound(turn);
  if (!isStunned(turn.crawl) || isOver(turn)) return;
  player.footing = "reeling";
  turn.events.push({ type: "lostTurn" });
  playRound(turn);
}

function isStunned({ player }: Crawl): boolean {
  return player.footing === "stunned";
}

/** Sleepers wake last, so that you always get a turn between seeing one and its first move. */
function playRound(turn: Turn): void {
  turn.sight = lookAround(turn.crawl);
  if (!isOver(turn)) findSurvivors(turn);
  if (!isOver(turn)) moveSurvivors(turn);
  if (!isOver(turn)) moveMonsters(turn);
  if (!isOver(turn)) passTime(turn);
  turn.sight = lookAround(turn.crawl);
  if (!isOver(turn)) wakeThoseInSight(turn);
}

/** Steps until you notice anything at all. With a monster in sight, that is one step. */
function run(crawl: Crawl, way: Point): CrawlEvent[] {
  for (;;) {
    const from = pointOf(crawl.player);
    const events = play(crawl, { type: "step", step: way });
    const sight = lookAround(crawl);
    const isQuiet =
      !events.some((event) => isNoticed(event, sight)) &&
      monstersInSight(crawl, sight).length === 0;
    if (!isQuiet || samePoint(from, crawl.player)) return events;
    if (endsRun(crawl.player, way, (cell) => groundAt(crawl, cell))) return events;
  }
}

function groundAt(crawl: Crawl, cell: Point): Ground {
  const kind = kindAt(crawl.wreck.deck, cell.x, cell.y);
  if (isBulkhead(crawl, cell.x, cell.y)) return "wall";
  if (kind === "door" || kind === "open-door") return "door";
  const isWalkable = tileAt(crawl.wreck.deck, cell.x, cell.y).walkable && kind !== "airlock";
  return isWalkable && !monsterAt(crawl, cell) ? "open" : "obstacle";
}
