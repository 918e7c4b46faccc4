/** What time does at the end of each turn: wounds bleed, flames burn and spread, food heals. */
import type { Damage } from "../../content/damage.ts";
import { cellsBeside, FOUR_WAYS, samePoint } from "../../core/geometry.ts";
import { setTile } from "../../world/derelict/deck.ts";
import { setAlight } from "./effects.ts";
import { fell, ignite } from "./harm.ts";
import type { Fire, Monster } from "./state.ts";
import { standing } from "./terrain.ts";
import { isOver, sighting, type Turn } from "./turn.ts";
import { provoke } from "./waking.ts";
import { healPlayer, hurtPlayer } from "./wounds.ts";

const FLAMES = { min: 1, max: 2 };
const TURNS_PER_MOUTHFUL = 3;
/** The chance, each turn, that a fire catches each thing beside it. */
const SPREAD_CHANCE = 0.25;

export function passTime(turn: Turn): void {
  const { crawl } = turn;
  crawl.turn++;
  for (const monster of standing(crawl)) ailMonster(turn, monster);
  ailPlayer(turn);
  for (const fire of [...crawl.fires]) if (!isOver(turn)) burn(turn, fire);
  crawl.fires = crawl.fires.filter((fire) => fire.turns > 0);
}

function ailMonster(turn: Turn, monster: Monster): void {
  if (monster.bleeding > 0) suffer(turn, monster, "cut", monster.bleeding--);
  if (monster.burning > 0) {
    suffer(turn, monster, "burn", turn.dice.roll(FLAMES));
    monster.burning--;
  }
}

function suffer(turn: Turn, monster: Monster, damageType: Damage, dealt: number): void {
  if (monster.health === 0) return;
  monster.health = Math.max(0, monster.health - dealt);
  turn.events.push({ type: "suffered", monster: sighting(turn, monster), damageType, dealt });
  if (monster.health === 0) fell(turn, monster, damageType);
}

function ailPlayer(turn: Turn): void {
  const { player } = turn.crawl;
  if (player.bleeding > 0) hurtPlayer(turn, "bleeding", "cut", player.bleeding--);
  if (player.burning > 0) {
    hurtPlayer(turn, "flames", "burn", turn.dice.roll(FLAMES));
    player.burning--;
    if (player.burning === 0 && !isOver(turn)) turn.events.push({ type: "flamesOut" });
  }
  if (player.digesting > 0 && !isOver(turn) && turn.crawl.turn % TURNS_PER_MOUTHFUL === 0) {
    player.digesting--;
    healPlayer(turn.crawl, 1);
  }
}

function burn(turn: Turn, fire: Fire): void {
  const { crawl, dice } = turn;
  for (const cell of cellsBeside(fire, FOUR_WAYS)) {
    if (!dice.chance(SPREAD_CHANCE)) continue;
    ignite(turn, cell);
    if (samePoint(crawl.player, cell) && !isOver(turn)) setAlight(turn, crawl.player);
    for (const monster of standing(crawl).filter((other) => samePoint(other, cell))) {
      provoke(turn, monster);
      setAlight(turn, monster);
    }
  }
  fire.turns--;
  if (fire.turns === 0) setTile(crawl.wreck.deck, fire.x, fire.y, "ash");
}
