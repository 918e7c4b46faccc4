/** The view on a world: from its ground, or from among a giant's clouds. */
import { PEOPLES } from "../../../content/peoples.ts";
import { isGround } from "../../../content/terrains.ts";
import { mix } from "../../../core/colour.ts";
import type { Steps } from "../../../core/gradual.ts";
import { delveAt } from "../../../world/delves/sites.ts";
import type { World } from "../../../world/space/types.ts";
import type { Canvas } from "./canvas.ts";
import { paintDart, paintPad } from "./dart.ts";
import { paintHeavens } from "./heavens.ts";
import { paintMound, paintPlain } from "./landforms.ts";
import { LANDSCAPES } from "./landscapes.ts";
import { Outlook, type Visit } from "./outlook.ts";
import { paintPithead } from "./pitheads.ts";
import { paintSkyline } from "./skyline.ts";

/** How far down the picture the ship stands, or hangs. */
const BERTH = { landed: 0.87, flying: 0.66 };
const CLOUD_BANKS = 6;
const THUNDERHEAD = { puffs: 26, height: 24 };

export function* paintOutdoors(canvas: Canvas, visit: Visit, world: World): Steps {
  const outlook = new Outlook(canvas, visit, world);
  const { terrain } = world;
  const { city, people } = visit.place;
  const light = mix(outlook.sunlight, 0xffffff, 0.5);
  const berthAt = (share: number) => ({
    x: canvas.focus - 2,
    y: Math.round(canvas.height * share),
  });
  yield;
  yield* paintHeavens(outlook);
  if (!isGround(terrain)) {
    yield* paintCloudTops(outlook);
    paintDart(canvas, berthAt(BERTH.flying), light, true);
    return;
  }
  const berth = berthAt(BERTH.landed);
  yield* LANDSCAPES[terrain].far(outlook);
  if (city && people) yield paintSkyline(outlook, people);
  yield* LANDSCAPES[terrain].near(outlook);
  const { system, place } = visit;
  const delve = delveAt(system.seed, { system: system.n, place: place.id });
  if (delve) yield paintPithead(outlook, delve.game);
  if (people)
    paintPad(canvas, berth, PEOPLES[people].colour, (colour) => outlook.tone(colour, 0.8, 0));
  paintDart(canvas, berth, light);
}

/** Bank upon bank, each nearer, larger and deeper in colour than the last. */
function* paintCloudTops(outlook: Outlook): Steps {
  const { canvas, dice, horizon } = outlook;
  yield* paintPlain(outlook, () => outlook.tone(outlook.land(0.4), 0.3, 0.4));
  yield* paintThunderhead(outlook);
  for (let bank = 0; bank < CLOUD_BANKS; bank++) {
    const nearness = bank / (CLOUD_BANKS - 1);
    const level = horizon + (canvas.height - horizon) * nearness ** 1.5;
    const size = (3 + 8 * nearness) * canvas.zoom;
    const colour = outlook.land(0.95 - nearness * 0.6 - (bank % 2) * 0.2);
    for (let x = 0; x < canvas.width + size; x += size * dice.between(0.6, 1.2)) {
      const across = size * dice.between(0.9, 1.6);
      const swell = (outlook.noise(x / size / 4, bank * 3) - 0.5) * size * 2;
      const look = { across, down: across * 0.55, colour, distance: 0.55 * (1 - nearness) ** 2 };
      yield paintMound(outlook, { x, y: level + swell + size * 0.2 }, look);
    }
  }
}

function* paintThunderhead(outlook: Outlook): Steps {
  const { canvas, dice, horizon, sunSide } = outlook;
  const middle = canvas.focus + (sunSide < 0 ? 16 : -34) * canvas.zoom;
  const colour = outlook.land(0.9);
  for (let puff = 0; puff < THUNDERHEAD.puffs; puff++) {
    const down = puff / THUNDERHEAD.puffs;
    const x = middle + dice.between(-1, 1) * (3 + 14 * down) * canvas.zoom;
    const y = horizon - THUNDERHEAD.height * (1 - down) ** 1.4 * canvas.zoom;
    const across = dice.between(4, 6.5) * canvas.zoom;
    yield paintMound(outlook, { x, y }, { across, down: across * 0.75, colour, distance: 0.4 });
  }
}
