/** The inside of your own ship, with all its lamps lit. */
import { DART_FITTINGS } from "../../content/dart/fittings.ts";
import { CABINS, type Cabin, DART_SIZE } from "../../content/dart/plan.ts";
import { type Colour, mix } from "../../core/colour.ts";
import { type Point, pointOf } from "../../core/geometry.ts";
import type { Surface } from "../../core/surface.ts";
import { namesOf } from "../../core/tables.ts";
import { fittingAt } from "../../game/aboard/deck.ts";
import { itemColour, itemGlyph } from "../../world/gear/describe.ts";
import { paintFigure } from "../derelict/figure.ts";
import { LAMP_COLOUR } from "../derelict/lamp.ts";
import { type Glow, Light, LightMap } from "../light.ts";

import { type Belongings, type Look, looksOf } from "./looks.ts";

type Lamp = Omit<Glow, keyof Point>;

const WARM: Lamp = { colour: LAMP_COLOUR, radius: 16, strength: 0.62 };
const DIM: Lamp = { ...WARM, radius: 9, strength: 0.32 };
const LAMPS: Partial<Record<Cabin, Lamp>> = {
  "med-bay": { ...WARM, colour: 0x78d8ff, strength: 0.7 },
  cockpit: { ...DIM, strength: 0.4 },
  corridor: DIM,
  port: DIM,
  starboard: DIM,
};
/** A little light goes with you, so that you are easy to find. */
const YOURS: Lamp = { colour: LAMP_COLOUR, radius: 6, strength: 0.6 };
const AMBIENT = 0.5;
const BRIGHTEST = 5;

const GLOOM = 0x0c0a0c;
const DECK = 0x988470;
const FURNITURE = 0x504438;
const WALL = { ground: 0x141620, line: 0x585c70 };
const YOU = { colour: 0xffffff, ground: 0x100c08 };
const DARK_GLYPH = 0x0a1410;

/** `map` is in the ship's own coordinates. */
export function paintCabins(map: Surface, belongings: Belongings, you: Point): void {
  const looks = looksOf(belongings);
  const lights = lightsOf(looks, you);
  const light = new Light();
  for (const look of looks) {
    lights.gather(light.clear(), look.x, look.y, 1);
    light.add(LAMP_COLOUR, AMBIENT).soften(BRIGHTEST);
    map.put(look.x, look.y, look.glyph, ...inksOf(look, light));
  }
  for (const { x, y, stacks } of belongings.ship.piles) {
    const item = stacks.at(-1)?.item;
    if (item) paintFigure(map, x, y, itemGlyph(item), itemColour(item));
  }
  map.put(you.x, you.y, "@", YOU.colour, YOU.ground);
}

function lightsOf(looks: readonly Look[], you: Point): LightMap {
  const overhead = namesOf(CABINS).flatMap((cabin) =>
    CABINS[cabin].lamps.map((lamp) => ({ ...lamp, ...(LAMPS[cabin] ?? WARM) })),
  );
  const fitted = looks.flatMap(({ x, y, glow }) =>
    glow ? [{ x, y, ...glow, strength: glow.radius / 9 }] : [],
  );
  const lights = new LightMap(DART_SIZE);
  for (const glow of [...overhead, ...fitted, { ...pointOf(you), ...YOURS }]) {
    lights.cast(glow, stopsLight);
  }
  return lights;
}

/** Each cabin keeps its own light. */
function stopsLight(x: number, y: number): boolean {
  const fitting = fittingAt({ x, y });
  return fitting === "door" || DART_FITTINGS[fitting].opaque;
}

/** The glyph's colour and the ground's. The airlock is dark on its own colour, as in a wreck. */
function inksOf(look: Look, light: Light): [Colour, Colour] {
  const { fitting, colour, walkable } = look;
  if (fitting === "airlock") return [DARK_GLYPH, colour];
  if (fitting === "wall") {
    const ground = light.shade(FURNITURE, 0.16, WALL.ground);
    return [look.isVivid ? colour : light.shade(colour, 0.6, WALL.line), ground];
  }
  const ground = light.shade(
    look.ground ?? (walkable ? DECK : FURNITURE),
    look.ground ? 0.7 : 0.5,
    GLOOM,
  );
  if (look.isVivid || look.glow) return [colour, ground];
  if (walkable) return [light.shade(colour, 0.45, mix(ground, colour, 0.22)), ground];
  return [light.shade(colour, 1.1, mix(ground, colour, 0.5)), ground];
}
