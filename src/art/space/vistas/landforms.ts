/** The pieces that landscapes are made of. Lengths are in pixels at the home size. */
import { type Colour, mix } from "../../../core/colour.ts";
import type { Point } from "../../../core/geometry.ts";
import type { Steps } from "../../../core/gradual.ts";
import { clamp, smoothstep } from "../../../core/numbers.ts";
import type { Outlook } from "./outlook.ts";

/** A skyline's height from 0 to 1, given billows from 0 to 1. */
type Profile = (billow: number) => number;

export const PEAKS: Profile = (billow) => Math.max(0, 1 - Math.abs(billow - 0.5) * 4.2) ** 1.3;
export const HILLS: Profile = (billow) => smoothstep(0.15, 0.85, billow);
export const ISLES: Profile = (billow) => (billow - 0.47) * 3.4;
export const MESAS: Profile = (billow) =>
  0.3 * smoothstep(0.3, 0.55, billow) + 0.6 * smoothstep(0.53, 0.57, billow);

interface Range {
  profile: Profile;
  height: number;
  /** From one summit to the next, roughly. */
  breadth: number;
  distance: number;
  colour: Colour;
  summit?: Colour;
}

/** Mountains along the horizon, their sunward faces lit. */
export function paintRange(outlook: Outlook, range: Range): Steps {
  const { canvas, horizon, sunSide } = outlook;
  const row = outlook.dice.between(0, 50);
  const tall = range.height * canvas.zoom;
  const riseAt = (x: number) =>
    tall * range.profile(outlook.noise((x - canvas.focus) / canvas.zoom / range.breadth, row));
  return canvas.range(
    (x) => horizon - riseAt(x),
    horizon,
    (x, y, depth) => {
      // Spurs wander as they fall, so that light and shade don't meet in upright lines.
      const spur = x + (outlook.noise(x / 9, y / 5) - 0.5) * depth * 2.2 + depth * 0.3 * sunSide;
      const slope = (riseAt(spur - 1.5) - riseAt(spur + 1.5)) * sunSide;
      const altitude = (horizon - y) / tall;
      const snow = smoothstep(0.45, 0.65, altitude + (outlook.noise(x / 3, y / 3) - 0.5) * 0.4);
      const colour = mix(range.colour, range.summit ?? range.colour, snow);
      const mist = range.distance + (1 - range.distance) * 0.3 * (1 - altitude) ** 2;
      return outlook.tone(colour, 0.15 + 0.85 * smoothstep(-0.7, 0.7, slope), mist);
    },
  );
}

/** A pixel of level ground. `across` and `away` are where it lies, and `nearness` runs from 0 to 1. */
export interface Footing extends Point {
  across: number;
  away: number;
  nearness: number;
}

/** Everything below the horizon, in perspective. */
export function paintPlain(outlook: Outlook, colourAt: (footing: Footing) => Colour): Steps {
  const { canvas, horizon } = outlook;
  return canvas.painting(
    (x, y) => {
      const nearness = (y + 0.5 - horizon) / (canvas.height - horizon);
      const away = 1 / (nearness + 0.35);
      const across = ((x - canvas.focus) / canvas.zoom / 30) * away;
      return colourAt({ x, y, across, away: away * 3.2, nearness });
    },
    { y: horizon },
  );
}

export function hazeAt({ nearness }: Footing): number {
  return 0.5 * (1 - nearness) ** 3;
}

/** Calls `paint` at spots on the plain from far to near, with how large things look there. */
export function* strew(
  outlook: Outlook,
  count: number,
  paint: (outlook: Outlook, foot: Point, size: number, distance: number) => void,
): Steps {
  const { canvas, horizon, dice } = outlook;
  const total = Math.round((count * canvas.width) / canvas.zoom / 92);
  for (let index = 0; index < total; index++) {
    const nearness = 0.12 + 0.92 * ((index + 0.5) / total) ** 1.4;
    const foot = {
      x: dice.int(0, canvas.width - 1),
      y: Math.round(horizon + nearness * (canvas.height - horizon)),
    };
    const size = (0.3 + nearness) * canvas.zoom * dice.between(0.7, 1.2);
    const isInTheWay = Math.abs(foot.x - canvas.focus) < 22 * canvas.zoom;
    if (!isInTheWay) yield paint(outlook, foot, size, 0.4 * (1 - nearness) ** 2);
  }
}

/** A boulder, a bush or a bank of cloud: anything round, lit from above and sunward. */
export function paintMound(
  outlook: Outlook,
  centre: Point,
  look: { across: number; down: number; colour: Colour; distance: number },
): void {
  outlook.canvas.oval(centre, look.across, look.down, (u, v) =>
    outlook.tone(look.colour, 0.45 + 0.45 * u * outlook.sunSide - 0.6 * v, look.distance),
  );
}

/** A shard of ice, crystal or basalt, with one face in the sun. */
export function paintSpire(
  outlook: Outlook,
  foot: Point,
  look: { height: number; colour: Colour; distance: number },
): void {
  const lean = outlook.dice.between(-0.2, 0.2);
  outlook.canvas.paint(
    (x, y, under) => {
      const up = foot.y - y;
      const across = x - foot.x - lean * up;
      const cover = clamp((look.height - up) * 0.22 + 0.4 - Math.abs(across), 0, 1);
      const sunshine = across * outlook.sunSide > 0 ? 1 : 0.2;
      return mix(under, outlook.tone(look.colour, sunshine, look.distance), cover);
    },
    {
      x: foot.x - look.height,
      y: foot.y - look.height,
      width: 2 * look.height,
      height: look.height,
    },
  );
}
