/** The monsters' turn. */

import type { Mind } from "../../content/monsters/entry.ts";
import { MONSTERS } from "../../content/monsters.ts";
import { byStepsFrom } from "../../core/geometry.ts";
import { fullHealthOf } from "./might.ts";
import { bomber, charger, gunner, hunter } from "./minds/fighters.ts";
import { Hunt } from "./minds/hunt.ts";
import { breeder, crier, mender, thief } from "./minds/schemers.ts";
import type { Monster } from "./state.ts";
import { clearIn, isOccupied } from "./terrain.ts";
import { isOver, report, type Turn } from "./turn.ts";

const MINDS: Readonly<Record<Mind, (hunt: Hunt, monster: Monster) => void>> = {
  hunter,
  gunner,
  bomber,
  charger,
  crier,
  mender,
  breeder,
  thief,
};

/** A slow monster acts once in this many turns. */
const SLOW_TURNS = 2;
/** The share of its health that a fallen monster gets up with. */
const RISEN_HEALTH = 0.5;

export function moveMonsters(turn: Turn): void {
  const { crawl } = turn;
  const hunt = new Hunt(turn);
  // The nearest go first, so that those behind can follow into the cells they leave.
  const awake = crawl.monsters.filter((monster) => monster.awareness !== "dormant");
  for (const monster of awake.sort(byStepsFrom(crawl.player))) {
    if (isOver(turn)) return;
    if (crawl.monsters.includes(monster)) takeTurn(hunt, monster);
  }
}

function takeTurn(hunt: Hunt, monster: Monster): void {
  // A lost turn doesn't count toward a rest or a reload, or it would cost those nothing.
  if (monster.footing !== "stunned") monster.cooldown = Math.max(0, monster.cooldown - 1);
  if (monster.awareness === "fallen") {
    tryToRise(hunt.turn, monster);
    return;
  }
  monster.awareness = "hunting";
  if (monster.footing === "stunned") {
    monster.footing = "reeling";
    return;
  }
  monster.footing = "firm";
  const { pace, mind } = MONSTERS[monster.kind];
  if (pace === "slow") {
    if (monster.cooldown > 0) return;
    monster.cooldown = SLOW_TURNS;
  }
  MINDS[mind](hunt, monster);
}

/** It can't get up under someone's feet, or through a door shut on it. */
function tryToRise(turn: Turn, monster: Monster): void {
  const hasRoom = !isOccupied(turn.crawl, monster) && clearIn(turn.crawl)(monster.x, monster.y);
  if (monster.cooldown > 0 || !hasRoom) return;
  monster.awareness = "hunting";
  monster.health = Math.ceil(fullHealthOf(monster) * RISEN_HEALTH);
  report(turn, monster, "rises");
}
