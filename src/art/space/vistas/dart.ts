/** Your ship from the side, and the pad that it stands on. */
import { type Colour, mix, scale } from "../../../core/colour.ts";
import type { Point } from "../../../core/geometry.ts";
import { FULL_TURN } from "../../../core/vectors.ts";
import { type Inks, widthOf } from "../../lettered.ts";
import { filtered } from "../../shaders.ts";
import type { Canvas } from "./canvas.ts";

const INKS: Inks = {
  W: 0xf8f4ec,
  w: 0xd0d4dc,
  s: 0x8898b4,
  d: 0x4c5870,
  R: 0xf06040,
  r: 0xa83c30,
  C: 0x98ecfc,
  c: 0x28b4e4,
  "|": 0x808ca4,
};
const LEG = "|";

const LARGE = [
  " RR                              ",
  " rRRR                            ",
  "  rRRRR                          ",
  "  rrRRRRR       CCCCc            ",
  "   WWWWWWWWWWWWcCccccccW         ",
  " ddWWWWWWWWWWWWWWccccccWWWWW     ",
  "ddswwwwwwwwwwwwwwwwwwwwwwwWWWWWRR",
  " ddssRRRRRRRRRssssssssssssssss   ",
  "   RRRRrrrrrddddddddddddd        ",
  " rrrrr  |             |          ",
  "        |             |          ",
  "       |||           |||         ",
];
const SMALL = [
  " RR                  ",
  " rRRR     CCc        ",
  "  WWWWWWWcccccWW     ",
  "ddwwwwwwwwwwwwwWWWWRR",
  " dsRRRRRsssssssss    ",
  " rrr |        |      ",
  "    |||      |||     ",
];
const PLUME = 0xff9040;
const PAD = { across: 23, down: 5.5, lamps: 10, concrete: 0x586074, paint: 0xffd048 };

/** `foot` is under its middle, and `light` is the colour of what falls on it. */
export function paintDart(canvas: Canvas, foot: Point, light: Colour, isFlying = false): void {
  const rows = canvas.isSmall ? SMALL : LARGE;
  const grain = Math.max(1, Math.floor(canvas.zoom + 0.3));
  const [width, height] = [widthOf(rows) * grain, rows.length * grain];
  const [left, top] = [Math.round(foot.x - width / 2), Math.round(foot.y - height)];
  if (isFlying) paintPlume(canvas, { x: left, y: top + height * 0.53 });
  else canvas.oval(foot, width * 0.48, height * 0.2, (_u, _v, under) => scale(under, 0.4));
  canvas.paint(
    (x, y) => {
      const ink = rows[Math.floor((y - top) / grain)]?.[Math.floor((x - left) / grain)] ?? " ";
      const colour = isFlying && ink === LEG ? undefined : INKS[ink];
      return colour === undefined ? undefined : filtered(colour, light);
    },
    { x: left, y: top, width, height },
  );
}

function paintPlume(canvas: Canvas, nozzle: Point): void {
  canvas.glow(nozzle, 2.5 * canvas.zoom, PLUME, 0.7);
  canvas.oval(nozzle, 11 * canvas.zoom, 1.5 * canvas.zoom, (u, _v, under) =>
    mix(mix(0xfff8d0, PLUME, Math.abs(u) * 1.5), under, u * u),
  );
}

/** A ring of paint and lamps. `toned` gives a colour as it looks there. */
export function paintPad(
  canvas: Canvas,
  centre: Point,
  lamp: Colour,
  toned: (colour: Colour) => Colour,
): void {
  const [across, down] = [PAD.across * canvas.zoom, PAD.down * canvas.zoom];
  const concrete = toned(PAD.concrete);
  canvas.oval({ x: centre.x, y: centre.y + 1.3 }, across, down, () => scale(concrete, 0.45));
  canvas.oval(centre, across, down, () => concrete);
  canvas.oval(centre, across * 0.84, down * 0.8, () => toned(PAD.paint));
  canvas.oval(centre, across * 0.76, down * 0.6, () => concrete);
  for (let index = 0; index < PAD.lamps; index++) {
    const angle = (FULL_TURN * index) / PAD.lamps;
    canvas.lamp(
      { x: centre.x + Math.cos(angle) * across, y: centre.y + Math.sin(angle) * down },
      lamp,
    );
  }
}
