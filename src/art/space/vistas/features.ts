/** Things that stand in one kind of country only. */
import { mix, scale } from "../../../core/colour.ts";
import type { Point } from "../../../core/geometry.ts";
import type { Steps } from "../../../core/gradual.ts";
import { smoothstep } from "../../../core/numbers.ts";
import { seam } from "../globe/fields.ts";
import { paintMound } from "./landforms.ts";
import type { Outlook } from "./outlook.ts";

const CACTUS = 0x58884c;
const BARK = 0x584030;
const BOUGHS = 6;
const SMOKE = 0x282024;
const VOLCANO = { height: 23, mouth: 3, slope: 0.85 };

export function paintCactus(outlook: Outlook, foot: Point, size: number, distance: number): void {
  const height = Math.round(9 * size);
  const colour = outlook.tone(CACTUS, 0.55, distance);
  const limb = (across: number, up: number, width: number, length: number) =>
    outlook.canvas.paint(() => colour, {
      x: foot.x + across,
      y: foot.y - up,
      width,
      height: length,
    });
  limb(0, height, 1, height);
  if (height < 5) return;
  for (const side of [-1, 1]) {
    const elbow = Math.round(height * (0.5 + side * 0.1));
    limb(side, elbow, 1, 1);
    limb(side * 2, elbow + 2, 1, 3);
  }
}

export function paintTree(outlook: Outlook, foot: Point, size: number, distance: number): void {
  const { canvas, dice } = outlook;
  const height = dice.between(8, 22) * size;
  const trunk = { x: foot.x, y: foot.y - height, width: Math.max(1, 1.5 * size), height };
  canvas.paint(() => outlook.tone(BARK, 0.4, distance), trunk);
  const colour = outlook.land(dice.between(0, 0.3));
  for (let bough = 0; bough < BOUGHS; bough++) {
    const spread = 7 * (1 - bough / BOUGHS) * (bough % 2 ? 1 : -1);
    const centre = { x: foot.x + spread * size, y: trunk.y - bough * 0.7 * size };
    paintMound(outlook, centre, { across: 4.4 * size, down: 2.4 * size, colour, distance });
  }
  paintMound(outlook, foot, { across: 4 * size, down: 2.2 * size, colour, distance });
}

/** The edge of a forest, along the horizon. */
export function* paintTreeLine(outlook: Outlook): Steps {
  const { canvas, dice, horizon } = outlook;
  for (let x = 0; x < canvas.width; x += 2.5 * canvas.zoom) {
    const across = dice.between(2, 4) * canvas.zoom;
    const colour = outlook.land(dice.fraction() / 2);
    const centre = { x, y: horizon + dice.between(0, 4) * canvas.zoom };
    yield paintMound(outlook, centre, { across, down: across * 0.7, colour, distance: 0.2 });
  }
}

export function paintCrater({ canvas, sunSide }: Outlook, centre: Point, size: number): void {
  canvas.oval(centre, 10 * size, 2.8 * size, (_u, _v, under) => scale(under, 1.25));
  canvas.oval(centre, 8 * size, 1.9 * size, (u, v, under) =>
    scale(under, 0.3 + 0.5 * smoothstep(-0.4, 0.9, v * 0.5 - u * sunSide)),
  );
}

/** It stands at the focus, unless a city has that place. */
export function* paintVolcano(outlook: Outlook): Steps {
  const { canvas, horizon, palette, sunSide } = outlook;
  const { zoom } = canvas;
  const vent = {
    x: canvas.focus - (outlook.visit.place.city ? 32 : 4) * zoom,
    y: horizon - VOLCANO.height * zoom,
  };
  yield* paintSmoke(outlook, vent);
  const flankAt = (x: number) => Math.max(0, Math.abs(x - vent.x) / zoom - VOLCANO.mouth);
  yield* canvas.range(
    (x) => vent.y + (flankAt(x) ** VOLCANO.slope * 1.35 + outlook.noise(x / 3, 9)) * zoom,
    horizon,
    (x, y) => {
      const down = (y - vent.y) / zoom;
      const bearing = (x - vent.x) / zoom / (down + 3);
      const gully = outlook.noise(bearing * 2.2, down / 14) - 0.5;
      const rock = outlook.tone(outlook.land(0.25), 0.5 + bearing * sunSide + gully, 0.15);
      const heat = seam(gully, 0.07) * smoothstep(26, 4, down) + smoothstep(2.5, 0, down);
      return mix(rock, mix(palette.deep, palette.bright, heat - 0.4), Math.min(1, heat * 1.4));
    },
  );
  canvas.glow(vent, 4 * zoom, palette.deep, 0.7);
}

function paintSmoke(outlook: Outlook, vent: Point): Steps {
  const { canvas, palette } = outlook;
  const { zoom } = canvas;
  return canvas.painting(
    (x, y, under) => {
      const rise = (vent.y - y) / zoom;
      const offset = Math.abs((x - vent.x) / zoom - rise * rise * 0.03) / (4 + rise * 0.6);
      const thickness = smoothstep(1.6, 0.8, offset + outlook.noise(x / zoom / 5, y / zoom / 4));
      return mix(under, mix(palette.deep, SMOKE, smoothstep(-4, 12, rise)), thickness * 0.85);
    },
    { height: vent.y + 1 },
  );
}
