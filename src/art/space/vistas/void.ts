/** Open space, as seen from a station's window or among the rocks of a belt. */
import { mix } from "../../../core/colour.ts";
import type { Steps } from "../../../core/gradual.ts";
import { smoothstep } from "../../../core/numbers.ts";
import { skyOf } from "../../../world/space/locale-sky.ts";
import { clouds } from "../../noise.ts";
import { THEME } from "../../theme.ts";
import { lookDice } from "../dice.ts";
import { bakingSun } from "../sun.ts";
import { bakingTableau } from "../tableau.ts";
import { bakingWorld } from "../worlds.ts";
import type { Canvas } from "./canvas.ts";
import type { Visit } from "./outlook.ts";

const NEBULAE = [0x14284c, 0x2c1844, 0x103440];
export const SUNWARD = { x: -0.85, y: -0.5 };
const HOST_RADIUS = 14;

/** The sun or an event, and the planet that a station keeps pace with. */
export function* paintVoid(canvas: Canvas, { system, place, day, spectacle }: Visit): Steps {
  const { zoom, focus, height } = canvas;
  const dice = lookDice(system, place, "nebula");
  const [nebula, salt] = [dice.pick(NEBULAE), dice.between(100, 900)];
  yield* canvas.sky((x, y) => {
    const density = clouds(x / zoom / 30 + salt, y / zoom / 22 + salt);
    return mix(THEME.space, nebula, smoothstep(0.35, 0.85, density));
  });
  const sky = skyOf(system, place, day);
  const aside = { x: focus - 42 * zoom, y: height * 0.3 };
  if (spectacle) {
    const tableau = yield* bakingTableau({ system, spectacle, sunRadius: sky.sunRadius, zoom });
    canvas.stage(tableau, { x: focus, y: 2 * Math.round(height * 0.17) });
  } else {
    const radius = Math.max(1.5, sky.sunRadius * 0.7 * zoom);
    canvas.hang(yield* bakingSun(system.star, radius), aside);
  }
  const host = sky.neighbours[0]?.place;
  if (!host || spectacle?.event.bodies.includes(host.id)) return;
  const view = { radius: Math.max(2, HOST_RADIUS * zoom), sunward: SUNWARD, day };
  const world = yield* bakingWorld(system, host, view);
  canvas.hang(world, spectacle ? aside : { x: focus, y: height * 0.36 });
}
