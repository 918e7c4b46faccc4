import { STYLES, type Style } from "../../content/town/indoors/styles.ts";
import type { Ink, TileLook } from "../../content/town/indoors/tile.ts";
import { INDOOR_TILES, type IndoorKind } from "../../content/town/indoors/tiles.ts";
import type { RoomEntry } from "../../content/town/rooms/entry.ts";
import { TOWN_ROOMS } from "../../content/town/rooms.ts";
import { type Colour, mix, scale } from "../../core/colour.ts";
import {
  contains,
  DIRECTIONS,
  EIGHT_WAYS,
  FOUR_WAYS,
  type Point,
  plus,
} from "../../core/geometry.ts";
import { isNameIn } from "../../core/tables.ts";
import { indoorKindAt } from "../../world/town/interior.ts";
import type { Interior } from "../../world/town/types.ts";
import { chosen, speckle } from "../noise.ts";
import { joinedGlyph } from "../walls.ts";
import { type Daub, floorDaub, rugDaub } from "./floors.ts";

const IN_WALLS: readonly IndoorKind[] = ["wall", "window", "exit"];
/** In the order of `FOUR_WAYS`. */
const ARROWS = "▲►▼◄";
const SHADOW = 0.5;
const SILL = 0.8;
/** Some peoples build in dark wood, so a step is paler than what it is made of. */
const WORN = { colour: 0xe8d8b8, share: 0.25 };

/** Says how each cell of a building looks under white light, in its people's materials. */
export class Dresser {
  readonly style: Style;

  constructor(readonly interior: Interior) {
    this.style = STYLES[interior.people];
  }

  kindAt({ x, y }: Point): IndoorKind {
    return indoorKindAt(this.interior, x, y);
  }

  colourOf(ink: Ink, cell: Point): Colour {
    if (typeof ink === "number") return ink;
    if (ink !== "cloth") return this.style.materials[ink];
    const { dyes } = this.style;
    const room = this.interior.rooms.findIndex((each) => contains(each, cell));
    return dyes[(this.interior.building.id + room) % dyes.length] ?? 0;
  }

  daubAt(cell: Point): Daub {
    const kind = this.kindAt(cell);
    if (kind === "wall") return this.wallAt(cell);
    if (kind === "doorway") return this.sillAt(cell);
    if (kind === "floor") return this.shadowed(this.floorAt(cell), cell);
    if (kind === "rug") return this.shadowed(this.rugAt(cell), cell);

    const { look } = INDOOR_TILES[kind];
    const ink = this.colourOf(chosen(look.inks, speckle(cell.y + 17, cell.x)), cell);
    const fill =
      look.fill === undefined ? this.groundAt(cell).fill : this.colourOf(look.fill, cell);
    return { glyph: this.glyphAt(cell, kind, look), ink, fill };
  }

  /** What lies under a piece of furniture: a rug or dais if that is mostly round it, or else the floor. */
  groundAt(cell: Point): Daub {
    const beside = FOUR_WAYS.map((way) => plus(cell, way));
    const around = (kind: IndoorKind) => beside.filter((each) => this.kindAt(each) === kind);
    if (around("rug").length >= 2) return this.rugAt(cell);
    const [paved, also] = [...around("dais"), ...around("slip")];
    return paved && also ? this.daubAt(paved) : this.floorAt(cell);
  }

  private floorAt(cell: Point): Daub {
    const room = this.interior.rooms.find((each) => contains(each, cell));
    const floor = (room && roomEntryOf(room.kind)?.floor) ?? "rough";
    return floorDaub(this.style.floors[floor], cell);
  }

  /** A worn, pale step, so that the gap in the wall shows. */
  private sillAt(cell: Point): Daub {
    const fill = mix(this.floorAt(cell).fill, this.style.materials.wood, SILL);
    return { glyph: "·", ink: this.style.materials.trim, fill: mix(fill, WORN.colour, WORN.share) };
  }

  private rugAt(cell: Point): Daub {
    const isBorder = EIGHT_WAYS.some((way) => this.kindAt(plus(cell, way)) === "floor");
    return rugDaub(this.style, this.colourOf("cloth", cell), cell, isBorder);
  }

  /** Walls and solid furniture throw a thin shadow to the south, which lifts them off the floor. */
  private shadowed(daub: Daub, cell: Point): Daub {
    const kind = this.kindAt(plus(cell, DIRECTIONS.north));
    const { walkable, look } = INDOOR_TILES[kind];
    const isShaded = kind === "wall" || (!walkable && look.fill !== undefined && !look.glow);
    return isShaded ? { ...daub, glyph: "▔", ink: scale(daub.fill, SHADOW) } : daub;
  }

  private wallAt(cell: Point): Daub {
    const { glyphs, line, fill } = this.style.wall;
    const isJoined = (way: Point) => IN_WALLS.includes(this.kindAt(plus(cell, way)));
    const glyph = joinedGlyph(glyphs, isJoined);
    return { glyph, ink: line, fill: scale(fill, 0.9 + 0.14 * speckle(cell.x >> 1, cell.y)) };
  }

  private glyphAt(cell: Point, kind: IndoorKind, { glyphs, isRun }: TileLook): string {
    const continues = (way: Point) => this.kindAt(plus(cell, way)) === kind;
    const [west, east] = [continues(DIRECTIONS.west), continues(DIRECTIONS.east)];
    if (kind === "exit")
      return ARROWS.charAt(FOUR_WAYS.findIndex((way) => this.kindAt(plus(cell, way)) === "street"));
    if (kind === "window")
      return IN_WALLS.includes(this.kindAt(plus(cell, DIRECTIONS.east))) ? "─" : "│";
    if ((kind === "counter" || kind === "pew") && !west && !east) return "║";
    if (!isRun) return chosen([...glyphs], speckle(cell.x, cell.y));
    if (west === east) return glyphs.charAt(1);
    return glyphs.charAt(west ? 2 : 0);
  }
}

export function roomEntryOf(kind: string): RoomEntry | undefined {
  return isNameIn(TOWN_ROOMS, kind) ? TOWN_ROOMS[kind] : undefined;
}
