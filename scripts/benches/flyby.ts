/** A scripted flight through the real scene: 15 columns a second, past a planet 44 columns wide. */
import { THEME } from "../../src/art/theme.ts";
import { plus } from "../../src/core/geometry.ts";
import { type Cells, Surface } from "../../src/core/surface.ts";
import { polar } from "../../src/core/vectors.ts";
import { arrive } from "../../src/game/flight/arrival.ts";
import { surroundingsOf } from "../../src/game/voyage/surroundings.ts";
import { newVoyage, type Voyage } from "../../src/game/voyage/voyage.ts";
import { Router } from "../../src/ui/router.ts";
import { TICKS_PER_SECOND } from "../../src/ui/scene.ts";
import { Session } from "../../src/ui/session.ts";
import { Stage } from "../../src/ui/stage.ts";
import { say } from "../../src/ui/words/say.ts";
import { galaxyOf } from "../../src/world/space/galaxy.ts";
import { localeOf } from "../../src/world/space/locale.ts";
import { systemOf } from "../../src/world/space/system.ts";

export const SCREEN = { width: 120, height: 40 };
/** The planet is in view for all of them. */
export const FRAMES = 6 * TICKS_PER_SECOND;

const SEED = "1312";
const PLANET_RADIUS = 22;
const SPEED = 15;
const THROTTLE_STEPS = 2;
const START = { back: 55, offset: { x: 0, y: -8 } };
const UP = { type: "key", name: "up", code: "up", text: "", phase: "press" } as const;

/** Sets out on a heading. The result plays one tick and draws one frame, as the game's loop does. */
export function beginFlyby(heading: number): () => Cells {
  const voyage = overPlanet();
  const start = plus(polar(heading, -START.back), START.offset);
  voyage.flight.craft = { ...start, heading, velocity: polar(heading, SPEED) };

  const stage = new Stage();
  const session = new Session({ voyage, write() {}, async writeSlowly() {}, close() {} }, () => {});
  const router = new Router(stage, session, { heldKeys: () => false, isDown: () => false });
  router.messages.add(say`You climb away from the landing field, and the sky turns black.`);
  router.carryOn();
  for (let step = 0; step < THROTTLE_STEPS; step++) stage.press(UP, false);

  const screen = Surface.blank(SCREEN.width, SCREEN.height);
  const frame = () => {
    stage.tick();
    screen.fill(THEME.space);
    stage.draw(screen);
    return screen.cells;
  };
  // The first frame bakes the backdrop.
  frame();
  return frame;
}

function overPlanet(): Voyage {
  const voyage = newVoyage(SEED, { name: "Bench", people: "drift", ship: "Heron" });
  Object.assign(voyage.whereabouts, findPlanet(), { isLanded: false, post: { at: "helm" } });
  voyage.flight = arrive(surroundingsOf(voyage).locale, [], voyage.day);
  return voyage;
}

/** The galaxy's first ocean world of the right size. */
function findPlanet(): { system: number; place: string } {
  for (const { n } of galaxyOf(SEED).systems) {
    const system = systemOf(SEED, n);
    const planet = system.places.find(
      (place) =>
        place.world?.terrain === "ocean" &&
        localeOf(system, place, 0, []).portRadius === PLANET_RADIUS,
    );
    if (planet) return { system: n, place: planet.id };
  }
  throw new Error(`seed ${SEED} has no ocean world of radius ${PLANET_RADIUS}`);
}
