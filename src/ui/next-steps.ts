/** Work ahead for the places that are one step from where a voyage stands. */

import { paintCabins } from "../art/aboard/cabins.ts";
import { DartPainter } from "../art/aboard/paint.ts";
import { prepareVista } from "../art/space/vista.ts";
import { DART_SIZE } from "../content/dart/plan.ts";
import { VAULT_KINDS } from "../content/delves.ts";
import { ORIGIN, type Size } from "../core/geometry.ts";
import type { Steps } from "../core/gradual.ts";
import { Surface } from "../core/surface.ts";
import { berthOf } from "../game/aboard/berth.ts";
import { prepareOffers } from "../game/contracts/offers.ts";
import { delveHere } from "../game/delves/hiring.ts";
import { prepareRuin } from "../game/ruins/enter.ts";
import { bearingsOf, surroundingsOf } from "../game/voyage/surroundings.ts";
import type { Voyage } from "../game/voyage/voyage.ts";
import { makingDerelictOf } from "../world/space/beacon-wreck.ts";
import { rehearseEntering } from "./scenes/crawl/rehearsal.ts";
import { rehearseMine } from "./scenes/mines/rehearsal.ts";
import { rehearseVault } from "./scenes/vault/rehearsal.ts";
import { cameraFor } from "./turns/camera.ts";
import { drawFrame } from "./widgets/frame.ts";

/** Boards, your ship, a wreck and landing. At a city you land aboard; elsewhere, outside. */
export function* prepareNextSteps(voyage: Voyage, body: Size): Steps {
  const { whereabouts, day } = voyage;
  const { system, place } = bearingsOf(voyage);
  const { view } = drawFrame(Surface.blank(body.width, body.height));
  yield* prepareOffers(voyage);
  yield* prepareShip(voyage, view);
  const landed = { ...voyage, whereabouts: { ...whereabouts, isLanded: true } };
  yield* place.city ? prepareShip(landed, view) : prepareVista(view, system, place, day);
  if (!whereabouts.isLanded) yield* rehearseBoarding(voyage, body);
}

/** One wreck is made and thrown away, which is work ahead for boarding any. */
function* rehearseBoarding(voyage: Voyage, body: Size): Steps {
  const [hulk] = surroundingsOf(voyage).locale.wrecks;
  if (hulk) yield* rehearseEntering(yield* makingDerelictOf(voyage.seed, hulk.beacon), body);
}

/** The ruin, mine or vault where you have landed, if there is one. */
export function* prepareDescent(voyage: Voyage, body?: Size): Steps {
  const ruin = yield* prepareRuin(voyage);
  if (!body) return;
  if (ruin) yield* rehearseEntering(ruin, body);
  const site = delveHere(voyage);
  yield;
  if (site?.game === "mines") yield* rehearseMine(site, body);
  if (site?.game === "vault") yield* rehearseVault(VAULT_KINDS[site.kind].pack, body);
}

/** Its outside is the same picture wherever you stand in it. Its cabins are only rehearsed. */
export function* prepareShip(voyage: Voyage, view: Size): Steps {
  const painter = new DartPainter(berthOf(voyage), voyage.captain.people);
  yield* painter.prepare(view, cameraFor(view, DART_SIZE, ORIGIN));
  yield paintCabins(Surface.blank(DART_SIZE.width, DART_SIZE.height), voyage, ORIGIN);
}
