/** Your ship among the rocks of a belt. */
import { mix } from "../../../core/colour.ts";
import type { Dice } from "../../../core/dice.ts";
import { finished, type Steps } from "../../../core/gradual.ts";
import { FULL_TURN, polar } from "../../../core/vectors.ts";
import { lookDice } from "../dice.ts";
import { Model } from "../model.ts";
import { daylightOf } from "../radiance.ts";
import { plate } from "../solids.ts";
import type { Canvas } from "./canvas.ts";
import { paintDart } from "./dart.ts";
import type { Visit } from "./outlook.ts";
import { paintVoid, SUNWARD } from "./void.ts";

const ROCKS = { count: 34, corners: 8, largest: 9, colours: [0xc0a890, 0xa09890, 0xb08870] };
/** What rocks fade to with distance. */
const FAR_ROCK = 0x585868;

export function* paintBelt(canvas: Canvas, visit: Visit): Steps {
  const dice = lookDice(visit.system, visit.place, "vista");
  const daylight = daylightOf(visit.system.star);
  yield* paintVoid(canvas, visit);
  for (let rock = 0; rock < ROCKS.count; rock++) {
    const nearness = ((rock + 1) / ROCKS.count) ** 4;
    const radius = (1.2 + ROCKS.largest * nearness) * canvas.zoom;
    const sprite = finished(rollRock(dice, radius, nearness).baking(SUNWARD, daylight));
    const across = dice.fraction();
    const down = 0.7 - across * 0.4 + dice.between(-0.15, 0.15) * (1 + 2 * nearness);
    const box = {
      x: Math.round(across * canvas.width - radius),
      y: Math.round(down * canvas.height - radius),
      width: sprite.width,
      height: sprite.height,
    };
    yield* canvas.painting((x, y) => sprite.get(x - box.x, y - box.y), box);
  }
  paintDart(canvas, { x: canvas.focus - 4, y: canvas.height * 0.85 }, daylight, true);
}

function rollRock(dice: Dice, radius: number, nearness: number): Model {
  const outline = Array.from({ length: ROCKS.corners }, (_, corner) =>
    polar((FULL_TURN * corner) / ROCKS.corners, radius * dice.between(0.7, 1.15)),
  );
  const colour = mix(FAR_ROCK, dice.pick(ROCKS.colours), 0.4 + nearness * 0.6);
  const model = new Model();
  model.add(plate(outline, radius * 0.7), colour);
  return model;
}
