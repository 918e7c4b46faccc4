/** The colours of one cell of terrain, in light and in memory. */
import { brightness, type Colour, mix, scale } from "../../core/colour.ts";
import type { Light } from "../light.ts";
import type { Mark } from "./chart.ts";

const MEMORY = {
  floor: 0x0a101f,
  dot: 0x222e4c,
  wall: 0x4a6090,
  wallGround: 0x111a2e,
  thing: 0x566e9e,
  label: 0x8098cc,
};
/** What is in sight but barely lit. It is warm where memory is cold. */
const GLOOM = 0x0a0806;
const WALL_GLOOM = 0x281c10;
const DECK = 0x988470;
/** Darker than the deck, so that their glyphs stand out in the brightest light. */
const WALL_GROUND = 0x887058;
const FURNITURE_GROUND = 0x504438;
const GROUND_GAIN = 0.5;
const GLYPH_GAIN = 1.5;
const DARK_GLYPH = 0x0a1410;

/** Ways out and things to read are drawn dark on their own colour, lit or not. */
function isBeacon({ kind }: Mark): boolean {
  return kind === "airlock" || kind === "log-terminal";
}

export function litGround(mark: Mark, light: Light): Colour {
  if (isBeacon(mark)) return mark.tile.colour;
  return light.shade(groundOf(mark), GROUND_GAIN, mark.isWall ? WALL_GLOOM : GLOOM);
}

function groundOf({ tile, isWall }: Mark): Colour {
  if (isWall) return tile.ground ?? WALL_GROUND;
  return tile.ground ?? (tile.walkable ? DECK : FURNITURE_GROUND);
}

/** Always brighter than the `ground` that it is drawn on, unless it is a beacon. */
export function litGlyph(mark: Mark, light: Light, ground: Colour): Colour {
  const { tile } = mark;
  if (isBeacon(mark)) return DARK_GLYPH;
  if (tile.glow) return mix(tile.colour, 0xffffff, 0.2);
  if (mark.isLabel) return light.shade(0xffffff, GLYPH_GAIN, 0xb0a890);
  if (isPlainFloor(mark)) return light.shade(DECK, 0.45, mix(ground, tile.colour, 0.2));
  if (isUnderfoot(mark)) return light.shade(tile.colour, 0.5, mix(ground, tile.colour, 0.35));
  return light.shade(tile.colour, GLYPH_GAIN, mix(ground, tile.colour, 0.55));
}

export function rememberedGround(mark: Mark, light: Light): Colour {
  if (isBeacon(mark)) return scale(mark.tile.colour, mark.kind === "airlock" ? 0.85 : 0.55);
  const cold = mark.isWall ? MEMORY.wallGround : MEMORY.floor;
  return light.shade(
    mark.tile.ground ?? DECK,
    GROUND_GAIN,
    mix(cold, mark.tile.ground ?? cold, 0.09),
  );
}

export function rememberedGlyph(mark: Mark, light: Light): Colour {
  const { tile } = mark;
  if (isBeacon(mark)) return DARK_GLYPH;
  if (mark.isLabel) return MEMORY.label;
  if (tile.glow || mark.kind === "viewport") return scale(tile.colour, 0.8);
  if (mark.kind === "open-door") return MEMORY.label;
  if (mark.kind === "door") return mix(MEMORY.label, tile.colour, 0.5);
  return light.shade(tile.colour, GROUND_GAIN * 2, coldGlyph(mark));
}

function coldGlyph(mark: Mark): Colour {
  const { tile } = mark;
  if (mark.isWall) return MEMORY.wall;
  if (isPlainFloor(mark)) return MEMORY.dot;
  const cold = isUnderfoot(mark) ? mix(MEMORY.dot, MEMORY.thing, 0.3) : MEMORY.thing;
  return mix(cold, scale(tile.colour, brightness(cold) / brightness(tile.colour)), 0.25);
}

function isUnderfoot({ kind, tile }: Mark): boolean {
  return tile.walkable && kind !== "door" && kind !== "open-door";
}

/** Floor whose glyph is only texture, and may give way to the edge of a shadow. */
export function isPlainFloor({ kind }: Mark): boolean {
  return kind === "floor" || kind === "carpet" || kind === "grating";
}
