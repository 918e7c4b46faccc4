/** Plays a wreck on screen, by pressing the keys for what a bot does in its own copy of the game. */
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { lookAround, monstersInSight } from "../../src/game/crawl/vision.ts";
import { gramsOf } from "../../src/game/items/gear.ts";
import { playAboard } from "../../src/game/voyage/boarding.ts";
import { careful } from "../bots/salvager.ts";
import { savesIn } from "./careers.ts";

const STEP_KEYS = ["yku", "h.l", "bjn"];

export const stepKey = ({ x, y }) => STEP_KEYS[y + 1][x + 1];

/** The only character saved in a home, as it is on disk. */
export function savedIn(home: string) {
  const [file] = readdirSync(savesIn(home)).filter((name) => name.endsWith(".json"));
  return JSON.parse(readFileSync(join(savesIn(home), file), "utf8"));
}

/** The careful bot, without its trips to the inventory. */
function choose(crawl) {
  const stacks = crawl.gear.stacks.filter(
    ({ item }) => !["armour", "food"].includes(item.category),
  );
  const limitGrams = crawl.gear.limitGrams - gramsOf(crawl.gear.stacks) + gramsOf(stacks);
  return careful({ ...crawl, gear: { ...crawl.gear, stacks, limitGrams } });
}

function keysFor(crawl, command) {
  if (command.type === "step") return [stepKey(command.step)];
  if (command.type !== "fire") return [{ reload: "r", patch: "m" }[command.type]];
  const targets = monstersInSight(crawl, lookAround(crawl));
  const index = targets.findIndex(({ x, y }) => x === command.at.x && y === command.at.y);
  return ["f", ...Array(index).fill("tab"), "f"];
}

/** Plays `twin` and the game together, until `isEnough` or the wreck's end. */
export function playAlong(game, twin, isEnough = () => false) {
  while (twin.crawl && !isEnough(twin.crawl)) {
    const command = choose(twin.crawl);
    game.press(...keysFor(twin.crawl, command));
    playAboard(twin, command);
  }
}
