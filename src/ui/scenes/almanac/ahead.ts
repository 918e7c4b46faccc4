import { paintAstrolabe } from "../../../art/almanac/astrolabe.ts";
import type { Size } from "../../../core/geometry.ts";
import type { Steps } from "../../../core/gradual.ts";
import { Surface } from "../../../core/surface.ts";
import { bearingsOf } from "../../../game/voyage/surroundings.ts";
import type { Voyage } from "../../../game/voyage/voyage.ts";
import { Scroll } from "../../widgets/scroll.ts";
import { Clock } from "./clock.ts";
import { Listing } from "./listing.ts";
import { drawAlmanac } from "./view.ts";

/** A small astrolabe runs all of the same code, which makes the step that draws a whole one short. */
const MINIATURE = { width: 32, height: 16 };

/** Draws the almanac once where nobody sees it, as it will open. */
export function* rehearseAlmanac(voyage: Voyage, body: Size): Steps {
  const { day } = voyage;
  const { system, place } = bearingsOf(voyage);
  const listing = new Listing(voyage, system);
  yield;
  const sky = { system, day, event: listing.chosen?.event, here: place.id };
  yield paintAstrolabe(Surface.blank(MINIATURE.width, MINIATURE.height), sky);
  drawAlmanac(Surface.blank(body.width, body.height), {
    voyage,
    listing,
    clock: new Clock(day, day, () => true),
    shelf: { index: 0, count: 1 },
    listScroll: new Scroll(),
    detailScroll: new Scroll(),
    pick: () => {},
  });
  yield;
}
