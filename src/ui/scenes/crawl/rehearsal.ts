import { prepareHull } from "../../../art/derelict/hull.ts";
import { Dice } from "../../../core/dice.ts";
import type { Size } from "../../../core/geometry.ts";
import type { Steps } from "../../../core/gradual.ts";
import { parseSeed } from "../../../core/seed.ts";
import { beginCrawl } from "../../../game/crawl/begin.ts";
import type { Crawl } from "../../../game/crawl/state.ts";
import { startingGear } from "../../../game/items/gear.ts";
import type { Contents } from "../../../world/derelict/derelict.ts";
import { isRuin, type WreckOrRuin } from "../../../world/ruin/ruin.ts";
import { rehearsePlace } from "../../turns/rehearsal.ts";
import { WreckPlace } from "./place.ts";

/** Work ahead for going into a wreck or a ruin, which is left as it is. */
export function* rehearseEntering(found: WreckOrRuin & Contents, body: Size): Steps {
  const dice = Dice.at(parseSeed("rehearsal"), "crawl");
  const crawl = beginCrawl(found, { gear: startingGear(), lore: {} }, dice);
  yield;
  yield* rehearseCrawl(crawl, body);
}

/** `crawl` must be one that can be spoilt, since it looks about. */
export function* rehearseCrawl(crawl: Crawl, body: Size): Steps {
  const { wreck, lastSeen } = crawl;
  if (!isRuin(wreck)) yield* prepareHull({ ...wreck, deck: lastSeen.deck });
  yield* rehearsePlace(new WreckPlace(crawl), body);
}
