/** What is overhead: the sky, the sun, the real moons or parent, rings and clouds. */
import { mix } from "../../../core/colour.ts";
import type { Steps } from "../../../core/gradual.ts";
import { smoothstep } from "../../../core/numbers.ts";
import { angleOf, minus, polar } from "../../../core/vectors.ts";
import { type Neighbour, skyOf } from "../../../world/space/locale-sky.ts";
import { isLightOf } from "../../../world/space/locale-spectacle.ts";
import { lit } from "../../shaders.ts";
import { bakingSun } from "../sun.ts";
import { bakingTableau } from "../tableau.ts";
import { bakingWorld } from "../worlds.ts";
import type { Outlook } from "./outlook.ts";

/**
 * Where neighbours hang, the largest first, clear of each other and of the sun on either side of
 * noon: across from the focus, and up from the horizon.
 */
const HOOKS = {
  morning: [
    { x: 7, y: 28 },
    { x: -46, y: 38 },
    { x: -58, y: 24 },
  ],
  afternoon: [
    { x: -11, y: 28 },
    { x: -46, y: 38 },
    { x: -58, y: 24 },
  ],
};
const LARGEST_NEIGHBOUR = 19;
const RING = { colour: 0xf0dcb8, inner: 78, breadth: 11, gap: 0.66 };

export function* paintHeavens(outlook: Outlook): Steps {
  const { canvas, visit, sun, isOvercast, air } = outlook;
  const sky = skyOf(visit.system, visit.place, visit.day);
  const skyAt = (x: number, y: number) => outlook.skyAt(x, y);
  if (isOvercast) yield* canvas.painting(skyAt);
  else {
    yield* canvas.sky(skyAt);
    if (outlook.world.hasRings) yield* paintRings(outlook);
    const sunRadius = Math.max(1.5, sky.sunRadius * 0.8 * canvas.zoom);
    if (!visit.spectacle) canvas.hang(yield* bakingSun(visit.system.star, sunRadius), sun);
    yield* paintNeighbours(outlook, sky.neighbours);
  }
  yield canvas.glow(sun, 7 * canvas.zoom, outlook.sunlight, 0.45 * air);
  if (air > 0.5) yield* paintClouds(outlook);
  const { system, spectacle } = visit;
  if (!spectacle || isOvercast) return;
  const staging = { system, spectacle, sunRadius: sky.sunRadius, zoom: canvas.zoom };
  canvas.stage(yield* bakingTableau(staging), outlook.stage);
}

function* paintNeighbours(outlook: Outlook, neighbours: readonly Neighbour[]): Steps {
  const { canvas, visit, sun, sunSide, horizon } = outlook;
  const { spectacle } = visit;
  // An event takes the place of honour.
  const hooks = HOOKS[sunSide < 0 ? "morning" : "afternoon"].slice(spectacle ? 1 : 0);
  const hung = neighbours
    .filter((each) => !(spectacle && isLightOf(spectacle, each.place)))
    .flatMap((neighbour, index) => {
      const hook = hooks[index];
      return hook ? [{ ...neighbour, hook }] : [];
    });
  for (const { place, radius, hook } of hung) {
    const centre = { x: canvas.focus + hook.x * canvas.zoom, y: horizon - hook.y * canvas.zoom };
    const sunward = polar(angleOf(minus(sun, centre)));
    const size = Math.max(2, Math.min(LARGEST_NEIGHBOUR, radius * 0.85) * canvas.zoom);
    const view = { radius: size, sunward, day: visit.day };
    const sprite = yield* bakingWorld(visit.system, place, view);
    canvas.hang(sprite, centre, 1 - 0.2 * outlook.air);
  }
}

/** The world's own rings, as an arch from one horizon. */
function paintRings({ canvas, horizon }: Outlook): Steps {
  const { zoom, focus } = canvas;
  return canvas.painting(
    (x, y, under) => {
      const reach = Math.hypot((x - focus) / zoom + 70, ((horizon - y) / zoom) * 1.15 + 22);
      const out = (reach - RING.inner) / RING.breadth;
      const edges = smoothstep(0, 0.2, out) * smoothstep(1, 0.85, out);
      const density = edges * smoothstep(0.03, 0.12, Math.abs(out - RING.gap));
      return lit(under, RING.colour, density * (0.12 + 0.3 * (1 - y / horizon)));
    },
    { height: horizon },
  );
}

/** A flat deck of cloud, crowding together toward the horizon and bright on its sunward edges. */
function paintClouds(outlook: Outlook): Steps {
  const { canvas, horizon, isOvercast, sunSide } = outlook;
  const least = isOvercast ? 0.3 : outlook.dice.between(0.5, 0.62);
  const drift = outlook.visit.day % 500;
  const vapour = mix(0xffffff, outlook.skyAt(0, horizon / 2), isOvercast ? 0.7 : 0.15);
  const densityAt = (x: number, y: number) => {
    const distance = 1 / (1.35 - y / horizon);
    return outlook.noise(
      ((x - canvas.focus) / canvas.zoom / 34) * distance + drift,
      distance * 4.5,
    );
  };
  return canvas.painting(
    (x, y, under) => {
      const density = densityAt(x, y);
      const cover = smoothstep(least, least + 0.2, density) * smoothstep(horizon, horizon * 0.6, y);
      if (cover === 0) return undefined;
      const sunshine = 0.8 + (density - densityAt(x + sunSide, y - 1)) * 4;
      return mix(under, outlook.tone(vapour, sunshine, 0.15), cover * 0.8);
    },
    { height: horizon },
  );
}
