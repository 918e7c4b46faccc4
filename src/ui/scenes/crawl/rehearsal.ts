import { Dice } from "../../../core/dice.ts";
import type { Size } from "../../../core/geometry.ts";
import type { Steps } from "../../../core/gradual.ts";
import { parseSeed } from "../../../core/seed.ts";
import { beginCrawl } from "../../../game/crawl/begin.ts";
import { startingGear } from "../../../game/items/gear.ts";
import type { FoundRuin } from "../../../world/ruin/ruin.ts";
import { rehearsePlace } from "../../turns/rehearsal.ts";
import { WreckPlace } from "./place.ts";

/** Work ahead for going into a ruin, which is left as it is. */
export function* rehearseRuin(ruin: FoundRuin, body: Size): Steps {
  const dice = Dice.at(parseSeed("rehearsal"), "ruin");
  const crawl = beginCrawl(ruin, { gear: startingGear(), lore: {} }, dice);
  yield;
  yield* rehearsePlace(new WreckPlace(crawl), body);
}
