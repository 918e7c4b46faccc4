import { INDOOR_TILES } from "../../content/town/indoors/tiles.ts";
import { boundsOf, cellsOf, type Point } from "../../core/geometry.ts";
import { type Glow, Light, LightMap } from "../light.ts";
import { type Dresser, roomEntryOf } from "./dresser.ts";

/** Enough to see every corner by. */
const AMBIENT = { colour: 0xe8dcf0, amount: 0.62 };
const CEILING_LAMP = 0.17;
const SKYLIGHT = { colour: 0xe0f8e0, strength: 0.22 };
/** Each pane of a wall of glass counts for this much of a window. */
const PANE = 0.25;
const BRIGHTEST = 3.2;

/** Works out where a building's fires, lamps and windows shine, and returns the light on any cell. */
export function lightUp(dresser: Dresser): (cell: Point) => Light {
  const lights = new LightMap(dresser.interior.map);
  const isOpaque = (x: number, y: number) =>
    INDOOR_TILES[dresser.kindAt({ x, y })].ground === "wall";
  for (const glow of [...fittingGlows(dresser), ...ceilingGlows(dresser)])
    lights.cast(glow, isOpaque);
  return ({ x, y }) => {
    const light = new Light().add(AMBIENT.colour, AMBIENT.amount);
    lights.gather(light, x, y, 1);
    return light.soften(BRIGHTEST);
  };
}

function fittingGlows(dresser: Dresser): Glow[] {
  const { map, building } = dresser.interior;
  return cellsOf(boundsOf(map)).flatMap((cell) => {
    const kind = dresser.kindAt(cell);
    const { glow } = INDOOR_TILES[kind].look;
    if (!glow) return [];
    const share = kind === "window" && building.kind === "glasshouse" ? PANE : 1;
    const colour = dresser.colourOf(glow.ink, cell);
    return [{ ...cell, colour, radius: glow.radius, strength: glow.strength * share }];
  });
}

/** A soft pool in the middle of each room, and a brighter one over a shop's keeper. */
function ceilingGlows({ interior, style }: Dresser): Glow[] {
  const lamp = { colour: style.materials.flame, strength: CEILING_LAMP };
  const pools = interior.rooms.map(({ x, y, width, height, kind }) => ({
    ...(roomEntryOf(kind)?.glazing === "full" ? SKYLIGHT : lamp),
    x: x + (width - 1) / 2,
    y: y + (height - 1) / 2,
    radius: Math.max(width, height * 2) * 0.8,
  }));
  const keepers = interior.residents.filter(({ role }) => role === "keeper");
  return [
    ...pools,
    ...keepers.map(({ x, y }) => ({ ...lamp, x, y, radius: 8, strength: CEILING_LAMP * 2 })),
  ];
}
