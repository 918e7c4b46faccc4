/**
 * The title's work ahead. Whatever `enter` would open is drawn once where nobody sees it, which
 * fills the caches that it reads and has its code compiled. Nothing is locked or written.
 */

import { prepareBackdrop } from "../../../art/flight/backdrop.ts";
import { preparePictures } from "../../../art/flight/pictures.ts";
import { prepareVista } from "../../../art/space/vista.ts";
import type { Size } from "../../../core/geometry.ts";
import type { Steps } from "../../../core/gradual.ts";
import { parseSeed } from "../../../core/seed.ts";
import { Surface } from "../../../core/surface.ts";
import { linkedFrame } from "../../../game/delves/state.ts";
import { prepareThread } from "../../../game/thread/state.ts";
import { surroundingsOf } from "../../../game/voyage/surroundings.ts";
import type { Voyage } from "../../../game/voyage/voyage.ts";
import type { Settings } from "../../../store/settings/settings.ts";
import { prepareObservance } from "../../../world/sky/observances.ts";
import { prepareGalaxy } from "../../../world/space/galaxy.ts";
import { prepareSpectacle } from "../../../world/space/locale-spectacle.ts";
import { systemOf } from "../../../world/space/system.ts";
import { prepareTown } from "../../../world/town/town.ts";
import { prepareShip } from "../../next-steps.ts";
import { Router } from "../../router.ts";
import { Session } from "../../session.ts";
import { Stage } from "../../stage.ts";
import { drawFrame } from "../../widgets/frame.ts";
import { rehearseCrawl } from "../crawl/rehearsal.ts";
import { Form } from "../creation/form.ts";
import { drawForm, prepareForm } from "../creation/view.ts";
import { prepareRooms, prepareStreets } from "../town/scenery.ts";

export { prepareGalaxy };

const NO_KEYBOARD = { heldKeys: () => false, isDown: () => false };
const NO_FILE = { write: () => {}, writeSlowly: async () => {}, close: () => {} };

/** `body` is the screen without its line of keys. `voyage` must be a copy that can be spoilt. */
export function* rehearseVoyage(voyage: Voyage, body: Size, settings: Readonly<Settings>): Steps {
  // A hired frame's scene may enter a score as it opens.
  if (linkedFrame(voyage.delves)) return;
  yield systemOf(voyage.seed, voyage.whereabouts.system);
  yield* prepareThread(voyage);
  if (voyage.crawl) yield* rehearseCrawl(voyage.crawl, body);
  else yield* viewAhead(voyage, drawFrame(Surface.blank(body.width, body.height)).view);
  const stage = new Stage(settings);
  const session = new Session({ voyage, ...NO_FILE }, () => {});
  new Router(stage, session, NO_KEYBOARD).carryOn();
  session.close();
  yield;
  stage.draw(Surface.blank(body.width, body.height + 1));
  // What that scene would go on to do is as well done now, for a key that comes straight after.
  while (stage.hasWorkAhead) yield stage.workAhead();
}

export function* rehearseCreation(body: Size): Steps {
  yield* prepareForm(body);
  const form = new Form(undefined);
  yield;
  yield* prepareGalaxy(parseSeed(form.field("universe").text));
  yield form.birth();
  drawForm(Surface.blank(body.width, body.height), form);
}

function* viewAhead(voyage: Voyage, view: Size): Steps {
  const { post } = voyage.whereabouts;
  const { at } = post;
  const { system, place, locale } = surroundingsOf(voyage);
  if (at === "town" && post.building === null) yield* prepareStreets(system, place, voyage.day);
  if (at === "town" && post.building !== null) {
    yield* prepareObservance(system, place, voyage.day);
    yield* prepareRooms(yield* prepareTown(system, place), post.building);
  }
  if (at === "dock") yield* prepareVista(view, system, place, voyage.day);
  if (at === "aboard") yield* prepareShip(voyage, view);
  if (at !== "helm") return;
  yield* prepareSpectacle(system, place, voyage.day);
  yield* preparePictures(locale);
  yield* prepareBackdrop(locale, view);
}
