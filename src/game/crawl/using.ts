/** Handling things aboard a wreck, where some of it takes time. */

import { FOOD } from "../../content/goods.ts";
import { type Holdings, type ItemCommand, type ItemEvent, refuseItem } from "../items/commands.ts";
import { medpatchesIn, split } from "../items/gear.ts";
import { handleItems } from "../items/handling.ts";
import { pileAt, setPile } from "../items/piles.ts";
import { isUse } from "../items/uses.ts";
import { type Crawl, fullHealth } from "./state.ts";
import type { Cost, Turn } from "./turn.ts";
import { healPlayer } from "./wounds.ts";

export const MEDPATCH_HEALTH = 10;

export function holdingsIn(crawl: Crawl): Required<Omit<Holdings, "lockers">> {
  return { gear: crawl.gear, floor: pileAt(crawl, crawl.player)?.stacks ?? [] };
}

export function useItems(turn: Turn, command: ItemCommand): Cost {
  if (command.type === "patch") return patch(turn);
  if (command.type === "eat") return eat(turn, command.index);
  const events = handle(turn, command);
  const isDone = events.every((event) => event.type !== "itemRefused");
  return isDone && isUse(command.type) ? "turn" : "free";
}

/** Picks up what you have walked on to, except what you put there yourself. */
export function gather(turn: Turn): void {
  const floorNow = () => holdingsIn(turn.crawl).floor;
  for (const lying of floorNow().filter((stack) => !stack.wasYours)) {
    handle(turn, { type: "take", index: floorNow().indexOf(lying), count: lying.count });
  }
  const yours = floorNow().filter((stack) => stack.wasYours);
  if (yours.length > 0) turn.events.push({ type: "underfoot", stacks: yours });
}

function handle({ crawl, events }: Turn, command: ItemCommand): ItemEvent[] {
  const holdings = holdingsIn(crawl);
  const happened = handleItems(holdings, command);
  setPile(crawl, crawl.player, holdings.floor);
  events.push(...happened);
  return happened;
}

/** Whether you have a medpatch, and something for it to do. */
export function couldPatch(crawl: Crawl): boolean {
  const { player, gear } = crawl;
  const isHurt = player.health < fullHealth(crawl) || player.bleeding > 0 || player.burning > 0;
  return isHurt && medpatchesIn(gear.stacks) !== undefined;
}

function patch({ crawl, events }: Turn): Cost {
  const { player, gear } = crawl;
  const patches = medpatchesIn(gear.stacks);
  const stopped = (["bleeding", "burning"] as const).filter((harm) => player[harm] > 0);
  if (!patches || !couldPatch(crawl)) {
    events.push(...refuseItem(patches ? "unhurt" : "noMedpatch"));
    return "free";
  }
  split(gear.stacks, patches, 1);
  player.bleeding = 0;
  player.burning = 0;
  const healed = healPlayer(crawl, MEDPATCH_HEALTH + crawl.boons.medpatch);
  events.push({ type: "patched", healed, stopped });
  return "turn";
}

function eat(turn: Turn, index: number): Cost {
  const { player, gear } = turn.crawl;
  const stack = gear.stacks[index];
  if (stack?.item.category !== "food" || player.health === fullHealth(turn.crawl)) {
    handle(turn, { type: "eat", index });
    return "free";
  }
  split(gear.stacks, stack, 1);
  player.digesting += FOOD[stack.item.kind].nourishes;
  turn.events.push({ type: "ate", item: stack.item });
  return "turn";
}
