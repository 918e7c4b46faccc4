/** What lies astern: a walkway, a wreck, the drives' glow. Pixels are counted from the ship's corner. */
import { type Colour, mix, scale } from "../../core/colour.ts";
import { smoothstep } from "../../core/numbers.ts";
import type { Beacon } from "../../world/space/types.ts";
import { LIVERIES } from "../derelict/liveries.ts";
import { THEME } from "../theme.ts";
import { KEEL } from "./hull.ts";
import type { Shader } from "./outside.ts";

const AIRLOCK_X = 14;
const WALKWAY = { foot: 6, breadth: 3, tread: 0x566074, rail: 0xc8a040, spill: 0x30e890 };
/** The wreck's prow is the end of an ellipse that lies astern. */
const WRECK = { x: -26, length: 33, breadth: 19 };
const EXHAUST = { x: 4, out: 18, length: 7, breadth: 4.2, flame: 0xe06420, heart: 0xfff0b0 };
const BEACON = { x: 2, y: KEEL - 5, colour: 0xff4838 };

/** The drives idle while the ship holds station. */
export function exhaust(x: number, y: number): Colour | undefined {
  const aside = (Math.abs(y + 0.5 - KEEL) - EXHAUST.out) / EXHAUST.breadth;
  const heat = 1 - Math.hypot((x - EXHAUST.x) / EXHAUST.length, aside);
  if (x >= EXHAUST.x || heat <= 0) return undefined;
  return mix(
    mix(THEME.space, EXHAUST.flame, smoothstep(0, 0.7, heat)),
    EXHAUST.heart,
    smoothstep(0.5, 1, heat),
  );
}

export function walkway(x: number, y: number): Colour | undefined {
  const out = Math.abs(y + 0.5 - KEEL);
  if (x < WALKWAY.foot || x >= AIRLOCK_X || out > WALKWAY.breadth) return undefined;
  if (out > WALKWAY.breadth - 1) return scale(WALKWAY.rail, y < KEEL ? 1 : 0.7);
  const tread = scale(WALKWAY.tread, x % 2 === 0 ? 1 : 0.7);
  return mix(tread, WALKWAY.spill, 0.6 * Math.exp((x - AIRLOCK_X) / 3));
}

export function wreckAstern({ people }: Beacon): Shader {
  const livery = LIVERIES[people];
  return (x, y) => {
    const offset = y + 0.5 - KEEL;
    const inward = 1 - Math.hypot((x - WRECK.x) / WRECK.length, offset / WRECK.breadth);
    if (inward < 0) return undefined;
    const depth = Math.ceil(inward * WRECK.breadth);
    const spot = { along: x, out: Math.floor(Math.abs(offset)), side: Math.sign(offset), depth };
    const plating = scale(livery.plating(spot), 1.25 - offset / 40);
    const edged = depth <= 1 ? mix(plating, livery.gleam, offset < 0 ? 0.55 : 0.2) : plating;
    return mix(edged, BEACON.colour, Math.exp(-Math.hypot(x - BEACON.x, y - BEACON.y) / 1.6));
  };
}
