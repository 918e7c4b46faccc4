/** Open space, as seen from a station's window or among the rocks of a belt. */
import { mix } from "../../../core/colour.ts";
import type { Steps } from "../../../core/gradual.ts";
import { smoothstep } from "../../../core/numbers.ts";
import { FULL_TURN, polar } from "../../../core/vectors.ts";
import { skyOf } from "../../../world/space/locale-sky.ts";
import { clouds } from "../../paint.ts";
import { THEME } from "../../theme.ts";
import { lookDice } from "../dice.ts";
import { Model } from "../model.ts";
import { daylightOf } from "../radiance.ts";
import { plate } from "../solids.ts";
import { bakingSun } from "../sun.ts";
import { bakingTableau } from "../tableau.ts";
import { bakingWorld } from "../worlds.ts";
import type { Canvas } from "./canvas.ts";
import { paintDart } from "./dart.ts";
import type { Visit } from "./outlook.ts";

const NEBULAE = [0x14284c, 0x2c1844, 0x103440];
const SUNWARD = { x: -0.85, y: -0.5 };
const HOST_RADIUS = 14;
const ROCKS = { count: 34, corners: 8, largest: 9, colours: [0xc0a890, 0xa09890, 0xb08870] };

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
  } else
    canvas.hang(yield* bakingSun(system.star, Math.max(1.5, sky.sunRadius * 0.7 * zoom)), aside);
  const host = sky.neighbours[0]?.place;
  if (!host || spectacle?.event.bodies.includes(host.id)) return;
  const view = { radius: Math.max(2, HOST_RADIUS * zoom), sunward: SUNWARD, day };
  const world = yield* bakingWorld(system, host, view);
  canvas.hang(world, spectacle ? aside : { x: focus, y: height * 0.36 });
}

export function* paintBelt(canvas: Canvas, visit: Visit): Steps {
  const dice = lookDice(visit.system, visit.place, "vista");
  const daylight = daylightOf(visit.system.star);
  yield* paintVoid(canvas, visit);
  for (let rock = 0; rock < ROCKS.count; rock++) {
    const nearness = ((rock + 1) / ROCKS.count) ** 4;
    const radius = (1.2 + ROCKS.largest * nearness) * canvas.zoom;
    const outline = Array.from({ length: ROCKS.corners }, (_, corner) =>
      polar((FULL_TURN * corner) / ROCKS.corners, radius * dice.between(0.7, 1.15)),
    );
    const model = new Model();
    model.add(
      plate(outline, radius * 0.7),
      mix(0x585868, dice.pick(ROCKS.colours), 0.4 + nearness * 0.6),
    );
    const sprite = model.bake(SUNWARD, daylight);
    const share = dice.fraction();
    const down = 0.7 - share * 0.4 + dice.between(-0.15, 0.15) * (1 + 2 * nearness);
    const box = {
      x: Math.round(share * canvas.width - radius),
      y: Math.round(down * canvas.height - radius),
      width: sprite.width,
      height: sprite.height,
    };
    yield* canvas.painting((x, y) => sprite.get(x - box.x, y - box.y), box);
  }
  paintDart(canvas, { x: canvas.focus - 4, y: canvas.height * 0.85 }, daylight, true);
}
